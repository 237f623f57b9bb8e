// The working for a disk, and for a point in a solid.

#include "core/base/overloaded.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::hit_test {
namespace {

/// "v·v = 1² + 2² = 5 ≤ 9 = r²".
void compare_squares(const Text& symbol, const Vector& vector, const Text& bound,
                     const Number& reach, Steps& steps) {
  steps.formula("{}·{} = {} = {} {} {} = {}", symbol, symbol, sum_of_squares(vector),
                squared_length(vector), is_within(vector, reach) ? "≤" : ">", reach * reach, bound);
}

void narrate_plane(const Disk& disk, const Vector& plane, Steps& steps) {
  steps.heading("The plane");
  steps.say(
      "A point $q$ is in the disk's plane when $u·(q − p) = 0$. So the plane is "
      "$αx + βy + γz + δ = 0$, with $(α, β, γ) = u$ and $δ = −u·p$.");
  steps.formula("δ = −({}) = {}", dot_product(disk.normal, disk.center), plane[3]);
  steps.formula("{} = 0",
                combination({{plane[0], "x"}, {plane[1], "y"}, {plane[2], "z"}, {plane[3], {}}}));
}

void narrate_crossing(const Disk& disk, const Probe& probe, const PlaneTest& found, Steps& steps) {
  const Vector lead = disk.center - probe.start;
  const Number top = dot(disk.normal, lead);
  const Number bottom = dot(disk.normal, probe.way());
  steps.heading("Where the line meets the plane");
  steps.only_for({"t", "crossing", "hit"});
  steps.say("Put $q(t) = a + t(b − a)$ into $u·(q − p) = 0$, and solve for $t$.");
  steps.formula("t = {}", fraction("u·(p − a)", "u·(b − a)"));
  steps.formula("u·(p − a) = {} = {}", dot_product(disk.normal, lead), top);
  steps.formula("u·(b − a) = {} = {}", dot_product(disk.normal, probe.way()), bottom);
  if (!found.t) {
    return steps.say("The divisor is 0, as the segment {}. So there is no $t$ and no crossing.",
                     probe.way().is_zero() ? "has no length" : "is parallel to the plane");
  }
  steps.formula("t {}", equals(*found.t));
  steps.formula("q(t) = {} + {}·{} = {}", probe.start, factor(*found.t), probe.way(),
                probe.at(*found.t));
}

/// Says which point of the segment may be in the disk, or why none is.
void narrate_candidate(const Disk& disk, const Probe& probe, const PlaneTest& found, Steps& steps) {
  if (found.t && found.candidate) {
    steps.say("As $0 ≤ t ≤ 1$, the crossing $q$ is on the segment.");
  } else if (found.t) {
    steps.say("As $t {}$, the line meets the plane {}. The segment misses the disk.",
              *found.t < 0 ? "< 0" : "> 1", *found.t < 0 ? "before $a$" : "beyond $b$");
  } else if (!found.candidate) {
    steps.say("As $u·(p − a) ≠ 0$, none of the segment is in the plane. It misses the disk.");
  } else if (probe.way().is_zero()) {
    steps.say("As $u·(p − a) = 0$, the segment's one point $q = a$ is in the plane.");
  } else {
    steps.say(
        "As $u·(p − a) = 0$, the whole segment lies in the plane. Its point $q$ that is nearest "
        "to $p$ decides. That is $q(s)$, or the nearer end if $s$ is not from 0 to 1.");
    const Number along = dot(disk.center - probe.start, probe.way());
    steps.formula("s = {} = {}", fraction("(p − a)·(b − a)", "(b − a)·(b − a)"),
                  along / squared_length(probe.way()));
    steps.formula("q = {}", *found.candidate);
  }
}

void narrate_disk(const Disk& disk, const Probe& probe, const Outcome& outcome, Steps& steps) {
  const PlaneTest& found = *outcome.plane_test;
  narrate_plane(disk, found.plane, steps);
  if (probe.end) narrate_crossing(disk, probe, found, steps);
  steps.heading("Is it a hit?");
  steps.only_for({"hit"});
  if (probe.end) {
    narrate_candidate(disk, probe, found, steps);
  } else {
    steps.formula("u·(q − p) = {} = {}", dot_product(disk.normal, probe.start - disk.center),
                  evaluate(found.plane, probe.start));
    steps.say("So $q$ is {}.", found.candidate ? "in the plane" : "off the plane, and is no hit");
  }
  if (!found.candidate) return;
  const Vector offset = *found.candidate - disk.center;
  steps.say(
      "It is in the disk if it is at most $r$ from $p$. Squares are compared, to save a root.");
  steps.formula("v = q − p = {}", offset);
  compare_squares("v", offset, "r²", disk.radius, steps);
  steps.say("The {} {} the disk.", probe.end ? "segment" : "point",
            outcome.hit ? "hits" : "misses");
}

void narrate_split(const Cylinder& cylinder, const Vector& q, const Outcome& outcome,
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

  steps.heading("Is it a hit?");
  steps.only_for({"hit"});
  steps.say(
      "The point is in the cylinder if $‖v′‖ ≤ ℓ/2$ and $‖v″‖ ≤ r$. Squares are compared, to save "
      "the roots.");
  compare_squares("v′", parallel, "(ℓ/2)²", cylinder.length / 2, steps);
  compare_squares("v″", perpendicular, "r²", cylinder.radius, steps);
  steps.say("{}", outcome.hit ? "Both hold, so the point hits the cylinder."
                              : "They do not both hold, so the point misses the cylinder.");
}

void narrate_sphere(const Sphere& sphere, const Vector& q, bool hit, Steps& steps) {
  steps.say(
      "The point is in the sphere if it is at most $r$ from $p$. Squares are compared, to save a "
      "root.");
  steps.formula("v = q − p = {}", q - sphere.center);
  compare_squares("v", q - sphere.center, "r²", sphere.radius, steps);
  steps.say("The point {} the sphere.", hit ? "hits" : "misses");
}

void narrate_box(const Box& box, const Vector& q, bool hit, Steps& steps) {
  steps.say("The point is in the box if each of its coordinates is within the box's range.");
  steps.add(tabulate({"Axis", "Least", "$q$", "Greatest", "Within?"}, q.size(), [&](std::size_t i) {
    const bool within = box.min[i] <= q[i] && q[i] <= box.max[i];
    return Table::Row{in_math(condition_names(box)[i]), box.min[i], q[i], box.max[i],
                      within ? Cell("yes") : highlighted("no")};
  }));
  steps.say("The point {} the box.", hit ? "hits" : "misses");
}

}  // namespace

void narrate(const Instance& instance, const Outcome& outcome, Steps& steps) {
  const Vector& q = instance.probe.start;
  state(instance, steps);
  if (outcome.traversal) {
    narrate_traversal(instance, *outcome.traversal, steps);
  } else {
    std::visit(Overloaded{
                   [&](const Disk& disk) { narrate_disk(disk, instance.probe, outcome, steps); },
                   [&](const Cylinder& cylinder) { narrate_split(cylinder, q, outcome, steps); },
                   [&](const Sphere& sphere) { narrate_sphere(sphere, q, outcome.hit, steps); },
                   [&](const Box& box) { narrate_box(box, q, outcome.hit, steps); },
               },
               instance.collider);
  }
  steps.illustrate([&] { return solution_figure(instance, outcome); });
}

}  // namespace showwork::hit_test
