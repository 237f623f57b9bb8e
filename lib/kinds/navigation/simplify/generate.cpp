#include <algorithm>

#include "kinds/navigation/simplify/kind.hpp"
#include "math/geometry/random_shapes.hpp"

namespace showwork::simplify {
namespace {

enum class Stop { epsilon, keep };

constexpr Keywords<Stop, 2> stops{{{{"epsilon", Stop::epsilon}, {"keep", Stop::keep}}}};

struct OptionKeys : KeySet {
  Key points =
      defaulted("points", type::integer().at_least(7).at_most(12), "8", "The length of the curve.");
  Key stop = defaulted("stop", stops.type(), R"("epsilon")", "What ends the algorithm.");
  Key overhang = defaulted("overhang", type::truth(), "false",
                           "Whether an added point lies beyond an end of its segment, so that the "
                           "distance to the line is wrong.");
};

struct Options {
  std::size_t points;
  Stop stop;
  bool overhang;
};

/// From left to right, and turning at every point. With an overhang it sets off to the left.
std::optional<std::vector<Point>> random_curve(const Options& options, Random& random) {
  std::vector<Point> points{{options.overhang ? 2 : 0, random.between(0, 6)}};
  while (points.size() < options.points) {
    const bool goes_back = options.overhang && points.size() == 1;
    const int across = goes_back ? -2 : random.between(1, 3);
    const int up = random.between(-3, 3);
    const Point next = points.back() + Point{across, up};
    if (next.y < 0 || next.y > 7) continue;
    if (points.size() > 1 && orientation(points[points.size() - 2], points.back(), next) == 0) {
      return std::nullopt;
    }
    points.push_back(next);
  }
  return points;
}

/// By about a twentieth, given the squares of two distances.
bool is_plainly_less(const Rational& a, const Rational& b) { return 11 * a <= 10 * b; }

/// Whether each step's point is plainly the farthest.
bool has_clear_winners(const Instance& instance, const Simplification& result) {
  Outline outline(instance);
  for (const Deviation& winner : result.added) {
    for (std::size_t i = 0; i < instance.points.size(); ++i) {
      if (i == winner.point || outline.keeps(i)) continue;
      if (!is_plainly_less(outline.deviation(i).squared, winner.squared)) return false;
    }
    outline.add(winner.point);
  }
  return true;
}

std::optional<Draft> draft(const Options& options, Random& random) {
  const auto points = random_curve(options, random);
  if (!points) return std::nullopt;
  const Instance instance{.points = *points, .keep = options.points / 2 + 1 + options.points % 2};
  const Simplification result = simplified(instance);
  const Rational least = std::ranges::min(result.added, {}, &Deviation::squared).squared;
  const Rational epsilon(random.between(2, 3), 2);
  if (!is_plainly_less(epsilon * epsilon, least)) return std::nullopt;
  if (!is_plainly_less(result.farthest_dropped.value().squared, epsilon * epsilon)) {
    return std::nullopt;
  }
  if (!has_clear_winners(instance, result)) return std::nullopt;

  Draft made{{{"points", list_of(*points)}},
             {"recursive-order", "vertical-distance", "not-measured-again"}};
  made.problem.push_back(options.stop == Stop::epsilon ? Member{"epsilon", epsilon}
                                                       : Member{"keep", instance.keep});
  if (options.overhang) made.exposes.emplace_back("distance-to-line");
  return made;
}

Drafter drafter(Node given) {
  const auto& keys = declared<OptionKeys>();
  const Options options{static_cast<std::size_t>(given[keys.points].integer()),
                        stops.read(given[keys.stop]), given[keys.overhang].truth()};
  return [options](Random& random) { return draft(options, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); }, .drafter = drafter};
}

}  // namespace showwork::simplify
