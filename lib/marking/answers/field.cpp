#include "marking/answers/field.hpp"

#include "marking/answers/words.hpp"

namespace showwork {

Field::Field(std::string own_name, Shape own_shape, std::vector<std::string> aliases,
             std::shared_ptr<const Lexicon> own_lexicon, Notation own_notation)
    : name(std::move(own_name)),
      shape(std::move(own_shape)),
      lexicon(std::move(own_lexicon)),
      notation(std::move(own_notation)),
      words(notation.words) {
  aliases.insert(aliases.begin(), name);
  for (std::string& alias : aliases) {
    std::string key;
    const std::vector<Token> tokens = tokens_of(alias);
    for (const Token& token : Cursor(tokens).rest()) {
      if (!is_lost_in_title(token)) key += token.text;
      if (token.is_word() && token.text.size() > 1) words.append(" ").append(token.text);
    }
    titles.push_back({std::move(alias), std::move(key)});
  }
}

}  // namespace showwork
