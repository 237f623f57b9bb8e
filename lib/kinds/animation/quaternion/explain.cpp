#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

/// An arrow from the origin. Its label is black, whatever its pen.
void add_ray(Drawing& drawing, Spot tip, std::string label, Line line = Line::normal,
             Tint tint = Tint::black) {
  drawing.line({{0, 0}, tip}, {.line = line, .tint = tint, .arrow = true});
  drawing.label_near(tip, std::move(label));
}

/// The path of `from` around the axis, counterclockwise, until it reaches `to`.
Spots path_about(const Spot3& axis, const Spot3& from, const Spot3& to, const View& view) {
  constexpr int steps = 48;
  const Spot3 center = dot(from, axis) * axis;
  const Spot3 out = from - center;
  const Spot3 across = cross(axis, out);
  double whole = std::atan2(dot(to, across), dot(to, out));
  if (whole < 0) whole += 2 * std::numbers::pi;
  return mapped_up_to(steps + 1, [&](std::size_t i) {
    const double angle = whole * static_cast<double>(i) / steps;
    return view(center + std::cos(angle) * out + std::sin(angle) * across);
  });
}

bool is_visible(const Vector& vector) { return size_of(spot3(vector)) > 1e-9; }

Drawing with_axis(const Spot3& axis, const View& view) {
  Drawing drawing;
  drawing.largest_unit = 70;
  view.add_axes(drawing, {}, 1.25);
  add_arrow(drawing, view(-1.1 * axis), view(1.5 * axis), "axis", {Line::dashed});
  return drawing;
}

/// A direction at 60° to the axis.
Vector slanted_to(const Vector& axis) {
  const Vector side = cross(axis, Vector::basis(3, are_parallel(axis, {0, 0, 1}) ? 0 : 2));
  return unit(axis) + sqrt(Number(3)) * unit(side);
}

std::optional<Figure> axis_figure(const Vector& axis, const std::optional<Vector>& vector) {
  if (!is_visible(axis)) return std::nullopt;
  const bool has_vector = vector && is_visible(*vector);
  const Spot3 u = direction_of(spot3(axis));
  const Spot3 v = has_vector ? direction_of(spot3(*vector)) : u;
  const View view(std::array{u, v});
  Drawing drawing = with_axis(u, view);
  if (has_vector) add_ray(drawing, view(v), "v");
  return Figure{{drawing}, "The axis is dashed."};
}

/// The path of the vector around the axis. If no vector is given, one is chosen to show the turn.
std::optional<Figure> turn_figure(const Instance& instance, const Bearing& q) {
  const auto* given = std::get_if<AxisAngle>(&instance.source);
  const Vector axis = given != nullptr ? given->axis : vector_part(q.value());
  if (!is_visible(axis)) return std::nullopt;
  const Vector vector = instance.rotate ? *instance.rotate : slanted_to(axis);
  if (!is_visible(vector)) return std::nullopt;
  const Spot3 u = direction_of(spot3(axis));
  const Spot3 v = direction_of(spot3(vector));
  const Spot3 image = direction_of(spot3(*q.rotate(vector)));
  if (size_of(image - v) < 0.02) return std::nullopt;

  const View view(std::array{u, v, image}, std::span(&u, 1));
  const Spot3 center = dot(v, u) * u;
  const double sense = given != nullptr && given->angle.to_double() < 0 ? -1 : 1;
  Drawing drawing = with_axis(u, view);
  add_ray(drawing, view(v), "v");
  drawing.region({view.circle(center, u, size_of(v - center))}, {.line = Line::dotted});
  drawing.line(path_about(sense * u, v, image, view), {.tint = Tint::blue, .arrow = true});
  drawing.dot(view(center), pens::hollow);
  add_ray(drawing, view(image), "v′", Line::heavy, Tint::blue);
  return Figure{{drawing},
                compose("The tip of {} $v$ moves around the dashed axis, on the dotted circle. The "
                        "thick arrow is the result, $v′$.",
                        instance.rotate ? "the vector" : "any vector")};
}

