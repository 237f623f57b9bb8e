#include "marking/answers/remarks.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/counts.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

bool has_field(const Shape& shape, std::string_view word) {
  return same_keyword(shape.key, word) ||
         std::ranges::any_of(shape.members,
                             [&](const Shape& member) { return has_field(member, word); });
}

/// Whether an answer could hold this word.
bool belongs(std::string_view word, const Field& field) {
  constexpr auto notation =
      std::to_array<std::string_view>({"sqrt", "log", "ln", "sin", "cos", "tan", "pi", "yes", "no",
                                       "true", "false", "twin", "path", "route"});
  const bool has_small_letter =
      std::ranges::any_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
  if (!has_small_letter || word.size() < 2 || std::ranges::any_of(word, is_digit)) return true;
  if (word[1] == '_' && field.lexicon->knows(word.substr(2))) return true;  // `d_a`
  return std::ranges::find(notation, fold_case(word)) != notation.end() || says_nothing(word) ||
         has_field(field.shape, word) || field.lexicon->knows(word) ||
         !field.lexicon->names.split_word(word).empty();
}

Pieces words_of(std::string_view text) {
  Pieces words;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = first_word(text.substr(at));
    if (!word.empty()) words.push_back(word);
    at = text[at] == '"' ? skip_unit(text, at) : at + std::max<std::size_t>(word.size(), 1);
  }
  return words;
}

/// Whether `head` is the label of a row, and a tuple without its brackets: `ab`, `a-b`.
bool labels_a_row(std::string_view head, const Field& field) {
  if (field.shape.form != Shape::Form::rows) return false;
  const Shape& label = field.shape.item().members.front();
  return label.form == Shape::Form::tuple &&
         attempt([&] { return read_value(head, label, *field.lexicon); });
}

bool holds_only_names(std::string_view text, const Lexicon& lexicon) {
  return std::ranges::all_of(split_loose(text, ","),
                             [&](std::string_view piece) { return lexicon.knows(piece); });
}

/// Whether it begins with a name or a bracketed group, and then what follows one in an answer.
bool begins_as_data(std::string_view line, const Field& field) {
  const std::size_t end = find_loose(line, ":=,;>|\t");
  const std::string_view head = strip(line.substr(0, end), "-");
  if (field.lexicon->knows(head) || has_field(field.shape, head)) return true;
  if (end != nowhere && labels_a_row(head, field)) return true;
  // A text may contain any word, so its line is known by a short key, as in `Fl -> Fl Fr`, or by
  // signs with no space between them.
  constexpr std::size_t longest_key = 3;
  const bool of_texts = !field.shape.is_scalar() && field.shape.item().form == Shape::Form::text;
  if (of_texts && end != nowhere && line[end] != ',' && head.size() <= longest_key) return true;
  if (of_texts && line.find(' ') == nowhere && line.find_first_of("+-[") != nowhere) return true;
  const auto group = inside_brackets(head);
  return group && (end != nowhere || holds_only_names(*group, *field.lexicon));
}

/// True even if the line has an error in that notation.
bool is_in_own_notation(std::string_view line, const Field& field) {
  return attempt([&] { return field.read(line, *field.lexicon).has_value(); }).value_or(true);
}

/// `<- my guess`, but not the next link of `t <- a <- s` or `(1, 2) <- (0, 0)`.
bool is_pointer(std::string_view text, const Field& field) {
  if (!text.starts_with("<- ")) return false;
  if (field.shape.is_scalar()) return true;
  const Vocabulary& names = field.lexicon->names;
  const std::string_view next = trim(text.substr(2));
  if (!next.empty() && inside_brackets(next.substr(0, skip_unit(next, 0)))) return false;
  const std::string_view link = next.substr(0, std::min(next.find("<-"), find_loose(next, "#/")));
  const std::string_view before_aside = link.substr(0, link.find(" ("));
  return names.find(strip(before_aside.substr(0, find_loose(before_aside, ",;")), ".")) == nullptr;
}

