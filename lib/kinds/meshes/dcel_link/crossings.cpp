#include "kinds/meshes/dcel_link/crossings.hpp"

#include <algorithm>
#include <map>

namespace showwork::dcel_link {
namespace {

class Walker {
 public:
  Walker(const Dcel& mesh, const Segment& segment) : mesh_(mesh), segment_(segment) {
    on_left_.reserve(mesh.vertices().size());
    for (const Vertex v : mesh.vertices()) {
      on_left_.add(orientation(segment.from, segment.to, mesh.position(v)) > 0);
    }
  }

  /// The region behind the first edge that lies ahead, however far.
  Region locate_start() const {
    std::optional<Crossing> first;
    for (const HalfEdge e : mesh_.half_edges()) {
      auto crossing = crossing_ahead(e);
      if (crossing && (!first || before(*crossing, *first))) first = std::move(crossing);
    }
    return first ? region_left_of(mesh_, first->edge) : std::nullopt;
  }

  /// The first crossing out of `region` that has not been taken yet.
  std::optional<Crossing> take_exit(Region region) {
    const auto [known, fresh] = exits_.try_emplace(region);
    std::vector<Crossing>& exits = known->second;
    if (fresh) exits = find_exits(region);
    if (exits.empty()) return std::nullopt;
    Crossing exit = std::move(exits.back());
    exits.pop_back();
    return exit;
  }

 private:
  /// Where the segment, if it went on for ever, would pass from the left of `e` to its right.
  std::optional<Crossing> crossing_ahead(HalfEdge e) const {
    if (on_left_[mesh_.org(e)] || !on_left_[mesh_.dest(e)]) return std::nullopt;
    Rational fraction = crossing_fraction(segment_, mesh_.segment(e)).value();
    if (fraction <= 0) return std::nullopt;
    return Crossing{e, std::move(fraction)};
  }

  /// Two crossings at one point leave a vertex on the segment, and are passed clockwise about it.
  bool before(const Crossing& a, const Crossing& b) const {
    if (a.fraction != b.fraction) return a.fraction < b.fraction;
    const Segment first = mesh_.segment(a.edge);
    return orientation(first.from, first.to, mesh_.position(mesh_.dest(b.edge))) < 0;
  }

  /// The last comes first.
  std::vector<Crossing> find_exits(Region region) const {
    std::vector<Crossing> exits;
    const auto test_sides = [&](Face face) {
      for (const HalfEdge e : mesh_.sides(face)) {
        auto crossing = crossing_ahead(e);
        if (crossing && crossing->fraction < 1) exits.push_back(*std::move(crossing));
      }
    };
    if (region) {
      test_sides(*region);
    } else {
      for (const Face face : mesh_.all_faces()) {
        if (mesh_.is_obstacle(face)) test_sides(face);
      }
    }
    std::ranges::sort(exits, [&](const Crossing& a, const Crossing& b) { return before(b, a); });
    return exits;
  }

  const Dcel& mesh_;
  const Segment& segment_;
  IndexedVector<Vertex, bool> on_left_;
  std::map<Region, std::vector<Crossing>> exits_;
};

}  // namespace

Region region_left_of(const Dcel& mesh, HalfEdge e) {
  return mesh.is_obstacle(mesh.left(e)) ? Region() : mesh.left(e);
}

Walk walk(const Dcel& mesh, const Segment& segment) {
  Walker walker(mesh, segment);
  Walk walk{segment, walker.locate_start()};
  Region region = walk.start;
  while (auto exit = walker.take_exit(region)) {
    region = region_left_of(mesh, mesh.twin(exit->edge));
    walk.crossings.push_back(*std::move(exit));
  }
  return walk;
}

}  // namespace showwork::dcel_link
