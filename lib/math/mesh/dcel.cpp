#include "math/mesh/dcel.hpp"

#include "core/base/names.hpp"

namespace showwork {

std::vector<HalfEdge> Dcel::edges() const {
  std::vector<HalfEdge> edges;
  edges.reserve(links_.size() / 2);
  for (const HalfEdge e : half_edges()) {
    if (e < twin(e)) edges.push_back(e);
  }
  return edges;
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
  std::vector<Vertex> ring;
  for (const HalfEdge e : sides(f)) ring.push_back(org(e));
  return ring;
}

std::optional<Vertex> Dcel::find_vertex(std::string_view name) const {
  const auto& names = vertices_.names.items();
  const auto found = std::ranges::lower_bound(names, name, alphabetically_before);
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
  if (const auto own = labels_.find(e); own != labels_.end()) return own->second;
  const auto other = labels_.find(twin(e));
  if (other == labels_.end()) return std::nullopt;
  return other->second + std::string(twin_suffix);
}

}  // namespace showwork