std::optional<Figure> slerp_figure(const Slerp& slerp) {
  const auto [from, to, t] = slerp.shortened();
  const double angle = angle_between(from, to).to_double();
  const double reached = t.to_double() * angle;
  if (angle < 5 || std::abs(reached) >= 360) return std::nullopt;
  const auto at = [](double degrees) { return arc({0, 0}, 1, degrees, degrees).front(); };

  Drawing drawing;
  drawing.largest_unit = 75;
  drawing.disk({0, 0}, 1, {.line = Line::dotted});
  drawing.line(arc({0, 0}, 1, 0, angle));
  add_ray(drawing, at(0), reached == 0 ? "q = q₀" : "q₀");
  add_ray(drawing, at(angle), reached == angle ? "q = q₁" : "q₁");
  add_ray(drawing, at(angle + 180), "−q₁", Line::dashed, Tint::grey);
  if (reached != 0 && reached != angle) add_ray(drawing, at(reached), "q", Line::heavy, Tint::blue);
  return Figure{{drawing},
                "The plane of the two ends, with its circle of unit quaternions dotted. The solid "
                "arc is the shorter one. The dashed $−q₁$ is the same rotation as $q₁$."};
}

bool is_exact(const Vector& vector) { return all_of(vector, &Number::is_exact); }
bool is_exactly(const Number& value, int whole) { return value.is_exact() && value == whole; }

/// "1 + 2i − k", or a tuple if a part is not exact.
Text in_units(const Quaternion& q) {
  if (!is_exact(q)) return q;
  return combination({{q[0], {}}, {q[1], "i"}, {q[2], "j"}, {q[3], "k"}});
}

void state(const AxisAngle& turn, Steps& data) {
  data.say(
      "The unit quaternion $q$ turns by {} about the axis {}, counterclockwise as seen from the "
      "tip of the axis.",
      degrees(turn.angle), turn.axis);
}

void state(const Product& all, Steps& data) {
  if (all.factors.size() == 1) return data.say("Let $q = {}$.", in_units(all.factors.front()));
  const auto bracketed = [](const Quaternion& one) { return compose("({})", in_units(one)); };
  data.say("Let $q$ be this product of quaternions, in the order written.");
  data.formula("q = {}", joined(each(all.factors, bracketed), " "));
}

void state(const Slerp& slerp, Steps& data) {
  const bool are_units = squared_length(slerp.from) == 1 && squared_length(slerp.to) == 1;
  data.say(
      "Let $q$ be the spherical linear interpolation (slerp) at $t = {}$ from the rotation $q₀ = "
      "{}$ to $q₁ = {}$.{} Follow the shorter arc. If the two arcs are equally long, go to $q₁$ as "
      "it is written.",
      slerp.t, slerp.from, slerp.to, are_units ? "" : " Scale both to norm 1 first.");
}

/// "(s, (x, y, z))".
Text in_parts(const Quaternion& q) { return compose("$({}, {})$", q[0], vector_part(q)); }

void explain_source(const AxisAngle& turn, const Bearing& q, Steps& steps) {
  steps.heading("The quaternion of the turn");
  const Vector u = unit(turn.axis);
  if (is_exactly(squared_length(turn.axis), 1)) {
    steps.say("The axis $u = {}$ has length 1 already.", u);
  } else {
    steps.say("Scale the axis to length 1.");
    steps.formula("u = {} / {} = {}", turn.axis, square_root(sum_of_squares(turn.axis)), u);
  }
  steps.say("The quaternion of a turn by $θ$ about $u$ uses half the angle.");
  const Text half = degrees(q.angle);
  steps.formula("q = (cos(θ/2), sin(θ/2) u) = (cos({}), sin({}) u)", half, half);
  steps.formula("q = ({}, {} · {}) = {}", cos_degrees(q.angle), factor(sin_degrees(q.angle)), u,
                in_parts(q.value()));
  steps.say("Its opposite, $−q$, is the same rotation.");
}

