
#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/linear.hpp"
#include "marking/answers/equations.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

/// The first brackets with a comma in them.
std::optional<std::string_view> find_coordinates(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    const std::string_view unit = text.substr(at, skip_unit(text, at) - at);
    const auto inner = inside_brackets(unit);
    if (inner && find_loose(*inner, ",") != nowhere) return unit;
  }
  return std::nullopt;
}

bool is_of_numbers(const Shape& shape) {
  const auto is_number = [](const Shape& item) {
    return item.form == Shape::Form::number && item.absent.empty();
  };
  return shape.form == Shape::Form::tuple && std::ranges::all_of(shape.members, is_number);
}

/// In ASCII where it can be: `1 − 2·3` becomes `1 - 2*3`.
std::string in_keyboard_signs(std::string_view text) {
  std::string plain(text);
  for (const char* minus : {"−", "–"}) plain = replace_all(plain, minus, "-");
  for (const char* times : {"·", "⋅", "×"}) plain = replace_all(plain, times, "*");
  return replace_all(plain, "÷", "/");
}

Number factor_before(std::string_view text) {
  if (text.empty() || text == "+") return 1;
  if (text == "-") return -1;
  return read_number(text.ends_with('*') ? trim(text.substr(0, text.size() - 1)) : text);
}

Number factor_after(std::string_view text) {
  if (text.empty()) return 1;
  const std::string_view rest = trim(text.substr(1));
  if (text.front() == '*') return read_number(rest);
  // In `/2*3` only the 2 divides.
  if (text.front() == '/' && find_loose(rest, "*/") != nowhere) {
    return read_number("1" + std::string(text));
  }
  const Number divisor = text.front() == '/' ? read_number(rest) : 0;
  if (divisor == 0) throw Misreading(text, "this is not a factor");
  return 1 / divisor;
}

/// What the rest of `term` multiplies `vector`, a view into it, by.
std::optional<Number> factor_of(std::string_view vector, std::string_view term) {
  const std::string_view head = before(vector, term);
  const std::string_view tail = term.substr(head.size() + vector.size());
  return attempt([&] { return factor_before(trim(head)) * factor_after(trim(tail)); });
}

/// The first `i`, `j` or `k` that is not part of a word, such as `pi`.
std::size_t find_unit_vector(std::string_view term) {
  const auto is_letter_at = [&](std::size_t at) { return at < term.size() && is_letter(term[at]); };
  for (std::size_t at = 0; at < term.size(); at = skip_unit(term, at)) {
    const bool is_alone = (at == 0 || !is_letter_at(at - 1)) && !is_letter_at(at + 1);
    if (is_alone && term[at] >= 'i' && term[at] <= 'k') return at;
  }
  return nowhere;
}

}  // namespace

std::optional<Value> read_worked_vector(std::string_view text, const Shape& shape,
                                        const Lexicon& lexicon) {
  if (!is_of_numbers(shape)) return std::nullopt;
  const std::string term = in_keyboard_signs(last_side(text));
  // Otherwise it is a list, such as `x = 1, y = 2`, or a sum.
  if (find_loose(term, ",;\n") != nowhere || terms_of(term).size() > 1) return std::nullopt;
  const auto coordinates = find_coordinates(term);
  if (!coordinates || *coordinates == term) return std::nullopt;
  const auto factor = factor_of(*coordinates, term);
  if (!factor) return std::nullopt;
  return attempt(
      [&] { return Value(*factor * Value(read_tuple(*coordinates, shape, lexicon)).vector()); });
}

std::optional<Value> read_unit_vectors(std::string_view text, const Shape& shape) {
  constexpr std::size_t size = 3;
  if (!is_of_numbers(shape) || !shape.holds(size) || inside_brackets(text)) return std::nullopt;
  const std::string sum = strip_accents(in_keyboard_signs(last_side(text)));  // They may wear hats.
  if (find_loose(sum, ",;=\n") != nowhere) return std::nullopt;
  Vector vector = Vector::zero(size);
  std::string units;
  for (const std::string_view term : terms_of(sum)) {
    const std::size_t at = find_unit_vector(term);
    if (at == nowhere || units.find(term[at]) != nowhere) return std::nullopt;
    const auto factor = factor_of(term.substr(at, 1), term);
    if (!factor) return std::nullopt;
    vector[term[at] - 'i'] = *factor;
    units += term[at];
  }
  if (shape.holds(size - 1) && units.find('k') == nowhere) return std::nullopt;
  return vector;
}

}  // namespace showwork
