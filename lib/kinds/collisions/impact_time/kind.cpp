#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

constexpr std::string_view example = R"({
  "kind": "impact-time",
  "title": "A ball nears the floor",
  "gap": 3,
  "speed": 5,
  "angle": 60,
  "interval": [0, 1],
  "precision": 0.1
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"time", shape::number().or_else("never"),
       "The first contact, from either side; 0 if the two already touch."},
      {"intervals", shape::list(shape::interval()), "The interval's two ends after each halving."},
      {"estimate", shape::number(), "The midpoint of the last interval."},
  };
}

/// Why halving cannot find the contact; empty if it can.
Text why_missed(const Interval& start, const Approach& approach) {
  if (!approach.ever_touches()) return "The ball never touches the plane";
  if (approach.has_touched_before(start.low)) return "The contact comes before the interval";
  return approach.has_touched_by(start.high) ? Text() : "The contact comes after the interval";
}

Findings solve(const Instance& instance, Steps* steps) {
  const Approach approach = approach_of(instance.motion);
  Findings findings;
  if (steps != nullptr) narrate_contact(instance.motion, *steps);
  if (const auto& halving = instance.halving) {
    const std::vector<Interval> intervals = halve(*halving, approach);
    if (steps != nullptr) narrate_halving(*halving, approach, intervals, *steps);
    findings.answers = halving_answers(halving->start, intervals);
    if (const Text reason = why_missed(halving->start, approach); !reason.empty()) {
      findings.warn("contact-outside-interval",
                    compose("{}, so halving {} only closes in on one of its ends. The estimate is "
                            "not a time of contact.",
                            reason, bracketed(halving->start)));
    }
  }
  findings.answer("time", approach.contact());
  return findings;
}

}  // namespace

Record halving_answers(const Interval& start, const std::vector<Interval>& intervals) {
  const auto ends = [](const Interval& interval) { return List{interval.low, interval.high}; };
  return {{"intervals", list_of(intervals, ends)}, {"estimate", estimate(start, intervals)}};
}

static LegacyKind old_kind() {
  return {
      .name = "impact-time",
      .subject = "Collisions",
      .summary = "Find when a moving ball meets a plane, exactly and by interval halving",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::impact_time
