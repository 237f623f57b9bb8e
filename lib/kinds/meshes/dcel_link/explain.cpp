
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"
#include "kinds/shared/meshes/variables.hpp"
#include "kinds/shared/procedures/procedure.hpp"

namespace showwork::dcel_link {
namespace {

/// A mesh with more edges than this gets no table of its half-edges.
constexpr std::size_t most_tabled_edges = 30;

Table half_edge_table(const Dcel& mesh) {
  Table table({"`e`", "`e.org`", "`e.dest`", "`e.twin`", "`e.left`", "`e.next`", "`e.prev`"});
  const auto edge = [&](HalfEdge e) { return half_edge_text(mesh, e); };
  for (const Face f : mesh.all_faces()) {
    for (const HalfEdge e : mesh.sides(f)) {
      table.add_row({edge(e), vertex_text(mesh, mesh.org(e)), vertex_text(mesh, mesh.dest(e)),
                     edge(mesh.twin(e)), face_text(mesh, f), edge(mesh.next(e)),
                     edge(mesh.prev(e))});
    }
  }
  return table;
}

void tell_changes(const BuiltMesh& mesh, Steps& steps) {
  if (mesh.from_drawing) {
    steps.say(
        "To find the faces of the drawing, follow an edge and take the sharpest left turn at "
        "each vertex until the walk closes. Each walk that runs counterclockwise is a face. This "
        "gives {}.",
        amount(mesh.dcel.faces().size(), "face"));
  }
  if (!mesh.unused.empty()) {
    const bool one = mesh.unused.size() == 1;
    steps.say("{} {} {} in no face, and therefore not part of the mesh.",
              one ? "Vertex" : "Vertices", some_of(mesh.unused, name), one ? "is" : "are");
  }
  if (!mesh.welded.empty()) {
    steps.say("Vertices at the same point are joined: {}.",
              listed(each(mesh.welded, [](const auto& names) {
                return compose("{} is {}", name(names.first), name(names.second));
              })));
  }
  if (mesh.has_y_up) steps.say("The mesh is level, with $y$ up. Each point is taken as $(x, z)$.");
  if (!mesh.why_not_plane.empty()) {
    steps.say(
        "All the vertices have the same $z$, but the faces do not tile a part of that plane. So "
        "the mesh is read as a surface in space.");
  }
}

void count_edges(const Dcel& mesh, const EulerCounts& counts, Steps& steps) {
  std::size_t on_boundary = 0;
  for (const HalfEdge e : mesh.half_edges()) on_boundary += mesh.is_obstacle(mesh.left(e)) ? 1 : 0;
  const std::size_t sides = 2 * counts.edges - on_boundary;
  const Text inventory =
      compose("There are $V = {}$ vertices and $F = {}$ {}, with {} in all.", counts.vertices,
              counts.faces, counts.faces == 1 ? "face" : "faces", amount(sides, "side"));
  if (on_boundary == 0) {
    steps.say("{} Every edge is a side of two faces, so", inventory);
    steps.formula("E = {} = {}", fraction(sides, 2), counts.edges);
  } else {
    steps.say("{} That counts an inner edge twice, but each of the {} only once, so", inventory,
              amount(on_boundary, "boundary edge"));
    steps.formula("E = {} = {}", fraction(compose("{} + {}", sides, on_boundary), 2), counts.edges);
  }
}

/// What a connected mesh is, topologically.
Text surface_name(const EulerCounts& counts) {
  const std::size_t genus = counts.genus();
  const auto with_holes = [](const Text& surface, std::size_t holes) {
    return holes == 0 ? surface : compose("{} with {}", surface, amount(holes, "hole"));
  };
  if (genus == 0) {
    return counts.boundaries == 0 ? "a sphere" : with_holes("a disk", counts.boundaries - 1);
  }
  return with_holes(genus == 1 ? "a torus" : compose("a surface of genus {}", genus),
                    counts.boundaries);
}

void explain_mesh(const BuiltMesh& mesh, Steps& steps) {
  const Dcel& dcel = mesh.dcel;
  steps.section("The DCEL", {&Answers::euler});
  tell_changes(mesh, steps);
  if (steps.is_brief()) return;
  Text fields =
      "Each edge is a pair of half-edges, `e` and `e.twin`. The face on the left of `e` is "
      "`e.left`, and `e.next` and `e.prev` go around that face. Below, a half-edge is written as "
      "(`org`, `dest`) and a face by its corners.";
  if (!dcel.is_plane()) {
    fields += " Counterclockwise means the order in which the corners of a face are listed.";
  }
  if (dcel.all_faces().size() > dcel.faces().size()) {
    fields += " Outside the boundary there is an obstacle: a face whose `isObstacle` is true.";
  }
  steps.say("{}", fields);
  if (dcel.half_edges().size() <= 2 * most_tabled_edges) {
    steps.add(half_edge_table(dcel));
  } else {
    steps.say("This mesh has {}, too many to list.", amount(dcel.half_edges().size(), "half-edge"));
  }
}

void explain_euler(const Dcel& mesh, const EulerCounts& counts, Steps& steps) {
  steps.section("Euler's formula", {&Answers::euler});
  count_edges(mesh, counts, steps);
  steps.formula("χ = V − E + F = {} − {} + {} = {}", counts.vertices, counts.edges, counts.faces,
                counts.characteristic());
  steps.say(
      "A surface in $c$ pieces, with $b$ boundary loops and $g$ handles, has "
      "$χ = 2c − 2g − b$. Here $c = {}$ and $b = {}$, so",
      counts.components, counts.boundaries);
  steps.formula("g = {} = {} = {}", fraction("2c − b − χ", 2),
                fraction(compose("{} − {} − {}", 2 * counts.components, counts.boundaries,
                                 factor(counts.characteristic())),
                         2),
                counts.genus());
  if (counts.components > 1) return;

  Text verdict = compose("Topologically, the mesh is {}.", surface_name(counts));
  if (mesh.is_plane()) {
    verdict += compose(
        " If we also count {}, we get the formula for a connected plane graph: "
        "${} − {} + {} = 2$.",
        counts.boundaries == 1 ? "the outer face" : "the outer face and each hole", counts.vertices,
        counts.edges, counts.faces + counts.boundaries);
  }
  steps.say("{}", verdict);
}

constexpr const char* link_procedure = R"(link(v) {
  L = empty list
  e = v.incident                        // a half-edge out of v
  do {
    if (!e.left.isObstacle)
      for (s = e.next; s.dest != v; s = s.next)
        L.add(s)                        // the sides of e.left that do not touch v
    e = e.prev.twin                     // turn counterclockwise around v
  } while (e != v.incident)
  return L
})";

