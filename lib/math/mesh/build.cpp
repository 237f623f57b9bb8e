#include "math/mesh/build.hpp"

#include "math/mesh/plane.hpp"

namespace showwork {
namespace {

void check_corners(const VertexList& vertices, const FaceList& faces) {
  IndexedVector<Vertex, Face> last_seen_in(vertices.names.size());
  for (const Face face : faces.indices()) {
    if (faces[face].size() < 3) {
      throw MeshError(face.value(), "this face has {}; it needs at least 3",
                      counted(faces[face].size(), "corner"));
    }
    for (const Vertex v : faces[face]) {
      if (std::exchange(last_seen_in[v], face) != face) continue;
      throw MeshError(face.value(), "this face has the corner {} twice; list each corner once",
                      in_quotes(vertices.names[v]));
    }
  }
}

/// An empty list stays empty.
template <class T>
void keep_only(const IndexedVector<Vertex, bool>& wanted, IndexedVector<Vertex, T>& items) {
  IndexedVector<Vertex, T> kept;
  kept.reserve(items.size());
  for (const Vertex v : items.indices()) {
    if (wanted[v]) kept.add(std::move(items[v]));
  }
  items = std::move(kept);
}

/// Returns the names of the vertices that it drops.
std::vector<std::string> drop_unused_vertices(MeshListing& listing) {
  IndexedVector<Vertex, bool> used(listing.vertices.names.size());
  for (const Vertex v : listing.faces.all_corners()) used[v] = true;

  std::vector<std::string> unused;
  IndexedVector<Vertex, Vertex> renumbered;
  for (const Vertex v : used.indices()) {
    renumbered.add(Vertex(v.value() - unused.size()));
    if (!used[v]) unused.push_back(listing.vertices.names[v]);
  }
  for (Vertex& v : listing.faces.all_corners()) v = renumbered[v];
  keep_only(used, listing.vertices.names);
  keep_only(used, listing.vertices.points);
  keep_only(used, listing.heights);
  return unused;
}

/// The vertices that are replaced stay in the listing, but are in no face.
std::map<std::string, std::string> weld(MeshListing& listing) {
  const IndexedVector<Vertex, Vertex> first = first_at_same_point(listing);
  const auto& names = listing.vertices.names;
  std::map<std::string, std::string> welded;
  for (const Vertex v : first.indices()) {
    if (first[v] != v) welded.emplace(names[v], names[first[v]]);
  }
  for (Vertex& v : listing.faces.all_corners()) v = first[v];
  return welded;
}

BuiltMesh build_in_plane(MeshListing listing) {
  std::vector<Face> turned = turn_counterclockwise(listing.faces, listing.vertices);
  Dcel dcel(std::move(listing.vertices), listing.faces);
  check_boundary(dcel);
  return {std::move(dcel), std::move(turned)};
}

BuiltMesh build_by_dimension(MeshListing listing) {
  std::string why_not_plane;
  if (!listing.vertices.points.empty() && listing.is_flat()) {
    if (listing.heights.empty()) return build_in_plane(std::move(listing));
    // Faces in space that share one z may be a plane mesh, or a solid that was pressed flat.
    try {
      return build_in_plane(listing);
    } catch (const MeshError& error) {
      const std::string face = quoted_list(listing.vertices, listing.faces[Face(error.item())]);
      why_not_plane = fmt::format("at the face {}, {}", face, error.what());
    }
  }
  return {.dcel = Dcel({std::move(listing.vertices.names)}, listing.faces),
          .why_not_plane = why_not_plane};
}

}  // namespace

bool MeshListing::is_flat() const {
  return std::ranges::adjacent_find(heights, std::not_equal_to()) == heights.end();
}

IndexedVector<Vertex, Vertex> first_at_same_point(const MeshListing& listing) {
  std::map<std::pair<Point, Rational>, Vertex> seen;
  return IndexedVector<Vertex, Vertex>(mapped(listing.vertices.points.indices(), [&](Vertex v) {
    spend(50);
    const Rational height = listing.heights.empty() ? Rational() : listing.heights[v];
    return seen.try_emplace({listing.vertices.points[v], height}, v).first->second;
  }));
}

bool lay_level_in_plane(MeshListing& listing) {
  auto& points = listing.vertices.points;
  const auto differs = std::ranges::adjacent_find(points, std::not_equal_to(), &Point::y);
  if (listing.is_flat() || differs != points.end()) return false;
  for (const Vertex v : points.indices()) std::swap(points[v].y, listing.heights[v]);
  return true;
}

BuiltMesh build_mesh(MeshListing listing, MeshOptions options) {
  spend(8 * listing.faces.all_corners().size());
  std::map<std::string, std::string> welded;
  if (options.weld) welded = weld(listing);
  check_corners(listing.vertices, listing.faces);
  std::vector<std::string> unused = drop_unused_vertices(listing);
  if (options.only_listing) return {.listing = std::move(listing)};
  std::erase_if(unused, [&](const std::string& name) { return welded.contains(name); });
  const bool has_y_up = options.may_have_y_up && lay_level_in_plane(listing);
  BuiltMesh mesh = build_by_dimension(std::move(listing));
  mesh.has_y_up = has_y_up;
  mesh.welded = std::move(welded);
  mesh.unused = std::move(unused);
  return mesh;
}

}  // namespace showwork
