#include "marking/answers/vocabulary.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/tokens.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"

namespace showwork {
namespace {

/// The underscore of `n1_27` is kept, as it tells that name from `n12_7`.
bool is_lost_in_name(const Cursor& in) {
  const bool is_in_numbers = in.previous().is_number() && in.peek(1).is_number();
  return in.at("{ } \n") || (in.at("_") && !is_in_numbers);
}

std::string key_of(std::string_view name) {
  std::string key;
  if (all_of(name, [](char c) { return is_letter(c) || is_digit(c); })) {
    for (const char c : name) key += to_lower(c);
    return key;
  }
  const std::vector<Token> tokens = tokens_of(name);
  for (Cursor in(tokens); !in.done(); in.skip()) {
    if (!is_lost_in_name(in)) key += in.peek().text;
  }
  return key;
}

/// Only its letters, which keep their case.
std::string letters_of(std::string_view name) {
  std::string letters;
  for (std::string_view rest = name; !rest.empty();) {
    const char32_t c = take_character(rest);
    const bool is_numeral = (c >= U'0' && c <= U'9') || (c >= U'₀' && c <= U'₉');
    if (is_word_character(c) && c != U'_' && !is_numeral) append_character(letters, c);
  }
  return letters;
}

bool is_alphanumeric(const Token& token) { return token.is_word() || token.is_number(); }

/// Whether the next token goes on with a word: the 1 of `v1`, or the second v of `v0v1`.
bool is_within_word(const Cursor& in) {
  return !in.peek().spaced && (is_alphanumeric(in.previous()) || in.follows("}")) &&
         (is_alphanumeric(in.peek()) || in.at("_"));
}

/// Letters and digits with no space between them, without the signs of their subscripts.
struct Word {
  std::string key;
  /// The same in the letter case that it was typed in.
  std::string cased;
};

/// Empty if it is too long to be split into names.
Word take_word(Cursor& in) {
  constexpr std::size_t longest = 200;
  Word word;
  for (; word.key.size() <= longest; in.skip()) {
    const Token& token = in.peek();
    if (!word.key.empty() && token.spaced) return word;
    if (is_alphanumeric(token)) {
      word.key += token.text;
      word.cased += token.typed.size() == token.text.size() ? token.typed : token.text;
    } else if (word.key.empty() || !(in.at("_") || (in.at("{") && in.follows("_")) ||
                                     (in.at("}") && in.position()[-2].is("{")))) {
      return word;
    }
  }
  return {};
}

}  // namespace

Vocabulary::Vocabulary(std::string noun, std::vector<std::string> names)
    : noun_(std::move(noun)), names_(std::move(names)) {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    std::string key = key_of(names_[i]);
    longest_key_ = std::max(longest_key_, key.size());
    const auto [first, last] = by_key_.equal_range(key);
    if (std::none_of(first, last, [&](auto& one) { return names_[one.second] == names_[i]; })) {
      by_key_.emplace(std::move(key), i);
    }
  }
}

const std::string* Vocabulary::choose(const std::string& key, std::string_view typed) const {
  spend(10 + key.size());
  const auto [first, last] = by_key_.equal_range(key);
  if (first == last) return nullptr;
  if (std::next(first) == last) return &names_[first->second];
  const std::string exact = normalized(unescaped(typed));
  std::vector<const std::string*> same_case;
  for (auto one = first; one != last; ++one) {
    spend(10 + exact.size());
    const std::string& name = names_[one->second];
    if (name == exact) return &name;
    if (letters_of(name) == letters_of(exact)) same_case.push_back(&name);
  }
  return same_case.size() == 1 ? same_case.front() : nullptr;
}

