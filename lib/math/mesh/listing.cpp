#include "math/mesh/listing.hpp"

#include "core/base/strings.hpp"

namespace showwork {

Face FaceList::add(std::span<const Vertex> corners) {
  corners_.insert(corners_.end(), corners.begin(), corners.end());
  starts_.push_back(static_cast<std::uint32_t>(corners_.size()));
  return Face(size() - 1);
}

void FaceList::turn(Face face) {
  std::reverse(corners_.begin() + starts_[face.value()] + 1,
               corners_.begin() + starts_[face.value() + 1]);
}

bool MeshListing::is_flat() const {
  return std::ranges::adjacent_find(heights, std::not_equal_to()) == heights.end();
}

IndexedVector<Vertex, Vertex> first_at_same_point(const MeshListing& listing) {
  std::map<std::pair<Point, Rational>, Vertex> seen;
  IndexedVector<Vertex, Vertex> first;
  for (const Vertex v : listing.vertices.points.indices()) {
    spend(50);
    const Rational height = listing.heights.empty() ? Rational() : listing.heights[v];
    first.add(seen.try_emplace({listing.vertices.points[v], height}, v).first->second);
  }
  return first;
}

bool lay_level_in_plane(MeshListing& listing) {
  auto& points = listing.vertices.points;
  const auto differs = std::ranges::adjacent_find(points, std::not_equal_to(), &Point::y);
  if (listing.is_flat() || differs != points.end()) return false;
  for (const Vertex v : points.indices()) std::swap(points[v].y, listing.heights[v]);
  return true;
}

std::string quoted_list(const VertexList& vertices, std::span<const Vertex> list) {
  constexpr std::size_t most = 6;
  std::vector<std::string> items;
  for (const Vertex v : list.first(std::min(most, list.size()))) {
    items.push_back(in_quotes(vertices.names[v]));
  }
  if (list.size() > most) items.emplace_back("...");
  return "[" + join(items, ", ") + "]";
}

std::string quoted_edge(const VertexList& vertices, Vertex from, Vertex to) {
  return quoted_list(vertices, std::array{from, to});
}

}  // namespace showwork
