#include "sheet/read_value.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "sheet/read_keyed.hpp"
#include "sheet/read_list.hpp"
#include "sheet/read_number.hpp"
#include "sheet/read_worked_vector.hpp"
#include "sheet/scan.hpp"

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

bool read_truth(std::string_view text) {
  // A reason may follow: "no, since h(b) is too large".
  const std::string_view word = first_word(text);
  const std::string after = fold_case(trim(text.substr(word.size())));
  const bool ends = after.empty() || std::string_view(",.;:!(-").find(after.front()) != nowhere ||
                    after.starts_with("because") || after.starts_with("since") ||
                    after.starts_with("as ");
  constexpr std::array<std::string_view, 5> yes{"yes", "true", "y", "t", "1"};
  constexpr std::array<std::string_view, 5> no{"no", "false", "n", "f", "0"};
  const auto is_verdict = [&](std::string_view one) {
    return is_among(one, yes) || is_among(one, no);
  };
  if (!ends || !is_verdict(word) || is_verdict(strip(after, ",.;:!(-)"))) {
    throw Misreading(text, fmt::format("{} is neither yes nor no", in_quotes(text)));
  }
  return is_among(word, yes);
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

}  // namespace

bool can_read(std::string_view text, const Field& field) {
  return attempt([&] { return read_answer(text, field); }).has_value();
}

bool says_nothing(std::string_view text) { return says_empty(text) || says_absent(text); }

Value read_value(std::string_view text, const Shape& shape, const Lexicon& lexicon) {
  text = strip(text, ",;");
  if (shape.annotated) text = without_note(text);
  if (auto nothing = read_nothing(text, shape, lexicon)) return *std::move(nothing);
  if (shape.nameable) {
    if (const std::string* label = lexicon.labels.find(text)) return *label;
  }
  switch (shape.form) {
    case Form::number: return read_number(text);
    case Form::truth: return read_truth(text);
    case Form::name: return read_one_name(text, lexicon.names);
    case Form::text: return unquoted(text);
    case Form::tuple: return read_tuple(text, shape, lexicon);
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
  text = trim(text);
  // The full stop of a sentence.
  if (text.ends_with('.') && !text.ends_with("..")) text.remove_suffix(1);
  if (auto own = field.read ? field.read(text, lexicon) : std::nullopt) return *std::move(own);
  if (auto vector = read_worked_vector(text, shape, lexicon)) return *std::move(vector);
  const bool may_be_none = shape.form == Form::number || shape.form == Form::path;
  return read_value(text, may_be_none && shape.absent.empty() ? shape.or_else("none") : shape,
                    lexicon);
}

}  // namespace showwork
