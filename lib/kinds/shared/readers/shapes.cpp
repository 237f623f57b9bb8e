#include "kinds/shared/readers/shapes.hpp"

#include "core/number/spelling.hpp"

namespace showwork {
namespace {

std::string describe(const Point& point) {
  return fmt::format("({}, {})", spell(point.x, {.decimals = true}),
                     spell(point.y, {.decimals = true}));
}

std::string describe(const Segment& segment) {
  return fmt::format("the side from {} to {}", describe(segment.from), describe(segment.to));
}

void check_size(Node shape, const ShapeKeys& keys) {
  const auto vertices = shape.find(keys.vertices);
  const std::size_t count =
      (vertices ? vertices->size() : 4) + total_of(shape[keys.holes], &Node::size);
  shape.require(count <= limits::shape_vertices, "this shape has {} vertices; the limit is {}",
                grouped(count), grouped(limits::shape_vertices));
  spend(count * (100 + count));  // The checks may compare every pair of sides.
}

Ring read_ring(Node list, Segments segments) {
  Ring ring;
  std::vector<Node> written;
  for (const Node vertex : list) {
    if (!ring.empty() && vertex.point() == ring.back()) continue;
    ring.push_back(vertex.point());
    written.push_back(vertex);
  }
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();

  const bool allowed = segments == Segments::allowed;
  if (allowed && ring.size() == 2) return ring;
  list.require(ring.size() >= 3, "this has {}; give at least 3{}",
               counted(ring.size(), "distinct vertex", "distinct vertices"),
               allowed ? ", or 2 for a segment" : "");
  list.require(convex_hull(ring).size() >= 3,
               "these vertices are all on one line and enclose nothing; {}",
               allowed ? "for a segment, give only its two ends" : "move one off that line");
  if (const auto fault = self_contact(ring)) {
    using enum SelfContact::Sort;
    const std::map<SelfContact::Sort, std::string_view> verbs{
        {cross, "crosses"}, {overlap, "runs along"}, {touch, "touches"}};
    written[fault->second].fail("{} {} {}; list the vertices in order, once around the boundary",
                                describe(side(ring, fault->second)), verbs.at(fault->sort),
                                describe(side(ring, fault->first)));
  }
  return ring;
}

Ring read_rectangle(Node list) {
  const Point corner{list[0].rational(), list[1].rational()};
  const Point opposite{list[2].rational(), list[3].rational()};
  if (corner.x != opposite.x && corner.y != opposite.y) return rectangle(corner, opposite);
  const bool is_thin = corner.x == opposite.x;
  list[is_thin ? 2 : 3].fail(
      "this rectangle has no {}; give two opposite corners, as [x0, y0, x1, y1]",
      is_thin ? "width" : "height");
}

Ring read_outer(Node shape, const ShapeKeys& keys, Segments segments) {
  const auto vertices = shape.find(keys.vertices);
  const auto corners = shape.find(keys.rectangle);
  if (vertices && corners) corners->key().fail(R"(give "vertices" or "rectangle", not both)");
  if (vertices) return read_ring(*vertices, segments);
  if (corners) return read_rectangle(*corners);
  shape.fail(R"(this shape has no outline; add "vertices" or "rectangle")");
}

void add_hole(Polygon& polygon, Node list) {
  if (polygon.is_segment()) list.fail("a segment cannot have a hole; remove it");
  Ring hole = read_ring(list, Segments::refused);
  list.require(runs(hole, Containment::inside, polygon.outer),
               "this hole is not inside the shape, or it runs along the outline; make a notch part "
               "of the outline instead");
  const auto overlaps = [&](const Ring& other) {
    return !runs(hole, Containment::outside, other) || !runs(other, Containment::outside, hole);
  };
  if (const auto i = position_where(polygon.holes, overlaps)) {
    list.fail("this hole overlaps holes[{}] or shares a side with it; join them into one hole", *i);
  }
  polygon.holes.push_back(std::move(hole));
}

}  // namespace

Type type::shape(const ShapeKeys& keys) { return either({keys.vertices.type, object(keys)}); }

Polygon read_shape(Node shape, Segments segments) {
  const auto& keys = declared<ShapeKeys>();
  check_size(shape, keys);
  Polygon polygon{read_outer(shape, keys, segments)};
  for (const Node hole : shape[keys.holes]) add_hole(polygon, hole);
  if (const auto point = severing_point(polygon)) {
    shape[keys.holes].fail("the holes touch at {} and cut this shape in two; leave a gap there",
                           describe(*point));
  }
  return canonical(std::move(polygon));
}

std::vector<std::string> read_obstacle_names(Node obstacles) {
  const Key& key = declared<ObstacleKeys>().name;
  std::vector<std::string> names;
  std::map<std::string, std::size_t> positions;
  for (const Node obstacle : obstacles) {
    const auto given = obstacle.find(key);
    names.push_back(given ? given->name() : fmt::format("P{}", names.size() + 1));
    const auto [first, fresh] = positions.try_emplace(names.back(), names.size() - 1);
    if (fresh) continue;
    obstacle.fail_at(key,
                     "{} {} is already used by obstacles[{}]; give each obstacle a different name",
                     given ? "the name" : "this obstacle's default name", in_quotes(names.back()),
                     first->second);
  }
  return names;
}

Type type::coordinates(std::size_t most) { return either({number(), vector(1, most)}); }

Vector read_coordinates(Node node) {
  return node.is_list() ? node.vector() : Vector{node.number()};
}

Vector read_coordinates(Node node, std::size_t size) {
  if (node.is_list()) return node.vector(size);
  if (size > 1) node.fail_as_not(fmt::format("a list of {} coordinates, like the others", size));
  return {node.number()};
}

Vector read_parameters(Node node) {
  Vector parameters = read_coordinates(node);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (spell_exactly(parameters[i]).size() <= limits::parameter_characters) continue;
    (node.is_list() ? node[i] : node)
        .fail("the exact form of this number is longer than the limit of {} characters; round it",
              limits::parameter_characters);
  }
  return parameters;
}

}  // namespace showwork
