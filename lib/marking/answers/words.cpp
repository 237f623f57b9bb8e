#include "marking/answers/grammar.hpp"

namespace showwork {
namespace assets {

extern const std::string_view words_txt;  // cmake/Assets.cmake compiles it in.

}  // namespace assets

namespace {

constexpr std::string_view counting_words =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty";

constexpr std::string_view ordinals =
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";

/// For each word in words.txt, a bit for each list that it is in.
std::unordered_map<std::string_view, unsigned> listed_words() {
  std::unordered_map<std::string_view, unsigned> words;
  int list = -1;
  for (const std::string_view line : split(assets::words_txt, '\n')) {
    if (line.starts_with('[')) ++list;
    if (line.starts_with('[') || line.starts_with('#')) continue;
    for (const std::string_view word : split_words(line)) words[word] |= 1U << list;
  }
  return words;
}

bool is_listed(WordList list, std::string_view word) {
  static const auto words = listed_words();
  const auto found = words.find(word);
  return found != words.end() && (found->second >> static_cast<unsigned>(list) & 1U) != 0;
}

/// Whether it is a listed word with an ending: "hinges", "clamped", "facing", "slipped".
bool is_inflected(WordList list, std::string_view word, std::string_view endings = "s es ed ing") {
  constexpr std::size_t shortest_stem = 3;
  constexpr std::size_t longest_ending = 3;
  for (std::size_t cut = 1; cut <= longest_ending && cut + shortest_stem <= word.size(); ++cut) {
    const std::string_view stem = word.substr(0, word.size() - cut);
    if (!is_word_in(word.substr(stem.size()), endings)) continue;
    if (is_listed(list, stem)) return true;
    if (cut == 1) continue;
    const bool is_doubled = stem.back() == stem[stem.size() - 2];
    if (is_doubled && is_listed(list, stem.substr(0, stem.size() - 1))) return true;
    if (is_listed(list, std::string(stem) + 'e')) return true;
  }
  return false;
}

std::optional<std::size_t> place_in(std::string_view words, std::string_view word) {
  return is_word_in(word, words) ? position_of(split_words(words), word) : std::nullopt;
}

/// Whether the token is left out when two labels are compared: `C-obstacle`, `q^(-1)`.
bool is_lost_in_title(const Token& token) { return token.is_any("_ - ( ) { } [ ]"); }

/// Whether two keys are the same, but for a plural.
bool is_same_title(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  const bool has_y = a.ends_with('y') && b.ends_with("ies");
  if (has_y) a.remove_suffix(1);
  return a == b ||
         (a.size() > 2 && b.starts_with(a) && b.substr(a.size()) == (has_y ? "ies" : "s"));
}

/// The title that has this key, whose last token is `last`. An `s` by itself is not a plural.
const Field::Title* title_spelt(std::string_view key, const Token& last, bool is_negated,
                                const Field& field) {
  return first_where(field.titles, [&](const Field::Title& one) {
    return (last.is("s") ? one.key == key : is_same_title(one.key, key)) &&
           one.spelling.starts_with('-') == is_negated;
  });
}

/// `sep =` is short for `separation =`.
bool is_short_for(const Field& field, const Token& word, const Token& next) {
  return word.text.size() > 2 && field.name.starts_with(word.text) && next.is_any("= :") &&
         !is(WordList::noun, word) && !is_small_word(word);
}

}  // namespace

bool is(WordList list, const Token& token) {
  using enum WordList;
  std::string_view word = token.text;
  if (word.ends_with("'s")) word.remove_suffix(2);
  if (token.is_quoted() || token.is_number()) return false;
  if (is_listed(list, word)) return true;
  switch (list) {
    case negation: return word.ends_with("n't");
    case noun: return is_inflected(noun, word, "s") && !is_listed(modifier, word);
    case topic: return is_inflected(topic, word) || is_inflected(noun, word);
    case aside:
    case objection:
    case relation: return is_inflected(list, word);
    default: return false;
  }
}

bool is_noun(const Token& token, const Field& field) {
  return token.is_word() && (is(WordList::noun, token) || token.is_any(field.words)) &&
         !is_small_word(token);
}

std::optional<std::size_t> take_ordinal(Cursor& in) {
  if (in.peek().is_whole() && in.peek(1).is_any("st nd rd th") && in.take_next(2)) {
    return whole_number(in.position()[-2].text);
  }
  return in.take_any(ordinals) ? place_in(ordinals, in.previous().text) : std::nullopt;
}

std::optional<Rational> take_number_words(Cursor& in) {
  if (!in.peek().is_word()) return std::nullopt;
  if (in.take("half")) return Rational(1, 2);
  const auto count = in.at("a") ? 1 : place_in(counting_words, in.peek().text);
  if (!count) return std::nullopt;
  const std::size_t next = in.peek(1).is("-") ? 2 : 1;
  std::string_view part = in.peek(next).text;
  if (part.ends_with('s')) part.remove_suffix(1);
  const std::size_t parts =
      part == "half" ? 2 : place_in(ordinals, part == "quarter" ? "fourth" : part).value_or(0);
  if (parts > 1 && part != "second") {
    in.skip(next + 1);
    return Rational(*count) / parts;
  }
  return !in.at("a") && in.take_next() ? std::optional<Rational>(*count) : std::nullopt;
}

Field::Field(std::string own_name, Shape own_shape, std::vector<std::string> aliases,
             std::shared_ptr<const Lexicon> own_lexicon, Notation own_notation)
    : name(std::move(own_name)),
      shape(std::move(own_shape)),
      lexicon(std::move(own_lexicon)),
      notation(std::move(own_notation)),
      words(notation.words) {
  aliases.insert(aliases.begin(), name);
  for (const std::string& alias : aliases) {
    std::string& key = titles.emplace_back(Title{alias}).key;
    const std::vector<Token> tokens = tokens_of(alias);
    for (const Token& token : Cursor(tokens).rest()) {
      if (!is_lost_in_title(token)) key += token.text;
      if (token.is_word() && token.text.size() > 1) words += " " + token.text;
    }
  }
}

const Field::Title* take_title(Cursor& in, const Field& field) {
  constexpr std::size_t longest = 40;
  const bool is_negated = in.at("-");
  if (is_lost_in_title(in.peek()) && !is_negated) return nullptr;
  const Field::Title* found = nullptr;
  std::string key;
  int open = 0;
  for (Cursor ahead = in; !ahead.done() && key.size() < longest;) {
    const Token& token = ahead.peek();
    if (token.is_quoted() || token.is_any("\n : =")) break;
    ahead.skip();
    if (token.opens()) ++open;
    if (token.closes()) --open;
    if (!is_lost_in_title(token)) key += token.text;
    if (open != 0 || token.is_any("_ -")) continue;
    const Token& next = ahead.peek();
    const Field::Title* title = title_spelt(key, token, is_negated, field);
    if (title == nullptr && key == token.text && is_short_for(field, token, next)) {
      title = field.titles.data();
    }
    const bool goes_on = !next.spaced && (next.is_any("_ '") || next.is_alphanumeric());
    if (title == nullptr || goes_on) continue;
    in = ahead;
    found = title;
  }
  return found;
}

}  // namespace showwork
