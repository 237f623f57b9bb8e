#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/base/index.hpp"
#include "core/number/linear.hpp"
#include "kinds/animation/skeleton/cosine_sum.hpp"

// A skeleton, and how it moves. Points are plain here, and matrices homogeneous.

namespace showwork::skeleton {

using Joint = Index<struct JointTag>;
template <class T>
using PerJoint = IndexedVector<Joint, T>;

struct Link {
  std::string name;
  Joint parent;   // Not valid for the root.
  Vector offset;  // Zero for the root.
  Number angle;
  Vector axis{0, 0, 1};

  bool turns() const { return !angle.is_exact() || angle != 0; }
};

struct Skeleton {
  std::size_t space = 2;
  PerJoint<Link> links;
  /// Each joint after its parent.
  std::vector<Joint> downward;

  const Link& operator[](Joint joint) const { return links[joint]; }
  Joint root() const { return downward.front(); }
  std::vector<std::string> names() const;
};

struct Weight {
  Joint joint;
  Number share;
};

struct SkinPoint {
  Joint frame;
  Vector at;
  /// None is 0.
  std::vector<Weight> weights;
};

/// An affine map.
class Motion {
 public:
  Motion() = default;
  static Motion identity(std::size_t space) { return translation(Vector::zero(space)); }
  static Motion translation(const Vector& by);
  /// By the joint's angle, about the origin.
  static Motion rotation(const Link& link);

  Matrix matrix() const;
  Vector operator()(const Vector& point) const;
  /// Adds `share` times `other`.
  void blend_in(const Number& share, const Motion& other);

  friend Motion operator*(const Motion& a, const Motion& b);

 private:
  /// All but the last, which is always (0, …, 0, 1).
  std::vector<std::vector<CosineSum>> rows_;
};

/// Where each joint is in the root's frame, in the bind pose.
PerJoint<Vector> origins_of(const Skeleton& skeleton);
/// The point in the root's frame, in the bind pose.
Vector bind_place(const Skeleton& skeleton, const SkinPoint& point);

/// The joints that turn this one, from the root down; itself included.
std::vector<Joint> turning(const Skeleton& skeleton, Joint joint);
/// The joints that turn any of those that the point is bound to, from the root down.
std::vector<Joint> turning(const Skeleton& skeleton, const SkinPoint& point);

/// The turn of one joint alone, in the root's frame.
Motion turn_about(const Link& link, const Vector& origin);

/// Which joint turns first, each about its place in the bind pose. Only the deepest is right.
enum class First { deepest, root };

/// What takes each joint from the bind pose to its own, if those that turn are `turned`.
PerJoint<Motion> motions_of(const Skeleton& skeleton, const std::vector<Joint>& turned,
                            First first = First::deepest);
/// Their weighted sum.
Motion blend(const PerJoint<Motion>& motions, const SkinPoint& point);
/// What takes the point from the bind pose to its own.
Motion motion_of(const Skeleton& skeleton, const SkinPoint& point);

}  // namespace showwork::skeleton
