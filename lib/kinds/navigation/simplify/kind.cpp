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

struct Keys : KeySet {
  Key points =
      required("points", type::list(type::point()).with_at_least(2).with_at_most(limits::points),
               "The curve, in order. A closed one repeats its first point at the end.");
  Key epsilon = optional("epsilon", type::number().at_least(0),
                         "Points are added while the farthest is more than this away.");
  Key keep = optional("keep", type::integer().at_least(2),
                      "Instead of `epsilon`: how many vertices to keep, the two ends included.");
  Key distance = defaulted("distance", measures.type(), R"("segment")",
                           "Whether a point is measured to the segment that spans it, or to that "
                           "segment's line.");
};

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance{.measure = measures.read(problem[keys.distance])};
  for (const Node point : problem[keys.points]) instance.points.push_back(point.point());
  if (&only_one(problem, {keys.epsilon, keys.keep}) == &keys.epsilon) {
    instance.epsilon = problem[keys.epsilon].number();
  } else {
    instance.keep = static_cast<std::size_t>(problem[keys.keep].integer());
  }
  return instance;
}

std::vector<LegacyAnswer> answers() {
  return {
      {"added", shape::list(shape::number().or_named()),
       "The indices of the points that are added, in order."},
      {"distances", shape::list(shape::number()), "The distance of each when it is added."},
      {"simplified", shape::list(shape::point().or_named()),
       "The points that are kept, along the curve."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Simplification result = simplified(instance);
  if (steps != nullptr) narrate(instance, result, *steps);
  return {answers_of(instance, result)};
}

}  // namespace

Record answers_of(const Instance& instance, const Simplification& result) {
  return {{"added", list_of(result.added, [](const Deviation& one) { return one.point; })},
          {"distances", list_of(result.added, [](const Deviation& one) { return one.distance(); })},
          {"simplified", list_of(result.kept, [&](std::size_t i) { return instance.points[i]; })}};
}

static LegacyKind old_kind() {
  return {
      .name = "simplify",
      .subject = "Navigation meshes",
      .summary = "Simplify a polygonal curve by the Ramer-Douglas-Peucker algorithm",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::simplify