/// A comment, or words in brackets, at the end of a line. It may be empty.
std::string_view trailing_aside(std::string_view line, const Field& field) {
  for (std::size_t at = 0; at < line.size(); at = skip_unit(line, at)) {
    if (at == 0 || !is_space(line[at - 1])) continue;
    const std::string_view rest = line.substr(at);
    if (rest.starts_with('#') || rest.starts_with("//")) return rest;
    if (is_pointer(rest, field)) return rest;
    if (field.shape.writer != nullptr) continue;
    if (!rest.starts_with('(') || trim(line.substr(0, at)).empty()) continue;
    const std::string_view group = rest.substr(0, skip_unit(rest, 0));
    if (!strip(rest.substr(group.size()), ".").empty() || begins_as_data(group.substr(1), field)) {
      continue;
    }
    const auto is_prose = [&](std::string_view word) {
      return word.size() > 2 && !belongs(word, field);
    };
    if (std::ranges::any_of(words_of(group), is_prose)) return rest;
  }
  return line.substr(line.size());
}

constexpr auto hedges =
    std::to_array<std::string_view>({"actually", "correction", "maybe", "mean", "meant", "oops",
                                     "perhaps", "possibly", "rather", "sorry", "wait"});
constexpr auto fillers =
    std::to_array<std::string_view>({"be", "is", "it", "it's", "its", "make", "should", "that"});
constexpr std::string_view punctuation = ",:;.?!";

bool is_listed(std::string_view word, std::span<const std::string_view> words) {
  return std::ranges::count(words, fold_case(strip(word, punctuation))) > 0;
}

/// What follows the last hedge, and any words that only lead up to it. It may be empty.
std::string_view after_hedge(std::string_view remark, const Lexicon& lexicon) {
  const Pieces words = split_loose(remark, " \t");
  const auto is_hedge = [&](std::string_view word) {
    return is_listed(word, hedges) && !lexicon.knows(strip(word, punctuation));
  };
  const auto hedge = std::ranges::find_if(std::views::reverse(words), is_hedge);
  if (hedge == words.rend()) return {};
  const auto is_filler = [](std::string_view word) { return is_listed(word, fillers); };
  const auto first = std::find_if_not(hedge.base(), words.end(), is_filler);
  if (first == words.end()) return {};
  const std::string_view rest = spanning(*first, remark);
  return trim(rest.substr(0, rest.find_last_not_of(punctuation) + 1));
}

/// Whether any words at all could be read as an answer.
bool takes_any_words(const Shape& shape, const Lexicon& lexicon) {
  if (shape.form == Shape::Form::name) return lexicon.names.is_open();
  return shape.form == Shape::Form::text ||
         std::ranges::any_of(shape.members,
                             [&](const Shape& member) { return takes_any_words(member, lexicon); });
}

}  // namespace

bool is_remark(std::string_view line, const Field& field) {
  line = trim(line);
  if (begins_as_data(line, field) || read_ranges(line, field.shape)) return false;
  // A subject's own notation may contain any word, and its reader reports any that is wrong.
  if (field.shape.writer != nullptr && is_in_own_notation(line, field)) return false;
  if (field.read && can_read(line, field)) return false;
  Pieces prose = words_of(line);
  std::erase_if(prose, [&](std::string_view word) { return belongs(word, field); });
  // The words may be those of longer names.
  const auto names = attempt([&] { return field.lexicon->names.read_all(line); });
  if (names && !field.lexicon->names.is_open()) return false;
  if (prose.size() != 1) return prose.size() > 1;
  // One odd word is a remark only in lines such as "Thanks!" and "Student: 4711".
  const std::string_view word = prose.front();
  return word.size() > 3 && line.starts_with(word) && line.find_first_of("=(>,") == nowhere &&
         did_you_mean(word, field.lexicon->names.names()).empty();
}

std::string_view trailing_remark(std::string_view line, const Field& field) {
  const std::string_view aside = trailing_aside(line, field);
  const std::string_view answer = before(aside, line);
  if (field.shape.form != Shape::Form::number) return aside;
  // What a number counts goes with it: `4 paths`.
  for (const std::string_view word : split_loose(answer, " \t")) {
    if (is_unit(strip(spanning(word, answer), "."), field) && can_read(before(word, line), field)) {
      return spanning(word, line);
    }
  }
  return aside;
}

std::optional<std::string_view> second_thought(std::string_view line, const Field& field) {
  if (field.shape.writer != nullptr || takes_any_words(field.shape, *field.lexicon)) return {};
  const std::string_view aside = strip(trailing_remark(line, field), ".");
  const std::string_view offer =
      after_hedge(aside.empty() ? line : inside_brackets(aside).value_or(aside), *field.lexicon);
  // "Actually no edge is too short" gives a reason, and not a verdict.
  const bool is_reason = field.shape.form == Shape::Form::truth && first_word(offer) != offer;
  if (offer.empty() || is_reason || !can_read(offer, field)) return {};
  return offer;
}

}  // namespace showwork
