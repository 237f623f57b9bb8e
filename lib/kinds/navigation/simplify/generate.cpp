#include "kinds/navigation/simplify/kind.hpp"

namespace showwork::simplify {
namespace {

enum class Stop { epsilon, keep };

constexpr auto stops = keywords<Stop>({{"epsilon", Stop::epsilon}, {"keep", Stop::keep}});

struct Options {
  std::size_t points = 8;
  Stop stop = Stop::epsilon;
  bool overhang = false;
};

/// From left to right, and turning at every point. With an overhang it first goes left.
std::optional<std::vector<Point>> random_curve(const Options& options, Random& random) {
  std::vector<Point> points{{options.overhang ? 2 : 0, random.between(0, 6)}};
  while (points.size() < options.points) {
    const bool goes_back = options.overhang && points.size() == 1;
    const int across = goes_back ? -2 : random.between(1, 3);
    const int up = random.between(-3, 3);
    const Point next = points.back() + Point{across, up};
    if (next.y < 0 || next.y > 7) continue;
    const std::size_t count = points.size();
    if (count > 1 && orientation(points[count - 2], points.back(), next) == 0) return std::nullopt;
    points.push_back(next);
  }
  return points;
}

/// By about a twentieth, given the squares of two distances.
bool is_clearly_less(const Rational& a, const Rational& b) { return 11 * a <= 10 * b; }

/// Whether each step's point is clearly the farthest.
bool has_clear_winners(const Instance& instance, const Simplification& result) {
  Outline outline(instance);
  for (const Deviation& winner : result.added) {
    for (std::size_t i = 0; i < instance.points.size(); ++i) {
      if (i == winner.point || outline.keeps(i)) continue;
      if (!is_clearly_less(outline.deviation(i).squared, winner.squared)) return false;
    }
    outline.add(winner);
  }
  return true;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto points = random_curve(options, random);
  if (!points) return std::nullopt;
  const Instance instance{.points = *points, .keep = options.points / 2 + 1 + options.points % 2};
  const Simplification result = simplified(instance);
  const Rational least = std::ranges::min(result.added, {}, &Deviation::squared).squared;
  const Rational epsilon(random.between(2, 3), 2);
  const bool stops_clearly =
      is_clearly_less(epsilon * epsilon, least) &&
      is_clearly_less(result.farthest_dropped.value().squared, epsilon * epsilon);
  if (!stops_clearly || !has_clear_winners(instance, result)) return std::nullopt;

  const Member stop =
      options.stop == Stop::epsilon ? Member{"epsilon", epsilon} : Member{"keep", instance.keep};
  Draft made{{{"points", list_of(*points)}, stop},
             {"recursive-order", "vertical-distance", "not-measured-again"}};
  if (options.overhang) made.exposes.emplace_back("distance-to-line");
  return made;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("points", &Options::points, {7, 12}, "The number of points in the curve.");
  k.option("stop", &Options::stop, stops, "The key that says when the algorithm stops.");
  k.option("overhang", &Options::overhang,
           "Whether an added point lies beyond an end of its segment, so that measuring to the "
           "line gives a wrong answer.");
  return generator_of(k, draft);
}

}  // namespace showwork::simplify
