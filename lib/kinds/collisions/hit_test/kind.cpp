#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

constexpr std::string_view example = R"({
  "kind": "hit-test",
  "title": "A shot at a round target",
  "collider": {"disk": {"center": [1, 2, 3], "normal": [2, -1, 2], "radius": 3}},
  "segment": [[0, 3, 2], [8, 7, 6]]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape number = shape::number();
  const Shape vector = shape::tuple({number, number, number});
  return {
      {"plane", shape::tuple({number, number, number, number}),
       "A disk's plane αx + βy + γz + δ = 0, as (α, β, γ, δ)."},
      {"t", number.or_else("none"),
       "For a disk, where the segment's line meets the plane. For a solid, the first t from 0 to "
       "1 at which the segment is in it."},
      {"crossing", vector.or_else("none"), "The point where the segment's line meets the plane."},
      {"parallel", vector,
       "The part along a cylinder's axis of the vector from its centre to the point."},
      {"perpendicular", vector, "The rest of that vector."},
      {"hit", shape::truth(), "Whether the two share a point. Touching is a hit."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Outcome outcome = test(instance);
  if (steps != nullptr) narrate(instance, outcome, *steps);
  return {answers_of(instance.probe, outcome)};
}

}  // namespace

Record answers_of(const Probe& probe, const Outcome& outcome) {
  Record found{{"hit", outcome.hit}};
  if (const auto& flat = outcome.plane_test) {
    found.push_back({"plane", flat->plane});
    if (probe.end) {
      found.push_back({"t", flat->t});
      found.push_back({"crossing", flat->t ? Value(probe.at(*flat->t)) : Value()});
    }
  }
  if (const auto& parts = outcome.split) {
    found.push_back({"parallel", parts->parallel});
    found.push_back({"perpendicular", parts->perpendicular});
  }
  if (const auto& way = outcome.traversal) {
    found.push_back({"t", outcome.hit ? Value(way->on_segment.from.value()) : Value()});
  }
  return found;
}

static LegacyKind old_kind() {
  return {
      .name = "hit-test",
      .subject = "Collisions",
      .summary = "Test a point or a segment against a disk, cylinder, sphere or box",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::hit_test