constexpr const char* neighbors_procedure = R"(neighbors(e) {
  L = empty list
  for each (start in [e.twin, e])       // around e.dest, then around e.org
    for (s = start.prev.twin; s != start; s = s.prev.twin)
      L.add(s.dest)
  return L
})";

Text edges_text(const Dcel& mesh, const std::vector<HalfEdge>& edges) {
  return joined(abridged(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); }));
}

Table link_table(const Dcel& mesh, const Link& link) {
  auto rest = link.edges.begin();
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const auto [e, added] = link.stages[i];
    const auto first = std::exchange(rest, rest + static_cast<std::ptrdiff_t>(added));
    return {i + 1,
            half_edge_text(mesh, e),
            face_text(mesh, mesh.left(e)),
            added == 0 ? "nothing" : edges_text(mesh, {first, rest}),
            half_edge_text(mesh, mesh.prev(e)),
            half_edge_text(mesh, mesh.twin(mesh.prev(e)))};
  };
  return tabulate({"Step", "`e`", "`e.left`", "Added to `L`", "`e.prev`", "`e.prev.twin`"},
                  link.stages.size(), row_at, Framing::by_row);
}

/// The elements that occur twice, in ascending order.
template <class T>
std::vector<T> repeated(std::vector<T> items) {
  std::ranges::sort(items);
  std::vector<T> twice;
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (items[i] == items[i - 1]) twice.push_back(items[i]);
  }
  return twice;
}

void tell_doubled_edges(const Dcel& mesh, const Link& link, Steps& steps) {
  std::vector<HalfEdge> undirected = link.edges;
  for (HalfEdge& e : undirected) e = std::min(e, mesh.twin(e));
  const std::vector<HalfEdge> doubled = repeated(std::move(undirected));
  if (doubled.empty()) return;
  steps.say("The link runs both ways along {}: the faces on both sides have {} as a corner.",
            some_edges(mesh, doubled), vertex_text(mesh, link.center));
}

