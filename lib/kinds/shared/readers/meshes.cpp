#include "kinds/shared/readers/meshes.hpp"

#include <unordered_map>

#include "core/base/names.hpp"

namespace showwork {
namespace {

Type vertex_pair() {
  return type::tuple({type::name(), type::name()}).shown_as("[origin, destination]");
}

Type coordinates() {
  const Type in_space = type::tuple({type::rational(), type::rational(), type::rational()});
  return in_space.with_at_least(2).shown_as("[x, y] or [x, y, z]");
}

struct ListingKeys : KeySet {
  Key vertices = optional("vertices", type::map(coordinates()).with_at_least(1),
                          "The position of each vertex. With `faces`, this key may be left out.");
  Key faces = optional("faces", type::list(type::list(type::name())).with_at_least(1),
                       "The corners of each face, counterclockwise.");
  Key edges =
      optional("edges", type::list(vertex_pair().shown_as("[name, name]")).with_at_least(1),
               "Instead of `faces`: the edges of a plane drawing. Its faces are found for you.");
  Key file = optional(
      "file", type::text(),
      "Instead of the keys above: an .off or .obj file. Its path is relative to the problem file.");
  Key weld = defaulted("weld", type::truth(), "false",
                       "Whether vertices at the same point are joined into one. Game engines "
                       "often export a copy of a vertex for each of its faces.");
  Key edge_names = optional("edge_names", type::edge_names(),
                            "Labels for half-edges, which keys and answers can then use.");
};

[[noreturn]] void refuse_name(Node node, const std::vector<std::string>& known) {
  node.fail("no vertex is named {}{}", in_quotes(node.name()), did_you_mean(node.name(), known));
}

/// Numbers a set of names in alphabetical order.
class VertexNames {
 public:
  void add(std::string name) {
    if (numbers_.try_emplace(name).second) names_.push_back(std::move(name));
  }

  IndexedVector<Vertex, std::string> number() {
    IndexedVector<Vertex, std::string> sorted;
    for (const std::size_t i : alphabetical_order(names_)) {
      numbers_[names_[i]] = sorted.add(names_[i]);
    }
    return sorted;
  }

