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

/// An edge of the drawing in one direction: 2i is edge i as listed, and 2i + 1 is its reverse.
using Dart = Index<struct DartTag>;
using LoopId = Index<struct LoopTag>;

Dart reverse(Dart dart) { return Dart(dart.value() ^ 1U); }
StrokeId stroke_of(Dart dart) { return StrokeId(dart.value() / 2); }

/// A walk that keeps one region on its left.
struct Loop {
  std::vector<Dart> darts;
  std::vector<Vertex> corners;
  bool outer = false;  // It runs clockwise, around a connected piece of the drawing.
};

Strokes strokes_of(const PlaneDrawing& drawing) {
  return Strokes(mapped(drawing.edges, [&](const auto& edge, std::size_t i) {
    if (edge.first != edge.second) return Stroke{edge.first, edge.second, i};
    throw MeshError(i, "this edge joins {} to itself; remove it",
                    in_quotes(drawing.vertices.names[edge.first]));
  }));
}

class FaceFinder {
 public:
  explicit FaceFinder(const PlaneDrawing& drawing)
      : vertices_(drawing.vertices), strokes_(strokes_of(drawing)) {}

  FaceList find() {
    for (const Dart dart : link_darts()) {
      if (!loop_of_[dart].valid()) trace_loop(dart);
    }
    check_no_bridges();
    check_no_pinches();
    for (Loop& loop : loops_) loop.outer = runs_clockwise(loop.corners, vertices_);

    FaceList faces;
    for (const Loop& loop : loops_) {
      if (loop.outer) {
        check_not_enclosed(loop);
      } else {
        faces.add(loop.corners);
      }
    }
    return faces;
  }

 private:
  Vertex org(Dart dart) const {
    const Stroke& stroke = strokes_[stroke_of(dart)];
    return dart < reverse(dart) ? stroke.from : stroke.to;
  }
  Vertex dest(Dart dart) const { return org(reverse(dart)); }
  const Point& point(Vertex v) const { return vertices_.points[v]; }

  /// After each dart comes the sharpest left turn. Returns the darts by origin, then by angle.
  std::vector<Dart> link_darts() {
    std::vector<Dart> darts;
    IndexedVector<Dart, Point> direction;
    for (const Dart dart : next_.indices()) {
      darts.push_back(direction.add(point(dest(dart)) - point(org(dart))));
    }
    std::ranges::sort(darts, [&](Dart a, Dart b) {
      return org(a) != org(b) ? org(a) < org(b) : angle_less(direction[a], direction[b]);
    });
    for (auto first = darts.begin(); first != darts.end();) {
      const auto last =
          std::find_if(first, darts.end(), [&](Dart d) { return org(d) != org(*first); });
      Dart clockwise = *std::prev(last);
      for (; first != last; ++first) next_[reverse(*first)] = std::exchange(clockwise, *first);
    }
    return darts;
  }

  void trace_loop(Dart first) {
    const LoopId id = loops_.add({});
    for (Dart dart = first; !loop_of_[dart].valid(); dart = next_[dart]) {
      loop_of_[dart] = id;
      loops_[id].darts.push_back(dart);
      loops_[id].corners.push_back(org(dart));
    }
  }

  void check_no_bridges() const {
    for (const Dart dart : next_.indices()) {
      if (loop_of_[dart] != loop_of_[reverse(dart)]) continue;
      throw MeshError(stroke_of(dart).value(),
                      "the edge {} dangles: it has the same region on both sides; remove it, or "
                      "add edges that close a face along it",
                      quoted_edge(vertices_, org(dart), dest(dart)));
    }
  }

  void check_no_pinches() const {
    IndexedVector<Vertex, LoopId> last_seen_in(vertices_.names.size());
    for (const LoopId id : loops_.indices()) {
      for (const Dart dart : loops_[id].darts) {
        if (std::exchange(last_seen_in[org(dart)], id) != id) continue;
        throw MeshError(stroke_of(dart).value(),
                        "the vertex {} is non-manifold: two parts of the drawing meet only there; "
                        "join them by another edge",
                        in_quotes(vertices_.names[org(dart)]));
      }
    }
  }

  /// An outer loop comes to its leftmost corner along its underside, so what is just below that
  /// dart bounds the region around the whole piece.
  void check_not_enclosed(const Loop& outer) const {
    const Dart lowest =
        std::ranges::min(outer.darts, {}, [&](Dart d) -> auto& { return point(dest(d)); });
    const StrokeId floor = below_[stroke_of(lowest)];
    if (!floor.valid()) return;
    const Dart listed(2 * floor.value());
    const Dart rightward = point(org(listed)) < point(dest(listed)) ? listed : reverse(listed);
    const Loop& around = loops_[loop_of_[rightward]];
    if (around.outer) return;
    throw MeshError(stroke_of(lowest).value(),
                    "this edge is part of a piece that lies inside the face {}, and a face cannot "
                    "have a hole; join the piece to two of that face's corners",
                    quoted_list(vertices_, around.corners));
  }

  const VertexList& vertices_;
  Strokes strokes_;
  IndexedVector<StrokeId, StrokeId> below_ = sweep(strokes_, vertices_);
  IndexedVector<Dart, Dart> next_{2 * strokes_.size()};
  IndexedVector<Dart, LoopId> loop_of_{next_.size()};
  IndexedVector<LoopId, Loop> loops_;
};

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

BuiltMesh build_mesh(PlaneDrawing drawing) {
  FaceList faces = FaceFinder(drawing).find();
  BuiltMesh mesh = build_mesh(MeshListing{std::move(drawing.vertices), std::move(faces)});
  mesh.from_drawing = true;
  return mesh;
}

}  // namespace showwork
