#include "marking/answers/vocabulary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "core/spec/node.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

/// The size of an arrow to the left at the start of `text`, or 0.
std::size_t back_arrow_size(std::string_view text) {
  for (const std::string_view arrow : {"<-", "←"}) {
    if (text.starts_with(arrow) && !text.starts_with("<->")) return arrow.size();
  }
  return 0;
}

/// The size of the separator between two names at the start of `text`, or 0: punctuation, a dash,
/// or a stroke of any arrow.
std::size_t separator_size(std::string_view text) {
  for (const std::string_view dash : {"–", "—"}) {
    if (text.starts_with(dash)) return dash.size();
  }
  constexpr std::string_view marks = ",;-=>|&";
  return is_space(text.front()) || marks.find(text.front()) != nowhere ? 1 : back_arrow_size(text);
}

/// `name` with each number that is a letter's subscript, `v₀`, `v_0` or `v_{0}`, put after `mark`.
std::string with_subscripts_after(std::string_view mark, std::string_view name) {
  constexpr char32_t low_zero = U'₀';
  std::string plain;
  while (!name.empty()) {
    plain += name.front();
    name.remove_prefix(1);
    if (!is_letter(plain.back())) continue;
    std::string digits;
    std::string_view rest = name;
    if (rest.starts_with("_{")) {
      digits = rest.substr(2, rest.find('}') - 2);
      rest.remove_prefix(std::min(digits.size() + 3, rest.size()));
    } else if (rest.starts_with('_')) {
      digits = leading_digits(rest.substr(1));
      rest.remove_prefix(digits.size() + 1);
    } else {
      for (std::string_view after = rest; !after.empty(); rest = after) {
        const char32_t character = take_character(after);
        if (character < low_zero || character > low_zero + 9) break;
        digits += static_cast<char>('0' + (character - low_zero));
      }
    }
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) continue;
    plain.append(mark).append(digits);
    name = rest;
  }
  return plain;
}

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, is_space);
  return packed;
}

}  // namespace

std::string unquoted(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::string(text);
  try {
    return std::string(Document::parse({"", std::string(text)}).root().text());
  } catch (const Error&) {
    return std::string(text.substr(1, text.size() - 2));
  }
}

Vocabulary::Vocabulary(std::string noun, std::vector<std::string> names)
    : noun_(std::move(noun)), names_(std::move(names)) {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (!exact_.try_emplace(names_[i], i).second) continue;
    const auto [entry, fresh] = folded_.try_emplace(fold_case(names_[i]), i);
    if (!fresh) entry->second = ambiguous;
    // Escaped for ASCII, two bytes become six.
    longest_ = std::max(longest_, 3 * names_[i].size());
  }
}

const std::string* Vocabulary::look_up(const std::string& name) const {
  spend(10 + name.size());
  const auto spelt = [this](const std::string& text) -> const std::string* {
    if (const auto found = exact_.find(text); found != exact_.end()) return &names_[found->second];
    const auto found = folded_.find(fold_case(text));
    return found == folded_.end() || found->second == ambiguous ? nullptr : &names_[found->second];
  };
  if (const std::string* found = spelt(name)) return found;
  if (is_ascii(name) && name.find('_') == nowhere) return nullptr;
  const std::string* joined = spelt(with_subscripts_after("", name));
  const std::string* marked = spelt(with_subscripts_after("_", name));
  if (joined != nullptr && marked != nullptr) return nullptr;  // There are both v0 and v_0.
  return joined != nullptr ? joined : marked;
}

const std::string* Vocabulary::find(std::string_view typed) const {
  if (typed.empty() || typed.size() > 2 * longest_ + 8) return nullptr;
  if (const std::string* name = look_up(normalized(unquoted(typed)))) return name;
  if (const auto inner = inside_brackets(typed)) return look_up(without_spaces(*inner));
  if (typed.find("\\u") != nowhere) return look_up(unquoted(fmt::format("\"{}\"", typed)));
  if (typed.size() > 2 && typed.starts_with('\'') && typed.ends_with('\'')) {
    return look_up(normalized(typed.substr(1, typed.size() - 2)));
  }
  return nullptr;
}

std::string Vocabulary::read(std::string_view typed) const {
  if (typed.empty()) throw Misreading(typed, "a name is missing here");
  if (is_open()) return normalized(unquoted(typed));
  if (const std::string* name = find(typed)) return *name;
  spend(500 + 50 * names_.size());  // The suggestion compares it with every name.
  throw Misreading(typed, fmt::format("no {} is named {}{}", noun_, in_quotes(unquoted(typed)),
                                      did_you_mean(unquoted(typed), names_)));
}

std::vector<std::string> Vocabulary::split_word(std::string_view word) const {
  constexpr std::size_t longest_word = 200;
  if (word.size() > longest_word) return {};
  // ways[i] counts the readings of word[i..], up to two; first[i] ends the first name of one.
  std::vector<int> ways(word.size() + 1);
  std::vector<std::size_t> first(word.size());
  ways.back() = 1;
  for (std::size_t start = word.size(); start-- > 0;) {
    for (std::size_t end = start + 1; end <= std::min(word.size(), start + longest_); ++end) {
      if (ways[end] == 0 || look_up(std::string(word.substr(start, end - start))) == nullptr) {
        continue;
      }
      ways[start] = std::min(2, ways[start] + ways[end]);
      first[start] = end;
    }
  }
  std::vector<std::string> parts;
  for (std::size_t at = 0; ways.front() == 1 && at < word.size(); at = first[at]) {
    parts.push_back(*look_up(std::string(word.substr(at, first[at] - at))));
  }
  return parts;
}

/// The longest name that `text` begins with, because a name may contain spaces; or else its first
/// word.
std::string_view Vocabulary::next_name(std::string_view text) const {
  std::size_t end = skip_unit(text, 0);
  if (end > 1) return text.substr(0, end);
  std::string_view found;
  for (; found.empty() || (end <= text.size() && end <= longest_); ++end) {
    if (end < text.size() && separator_size(text.substr(end)) == 0) continue;
    if (found.empty() || find(text.substr(0, end)) != nullptr) found = text.substr(0, end);
  }
  return found;
}

std::vector<std::string> Vocabulary::read_all(std::string_view typed) const {
  const std::string_view whole = typed;
  std::vector<std::string> names;
  std::size_t back_arrows = 0;
  while (!typed.empty()) {
    if (back_arrow_size(typed) > 0) ++back_arrows;
    if (typed.starts_with('=') && !strip(typed, "=").starts_with('>')) {
      throw Misreading(typed, "an equals sign is not allowed between names");
    }
    if (const std::size_t size = separator_size(typed); size > 0) {
      typed.remove_prefix(size);
      continue;
    }
    const std::string_view word = next_name(typed);
    typed.remove_prefix(word.size());
    const bool known = is_open() || find(word) != nullptr;
    const std::vector<std::string> parts = known ? std::vector<std::string>() : split_word(word);
    if (!known && parts.empty() && (word == "and" || word == "then" || word == "to")) continue;
    if (parts.empty()) names.push_back(read(word));
    names.insert(names.end(), parts.begin(), parts.end());
  }
  if (back_arrows == 0) return names;
  if (back_arrows + 1 != names.size())
    throw Misreading(whole,
                     "only some of the arrows point backwards; make them all point the same way");
  std::ranges::reverse(names);
  return names;
}

}  // namespace showwork
