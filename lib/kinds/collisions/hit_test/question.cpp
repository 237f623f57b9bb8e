#include "core/base/overloaded.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::hit_test {
namespace {

Text described(const Collider& collider) {
  const Overloaded describe{
      [](const Disk& disk) {
        return compose("a flat disk with centre $p = {}$, normal $u = {}$ and radius $r = {}$",
                       disk.center, disk.normal, disk.radius);
      },
      [](const Cylinder& cylinder) {
        return compose(
            "a solid cylinder with centre $p = {}$, axis along $u = {}$, radius $r = {}$ and "
            "length $ℓ = {}$ from cap to cap",
            cylinder.center, cylinder.axis, cylinder.radius, cylinder.length);
      },
      [](const Sphere& sphere) {
        return compose("a solid sphere with centre $p = {}$ and radius $r = {}$", sphere.center,
                       sphere.radius);
      },
      [](const Box& box) {
        return compose("the solid axis-aligned box from {} to {}", box.min, box.max);
      },
  };
  return std::visit(describe, collider);
}

}  // namespace

void state(const Instance& instance, Steps& steps) {
  const auto& [start, end] = instance.probe;
  steps.say("The collider is {}. It is tested against {}.", described(instance.collider),
            end ? compose("the segment from $a = {}$ to $b = {}$", start, *end)
                : compose("the point $q = {}$", start));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = question_figure(instance.collider)};
  state(instance, result.data);
  const bool is_disk = std::holds_alternative<Disk>(instance.collider);
  result.task = task_of(
      asked,
      {{"plane", "Give the equation of the disk's plane, as $αx + βy + γz + δ = 0$."},
       {"t", is_disk ? "Find the $t$ at which the line $q(t) = (1 − t)a + tb$ meets the disk's "
                       "plane, whether or not it is from 0 to 1. If there is no single such $t$, "
                       "write none."
                     : "Find the first $t$ from 0 to 1 at which $q(t) = (1 − t)a + tb$ is in the "
                       "collider or on its surface. If there is no such $t$, write none."},
       {"crossing",
        "Find the point where the line through $a$ and $b$ meets the disk's plane. If there is no "
        "single such point, write none."},
       {"parallel", "Find $v′$, the part of $v = q − p$ that is parallel to the axis."},
       {"perpendicular", "Find $v″$, the part of $v = q − p$ that is perpendicular to the axis."},
       {"hit", compose("Does the {} hit the collider? Touching is a hit.",
                       instance.probe.end ? "segment" : "point")}});
  return result;
}

}  // namespace showwork::hit_test
