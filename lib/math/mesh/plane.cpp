#include "math/mesh/plane.hpp"

namespace showwork {
namespace {

/// A stroke from left to right.
struct Chord {
  Vertex left;
  Vertex right;
  StrokeId id;
};

/// The order, from the bottom up, of chords that the sweep line meets and that have not crossed.
struct Below {
  using is_transparent = void;

  const IndexedVector<Vertex, Point>& points;

  /// 1 if `v` is above the chord's line, -1 if it is below, 0 if it is on it.
  int side(const Chord& chord, Vertex v) const {
    return orientation(points[chord.left], points[chord.right], points[v]);
  }
  bool operator()(const Chord& chord, Vertex v) const { return side(chord, v) > 0; }
  bool operator()(const Chord& a, const Chord& b) const {
    if (a.left == b.left) return side(a, b.right) > 0;
    return points[a.left] < points[b.left] ? side(a, b.left) > 0 : side(b, a.left) < 0;
  }
};

struct Event {
  Vertex at;
  Chord chord;
};

class Sweep {
 public:
  Sweep(const Strokes& strokes, const VertexList& vertices)
      : strokes_(strokes), vertices_(vertices) {}

  IndexedVector<StrokeId, StrokeId> run() && {
    const std::vector<Event> events = sorted_events();
    for (auto first = events.begin(); first != events.end();) {
      const auto last =
          std::find_if(first, events.end(), [&](auto e) { return e.at != first->at; });
      pass({std::exchange(first, last), last});
    }
    return std::move(below_);
  }

 private:
  using Open = std::set<Chord, Below>;

  const Point& point(Vertex v) const { return vertices_.points[v]; }
  std::size_t item(const Chord& chord) const { return strokes_[chord.id].item; }

  /// From left to right.
  std::vector<Event> sorted_events() const {
    std::vector<Event> events;
    events.reserve(2 * strokes_.size());
    for (const StrokeId id : strokes_.indices()) {
      Chord chord{strokes_[id].from, strokes_[id].to, id};
      if (point(chord.right) < point(chord.left)) std::swap(chord.left, chord.right);
      events.push_back({chord.left, chord});
      events.push_back({chord.right, chord});
    }
    std::ranges::sort(events, [&](const Event& a, const Event& b) {
      if (a.at == b.at) return a.chord.id < b.chord.id;
      return std::tie(point(a.at), a.at) < std::tie(point(b.at), b.at);
    });
    const auto twin = std::ranges::adjacent_find(events, [&](const Event& a, const Event& b) {
      return a.at != b.at && point(a.at) == point(b.at);
    });
    if (twin == events.end()) return events;
    throw MeshError(item(twin[1].chord),
                    "the vertices {} and {} are at the same point; merge them, or move one",
                    in_quotes(vertices_.names[twin[0].at]), in_quotes(vertices_.names[twin[1].at]));
  }

  /// Moves the sweep line past one vertex, given the events there.
  void pass(std::span<const Event> events) {
    const Vertex v = events.front().at;
    std::vector<Chord> opening;
    for (const Event& event : events) {
      if (event.chord.left == v) {
        opening.push_back(event.chord);
      } else {
        open_.erase(places_[event.chord.id]);
      }
    }
    const auto above = open_.lower_bound(v);
    if (above != open_.end() && order_.side(*above, v) == 0) refuse_vertex_on(*above, v);

    std::ranges::sort(opening, order_);
    for (const Chord& chord : opening) open(chord, above);
    if (above != open_.end() && above != open_.begin()) check_apart(*std::prev(above), *above);
  }

  void open(const Chord& chord, Open::const_iterator above) {
    const auto place = open_.insert(above, chord);
    if (place->id != chord.id) refuse_overlap(*place, chord);
    places_[chord.id] = place;
    if (place == open_.begin()) return;
    check_apart(*std::prev(place), chord);
    below_[chord.id] = std::prev(place)->id;
  }

  void check_apart(const Chord& a, const Chord& b) const {
    if (!cross_properly({point(a.left), point(a.right)}, {point(b.left), point(b.right)})) return;
    const auto [earlier, later] = std::minmax(a, b, [](auto x, auto y) { return x.id < y.id; });
    throw MeshError(item(later),
                    "the edge {} crosses the edge {}; edges may meet only at a shared vertex, so "
                    "check their ends and the coordinates",
                    quoted(later), quoted(earlier));
  }

  /// The two leave one vertex in one direction.
  [[noreturn]] void refuse_overlap(const Chord& a, const Chord& b) const {
    if (point(a.right) < point(b.right)) refuse_vertex_on(b, a.right);
    if (a.right != b.right) refuse_vertex_on(a, b.right);
    const Chord& later = a.id < b.id ? b : a;
    throw MeshError(item(later), "the edge {} is listed twice; keep one of the two", quoted(later));
  }

