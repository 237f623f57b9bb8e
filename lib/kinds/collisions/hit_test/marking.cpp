#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

/// `x + 2y - 6 = 0`, `z = 2`, `2(x - 1) + (y - 3) = 0`.
Reading read_equation(Reader& in) {
  std::optional<Expression> left = read_expression(in, {.variables = "xyz"});
  std::optional<Expression> right =
      left && in.take("=") ? read_expression(in, {.variables = "xyz"}) : Expression{.text = "0"};
  if (!left || !right) return std::nullopt;
  const Expression negated{.op = Expression::Op::negate, .operands = {*right}};
  const Expression excess{.op = Expression::Op::add, .operands = {*left, negated}};
  if (!excess.contains(Expression::Op::symbol)) return std::nullopt;
  return computed(in, [&]() -> Reading {
    const auto plane = coefficients_in(expand(excess).front(), {"x", "y", "z", ""});
    if (plane) return *plane;
    return in.fail("this is not the equation of a plane; write one like 2x - y + 5 = 0");
  });
}

/// Equations that lead to one another: `2(x - 1) = z => 2x - z = 2`. The last is the answer.
Reading read_equations(Reader& in) {
  Reading plane = read_equation(in);
  for (Reader next = in; plane && next.take_any("=> -> \n so ,"); in = next) {
    while (next.take_any("=> -> so or")) continue;
    Reading later = next.attempt(read_equation);
    if (!later) break;
    // `x = 1, y = 2` is not working.
    if (!are_parallel(plane->vector(), later->vector())) return std::nullopt;
    plane = std::move(later);
  }
  return plane;
}

bool differ_in_at_most_one(const Vector& a, const Vector& b) {
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += Precision().accepts(a[i], b[i]) ? 0 : 1;
  return differences <= 1;
}

/// At 0 and at 1, the crossing takes no work.
bool takes_work(const std::optional<Number>& t) { return t && *t != 0 && *t != 1; }

void mark_disk(const Disk& disk, const Probe& probe, Rubric& rubric) {
  rubric[&Answers::plane].notation.read = read_equations;
  rubric[&Answers::plane].judge = judge::whole(same_up_to(Factor::nonzero));
  if (!probe.end) return;
  Part& part = rubric[&Answers::t];
  part.points = 2;
  part.ask =
      "Find the $t$ at which the line $q(t) = (1 − t)a + tb$ meets the disk's plane, even if it is "
      "not from 0 to 1. Answer none unless there is exactly one such $t$.";
  part.aliases = {"parameter"};

  const auto is_near_plane = [&disk](const Vector& plane) {
    const Vector normal = plane.resized(3);
    const bool is_through_center = evaluate(plane, disk.center) == 0;
    return !normal.is_zero() &&
           (are_parallel(normal, disk.normal) || differ_in_at_most_one(plane, plane_of(disk)) ||
            (is_through_center && differ_in_at_most_one(normal, disk.normal)));
  };
  const auto is_near_line = [&probe](const auto& t, const auto& crossing) {
    return crossing && takes_work(t) && differ_in_at_most_one(*crossing, probe.at(*t));
  };
  const auto t_of = [&probe](const Vector& plane) { return meeting(plane, probe); };
  const auto point_at = [&probe](const auto& t) { return probe.at(*t); };
  const auto hits = [&disk](const auto& t, const auto& crossing) {
    return *t >= 0 && *t <= 1 && is_within(*crossing - disk.center, disk.radius);
  };
  follow(rubric, &Answers::t, from(&Answers::plane), t_of, is_near_plane);
  follow(rubric, &Answers::crossing, from(&Answers::t), point_at, takes_work);
  follow(rubric, &Answers::hit, from(&Answers::t, &Answers::crossing), hits, is_near_line);
}

/// `v` runs from the centre to the point.
void mark_split(const Cylinder& cylinder, const Vector& v, Rubric& rubric) {
  // Zero and v itself leave nothing to subtract.
  const auto is_projection = [&cylinder, v](const Vector& along) {
    return !along.is_zero() && along != v &&
           (are_parallel(along, cylinder.axis) ||
            differ_in_at_most_one(along, projection(v, cylinder.axis)));
  };
  const auto is_split = [is_projection, v](const Vector& along, const Vector& across) {
    return is_projection(along) && differ_in_at_most_one(across, v - along);
  };
  const auto rest = [v](const Vector& along) { return v - along; };
  const auto hits = [&cylinder](const Vector& along, const Vector& across) {
    return is_within(along, cylinder.length / 2) && is_within(across, cylinder.radius);
  };
  follow(rubric, &Answers::perpendicular, from(&Answers::parallel), rest, is_projection);
  follow(rubric, &Answers::hit, from(&Answers::parallel, &Answers::perpendicular), hits, is_split);
}

void mark_cone(const Cone& cone, const Vector& point, Rubric& rubric) {
  rubric[&Answers::distance].notation.quantity = Quantity::size;
  rubric[&Answers::angle].notation.quantity = Quantity::angle;
  rubric[&Answers::hit].notation.words = "cone";
  const auto hits = [&cone](const Number& distance, const std::optional<Number>& angle) {
    return distance <= cone.range && *angle <= cone.half_angle;
  };
  const auto has_one_right = [&](const Number& distance, const std::optional<Number>& angle) {
    const Answers right = solve({cone, {point}});
    return angle && *right.angle &&
           (Precision().accepts(distance, *right.distance) ||
            Precision().accepts(*angle, **right.angle));
  };
  follow(rubric, &Answers::hit, from(&Answers::distance, &Answers::angle), hits, has_one_right);
}

