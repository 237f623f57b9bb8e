#include "kinds/motion/cobstacle/kind.hpp"

#include <functional>

#include "kinds/motion/cobstacle/analysis.hpp"
#include "kinds/motion/cobstacle/generate.hpp"
#include "kinds/motion/cobstacle/mistakes.hpp"
#include "kinds/motion/cobstacle/narrate.hpp"
#include "kinds/motion/cobstacle/parts.hpp"
#include "kinds/motion/cobstacle/phrases.hpp"
#include "kinds/motion/cobstacle/question.hpp"
#include "kinds/motion/cobstacle/read.hpp"
#include "kinds/motion/cobstacle/values.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::cobstacle {
namespace {

constexpr std::string_view example = R"({
  "kind": "cobstacle",
  "title": "A triangle round a block",
  "robot": {"vertices": [[0, 0], [2, 0], [0, 1]], "reference": [0, 0]},
  "obstacles": [{"name": "B", "rectangle": [4, 0, 6, 3]}],
  "workspace": {"rectangle": [0, 0, 10, 6]},
  "start": [1, 1],
  "goal": [7, 1],
  "queries": [[3, 1], [2, 1]]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape polygon = shape::polygon();
  return {
      {"reflected", polygon,
       "The robot, reflected in its reference point, with that point at the origin."},
      {"cobstacles", shape::map(polygon),
       "The C-obstacle of each obstacle. A ring runs counterclockwise from its lowest corner."},
      {"inside", shape::list(polygon),
       "The regions of placements at which the robot is within the workspace."},
      {"free_area", shape::number(), "The area of those regions that no C-obstacle covers."},
      {"collides", shape::list(shape::truth()), "Whether the robot collides, for each query."},
      {"reachable", shape::truth(), "Whether the robot can get from the start to the goal."},
      {"path", shape::path(shape::point().or_named()).or_else("no path"),
       "The corners of a shortest path."},
      {"length", shape::number().or_else("∞"), "Its length."},
  };
}

void report_journey(Findings& findings, const Instance& instance, const Journey& journey) {
  const auto& path = journey.path;
  findings.answer("reachable", path.has_value());
  findings.answer("path", path ? Value(list_of(path->corners)) : Value());
  findings.answer("length", path ? Value(path->length) : Value());
  if (journey.at_start.collides()) {
    findings.warn("start-blocked", compose("At the start, {}, {}.", instance.trip->from,
                                           collision(instance, journey.at_start)));
  }
  if (journey.at_goal.collides()) {
    findings.warn("goal-blocked", compose("At the goal, {}, {}.", instance.trip->to,
                                          collision(instance, journey.at_goal)));
  }
  if (journey.squeeze) {
    findings.warn("zero-clearance",
                  compose("Every route squeezes through a gap exactly as wide as the robot; this "
                          "path does so at {}. If touching were a collision, there would be none.",
                          *journey.squeeze));
  }
}

Findings report(const Instance& instance, const Analysis& analysis) {
  Findings findings;
  findings.answer("reflected", polygon_value(analysis.reflection));
  findings.answer("cobstacles", cobstacles_value(instance, analysis.cobstacles));
  if (analysis.confinement) {
    findings.answer("inside", list_of(analysis.confinement->inside, polygon_value));
    findings.answer("free_area", area(analysis.free_region));
  }
  if (instance.queries) {
    findings.answer("collides", list_of(analysis.at_queries, std::mem_fn(&Contacts::collides)));
  }
  if (analysis.journey) report_journey(findings, instance, *analysis.journey);
  return findings;
}

Findings solve(const Instance& instance, Steps* steps) {
  const Analysis analysis = analyse(instance);
  if (steps != nullptr) {
    narrate_sums(*steps, instance, analysis);
    narrate_workspace(*steps, instance, analysis);
    narrate_queries(*steps, instance, analysis);
    narrate_journey(*steps, instance, analysis);
  }
  return report(instance, analysis);
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "cobstacle",
      .subject = "Motion planning",
      .summary = "C-obstacles of a translating robot, and a shortest path among them",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::cobstacle
