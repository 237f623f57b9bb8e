#include "kinds/motion/medial_axis/kind.hpp"

namespace showwork::medial_axis {
namespace {

constexpr std::size_t most_labelled = 24;

/// The corners are v0, v1 and so on, as the question lists them.
using CornerNames = std::map<Point, std::string>;

/// That the point (x, y) is r from the feature.
Text equation_of(const Feature& feature) {
  const auto square = [](const char* symbol, const Rational& at) {
    return power(at == 0 ? Text(symbol) : compose("({})", combination({{1, symbol}, {-at}})), 2);
  };
  const Point& at = feature.from;
  if (is_corner(feature)) return compose("${} + {} = r²$", square("x", at.x), square("y", at.y));
  const Point way = way_along(feature);
  return compose("${} = {}$", combination({{-way.y, "x"}, {way.x, "y"}, {-cross(way, at)}}),
                 combination({{length(way), "r"}}));
}

Spots course_of(const Piece& piece) {
  const Spot from = spot(piece.from);
  const Spot to = spot(piece.to);
  if (!piece.is_parabola()) return {from, to};
  // Measured along the side, and up from it.
  const Spot origin = spot(piece.between[1].from);
  const Spot along = direction_of(spot(piece.between[1].to) - origin);
  const Spot focus = spot(piece.between[0].from) - origin;
  const double height = cross(along, focus);
  constexpr int steps = 16;
  return mapped_up_to(steps + 1, [&](std::size_t i) {
    const double s = dot(along, from + (static_cast<double>(i) / steps) * (to - from) - origin);
    const double aside = s - dot(along, focus);
    return origin + s * along + (aside * aside / height + height) / 2 * left_of(along);
  });
}

std::optional<Figure> axis_figure(const Instance& instance, const Axis& axis, CornerNames names) {
  Drawing drawing;
  const auto& [center, radius] = widest(axis);
  drawing.disk(spot(center), radius.to_double(), {Line::dashed, Fill::light, Tint::green});
  add_walls(drawing, instance.domain);
  for (const Piece& piece : axis.pieces) {
    drawing.line(course_of(piece), piece.is_parabola() ? path_pen : Pen{.tint = Tint::blue});
  }
  for (const Joint& joint : axis.joints) {
    if (joint.pieces > 2) drawing.dot(spot(joint.place.at));
  }
  add_queries(drawing, instance.queries, most_labelled);
  if (corner_count(instance.domain) > most_labelled) names.clear();
  for (const auto& [at, label] : names) drawing.label_near(spot(at), label, {.small = true});
  return paper_figure(std::move(drawing),
                      "The parabolas of the axis are thick, and its junctions are solid dots. The "
                      "largest disk is dashed.");
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [domain, queries] = instance;
  steps.say("The domain is the polygon with the corners {}.", corners_text(domain));
  if (!queries.empty()) steps.say("The query points are {}.", queries_text(queries));
  steps.say(
      "The clearance of a point is its distance to the boundary. The medial axis is the set of "
      "points that have two or more nearest points on the boundary, and a junction has three or "
      "more. A point of the boundary is not on the axis.");
}

void explain_axis(const Axis& axis, const CornerNames& names, Steps& steps) {
  const auto named = [&](const Feature& feature) {
    if (is_corner(feature)) return compose("corner {}", name(names.at(feature.from)));
    return compose("side {}–{}", name(names.at(feature.from)), name(names.at(feature.to)));
  };
  const auto row = [&](const Piece& piece) {
    const char* form = piece.is_parabola() ? "parabola" : "straight";
    const auto& [from, to, between] = piece;
    return Table::Row{named(between[0]), named(between[1]), form, briefly(from), briefly(to)};
  };
  steps.section("The pieces of the axis", {&Answers::junctions, &Answers::largest_radius});
  steps.say(
      "A nearest point is on a side, or is a reflex corner. The points equally far from two sides, "
      "or from two corners, form a straight line. Those equally far from a corner and a side form "
      "a parabola. The corners are named v0, v1 and so on, in the order above.");
  if (!steps.is_brief()) steps.table({"Between", "And", "Shape", "From", "To"}, axis.pieces, row);
  const std::vector<Joint> junctions = joints_of(axis);
  if (junctions.empty()) return steps.say("No three pieces meet, so there is no junction.");
  steps.say(
      "A junction $(x, y)$ has the same distance $r$ from three features or more. That gives an "
      "equation for each of them.");
  steps.table({"Nearest", "Equations", "Junction", "$r$"}, junctions, [&](const Joint& joint) {
    const auto& [place, near, pieces] = joint;
    return Table::Row{joined(abridged(near, named)), joined(abridged(near, equation_of), "; "),
                      briefly(place.at), briefly(place.clearance)};
  });
}

void explain_queries(const Instance& instance, Steps& steps) {
  steps.section("The query points", {&Answers::clearances, &Answers::on_axis});
  const Table::Row header{"Point", "Nearest points of the boundary", "Clearance", "On the axis"};
  const std::vector<Segment> walls = sides(instance.domain);
  steps.table(header, instance.queries, [&](const Point& query, std::size_t i) {
    const Points feet = sorted_distinct(nearest_points(walls, query));
    return Table::Row{name(query_label(i)), some_of(feet), with_decimal(distance(query, feet[0])),
                      feet.size() > 1 ? "yes" : "no"};
  });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Drawing drawing;
  add_walls(drawing, instance.domain);
  add_queries(drawing, instance.queries, most_labelled);
  return {.data = steps_of(state_data, instance),
          .figure = paper_figure(std::move(drawing), "The domain is inside the outline."),
          .room = asked.room(2, 2),
          .drawn_on = asked.has(&Answers::junctions)};
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Axis axis = find_axis(instance.domain);
  CornerNames names;
  for (const Segment& wall : sides(instance.domain)) {
    names.try_emplace(wall.from, "v" + std::to_string(names.size()));
  }
  state_data(instance, steps);
  explain_axis(axis, names, steps);
  steps.illustrate([&] { return axis_figure(instance, axis, names); });
  steps.say(
      "Along each piece the clearance is greatest at an end. The greatest of all is {}, at {}, and "
      "that is the radius of the largest disk.",
      briefly(widest(axis).clearance), briefly(widest(axis).at));
  if (!instance.queries.empty()) explain_queries(instance, steps);
  return answers_for(instance, axis);
}

}  // namespace showwork::medial_axis
