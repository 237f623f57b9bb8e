#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

#include "kinds/motion/medial_axis/kind.hpp"

namespace showwork::medial_axis {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;
using Features = std::vector<Feature>;

/// The sides, cut where a corner of another ring touches one.
Features walls_of(const Polygon& domain) {
  const Features whole = directed_sides(domain);
  const BoxTree tree(whole);
  Features walls;
  for (const Segment& wall : whole) {
    const auto corner = [&](std::size_t i) { return whole[i].from; };
    const auto touches = [&](std::size_t i) { return contains(wall, corner(i)); };
    Points cuts = sorted_distinct(filtered(tree.meeting(Box::around(wall)), touches, corner));
    if (wall.to < wall.from) std::ranges::reverse(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) walls.push_back({cuts[i - 1], cuts[i]});
  }
  return walls;
}

/// `row`·(x, y, r) = `value`, for the centre and the radius of a disk.
struct Equation {
  Vector row;
  Number value;
};

/// The linear conditions for a disk to touch all the features, of which `corners` are corners.
std::vector<Equation> equations_for(const Features& features, const Points& corners) {
  std::vector<Equation> equations;
  for (const auto& [from, to] : features) {
    if (from == to) {
      const Point way = from - corners[0];
      if (way != Point()) equations.push_back({{way.x, way.y, 0}, dot(way, from + corners[0]) / 2});
      continue;
    }
    const Point way = way_along({from, to});
    equations.push_back({{-way.y, way.x, -length(way)}, cross(way, from)});
    // If it touches both a side and an end of that side, it touches the side at that end.
    for (const Point& end : corners) {
      if (end == from || end == to) equations.push_back({{way.x, way.y, 0}, dot(way, end)});
    }
  }
  return equations;
}

/// The disk that touches all the features. Of two, it is the one nearer to `guess`.
Junction disk_touching(const Features& features, const Spot& guess) {
  const Points corners = filtered(features, is_corner, &Feature::from);
  const std::vector<Equation> all = equations_for(features, corners);
  const Equation& a = all.at(0);
  const auto crosses = [&](const Equation& other) { return !are_parallel(a.row, other.row); };
  const Equation& b = all[position_where(std::span(all).subspan(1), crosses).value() + 1];
  const Vector way = cross(a.row, b.row);
  const auto by_cramer = [&](const Equation& c) {
    return (a.value * cross(b.row, c.row) + b.value * cross(c.row, a.row) + c.value * way) /
           dot(c.row, way);
  };
  const auto disk = [](const Vector& v) { return Junction{{v[0], v[1]}, v[2]}; };
  const auto* third = first_where(all, [&](const Equation& c) { return dot(c.row, way) != 0; });
  if (third != nullptr) return disk(by_cramer(*third));

  // The disks that are left form a line. One of them passes through the corner.
  std::size_t axis = 2;
  while (way[axis] == 0) --axis;
  const Vector base = by_cramer({Vector::basis(3, axis), 0});
  const Vector out = base - Vector(corners.at(0)).resized(3);
  const auto form = [](auto& u, auto& v) { return u[0] * v[0] + u[1] * v[1] - u[2] * v[2]; };
  std::map<double, Junction> by_error;
  for (const Number& t : quadratic_roots(form(way, way), 2 * form(way, out), form(out, out))) {
    const Junction found = disk(base + t * way);
    if (found.clearance > 0) by_error.emplace(squared_length(spot(found.at) - guess), found);
  }
  if (by_error.empty()) throw std::logic_error("no disk touches the features of a junction");
  return by_error.begin()->second;
}

std::optional<Point> common_end(const Features& features) {
  for (const Point& end : {features[0].from, features[0].to}) {
    if (all_of(features, [&](auto& one) { return one.from == end || one.to == end; })) return end;
  }
  return std::nullopt;
}

/// Boost's Voronoi diagram of the sides tells which features meet where. The places are then found
/// from those features, exactly.
struct AxisFinder {
  const Polygon& domain;
  Point origin = rectangle_around(domain.outer, 0).front();
  Rational step = grid_step(domain);
  Features walls = walls_of(domain);
  std::map<const Diagram::vertex_type*, std::size_t> known;
  Axis axis;

  Feature feature_of(const Diagram::cell_type& cell) const {
    const Feature& wall = walls[cell.source_index()];
    const bool is_end = cell.source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_END_POINT;
    const Point& end = is_end ? wall.to : wall.from;
    return cell.contains_segment() ? wall : Feature{end, end};
  }

  Features features_at(const Diagram::vertex_type& vertex) const {
    const auto* first = vertex.incident_edge();
    Features features{feature_of(*first->cell())};
    for (const auto* edge = first->rot_next(); edge != first; edge = edge->rot_next()) {
      features.push_back(feature_of(*edge->cell()));
    }
    return features;
  }

