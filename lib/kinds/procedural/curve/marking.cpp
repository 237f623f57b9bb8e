#include <algorithm>
#include <array>
#include <functional>

#include "core/base/strings.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "marking/answers/labelled_items.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"
#include "marking/judges/worked_out.hpp"
#include "math/geometry/bernstein.hpp"
#include "output/solution/places.hpp"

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

/// In `a0 = …, a1 = …` the subscripts could mean powers, or positions from the highest power.
void refuse_rising_subscripts(std::string_view text, std::size_t degree) {
  const auto items = labelled_items(text, degree + 1, [](std::string_view label) {
    return label.empty() ? nowhere : whole_number(strip(label.substr(1), "_{}")).value_or(nowhere);
  });
  if (!items || std::greater()(items->front().data(), items->back().data())) return;
  throw Misreading(text,
                   "these subscripts could mean powers or positions; write the highest power "
                   "first, without subscripts");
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

/// A term without its sign: `3t^2`, `t/2`, `(1, 2)*t`, `t^3 (1, 2)`, `4`.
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
      throw Misreading(term, "this term does not fit the curve's degree or dimensions");
    }
    const int sign = std::ranges::count(signs, '-') % 2 == 0 ? 1 : -1;
    for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
      by_axis[axis][degree - power] += sign * coefficient[axis];
    }
  }
  return by_axis;
}

/// A polynomial for each coordinate, perhaps labelled, or one whose coefficients are vectors.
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
    // A Misreading would point into our copy of the text, so it must not escape.
    const auto axes = attempt([&] { return read_polynomial(sum, curve.degree(), lexicon); });
    if (!axes || sum.find('=') != nowhere) return std::nullopt;
    by_axis.rows.insert(by_axis.rows.end(), axes->rows.begin(), axes->rows.end());
  }
  if (by_axis.size() != curve.dimensions()) return std::nullopt;
  return transposed(by_axis);
}

/// Reads coefficients that have labels, or that are written as polynomials.
std::optional<Value> read_coefficients(std::string_view text, const Curve& curve,
                                       const Lexicon& lexicon) {
  if (auto lettered = read_lettered(text, curve.degree(), lexicon)) return lettered;
  if (auto by_axis = read_by_axis(text, curve, lexicon)) return by_axis;
  refuse_rising_subscripts(text, curve.degree());
  return read_polynomials(text, curve, lexicon);
}

/// Turns a list for each coordinate into a vector for each power, and puts back zeros that were
/// left out at either end.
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

void mark_coefficients(const Curve& curve, Rubric& rubric) {
  constexpr std::array<std::string_view, 3> examples{
      "7, -9, 0, 11", "(7, 0), (-9, 1), (0, 8), (11, 2)", "(7, 0, 1), (-9, 1, 0), (11, 2, 6)"};
  Part& part = rubric[&Answers::coefficients];
  if (curve.degree() == 1) part.points = 2;
  part.ask += compose(" The form is $p(t) = {}$.", general_polynomial(curve.degree()));
  part.example = examples.at(curve.dimensions() - 1);
  part.read = [&curve](std::string_view text, const Lexicon& lexicon) {
    return read_coefficients(text, curve, lexicon);
  };
  part.tidy = [&curve](const Value& given) { return tidy_coefficients(given, curve); };
  part.judge = judge::worked_positions("coefficient");
  follow(rubric, &Answers::coefficients)
      .from(&Answers::matrix)
      .by([&curve](const Matrix& own) { return (own * curve.geometry()).rows; },
          [&curve](const Matrix& own) { return looks_worked_out(own, basis_matrix(curve)); });
}

/// For the point or the tangent. Students may label it as one of `functions` at t: `p(1/3)`.
void mark_motion(const Instance& instance, Following<Vector> answer, Vector Motion::* which,
                 const Names& functions) {
  constexpr std::array<std::string_view, 3> examples{"7/9", "(7/9, -11)", "(7/9, -11, 0.35)"};
  Part& part = answer.part;
  part.ask += compose(" Use $t = {}$.", *instance.t);
  part.example = examples.at(instance.curve.dimensions() - 1);
  for (const std::string& function : functions) {
    std::ranges::copy(calls_of(function, {*instance.t}), std::back_inserter(part.aliases));
  }
  if (instance.curve.dimensions() == 1) {
    // With one coordinate, a comma is a decimal comma.
    part.read = [](std::string_view text, const Lexicon&) {
      return attempt([&] { return Value(Vector{read_number(text)}); });
    };
  }
  answer.from(&Answers::coefficients)
      .by([&instance,
           which](const auto& own) { return motion_at(Matrix{own}, *instance.t).*which; },
          [&instance](const auto& own) {
            return looks_worked_out(Matrix{own}, coefficients_of(instance.curve));
          });
}

