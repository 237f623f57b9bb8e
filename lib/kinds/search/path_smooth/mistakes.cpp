#include <algorithm>

#include "kinds/search/path_smooth/kind.hpp"

namespace showwork::path_smooth {
namespace {

/// Smoothing by another rule for the next point to keep.
Method keeping(const Instance& instance, std::function<std::size_t(std::size_t)> next) {
  return giving_lazily([&path = instance.path, next = std::move(next)] {
    const Points points = points_at(path, keep_by(path, next));
    return std::vector<Record>{
        Record{{"smoothed", list_of(points)}, {"length", length_of(points)}}};
  });
}

/// Smoothing by another rule for seeing.
Method seeing(const Instance& instance, Sees sees) {
  return keeping(instance, [&path = instance.path, sees = std::move(sees)](std::size_t from) {
    return last_in_sight(path, from, sees);
  });
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Points& path = instance.path;
  const Sight& sight = instance.sight;
  const auto farthest = [&path, &sight](std::size_t from) {
    std::size_t last = path.size() - 1;
    while (last > from + 1 && !sight.is_clear({path[from], path[last]})) --last;
    return last;
  };
  const auto first_hidden = [&path, &sight](std::size_t from) {
    return std::min(last_in_sight(path, from, sight) + 1, path.size() - 1);
  };
  const auto without_touching = [&sight](const Segment& line) {
    return sight.is_clear(line) && !sight.touches(line);
  };
  const auto through_seams = [&sight](const Segment& line) {
    const auto found = sight.obstruction(line);
    return !found || found->neighbor.valid();
  };
  const Points smoothed = points_at(path, smooth(path, sight));
  return {
      {"farthest-visible",
       "This keeps the farthest point that can be seen. The greedy method stops at the first that "
       "is hidden, even if a later one is in sight.",
       keeping(instance, farthest)},
      {"touching-blocks",
       "A line that only touches an obstacle was taken to be blocked. It may graze a corner or run "
       "along a side.",
       seeing(instance, without_touching)},
      {"through-shared-side",
       "A line was let through between two obstacles that share a side. There is no gap there.",
       seeing(instance, through_seams)},
      {"kept-hidden-point",
       "This keeps the first point that is hidden. The one to keep is the one before it.",
       keeping(instance, first_hidden)},
      {"smoothed-as-optimal",
       "This is what greedy smoothing gives, which need not be shortest. Search all the links.",
       giving({Record{{"optimal", list_of(smoothed)}, {"optimal_length", length_of(smoothed)}}})},
      {"links-counted-twice", "Each link was counted from both of its ends.",
       giving({Record{{"links", 2 * instance.optimum->links.graph.edges().size()}}})},
  };
}

}  // namespace showwork::path_smooth
