#include "math/mesh/sweep.hpp"

#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "math/geometry/predicates.hpp"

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

  bool opens() const { return at == chord.left; }
};

class Sweep {
 public:
  Sweep(const Strokes& strokes, const VertexList& vertices)
      : strokes_(strokes),
        vertices_(vertices),
        order_{vertices.points},
        open_(order_),
        places_(strokes.size()),
        below_(strokes.size()) {}

  IndexedVector<StrokeId, StrokeId> run() && {
    const std::vector<Event> events = sorted_events();
    for (auto first = events.begin(); first != events.end();) {
      const auto last =
          std::find_if(first, events.end(), [&](const Event& e) { return e.at != first->at; });
      pass({first, last});
      first = last;
    }
    return std::move(below_);
  }

 private:
  using Open = std::set<Chord, Below>;

  const Point& point(Vertex v) const { return vertices_.points[v]; }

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
    check_distinct_points(events);
    return events;
  }

  void check_distinct_points(std::span<const Event> events) const {
    const auto twin = std::ranges::adjacent_find(events, [&](const Event& a, const Event& b) {
      return a.at != b.at && point(a.at) == point(b.at);
    });
    if (twin == events.end()) return;
    fail(twin[1].chord,
         fmt::format("the vertices {} and {} are at the same point; merge them, or move one",
                     in_quotes(vertices_.names[twin[0].at]),
                     in_quotes(vertices_.names[twin[1].at])));
  }

  /// Moves the sweep line past one vertex, given the events there.
  void pass(std::span<const Event> events) {
    const Vertex v = events.front().at;
    std::vector<Chord> opening;
    for (const Event& event : events) {
      if (event.opens()) {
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
    fail(later, fmt::format("the edge {} crosses the edge {}; edges may meet only at a shared "
                            "vertex, so check their ends and the coordinates",
                            quoted(later), quoted(earlier)));
  }

  /// The two leave one vertex in one direction.
  [[noreturn]] void refuse_overlap(const Chord& a, const Chord& b) const {
    if (a.right == b.right) {
      const Chord& later = a.id < b.id ? b : a;
      fail(later, fmt::format("the edge {} is listed twice; keep one of the two", quoted(later)));
    }
    if (point(a.right) < point(b.right)) refuse_vertex_on(b, a.right);
    refuse_vertex_on(a, b.right);
  }

  [[noreturn]] void refuse_vertex_on(const Chord& chord, Vertex v) const {
    fail(chord, fmt::format("the vertex {} lies inside the edge {} (a T-junction); split the edge "
                            "there, or move the vertex",
                            in_quotes(vertices_.names[v]), quoted(chord)));
  }

  std::string quoted(const Chord& chord) const {
    return quoted_edge(vertices_, strokes_[chord.id].from, strokes_[chord.id].to);
  }

  [[noreturn]] void fail(const Chord& chord, const std::string& message) const {
    throw MeshError(strokes_[chord.id].item, message);
  }

  const Strokes& strokes_;
  const VertexList& vertices_;
  Below order_;
  Open open_;
  IndexedVector<StrokeId, Open::const_iterator> places_;
  IndexedVector<StrokeId, StrokeId> below_;
};

}  // namespace

IndexedVector<StrokeId, StrokeId> sweep(const Strokes& strokes, const VertexList& vertices) {
  spend(100 * strokes.size());
  return Sweep(strokes, vertices).run();
}

}  // namespace showwork
