#pragma once

#include "core/base/index.hpp"
#include "kinds/framework/toolkit.hpp"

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
  Names names() const { return mapped(links, &Link::name); }
};

struct Weight {
  Joint joint;
  Number share;
};

struct SkinPoint {
  Joint frame;
  Vector at;
  /// No share is 0.
  std::vector<Weight> weights;
};

struct Instance {
  Skeleton skeleton;
  std::optional<SkinPoint> point;
  /// Whether the file gave the root an offset, on which no answer depends.
  bool root_is_placed = false;
};

/// All of these are homogeneous. Other points in this kind are not, but all matrices are.
struct Answers {
  Answer<ByName<Matrix>, "local"> local;
  Answer<ByName<Matrix>, "inverse"> inverse;
  Answer<ByName<Vector>, "coordinates"> coordinates;
  Answer<Vector, "bind"> bind;
  Answer<Matrix, "matrix"> matrix;
  Answer<Vector, "posed"> posed;
  std::vector<Warning> warnings;
};

/// A number plus multiples of the cosines of rational angles. Products are turned into sums, so
/// what cancels does so exactly: turns of 20° and 70° make a right angle, with no ≈0 in its matrix.
/// One with too many terms, or an approximation among them, becomes a plain approximation.
class CosineSum {
 public:
  CosineSum(Number constant = 0) : constant_(std::move(constant)) {}
  static CosineSum cosine(const Number& degrees);
  static CosineSum sine(const Number& degrees) { return cosine(90 - degrees); }

  Number value() const;

  friend CosineSum operator+(CosineSum a, const CosineSum& b);
  friend CosineSum operator*(const CosineSum& a, const CosineSum& b);

 private:
  void add(Rational degrees, Number coefficient);
  bool terms_cancel() const;
  CosineSum settled() &&;

  Number constant_;
  /// Exact coefficients, by angles between 0° and 90° that are no multiple of 15°.
  std::map<Rational, Number> terms_;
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

  friend Motion operator*(const Motion& a, const Motion& b);
  /// The weighted sum of the motions of the joints that carry the point.
  friend Motion blend(const PerJoint<Motion>& motions, const SkinPoint& point);

 private:
  /// All rows except the last, which is always (0, …, 0, 1).
  std::vector<std::vector<CosineSum>> rows_;
};

/// Where each joint is in the root's frame, in the bind pose.
PerJoint<Vector> origins_of(const Skeleton& skeleton);
/// The point in the root's frame, in the bind pose.
Vector bind_place(const Skeleton& skeleton, const SkinPoint& point);

/// The joints that turn any of those that carry a weight, from the root down; those included.
std::vector<Joint> turning(const Skeleton& skeleton, const std::vector<Weight>& weights);

/// The turn of one joint alone, in the root's frame.
Motion turn_about(const Link& link, const Vector& origin);

/// Which joint turns first, each about its place in the bind pose. `deepest` is correct.
enum class First { deepest, root };

/// What moves each joint from the bind pose, if the joints in `turned` turn.
PerJoint<Motion> motions_of(const Skeleton& skeleton, const std::vector<Joint>& turned,
                            First first = First::deepest);
/// What moves each joint, if all that turn the point do so.
PerJoint<Motion> motions_for(const Skeleton& skeleton, const SkinPoint& point,
                             First first = First::deepest);

inline Vector homogeneous(const Vector& point) { return point.resized(point.size() + 1, 1); }
/// `local` and `inverse`; and with a point, `coordinates` and `bind`.
Answers bind_answers(const Instance& instance);
/// `matrix` and `posed`, if that is how each joint moves.
Answers pose_answers(const Instance& instance, const PerJoint<Motion>& motions);

/// A question has no graph paper, from which the point's place could be read.
enum class Use { question, solution, stepwise };
std::optional<Figure> bind_figure(const Instance& instance, Use use);
/// With a frame for each of `turns`, which are made in that order; other joints turn at the last.
std::optional<Figure> pose_figure(const Instance& instance, const std::vector<Joint>& turns);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::skeleton
