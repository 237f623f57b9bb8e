#include "kinds/shared/procedures/cases.hpp"

namespace showwork::procedures {
namespace {

/// The half-edges out of the origin of `e` that come after it, counterclockwise.
std::vector<HalfEdge> others_around(const Dcel& mesh, HalfEdge e) {
  std::vector<HalfEdge> all = mesh.outgoing(mesh.org(e));
  std::ranges::rotate(all, std::ranges::find(all, e));
  all.erase(all.begin());
  return all;
}

std::optional<Face> face_around(const Dcel& mesh, const Point& point) {
  for (const Face f : mesh.faces()) {
    std::vector<Point> ring;
    for (const Vertex v : mesh.corners(f)) ring.push_back(mesh.position(v));
    if (locate(ring, point) == Containment::inside) return f;
  }
  return std::nullopt;
}

bool is_same(Datum item, Datum right, const Case& test) {
  return item == right || (test.goal == Goal::crossings &&
                           item == Datum::of(test.mesh().twin(HalfEdge(right.value))));
}

/// Against the right list from `start` on. An item that it has twice may be left out once.
Agreement compare_from(std::size_t start, const Data& list, const Case& test) {
  const Data& right = test.right;
  std::size_t agreed = 0;
  for (std::size_t i = 0; i < right.size(); ++i) {
    const Datum wanted = right[(start + i) % right.size()];
    if (agreed < list.size() && is_same(list[agreed], wanted, test)) {
      ++agreed;
    } else if (std::ranges::count(right, wanted) == 1 || std::ranges::count(list, wanted) == 0) {
      return {agreed};
    }
  }
  return {agreed, agreed == list.size()};
}

}  // namespace

std::span<const std::string_view> given_names(Goal goal) {
  static constexpr auto names = std::to_array<std::string_view>({"v", "e", "a", "b", "fa", "fb"});
  if (goal == Goal::crossings) return std::span(names).subspan(2);
  return std::span(names).subspan(goal == Goal::link ? 0 : 1, 1);
}

Case link_case(const Dcel& mesh, Vertex v) {
  Case test{Goal::link, {&mesh, {Datum::of(v)}}};
  for (const HalfEdge spoke : mesh.outgoing(v)) {
    if (mesh.is_obstacle(mesh.left(spoke))) continue;
    for (HalfEdge side = mesh.next(spoke); mesh.dest(side) != v; side = mesh.next(side)) {
      test.right.push_back(Datum::of(side));
    }
  }
  return test;
}

Case neighbors_case(const Dcel& mesh, HalfEdge e) {
  Case test{Goal::neighbors, {&mesh, {Datum::of(e)}}};
  for (const HalfEdge start : {e, mesh.twin(e)}) {
    for (const HalfEdge spoke : others_around(mesh, start)) {
      test.right.push_back(Datum::of(mesh.dest(spoke)));
    }
  }
  return test;
}

Case spokes_case(const Dcel& mesh, HalfEdge e) {
  Case test{Goal::spokes, {&mesh, {Datum::of(e)}}};
  for (const HalfEdge start : {e, mesh.twin(e)}) {
    for (const HalfEdge spoke : others_around(mesh, start)) {
      if (!mesh.on_boundary(spoke)) test.right.push_back(Datum::of(spoke));
    }
  }
  return test;
}

std::optional<Case> crossings_case(const Dcel& mesh, const Segment& segment) {
  const auto fa = face_around(mesh, segment.from);
  const auto fb = face_around(mesh, segment.to);
  if (!fa || !fb) return std::nullopt;
  return crossings_case(mesh, segment, *fa, *fb);
}

std::optional<Case> crossings_case(const Dcel& mesh, const Segment& segment, Face fa, Face fb) {
  IndexedVector<Vertex, int> sides;
  for (const Vertex v : mesh.vertices()) {
    if (sides[sides.add(orientation(segment.from, segment.to, mesh.position(v)))] == 0) {
      return std::nullopt;
    }
  }
  Case test{Goal::crossings,
            {&mesh,
             {{Datum::Sort::point, 0, 0}, {Datum::Sort::point, 0, 1}, Datum::of(fa), Datum::of(fb)},
             std::vector<bool>(mesh.half_edges().size())},
            {},
            segment};
  std::vector<std::pair<Rational, HalfEdge>> crossed;
  for (const HalfEdge e : mesh.half_edges()) {
    if (sides[mesh.org(e)] >= sides[mesh.dest(e)]) continue;
    Rational along = crossing_fraction(segment, mesh.segment(e)).value();
    if (along <= 0 || along >= 1) continue;
    crossed.emplace_back(std::move(along), e);
    test.input.crossed[e.value()] = true;
    test.input.crossed[mesh.twin(e).value()] = true;
  }
  std::ranges::sort(crossed);
  for (const auto& [along, e] : crossed) test.right.push_back(Datum::of(e));
  return test;
}

Agreement compare(const Data& list, const Case& test) {
  if (test.goal == Goal::spokes) {
    auto at = list.begin();
    while (at != list.end() &&
           std::ranges::count(test.right, *at) > std::count(list.begin(), at, *at)) {
      ++at;
    }
    return {static_cast<std::size_t>(at - list.begin()),
            at == list.end() && list.size() == test.right.size()};
  }
  Agreement best = compare_from(0, list, test);
  for (std::size_t start = 1;
       start < test.right.size() && test.goal != Goal::crossings && !best.is_right; ++start) {
    const Agreement other = compare_from(start, list, test);
    if (other.is_right || other.items > best.items) best = other;
  }
  return best;
}

}  // namespace showwork::procedures