/// Each term of `a` times each of `b`.
Table term_table(const Quaternion& a, const Quaternion& b) {
  const auto terms = [](const Quaternion& q) {
    const auto term = [](const Number& part, std::size_t i) { return part * Vector::basis(4, i); };
    return filtered(mapped(q, term), std::not_fn(&Vector::is_zero));
  };
  Table::Row header{"$×$"};
  append(header, each(terms(b), in_units));
  Table table = tabulate(header, terms(a), [&](const Quaternion& left) {
    Table::Row row{in_units(left)};
    for (const Quaternion& right : terms(b)) row.emplace_back(in_units(product(left, right)));
    return row;
  });
  table.set_caption("In each product, the row's term is on the left.");
  return table;
}

void explain_source(const Product& all, const Bearing& q, Steps& steps) {
  const std::vector<Quaternion>& factors = all.factors;
  if (factors.size() == 1) {
    steps.heading("The quaternion");
    return steps.formula("q = {} = {}", in_units(q.value()), in_parts(q.value()));
  }
  steps.heading("The product");
  const auto has_terms = [](const Quaternion& one) { return is_exact(one) && !one.is_zero(); };
  const bool by_terms = factors.size() == 2 && all_of(factors, has_terms);
  if (by_terms) {
    steps.say(
        "Multiply term by term, with $i² = j² = k² = −1$, $ij = k$, $jk = i$ and $ki = j$. The "
        "order matters: $ji = −k$, $kj = −i$ and $ik = −j$.");
    steps.add(term_table(factors[0], factors[1]));
    steps.formula("q = ({})({}) = {}", in_units(factors[0]), in_units(factors[1]),
                  in_units(q.value()));
  }
  steps.say("{}", by_terms ? "The formula for scalar and vector parts gives the same result."
                           : "Split each factor into its scalar and vector parts.");
  steps.formula("(s, u)(t, v) = (st − u · v, sv + tu + u × v)");
  Quaternion so_far = factors.front();
  for (std::size_t i = 1; i < factors.size(); ++i) {
    steps.say("{}", i == 1 ? compose("For the {}two factors:", factors.size() > 2 ? "first " : "")
                           : compose("That product, times factor {}:", i + 1));
    const Quaternion& b = factors[i];
    const Quaternion a = std::exchange(so_far, product(so_far, b));
    const Vector u = vector_part(a);
    const Vector v = vector_part(b);
    steps.formula("(s, u) = {} and (t, v) = {}", in_parts(a), in_parts(b));
    steps.formula("st − u · v = {}·{} − ({}) = {}", factor(a[0]), factor(b[0]), dot_product(u, v),
                  so_far[0]);
    steps.formula("sv + tu + u × v = {} + {} + {} = {}", a[0] * v, b[0] * u, cross(u, v),
                  vector_part(so_far));
  }
  steps.say("So $q = {}$.", so_far);
}

/// sin(share · angle) / sin(angle), which for a tiny angle would be lost in rounding.
Number slerp_weight(const Number& share, const Number& angle) {
  if (is_exactly(share, 0) || is_exactly(share, 1) || angle.to_double() < 1e-6) return share;
  return sin_degrees(share * angle) / sin_degrees(angle);
}

