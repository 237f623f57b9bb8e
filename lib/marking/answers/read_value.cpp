#include "marking/answers/read_value.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "marking/answers/counts.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

template <std::size_t Count>
bool is_among(std::string_view text, const std::array<std::string_view, Count>& words) {
  constexpr std::size_t longest = 24;
  if (text.size() > longest) return false;
  std::string packed = fold_case(text);
  std::erase_if(packed, [](char c) { return is_space(c) || c == '.' || c == '!'; });
  return std::ranges::find(words, packed) != words.end();
}

bool says_empty(std::string_view text) {
  constexpr auto words = std::to_array<std::string_view>(
      {"none", "empty", "nothing", "-", "--", "–", "—", "∅", "[]", "()", "{}", "<>", "noupdates",
       "noupdate", "nochange", "nochanges", "done", "stop", "goal"});
  return is_among(text, words);
}

bool says_absent(std::string_view text) {
  constexpr auto words = std::to_array<std::string_view>(
      {"null",         "nil",           "n/a",         "∞",          "+∞",     "inf",
       "+inf",         "infinity",      "infinite",    "oo",         "nopath", "noroute",
       "nopathexists", "thereisnopath", "unreachable", "impossible", "never",  "undefined",
       "nowindow",     "nowindows"});
  return is_among(text, words);
}

std::optional<bool> verdict_of(std::string_view word) {
  constexpr std::array<std::string_view, 5> yes{"yes", "true", "y", "t", "1"};
  constexpr std::array<std::string_view, 5> no{"no", "false", "n", "f", "0"};
  if (is_among(word, yes)) return true;
  return is_among(word, no) ? std::optional(false) : std::nullopt;
}

/// Whether what follows a verdict only explains it: ", since h(b) is too large". The rest of a
/// number does not, nor does a second verdict.
bool is_reason(std::string_view after, std::string_view verdict) {
  constexpr std::string_view punctuation = ",.;:!(-)";
  if (after.empty()) return true;
  const std::string_view words = strip(after, punctuation);
  if (verdict_of(words)) return false;
  if (is_digit(verdict.front()) && !words.empty() && is_digit(words.front())) return false;
  // Second thoughts: "no, wait, yes".
  const std::string_view last = strip(words.substr(words.find_last_of(",.;") + 1), punctuation);
  if (last.size() > 1 && verdict_of(last) == !*verdict_of(verdict)) return false;
  constexpr std::array<std::string_view, 5> openings{"because", "since", "as", "it", "they"};
  return punctuation.find(after.front()) != nowhere || is_among(first_word(after), openings);
}

bool read_truth(std::string_view text) {
  const std::string_view word = first_word(text);
  const std::optional<bool> verdict = verdict_of(word);
  if (verdict && is_reason(trim(text.substr(word.size())), word)) return *verdict;
  throw Misreading(text, fmt::format("{} is neither yes nor no", in_quotes(text)));
}

/// Without a `*` or a `:f` after it, as a stage table has them.
std::string_view without_note(std::string_view text) {
  return strip(text.substr(0, find_loose(text, ":")), "*");
}

std::optional<Value> read_nothing(std::string_view text, const Shape& shape,
                                  const Lexicon& lexicon) {
  const bool nullable = !shape.absent.empty();
  const bool empty = text.empty() || says_empty(text);
  if (!empty && !says_absent(text) && !(nullable && fold_case(text) == shape.absent)) {
    return std::nullopt;
  }
  // A node may well be called "goal".
  const bool holds_names =
      shape.form == Form::name || (!shape.is_scalar() && shape.item().form == Form::name);
  if (holds_names && text != "none" && lexicon.names.find(text) != nullptr) return std::nullopt;

  const bool collection =
      shape.form == Form::list || shape.form == Form::rows || shape.form == Form::map;
  if (collection && (empty || !nullable)) {
    return shape.form == Form::map ? Value(Record()) : Value(List());
  }
  return nullable && !text.empty() ? std::optional(Value()) : std::nullopt;
}

Value read_one_name(std::string_view text, const Vocabulary& names) {
  return names.read(names.find(text) != nullptr ? text : strip(text, "."));
}

/// Without the full stop of a sentence, Markdown's bold, or the words that lead up to a number.
std::string_view bare_answer(std::string_view text, const Shape& shape) {
  text = trim(text);
  if (text.ends_with('.') && !text.ends_with("..")) text.remove_suffix(1);
  const bool is_bold = text.size() > 4 && text.starts_with("**") && text.ends_with("**");
  if (is_bold && shape.form != Form::text) text = trim(text.substr(2, text.size() - 4));
  return shape.form == Form::number ? without_lead_in(text) : text;
}

}  // namespace

bool can_read(std::string_view text, const Field& field) {
  return attempt([&] { return read_answer(text, field); }).has_value();
}

bool says_nothing(std::string_view text) { return says_empty(text) || says_absent(text); }

Value read_value(std::string_view text, const Shape& shape, const Lexicon& lexicon) {
  spend(100);  // Many attempts end in an exception, which is slow.
  text = strip(text, ",;");
  if (shape.annotated) text = without_note(text);
  if (auto nothing = read_nothing(text, shape, lexicon)) return *std::move(nothing);
  if (shape.nameable) {
    if (const std::string* label = lexicon.labels.find(text)) return *label;
  }
  if (shape.is_count) refuse_angle(text);
  switch (shape.form) {
    case Form::number: return read_number(text);
    case Form::truth: return read_truth(text);
    case Form::name: return read_one_name(text, lexicon.names);
    case Form::text: return unquoted(text);
    case Form::tuple:
      if (auto vector = read_unit_vectors(text, shape)) return *std::move(vector);
      return read_tuple(text, shape, lexicon);
    case Form::list:
    case Form::path: return read_list(text, shape, lexicon);
    case Form::rows: return read_rows(text, shape.item(), lexicon);
    case Form::map: return read_map(text, shape.item(), lexicon);
    default: return read_record(text, shape.members, lexicon);
  }
}

Value read_answer(std::string_view text, const Field& field) {
  const Shape& shape = field.shape;
  const Lexicon& lexicon = *field.lexicon;
  text = bare_answer(text, shape);
  if (auto own = field.read ? field.read(text, lexicon) : std::nullopt) return *std::move(own);
  if (auto vector = read_worked_vector(text, shape, lexicon)) return *std::move(vector);
  if (auto ranges = read_ranges(text, shape)) return *std::move(ranges);
  if (const auto number = shape.form == Form::number ? number_in_words(text) : std::nullopt) {
    return *number;
  }
  const bool may_be_none = shape.form == Form::number || shape.form == Form::path;
  return read_value(text, may_be_none && shape.absent.empty() ? shape.or_else("none") : shape,
                    lexicon);
}

}  // namespace showwork
