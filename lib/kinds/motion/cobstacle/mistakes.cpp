#include "kinds/motion/cobstacle/mistakes.hpp"

#include "core/base/changed.hpp"
#include "core/base/error.hpp"
#include "kinds/motion/cobstacle/values.hpp"

// Each wrong method is the right one, run on a problem that it has changed.

namespace showwork::cobstacle {
namespace {

using Variants = std::vector<Instance>;

/// Reflecting this robot gives back the true one.
Instance unreflected(Instance instance) {
  instance.robot = reflected(std::move(instance.robot));
  instance.reference = -instance.reference;
  return instance;
}

Instance with_each_obstacle(Instance instance, Polygon change(Polygon)) {
  for (Polygon& obstacle : instance.obstacles) obstacle = change(std::move(obstacle));
  return instance;
}

Polygon hull(Polygon polygon) { return {convex_hull(std::move(polygon.outer))}; }

/// With the reference point moved to the origin first, and with the robot left where it is drawn.
Variants robot_not_reflected(const Instance& instance) {
  return {unreflected(instance), unreflected(changed(instance, &Instance::reference, Point{}))};
}

/// In place of the robot, and as well as it.
Variants obstacle_reflected(const Instance& instance) {
  const Instance turned = with_each_obstacle(instance, reflected);
  return {unreflected(turned), turned};
}

/// Of the surroundings, of the robot, and of both.
Variants convex_hulls(const Instance& instance) {
  Instance filled = with_each_obstacle(instance, hull);
  if (filled.workspace) filled.workspace = hull(*filled.workspace);
  const Polygon robot = hull(instance.robot);
  return {filled, changed(instance, &Instance::robot, robot),
          changed(filled, &Instance::robot, robot)};
}

/// The origin, and each corner of the robot.
Variants wrong_reference_point(const Instance& instance) {
  Variants variants{changed(instance, &Instance::reference, Point{})};
  for (const Point& corner : instance.robot.outer) {
    variants.push_back(changed(instance, &Instance::reference, corner));
  }
  return variants;
}

/// A form of a method that leaves the problem as it is makes no mistake on it.
Variants those_changed(Variants variants, const Instance& instance) {
  std::erase_if(variants, [&](const Instance& variant) {
    return variant.robot == instance.robot && variant.reference == instance.reference &&
           variant.obstacles == instance.obstacles && variant.workspace == instance.workspace;
  });
  return variants;
}

std::vector<Record> polygons_of(const Variants& variants) {
  std::vector<Record> all;
  for (const Instance& variant : variants) {
    Record& answers = all.emplace_back();
    for (const std::string part : {"reflected", "cobstacles", "inside"}) {
      if (part != "inside" || variant.workspace) {
        answers.push_back({part, outline_answer(variant, part)});
      }
    }
  }
  return all;
}

/// It is not run until some answer is wrong.
Method running(const Instance& instance, Variants variants_of(const Instance&)) {
  return giving_lazily([&instance, variants_of]() -> std::vector<Record> {
    try {
      return polygons_of(those_changed(variants_of(instance), instance));
    } catch (const Error&) {
      return {};  // The changed problem passes a limit.
    }
  });
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  if (!is_quick_to_redo(instance, corner_count(instance.robot))) return {};
  return {
      {"robot-not-reflected",
       "The robot was used as it stands. It must first be reflected in its reference point: the "
       "C-obstacle of $P$ is $P ⊕ (−R)$, not $P ⊕ R$.",
       running(instance, robot_not_reflected)},
      {"obstacle-reflected",
       "The obstacle was reflected. It stays where it is; only the robot is reflected.",
       running(instance, obstacle_reflected)},
      {"convex-hull",
       "A shape was replaced by its convex hull, which fills in its hollows. Cut it into convex "
       "pieces instead, and unite their sums.",
       running(instance, convex_hulls)},
      {"wrong-reference-point",
       "The shape is right but its place is not, as another point was taken for the robot's "
       "reference point.",
       running(instance, wrong_reference_point)},
  };
}

}  // namespace showwork::cobstacle