const std::string* Vocabulary::take_bare(Cursor& in) const {
  constexpr std::size_t plural_ending = 2;
  const Token* start = in.position();
  const std::string* found = nullptr;
  std::string key;
  bool has_space = false;
  for (Cursor ahead = in; !ahead.done() && key.size() <= longest_key_ + plural_ending;) {
    const Token& token = ahead.peek();
    const bool is_lost = is_lost_in_name(ahead);
    if (token.is_quoted() || (key.empty() && is_lost)) break;
    // In `hp=0` the name is `hp`, even if another is `hp=0`. A key puts that one in quotes.
    if (found != nullptr && token.is("=") && ahead.peek(1).is_number()) break;
    has_space = has_space || (token.spaced && !key.empty());
    ahead.skip();
    if (is_lost) continue;
    key += token.text;
    const std::string* name = choose(key, ahead.typed_since(start));
    for (const std::string_view ending : {"s", "es"}) {
      if (name != nullptr || key.size() < ending.size() + 3 || !key.ends_with(ending)) continue;
      name = choose(key.substr(0, key.size() - ending.size()), ahead.typed_since(start));
    }
    // `s a` is two names, even if `sa` is one.
    if (name == nullptr || (has_space && found != nullptr && name->find(' ') == nowhere)) continue;
    Cursor end = ahead;
    if (end.position() - start > 1 && end.position()[-2].is("{")) end.take("}");
    if (is_within_word(end)) continue;
    found = name;
    in = end;
  }
  return found;
}

const std::string* Vocabulary::take(Cursor& in) const {
  if (names_.empty()) return nullptr;
  if (in.peek().is_quoted()) {
    const std::string* name = choose(key_of(in.peek().text), in.peek().text);
    if (name != nullptr) in.skip();
    return name;
  }
  if (const std::string* name = take_bare(in)) return name;
  Cursor inside = in;
  const bool is_quote = inside.take("'");
  if (!is_quote && !inside.take_any("( [")) return nullptr;
  const std::string* name = take_bare(inside);
  if (name == nullptr || !inside.take_any(is_quote ? "'" : ") ]")) return nullptr;
  if (!is_quote && name->find(',') == nowhere) return nullptr;
  in = inside;
  return name;
}

std::vector<std::string> Vocabulary::take_joined(Cursor& in) const {
  Cursor ahead = in;
  const Word word = names_.empty() ? Word() : take_word(ahead);
  const std::string& key = word.key;
  if (key.empty()) return {};
  const auto piece = [&](std::size_t start, std::size_t end) {
    return choose(key.substr(start, end - start), word.cased.substr(start, end - start));
  };
  // ways[i] counts the readings of key[i..], up to two; first[i] ends the first name of one.
  std::vector<int> ways(key.size() + 1);
  std::vector<std::size_t> first(key.size());
  ways.back() = 1;
  for (std::size_t start = key.size(); start-- > 0;) {
    for (std::size_t end = start + 1; end <= std::min(key.size(), start + longest_key_); ++end) {
      if (ways[end] == 0 || piece(start, end) == nullptr) continue;
      ways[start] = std::min(2, ways[start] + ways[end]);
      first[start] = end;
    }
  }
  if (ways.front() != 1) return {};
  std::vector<std::string> names;
  for (std::size_t at = 0; at < key.size(); at = first[at]) names.push_back(*piece(at, first[at]));
  in = ahead;
  return names;
}

const std::string* Vocabulary::find(std::string_view typed) const {
  if (const std::string* name = choose(key_of(typed), typed)) return name;
  const std::vector<Token> tokens = tokens_of(typed);
  Cursor in(tokens);
  const std::string* name = take(in);
  in.skip_any("? .");
  if (in.done() && name != nullptr) return name;
  const std::string spaced = replace_all(typed, "-", " ");
  return spaced == typed ? nullptr : choose(key_of(spaced), spaced);
}

std::string Vocabulary::respelt(std::string_view typed) const {
  const std::string* meant = find(typed);
  return meant != nullptr ? *meant : normalized(typed);
}

std::string Vocabulary::unknown(std::string_view typed) const {
  spend(500 + 50 * names_.size());  // The suggestion compares it with every name.
  return fmt::format("no {} is named {}{}", noun_, in_quotes(typed), did_you_mean(typed, names_));
}

}  // namespace showwork
