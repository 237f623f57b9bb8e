#include "floors.hpp"

#include <algorithm>
#include <string>

namespace showwork::window_offset {
namespace {

bool is_counterclockwise(const Floor& floor, const Floor::Triangle& t) {
  return orientation(floor.points[t[0]], floor.points[t[1]], floor.points[t[2]]) > 0;
}

void nudge_a_vertex(Floor& floor, Random& random) {
  Point& point = floor.points[random.below(floor.points.size())];
  const Point before = point;
  // A vertex on the frame slides along it.
  for (Rational* value : {&point.x, &point.y}) {
    if (*value != 0 && *value != floor_size) *value += random.between(-1, 1);
  }
  const auto sound = [&](const Floor::Triangle& t) { return is_counterclockwise(floor, t); };
  if (!std::ranges::all_of(floor.triangles, sound)) point = before;
}

void flip_an_edge(Floor& floor, Random& random) {
  Floor::Triangle& one = floor.triangles[random.below(floor.triangles.size())];
  std::ranges::rotate(one, one.begin() + random.below(3));
  for (Floor::Triangle& other : floor.triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      if (other[i] != one[1] || other[(i + 1) % 3] != one[0]) continue;
      const Floor::Triangle first{one[2], one[0], other[(i + 2) % 3]};
      const Floor::Triangle second{one[1], one[2], other[(i + 2) % 3]};
      if (!is_counterclockwise(floor, first) || !is_counterclockwise(floor, second)) return;
      one = first;
      other = second;
      return;
    }
  }
}

/// Removes one triangle at a vertex where two obstacles touch; false if there is no such vertex.
bool open_a_pinch(Floor& floor) {
  std::map<std::size_t, int> walls_at;
  for (const auto& [edge, triangles] : floor.edges()) {
    if (triangles.size() == 2) continue;
    for (const std::size_t v : {edge.first, edge.second}) {
      if (++walls_at[v] <= 2) continue;
      std::erase(floor.triangles, Floor::Triangle(floor.triangles[triangles.front()]));
      return true;
    }
  }
  return false;
}

}  // namespace

std::map<Floor::Edge, std::vector<std::size_t>> Floor::edges() const {
  std::map<Edge, std::vector<std::size_t>> found;
  for (std::size_t t = 0; t < triangles.size(); ++t) {
    for (std::size_t i = 0; i < 3; ++i) {
      found[std::minmax(triangles[t][i], triangles[t][(i + 1) % 3])].push_back(t);
    }
  }
  return found;
}

std::vector<Segment> Floor::walls() const {
  std::vector<Segment> found;
  for (const auto& [edge, beside] : edges()) {
    if (beside.size() == 1) found.push_back({points[edge.first], points[edge.second]});
  }
  return found;
}

BuiltMesh Floor::build(const std::string& prefix) const {
  MeshListing listing;
  for (const Point& point : points) {
    listing.vertices.names.add(prefix + std::to_string(listing.vertices.points.add(point).value()));
  }
  for (const auto& [a, b, c] : triangles) {
    listing.faces.add(std::array{Vertex(a), Vertex(b), Vertex(c)});
  }
  return build_mesh(std::move(listing));
}

Floor lattice(std::size_t columns, std::size_t rows, const Point& across, const Point& up) {
  Floor floor;
  for (std::size_t row = 0; row <= rows; ++row) {
    for (std::size_t column = 0; column <= columns; ++column) {
      const std::size_t v = floor.points.size();
      floor.points.push_back(Rational(column) * across + Rational(row) * up);
      if (row == rows || column == columns) continue;
      const std::size_t above = v + columns + 1;
      floor.triangles.push_back({v, v + 1, above});
      floor.triangles.push_back({v + 1, above + 1, above});
    }
  }
  return floor;
}

Floor random_floor(Random& random) {
  const int cells = random.one_in(3) ? 3 : 6;
  Floor floor = lattice(cells, cells, {floor_size / cells, 0}, {0, floor_size / cells});
  for (int n = random.between(0, 30); n > 0; --n) nudge_a_vertex(floor, random);
  for (int n = random.between(0, 60); n > 0; --n) flip_an_edge(floor, random);
  // Obstacles gather about the middle, so that they often leave only gaps between left and right.
  std::erase_if(floor.triangles, [&](const Floor::Triangle& t) {
    const Rational x = (floor.points[t[0]].x + floor.points[t[1]].x + floor.points[t[2]].x) / 3;
    return random.one_in(abs(x - floor_size / 2) <= 2 ? 5 : 25);
  });
  while (open_a_pinch(floor)) {
  }
  return floor;
}

}  // namespace showwork::window_offset