  /// Nothing if it is outside the grid.
  std::optional<Point> rough_place(const Diagram::vertex_type& vertex) const {
    static constexpr std::int64_t fine = std::int64_t{1} << 31;
    const auto [least, most] = std::minmax({vertex.x(), vertex.y()});
    if (least < 0 || most > most_grid_steps) return std::nullopt;
    const auto exactly = [](double steps) { return Rational(std::llround(steps * fine), fine); };
    return origin + step * Point{exactly(vertex.x()), exactly(vertex.y())};
  }

  bool is_inside(const Diagram::vertex_type& vertex) const {
    const std::optional<Point> place = rough_place(vertex);
    const Features nearest = features_at(vertex);
    if (!place || common_end(nearest)) return false;
    const Feature* wall = first_where(nearest, std::not_fn(is_corner));
    if (wall != nullptr) return orientation(wall->from, wall->to, *place) > 0;
    spend(2 * walls.size());
    return locate(domain, *place) == Containment::inside;
  }

  /// Counts one more piece that ends there.
  RealPoint end_at(const Diagram::vertex_type& vertex) {
    const Features features = features_at(vertex);
    if (const std::optional<Point> corner = common_end(features)) {
      return axis.joints.emplace_back(Joint{{to_real(*corner), 0}, {}, 1}).place.at;
    }
    if (known.try_emplace(&vertex, axis.joints.size()).second) {
      axis.joints.push_back({disk_touching(features, spot(rough_place(vertex).value())), features});
    }
    Joint& joint = axis.joints[known[&vertex]];
    ++joint.pieces;
    return joint.place.at;
  }
};

}  // namespace

Rational grid_step(const Polygon& domain) {
  const Point& first = domain.outer.front();
  Rational step;
  for (const auto& [at, to] : sides(domain)) step = gcd(step, gcd(at.x - first.x, at.y - first.y));
  return step;
}

Point way_along(const Feature& wall) {
  const Point way = wall.to - wall.from;
  return way / gcd(way.x, way.y);
}

Axis find_axis(const Polygon& domain) {
  AxisFinder finder{domain};
  const auto whole = [](const Rational& x) { return static_cast<int>(x.to_integer().value()); };
  boost::polygon::default_voronoi_builder builder;
  for (const Feature& wall : finder.walls) {
    const Point from = (wall.from - finder.origin) / finder.step;
    const Point to = (wall.to - finder.origin) / finder.step;
    builder.insert_segment(whole(from.x), whole(from.y), whole(to.x), whole(to.y));
  }
  Diagram diagram;
  builder.construct(&diagram);
  // An edge that is not primary parts a side from its own end, and has one nearest point.
  for (const Diagram::edge_type& edge : diagram.edges()) {
    if (!edge.is_primary() || edge.is_infinite() || edge.twin() < &edge) continue;
    if (!finder.is_inside(*edge.vertex0()) && !finder.is_inside(*edge.vertex1())) continue;
    std::array between{finder.feature_of(*edge.cell()), finder.feature_of(*edge.twin()->cell())};
    if (is_corner(between[1])) std::swap(between[0], between[1]);
    const RealPoint from = finder.end_at(*edge.vertex0());
    finder.axis.pieces.push_back({from, finder.end_at(*edge.vertex1()), between});
  }
  return std::move(finder.axis);
}

std::vector<Joint> joints_of(const Axis& axis, std::size_t fewest) {
  auto joints = filtered(axis.joints, [&](const Joint& joint) { return joint.pieces >= fewest; });
  std::ranges::stable_sort(joints, [](auto& a, auto& b) { return a.place.at < b.place.at; });
  return joints;
}

// Rounding keeps order, and it does not matter which of two that round alike is taken.
const Junction& widest(const Axis& axis) {
  const auto clearance = [](const Joint& joint) { return joint.place.clearance.to_double(); };
  return std::ranges::max_element(axis.joints, {}, clearance)->place;
}

Points nearest_points(const std::vector<Segment>& walls, const Point& query) {
  spend(30 * walls.size());
  const Points feet = mapped(walls, [&](const auto& wall) { return nearest_point(wall, query); });
  const auto squares = mapped(feet, [&](const auto& foot) { return squared_length(foot - query); });
  const Rational least = std::ranges::min(squares);
  const auto ties = positions_where(squares, [&](const Rational& one) { return one == least; });
  return mapped(ties, [&](std::size_t i) { return feet[i]; });
}

Answers answers_for(const Instance& instance, const Axis& axis) {
  Answers answers{mapped(joints_of(axis), &Joint::place), widest(axis).clearance};
  if (instance.queries.empty()) return answers;
  answers.clearances = std::vector<Number>();
  answers.on_axis = std::vector<bool>();
  const std::vector<Segment> walls = sides(instance.domain);
  for (const Point& query : instance.queries) {
    const Points nearest = sorted_distinct(nearest_points(walls, query));
    answers.clearances->push_back(distance(query, nearest.front()));
    answers.on_axis->push_back(nearest.size() > 1);
  }
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_for(instance, find_axis(instance.domain));
}

}  // namespace showwork::medial_axis
