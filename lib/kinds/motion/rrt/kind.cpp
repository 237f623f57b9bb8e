#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {
namespace {

constexpr std::string_view example = R"({
  "kind": "rrt",
  "title": "Growing past a block",
  "start": [0, 0],
  "obstacles": [{"rectangle": [6, 2, 9, 6]}],
  "samples": [[6, 8], [11, 4], [8, -6], [3, 12], [8, 0]],
  "step": 5
}
)";

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("start", &Instance::start, "The root of the tree.");
  k.key("samples", &Instance::samples,
        type::list(type::point()).with_at_least(1).with_at_most(5'000),
        "The random points, in the order that they are drawn.");
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "The obstacles. An edge may touch one, but may not pass between two that share a side.")
      .or_default("[]");
  k.key("step", &Instance::step, type::number(), &Node::positive,
        "The longest step toward a sample. Without it, each step goes all the way.");
  k.key("nearest", &Instance::nearest, nearest_words,
        "Whether a step begins at the nearest vertex, or at the nearest point of any edge.")
      .or_default(R"("vertex")");

  k.answer(&Answers::nearest_points,
           {.points = 3,
            .ask = "For each sample in order, give the point of the tree that is nearest to it.",
            .example = "(30, 40), (33, 44), (33, 44)",
            .aliases = {"nearest"}});
  k.answer(&Answers::added,
           {.points = 5,
            .ask = "For each sample in order, give the point that is added to the tree, or say "
                   "that none is.",
            .example = "(33, 44), (36, 41), none",
            .aliases = {"new points", "added points", "new"}});
  k.answer(&Answers::length, {.points = 1,
                              .ask = "Give the total length of the edges of the finished tree.",
                              .example = "60 + sqrt(7)",
                              .aliases = {"total length", "tree length"}});

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"rrt", "Motion planning", "Grow a rapidly-exploring random tree from its samples",
          example, once<declare>};
}

}  // namespace showwork::rrt
