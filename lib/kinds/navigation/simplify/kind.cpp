#include "kinds/navigation/simplify/kind.hpp"

namespace showwork::simplify {
namespace {

constexpr std::string_view example = R"({
  "kind": "simplify",
  "title": "A shoreline",
  "points": [[0, 0], [1, 3], [3, 4], [5, 3], [6, 0], [8, -1], [10, 1], [12, 0]],
  "epsilon": 1
}
)";

constexpr Keywords<Measure, 2> measures{{{{"segment", Measure::segment}, {"line", Measure::line}}}};

struct StopKeys : KeySet {
  Key epsilon =
      optional("epsilon", type::number().at_least(0),
               "Points are added while the farthest point is more than this distance away.");
  Key keep = optional("keep", type::integer().at_least(2),
                      "Instead of `epsilon`: how many vertices to keep, including the two ends.");
};

void read_stop(Node problem, Instance& instance) {
  const auto& keys = declared<StopKeys>();
  if (&only_one(problem, {keys.epsilon, keys.keep}) == &keys.epsilon) {
    instance.epsilon = problem[keys.epsilon].number();
  } else {
    instance.keep = read_as<std::size_t>(problem[keys.keep]);
  }
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("points", &Instance::points,
        type::list(type::point()).with_at_least(2).with_at_most(100'000),
        "The points of the curve, in order. A closed curve repeats its first point at the end.");
  k.keys(declared<StopKeys>(), read_stop);
  k.key("distance", &Instance::measure, measures,
        "Whether a point's distance is measured to the segment that spans it, or to the whole line "
        "through that segment.")
      .or_default(R"("segment")");

  k.answer(&Answers::added, {.points = 4,
                             .ask = "List the indices of the points that the algorithm adds, in "
                                    "the order that it adds them.",
                             .how = "If it adds no point, write none.",
                             .example = "14, 11, 17",
                             .aliases = {"order", "added points", "points added"}})
      .written_as(shape::list(shape::number().or_named()));
  k.answer(&Answers::distances, {.points = 3,
                                 .ask = "Give the distance of each added point at the step that "
                                        "adds it, in the order of the steps.",
                                 .how = "If no point is added, write none.",
                                 .example = "7.25, 3*sqrt(2), 1.5",
                                 .aliases = {"distance", "d"}});
  k.answer(&Answers::simplified,
           {.points = 3,
            .ask = "List the vertices of the simplified curve, from first to last.",
            .example = "(20, 10), (24, 17), (31, 12)",
            .aliases = {"simplified curve", "curve", "result", "kept"}})
      .written_as(shape::list(shape::point().or_named()));

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"simplify", "Navigation meshes",
          "Simplify a polygonal curve by the Ramer-Douglas-Peucker algorithm", example,
          once<declare>};
}

}  // namespace showwork::simplify