  Vertex operator[](Node name) const {
    if (const Vertex* found = lookup(numbers_, name.name())) return *found;
    refuse_name(name, names_);
  }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, Vertex> numbers_;
};

/// Fills `names`, too.
MeshListing read_vertices(Node vertices, VertexNames& names) {
  for (const Node vertex : vertices) names.add(vertex.key().name());
  MeshListing listing{.vertices = {names.number(), IndexedVector<Vertex, Point>(vertices.size())}};
  const Node first = vertices[0];
  if (first.size() == 3) listing.heights = IndexedVector<Vertex, Rational>(vertices.size());
  for (const Node vertex : vertices) {
    if (vertex.size() != first.size()) {
      vertex.fail("this vertex has {} coordinates and {} has {}; give every vertex the same number",
                  vertex.size(), in_quotes(first.key().text()), first.size());
    }
    const Vertex v = names[vertex.key()];
    listing.vertices.points[v] = {vertex[0].rational(), vertex[1].rational()};
    if (vertex.size() == 3) listing.heights[v] = vertex[2].rational();
  }
  return listing;
}

/// Builds a mesh, and reports an error in it at the face or edge among `items` that shows it.
template <class... Listing>
BuiltMesh build_from(Node items, Listing... listing) {
  try {
    return build_mesh(std::move(listing)...);
  } catch (const MeshError& error) {
    items[error.item()].fail(error.what());
  }
}

/// The vertices of faces that are given with no coordinates. Fills `names`, too.
MeshListing read_corners(Node faces, VertexNames& names) {
  for (const Node face : faces) {
    for (const Node corner : face) names.add(corner.name());
  }
  return {.vertices = {.names = names.number()}};
}

BuiltMesh read_faces(Node faces, std::optional<Node> vertices, MeshOptions options) {
  VertexNames names;
  MeshListing listing = vertices ? read_vertices(*vertices, names) : read_corners(faces, names);
  std::vector<Vertex> corners;
  ErrorList errors;
  for (const Node face : faces) {
    corners.clear();
    for (const Node corner : face) errors.attempt([&] { corners.push_back(names[corner]); });
    if (corners.size() > 3 && corners.front() == corners.back()) corners.pop_back();
    listing.faces.add(corners);
  }
  errors.raise();
  return build_from(faces, std::move(listing), vertices ? options : MeshOptions());
}

BuiltMesh read_drawing(Node edges, Node vertices) {
  VertexNames names;
  MeshListing listing = read_vertices(vertices, names);
  const bool has_y_up = lay_level_in_plane(listing);
  vertices.require(listing.is_flat(),
                   R"(a drawing must lie in a plane; give each vertex as [x, y], or list "faces")");
  const auto ends = [&](Node edge) { return std::pair{names[edge[0]], names[edge[1]]}; };
  BuiltMesh mesh =
      build_from(edges, PlaneDrawing{std::move(listing.vertices), mapped(edges, ends)});
  mesh.has_y_up = has_y_up;
  return mesh;
}

BuiltMesh read_file(Node file, MeshOptions options) {
  const std::string name = fold_case(file.text());
  if (name.ends_with(".off")) return read_off(file.data_file(), options);
  if (name.ends_with(".obj")) return read_obj(file.data_file(), options);
  file.fail("a mesh file's name must end in .off or .obj; export the mesh in one of those formats");
}

BuiltMesh read_listing(Node mesh, MeshOptions options) {
  const auto& keys = declared<ListingKeys>();
  const auto vertices = mesh.find(keys.vertices);
  const auto faces = mesh.find(keys.faces);
  const auto edges = mesh.find(keys.edges);
  if (const auto file = mesh.find(keys.file)) {
    for (const auto& other : {vertices, faces, edges}) {
      if (!other) continue;
      other->key().fail(R"("file" gives the whole mesh; remove this key, or remove "file")");
    }
    return read_file(*file, options);
  }
  if (faces && edges) {
    edges->key().fail(R"(give "faces" or "edges", not both; each follows from the other)");
  }
  if (options.weld && (edges || !vertices)) {
    mesh.fail_at(keys.weld, R"(this needs "vertices" and "faces", or "file"; remove it)");
  }
  if (edges) return read_drawing(*edges, mesh[keys.vertices]);
  if (!faces) mesh.fail(R"(a mesh needs "faces", or "vertices" and "edges", or "file"; add one)");
  return read_faces(*faces, vertices, options);
}

/// Fails if the mesh, which is not a plane mesh as it stands, would be one if it were welded.
void suggest_welding(Node mesh, MeshOptions options) {
  if (std::exchange(options.weld, true)) return;
  std::optional<BuiltMesh> joined;
  try {
    joined = read_listing(mesh, options);
  } catch (const LocatedError&) {
    return;
  }
  if (!joined->dcel.is_plane() || joined->welded.empty()) return;
  const auto& [copy, original] = *joined->welded.begin();
  mesh.fail(
      R"(the faces are not joined, because vertices such as {} and {} are at the same point; )"
      R"(to make them one vertex, add "weld": true to "mesh")",
      in_quotes(original), in_quotes(copy));
}

BuiltMesh read_joined(Node mesh, MeshUse use) {
  const MeshOptions options{.weld = mesh[declared<ListingKeys>().weld].truth(),
                            .may_have_y_up = use == MeshUse::in_plane};
  std::optional<BuiltMesh> built;
  try {
    built = read_listing(mesh, options);
  } catch (const LocatedError&) {
    suggest_welding(mesh, options);
    throw;
  }
  if (use == MeshUse::in_plane && !built->why_not_plane.empty()) suggest_welding(mesh, options);
  return *std::move(built);
}

HalfEdge read_vertex_pair(Node pair, const BuiltMesh& mesh) {
  const Vertex from = read_vertex(pair[0], mesh);
  const Vertex to = read_vertex(pair[1], mesh);
  if (const auto e = mesh.dcel.find_half_edge(from, to)) return *e;
  const auto neighbours =
      mapped(mesh.dcel.outgoing(from), [&](auto e) { return mesh.dcel.dest(e); });
  pair.fail("no edge joins {0} to {1}; the neighbours of {0} are {2}",
            in_quotes(mesh.dcel.name(from)), in_quotes(mesh.dcel.name(to)),
            quoted_list(mesh.dcel.vertex_list(), neighbours));
}

void read_labels(Node labels, BuiltMesh& mesh) {
  for (const Node pair : labels) {
    const std::string label = pair.key().name();
    pair.key().require(!label.ends_with(twin_suffix),
                       "a label cannot end in \"{}\", which already names the twin of a labelled "
                       "half-edge; choose another",
                       twin_suffix);
    const HalfEdge e = read_vertex_pair(pair, mesh);
    if (const std::string* earlier = lookup(mesh.dcel.labels(), e)) {
      pair.fail("this half-edge already has the label {}; keep one of the two",
                in_quotes(*earlier));
    }
    mesh.dcel.set_label(e, label);
  }
}

HalfEdge read_label(Node node, const Dcel& mesh) {
  const std::string wanted = node.name();
  std::vector<std::string> known;
  for (const auto& [e, label] : mesh.labels()) {
    if (wanted == label) return e;
    if (wanted == label + std::string(twin_suffix)) return mesh.twin(e);
    known.push_back(label);
  }
  node.fail(
      R"(no edge has the label {}{}; write [origin, destination], or add the label to "edge_names")",
      in_quotes(wanted), did_you_mean(wanted, known));
}

void require_triangles(const Dcel& mesh, Node node) {
  for (const Face f : mesh.faces()) {
    const std::vector<Vertex> corners = mesh.corners(f);
    if (corners.size() == 3) continue;
    const std::optional<Node> faces = node.member("faces");
    const Node face = faces && faces->is_list() ? (*faces)[f.value()] : node;
    face.fail(
        "the face {} has {} corners, but a navigation mesh has only triangles; cut it into "
        "triangles, or leave it out if it is an obstacle",
        quoted_list(mesh.vertex_list(), corners), corners.size());
  }
}

}  // namespace

Type type::mesh() { return object(declared<ListingKeys>()); }

Type type::edge_names() { return map(vertex_pair()).shown_as("{label: [origin, destination]}"); }

Type type::half_edge() {
  return either({vertex_pair(), name()}).shown_as("[origin, destination] or a label");
}

BuiltMesh read_mesh(Node problem, MeshUse use) {
  const auto& keys = declared<MeshKeys>();
  const Node listing = problem[keys.mesh];
  const auto inside = listing.find(declared<ListingKeys>().edge_names);
  const auto beside = problem.find(keys.edge_names);
  if (inside && beside) {
    beside->fail(R"("mesh" has "edge_names" too; put all the labels in one place)");
  }

  BuiltMesh mesh = read_joined(listing, use);
  if (inside || beside) read_labels(inside ? *inside : *beside, mesh);
  return mesh;
}

BuiltMesh read_navigation_mesh(Node problem) {
  constexpr std::size_t most_vertices = 100'000;
  BuiltMesh mesh = read_mesh(problem, MeshUse::in_plane);
  const Node listing = problem[declared<MeshKeys>().mesh];
  listing.require(mesh.dcel.vertices().size() <= most_vertices,
                  "the mesh has more than the limit of {} vertices; use a part of it",
                  grouped(most_vertices));
  require_plane(mesh, listing);
  require_triangles(mesh.dcel, listing);
  return mesh;
}

MeshListing read_surface(Node mesh) {
  const auto& keys = declared<ListingKeys>();
  if (const auto edges = mesh.find(keys.edges)) {
    edges->key().fail(R"(a drawing does not say which way its faces look; list "faces" instead)");
  }
  MeshListing listing =
      read_listing(mesh, {.weld = mesh[keys.weld].truth(), .only_listing = true}).listing;
  if (listing.heights.empty()) {
    mesh.fail_at(keys.vertices, "this needs a mesh in space; give every vertex as [x, y, z]");
  }
  return listing;
}

void require_plane(const BuiltMesh& mesh, Node needing) {
  if (mesh.dcel.is_plane()) return;
  if (!mesh.why_not_plane.empty()) {
    needing.fail("this needs a plane mesh, and these faces do not form one: " + mesh.why_not_plane);
  }
  needing.fail(
      "this needs a plane mesh; give every vertex coordinates, as [x, y], or all with the same y "
      "or z");
}

Vertex read_vertex(Node node, const BuiltMesh& mesh) {
  const std::string* welded = lookup(mesh.welded, node.name());
  const std::string name = welded == nullptr ? node.name() : *welded;
  if (const auto v = mesh.dcel.find_vertex(name)) return *v;
  node.require(!has(mesh.unused, name),
               "the vertex {} is in no face, so it is not part of the mesh; choose another vertex",
               in_quotes(name));
  refuse_name(node, mesh.dcel.vertex_list().names.items());
}

HalfEdge read_half_edge(Node node, const BuiltMesh& mesh) {
  return node.is_list() ? read_vertex_pair(node, mesh) : read_label(node, mesh.dcel);
}

}  // namespace showwork
