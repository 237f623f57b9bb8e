#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

Text described(const Collider& collider) {
  if (const auto solid = as_solid(collider)) return solids::described(*solid);
  if (const auto* disk = std::get_if<Disk>(&collider)) {
    return compose("a flat disk with centre $p = {}$, normal $u = {}$ and radius $r = {}$",
                   disk->center, disk->normal, disk->radius);
  }
  const auto& [apex, toward, half_angle, range] = std::get<Cone>(collider);
  return compose(
      "a cone with its apex at $p = {}$, whose axis runs toward the point $c = {}$. It holds every "
      "point that is within $r = {}$ of the apex, and within $θ = {}$ of the axis",
      apex, toward, range, degrees(half_angle));
}

void state(const Instance& instance, Steps& steps) {
  const auto& [start, end] = instance.probe;
  steps.say("The collider is {}. It is tested against {}.", described(instance.collider),
            end ? compose("the segment from $a = {}$ to $b = {}$", start, *end)
                : compose("the point $q = {}$", start));
}

/// "v·v = 1² + 2² = 5 ≤ 9 = r²".
void compare_squares(const Text& symbol, const Vector& vector, const Text& bound,
                     const Number& reach, Steps& steps) {
  steps.formula("{}·{} = {} = {} {} {} = {}", symbol, symbol, sum_of_squares(vector),
                squared_length(vector), is_within(vector, reach) ? "≤" : ">", reach * reach, bound);
}

/// `subject` begins a sentence: "The point is in the sphere ".
void explain_distance(const Text& subject, const Vector& offset, const Number& radius,
                      Steps& steps) {
  steps.say("{}if it is at most $r$ from $p$. Compare squares, to avoid a square root.", subject);
  steps.formula("v = q − p = {}", offset);
  compare_squares("v", offset, "r²", radius, steps);
}

void explain_crossing(const Disk& disk, const Probe& probe, const PlaneTest& found, Steps& steps) {
  const Vector lead = disk.center - probe.start;
  const Number top = dot(disk.normal, lead);
  const Number bottom = dot(disk.normal, probe.way());
  steps.section("Where the line meets the plane", {&Answers::t, &Answers::crossing, &Answers::hit});
  steps.say("Put $q(t) = a + t(b − a)$ into $u·(q − p) = 0$, and solve for $t$.");
  steps.formula("t = {}", fraction("u·(p − a)", "u·(b − a)"));
  steps.formula("u·(p − a) = {} = {}", dot_product(disk.normal, lead), top);
  steps.formula("u·(b − a) = {} = {}", dot_product(disk.normal, probe.way()), bottom);
  if (!found.t) {
    return steps.say(
        "The divisor is 0, because the segment {}. So there is no $t$ and no crossing.",
        probe.way().is_zero() ? "has no length" : "is parallel to the plane");
  }
  steps.formula("t {}", equals(*found.t));
  steps.formula("q(t) = {} + {}·{} = {}", probe.start, factor(*found.t), probe.way(),
                probe.at(*found.t));
}

/// Says which point of the segment may be in the disk, or why none is.
void explain_candidate(const Disk& disk, const Probe& probe, const PlaneTest& found, Steps& steps) {
  if (found.t && found.candidate) {
    steps.say("Because $0 ≤ t ≤ 1$, the crossing $q$ is on the segment.");
  } else if (found.t) {
    steps.say("Because $t {}$, the line meets the plane {}. The segment misses the disk.",
              *found.t < 0 ? "< 0" : "> 1", *found.t < 0 ? "before $a$" : "beyond $b$");
  } else if (!found.candidate) {
    steps.say(
        "Because $u·(p − a) ≠ 0$, no point of the segment is in the plane. It misses the disk.");
  } else if (probe.way().is_zero()) {
    steps.say("Because $u·(p − a) = 0$, the segment's only point $q = a$ is in the plane.");
  } else {
    steps.say(
        "Because $u·(p − a) = 0$, the whole segment lies in the plane. Test its point $q$ that is "
        "nearest to $p$. That point is $q(s)$, or the nearer end if $s$ is not from 0 to 1.");
    const Number along = dot(disk.center - probe.start, probe.way());
    steps.formula("s = {} = {}", fraction("(p − a)·(b − a)", "(b − a)·(b − a)"),
                  along / squared_length(probe.way()));
    steps.formula("q = {}", *found.candidate);
  }
}

