// The working for a segment and a solid.

#include "core/base/overloaded.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::hit_test {
namespace {

Text inequality(const Stretch& stretch) {
  if (!stretch.is_bounded()) return stretch.is_empty() ? "no $t$" : "every $t$";
  if (stretch.is_instant()) return compose("$t = {}$", stretch.from.value());
  return compose("${} ≤ t ≤ {}$", stretch.from.value(), stretch.to.value());
}

/// With decimals too where its ends are hard to compare.
Text with_decimals(const Stretch& stretch) {
  const Number from = stretch.from.value();
  const Number to = stretch.to.value();
  const bool has_root = !from.surds().empty() || !to.surds().empty();
  if (!has_root || stretch.is_instant()) return inequality(stretch);
  return compose("{}, or about {} to {}", inequality(stretch), rounded(from), rounded(to));
}

void narrate_quadratic(const Traversal& traversal, const Text& w, const Text& d, Steps& steps) {
  const Quadratic& excess = *traversal.radial;
  const Stretch& where = traversal.conditions.front();
  steps.formula("({}·{})t² + 2({}·{})t + {}·{} − r² ≤ 0", d, d, w, d, w, w);
  steps.formula("{} ≤ 0", combination({{excess.a, "t²"}, {excess.b, "t"}, {excess.c, {}}}));
  if (excess.a == 0) {
    return steps.say("As ${}$ is zero, $t$ drops out, and this holds for {}.", d,
                     inequality(where));
  }
  const Number discriminant = excess.discriminant();
  steps.say("The discriminant is ${} − 4·{}·{} = {}$.", squared(excess.b), factor(excess.a),
            factor(excess.c), discriminant);
  if (where.is_empty()) return steps.say("It is negative, so this holds for no $t$.");
  steps.formula("t = {}",
                fraction(compose("{} ± {}", -excess.b, square_root(discriminant)), 2 * excess.a));
  steps.say("{}: {}.",
            discriminant == 0 ? "The two roots are one, and it holds only there"
                              : "It holds from one root to the other",
            with_decimals(where));
}

void narrate_through(const Sphere& sphere, const Probe& probe, const Traversal& traversal,
                     Steps& steps) {
  steps.say("With $w = a − p = {}$, it is in the sphere where $‖w + td‖² ≤ r²$.",
            probe.start - sphere.center);
  narrate_quadratic(traversal, "w", "d", steps);
}

void narrate_through(const Cylinder& cylinder, const Probe& probe, const Traversal& traversal,
                     Steps& steps) {
  const Vector w = probe.start - cylinder.center;
  const Vector& u = cylinder.axis;
  steps.say("Let $w = a − p = {}$, so that $q(t) − p = w + td$.", w);
  steps.heading("Within the radius");
  steps.say("Only the parts of $w$ and $d$ across the axis matter: $‖w″ + td″‖² ≤ r²$.");
  steps.formula("w″ = w − ({})·u = {}", fraction("w·u", "u·u"), split_along(w, u).perpendicular);
  steps.formula("d″ = d − ({})·u = {}", fraction("d·u", "u·u"),
                split_along(probe.way(), u).perpendicular);
  narrate_quadratic(traversal, "w″", "d″", steps);

  steps.heading("Between the caps");
  steps.say("Along the axis, the point must be at most $ℓ/2$ from $p$.");
  steps.formula("|w·u + (d·u)t| ≤ ‖u‖·ℓ/2");
  steps.formula("|{}| ≤ {}", combination({{dot(w, u), {}}, {dot(probe.way(), u), "t"}}),
                length(u) * cylinder.length / 2);
  steps.say("This holds for {}.", with_decimals(traversal.conditions.back()));
  steps.heading("Is it a hit?");
}

void narrate_through(const Box& box, const Probe& probe, const Traversal& traversal, Steps& steps) {
  steps.say("It is in the box where each of its coordinates is within the box's range.");
  Table table({"Axis", "Condition", "Holds for"});
  for (std::size_t i = 0; i < traversal.conditions.size(); ++i) {
    const Text coordinate = combination({{probe.start[i], {}}, {probe.way()[i], "t"}});
    table.add_row({in_math(condition_names(box)[i]),
                   compose("${} ≤ {} ≤ {}$", box.min[i], coordinate, box.max[i]),
                   inequality(traversal.conditions[i])});
  }
  steps.add(std::move(table));
}

void conclude(const Probe& probe, const Traversal& traversal, Steps& steps) {
  const Stretch& inside = traversal.on_segment;
  if (traversal.conditions.size() > 1) {
    steps.say("The conditions hold together for {}.", inequality(traversal.on_line));
  }
  if (traversal.on_line.is_empty()) return steps.say("So the segment misses the collider.");
  if (inside.is_empty()) {
    return steps.say(
        "None of that is from 0 to 1. The line hits the collider, but the segment misses it.");
  }
  if (std::is_lt(compare(traversal.on_line.from, inside.from)) ||
      std::is_gt(compare(traversal.on_line.to, inside.to)) || !traversal.on_line.is_bounded()) {
    steps.say("On the segment, where $0 ≤ t ≤ 1$, that leaves {}.", inequality(inside));
  } else {
    steps.say("All of that is on the segment, where $0 ≤ t ≤ 1$.");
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

std::vector<const char*> condition_names(const Collider& collider) {
  if (std::holds_alternative<Box>(collider)) return {"x", "y", "z"};
  if (std::holds_alternative<Cylinder>(collider)) return {"radius", "caps"};
  return {"radius"};
}

void narrate_traversal(const Instance& instance, const Traversal& traversal, Steps& steps) {
  const Probe& probe = instance.probe;
  steps.say("A point of its line is $q(t) = a + td$, where $d = b − a = {}$.", probe.way());
  std::visit(
      Overloaded{[](const Disk&) {},
                 [&](const auto& solid) { narrate_through(solid, probe, traversal, steps); }},
      instance.collider);
  conclude(probe, traversal, steps);
}

}  // namespace showwork::hit_test
