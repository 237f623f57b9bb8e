#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "kinds/animation/quaternion/algebra.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::quaternion {

namespace limits {
inline constexpr std::size_t factors = 24;
/// Of the size of a slerp's t.
inline constexpr int largest_t = 1'000;
}  // namespace limits

struct Instance {
  std::variant<AxisAngle, Product, Slerp> source;
  std::optional<Vector> rotate;

  /// Whether what is sought is a rotation, for which −q serves as well as q.
  bool seeks_rotation() const { return !std::holds_alternative<Product>(source); }
  /// Whether the problem states q itself.
  bool states_result() const {
    return !seeks_rotation() && std::get<Product>(source).factors.size() == 1;
  }
};

Bearing result_of(const Instance& instance);
/// Every answer, if this is the result.
Record answers_of(const Instance& instance, const Bearing& q);

/// "1 + 2i − k", or a tuple if a part is not exact.
Text in_units(const Quaternion& q);
void narrate(const Instance& instance, const Bearing& q, Steps& steps);

/// The axis and, if there is one, the vector.
std::optional<Figure> axis_figure(const Vector& axis, const std::optional<Vector>& vector);
/// The path of the vector about the axis; if none is given, of one that shows the turn well.
std::optional<Figure> turn_figure(const Instance& instance, const Bearing& q);
std::optional<Figure> slerp_figure(const Slerp& slerp);

/// Whether one could be the other, rounded. Two of different sizes are not held against each other.
bool are_close(const Vector& a, const Vector& b);
/// The last side of a chain of equations is the answer, and those that can be read must agree.
OwnReader answer_reader(Shape shape);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

Kind kind();

}  // namespace showwork::quaternion