void explain_source(const Slerp& given, const Bearing& q, Steps& steps) {
  steps.heading("Spherical interpolation");
  steps.say("Slerp moves at a constant speed along the arc between two quaternions of norm 1.");
  for (const auto& [symbol, end] : {std::pair{"q₀", given.from}, std::pair{"q₁", given.to}}) {
    if (is_exactly(squared_length(end), 1)) {
      steps.formula("{} = {}", symbol, end);
    } else {
      steps.formula("{} = {} / {} = {}", symbol, end, square_root(sum_of_squares(end)), unit(end));
    }
  }
  const auto [from, to, t] = given.shortened();
  const Number cosine = dot(given.from, given.to) / (length(from) * length(to));
  steps.formula("q₀ · q₁ = {} {}", dot_product(unit(from), unit(given.to)), equals(cosine));
  const int side = dot(given.from, given.to).sign();
  if (side > 0) steps.say("That is positive, so the arc to $q₁$ is the shorter one.");
  if (side == 0) steps.say("The arcs to $q₁$ and $−q₁$ are equally long, and $q₁$ is kept.");
  if (side < 0) {
    steps.say(
        "That is negative, so the arc to $q₁$ is the longer one. The quaternion $−q₁$ is the same "
        "rotation, and is nearer. So from here on, $q₁ = {}$.",
        unit(to));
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
            t.to_double() < 0 || t.to_double() > 1 ? ", which extends the arc past an end" : "");
  const Number a = slerp_weight(1 - t, angle);
  const Number b = slerp_weight(t, angle);
  steps.formula("a = {} {}", fraction(sine((1 - t) * angle), sine(angle)), equals(a));
  steps.formula("b = {} {}", fraction(sine(t * angle), sine(angle)), equals(b));
  steps.formula("q = {} · {} + {} · {}", factor(a), unit(from), factor(b), unit(to));
  steps.formula("q = {}", q.value());
  if (!angle.is_exact() && is_exact(q.value())) {
    steps.say(
        "The angle is rounded, but the result is exact. The middle of an arc is the sum of its "
        "ends, scaled to norm 1. This $t$ can be reached by halving and repeating the arc.");
  }
  steps.illustrate([&] { return slerp_figure(given); });
}

void explain_inverse(const Bearing& q, Steps& steps) {
  steps.section("Norm, conjugate and inverse",
                {&Answers::norm, &Answers::conjugate, &Answers::inverse});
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

void explain_matrix(const Bearing& q, Steps& steps) {
  steps.section("The matrix", {&Answers::matrix});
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

void explain_rotated(const Bearing& q, const Vector& v, Steps& steps) {
  steps.section("Rotating the vector", {&Answers::rotated});
  const auto rotated = q.rotate(v);
  if (!rotated) return steps.say("The zero quaternion has no inverse, so it rotates nothing.");
  steps.say(
      "Treat the vector as a quaternion with no scalar part, and calculate $q v q⁻¹$ by the rule "
      "for a product.");
  steps.formula("(s, u)(t, w) = (st − u · w, sw + tu + u × w)");
  const Quaternion pure = from_parts(0, v);
  const Quaternion half_way =
      Bearing{product(q.along, pure), product(q.across, pure), q.angle}.value() /
      (q.is_unit ? length(q.along) : 1);
  steps.formula("q v = {} {} = {}", in_parts(q.value()), in_parts(pure), in_parts(half_way));
  steps.formula("(q v) q⁻¹ = {} {} = {}", in_parts(half_way), in_parts(*q.inverse()),
                in_parts(from_parts(0, *rotated)));
  const char* note = " The norm of $q$ cancels the norm of its inverse, so $v$ keeps its length.";
  steps.say("So $v′ = {}$.{}", *rotated, is_exactly(q.squared_norm(), 1) ? "" : note);
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result;
  std::visit([&](const auto& source) { state(source, result.data); }, instance.source);
  if (instance.rotate) result.data.say("Let $v = {}$.", *instance.rotate);
  result.data.say("The quaternion $s + xi + yj + zk$ is also written $(s, x, y, z)$.");
  if (const auto* turn = std::get_if<AxisAngle>(&instance.source)) {
    result.figure = axis_figure(turn->axis, instance.rotate);
  }
  return result;
}

void explain(const Instance& instance, const Answers& /*answers*/, Steps& steps) {
  const Bearing q = result_of(instance);
  std::visit([&](const auto& source) { explain_source(source, q, steps); }, instance.source);
  const auto draw = [&] { return turn_figure(instance, q); };
  const bool is_turn = std::holds_alternative<AxisAngle>(instance.source);
  if (is_turn && !instance.rotate) steps.illustrate(draw);
  explain_inverse(q, steps);
  explain_matrix(q, steps);
  if (!instance.rotate) return;
  explain_rotated(q, *instance.rotate, steps);
  steps.illustrate(draw);
}

}  // namespace showwork::quaternion
