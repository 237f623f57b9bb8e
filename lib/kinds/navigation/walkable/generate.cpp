
#include "kinds/navigation/walkable/kind.hpp"

namespace showwork::walkable {
namespace {

constexpr int cell = 4;

struct Options {
  std::size_t columns = 0;
};

/// A height field that is two squares deep. Each square is two triangles.
MeshListing random_terrain(Random& random, std::size_t columns) {
  MeshListing listing;
  for (std::size_t i = 0; i < 3 * (columns + 1); ++i) {
    listing.vertices.names.add({static_cast<char>('a' + i)});
    listing.vertices.points.add({cell * (i / 3), random.between(0, 4)});
    listing.heights.add(cell * (i % 3));
  }
  for (std::size_t i = 0; i < 3 * columns; ++i) {
    if (i % 3 == 2) continue;
    // Counterclockwise as seen from above.
    std::array corners{Vertex(i), Vertex(i + 1), Vertex(i + 4), Vertex(i + 3)};
    if (random.one_in(2)) std::ranges::rotate(corners, corners.begin() + 1);
    listing.faces.add(std::array{corners[0], corners[1], corners[2]});
    listing.faces.add(std::array{corners[0], corners[2], corners[3]});
  }
  return listing;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Surface surface = surface_of(random_terrain(random, options.columns));
  const MeshListing& listing = surface.listing;
  // A slope is within 30° or 45° if the square of its tangent is within 1/3 or 1.
  const bool is_strict = random.one_in(2);
  Faces gentle;
  for (const Face f : surface.normals.indices()) {
    const Vector& n = surface.normals[f];
    if ((is_strict ? 3 : 1) * (n[0] * n[0] + n[2] * n[2]) <= n[1] * n[1]) {
      gentle.push_back(f.value());
    }
  }
  const std::size_t regions = regions_of(surface, gentle).size();
  if (2 * gentle.size() < surface.normals.size() || regions < 2 ||
      regions_of(surface, gentle, Joined::by_corners).size() == regions) {
    return std::nullopt;
  }
  Record vertices;
  for (const Vertex v : listing.heights.indices()) {
    vertices.push_back({listing.vertices.names[v], surface.position(v)});
  }
  const auto corners = [&](Face f) {
    return list_of(listing.faces[f], [&](Vertex v) { return listing.vertices.names[v]; });
  };
  const Record mesh{{"vertices", vertices}, {"faces", list_of(listing.faces.indices(), corners)}};
  return Draft{{{"mesh", mesh}, {"max_slope", is_strict ? 30 : 45}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("columns", &Options::columns, "The terrain has four triangles in each column.")
      .between(1, 4)
      .or_default("2");
  return generator_of(options, draft, 5'000);
}

}  // namespace showwork::walkable
