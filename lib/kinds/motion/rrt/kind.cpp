#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("start", &Instance::start, "The root of the tree.");
  const Type points = type::list(type::point()).with_at_least(1).with_at_most(5'000);
  k.key("samples", &Instance::samples, points,
        "The random points, in the order that they are drawn.");
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "The obstacles. An edge may touch one, but may not pass between two that share a side.")
      .or_default("[]");
  k.key("step", &Instance::step, type::number(), &Node::positive,
        "The longest step toward a sample. Without it, each step goes all the way.");
  k.option("nearest", &Instance::nearest, nearest_words,
           "Whether a step begins at the nearest vertex, or at the nearest point of any edge.");

  k.answer(&Answers::nearest_points, 3,
           "For each sample in order, give the point of the tree that is nearest to it.",
           "(30, 40), (33, 44), (33, 44)", {"nearest"});
  k.answer(
      &Answers::added, 5,
      "For each sample in order, give the point that is added to the tree, or say that none is.",
      "(33, 44), (36, 41), none", {"new points", "added points", "new"});
  k.answer(&Answers::length, 1, "Give the total length of the edges of the finished tree.",
           "60 + sqrt(7)", {"total length", "tree length"});
  return k.build(generator());
}

}  // namespace showwork::rrt
