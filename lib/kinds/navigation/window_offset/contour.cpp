#include "kinds/navigation/window_offset/contour.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "kinds/shared/meshes/mesh_view.hpp"
#include "output/figure/extent.hpp"

namespace showwork::window_offset {
namespace {

/// Follows the curves that are r from one wall or corner, and keeps what no other wall is nearer
/// to.
class ContourTracer {
 public:
  ContourTracer(const Obstacles& obstacles, double radius) : mesh_(obstacles.mesh()), r_(radius) {
    for (const HalfEdge wall : obstacles.walls()) walls_.push_back(stroke_of(wall));
  }

  std::vector<Spots> trace() && {
    for (const Face f : mesh_.all_faces()) {
      if (!mesh_.is_obstacle(f)) continue;
      for (const HalfEdge wall : mesh_.sides(f)) {
        trace_beside(stroke_of(wall));
        trace_round(stroke_of(wall), stroke_of(mesh_.next(wall)));
      }
    }
    return std::move(lines_);
  }

 private:
  using Stroke = MeshView::Stroke;
  /// From 0 to 1.
  using Curve = std::function<Spot(double)>;

  Stroke stroke_of(HalfEdge wall) const {
    return {spot(mesh_.position(mesh_.org(wall))), spot(mesh_.position(mesh_.dest(wall)))};
  }

  Spot outwards(const Stroke& wall) const {
    return -r_ * left_of(direction_of(wall.to - wall.from));
  }

  void trace_beside(const Stroke& wall) {
    const Spot out = outwards(wall);
    follow([&](double t) { return wall.at(t) + out; }, size_of(wall.to - wall.from), false);
  }

  /// An arc, if the obstacle juts out between the two walls.
  void trace_round(const Stroke& wall, const Stroke& next) {
    const Spot out = outwards(wall);
    const double angle = std::atan2(cross(out, outwards(next)), dot(out, outwards(next)));
    if (angle <= 0) return;
    const auto arc = [&](double t) {
      return wall.to + std::cos(t * angle) * out + std::sin(t * angle) * left_of(out);
    };
    follow(arc, angle * r_, true);
  }

  /// The curves are just r from their own wall, so rounding is allowed for.
  bool is_clear(const Spot& place) const {
    return std::ranges::all_of(walls_, [&](const Stroke& wall) {
      return squared_distance(place, wall.from, wall.to) >= r_ * r_ * (1 - 1e-7);
    });
  }

  /// The last clear point of the curve on the way from one parameter to the other.
  Spot brink(const Curve& curve, double clear, double blocked) const {
    constexpr int halvings = 30;
    for (int i = 0; i < halvings; ++i) {
      const double middle = (clear + blocked) / 2;
      (is_clear(curve(middle)) ? clear : blocked) = middle;
    }
    return curve(clear);
  }

  /// Carries on the last line if it ends here, so that its dashes run on evenly.
  void begin_at(const Spot& place) {
    if (lines_.empty() || size_of(lines_.back().back() - place) > r_ / 1000) {
      lines_.push_back({place});
    }
  }

  /// In steps so short that nothing visible lies between them.
  void follow(const Curve& curve, double length, bool bends) {
    const int steps = static_cast<int>(std::clamp(12 * length / r_, 2.0, 400.0));
    bool was_clear = is_clear(curve(0));
    if (was_clear) begin_at(curve(0));
    for (int i = 1; i <= steps; ++i) {
      const double before = static_cast<double>(i - 1) / steps;
      const double now = static_cast<double>(i) / steps;
      const bool clear = is_clear(curve(now));
      if (clear && !was_clear) begin_at(brink(curve, now, before));
      if (!clear && was_clear) lines_.back().push_back(brink(curve, before, now));
      if (clear && (bends || i == steps)) lines_.back().push_back(curve(now));
      was_clear = clear;
    }
  }

  const Dcel& mesh_;
  double r_;
  std::vector<Stroke> walls_;
  std::vector<Spots> lines_;
};

}  // namespace

std::vector<Spots> offset_contour(const Obstacles& obstacles, double radius) {
  if (radius <= 0 || !std::isfinite(radius * radius)) return {};
  return ContourTracer(obstacles, radius).trace();
}

}  // namespace showwork::window_offset
