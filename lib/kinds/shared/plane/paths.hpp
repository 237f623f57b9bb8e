#pragma once

#include "kinds/framework/answer_types.hpp"
#include "kinds/shared/plane/scene.hpp"
#include "marking/judges/polygon_judges.hpp"
#include "marking/marker/rubric.hpp"
#include "math/graph/graph.hpp"

// Paths through points of the plane, in the working and in answers.

namespace showwork {

inline constexpr Pen path_pen{.line = Line::heavy, .tint = Tint::red};

Number length_of(const Points& points);
/// Without repeats, or points at which it goes straight on.
Points corners_of(const Points& path);

/// "(0, 0) → (1, 2)". A long one is abridged.
Text route_text(const Points& points);
/// "L = 2 + √(1² + 2²) + 2 = 4 + √5 ≈ 6.2361".
void add_length(const Text& symbol, const Points& points, Steps& steps);
/// Dijkstra's algorithm as far as the goal, or until it ends. It marks the route that
/// `shortest_route` gives.
Table dijkstra_table(const Graph& graph, NodeId start, NodeId goal, const Text& noun,
                     const Callback<Text(NodeId)>& label);

/// Exactly if that is short, and otherwise in decimals.
Text briefly(const Number& value);
Text briefly(const RealPoint& point);
inline Text briefly(const Point& point) { return briefly(to_real(point)); }

/// For the next round of a loop, whose exact values grow longer in each. A coordinate that has
/// become long is carried on in floating point, to about 12 digits of `scale`.
RealPoint carried_on(const RealPoint& point, double scale);

/// How far rounding may move a student's point.
Rational rounding_distance(const Precision& precision);
/// A student's points, each moved to the landmark that it stands for, if any.
Points points_meant(const Value& written, const Landmarks& landmarks, const Precision& precision);

/// Lets the points of a path be given by these names, and leaves out repeats. Its shape must be
/// `or_named`.
void allow_point_names(Part& path, const ByName<Point>& points);

/// Lets a length follow from the student's own path, if that joins the ends, and turns at least
/// once and only at `places`.
void follow_own_length(Part& length, const Part& path, Ends ends, Points places);

/// The length of the link between two points; nothing if they have none.
using LinkLength = Callback<std::optional<Number>(const Point& from, const Point& to)>;

/// Of the path along the links; nothing if one of its steps is not a link.
std::optional<Number> length_along(const Points& path, const LinkLength& link);

namespace judge {
/// Any path along the links is right if it has the ends and the length of the right one. Another
/// earns a share for the steps that the two have in common. A written point stands for one of
/// `places`, or else for itself.
Judge any_shortest(Points places, LinkLength link);
}  // namespace judge

}  // namespace showwork