/// The answers that a wrong matrix gives.
Answers by_matrix(const Instance& instance, const Matrix& matrix) {
  const Matrix coefficients = matrix * instance.curve.geometry();
  if (!instance.t) return {matrix, coefficients.rows};
  const auto [point, tangent] = motion_at(coefficients, *instance.t);
  return {matrix, coefficients.rows, point, tangent};
}

Matrix upside_down(Matrix matrix) {
  std::ranges::reverse(matrix.rows);
  return matrix;
}

Matrix without_binomials(std::size_t degree) {
  Matrix columns = transposed(bernstein_matrix(degree));
  const Vector factors = binomials(degree);
  for (std::size_t i = 0; i <= degree; ++i) columns[i] = columns[i] / factors[i];
  return transposed(columns);
}

void add_mistake_of_form(const Instance& instance, Mistakes<Answers>& found) {
  const Curve& curve = instance.curve;
  if (curve.degree() == 1) {
    found.add("end-as-direction", "The line's direction is $p₁ − p₀$, not $p₁$.",
              by_matrix(instance, {{{0, 1}, {1, 0}}}));
  } else if (curve.form == Form::hermite) {
    Matrix columns = transposed(basis_matrix(curve));
    std::swap(columns[1], columns[2]);
    found.add("data-interleaved",
              "The data is in the wrong order. The matrix needs both points first, and then both "
              "tangents.",
              by_matrix(instance, transposed(columns)));
  } else if (curve.form == Form::cubic) {
    found.add("as-bezier",
              "This is the Bézier curve, which does not pass through the inner points.",
              by_matrix(instance, bernstein_matrix(curve.degree())));
  } else {
    found.add("no-binomials",
              "The binomial coefficients were left out. Each weight has one as a factor.",
              by_matrix(instance, without_binomials(curve.degree())));
  }
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const auto& [curve, t] = instance;
  rubric[&Answers::matrix].ask += curve.form == Form::hermite
                                      ? " The data is $p₀$, $p₁$, $v₀$ and $v₁$, in that order."
                                      : " The data is the points, in order.";
  mark_coefficients(curve, rubric);
  if (!t) return;
  mark_motion(instance, follow(rubric, &Answers::point), &Motion::point, {"p"});
  mark_motion(instance, follow(rubric, &Answers::tangent), &Motion::tangent, {"p'", "p′"});

  // Where the curve meets its data, the question already gives the answer.
  const bool at_end = *t == 0 || *t == 1;
  const bool at_third = *t == Rational(1, 3) || *t == Rational(2, 3);
  if (at_end || (at_third && curve.form == Form::cubic)) rubric[&Answers::point].points = 0;
  if (at_end && curve.form == Form::hermite) rubric[&Answers::tangent].points = 0;
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto& [curve, t] = instance;
  const Matrix matrix = basis_matrix(curve);
  add_mistake_of_form(instance, found);
  found.add("lowest-power-first", "The powers are in reverse order. The highest power comes first.",
            Answers{upside_down(matrix), upside_down(coefficients_of(curve)).rows});
  found.add("matrix-transposed",
            "The matrix is transposed. Each of its rows should give one coefficient.",
            by_matrix(instance, transposed(matrix)));
  if (!t) return;

  const Motion other = motion_at(curve, 1 - *t);
  found.add("from-the-far-end", "The curve was followed backwards. It starts at $p₀$ when $t = 0$.",
            {{.point = other.point, .tangent = other.tangent}, {.tangent = -other.tangent}});
  if (const Vector tangent = motion_at(curve, *t).tangent; !tangent.is_zero()) {
    found.add("tangent-scaled",
              "The direction is right, but the length is not. Do not scale the derivative.",
              {{.tangent = tangent / curve.degree()}, {.tangent = unit(tangent)}});
  }
}

}  // namespace showwork::curve
