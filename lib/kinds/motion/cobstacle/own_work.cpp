#include "kinds/motion/cobstacle/own_work.hpp"

#include <algorithm>

#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/motion/cobstacle/values.hpp"
#include "marking/judges/corners.hpp"
#include "marking/judges/polygon_judges.hpp"
#include "math/geometry/simplicity.hpp"

namespace showwork::cobstacle {
namespace {

bool is_modest(const Polygon& polygon) {
  constexpr std::size_t most_digits = 30;
  return corner_count(polygon) <= limits::own_corners &&
         std::ranges::all_of(sides(polygon), [](const Segment& edge) {
           return std::max(edge.from.x.digits(), edge.from.y.digits()) <= most_digits;
         });
}

/// The canonical ring that `written` goes round, unless it crosses itself or encloses nothing.
std::optional<Ring> sound_ring(const Ring& written) {
  const Ring ring = Landmarks({}).ring_meant(written, {.tolerance = 0});
  if (ring.size() < 3 || self_contact(ring)) return std::nullopt;
  return canonical(ring);
}

std::optional<Polygon> sound_polygon(const Polygon& written) {
  auto outer = sound_ring(written.outer);
  if (!outer) return std::nullopt;
  std::vector<Polygon> holes;
  for (const Ring& ring : written.holes) {
    auto hole = sound_ring(ring);
    if (!hole) return std::nullopt;
    holes.push_back({*std::move(hole)});
  }
  Polygon filled{*std::move(outer)};
  if (holes.empty()) return filled;
  const Region rest = difference({&filled, 1}, holes);
  return rest.size() == 1 ? std::optional(rest.front()) : std::nullopt;
}

/// Its width plus its height.
Rational extent(const Polygon& polygon) {
  const Ring box = rectangle_around(polygon.outer, 0);
  return box[2].x - box[0].x + box[2].y - box[0].y;
}

bool is_within_factor(const Rational& own, const Rational& right, int factor) {
  return own * factor >= right && own <= right * factor;
}

bool resembles(const Polygon& own, const Polygon& robot) {
  const std::size_t corners = robot.outer.size();
  return own.outer.size() >= std::min<std::size_t>(corners, 3) && 2 * own.outer.size() >= corners &&
         corner_count(own) <= 2 * corner_count(robot) &&
         is_within_factor(extent(own), extent(robot), 3);
}

/// Whether `own` is a try at `right`, which the robot makes of `source`.
bool is_attempt(const Region& own, const Region& right, const Polygon& source) {
  return own == right || (own != Region{source} && is_within_factor(area(own), area(right), 2) &&
                          !intersection(own, right).empty());
}

/// Reads polygons until they have too many corners between them.
class OwnPolygons {
 public:
  std::optional<Polygon> read(const Value& polygon) {
    const Polygon written = rings_in(polygon);
    corners_ += corner_count(written);
    if (corners_ > limits::own_corners || !is_modest(written)) return std::nullopt;
    return sound_polygon(written);
  }

  std::optional<Region> read_all(const Value& polygons) {
    std::vector<Polygon> all;
    for (const Value& polygon : polygons.list()) {
      auto one = read(polygon);
      if (!one) return std::nullopt;
      all.push_back(*std::move(one));
    }
    return unite(all);
  }

 private:
  std::size_t corners_ = 0;
};

void keep_within(Instance& instance, const Region& inside) {
  Ring corners{{0, 0}};  // There may be no others.
  for (const Polygon& region : inside) {
    corners.insert(corners.end(), region.outer.begin(), region.outer.end());
  }
  const Polygon& frame = instance.workspace.emplace(Polygon{rectangle_around(corners, 1)});
  std::ranges::move(difference({&frame, 1}, inside), std::back_inserter(instance.obstacles));
}

}  // namespace

std::optional<Instance> with_own_robot(const Instance& instance, const Value& reflection) {
  const Polygon written = rings_in(reflection);
  if (!is_modest(written)) return std::nullopt;
  std::optional<Polygon> own = sound_polygon(written);
  // A segment encloses nothing, and a slip in one corner can make a convex ring cross itself.
  if (!own && is_convex(instance.robot)) own = Polygon{convex_hull(written.outer)};
  if (!own || !resembles(*own, instance.robot) || !is_quick_to_redo(instance, corner_count(*own))) {
    return std::nullopt;
  }
  Instance changed = instance;
  changed.robot = reflected(*std::move(own));
  changed.reference = {};
  return changed;
}

std::optional<Instance> with_own_outlines(const Instance& instance, const Analysis& right,
                                          const Record& own) {
  Instance changed{.robot = {Ring{Point{}}}, .trip = instance.trip, .queries = instance.queries};
  OwnPolygons polygons;
  for (std::size_t i = 0; i < instance.names.size(); ++i) {
    const Value* written = find(find(own, "cobstacles")->record(), instance.names[i]);
    auto cobstacle = written == nullptr ? std::nullopt : polygons.read(*written);
    if (!cobstacle || !is_attempt({*cobstacle}, {right.cobstacles[i]}, instance.obstacles[i])) {
      return std::nullopt;
    }
    changed.obstacles.push_back(*std::move(cobstacle));
  }
  if (!instance.workspace) return changed;
  const auto inside = polygons.read_all(*find(own, "inside"));
  if (!inside || !is_attempt(*inside, right.confinement->inside, *instance.workspace)) {
    return std::nullopt;
  }
  keep_within(changed, *inside);
  return changed;
}

}  // namespace showwork::cobstacle
