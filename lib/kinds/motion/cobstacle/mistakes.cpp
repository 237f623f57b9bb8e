// Each wrong method is the right method, run on a changed problem.

#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

using Variants = std::vector<Instance>;

/// Reflecting this robot gives back the true one.
Instance unreflected(Instance instance) {
  instance.robot = reflected(instance.robot);
  instance.reference = -instance.reference;
  return instance;
}

Polygon hull(const Polygon& polygon) { return {convex_hull(polygon.outer)}; }

/// With the reference point moved to the origin first, and with the robot left where it is drawn.
Variants robot_not_reflected(const Instance& instance) {
  return {unreflected(instance), unreflected(changed(instance, &Instance::reference, Point{}))};
}

/// The obstacles are reflected instead of the robot, or together with it.
Variants obstacle_reflected(const Instance& instance) {
  Instance turned = instance;
  turned.obstacles = mapped(instance.obstacles, reflected);
  return {unreflected(turned), turned};
}

/// The hulls of the surroundings, of the robot, and of both.
Variants convex_hulls(const Instance& instance) {
  Instance filled = changed(instance, &Instance::obstacles, mapped(instance.obstacles, hull));
  if (filled.workspace) filled.workspace = hull(*filled.workspace);
  const Polygon robot = hull(instance.robot);
  return {filled, changed(instance, &Instance::robot, robot),
          changed(filled, &Instance::robot, robot)};
}

/// The origin, and each corner of the robot.
Variants wrong_reference_point(const Instance& instance) {
  const auto from_point = [&](const Point& at) {
    return changed(instance, &Instance::reference, at);
  };
  Variants variants{from_point({})};
  append(variants, mapped(instance.robot.outer, from_point));
  return variants;
}

std::vector<Answers> polygons_of(const Variants& variants, const Instance& instance) try {
  const auto shapes_of = [](const Instance& one) {
    return std::tie(one.robot, one.reference, one.obstacles, one.workspace);
  };
  std::vector<Answers> all;
  for (const Instance& variant : variants) {
    // A variant that is the same as the problem makes no mistake on it.
    if (shapes_of(variant) == shapes_of(instance)) continue;
    all.push_back({reflection_of(variant), cobstacles_of(variant)});
    if (variant.workspace) all.back().inside = inside_of(variant);
  }
  return all;
} catch (const TooMuchWork&) {
  return {};  // The answer is still marked, but this mistake is not named.
}

}  // namespace

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (!is_quick_to_redo(instance)) return;
  const auto by = [&instance](Variants (*variants_of)(const Instance&)) {
    return [&instance, variants_of] { return polygons_of(variants_of(instance), instance); };
  };
  found.add("robot-not-reflected",
            "The robot was not reflected. First reflect it in its reference point: the "
            "C-obstacle of $P$ is $P ⊕ (−R)$, not $P ⊕ R$.",
            by(robot_not_reflected));
  found.add("obstacle-reflected",
            "The obstacle was reflected. It stays where it is; only the robot is reflected.",
            by(obstacle_reflected));
  found.add("convex-hull",
            "A shape was replaced by its convex hull, which fills in its concave parts. "
            "Instead, cut the shape into convex pieces and take the union of their sums.",
            by(convex_hulls));
  found.add("wrong-reference-point",
            "The shape is right but its position is wrong, because another point was used "
            "as the robot's reference point.",
            by(wrong_reference_point));
}

}  // namespace showwork::cobstacle
