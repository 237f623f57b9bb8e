#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

constexpr Doubt only_empty{.is_convention = true};

/// "none", "no path", "nothing added", "{}".
bool take_none(Reader& in) {
  constexpr std::string_view things =
      "path paths route solution cycle window windows edges nodes vertices update updates change "
      "changes parent holes intersection collision contact";
  if (in.is_item && in.take_any("nothing", in.field().words)) return true;
  if (in.take_phrase("none exists") || in.take_any("none nothing empty null nil ∅")) return true;
  if (in.group_size() == 2 || in.at("<", ">")) return in.take_next(2);
  if (in.take_any_phrase("n/a|isn't one|isn't any|is not one|doesn't exist")) return true;
  if (!in.take("no")) return false;
  in.skip_any("such valid safe possible");
  return (!in.shape().is_scalar() && in.take_any(in.field().words)) || in.take_any(things) ||
         (in.run().is_lenient && !is_small_word(in.peek()) && at_filler(in) && in.take_next());
}

/// What is said only of a value that there may not be.
bool take_absence(Reader& in, const Shape& shape) {
  const bool is_number = shape.form == Form::number;
  if (is_number && in.at("+", "inf")) in.skip();
  if (is_number && in.take_any("inf infinity infinite oo")) return true;
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (in.is_item && value.is_none() && in.take_phrase(phrase)) return true;
  }
  return in.take_any("unreachable impossible undefined dne") || in.take_phrase(shape.absent) ||
         in.take_any_phrase("does not exist|not reachable|not possible");
}

/// A name that stands for the value, perhaps with that value after it.
Reading read_label(Reader& in, const Shape& shape) {
  Reading label = in.take_label();
  Reader after = in;
  // `0 (1, 2)` may be a label and a point, but `0: 1` is two indices.
  if (!label || shape.is_scalar() || !(after.take_any("= : at") || in.peek().opens())) return label;
  const Reading value = after.attempt(read_tuple, shape);
  if (!value) return label;
  in = after;
  return in.choose(doubts::label) == 0 ? value : label;
}

/// In a lenient reading, it may be an index: "the third", `f3`.
Reading read_count(Reader& in) {
  if (!in.peek(1).spaced) in.take("#");
  const auto number = in.attempt(read_number);
  if (number && !in.peek().spaced) in.take_any("x", in.previous().text);  // The size `2x2`.
  if (!in.run().is_lenient || (number && in.peek().spaced)) return as_reading(number);
  if (number && in.peek().is_any("st nd rd th")) in.skip();
  if (number) return *number;
  if (!in.peek().is_one_letter()) return as_reading(take_ordinal(in));
  in.skip(in.peek(1).is("_") ? 2 : 1);
  const bool has_index = in.peek().is_whole() && !in.peek().spaced && in.take_next();
  return has_index ? as_reading(whole_number(in.previous().text)) : std::nullopt;
}

}  // namespace

Reading read_nothing(Reader& in, const Shape& shape) {
  const bool is_collection =
      shape.form == Form::list || shape.form == Form::rows || shape.form == Form::map;
  if (shape.absent.empty() && (!is_collection || shape.is_matrix)) return std::nullopt;
  if (!in.at("none") && in.at_name()) return std::nullopt;
  // In a table, a dash is an empty cell. As a whole answer it may be one that was left out.
  const bool is_alone = in.size() == 1 || in.peek(1).is_any(", ; \n") ||
                        (!in.peek().spaced && in.peek(1).spaced && in.peek(2).is_any(": ="));
  const bool may_be_dash = in.is_item || in.run().is_lenient;
  const bool is_word = (may_be_dash && (in.take_any("-", "-") || (is_alone && in.take("-")))) ||
                       in.attempt(take_none);
  // Where a list may be missing or empty, "none" says either.
  const bool is_empty = is_word && is_collection && in.follows("none empty ] ) }");
  if (!shape.absent.empty() && (!is_empty || in.choose(only_empty) == 1)) {
    return is_word || in.attempt(take_absence, shape) ? Reading(Value()) : std::nullopt;
  }
  if (!is_word) return std::nullopt;
  return shape.form == Form::map ? Value(Record()) : Value(List());
}

Reading read_value(Reader& in, const Shape& shape) {
  spend(50);
  if (Reading nothing = in.attempt(read_nothing, shape)) return nothing;
  if (is_named(shape)) return read_name(in, shape);
  if (Reading label = shape.nameable ? in.attempt(read_label, shape) : std::nullopt) return label;
  switch (shape.form) {
    case Form::number: return shape.is_count ? read_count(in) : as_reading(read_number(in));
    case Form::truth: return read_truth(in);
    case Form::tuple: return read_tuple(in, shape);
    case Form::list:
    case Form::path: return shape.is_matrix ? read_matrix(in) : read_list(in, shape);
    case Form::rows: return read_rows(in, shape);
    case Form::map: return read_map(in, shape);
    case Form::record: return read_record(in, shape);
    default: return in.needs("");  // Text has no usual form, so it needs a rule of its own.
  }
}

Reading read_item(Reader& in, const Shape& shape) {
  in.is_item = true;
  if (const Rule& own = in.notation().read_item; own && &shape == &in.shape().item()) {
    if (Reading value = in.attempt(own)) return value;
  }
  for (const auto& [phrase, value] : in.notation().phrases) {
    const bool is_point = shape.form == Form::tuple && value.is<List>() && !value.list().empty();
    if (is_point && in.take_phrase(phrase)) return value;
  }
  Reading value = in.attempt(read_value, shape);
  while (!value && in.run().is_lenient && at_filler(in) && in.take_next()) {
    value = in.attempt(read_value, shape);
  }
  return value;
}

}  // namespace showwork
