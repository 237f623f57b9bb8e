#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

constexpr std::string_view example = R"({
  "kind": "separating-axis",
  "title": "A crate and a wedge",
  "a": {"rectangle": [0, 0, 4, 3]},
  "b": {"vertices": [[2, 4], [6, 1], [7, 6]]}
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"axis_count", shape::count(),
       "The axes to test, before parallel ones are dropped: one an edge, or 15 for boxes."},
      {"overlap", shape::truth(), "Whether the two overlap. Touching is not an overlap."},
      {"axis", shape::vector().or_else("none"), "An axis that separates them."},
      {"depth", shape::number(), "The length of the shortest move that parts them; 0 if apart."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Separation separation = separate(instance);
  if (steps != nullptr) narrate(instance, separation, *steps);
  Findings findings{verdict_of(separation.trials)};
  findings.answer("axis_count", separation.candidates.size());
  return findings;
}

}  // namespace

Record verdict_of(const std::vector<Trial>& trials) {
  const Trial& trial = deciding(trials);
  if (trial.separates()) return {{"overlap", false}, {"axis", trial.axis()}, {"depth", 0}};
  return {{"overlap", true}, {"axis", Value()}, {"depth", trial.depth}};
}

static LegacyKind old_kind() {
  return {
      .name = "separating-axis",
      .subject = "Collisions",
      .summary = "Test two convex polygons or boxes for overlap, and find how deep it is",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::separating_axis
