#include "kinds/procedural/curve/kind.hpp"

namespace showwork::curve {
namespace {

/// `a = (1, 2), b = (3, 4)`, by the letters of `general_polynomial`; `c4 = …` or `t^2: …`, by the
/// power; or `x = (1, 2, 3), y = (4, 5, 6)`, each coordinate's coefficients.
Reading read_lettered(const Curve& curve, Reader& in) {
  const Reader start = in;
  const std::size_t degree = curve.degree();
  const auto labelled = read_labelled(in, shape::vector());
  if (!labelled) return std::nullopt;
  const auto by_letter = in_order(*labelled, [&](std::string_view label) -> std::size_t {
    if (label.size() == 1) return label[0] - 'a';
    return label.size() == 2 && label[0] == 'c' && degree > 3 ? degree - (label[1] - '0') : nowhere;
  });
  if (by_letter && by_letter->size() == degree + 1) return *by_letter;
  const auto by_axis = in_order(*labelled, [](std::string_view label) -> std::size_t {
    return label.size() == 1 || label.ends_with("(t)") ? label[0] - 'x' : nowhere;
  });
  const auto is_whole = [&](const Value& row) { return row.list().size() == degree + 1; };
  if (by_axis && by_axis->size() == curve.dimensions() && all_of(*by_axis, is_whole)) {
    return transposed(Value(*by_axis).matrix());
  }
  const bool ends_at_zero = labelled->back().key.ends_with('0');
  if (labelled->size() == degree + 1 && ends_at_zero) return mapped(*labelled, &Member::value);
  if (labelled->size() == 1 || !labelled->front().key.ends_with('0')) return std::nullopt;
  throw Misreading(start.here(),
                   "these subscripts could mean powers or positions; write the highest power "
                   "first, without subscripts");
}

/// For each coordinate of a polynomial in t, its coefficients from the highest power.
Reading read_polynomial(std::size_t degree, Reader& in) {
  std::vector<std::string> powers;
  for (std::size_t power = degree + 1; power-- > 0;) powers.emplace_back(power, 't');
  const auto expression = read_expression(in, {.variables = "t", .lists = true});
  if (!expression) return std::nullopt;
  return computed(in, [&]() -> Reading {
    List rows;
    for (const Polynomial& part : expand(*expression, in.slack)) {
      const auto row = coefficients_in(part, powers);
      if (!row) return in.fail("this has a higher power of t than the curve has");
      rows.emplace_back(*row);
    }
    return rows;
  });
}

/// A polynomial for each coordinate, perhaps labelled, or one whose coefficients are vectors.
Reading read_polynomials(const Curve& curve, Reader& in) {
  // The t of `x(t) =` does not count.
  const bool has_variable = any_of(in.rest(), [](const Token& token) {
    return token.is("t") && !((&token)[-1].is("(") && (&token)[-2].is_word());
  });
  const Rule read_side = std::bind_front(read_polynomial, curve.degree());
  Record by_axis;
  read_items(in, shape::map(shape::vector()), [&](Reader& one) -> Reading {
    const std::string letter = one.peek().is_any("x y z") ? one.peek().text : "";
    if (!letter.empty() && one.peek(one.up_to(": \n").rest().size()).is(":")) {
      one.skip(one.up_to(":").rest().size() + 1);
    }
    Reading rows = read_chain(one, read_side);
    for (const Value& row : rows ? rows->list() : List()) {
      const std::string next(1, static_cast<char>('x' + by_axis.size() % 3));
      by_axis.push_back({letter.empty() ? next : letter, row});
    }
    return rows;
  });
  const auto rows = in_order(by_axis, [](std::string_view axis) { return axis[0] - 'x'; });
  if (!has_variable || !rows || rows->size() != curve.dimensions()) return std::nullopt;
  return transposed(Value(*rows).matrix());
}

Reading read_coefficients(const Curve& curve, Reader& in) {
  if (Reading sums = in.attempt(std::bind_front(read_polynomials, std::cref(curve)))) return sums;
  const Rule read_letters = std::bind_front(read_lettered, std::cref(curve));
  if (Reading lettered = in.attempt(maybe_bracketed, read_letters)) return lettered;
  // With one coordinate, a comma may be a decimal comma.
  const Reading numbers =
      curve.dimensions() == 1 ? read_value(in, shape::list(shape::number())) : std::nullopt;
  if (!numbers) return std::nullopt;
  return list_of(numbers->list(), [](const Value& number) { return List{number}; });
}

/// Turns a list for each coordinate into a vector for each power, and puts back zeros that were
/// left out at either end.
Value tidy_coefficients(const Value& given, const Curve& curve) {
  Matrix rows = given.matrix();
  const std::size_t count = curve.degree() + 1;
  const std::size_t width = rows.size() == 0 ? 0 : rows[0].size();
  const auto is_ragged = [&](const Vector& row) { return row.size() != width; };
  if (width == 0 || any_of(rows.rows, is_ragged)) return given;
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

/// For the point or the tangent. Students may label it as one of `functions` at t: `p(1/3)`.
void mark_motion(const Instance& instance, Rubric& rubric, auto answer, Vector Motion::* which,
                 const Names& functions) {
  constexpr std::array<std::string_view, 3> examples{"7/9", "(7/9, -11)", "(7/9, -11, 0.35)"};
  const auto& [curve, t] = instance;
  Part& part = rubric[answer];
  part.ask += compose(" Use $t = {}$.", *t);
  part.example = examples.at(curve.dimensions() - 1);
  for (const std::string& function : functions) append(part.aliases, calls_of(function, {*t}));
  if (curve.dimensions() == 1) {
    // With one coordinate, a comma is a decimal comma.
    part.notation.read = [](Reader& in) -> Reading {
      const auto number = read_number(in);
      if (number && in.peek().is(",") && in.peek(1).is_number()) {
        throw Misreading(in.here(), "only one number is needed");
      }
      return number ? Reading(Vector{*number}) : std::nullopt;
    };
  }
  follow(
      rubric, answer, from(&Answers::coefficients),
      [&t, which](const auto& own) { return motion_at(Matrix{own}, *t).*which; },
      [&curve](const auto& own) { return looks_worked_out(Matrix{own}, coefficients_of(curve)); });
}

/// The answers that a wrong matrix gives.
Answers by_matrix(const Instance& instance, const Matrix& matrix) {
  const Matrix coefficients = matrix * instance.curve.geometry();
  if (!instance.t) return {matrix, coefficients.rows};
  const auto [point, tangent] = motion_at(coefficients, *instance.t);
  return {matrix, coefficients.rows, point, tangent};
}

Matrix upside_down(const Matrix& matrix) { return {{matrix.rows.rbegin(), matrix.rows.rend()}}; }

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const auto& [curve, t] = instance;
  rubric[&Answers::matrix].ask += curve.form == Form::hermite
                                      ? " The data is $p₀$, $p₁$, $v₀$ and $v₁$, in that order."
                                      : " The data is the points, in order.";
  constexpr std::array<std::string_view, 3> examples{
      "7, -9, 0, 11", "(7, 0), (-9, 1), (0, 8), (11, 2)", "(7, 0, 1), (-9, 1, 0), (11, 2, 6)"};
  Part& part = rubric[&Answers::coefficients];
  if (curve.degree() == 1) part.points = 2;
  part.ask += compose(" The form is $p(t) = {}$.", general_polynomial(curve.degree()));
  part.example = examples.at(curve.dimensions() - 1);
  part.notation.read = std::bind_front(read_coefficients, std::cref(curve));
  part.tidy = [&curve](const Value& given) { return tidy_coefficients(given, curve); };
  part.judge = judge::worked_positions("coefficient");
  follow(
      rubric, &Answers::coefficients, from(&Answers::matrix),
      [&curve](const Matrix& own) { return (own * curve.geometry()).rows; },
      [&curve](const Matrix& own) { return looks_worked_out(own, basis_matrix(curve)); });
  if (!t) return;
  mark_motion(instance, rubric, &Answers::point, &Motion::point, {"p"});
  mark_motion(instance, rubric, &Answers::tangent, &Motion::tangent, {"p'", "p′"});

  // A line's tangent is a copy of its first coefficient, so there is no method to give credit for.
  if (curve.degree() == 1) rubric[&Answers::tangent].follows.clear();
  // Where the curve meets its data, the question already gives the answer.
  const bool at_end = *t == 0 || *t == 1;
  const bool at_third = *t == Rational(1, 3) || *t == Rational(2, 3);
  if (at_end || (at_third && curve.form == Form::cubic)) rubric[&Answers::point].points = 0;
  if (at_end && curve.form == Form::hermite) rubric[&Answers::tangent].points = 0;
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto& [curve, t] = instance;
  const Matrix matrix = basis_matrix(curve);
  Matrix columns = transposed(matrix);
  if (curve.degree() == 1) {
    found.add("end-as-direction", "The line's direction is $p₁ − p₀$, not $p₁$.",
              by_matrix(instance, {{{0, 1}, {1, 0}}}));
  } else if (curve.form == Form::hermite) {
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
    const Vector factors = binomials(curve.degree());
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = columns[i] / factors[i];
    found.add("no-binomials",
              "The binomial coefficients were left out. Each weight has one as a factor.",
              by_matrix(instance, transposed(columns)));
  }
  found.add("lowest-power-first", "The powers are in reverse order. The highest power comes first.",
            Answers{upside_down(matrix), upside_down(coefficients_of(curve)).rows});
  found.add("matrix-transposed",
            "The matrix is transposed. Each of its rows should give one coefficient.",
            by_matrix(instance, transposed(matrix)));
  if (!t) return;

  const Motion other = motion_at(curve, 1 - *t);
  found.add("from-the-far-end", "The curve was followed backwards. It starts at $p₀$ when $t = 0$.",
            std::vector<Answers>{{.point = other.point, .tangent = other.tangent},
                                 {.tangent = -other.tangent}});
  const Vector tangent = motion_at(curve, *t).tangent;
  if (tangent.is_zero()) return;
  const std::vector<Answers> scaled{{.tangent = tangent / curve.degree()},
                                    {.tangent = unit(tangent)}};
  found.add("tangent-scaled",
            "The direction is right, but the length is not. Do not scale the derivative.", scaled);
}

}  // namespace showwork::curve
