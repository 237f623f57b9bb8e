#include "kinds/shared/meshes/elements.hpp"

namespace showwork {

MeshNames::MeshNames(const Dcel& mesh) : mesh_(&mesh) {
  Labels labels;
  for (const auto& [e, label] : mesh.labels()) {
    labels.emplace(label, e);
    labels.emplace(label + std::string(twin_suffix), mesh.twin(e));
  }
  labels_ = std::make_shared<Labels>(std::move(labels));
}

std::shared_ptr<const Lexicon> MeshNames::lexicon() const {
  const Names labels = mapped(*labels_, &Labels::value_type::first);
  return std::make_shared<Lexicon>(
      Lexicon{{"vertex", mesh_->vertex_list().names.items()}, {"edge", labels}});
}

Text MeshNames::convention() const {
  if (labels_->empty()) return "Write a half-edge as (origin, destination).";
  return "Write a half-edge as (origin, destination), or by its label. Add .twin to a label for "
         "the other direction.";
}

std::optional<HalfEdge> MeshNames::find(const HalfEdgeName& half_edge) const {
  if (const auto* label = std::get_if<std::string>(&half_edge.spelling)) {
    const HalfEdge* found = lookup(*labels_, *label);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }
  const auto& [origin, destination] = std::get<HalfEdgeName::Ends>(half_edge.spelling);
  const auto from = mesh_->find_vertex(origin);
  const auto to = mesh_->find_vertex(destination);
  return from && to ? mesh_->find_half_edge(*from, *to) : std::nullopt;
}

std::optional<HalfEdge> MeshNames::find(const Value& half_edge) const {
  return half_edge.is_none() ? std::nullopt : find(value_as<HalfEdgeName>(half_edge));
}

Value MeshNames::tidy(const Value& half_edge) const {
  const auto e = labels_->empty() ? std::nullopt : find(half_edge);
  return e ? half_edge_value(*mesh_, *e) : half_edge;
}

Value MeshNames::tidy_each(const Value& half_edges) const {
  return list_of(half_edges.list(), [&](const Value& one) { return tidy(one); });
}

Value MeshNames::twin(const Value& half_edge) const {
  const auto e = find(half_edge);
  return e ? half_edge_value(*mesh_, mesh_->twin(*e)) : half_edge;
}

Polylines MeshNames::strokes(const Value& half_edges) const {
  const auto at = [&](Vertex v) { return spot(mesh().position(v)); };
  Polylines lines;
  for (const Value& edge : half_edges.list()) {
    if (const auto e = find(edge)) {
      lines.push_back({at(mesh().org(*e)), at(mesh().dest(*e))});
    } else if (const auto* ends = std::get_if<List>(&edge.content())) {
      const auto from = mesh().find_vertex(ends->front().text());
      const auto to = mesh().find_vertex(ends->back().text());
      if (from && to) lines.push_back({at(*from), at(*to)});
    }
  }
  return lines;
}

Same MeshNames::either_way() const {
  return [names = *this](const Value& given, const Value& right, const Standard&) {
    return given == right || names.twin(given) == right;
  };
}

}  // namespace showwork
