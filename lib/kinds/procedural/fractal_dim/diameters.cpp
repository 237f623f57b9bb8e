#include "kinds/procedural/fractal_dim/diameters.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

namespace showwork::fractal_dim {
namespace {

using Rough = Vector2<double>;

/// A point, with a copy that is quick to compare.
struct Station {
  RealPoint exact;
  Rough rough{};
};

Station station_at(const RealPoint& point) {
  return {point, {point.x.to_double(), point.y.to_double()}};
}

struct Pose {
  Station position;
  Rational heading;
};

/// All that a longer word needs to know of a drawing that starts at the origin, heading east.
struct Outline {
  Pose end;
  std::vector<Station> hull;
};

/// A corner of one part of a drawing. Few stay on the hull, and only they are placed exactly.
struct Corner {
  Rough rough;
  const RealPoint* within_part;
  std::size_t part;
};

/// Andrew's monotone chain. That of geometry/polygon.hpp is for rational points.
std::vector<Corner> convex_hull(std::vector<Corner> corners) {
  std::ranges::sort(corners, [](const Corner& a, const Corner& b) { return a.rough < b.rough; });
  std::vector<Corner> hull;
  for (int side = 0; side < 2 && !corners.empty(); ++side) {
    const std::size_t fixed = hull.size();
    for (const Corner& corner : corners) {
      while (hull.size() >= fixed + 2 && cross(hull.back().rough - hull[hull.size() - 2].rough,
                                               corner.rough - hull.back().rough) <= 0) {
        hull.pop_back();
      }
      hull.push_back(corner);
    }
    hull.pop_back();
    std::ranges::reverse(corners);
  }
  return hull;
}

/// Puts outlines together, as a word puts its symbols.
class Assembler {
 public:
  explicit Assembler(const LSystem& system) : system_(system) {}

  Outline outline(const Word& word, const PerSymbol<Outline>& parts) {
    std::vector<Pose> starts;
    std::vector<Corner> corners;
    Outline whole{walk(system_, word, Pose(), [&](Pose& pose, Symbol symbol) {
      const Outline& part = parts[symbol];
      for (const Station& corner : part.hull) {
        corners.push_back({placed(corner.rough, pose), &corner.exact, starts.size()});
      }
      starts.push_back(pose);
      const Station& stride = part.end.position;
      pose = {{placed(stride.exact, pose), placed(stride.rough, pose)},
              within_circle(pose.heading + part.end.heading)};
    })};
    for (const Corner& corner : convex_hull(std::move(corners))) {
      whole.hull.push_back({placed(*corner.within_part, starts[corner.part]), corner.rough});
    }
    return whole;
  }

 private:
  const Station& direction(const Rational& heading) {
    const auto [entry, is_new] = directions_.try_emplace(heading);
    if (is_new) entry->second = station_at({cos_degrees(heading), sin_degrees(heading)});
    return entry->second;
  }
  RealPoint placed(const RealPoint& point, const Pose& pose) {
    return pose.position.exact + turned(point, direction(pose.heading).exact);
  }
  Rough placed(const Rough& point, const Pose& pose) {
    return pose.position.rough + turned(point, direction(pose.heading).rough);
  }

  const LSystem& system_;
  std::map<Rational, Station> directions_;
};

Outline first_outline(Action action, const Number& angle) {
  const Station ahead = station_at({1, 0});
  if (action == Action::draw) return {{ahead}, {Station(), ahead}};
  if (action == Action::move) return {{ahead}};
  return {{Station(), turn_of(action, angle).rational()}};
}

Number diameter(const std::vector<Station>& hull) {
  RealPoint widest;
  double record = 0;
  for (const Station& a : hull) {
    const auto reach = [&](const Station& b) { return squared_length(b.rough - a.rough); };
    const Station& farthest = *std::ranges::max_element(hull, {}, reach);
    if (reach(farthest) <= record) continue;
    record = reach(farthest);
    widest = farthest.exact - a.exact;
  }
  return length(widest);
}

}  // namespace

std::vector<Number> diameters(const LSystem& system, std::size_t last) {
  const PerSymbol<bool> occurs = reached(system);
  Assembler assembler(system);
  PerSymbol<Outline> parts;
  for (const Letter& letter : system.alphabet) {
    parts.add(first_outline(letter.action, system.angle));
  }
  std::vector<Number> sizes{diameter(assembler.outline(system.axiom, parts).hull)};
  while (sizes.size() <= last) {
    PerSymbol<Outline> next = parts;
    for (const Symbol symbol : parts.indices()) {
      const Letter& letter = system.alphabet[symbol];
      if (letter.has_rule && occurs[symbol]) {
        next[symbol] = assembler.outline(letter.successor, parts);
      }
    }
    parts = std::move(next);
    sizes.push_back(diameter(assembler.outline(system.axiom, parts).hull));
  }
  return sizes;
}

}  // namespace showwork::fractal_dim