Table neighbors_table(const Dcel& mesh, const EdgeNeighbors& neighbors) {
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const HalfEdge s = neighbors.spokes[i];
    const HalfEdge turned = mesh.twin(mesh.prev(s));
    const bool last = turned == neighbors.edge || turned == mesh.twin(neighbors.edge);
    return {i + 1,
            vertex_text(mesh, mesh.org(s)),
            half_edge_text(mesh, s),
            vertex_text(mesh, mesh.dest(s)),
            half_edge_text(mesh, mesh.prev(s)),
            half_edge_text(mesh, turned) + (last ? ", back at `start`" : "")};
  };
  return tabulate({"Step", "Around", "`s`", "Added to `L`", "`s.prev`", "`s.prev.twin`"},
                  neighbors.spokes.size(), row_at, Framing::by_row);
}

void explain_link(const Dcel& mesh, const Link& link, Steps& steps) {
  const Text center = vertex_text(mesh, link.center);
  steps.section(compose("The link of vertex {}", center), {&Answers::link, &Answers::closed});
  steps.say(
      "The link of a vertex is made of the sides of its faces that do not touch it. If `e` "
      "leaves the vertex, then `e.prev` comes into it, and `e.prev.twin` is the next half-edge "
      "out of it counterclockwise. So turn around the vertex, and walk along the far side of "
      "each face.");
  steps.add(Listing{link_procedure});

  const Text first = half_edge_in_full(mesh, mesh.incident(link.center));
  if (link.closed) {
    steps.say("Any half-edge out of {} can be `v.incident`. Take {}.", center, first);
  } else {
    steps.say(
        "Vertex {} is on the boundary. To get its link in one piece, let `v.incident` be the "
        "half-edge that has the obstacle on its right: {}.",
        center, first);
  }
  steps.add(link_table(mesh, link));
  steps.illustrate([&] { return link_figure(mesh, link); });
  if (!steps.is_brief()) {
    steps.say("Now `e` is `v.incident` again, so the loop ends with");
    steps.formula("L = ⟨{}⟩", edges_text(mesh, link.edges));
  }

  const Text shape = link.closed ? "The link is closed, so any cyclic shift of $L$ is also correct."
                                 : compose("The link is an open chain from {} to {}.",
                                           vertex_text(mesh, mesh.org(link.edges.front())),
                                           vertex_text(mesh, mesh.dest(link.edges.back())));
  steps.say(
      "{} Every face except an obstacle adds at least one half-edge, and each half-edge costs "
      "$O(1)$. So the time is proportional to the length of $L$.",
      shape);
  tell_doubled_edges(mesh, link, steps);
}

void explain_neighbors(const Dcel& mesh, const EdgeNeighbors& neighbors, Steps& steps) {
  const HalfEdge e = neighbors.edge;
  const auto vertex = [&](Vertex v) { return vertex_text(mesh, v); };
  steps.section(compose("The vertices around {}", half_edge_in_full(mesh, e)),
                {&Answers::edge_neighbors});
  steps.say(
      "From a half-edge `s`, `s.prev.twin` is the next one counterclockwise out of the same "
      "vertex. Make a full turn around each end, starting from the edge itself. The first turn "
      "stops in the face where the second begins, so together they run counterclockwise around the "
      "edge.");
  steps.add(Listing{neighbors_procedure});

  Text start = compose("The turn around {} starts after {}. The turn around {} starts after {}.",
                       vertex(mesh.dest(e)), half_edge_text(mesh, mesh.twin(e)),
                       vertex(mesh.org(e)), half_edge_text(mesh, e));
  if (mesh.on_boundary(mesh.org(e)) || mesh.on_boundary(mesh.dest(e))) {
    start += " A turn treats an obstacle like any other face.";
  }
  steps.say("{}", start);
  steps.add(neighbors_table(mesh, neighbors));
  steps.illustrate([&] { return neighbors_figure(mesh, neighbors); });

  std::vector<Vertex> found;
  found.reserve(neighbors.spokes.size());
  for (const HalfEdge s : neighbors.spokes) found.push_back(mesh.dest(s));
  if (!steps.is_brief()) steps.formula("L = ⟨{}⟩", joined(abridged(found, vertex)));

  Text remarks = "Any cyclic shift of $L$ is also correct.";
  if (const auto shared = repeated(std::move(found)); !shared.empty()) {
    const bool one = shared.size() == 1;
    remarks +=
        compose(" {} {} {} adjacent to both ends, and therefore listed twice.",
                one ? "Vertex" : "Vertices", some_vertices(mesh, shared), one ? "is" : "are");
  }
  steps.say(
      "{} Each step adds a vertex in $O(1)$, so the time is proportional to the length of $L$.",
      remarks);
}

