#include "math/mesh/dcel.hpp"

#include "core/base/names.hpp"

namespace showwork {
namespace {

/// A side of a listed face, from one corner to the next.
struct Side {
  Vertex from;
  Vertex to;
  Face face;
  std::uint32_t corner;  // Its position among the corners of all faces.

  Vertex low() const { return std::min(from, to); }
  Vertex high() const { return std::max(from, to); }
};

template <class Visit>
void for_each_side(const FaceList& faces, Visit visit) {
  std::uint32_t corner = 0;
  for (const Face face : faces.indices()) {
    const auto ring = faces[face];
    for (std::size_t i = 0; i < ring.size(); ++i) {
      visit(Side{ring[i], ring[i + 1 < ring.size() ? i + 1 : 0], face, corner++});
    }
  }
}

/// All sides, by edge and then by face. Counting by the lower end leaves only short runs to sort.
std::vector<Side> sides_by_edge(const FaceList& faces, std::size_t vertex_count) {
  std::vector<std::uint32_t> ends(vertex_count + 1);
  for_each_side(faces, [&](const Side& side) { ++ends[side.low().value() + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Side> sides(faces.all_corners().size());
  for_each_side(faces, [&](const Side& side) { sides[ends[side.low().value()]++] = side; });

  const auto before = [](const Side& a, const Side& b) {
    return a.high() != b.high() ? a.high() < b.high() : a.face < b.face;
  };
  for (std::uint32_t start = 0; const std::uint32_t end : ends) {
    std::sort(sides.begin() + std::exchange(start, end), sides.begin() + end, before);
  }
  return sides;
}

std::size_t count_components(const Dcel& mesh) {
  IndexedVector<Vertex, bool> reached(mesh.vertices().size());
  std::size_t components = 0;
  for (const Vertex root : mesh.vertices()) {
    if (reached[root]) continue;
    ++components;
    reached[root] = true;
    for (std::vector<Vertex> waiting{root}; !waiting.empty();) {
      const Vertex v = waiting.back();
      waiting.pop_back();
      for (const HalfEdge e : mesh.outgoing(v)) {
        if (!reached[mesh.dest(e)]) waiting.push_back(mesh.dest(e));
        reached[mesh.dest(e)] = true;
      }
    }
  }
  return components;
}

}  // namespace

Face FaceList::add(std::span<const Vertex> corners) {
  append(corners_, corners);
  starts_.push_back(static_cast<std::uint32_t>(corners_.size()));
  return Face(size() - 1);
}

void FaceList::turn(Face face) {
  std::reverse(corners_.begin() + starts_[face.value()] + 1,
               corners_.begin() + starts_[face.value() + 1]);
}

std::string quoted_list(const VertexList& vertices, std::span<const Vertex> list) {
  constexpr std::size_t most = 6;
  const auto quoted = [&](Vertex v) { return in_quotes(vertices.names[v]); };
  std::vector<std::string> items = mapped(list.first(std::min(most, list.size())), quoted);
  if (list.size() > most) items.emplace_back("...");
  return "[" + join(items, ", ") + "]";
}

std::string quoted_edge(const VertexList& vertices, Vertex from, Vertex to) {
  return quoted_list(vertices, std::array{from, to});
}

class Dcel::Builder {
 public:
  Builder(Dcel& mesh, const FaceList& faces) : mesh_(mesh), faces_(faces) {}

  void build() {
    link_faces(pair_sides());
    link_boundaries();
    check_fans();
  }

 private:
  /// Makes the edges, and returns the half-edge that leaves each corner.
  std::vector<HalfEdge> pair_sides() {
    const std::vector<Side> sides = sides_by_edge(faces_, mesh_.vertices().size());
    std::vector<HalfEdge> at_corner(sides.size());
    mesh_.links_.reserve(sides.size());
    for (auto first = sides.begin(); first != sides.end();) {
      const auto last = std::find_if(first, sides.end(), [&](const Side& side) {
        return side.low() != first->low() || side.high() != first->high();
      });
      check_edge({first, last});
      const HalfEdge up = add_edge(first->low(), first->high());
      for (; first != last; ++first) {
        at_corner[first->corner] = first->from < first->to ? up : mesh_.twin(up);
      }
    }
    return at_corner;
  }

  HalfEdge add_edge(Vertex low, Vertex high) {
    const HalfEdge up = mesh_.links_.add({.org = low});
    const HalfEdge down = mesh_.links_.add({.org = high, .twin = up});
    mesh_.links_[up].twin = down;
    for (const HalfEdge e : {up, down}) {
      HalfEdge& incident = mesh_.vertex_edges_[mesh_.org(e)];
      if (!incident.valid()) incident = e;
    }
    return up;
  }

  void check_edge(std::span<const Side> sides) const {
    if (sides.size() == 1 || (sides.size() == 2 && sides[0].from != sides[1].from)) return;
    const std::string edge = quoted_edge(mesh_.vertices_, sides[0].from, sides[0].to);
    if (sides.size() > 2) {
      throw MeshError(sides[2].face.value(),
                      "the edge {} is non-manifold: it is a side of {} faces, and an edge can have "
                      "only two; remove the extra faces",
                      edge, grouped(sides.size()));
    }
    const std::string other = quoted_list(mesh_.vertices_, faces_[sides[0].face]);
    if (mesh_.is_plane()) {
      throw MeshError(sides[1].face.value(),
                      "this face overlaps the face {}: both lie to the left of the edge {}; check "
                      "their corners and the coordinates",
                      other, edge);
    }
    throw MeshError(sides[1].face.value(),
                    "the orientation is not consistent: this face and the face {} both run along "
                    "{} in that direction; list every face counterclockwise as seen from the same "
                    "side of the surface",
                    other, edge);
  }

  void join(HalfEdge e, HalfEdge next) {
    mesh_.links_[e].next = next;
    mesh_.links_[next].prev = e;
  }

  void link_faces(std::span<const HalfEdge> at_corner) {
    for (const Face face : faces_.indices()) {
      const auto ring = at_corner.first(faces_[face].size());
      at_corner = at_corner.subspan(ring.size());
      mesh_.face_edges_.add(ring.front());
      for (HalfEdge before = ring.back(); const HalfEdge e : ring) {
        mesh_.links_[e].left = face;
        join(std::exchange(before, e), e);
      }
    }
  }

  /// Closes the half-edges that no face has used into loops, each around an obstacle face.
  void link_boundaries() {
    std::vector<HalfEdge> open;
    IndexedVector<Vertex, HalfEdge> open_out_of(mesh_.vertices().size());
    for (const HalfEdge e : mesh_.half_edges()) {
      if (mesh_.left(e).valid()) continue;
      if (open_out_of[mesh_.org(e)].valid()) refuse_vertex(mesh_.org(e), mesh_.left(mesh_.twin(e)));
      open_out_of[mesh_.org(e)] = e;
      open.push_back(e);
    }
    for (const HalfEdge e : open) {
      join(e, open_out_of[mesh_.dest(e)]);
      mesh_.vertex_edges_[mesh_.dest(e)] = mesh_.twin(e);
    }
    for (const HalfEdge first : open) {
      if (mesh_.left(first).valid()) continue;
      const Face obstacle = mesh_.face_edges_.add(first);
      for (const HalfEdge e : mesh_.sides(obstacle)) mesh_.links_[e].left = obstacle;
    }
  }

  /// One turn around a vertex must pass every half-edge that leaves it.
  void check_fans() const {
    IndexedVector<HalfEdge, bool> passed(mesh_.half_edges().size());
    for (const Vertex v : mesh_.vertices()) {
      for (HalfEdge e = mesh_.incident(v); !passed[e]; e = mesh_.twin(mesh_.prev(e))) {
        passed[e] = true;
      }
    }
    for (const HalfEdge e : mesh_.half_edges()) {
      if (!passed[e]) refuse_vertex(mesh_.org(e), mesh_.left(e));
    }
  }

  [[noreturn]] void refuse_vertex(Vertex v, Face face) const {
    throw MeshError(face.value(),
                    "the vertex {} is non-manifold: its faces form separate fans that meet only "
                    "there; join them by a face, or give each fan a vertex of its own",
                    in_quotes(mesh_.name(v)));
  }

  Dcel& mesh_;
  const FaceList& faces_;
};

Dcel::Dcel(VertexList vertices, const FaceList& faces)
    : vertices_(std::move(vertices)), face_count_(faces.size()) {
  Builder(*this, faces).build();
}

std::vector<HalfEdge> Dcel::edges() const {
  return mapped_up_to(links_.size() / 2, [](std::size_t edge) { return HalfEdge(2 * edge); });
}

std::vector<HalfEdge> Dcel::outgoing(Vertex v) const {
  std::vector<HalfEdge> ring{incident(v)};
  for (HalfEdge e = twin(prev(ring[0])); e != ring[0]; e = twin(prev(e))) ring.push_back(e);
  return ring;
}

std::vector<HalfEdge> Dcel::sides(Face f) const {
  std::vector<HalfEdge> ring{incident(f)};
  for (HalfEdge e = next(ring[0]); e != ring[0]; e = next(e)) ring.push_back(e);
  return ring;
}

std::vector<Vertex> Dcel::corners(Face f) const {
  return mapped(sides(f), [&](HalfEdge e) { return org(e); });
}

std::optional<Vertex> Dcel::find_vertex(std::string_view name) const {
  const auto& names = vertices_.names.items();
  // Alphabetical order is slow to work out, and most meshes are small.
  const auto found = names.size() < 100
                         ? std::ranges::find(names, name)
                         : std::ranges::lower_bound(names, name, alphabetically_before);
  if (found == names.end() || *found != name) return std::nullopt;
  return Vertex(found - names.begin());
}

std::optional<HalfEdge> Dcel::find_half_edge(Vertex from, Vertex to) const {
  using Ends = std::pair<Vertex, Vertex>;
  const auto ends = [&](const Links& links) -> Ends {
    return std::minmax(links.org, org(links.twin));
  };
  const Ends wanted = std::minmax(from, to);
  const auto found = std::ranges::lower_bound(links_.items(), wanted, {}, ends);
  if (found == links_.end() || ends(*found) != wanted) return std::nullopt;
  return from < to ? twin(found->twin) : found->twin;
}

std::optional<std::string> Dcel::label(HalfEdge e) const {
  if (const std::string* own = lookup(labels_, e)) return *own;
  if (const std::string* other = lookup(labels_, twin(e))) return *other + std::string(twin_suffix);
  return std::nullopt;
}

EulerCounts euler_counts(const Dcel& mesh) {
  return {.vertices = mesh.vertices().size(),
          .edges = mesh.half_edges().size() / 2,
          .faces = mesh.faces().size(),
          .boundaries = mesh.all_faces().size() - mesh.faces().size(),
          .components = count_components(mesh)};
}

}  // namespace showwork
