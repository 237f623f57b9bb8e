#include <algorithm>

#include "core/number/functions.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::quaternion {
namespace {

bool is_exact(const Vector& vector) { return std::ranges::all_of(vector, &Number::is_exact); }
bool is_exactly(const Number& value, int whole) { return value.is_exact() && value == whole; }

/// "(s, (x, y, z))".
Text in_parts(const Quaternion& q) { return compose("$({}, {})$", q[0], vector_part(q)); }

void narrate_source(const AxisAngle& turn, const Bearing& q, Steps& steps) {
  steps.heading("The quaternion of the turn");
  const Vector u = unit(turn.axis);
  if (is_exactly(squared_length(turn.axis), 1)) {
    steps.say("The axis $u = {}$ has length 1 already.", u);
  } else {
    steps.say("Scale the axis to length 1.");
    steps.formula("u = {} / {} = {}", turn.axis, square_root(sum_of_squares(turn.axis)), u);
  }
  steps.say("A turn by $θ$ about $u$ is a quaternion of half the angle.");
  const Text half = degrees(q.angle);
  steps.formula("q = (cos(θ/2), sin(θ/2) u) = (cos({}), sin({}) u)", half, half);
  steps.formula("q = ({}, {} · {}) = {}", cos_degrees(q.angle), factor(sin_degrees(q.angle)), u,
                in_parts(q.value()));
  steps.say("Its opposite, $−q$, is the same rotation.");
}

/// Each term of `a` times each of `b`.
Table term_table(const Quaternion& a, const Quaternion& b) {
  const auto terms = [](const Quaternion& q) {
    std::vector<Quaternion> found;
    for (std::size_t i = 0; i < q.size(); ++i) {
      if (q[i] != 0) found.push_back(q[i] * Vector::basis(4, i));
    }
    return found;
  };
  Table::Row header{"$×$"};
  for (const Quaternion& right : terms(b)) header.emplace_back(in_units(right));
  Table table(std::move(header));
  for (const Quaternion& left : terms(a)) {
    Table::Row row{in_units(left)};
    for (const Quaternion& right : terms(b)) row.emplace_back(in_units(product(left, right)));
    table.add_row(std::move(row));
  }
  table.set_caption("The term of the row is on the left of each product.");
  return table;
}

void narrate_product(const Quaternion& a, const Quaternion& b, Steps& steps) {
  const Vector u = vector_part(a);
  const Vector v = vector_part(b);
  const Quaternion result = product(a, b);
  steps.formula("(s, u) = {} and (t, v) = {}", in_parts(a), in_parts(b));
  steps.formula("st − u · v = {}·{} − ({}) = {}", factor(a[0]), factor(b[0]), dot_product(u, v),
                result[0]);
  steps.formula("sv + tu + u × v = {} + {} + {} = {}", a[0] * v, b[0] * u, cross(u, v),
                vector_part(result));
}

void narrate_source(const Product& all, const Bearing& q, Steps& steps) {
  const std::vector<Quaternion>& factors = all.factors;
  if (factors.size() == 1) {
    steps.heading("The quaternion");
    return steps.formula("q = {} = {}", in_units(q.value()), in_parts(q.value()));
  }
  steps.heading("The product");
  const auto has_terms = [](const Quaternion& one) { return is_exact(one) && !one.is_zero(); };
  const bool by_terms = factors.size() == 2 && std::ranges::all_of(factors, has_terms);
  if (by_terms) {
    steps.say(
        "Multiply term by term, with $i² = j² = k² = −1$, $ij = k$, $jk = i$ and $ki = j$. The "
        "order matters: $ji = −k$, $kj = −i$ and $ik = −j$.");
    steps.add(term_table(factors[0], factors[1]));
    steps.formula("q = ({})({}) = {}", in_units(factors[0]), in_units(factors[1]),
                  in_units(q.value()));
  }
  steps.say("{}", by_terms ? "The formula for scalar and vector parts gives the same."
                           : "Split each factor into its scalar and vector parts.");
  steps.formula("(s, u)(t, v) = (st − u · v, sv + tu + u × v)");
  Quaternion so_far = factors.front();
  for (std::size_t i = 1; i < factors.size(); ++i) {
    steps.say("{}", i == 1 ? compose("For the {}two factors:", factors.size() > 2 ? "first " : "")
                           : compose("That product, times factor {}:", i + 1));
    narrate_product(so_far, factors[i], steps);
    so_far = product(so_far, factors[i]);
  }
  steps.say("So $q = {}$.", so_far);
}

void narrate_end(const char* symbol, const Quaternion& given, Steps& steps) {
  if (is_exactly(squared_length(given), 1)) return steps.formula("{} = {}", symbol, given);
  steps.formula("{} = {} / {} = {}", symbol, given, square_root(sum_of_squares(given)),
                unit(given));
}

/// sin(share · angle) / sin(angle), which for a tiny angle would be lost in rounding.
Number slerp_weight(const Number& share, const Number& angle) {
  if (is_exactly(share, 0) || is_exactly(share, 1) || angle.to_double() < 1e-6) return share;
  return sin_degrees(share * angle) / sin_degrees(angle);
}

void narrate_source(const Slerp& given, const Bearing& q, Steps& steps) {
  steps.heading("Spherical interpolation");
  steps.say("Slerp moves at a steady speed along the arc between two quaternions of norm 1.");
  narrate_end("q₀", given.from, steps);
  narrate_end("q₁", given.to, steps);
  const auto [from, to, t] = given.shortened();
  const Number cosine = dot(given.from, given.to) / (length(from) * length(to));
  steps.formula("q₀ · q₁ = {} {}", dot_product(unit(from), unit(given.to)), equals(cosine));
  const int side = dot(given.from, given.to).sign();
  if (side < 0) {
    steps.say(
        "That is negative, so the arc to $q₁$ is the long way round. Its opposite is the same "
        "rotation, and is nearer. From here on, $q₁ = {}$.",
        unit(to));
  } else {
    steps.say("{}", side > 0 ? "That is positive, so the arc to $q₁$ is the short way."
                             : "The arcs to $q₁$ and $−q₁$ are equally long, and $q₁$ is kept.");
  }
  if (are_parallel(from, to)) {
    return steps.say("The two ends are the same, so for every $t$, $q = q₀ = {}$.", q.value());
  }
  const Number angle = angle_between(from, to);
  const auto sine = [](const Number& of) { return compose("sin({})", degrees(of)); };
  steps.formula("Ω = arccos({}) = {}", abs(cosine), degrees(angle));
  steps.formula("q = a q₀ + b q₁, with a = {} and b = {}", fraction("sin(Ω − tΩ)", "sin Ω"),
                fraction("sin(tΩ)", "sin Ω"));
  steps.say("Here $t = {}${}.", t,
            t.to_double() < 0 || t.to_double() > 1 ? ", which carries the arc on past an end" : "");
  const Number a = slerp_weight(1 - t, angle);
  const Number b = slerp_weight(t, angle);
  steps.formula("a = {} {}", fraction(sine((1 - t) * angle), sine(angle)), equals(a));
  steps.formula("b = {} {}", fraction(sine(t * angle), sine(angle)), equals(b));
  steps.formula("q = {} · {} + {} · {}", factor(a), unit(from), factor(b), unit(to));
  steps.formula("q = {}", q.value());
  if (!angle.is_exact() && is_exact(q.value())) {
    steps.say(
        "The angle is rounded, but the result is exact: the middle of an arc is the sum of its "
        "ends scaled to norm 1, and halves and multiples of the arc reach $t$.");
  }
  steps.illustrate([&] { return slerp_figure(given); });
}

void narrate_inverse(const Bearing& q, Steps& steps) {
  steps.heading("Norm, conjugate and inverse");
  steps.only_for({"norm", "conjugate", "inverse"});
  const Quaternion value = q.value();
  steps.formula("|q| = {} = {} {}", square_root("s² + x² + y² + z²"),
                square_root(sum_of_squares(value)), equals(sqrt(q.squared_norm())));
  steps.formula("q* = (s, −x, −y, −z) = {}", conjugate(value));
  const auto inverse = q.inverse();
  if (!inverse) return steps.say("The zero quaternion has no inverse.");
  if (is_exactly(q.squared_norm(), 1)) return steps.formula("q⁻¹ = q* / |q|² = q* = {}", *inverse);
  steps.formula("q⁻¹ = q* / |q|² = {} · {} = {}", factor(1 / q.squared_norm()), conjugate(value),
                *inverse);
}

void narrate_matrix(const Bearing& q, Steps& steps) {
  steps.heading("The matrix");
  steps.only_for({"matrix"});
  const auto matrix = q.matrix();
  if (!matrix) return steps.say("With no inverse there is no $q v q⁻¹$, and so no matrix.");
  steps.say("Its columns are $q v q⁻¹$ for the unit vectors $v = i$, $j$ and $k$. Multiplied out:");
  steps.formula("R = I + {} · {}", fraction(2, "|q|²"),
                array({{"−y² − z²", "xy − sz", "xz + sy"},
                       {"xy + sz", "−x² − z²", "yz − sx"},
                       {"xz − sy", "yz + sx", "−x² − y²"}}));
  const Number scale = 2 / q.squared_norm();
  Matrix inner = *matrix;
  for (std::size_t i = 0; i < 3; ++i) inner[i] = (inner[i] - Vector::basis(3, i)) / scale;
  steps.formula("R = I + {} · {} = {}", factor(scale), inner, *matrix);
}

void narrate_rotated(const Bearing& q, const Vector& v, Steps& steps) {
  steps.heading("Rotating the vector");
  steps.only_for({"rotated"});
  const auto rotated = q.rotate(v);
  if (!rotated) return steps.say("The zero quaternion has no inverse, so it rotates nothing.");
  steps.say(
      "Take the vector as a quaternion with no scalar part, and work out $q v q⁻¹$ by the rule for "
      "a product.");
  steps.formula("(s, u)(t, w) = (st − u · w, sw + tu + u × w)");
  const Quaternion pure = from_parts(0, v);
  const Quaternion half_way =
      Bearing{product(q.along, pure), product(q.across, pure), q.angle}.value() /
      (q.is_unit ? length(q.along) : 1);
  steps.formula("q v = {} {} = {}", in_parts(q.value()), in_parts(pure), in_parts(half_way));
  steps.formula("(q v) q⁻¹ = {} {} = {}", in_parts(half_way), in_parts(*q.inverse()),
                in_parts(from_parts(0, *rotated)));
  steps.say("So $v′ = {}$.{}", *rotated,
            q.is_unit || is_exactly(q.squared_norm(), 1)
                ? ""
                : " The norm of $q$ cancels against that of its inverse, so $v$ keeps its length.");
}

}  // namespace

Text in_units(const Quaternion& q) {
  if (!is_exact(q)) return q;
  return combination({{q[0], {}}, {q[1], "i"}, {q[2], "j"}, {q[3], "k"}});
}

void narrate(const Instance& instance, const Bearing& q, Steps& steps) {
  std::visit([&](const auto& source) { narrate_source(source, q, steps); }, instance.source);
  if (!instance.rotate && std::holds_alternative<AxisAngle>(instance.source)) {
    steps.illustrate([&] { return turn_figure(instance, q); });
  }
  narrate_inverse(q, steps);
  narrate_matrix(q, steps);
  if (!instance.rotate) return;
  narrate_rotated(q, *instance.rotate, steps);
  steps.illustrate([&] { return turn_figure(instance, q); });
}

}  // namespace showwork::quaternion