  [[noreturn]] void refuse_vertex_on(const Chord& chord, Vertex v) const {
    throw MeshError(item(chord),
                    "the vertex {} lies inside the edge {} (a T-junction); split the edge there, "
                    "or move the vertex",
                    in_quotes(vertices_.names[v]), quoted(chord));
  }

  std::string quoted(const Chord& chord) const {
    return quoted_edge(vertices_, strokes_[chord.id].from, strokes_[chord.id].to);
  }

  const Strokes& strokes_;
  const VertexList& vertices_;
  Below order_{vertices_.points};
  Open open_{order_};
  IndexedVector<StrokeId, Open::const_iterator> places_{strokes_.size()};
  IndexedVector<StrokeId, StrokeId> below_{strokes_.size()};
};

/// A closed chain of vertices, as points whose index wraps around.
struct VertexRing {
  std::span<const Vertex> corners;
  const VertexList& vertices;

  std::size_t size() const { return corners.size(); }
  const Point& operator[](std::size_t i) const { return vertices.points[corners[i % size()]]; }
  int turn_at(std::size_t i) const {
    return orientation((*this)[i + size() - 1], (*this)[i], (*this)[i + 1]);
  }
};

/// The way that a strictly convex ring turns; 0 for any other ring.
int convex_turn(const VertexRing& ring) {
  const int turn = ring.turn_at(0);
  if (ring.size() == 3) return turn;
  std::size_t leftmost_corners = 0;  // A star turns one way too, but goes around more than once.
  for (std::size_t i = 1; i <= ring.size(); ++i) {
    if (ring.turn_at(i) != turn) return 0;
    if (ring[i] < ring[i - 1] && ring[i] < ring[i + 1]) ++leftmost_corners;
  }
  return leftmost_corners == 1 ? turn : 0;
}

void check_simple(const VertexRing& ring, Face face) {
  const Strokes sides(mapped(ring.corners, [&](Vertex v, std::size_t i) {
    return Stroke{v, ring.corners[(i + 1) % ring.size()], face.value()};
  }));
  bool bends = false;
  for (std::size_t i = 0; i < ring.size(); ++i) bends = bends || ring.turn_at(i) != 0;
  if (!bends) {
    throw MeshError(face.value(), "this face has no area; check its corners and their coordinates");
  }
  try {
    sweep(sides, ring.vertices);
  } catch (const MeshError& error) {
    throw MeshError(face.value(), "this face is not a simple polygon: {}", error.what());
  }
}

}  // namespace

IndexedVector<StrokeId, StrokeId> sweep(const Strokes& strokes, const VertexList& vertices) {
  spend(100 * strokes.size());
  return Sweep(strokes, vertices).run();
}

bool runs_clockwise(std::span<const Vertex> ring, const VertexList& vertices) {
  const auto leftmost =
      std::ranges::min_element(ring, {}, [&](Vertex v) -> auto& { return vertices.points[v]; });
  return VertexRing{ring, vertices}.turn_at(leftmost - ring.begin()) < 0;
}

std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices) {
  std::vector<Face> turned;
  for (const Face face : faces.indices()) {
    const VertexRing ring{faces[face], vertices};
    const int turn = convex_turn(ring);
    if (turn == 0) check_simple(ring, face);
    if (turn < 0 || (turn == 0 && runs_clockwise(faces[face], vertices))) {
      faces.turn(face);
      turned.push_back(face);
    }
  }
  return turned;
}

void check_boundary(const Dcel& mesh) {
  Strokes boundary;  // Each with the mesh on its left.
  for (const Vertex v : mesh.vertices()) {
    const HalfEdge e = mesh.incident(v);
    if (mesh.on_boundary(e)) boundary.add({v, mesh.dest(e), mesh.left(e).value()});
  }
  const auto below = sweep(boundary, mesh.vertex_list());
  const auto has_mesh_above = [&](StrokeId id) {
    return id.valid() && mesh.position(boundary[id].from) < mesh.position(boundary[id].to);
  };
  for (const StrokeId id : boundary.indices()) {
    if (!has_mesh_above(id) || !has_mesh_above(below[id])) continue;
    const auto& [from, to, face] = boundary[id];
    throw MeshError(face,
                    "this face overlaps another: its edge {} lies over another part of the mesh; "
                    "check the coordinates, and make a hole by leaving a face out",
                    quoted_edge(mesh.vertex_list(), from, to));
  }
}

}  // namespace showwork
