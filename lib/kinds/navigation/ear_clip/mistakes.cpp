#include "kinds/navigation/ear_clip/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::ear_clip {

std::vector<Mistake> mistakes(const Instance& instance) {
  constexpr std::size_t most_vertices_by_hand = 100;
  if (instance.vertices.size() > most_vertices_by_hand) return {};
  const std::vector<Chord> bridges = shortest_bridges(instance);
  const auto by = [&](Rules rules) {
    return giving({answers_of(clipped(instance, bridges, rules))});
  };
  Record shifted = answers_of(clipped(instance, bridges));
  for (Member& answer : shifted) answer.value = counted_from_one(answer.value);
  return {
      {"wrong-tie",
       "Of two cutting edges of one length, the one whose tip has the lower index wins.",
       by({.choice = Rules::Choice::shortest_then_highest}), true},
      {"ignored-boundary",
       "A vertex on a cutting edge was overlooked. It blocks that ear, as one inside it would.",
       by({.blocking = Rules::Blocking::open})},
      {"every-convex-corner",
       "Every convex corner was taken for an ear. Its triangle must also hold no other vertex.",
       by({.blocking = Rules::Blocking::none})},
      {"first-ear",
       "The first ear in the list was cut each time. The shortest cutting edge decides, which "
       "tends to avoid thin triangles.",
       by({.choice = Rules::Choice::lowest_tip})},
      {"smallest-triangle",
       "The ear of least area was cut each time. It is the length of the cutting edge that "
       "decides.",
       by({.choice = Rules::Choice::smallest_area})},
      {"counted-from-one", "The vertices were counted from 1. The first has the index 0.",
       giving({std::move(shifted)}), true},
  };
}

}  // namespace showwork::ear_clip
