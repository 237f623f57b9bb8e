#include "kinds/navigation/walkable/kind.hpp"

namespace showwork::walkable {
namespace {

constexpr int cell = 4;

struct Options {
  std::size_t columns = 2;
};

/// A height field that is two squares deep. Each square is two triangles.
Surface random_terrain(Random& random, std::size_t columns) {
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
  return surface_of(std::move(listing));
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Surface mesh = random_terrain(random, options.columns);
  // A slope is within 30° or 45° if the square of its tangent is within 1/3 or 1.
  const bool is_strict = random.one_in(2);
  const Faces gentle = positions_where(mesh.normals, [&](const Vector& n) {
    return (is_strict ? 3 : 1) * (n[0] * n[0] + n[2] * n[2]) <= n[1] * n[1];
  });
  const std::size_t regions = regions_of(mesh, gentle).size();
  if (2 * gentle.size() < mesh.faces.size() || regions < 2) return std::nullopt;
  if (regions_of(mesh, gentle, Joined::by_corners).size() == regions) return std::nullopt;
  const auto named = [&](Vertex v) { return mesh.vertices.names[v]; };
  const auto vertex = [&](Vertex v) { return Member{named(v), mesh.position(v)}; };
  const List faces =
      list_of(mesh.faces.indices(), [&](Face f) { return list_of(mesh.faces[f], named); });
  const Record keys{{"vertices", mapped(mesh.heights.indices(), vertex)}, {"faces", faces}};
  return Draft{{{"mesh", keys}, {"max_slope", is_strict ? 30 : 45}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("columns", &Options::columns, {1, 4}, "The terrain has four triangles in each column.");
  return generator_of(k, draft, 5'000);
}

}  // namespace showwork::walkable
