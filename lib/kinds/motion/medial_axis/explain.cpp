
#include "kinds/motion/medial_axis/kind.hpp"
#include "kinds/shared/plane/scene.hpp"

namespace showwork::medial_axis {
namespace {

constexpr std::size_t most_labelled = 24;

/// The corners are v0, v1 and so on, as the question lists them.
using CornerNames = std::map<Point, std::string>;

CornerNames names_of(const Polygon& domain) {
  CornerNames names;
  for (const Segment& wall : sides(domain)) {
    names.try_emplace(wall.from, "v" + std::to_string(names.size()));
  }
  return names;
}

std::string query_label(std::size_t i) { return "q" + std::to_string(i + 1); }

Text feature_text(const CornerNames& names, const Feature& feature) {
  if (is_corner(feature)) return compose("corner {}", name(names.at(feature.from)));
  return compose("side {}–{}", name(names.at(feature.from)), name(names.at(feature.to)));
}

/// That the point (x, y) is r from the feature.
Text equation_of(const Feature& feature) {
  const auto& [from, to] = feature;
  if (is_corner(feature)) {
    const auto square = [](const char* symbol, const Rational& at) {
      return power(at == 0 ? Text(symbol) : compose("({})", combination({{1, symbol}, {-at}})), 2);
    };
    return compose("${} + {} = r²$", square("x", from.x), square("y", from.y));
  }
  const Point way = (to - from) / gcd(to.x - from.x, to.y - from.y);
  return compose("${} = {}$", combination({{-way.y, "x"}, {way.x, "y"}, {-cross(way, from)}}),
                 combination({{length(way), "r"}}));
}

Spots course_of(const Axis& axis, const Axis::Piece& piece) {
  const Spot from = spot(axis.nodes[piece.from].place.at);
  const Spot to = spot(axis.nodes[piece.to].place.at);
  if (!piece.is_parabola()) return {from, to};
  // Measured along the side, and up from it.
  const Spot origin = spot(piece.between[1].from);
  const Spot along = direction_of(spot(piece.between[1].to) - origin);
  const Spot focus = spot(piece.between[0].from) - origin;
  const double height = cross(along, focus);
  constexpr int steps = 16;
  Spots course;
  for (int i = 0; i <= steps; ++i) {
    const double s = dot(along, from + (i / double{steps}) * (to - from) - origin);
    const double aside = s - dot(along, focus);
    course.push_back(origin + s * along + (aside * aside / height + height) / 2 * left_of(along));
  }
  return course;
}

void add_queries(Drawing& drawing, const Points& queries) {
  for (std::size_t i = 0; i < queries.size() && queries.size() <= most_labelled; ++i) {
    add_point(drawing, spot(queries[i]), query_label(i), pens::hollow);
  }
}

std::optional<Figure> axis_figure(const Instance& instance, const Axis& axis) {
  Drawing drawing;
  const Junction& largest = widest(axis).place;
  drawing.disk(spot(largest.at), largest.clearance.to_double(),
               {Line::dashed, Fill::light, Tint::green});
  add_walls(drawing, instance.domain);
  for (const Axis::Piece& piece : axis.pieces) {
    drawing.line(course_of(axis, piece), piece.is_parabola() ? path_pen : Pen{.tint = Tint::blue});
  }
  for (const Axis::Node& node : axis.nodes) {
    if (node.pieces > 2) drawing.dot(spot(node.place.at));
  }
  add_queries(drawing, instance.queries);
  if (corner_count(instance.domain) <= most_labelled) {
    for (const auto& [corner, label] : names_of(instance.domain)) {
      drawing.label_near(spot(corner), label, {.small = true});
    }
  }
  return paper_figure(std::move(drawing),
                      "The parabolas of the axis are thick, and its junctions are solid dots. The "
                      "largest disk is dashed.");
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("The domain is the polygon with the corners {}.", corners_text(instance.domain));
  if (!instance.queries.empty()) {
    std::size_t i = 0;
    steps.say("The query points are {}.", joined(each(instance.queries, [&](const Point& query) {
                return compose("${} = {}$", name(query_label(i++)), query);
              })));
  }
  steps.say(
      "The clearance of a point is its distance to the boundary. The medial axis is the set of "
      "points that have two or more nearest points on the boundary, and a junction has three or "
      "more. A point of the boundary is not on the axis.");
}

void explain_pieces(const Axis& axis, const CornerNames& names, Steps& steps) {
  steps.section("The pieces of the axis", {&Answers::junctions, &Answers::largest_radius});
  steps.say(
      "A nearest point is on a side, or is a reflex corner. The points equally far from two sides, "
      "or from two corners, form a straight line. Those equally far from a corner and a side form "
      "a parabola. The corners are named v0, v1 and so on, in the order above.");
  if (steps.is_brief()) return;
  steps.table({"Between", "And", "Shape", "From", "To"}, axis.pieces.size(), [&](std::size_t i) {
    const Axis::Piece& piece = axis.pieces[i];
    return Table::Row{feature_text(names, piece.between[0]), feature_text(names, piece.between[1]),
                      piece.is_parabola() ? "parabola" : "straight",
                      briefly(axis.nodes[piece.from].place.at),
                      briefly(axis.nodes[piece.to].place.at)};
  });
}

void explain_junctions(const Axis& axis, const CornerNames& names, Steps& steps) {
  const std::vector<const Axis::Node*> junctions = nodes_of(axis);
  if (junctions.empty()) return steps.say("No three pieces meet, so there is no junction.");
  steps.say(
      "A junction $(x, y)$ has the same distance $r$ from three features or more. That gives an "
      "equation for each of them.");
  steps.table({"Nearest", "Equations", "Junction", "$r$"}, junctions.size(), [&](auto i) {
    const auto& [place, nearest, pieces] = *junctions[i];
    const auto named = [&](const Feature& one) { return feature_text(names, one); };
    return Table::Row{joined(abridged(nearest, named)),
                      joined(abridged(nearest, equation_of), "; "), briefly(place.at),
                      briefly(place.clearance)};
  });
}

void explain_queries(const Instance& instance, Steps& steps) {
  steps.section("The query points", {&Answers::clearances, &Answers::on_axis});
  const std::vector<Segment> walls = sides(instance.domain);
  steps.table({"Point", "Nearest points of the boundary", "Clearance", "On the axis"},
              instance.queries.size(), [&](std::size_t i) {
                const Point& query = instance.queries[i];
                const Points nearest = distinct(nearest_points(walls, query));
                return Table::Row{name(query_label(i)),
                                  some_of(nearest, [](const Point& p) { return Text(p); }),
                                  with_decimal(distance(query, nearest.front())),
                                  nearest.size() > 1 ? "yes" : "no"};
              });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Drawing drawing;
  add_walls(drawing, instance.domain);
  add_queries(drawing, instance.queries);
  Question result{.figure = paper_figure(std::move(drawing), "The domain is inside the outline."),
                  .room = 2 + 2 * static_cast<int>(asked.size()),
                  .drawn_on = asked.has(&Answers::junctions)};
  state_data(instance, result.data);
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Axis axis = find_axis(instance.domain);
  const CornerNames names = names_of(instance.domain);
  state_data(instance, steps);
  explain_pieces(axis, names, steps);
  explain_junctions(axis, names, steps);
  steps.illustrate([&] { return axis_figure(instance, axis); });
  const Junction& largest = widest(axis).place;
  steps.say(
      "Along each piece the clearance is greatest at an end. The greatest of all is {}, at {}, and "
      "that is the radius of the largest disk.",
      briefly(largest.clearance), briefly(largest.at));
  if (!instance.queries.empty()) explain_queries(instance, steps);
  return answers_for(instance, axis);
}

}  // namespace showwork::medial_axis
