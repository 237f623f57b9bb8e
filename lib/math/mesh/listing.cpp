#include "math/mesh/listing.hpp"

#include <algorithm>
#include <array>
#include <functional>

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
