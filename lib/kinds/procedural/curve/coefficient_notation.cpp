// The ways that students write a curve's coefficients: by letter, or within polynomials.

#include <algorithm>
#include <array>
#include <functional>

#include "core/base/strings.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "marking/answers/labelled_items.hpp"
#include "marking/answers/read_value.hpp"

namespace showwork::curve {
namespace {

/// `a = (1, 2), b = (3, 4)`, by the letters of `general_polynomial`; or `c4 = …`, by the power.
std::optional<Value> read_lettered(std::string_view text, std::size_t degree,
                                   const Lexicon& lexicon) {
  const auto items = labelled_items(text, degree + 1, [&](std::string_view label) -> std::size_t {
    if (label.size() == 1 && is_letter(label[0])) return to_lower(label[0]) - 'a';
    const bool numbered = label.size() == 2 && to_lower(label[0]) == 'c' && is_digit(label[1]);
    return numbered && degree > 3 ? degree - (label[1] - '0') : nowhere;
  });
  if (!items) return std::nullopt;
  return list_of(*items,
                 [&](std::string_view item) { return read_value(item, shape::vector(), lexicon); });
}

/// In `a0 = …, a1 = …` the subscripts may count the powers, or the places from the highest power.
void refuse_rising_subscripts(std::string_view text, std::size_t degree) {
  const auto items = labelled_items(text, degree + 1, [](std::string_view label) {
    return label.empty() ? nowhere : whole_number(strip(label.substr(1), "_{}")).value_or(nowhere);
  });
  if (!items || std::greater()(items->front().data(), items->back().data())) return;
  throw Misreading(text,
                   "these subscripts may count powers or places; write the highest power "
                   "first, without them");
}

std::size_t axis_of(std::string_view label) {
  return label.size() == 1 || label.ends_with("(t)") ? to_lower(label[0]) - 'x' : nowhere;
}

/// `x = (1, 2, 3), y = (4, 5, 6)`: each coordinate's coefficients.
std::optional<Value> read_by_axis(std::string_view text, const Curve& curve,
                                  const Lexicon& lexicon) {
  const auto items = labelled_items(text, curve.dimensions(), axis_of);
  if (!items) return std::nullopt;
  Matrix by_axis;
  for (const std::string_view item : *items) {
    const auto row = attempt([&] { return read_value(item, shape::vector(), lexicon).vector(); });
    if (!row || row->size() != curve.degree() + 1) return std::nullopt;
    by_axis.rows.push_back(*row);
  }
  return transposed(by_axis);
}

std::string with_keyboard_signs(std::string_view text) {
  constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string plain = replace_all(replace_all(replace_all(text, "−", "-"), "·", "*"), "**", "^");
  for (std::size_t digit = 0; digit < superscripts.size(); ++digit) {
    plain = replace_all(plain, superscripts.at(digit), "^" + std::to_string(digit));
  }
  return plain;
}

/// The first `t` that is outside all brackets and does not end a word such as `sqrt`.
std::size_t find_variable(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (text[at] == 't' && (at == 0 || !is_letter(text[at - 1]))) return at;
  }
  return nowhere;
}

struct Monomial {
  Vector coefficient;
  std::size_t power;
};

/// Without its sign: `3t^2`, `t/2`, `(1, 2)*t`, `t^3 (1, 2)`, `4`.
Monomial read_monomial(std::string_view term, const Lexicon& lexicon) {
  const auto vector_in = [&](std::string_view text) {
    return read_value(text, shape::vector(), lexicon).vector();
  };
  const std::size_t variable = find_variable(term);
  if (variable == nowhere) return {vector_in(term), 0};

  const std::string_view front = strip(term.substr(0, variable), "*");
  std::string_view back = trim(term.substr(variable + 1));
  std::size_t power = 1;
  if (back.size() > 1 && back[0] == '^' && is_digit(back[1])) {
    power = back[1] - '0';
    back = trim(back.substr(2));
  }
  if (back.empty() || back.starts_with('/')) {
    return {vector_in(std::string(front.empty() ? "1" : front).append(back)), power};
  }
  if (!front.empty() || !(back.starts_with('*') || inside_brackets(back))) {
    throw Misreading(term, "this is not a number times a power of t");
  }
  return {vector_in(strip(back, "*")), power};
}

/// For each coordinate of the polynomial, its coefficients.
Matrix read_polynomial(std::string_view text, std::size_t degree, const Lexicon& lexicon) {
  Matrix by_axis;
  while (!text.empty()) {
    const std::string_view signs = text.substr(0, text.find_first_not_of("+- "));
    text.remove_prefix(signs.size());
    const std::string_view term = text.substr(0, find_loose(text, "+-"));
    text.remove_prefix(term.size());

    const auto [coefficient, power] = read_monomial(trim(term), lexicon);
    if (by_axis.size() == 0) by_axis.rows.assign(coefficient.size(), Vector::zero(degree + 1));
    if (power > degree || coefficient.size() != by_axis.size()) {
      throw Misreading(term, "this term does not fit");
    }
    const int sign = std::ranges::count(signs, '-') % 2 == 0 ? 1 : -1;
    for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
      by_axis[axis][degree - power] += sign * coefficient[axis];
    }
  }
  return by_axis;
}

