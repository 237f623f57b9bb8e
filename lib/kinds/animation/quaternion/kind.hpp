#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::quaternion {

/// (s, x, y, z), for s + xi + yj + zk.
using Quaternion = Vector;

/// The quaternion (cos φ) along + (sin φ) across. In this form its rotation depends only on 2φ, so
/// that is exact wherever it can be: for a turn of 45°, or along the axis of any turn.
struct Bearing {
  Quaternion along;
  /// Perpendicular to `along` and equally long, unless φ is 0.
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
  /// A single factor is a quaternion that was given directly.
  std::vector<Quaternion> factors;

  /// Multiplied from the left, by the right rule or by a mistaken one.
  Quaternion by(Quaternion (*times)(const Quaternion&, const Quaternion&)) const {
    return std::accumulate(factors.begin() + 1, factors.end(), factors.front(), times);
  }
};

/// Neither end is zero.
struct Slerp {
  Quaternion from;
  Quaternion to;
  Number t;

  /// With `to` negated, if that makes the way shorter.
  Slerp shortened() const { return {from, dot(from, to) < 0 ? -to : to, t}; }
};

using Definition = std::variant<AxisAngle, Product, Slerp>;

struct Instance {
  Definition source;
  std::optional<Vector> rotate;

  /// Whether the result is a rotation, so that −q is as correct as q.
  bool is_rotation() const { return !std::holds_alternative<Product>(source); }
  /// Whether the problem states q itself.
  bool states_result() const {
    return !is_rotation() && std::get<Product>(source).factors.size() == 1;
  }
};

struct Answers {
  Answer<Quaternion, "quaternion"> quaternion;
  Answer<Number, "norm"> norm;
  Answer<Quaternion, "conjugate"> conjugate;
  Answer<std::optional<Quaternion>, "inverse"> inverse;
  Answer<std::optional<Matrix>, "matrix"> matrix;
  Answer<std::optional<Vector>, "rotated"> rotated;
};

Quaternion from_parts(const Number& scalar, const Vector& vector);
inline Vector vector_part(const Quaternion& q) { return {q[1], q[2], q[3]}; }
inline Quaternion conjugate(const Quaternion& q) { return from_parts(q[0], -vector_part(q)); }
Quaternion product(const Quaternion& a, const Quaternion& b);
Bearing bearing_of(const AxisAngle& turn);
/// Along the arc to `to` as it stands, which must not be opposite to `from`.
Bearing bearing_of(const Slerp& slerp);
Bearing result_of(const Instance& instance);
/// Every answer, if `q` is the result.
Answers answers_of(const Instance& instance, const Bearing& q);

/// Reads `1 + 2i`, `(1 - k)/2`, `(1, 2, 0, 0)` or `(1, (2, 0, 0))`. Throws Error for anything else.
Quaternion parse_quaternion(std::string_view text);
/// The same with working, or with the letters of its parts.
std::optional<Value> read_answer(Reader& in);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::quaternion