constexpr const char* walk_procedure = R"(crossings(p, q) {
  L = empty list
  f = the face in which pq begins
  repeat forever {
    if (this is the first visit to f)   // go around f once, using next
      f.exits = the sides e of f with e.cross(p, q), in order from p
    if (f.exits is empty) return L      // pq ends in f
    e = f.exits.removeFirst()
    L.add(e)
    f = e.twin.left                     // step across e
  }
})";

Text whereabouts(const Dcel& mesh, Region region) {
  return region ? compose("in the face {}", face_text(mesh, *region)) : "outside the mesh";
}

bool visits_obstacle(const Dcel& mesh, const Walk& walk) {
  return !walk.start || any_of(walk.crossings, [&](const Crossing& crossing) {
    return mesh.on_boundary(crossing.edge);
  });
}

void tell_vertices_passed(const Dcel& mesh, const Segment& segment, Steps& steps) {
  std::vector<Vertex> passed;
  for (const Vertex v : mesh.vertices()) {
    if (contains(segment, mesh.position(v))) passed.push_back(v);
  }
  if (passed.empty()) return;
  const bool one = passed.size() == 1;
  steps.item(
      "{} {} {} on the segment, so treat the segment as shifted slightly to its own left. A vertex "
      "on it is then to its right, and an edge along it is not crossed.",
      one ? "Vertex" : "Vertices", some_vertices(mesh, passed), one ? "lies" : "lie");
}

void tell_if_on_an_edge(const Dcel& mesh, const Text& called, const Point& end, Steps& steps) {
  for (const HalfEdge e : mesh.edges()) {
    const Segment edge = mesh.segment(e);
    if (!contains(edge, end)) continue;
    if (end != edge.from && end != edge.to) {
      steps.item("The end {} lies on the edge {}. Touching an edge does not count as crossing it.",
                 called, half_edge_text(mesh, e));
    } else {
      steps.item("The end {} is the vertex {}, whose edges are touched but not crossed.", called,
                 vertex_text(mesh, end == edge.from ? mesh.org(e) : mesh.dest(e)));
    }
    return;
  }
}

Table walk_table(const Dcel& mesh, const Walk& walk) {
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const auto& [e, fraction] = walk.crossings[i];
    return {i + 1, face_text(mesh, mesh.left(e)), half_edge_text(mesh, e),
            Text(walk.segment.at(fraction)), face_text(mesh, mesh.left(mesh.twin(e)))};
  };
  return tabulate({"Step", "`f`", "`e`, added to `L`", "Crossed at", "`e.twin.left`"},
                  walk.crossings.size(), row_at, Framing::by_row);
}

void explain_walk(const Dcel& mesh, const Walk& walk, Steps& steps) {
  const auto& [p, q] = walk.segment;
  steps.section(compose("The edges crossed from $p = {}$ to $q = {}$", p, q),
                {&Answers::crossings});
  if (p == q) {
    steps.say("The segment is a single point, so it crosses no edge.");
    return;
  }
  steps.say(
      "Walk from face to face. `e.cross(p, q)` is true if $pq$ passes from the left of `e` "
      "to its right: `e.org` is to the right of $pq$ and `e.dest` to its left, while $p$ is "
      "to the left of `e` and $q$ to its right. A convex face has at most one such exit. A face "
      "that is not convex may be entered again, so keep its exits in order.");
  steps.add(Listing{walk_procedure});
  if (visits_obstacle(mesh, walk)) {
    steps.item("Everything outside the mesh, including holes, counts as one face: the obstacle.");
  }
  tell_vertices_passed(mesh, walk.segment, steps);
  tell_if_on_an_edge(mesh, "$p$", p, steps);
  tell_if_on_an_edge(mesh, "$q$", q, steps);

  if (walk.crossings.empty()) {
    steps.say("The segment begins {} and has no exit, so it crosses no edge.",
              whereabouts(mesh, walk.start));
    steps.illustrate([&] { return walk_figure(mesh, walk); });
    return;
  }
  steps.say("The segment begins {}.", whereabouts(mesh, walk.start));
  steps.add(walk_table(mesh, walk));
  steps.illustrate([&] { return walk_figure(mesh, walk); });
  steps.say("Now `f` has no exit left, so the segment ends {}, with",
            whereabouts(mesh, region_left_of(mesh, mesh.twin(walk.crossings.back().edge))));
  steps.formula("L = ⟨{}⟩", joined(abridged(walk.crossings, [&](const Crossing& crossing) {
                  return half_edge_text(mesh, crossing.edge);
                })));
}

