
#include "core/base/work.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

constexpr Doubt only_empty{.is_convention = true};

/// "none", "no path", "nothing added", "{}".
bool take_none(Reader& in) {
  if (in.is_item && in.peek().is("nothing") && in.peek(1).is_any(in.field().words)) {
    return in.take_next() && in.take_next();
  }
  if (in.take_phrase("none exists") || in.take_any("none nothing empty null nil ∅") ||
      in.take_phrase("n/a")) {
    return true;
  }
  if (in.group_size() == 2 || (in.peek().is("<") && in.peek(1).is(">"))) {
    in.skip(2);
    return true;
  }
  for (const std::string_view phrase : {"isn't one", "isn't any", "is not one", "doesn't exist"}) {
    if (in.take_phrase(phrase)) return true;
  }
  if (!in.take("no")) return false;
  while (in.take_any("such valid safe possible")) continue;
  const bool is_own = in.peek().is_any(in.field().words) && !in.field().shape.is_scalar();
  return (is_own && in.take_next()) ||
         in.take_any(
             "path paths route solution cycle window windows edges nodes vertices update "
             "updates change changes parent holes intersection collision contact");
}

/// What is said only of a value that there may not be.
bool take_absence(Reader& in, const Shape& shape) {
  if (shape.form == Form::number) {
    if (in.peek().is("+") && in.peek(1).is("inf")) in.skip();
    if (in.take_any("inf infinity infinite oo")) return true;
  }
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (in.is_item && value.is_none() && in.take_phrase(phrase)) return true;
  }
  return in.take_any("unreachable impossible undefined dne") || in.take_phrase(shape.absent) ||
         in.take_phrase("does not exist") || in.take_phrase("not reachable") ||
         in.take_phrase("not possible");
}

/// A name that stands for the value, perhaps with that value after it.
Reading read_label(Reader& in, const Shape& shape) {
  const std::string* label = in.lexicon().labels.take(in);
  if (label == nullptr) return std::nullopt;
  Reader after = in;
  Shape plain = shape;
  plain.nameable = false;
  // `0 (1, 2)` may be a label and a point, but `0: 1` is two indices.
  if (shape.is_scalar() || (!after.take_any("= : at") && !after.peek().opens())) return *label;
  const Reading value = after.attempt(read_tuple, plain);
  if (!value) return *label;
  in = after;
  return in.choose(doubts::label) == 0 ? *value : Value(*label);
}

}  // namespace

Reading read_nothing(Reader& in, const Shape& shape) {
  const bool is_collection =
      shape.form == Form::list || shape.form == Form::rows || shape.form == Form::map;
  if (shape.absent.empty() && (!is_collection || shape.is_matrix)) return std::nullopt;
  if (!in.peek().is("none") && in.at_name()) return std::nullopt;
  // In a table, a dash is an empty cell. As a whole answer it may be one that was left out.
  const bool is_dash = in.is_item && in.peek().is("-") &&
                       (in.peek(1).sort == Token::Sort::end || in.peek(1).is_any(", ; \n") ||
                        (!in.peek().spaced && in.peek(1).spaced && in.peek(2).is_any(": =")));
  const bool is_word = is_dash ? in.take("-") : in.attempt(take_none);
  // Where a list may be missing or empty, "none" says either.
  const bool is_empty = is_word && is_collection && in.previous().is_any("none empty ] ) }");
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
    case Form::number:
      if (auto number = read_number(in)) return *std::move(number);
      return std::nullopt;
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
  if (const Rule& own = in.notation().read_item; own && &shape == &in.field().shape.item()) {
    if (Reading value = in.attempt(own)) return value;
  }
  return read_value(in, shape);
}

}  // namespace showwork
