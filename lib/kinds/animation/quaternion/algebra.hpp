#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::quaternion {

/// (s, x, y, z), for s + xi + yj + zk.
using Quaternion = Vector;

Quaternion from_parts(const Number& scalar, const Vector& vector);
Vector vector_part(const Quaternion& q);
Quaternion conjugate(const Quaternion& q);
Quaternion product(const Quaternion& a, const Quaternion& b);

/// Reads `1 + 2i`, `(1 - k)/2`, `(1, 2, 0, 0)` or `(1, (2, 0, 0))`. Throws Error for anything else.
Quaternion parse_quaternion(std::string_view text);

/// The quaternion (cos φ) along + (sin φ) across. In this form its rotation depends only on 2φ, so
/// that is exact wherever it can be: for a turn of 45°, or along the axis of any turn.
struct Bearing {
  Quaternion along;
  /// Perpendicular to `along` and as long, unless φ is 0.
  Quaternion across = Vector::zero(4);
  Number angle;
  /// Whether it is to be scaled to norm 1.
  bool is_unit = false;

  Quaternion value() const;
  Number squared_norm() const { return is_unit ? 1 : squared_length(along); }

  // The zero quaternion has none of these.
  std::optional<Quaternion> inverse() const;
  /// q v q⁻¹.
  std::optional<Vector> rotate(const Vector& v) const;
  std::optional<Matrix> matrix() const;
};

struct AxisAngle {
  Vector axis;
  Number angle;
};

struct Product {
  /// One alone is a quaternion that was given as it is.
  std::vector<Quaternion> factors;
};

/// Neither end is zero.
struct Slerp {
  Quaternion from;
  Quaternion to;
  Number t;

  /// With `to` negated, if that makes the way shorter.
  Slerp shortened() const { return {from, dot(from, to) < 0 ? -to : to, t}; }
};

Bearing bearing_of(const AxisAngle& turn);
Bearing bearing_of(const Product& factors);
/// Along the arc to `to` as it stands, which must not be opposite to `from`.
Bearing bearing_of(const Slerp& slerp);

}  // namespace showwork::quaternion
