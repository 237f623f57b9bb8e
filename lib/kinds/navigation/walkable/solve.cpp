#include "kinds/navigation/walkable/kind.hpp"

namespace showwork::walkable {

Surface surface_of(MeshListing listing) {
  Surface mesh{std::move(listing)};
  for (const Face f : mesh.faces.indices()) {
    const std::size_t size = mesh.faces[f].size();
    spend(50 * size);
    Vector& normal = mesh.normals[mesh.normals.add(Vector::zero(3))];
    for (std::size_t i = 2; i < size; ++i) normal += cross(mesh.spoke(f, i - 1), mesh.spoke(f, i));
  }
  return mesh;
}

Slopes slopes_of(const Surface& surface, std::size_t axis) {
  return mapped(surface.normals, [&](const Vector& n) {
    return atan2_degrees(sqrt(squared_length(n) - n[axis] * n[axis]), n[axis]);
  });
}

Faces faces_within(const Slopes& slopes, const Number& limit) {
  return positions_where(slopes, [&](const Number& slope) { return slope <= limit; });
}

Regions regions_of(const Surface& surface, const Faces& faces, Joined joined) {
  // Each face leads to a lower one of its region, and the lowest to itself.
  Faces lower = mapped_up_to(surface.faces.size(), std::identity());
  const auto lowest = [&](std::size_t f) {
    while (lower.at(f) != f) f = lower[f] = lower[lower[f]];
    return f;
  };
  std::map<std::pair<Vertex, Vertex>, std::size_t> first_with;
  for (const std::size_t f : faces) {
    const auto corners = surface.faces[Face(f)];
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vertex other = corners[joined == Joined::by_edges ? (i + 1) % corners.size() : i];
      const auto entry = first_with.try_emplace(std::minmax(corners[i], other), f).first;
      const auto [low, high] = std::minmax({lowest(f), lowest(entry->second)});
      lower[high] = low;
    }
  }
  Regions by_lowest(lower.size());
  for (const std::size_t f : faces) by_lowest[lowest(f)].push_back(f);
  return filtered(by_lowest, [](const Faces& region) { return !region.empty(); });
}

Answers answers_for(const Instance& instance, Slopes slopes) {
  const Faces gentle = faces_within(slopes, instance.max_slope);
  return {std::move(slopes), gentle, regions_of(instance.surface, gentle)};
}

Answers solve(const Instance& instance) {
  const Surface& mesh = instance.surface;
  Answers answers = answers_for(instance, slopes_of(mesh, instance.axis()));
  const Faces bent = positions_where(mesh.faces.indices(), [&](Face f) {
    const auto height = [&](Vertex v) { return dot(mesh.normals[f], mesh.position(v)); };
    const auto is_off = [&](Vertex v) { return height(v) != height(mesh.faces[f][0]); };
    return mesh.faces[f].size() > 3 && any_of(mesh.faces[f], is_off);
  });
  const Text mean =
      "These faces are not flat, so each has the mean normal of its triangles, weighted by area: ";
  if (!bent.empty()) answers.warnings.push_back({"not-flat", mean + some_of(bent) + "."});
  const IndexedVector<Vertex, Vertex> first = first_at_same_point(mesh);
  const auto repeats = filtered(first.indices(), [&](Vertex v) { return first[v] != v; });
  if (repeats.empty()) return answers;
  const Text text = compose(
      "The vertices {} and {} are at the same point, but faces share an edge only if they name the "
      "same vertices. To join such vertices, add `\"weld\": true` to `mesh`.",
      name(mesh.vertices.names[first[repeats[0]]]), name(mesh.vertices.names[repeats[0]]));
  answers.warnings.push_back({"not-welded", text, {&Answers::regions}});
  return answers;
}

}  // namespace showwork::walkable
