// Boost's Voronoi diagram of the sides tells which features meet where. The places are then found
// from those features, exactly.

#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

#include "kinds/motion/medial_axis/kind.hpp"
#include "math/geometry/box_tree.hpp"

namespace showwork::medial_axis {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;

/// The sides, cut where a corner of another ring touches one.
std::vector<Feature> walls_of(Polygon domain) {
  std::ranges::for_each(domain.holes, std::ranges::reverse);
  const std::vector<Segment> whole = sides(domain);
  const BoxTree tree(whole);
  std::vector<Feature> walls;
  for (const Segment& wall : whole) {
    Points cuts;
    for (const std::size_t i : tree.meeting(Box::around(wall))) {
      if (contains(wall, whole[i].from)) cuts.push_back(whole[i].from);
    }
    cuts = distinct(std::move(cuts));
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

/// The linear conditions for a disk to touch all the features.
std::vector<Equation> equations_for(const std::vector<Feature>& features, const Point* corner) {
  std::vector<Equation> equations;
  for (const auto& [from, to] : features) {
    if (from == to) {
      const Point way = from - *corner;
      equations.push_back({{way.x, way.y, 0}, dot(way, from + *corner) / 2});
      continue;
    }
    const Point way = (to - from) / gcd(to.x - from.x, to.y - from.y);
    equations.push_back({{-way.y, way.x, -length(way)}, cross(way, from)});
    // If it touches both a side and an end of that side, it touches the side at that end.
    for (const Feature& end : features) {
      if (!is_corner(end) || (end.from != from && end.from != to)) continue;
      equations.push_back({{way.x, way.y, 0}, dot(way, end.from)});
    }
  }
  std::erase_if(equations, [](const Equation& one) { return one.row.is_zero(); });
  return equations;
}

/// By Cramer's rule.
Vector solution_of(const Equation& a, const Equation& b, const Equation& c) {
  const Vector across = cross(a.row, b.row);
  return (a.value * cross(b.row, c.row) + b.value * cross(c.row, a.row) + c.value * across) /
         dot(c.row, across);
}

/// The disk that touches all the features. Of two, it is the one nearer to `guess`.
Junction disk_touching(const std::vector<Feature>& features, const Spot& guess) {
  const auto first_corner = std::ranges::find_if(features, is_corner);
  const Point* corner = first_corner == features.end() ? nullptr : &first_corner->from;
  const std::vector<Equation> all = equations_for(features, corner);
  std::size_t second = 1;
  while (are_parallel(all.at(0).row, all.at(second).row)) ++second;
  const Vector way = cross(all[0].row, all[second].row);
  const auto disk = [](const Vector& v) { return Junction{{v[0], v[1]}, v[2]}; };
  for (const Equation& third : all) {
    if (dot(third.row, way) != 0) return disk(solution_of(all[0], all[second], third));
  }

  // The disks that are left form a line. One of them passes through the corner.
  std::size_t axis = 2;
  while (way[axis] == 0) --axis;
  const Vector base = solution_of(all[0], all[second], {Vector::basis(3, axis), 0});
  const Vector offset = base - Vector(features.at(first_corner - features.begin()).from).resized(3);
  const auto form = [](const Vector& a, const Vector& b) {
    return a[0] * b[0] + a[1] * b[1] - a[2] * b[2];
  };
  std::map<double, Junction> by_error;
  for (const Number& t :
       quadratic_roots(form(way, way), 2 * form(way, offset), form(offset, offset))) {
    const Junction found = disk(base + t * way);
    if (found.clearance > 0) by_error.emplace(squared_length(spot(found.at) - guess), found);
  }
  if (by_error.empty()) throw std::logic_error("no disk touches the features of a junction");
  return by_error.begin()->second;
}

class AxisFinder {
 public:
  explicit AxisFinder(const Polygon& domain)
      : domain_(domain), lattice_(domain), walls_(walls_of(domain)) {}

  Axis find() && {
    const auto on_grid = [&](const Point& point) {
      const Point steps = (point - lattice_.origin) / lattice_.step;
      return std::pair(static_cast<std::int32_t>(steps.x.to_integer().value()),
                       static_cast<std::int32_t>(steps.y.to_integer().value()));
    };
    boost::polygon::default_voronoi_builder builder;
    for (const Feature& wall : walls_) {
      const auto [x0, y0] = on_grid(wall.from);
      const auto [x1, y1] = on_grid(wall.to);
      builder.insert_segment(x0, y0, x1, y1);
    }
    Diagram diagram;
    builder.construct(&diagram);
    // An edge that is not primary parts a side from its own end, and has one nearest point.
    for (const Diagram::edge_type& edge : diagram.edges()) {
      if (!edge.is_primary() || edge.is_infinite() || edge.twin() < &edge) continue;
      if (!is_inside(*edge.vertex0()) && !is_inside(*edge.vertex1())) continue;
      std::array between{feature_of(*edge.cell()), feature_of(*edge.twin()->cell())};
      if (is_corner(between[1])) std::swap(between[0], between[1]);
      axis_.pieces.push_back({end_at(*edge.vertex0()), end_at(*edge.vertex1()), between});
    }
    return std::move(axis_);
  }

 private:
  Feature feature_of(const Diagram::cell_type& cell) const {
    const Feature& wall = walls_[cell.source_index()];
    if (cell.contains_segment()) return wall;
    return cell.source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_START_POINT
               ? Feature{wall.from, wall.from}
               : Feature{wall.to, wall.to};
  }

  std::vector<Feature> features_at(const Diagram::vertex_type& vertex) const {
    std::vector<Feature> features;
    const Diagram::edge_type* edge = vertex.incident_edge();
    do {
      features.push_back(feature_of(*edge->cell()));
      edge = edge->rot_next();
    } while (edge != vertex.incident_edge());
    return features;
  }

  static std::optional<Point> common_end(const std::vector<Feature>& features) {
    for (const Point& end : {features[0].from, features[0].to}) {
      const auto has_it = [&](const Feature& one) { return one.from == end || one.to == end; };
      if (all_of(features, has_it)) return end;
    }
    return std::nullopt;
  }

  /// Nothing if it is outside the grid.
  std::optional<Point> rough_place(const Diagram::vertex_type& vertex) const {
    constexpr std::int64_t fine = std::int64_t{1} << 31;
    const auto [least, most] = std::minmax({vertex.x(), vertex.y()});
    if (least < 0 || most > most_grid_steps) return std::nullopt;
    return lattice_.origin + lattice_.step * Point{Rational(std::llround(vertex.x() * fine), fine),
                                                   Rational(std::llround(vertex.y() * fine), fine)};
  }

  bool is_inside(const Diagram::vertex_type& vertex) const {
    const std::optional<Point> place = rough_place(vertex);
    const std::vector<Feature> nearest = features_at(vertex);
    if (!place || common_end(nearest)) return false;
    const auto wall = std::ranges::find_if_not(nearest, is_corner);
    if (wall != nearest.end()) return orientation(wall->from, wall->to, *place) > 0;
    spend(2 * walls_.size());
    return locate(domain_, *place) == Containment::inside;
  }

  /// Counts one more piece that ends there.
  std::size_t end_at(const Diagram::vertex_type& vertex) {
    std::vector<Feature> features = features_at(vertex);
    if (const std::optional<Point> corner = common_end(features)) {
      axis_.nodes.push_back({{to_real(*corner), 0}, {}, 1});
      return axis_.nodes.size() - 1;
    }
    const auto [entry, is_new] = known_.try_emplace(&vertex, axis_.nodes.size());
    if (is_new) {
      axis_.nodes.push_back(
          {disk_touching(features, spot(rough_place(vertex).value())), std::move(features)});
    }
    ++axis_.nodes[entry->second].pieces;
    return entry->second;
  }

  const Polygon& domain_;
  Lattice lattice_;
  std::vector<Feature> walls_;
  std::map<const Diagram::vertex_type*, std::size_t> known_;
  Axis axis_;
};

}  // namespace

Lattice::Lattice(const Polygon& domain) {
  const Ring box = rectangle_around(domain.outer, 0);
  origin = box[0];
  for (const Segment& wall : sides(domain)) {
    step = gcd(step, gcd(wall.from.x - origin.x, wall.from.y - origin.y));
  }
  steps_across = std::max(box[2].x - origin.x, box[2].y - origin.y) / step;
}

Axis find_axis(const Polygon& domain) { return AxisFinder(domain).find(); }

}  // namespace showwork::medial_axis