void explain_disk(const Disk& disk, const Probe& probe, const Outcome& outcome, Steps& steps) {
  const PlaneTest& found = *outcome.plane_test;
  const Vector& plane = found.plane;
  steps.heading("The plane");
  steps.say(
      "A point $q$ is in the disk's plane when $u·(q − p) = 0$. So the plane is $αx + βy + γz + δ "
      "= 0$, with $(α, β, γ) = u$ and $δ = −u·p$.");
  steps.formula("δ = −({}) = {}", dot_product(disk.normal, disk.center), plane[3]);
  steps.formula("{} = 0",
                combination({{plane[0], "x"}, {plane[1], "y"}, {plane[2], "z"}, {plane[3], {}}}));
  if (probe.end) explain_crossing(disk, probe, found, steps);
  steps.section("Is it a hit?", {&Answers::hit});
  if (probe.end) {
    explain_candidate(disk, probe, found, steps);
  } else {
    steps.formula("u·(q − p) = {} = {}", dot_product(disk.normal, probe.start - disk.center),
                  evaluate(found.plane, probe.start));
    steps.say("So $q$ is {}.",
              found.candidate ? "in the plane" : "not in the plane, and misses the disk");
  }
  if (!found.candidate) return;
  explain_distance("The point $q$ is in the disk ", *found.candidate - disk.center, disk.radius,
                   steps);
  steps.say("The {} {} the disk.", probe.end ? "segment" : "point",
            outcome.hit ? "hits" : "misses");
}

void explain_split(const Cylinder& cylinder, const Vector& q, const Outcome& outcome,
                   Steps& steps) {
  const Vector v = q - cylinder.center;
  const Vector& u = cylinder.axis;
  const auto& [parallel, perpendicular] = *outcome.split;
  steps.heading("Along the axis and across it");
  steps.say(
      "The vector $v$ from $p$ to $q$ is its projection $v′$ on the axis, plus the rest, $v″$.");
  steps.formula("v = q − p = {}", v);
  steps.formula("v·u = {} = {}", dot_product(v, u), dot(v, u));
  steps.formula("u·u = {} = {}", sum_of_squares(u), squared_length(u));
  steps.formula("v′ = ({})·u = {}·{} = {}", fraction("v·u", "u·u"),
                factor(dot(v, u) / squared_length(u)), u, parallel);
  steps.formula("v″ = v − v′ = {}", perpendicular);

  steps.section("Is it a hit?", {&Answers::hit});
  steps.say(
      "The point is in the cylinder if $‖v′‖ ≤ ℓ/2$ and $‖v″‖ ≤ r$. Compare squares, to avoid "
      "square roots.");
  compare_squares("v′", parallel, "(ℓ/2)²", cylinder.length / 2, steps);
  compare_squares("v″", perpendicular, "r²", cylinder.radius, steps);
  steps.say("{}", outcome.hit ? "Both conditions hold, so the point hits the cylinder."
                              : "At least one condition fails, so the point misses the cylinder.");
}

