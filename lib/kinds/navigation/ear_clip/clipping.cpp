#include "kinds/navigation/ear_clip/clipping.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace showwork::ear_clip {

std::vector<Chord> shortest_bridges(const Instance& instance) {
  if (!instance.has_holes()) return {};
  using Candidate = std::pair<Rational, Chord>;
  std::vector<Candidate> candidates;
  std::size_t first = instance.polygon.outer.size();
  for (const Ring& hole : instance.polygon.holes) {
    for (std::size_t j = first; j < first + hole.size(); ++j) {
      for (std::size_t i = 0; i < first; ++i) {
        candidates.emplace_back(squared_length_of(instance, {i, j}), Chord{i, j});
      }
    }
    first += hole.size();
  }
  // A chord that is refused once stays so, as rings only merge and bridges only get in the way.
  std::priority_queue queue(std::greater<>(), std::move(candidates));
  std::vector<Chord> bridges;
  for (Boundary boundary(instance); !boundary.is_one_ring(); queue.pop()) {
    if (boundary.bridge(queue.top().second)) bridges.push_back(queue.top().second);
  }
  return bridges;
}

std::optional<Boundary> bridged(const Instance& instance, const std::vector<Chord>& bridges,
                                Rules rules) {
  Boundary boundary(instance, rules);
  for (const Chord& chord : bridges) {
    if (!boundary.bridge(chord)) return std::nullopt;
  }
  return boundary.is_one_ring() ? std::optional(std::move(boundary)) : std::nullopt;
}

Clipping clipped(const Instance& instance, const std::vector<Chord>& bridges, Rules rules) {
  constexpr std::size_t ears_recorded = 6;
  Boundary boundary = bridged(instance, bridges, rules).value();
  Clipping result{bridges};
  for (const EarTest* test : boundary.corners()) result.start.push_back(*test);
  while (boundary.size() > 3) {
    const std::vector<const EarTest*> ears = boundary.ears(ears_recorded);
    if (ears.empty()) break;
    Clip& clip = result.clips.emplace_back(Clip{.ear_count = ears.size()});
    for (const EarTest* ear : std::span(ears).first(std::min(ears.size(), ears_recorded))) {
      clip.ears.push_back(*ear);
    }
    const auto [before, after] = boundary.cut(clip.ear().corner);
    clip.changed = {boundary.test_of(before), boundary.test_of(after)};
  }
  result.last = boundary.corners().front()->triangle();
  return result;
}

}  // namespace showwork::ear_clip
