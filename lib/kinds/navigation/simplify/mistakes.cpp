#include <algorithm>

#include "core/base/changed.hpp"
#include "kinds/navigation/simplify/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::simplify {
namespace {

/// No longer curve is simplified by hand.
constexpr std::size_t most_points_by_hand = 100;

Method solving(const Instance& bent) { return giving({answers_of(bent, simplified(bent))}); }

/// Each left half to its end, and then the right half.
Simplification depth_first(Simplification result) {
  std::ranges::stable_sort(result.added, [](const Deviation& a, const Deviation& b) {
    return a.from != b.from ? a.from < b.from : a.to > b.to;
  });
  return result;
}

/// Every distance is taken to the first segment.
Simplification measured_once(const Instance& instance) {
  const Outline outline(instance);
  Simplification result{.kept = outline.kept()};
  std::vector<Deviation> all;
  for (std::size_t i = 1; i < instance.last(); ++i) all.push_back(outline.deviation(i));
  std::ranges::stable_sort(all, std::greater(), &Deviation::squared);
  for (const Deviation& one : all) {
    const auto& epsilon = instance.epsilon;
    if (epsilon ? one.distance() <= *epsilon : result.kept.size() == instance.keep) break;
    result.added.push_back(one);
    result.kept.push_back(one.point);
  }
  std::ranges::sort(result.kept);
  return result;
}

Mistake other_measure(const Instance& instance) {
  if (instance.measure == Measure::line) {
    return {"distance-to-segment",
            "Distances were taken to the segment. This problem measures to its whole line.",
            solving(changed(instance, &Instance::measure, Measure::segment))};
  }
  return {"distance-to-line",
          "Distances were taken to the segment's line. A point beyond an end of the segment is "
          "measured to that end.",
          solving(changed(instance, &Instance::measure, Measure::line))};
}

Mistake late_stop(const Instance& instance) {
  if (instance.epsilon) {
    return {"added-at-epsilon", "A point is added only if its distance is more than $ε$.",
            solving(changed(instance, &Instance::adds_at_epsilon, true)), true};
  }
  return {"ends-not-counted", "The two ends count among the vertices that are kept.",
          solving(changed(instance, &Instance::keep, instance.keep + 2)), true};
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  if (instance.points.size() > most_points_by_hand) return {};
  const Simplification right = simplified(instance);
  const List squares = list_of(right.added, [](const Deviation& one) { return one.squared; });
  const List indices = list_of(right.added, [](const Deviation& one) { return one.point; });
  return {
      {"wrong-tie", "Of two points that are equally far, the one of lower index is added first.",
       solving(changed(instance, &Instance::highest_wins_ties, true)), true},
      late_stop(instance),
      {"recursive-order",
       "One side was finished before the other was begun. Each step takes the farthest point of "
       "the whole curve.",
       giving({answers_of(instance, depth_first(right))})},
      other_measure(instance),
      {"vertical-distance",
       "Distances were taken straight up or down. They are taken by the shortest way.",
       solving(changed(instance, &Instance::measure, Measure::vertical))},
      {"not-measured-again",
       "Every distance was taken to the first segment. After each step, the points on either side "
       "are measured to the two new segments.",
       giving({answers_of(instance, measured_once(instance))})},
      {"squared-distance", "These are the squares of the distances.",
       giving({{{"distances", squares}}})},
      {"counted-from-one", "The points were counted from 1. The first has the index 0.",
       giving({{{"added", counted_from_one(indices)}}}), true},
  };
}

}  // namespace showwork::simplify
