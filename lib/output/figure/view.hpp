#pragma once

#include "core/number/linear.hpp"
#include "output/figure/drawing.hpp"

namespace showwork {

/// A place or a direction in space.
struct Spot3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend Spot3 operator+(Spot3 a, Spot3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Spot3 operator*(double k, Spot3 a) { return {k * a.x, k * a.y, k * a.z}; }
  friend Spot3 operator-(Spot3 a, Spot3 b) { return a + -1 * b; }
  friend double dot(Spot3 a, Spot3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Spot3 cross(Spot3 a, Spot3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
};

/// Coordinates that it lacks are 0.
Spot3 spot3(const Vector& point);
double size_of(const Spot3& vector);

/// Of length 1; upwards for a vector of no length.
Spot3 direction_of(const Spot3& vector);

/// Space in parallel projection, with z upwards. A sphere is a disk of its own radius.
class View {
 public:
  /// From a side and a little above, where none of `lines` (directions) is seen nearly end on, and
  /// no plane with one of `normals` nearly edge on.
  explicit View(std::span<const Spot3> lines = {}, std::span<const Spot3> normals = {});

  Spot operator()(const Spot3& place) const { return {dot(place, right_), dot(place, up_)}; }
  Spot operator()(const Vector& point) const { return (*this)(spot3(point)); }
  /// Of length 1. What has a greater dot product with it is nearer.
  Spot3 toward_viewer() const { return cross(right_, up_); }

  Spots circle(const Spot3& center, const Spot3& normal, double radius) const;
  /// Three thin arrows from `origin`, named x, y and z.
  void add_axes(Drawing& drawing, const Spot3& origin, double length) const;
  /// The box that reaches so far each way from its centre, with its hidden edges dotted.
  void add_box(Drawing& drawing, const Spot3& center, const std::array<Spot3, 3>& reach,
               Pen pen) const;

 private:
  Spot3 right_;
  Spot3 up_;
};

/// Small axes to the left of all that is drawn, which show only how space is turned.
void add_compass(Drawing& drawing, const View& view);

}  // namespace showwork