void explain_cone(const Cone& cone, const Vector& point, const Answers& answers, Steps& steps) {
  const Vector v = point - cone.apex;
  const Vector u = cone.axis();
  steps.heading("The distance");
  steps.formula("v = q − p = {}", v);
  steps.formula("‖v‖ = {} {}", square_root(sum_of_squares(v)), equals(*answers.distance));
  if (!*answers.angle) return steps.say("The point is the apex. It has no angle, and it is a hit.");

  steps.section("The angle", {&Answers::angle, &Answers::hit});
  steps.say("The axis runs along $u = c − p = {}$. Let $φ$ be the angle between $u$ and $v$.", u);
  steps.formula("u·v = {} = {}", dot_product(u, v), dot(u, v));
  steps.formula("cos φ = {} = {} {}", fraction("u·v", "‖u‖·‖v‖"),
                fraction(dot(u, v), compose("{}·{}", factor(length(u)), factor(length(v)))),
                equals(dot(u, v) / (length(u) * length(v))));
  steps.formula("φ {}°", equals(**answers.angle));

  steps.section("Is it a hit?", {&Answers::hit});
  steps.say("The distance is {} $r = {}$, and the angle is {} $θ = {}$. So the point {} the cone.",
            is_within(v, cone.range) ? "at most" : "more than", cone.range,
            is_within_angle(cone, v) ? "at most" : "more than", degrees(cone.half_angle),
            *answers.hit ? "hits" : "misses");
}

void explain_box(const Box& box, const Vector& q, bool hit, Steps& steps) {
  steps.say("The point is in the box if each of its coordinates is within the box's range.");
  steps.table({"Axis", "Least", "$q$", "Greatest", "Within?"}, q.size(), [&](std::size_t i) {
    const bool within = box.min[i] <= q[i] && q[i] <= box.max[i];
    return Table::Row{in_math(condition_names(box)[i]), box.min[i], q[i], box.max[i],
                      within ? Cell("yes") : highlighted("no")};
  });
  steps.say("The point {} the box.", hit ? "hits" : "misses");
}

void explain_quadratic(const Traversal& traversal, const Text& w, const Text& d, Steps& steps) {
  const solids::Quadratic& excess = *traversal.radial;
  const Stretch& where = traversal.conditions.front();
  steps.formula("({}·{})t² + 2({}·{})t + {}·{} − r² ≤ 0", d, d, w, d, w, w);
  steps.formula("{} ≤ 0", combination({{excess.a, "t²"}, {excess.b, "t"}, {excess.c, {}}}));
  if (excess.a == 0) {
    return steps.say("Because ${}$ is zero, $t$ disappears, and this holds for {}.", d,
                     inequality(where));
  }
  const Number discriminant = excess.discriminant();
  steps.say("The discriminant is ${} − 4·{}·{} = {}$.", squared(excess.b), factor(excess.a),
            factor(excess.c), discriminant);
  if (where.is_empty()) return steps.say("It is negative, so the inequality holds for no $t$.");
  steps.formula("t = {}",
                fraction(compose("{} ± {}", -excess.b, square_root(discriminant)), 2 * excess.a));
  steps.say("{}: {}.",
            discriminant == 0 ? "The two roots are equal, and the inequality holds only there"
                              : "The inequality holds between the two roots",
            with_decimals(where));
}

void explain_through(const Sphere& sphere, const Probe& probe, const Traversal& traversal,
                     Steps& steps) {
  steps.say("With $w = a − p = {}$, that point is in the sphere where $‖w + td‖² ≤ r²$.",
            probe.start - sphere.center);
  explain_quadratic(traversal, "w", "d", steps);
}

void explain_through(const Cylinder& cylinder, const Probe& probe, const Traversal& traversal,
                     Steps& steps) {
  const Vector w = probe.start - cylinder.center;
  const Vector& u = cylinder.axis;
  steps.say("Let $w = a − p = {}$, so that $q(t) − p = w + td$.", w);
  steps.heading("Within the radius");
  steps.say("Only the parts of $w$ and $d$ across the axis matter: $‖w″ + td″‖² ≤ r²$.");
  steps.formula("w″ = w − ({})·u = {}", fraction("w·u", "u·u"), split_along(w, u).perpendicular);
  steps.formula("d″ = d − ({})·u = {}", fraction("d·u", "u·u"),
                split_along(probe.way(), u).perpendicular);
  explain_quadratic(traversal, "w″", "d″", steps);

  steps.heading("Between the caps");
  steps.say("Along the axis, the point must be at most $ℓ/2$ from $p$.");
  steps.formula("|w·u + (d·u)t| ≤ ‖u‖·ℓ/2");
  steps.formula("|{}| ≤ {}", combination({{dot(w, u), {}}, {dot(probe.way(), u), "t"}}),
                length(u) * cylinder.length / 2);
  steps.say("This holds for {}.", with_decimals(traversal.conditions.back()));
  steps.heading("Is it a hit?");
}

