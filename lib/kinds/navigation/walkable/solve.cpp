
#include "kinds/navigation/walkable/kind.hpp"

namespace showwork::walkable {
namespace {

std::optional<Warning> bent_faces(const Surface& surface) {
  Faces bent;
  for (const Face f : surface.normals.indices()) {
    const auto corners = surface.listing.faces[f];
    const auto is_off = [&](Vertex v) {
      return dot(surface.normals[f], surface.position(v) - surface.position(corners[0])) != 0;
    };
    if (corners.size() > 3 && any_of(corners, is_off)) bent.push_back(f.value());
  }
  if (bent.empty()) return std::nullopt;
  return Warning{"not-flat", compose("These faces are not flat, so each has the mean normal of its "
                                     "triangles, weighted by area: {}.",
                                     some_of(bent, [](std::size_t f) { return Text(f); }))};
}

std::optional<Warning> repeated_vertices(const MeshListing& listing) {
  const IndexedVector<Vertex, Vertex> first = first_at_same_point(listing);
  for (const Vertex v : first.indices()) {
    if (first[v] == v) continue;
    return Warning{"not-welded",
                   compose("The vertices {} and {} are at the same point, but faces share an edge "
                           "only if they name the same vertices. To join such vertices, add "
                           "`\"weld\": true` to `mesh`.",
                           name(listing.vertices.names[first[v]]), name(listing.vertices.names[v])),
                   {&Answers::regions}};
  }
  return std::nullopt;
}

}  // namespace

Surface surface_of(MeshListing listing) {
  Surface surface{std::move(listing)};
  for (const Face f : surface.listing.faces.indices()) {
    const auto corners = surface.listing.faces[f];
    spend(50 * corners.size());
    const auto spoke = [&](std::size_t i) {
      return surface.position(corners[i]) - surface.position(corners[0]);
    };
    Vector normal = Vector::zero(3);
    for (std::size_t i = 2; i < corners.size(); ++i) normal += cross(spoke(i - 1), spoke(i));
    surface.normals.add(std::move(normal));
  }
  return surface;
}

Slopes slopes_of(const Surface& surface, std::size_t axis) {
  Slopes slopes;
  for (const Vector& normal : surface.normals) {
    const Number& rise = normal[axis];
    slopes.push_back(atan2_degrees(sqrt(squared_length(normal) - rise * rise), rise));
  }
  return slopes;
}

Faces faces_within(const Slopes& slopes, const Number& limit) {
  Faces faces;
  for (std::size_t f = 0; f < slopes.size(); ++f) {
    if (slopes[f] <= limit) faces.push_back(f);
  }
  return faces;
}

Regions regions_of(const Surface& surface, const Faces& faces, Joined joined) {
  // Each face leads to a lower one of its region, and the lowest to itself.
  Faces lower(surface.normals.size());
  std::iota(lower.begin(), lower.end(), 0);
  const auto lowest = [&](std::size_t f) {
    while (lower.at(f) != f) f = lower[f] = lower[lower[f]];
    return f;
  };
  std::map<std::pair<Vertex, Vertex>, std::size_t> first_with;
  for (const std::size_t f : faces) {
    const auto corners = surface.listing.faces[Face(f)];
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vertex other = corners[joined == Joined::by_edges ? (i + 1) % corners.size() : i];
      const auto entry = first_with.try_emplace(std::minmax(corners[i], other), f).first;
      const auto [low, high] = std::minmax({lowest(f), lowest(entry->second)});
      lower[high] = low;
    }
  }
  std::map<std::size_t, Faces> by_lowest;
  for (const std::size_t f : faces) by_lowest[lowest(f)].push_back(f);
  Regions regions;
  for (auto& [first, region] : by_lowest) regions.push_back(std::move(region));
  return regions;
}

Answers answers_for(const Instance& instance, Slopes slopes) {
  const Faces gentle = faces_within(slopes, instance.max_slope);
  return {std::move(slopes), gentle, regions_of(instance.surface, gentle)};
}

Answers solve(const Instance& instance) {
  const Surface& surface = instance.surface;
  Answers answers = answers_for(instance, slopes_of(surface, instance.axis()));
  for (const auto& warning : {bent_faces(surface), repeated_vertices(surface.listing)}) {
    if (warning) answers.warnings.push_back(*warning);
  }
  return answers;
}

}  // namespace showwork::walkable
