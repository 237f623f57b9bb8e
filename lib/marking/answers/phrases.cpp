#include "marking/answers/phrases.hpp"

#include "core/spec/type.hpp"

namespace showwork {

OwnReader reader_of(Phrases phrases, OwnReader otherwise) {
  return [phrases = std::move(phrases), otherwise = std::move(otherwise)](
             std::string_view text, const Lexicon& lexicon) -> std::optional<Value> {
    for (const auto& [phrase, meaning] : phrases) {
      if (same_keyword(text, phrase)) return meaning;
    }
    return otherwise ? otherwise(text, lexicon) : std::nullopt;
  };
}

}  // namespace showwork