// Each wrong method gives no answers if it does not apply to the problem.

Answers whole_line(const Instance& instance, const Outcome& outcome) {
  if (outcome.plane_test && outcome.plane_test->t) {
    const Vector crossing = instance.probe.at(*outcome.plane_test->t);
    return {.hit = is_within(crossing - instance.disk()->center, instance.disk()->radius)};
  }
  if (!outcome.traversal || !outcome.traversal->on_line.is_bounded()) return {};
  return {.t = outcome.traversal->on_line.from.value(), .hit = true};
}

void add_cylinder_mistakes(const Cylinder& cylinder, const Probe& probe, Mistakes<Answers>& found) {
  const Vector v = probe.start - cylinder.center;
  const Vector& u = cylinder.axis;
  const auto parts = [](const Vector& whole, const Vector& parallel) {
    return Answers{.parallel = parallel, .perpendicular = whole - parallel};
  };
  found.add("axis-not-normalised",
            "The axis may not have length 1, so the projection must be divided by $u·u$.",
            std::vector{parts(v, dot(v, u) * u), parts(v, dot(v, u) * unit(u))});
  found.add(
      "ignored-center", "The vector to split runs from the centre to the point: $q − p$.",
      std::vector{parts(probe.start, projection(probe.start, u)), parts(-v, projection(-v, u))});
  found.add("whole-length", "The cylinder reaches only half its length each way from its centre.",
            solve({Cylinder{cylinder.center, u, cylinder.radius, 2 * cylinder.length}, probe}));
}

void add_cone_mistakes(const Cone& cone, const Vector& point, Mistakes<Answers>& found) {
  const Vector v = point - cone.apex;
  if (v.is_zero()) return;
  if (!cone.toward.is_zero()) {
    found.add("toward-as-direction", "The axis runs from the apex to $c$, so it is along $c − p$.",
              Answers{.angle = angle_between(v, cone.toward)});
  }
  found.add("ignored-apex",
            "Both the distance and the angle are measured at the apex: use $q − p$.",
            changed(solve({cone, {point + cone.apex}}), &Answers::hit, Answers().hit));
  found.add("flat-end", "The distance is from the apex to the point, not along the axis.",
            Answers{.distance = length(projection(v, cone.axis()))});
  found.add_slip("radians", "The angle is asked for in degrees, not in radians.",
                 Answers{.angle = angle_between(v, cone.axis()) * pi() / 180});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Probe& probe = instance.probe;
  rubric[&Answers::t].notation.phrases = rubric[&Answers::crossing].notation.phrases = {
      {"parallel", {}}, {"no hit", {}}, {"miss", {}}};
  rubric[&Answers::hit].notation.phrases = {{"miss", false},
                                            {"misses", false},
                                            {"outside", false},
                                            {"intersection", true},
                                            {"collision", true}};
  if (const Cone* cone = instance.cone()) mark_cone(*cone, probe.start, rubric);
  if (const Disk* disk = instance.disk()) mark_disk(*disk, probe, rubric);
  if (const Cylinder* cylinder = instance.cylinder(); cylinder != nullptr && !probe.end) {
    mark_split(*cylinder, probe.start - cylinder->center, rubric);
  }
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Probe& probe = instance.probe;
  if (const Cone* cone = instance.cone()) return add_cone_mistakes(*cone, probe.start, found);
  const Outcome outcome = test(instance);
  const Traversal traversal = outcome.traversal.value_or(Traversal());
  const bool leaves = outcome.hit && traversal.on_line.is_bounded();
  const auto t = solve(instance).t;
  const Disk* disk = instance.disk();
  const Answers negated =
      disk != nullptr ? solve({Disk{-disk->center, disk->normal, disk->radius}, probe}) : Answers();
  found.add("constant-negated", "The constant has the wrong sign: it is $δ = −u·p$.",
            Answers{negated.plane, negated.t, negated.crossing});
  found.add("exit-for-entry", "This is where the line leaves the solid, not where it enters.",
            leaves ? Answers{.t = traversal.on_line.to.value()} : Answers());
  found.add("wrong-end", "This measures $t$ from $b$. It must be 0 at $a$, and 1 at $b$.",
            t.is_given() && *t ? Answers{.t = 1 - **t} : Answers());
  found.add("whole-line", "This tests the whole line. On the segment, $t$ is only from 0 to 1.",
            whole_line(instance, outcome));
  std::vector<Answers> forms;
  for (const Stretch& condition : traversal.conditions) {
    const Stretch inside = common(Stretch::between(0, 1), condition);
    if (!inside.is_empty() && inside.from.value() > 0) forms.push_back({.t = inside.from.value()});
  }
  found.add("one-condition", "A point is in the solid only where all the conditions hold at once.",
            forms);
  if (const auto* cylinder = instance.cylinder()) add_cylinder_mistakes(*cylinder, probe, found);
  Instance shrunk = instance;
  const auto shrink = [](auto& shape) {
    if constexpr (requires { shape.radius; }) shape.radius = sqrt(shape.radius);
  };
  std::visit(shrink, shrunk.collider);
  found.add("radius-not-squared", "A squared distance must be compared with $r²$, not with $r$.",
            instance.box() != nullptr ? Answers() : solve(shrunk));
}

}  // namespace showwork::hit_test