Answers explain_walks(const Instance& instance, Steps& steps) {
  const Dcel& mesh = instance.mesh.dcel;
  const Walks walks = walks_of(instance);
  explain_mesh(instance.mesh, steps);
  explain_euler(mesh, walks.counts, steps);
  if (!instance.has_walk()) steps.illustrate([&] { return mesh_figure(mesh); });
  const Variable edge{"e", "edge"};
  const Variable side{"s", "side"};
  rename_variables(mesh, {edge}, steps, 0);
  if (const std::size_t begin = steps.all().size(); walks.link) {
    explain_link(mesh, *walks.link, steps);
    const bool is_v = mesh.find_vertex("v") == walks.link->center;
    rename_variables(mesh, {edge, side, {"v", is_v ? "v" : "vertex"}}, steps, begin);
  }
  if (const std::size_t begin = steps.all().size(); walks.neighbors) {
    explain_neighbors(mesh, *walks.neighbors, steps);
    const bool is_e = MeshNames(mesh).find(HalfEdgeName{"e"}) == walks.neighbors->edge;
    rename_variables(mesh, {{"e", is_e ? "e" : "edge"}, {"s", "spoke"}}, steps, begin);
  }
  if (const std::size_t begin = steps.all().size(); walks.walk) {
    explain_walk(mesh, *walks.walk, steps);
    rename_variables(mesh, {edge, {"f", "face"}}, steps, begin);
  }
  return answers_of(instance, walks);
}

Question question_on_mesh(const Instance& instance, const Asked& asked) {
  const Dcel& mesh = instance.mesh.dcel;
  const bool both = asked.has(&Answers::link) && asked.has(&Answers::closed);
  Question result{.figure = question_figure(instance),
                  .room = 2 + 4 * static_cast<int>(asked.size() - (both ? 1 : 0))};
  Steps& data = result.data;
  data.say("This {} is stored as a doubly connected edge list (DCEL).",
           mesh.is_plane() ? "plane mesh" : "mesh");
  state_mesh(instance.mesh, data);
  if (asked.has_any({&Answers::link, &Answers::closed})) {
    data.say(
        "The given vertex is {}. Its link is made of the sides of its faces that do not touch it.",
        vertex_text(mesh, instance.link.value()));
  }
  if (asked.has(&Answers::edge_neighbors)) {
    data.say("The given edge is {}.", half_edge_in_full(mesh, instance.edge.value()));
  }
  if (asked.has(&Answers::crossings)) {
    const auto& [p, q] = instance.segment.value();
    data.say(
        "The given segment runs from $p = {}$ to $q = {}$. It may cross boundary edges too. An "
        "edge that it only begins or ends on is not crossed.",
        p, q);
  }
  if (asked.has_any({&Answers::link, &Answers::crossings})) {
    result.task.add(Paragraph{MeshNames(mesh).convention()});
  }
  return result;
}

}  // namespace

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  Answers answers = instance.has_mesh() ? explain_walks(instance, steps) : Answers();
  explain_procedures(instance, steps);
  return with_procedures(instance, std::move(answers));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result = procedures::has_only_procedures(asked) ? Question{.room = 0}
                                                           : question_on_mesh(instance, asked);
  pose_procedures(instance, asked, result);
  return result;
}

}  // namespace showwork::dcel_link
