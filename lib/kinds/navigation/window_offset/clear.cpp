#include "kinds/navigation/window_offset/clear.hpp"

#include <algorithm>
#include <optional>
#include <utility>

// What is nearer than r to an obstacle is a union of open shapes: a disk about each obstacle vertex
// and a rectangle along each wall. Each is convex, so it hides one open interval of an edge's line.

namespace showwork::window_offset {
namespace {

/// An open interval, in fractions of the way along an edge.
struct Shadow {
  Number from;
  Number to;
};

/// Where `low < start + t · slope < high`.
std::optional<Shadow> where_between(const Number& low, const Rational& start, const Rational& slope,
                                    const Number& high) {
  if (slope == 0) {
    const Shadow whole_edge{-1, 2};
    return low < start && start < high ? std::optional(whole_edge) : std::nullopt;
  }
  Shadow shadow{(low - start) / slope, (high - start) / slope};
  if (slope < 0) std::swap(shadow.from, shadow.to);
  return shadow;
}

std::optional<Shadow> disk_shadow(const Segment& edge, const Point& center, const Number& radius) {
  const Point v = edge.to - edge.from;
  const Rational scale = squared_length(v);
  const Rational aside = cross(v, center - edge.from);
  const Number room = radius * radius * scale - aside * aside;
  if (room <= 0) return std::nullopt;
  // On the edge's own line no root of r² is taken, as that might not be exact.
  const Number half = (aside == 0 ? radius * length(v) : sqrt(room)) / scale;
  const Number middle = dot(v, center - edge.from) / scale;
  return Shadow{middle - half, middle + half};
}

std::optional<Shadow> rectangle_shadow(const Segment& edge, const Segment& wall,
                                       const Number& radius) {
  const Point v = edge.to - edge.from;
  const Point w = wall.to - wall.from;
  const Point start = edge.from - wall.from;
  const auto abreast = where_between(0, dot(w, start), dot(w, v), squared_length(w));
  if (!abreast || abreast->to <= 0 || abreast->from >= 1) return std::nullopt;
  const Number width = radius * length(w);
  const auto near = where_between(-width, cross(w, start), cross(w, v), width);
  if (!near) return std::nullopt;
  Shadow both{std::max(abreast->from, near->from), std::min(abreast->to, near->to)};
  return both.from < both.to ? std::optional(std::move(both)) : std::nullopt;
}

double rough_length(const Stretch& stretch) {
  return stretch.to.fraction.to_double() - stretch.from.fraction.to_double();
}

/// Takes the shadows of the obstacles out of one edge.
class EdgeCutter {
 public:
  EdgeCutter(const Obstacles& obstacles, const Number& radius, HalfEdge edge)
      : obstacles_(obstacles),
        radius_(radius),
        edge_(obstacles.mesh().segment(edge)),
        whole_reach_(Capsule::around(edge_).grown(radius)) {}

  ClearStretches run(Budget* budget) {
    ClearStretches clear;
    while (!pending_.empty()) {
      keep(std::move(pending_.back()));
      pending_.pop_back();
      const auto test = [&](HalfEdge wall) {
        cut({.wall = wall});
        cut({.corner = obstacles_.mesh().org(wall)});
      };
      obstacles_.search(reach_, test, [&](const Capsule&) { return !current_; }, budget);
      if (current_) clear.push_back(*std::move(current_));
    }
    std::ranges::sort(clear, {}, [](const Stretch& stretch) { return stretch.from.fraction; });
    return clear;
  }

 private:
  void keep(Stretch stretch) {
    reach_ = whole_reach_.part(stretch.from.fraction, stretch.to.fraction);
    current_ = std::move(stretch);
  }

  std::optional<Shadow> shadow_of(Feature feature) const {
    const Dcel& mesh = obstacles_.mesh();
    return feature.corner.valid() ? disk_shadow(edge_, mesh.position(feature.corner), radius_)
                                  : rectangle_shadow(edge_, mesh.segment(feature.wall), radius_);
  }

  /// Where that leaves two pieces, the shorter waits for a search of its own. That way no part of
  /// the edge is searched more than a logarithmic number of times.
  void cut(Feature feature) {
    if (!current_ || feature == current_->from.cause || feature == current_->to.cause) return;
    const auto shadow = shadow_of(feature);
    const auto [from, to] = *current_;
    if (!shadow || shadow->to <= from.fraction || to.fraction <= shadow->from) return;

    std::vector<Stretch> pieces;
    if (from.fraction <= shadow->from) pieces.push_back({from, {shadow->from, feature}});
    if (shadow->to <= to.fraction) pieces.push_back({{shadow->to, feature}, to});
    if (pieces.empty()) {
      current_.reset();
      return;
    }
    std::ranges::sort(pieces, {}, rough_length);
    if (pieces.size() == 2) pending_.push_back(std::move(pieces.front()));
    keep(std::move(pieces.back()));
  }

  const Obstacles& obstacles_;
  const Number& radius_;
  Segment edge_;
  Capsule whole_reach_;
  std::optional<Stretch> current_;
  Capsule reach_;  // Holds all that is within r of `current_`.
  std::vector<Stretch> pending_{Stretch{{0}, {1}}};
};

}  // namespace

ClearStretches clear_stretches_on(const Obstacles& obstacles, HalfEdge edge, const Number& radius,
                                  Budget* budget) {
  return EdgeCutter(obstacles, radius, edge).run(budget);
}

}  // namespace showwork::window_offset