/// One for each coordinate, which may be named, or one with vectors for coefficients.
Pieces polynomials_in(std::string_view text, std::size_t dimensions) {
  if (auto named = labelled_items(text, dimensions, axis_of)) return *std::move(named);
  if (text.starts_with("p(t)")) text = strip(text.substr(4), "=");
  return split_loose(inside_brackets(text).value_or(text), ",;\n");
}

std::optional<Value> read_polynomials(std::string_view written, const Curve& curve,
                                      const Lexicon& lexicon) {
  const std::string text = with_keyboard_signs(written);
  const Pieces polynomials = polynomials_in(text, curve.dimensions());
  const auto is_constant = [](std::string_view sum) { return find_variable(sum) == nowhere; };
  if (std::ranges::all_of(polynomials, is_constant)) return std::nullopt;
  Matrix by_axis;
  for (const std::string_view sum : polynomials) {
    // A Misreading would point into our copy of the text, so none may leave here.
    const auto axes = attempt([&] { return read_polynomial(sum, curve.degree(), lexicon); });
    if (!axes || sum.find('=') != nowhere) return std::nullopt;
    by_axis.rows.insert(by_axis.rows.end(), axes->rows.begin(), axes->rows.end());
  }
  if (by_axis.size() != curve.dimensions()) return std::nullopt;
  return transposed(by_axis);
}

}  // namespace

std::optional<Value> read_coefficients(std::string_view text, const Curve& curve,
                                       const Lexicon& lexicon) {
  if (auto lettered = read_lettered(text, curve.degree(), lexicon)) return lettered;
  if (auto by_axis = read_by_axis(text, curve, lexicon)) return by_axis;
  refuse_rising_subscripts(text, curve.degree());
  return read_polynomials(text, curve, lexicon);
}

Value tidy_coefficients(const Value& given, const Curve& curve) {
  Matrix rows = given.matrix();
  const std::size_t count = curve.degree() + 1;
  const std::size_t width = rows.size() == 0 ? 0 : rows[0].size();
  if (width == 0 || std::ranges::count(rows.rows, width, &Vector::size) < std::ssize(rows.rows)) {
    return given;
  }
  if (width != curve.dimensions() && rows.size() == curve.dimensions()) rows = transposed(rows);
  if (rows.size() >= count) return rows;

  const Matrix key = coefficients_of(curve);
  const Vector zero = Vector::zero(rows[0].size());
  for (std::size_t i = 0; rows.size() < count && key[i].is_zero(); ++i) {
    rows.rows.insert(rows.rows.begin(), zero);
  }
  rows.rows.resize(count, zero);
  return rows;
}

}  // namespace showwork::curve