void explain_through(const Box& box, const Probe& probe, const Traversal& traversal, Steps& steps) {
  steps.say("That point is in the box where each coordinate is within the box's range.");
  steps.table({"Axis", "Condition", "Holds for"}, traversal.conditions.size(), [&](std::size_t i) {
    const Text coordinate = combination({{probe.start[i], {}}, {probe.way()[i], "t"}});
    return Table::Row{in_math(condition_names(box)[i]),
                      compose("${} ≤ {} ≤ {}$", box.min[i], coordinate, box.max[i]),
                      inequality(traversal.conditions[i])};
  });
}

void explain_traversal(const Solid& solid, const Probe& probe, const Traversal& traversal,
                       Steps& steps) {
  steps.say("A point on the segment's line is $q(t) = a + td$, where $d = b − a = {}$.",
            probe.way());
  std::visit([&](const auto& shape) { explain_through(shape, probe, traversal, steps); }, solid);
  const Stretch& inside = traversal.on_segment;
  if (traversal.conditions.size() > 1) {
    steps.say("The conditions hold together for {}.", inequality(traversal.on_line));
  }
  if (traversal.on_line.is_empty()) return steps.say("So the segment misses the collider.");
  if (inside.is_empty()) {
    return steps.say(
        "None of these values is from 0 to 1. The line hits the collider, but the segment misses "
        "it.");
  }
  if (std::is_lt(compare(traversal.on_line.from, inside.from)) ||
      std::is_gt(compare(traversal.on_line.to, inside.to)) || !traversal.on_line.is_bounded()) {
    steps.say("On the segment, where $0 ≤ t ≤ 1$, that leaves {}.", inequality(inside));
  } else {
    steps.say("All these values are on the segment, where $0 ≤ t ≤ 1$.");
  }
  if (std::is_eq(compare(inside.from, {}))) {
    return steps.say("It is a hit from the start: $a$ is in the collider, and $t = 0$.");
  }
  const Number t = inside.from.value();
  steps.say("It is a hit. The segment {} at $t {}$, which is the point {}.",
            inside.is_instant() ? "just touches the collider" : "first meets the collider",
            equals(t), probe.at(t));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  return {.data = steps_of(state, instance), .figure = question_figure(instance)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const Outcome outcome = test(instance);
  const auto& [collider, probe] = instance;
  state(instance, steps);
  if (outcome.traversal) {
    explain_traversal(*as_solid(collider), probe, *outcome.traversal, steps);
  } else if (const Disk* disk = instance.disk()) {
    explain_disk(*disk, probe, outcome, steps);
  } else if (const Cylinder* cylinder = instance.cylinder()) {
    explain_split(*cylinder, probe.start, outcome, steps);
  } else if (const Cone* cone = instance.cone()) {
    explain_cone(*cone, probe.start, answers, steps);
  } else if (const Box* box = instance.box()) {
    explain_box(*box, probe.start, outcome.hit, steps);
  } else {
    const auto& [center, radius] = std::get<Sphere>(collider);
    explain_distance("The point is in the sphere ", probe.start - center, radius, steps);
    steps.say("The point {} the sphere.", outcome.hit ? "hits" : "misses");
  }
  steps.illustrate([&] { return solution_figure(instance, outcome); });
}

}  // namespace showwork::hit_test
