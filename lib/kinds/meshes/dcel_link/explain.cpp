#include "kinds/meshes/dcel_link/kind.hpp"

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

/// "Vertex a is", "Vertices a and b are".
Text vertices_that(std::size_t count, const Text& names, const char* is, const char* are) {
  return compose("{} {} {}", count == 1 ? "Vertex" : "Vertices", names, count == 1 ? is : are);
}

void tell_changes(const BuiltMesh& mesh, Steps& steps) {
  if (mesh.from_drawing) {
    steps.say(
        "To find the faces of the drawing, follow an edge and take the sharpest left turn at each "
        "vertex until the walk closes. Each walk that runs counterclockwise is a face. This gives "
        "{}.",
        amount(mesh.dcel.faces().size(), "face"));
  }
  if (!mesh.unused.empty()) {
    steps.say("{} in no face, and therefore not part of the mesh.",
              vertices_that(mesh.unused.size(), some_of(mesh.unused, name), "is", "are"));
  }
  const auto joint = [](const auto& two) { return name(two.first) + " is " + name(two.second); };
  const std::vector<Text> joins = each(mesh.welded, joint);
  if (!joins.empty()) steps.say("Vertices at the same point are joined: {}.", listed(joins));
  if (mesh.has_y_up) steps.say("The mesh is level, with $y$ up. Each point is taken as $(x, z)$.");
  if (mesh.why_not_plane.empty()) return;
  steps.say(
      "All the vertices have the same $z$, but the faces do not tile a part of that plane. So the "
      "mesh is read as a surface in space.");
}

/// What a connected mesh is, topologically.
Text surface_name(const EulerCounts& counts) {
  const std::size_t genus = counts.genus();
  const bool is_disk = genus == 0 && counts.boundaries > 0;
  const std::size_t holes = counts.boundaries - (is_disk ? 1 : 0);
  Text surface = genus == 1 ? "a torus" : compose("a surface of genus {}", genus);
  if (genus == 0) surface = is_disk ? "a disk" : "a sphere";
  return surface + when(holes > 0, " with " + amount(holes, "hole"));
}

void explain_mesh(const BuiltMesh& mesh, Steps& steps) {
  const Dcel& dcel = mesh.dcel;
  steps.section("The DCEL", {&Answers::euler});
  tell_changes(mesh, steps);
  if (steps.is_brief()) return;
  steps.say(
      "Each edge is a pair of half-edges, `e` and `e.twin`. The face on the left of `e` is "
      "`e.left`, and `e.next` and `e.prev` go around that face. Below, a half-edge is written as "
      "(`org`, `dest`) and a face by its corners.{}{}",
      when(!dcel.is_plane(),
           " Counterclockwise means the order in which the corners of a face are listed."),
      when(dcel.all_faces().size() > dcel.faces().size(),
           " Outside the boundary there is an obstacle: a face whose `isObstacle` is true."));
  if (dcel.half_edges().size() <= 2 * most_tabled_edges) return steps.add(half_edge_table(dcel));
  steps.say("This mesh has {}, too many to list.", amount(dcel.half_edges().size(), "half-edge"));
}

void explain_euler(const Dcel& mesh, const EulerCounts& counts, Steps& steps) {
  steps.section("Euler's formula", {&Answers::euler});
  const std::size_t on_boundary = obstacle_sides(mesh).size();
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
  steps.formula("χ = V − E + F = {} − {} + {} = {}", counts.vertices, counts.edges, counts.faces,
                counts.characteristic());
  steps.say(
      "A surface in $c$ pieces, with $b$ boundary loops and $g$ handles, has $χ = 2c − 2g − b$. "
      "Here $c = {}$ and $b = {}$, so",
      counts.components, counts.boundaries);
  const Text twice = compose("{} − {} − {}", 2 * counts.components, counts.boundaries,
                             factor(counts.characteristic()));
  steps.formula("g = {} = {} = {}", fraction("2c − b − χ", 2), fraction(twice, 2), counts.genus());
  if (counts.components > 1) return;
  const Text in_plane = compose(
      " If we also count {}, we get the formula for a connected plane graph: ${} − "
      "{} + {} = 2$.",
      counts.boundaries == 1 ? "the outer face" : "the outer face and each hole", counts.vertices,
      counts.edges, counts.faces + counts.boundaries);
  steps.say("Topologically, the mesh is {}.{}", surface_name(counts),
            when(mesh.is_plane(), in_plane));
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

void explain_link(const Dcel& mesh, Vertex v, Steps& steps) {
  const std::size_t begin = steps.all().size();
  const Text center = vertex_text(mesh, v);
  const HalfEdges edges = link(mesh, v);
  steps.section(compose("The link of vertex {}", center), {&Answers::link, &Answers::closed});
  steps.say(
      "The link of a vertex is made of the sides of its faces that do not touch it. If `e` leaves "
      "the vertex, then `e.prev` comes into it, and `e.prev.twin` is the next half-edge out of it "
      "counterclockwise. So turn around the vertex, and walk along the far side of each face.");
  steps.add(Listing{link_procedure});

  const Text first = half_edge_in_full(mesh, mesh.incident(v));
  if (mesh.on_boundary(v)) {
    steps.say(
        "Vertex {} is on the boundary. To get its link in one piece, let `v.incident` be the "
        "half-edge that has the obstacle on its right: {}.",
        center, first);
  } else {
    steps.say("Any half-edge out of {} can be `v.incident`. Take {}.", center, first);
  }
  const auto edge = [&](HalfEdge e) { return half_edge_text(mesh, e); };
  const auto row = [&](HalfEdge e, std::size_t i) -> Table::Row {
    const HalfEdges sides = far_sides(mesh, e);
    const Text added = sides.empty() ? "nothing" : edges_in_turn(mesh, sides);
    const HalfEdge back = mesh.prev(e);
    return {i + 1, edge(e),    face_text(mesh, mesh.left(e)),
            added, edge(back), edge(mesh.twin(back))};
  };
  steps.table({"Step", "`e`", "`e.left`", "Added to `L`", "`e.prev`", "`e.prev.twin`"},
              mesh.outgoing(v), row, Framing::by_row);
  steps.illustrate([&] { return link_figure(mesh, v); });
  if (!steps.is_brief()) {
    steps.say("Now `e` is `v.incident` again, so the loop ends with");
    steps.formula("L = ⟨{}⟩", edges_in_turn(mesh, edges));
  }

  const Text open =
      compose("an open chain from {} to {}.", vertex_text(mesh, mesh.org(edges.front())),
              vertex_text(mesh, mesh.dest(edges.back())));
  steps.say(
      "The link is {} Every face except an obstacle adds at least one half-edge, and each "
      "half-edge costs $O(1)$. So the time is proportional to the length of $L$.",
      mesh.on_boundary(v) ? open : "closed, so any cyclic shift of $L$ is also correct.");
  const auto undirected = [&](HalfEdge e) { return std::min(e, mesh.twin(e)); };
  if (const HalfEdges doubled = repeated(mapped(edges, undirected)); !doubled.empty()) {
    steps.say("The link runs both ways along {}: the faces on both sides have {} as a corner.",
              some_edges(mesh, doubled), center);
  }
  rename_variable(mesh, "e", "edge", steps, begin);
  rename_variable(mesh, "s", "side", steps, begin);
  if (mesh.name(v) != "v") rename_variable(mesh, "v", "vertex", steps, begin);
}

void explain_neighbors(const Dcel& mesh, HalfEdge e, Steps& steps) {
  const std::size_t begin = steps.all().size();
  const HalfEdges spokes = neighbor_spokes(mesh, e);
  const auto vertex = [&](Vertex v) { return vertex_text(mesh, v); };
  const auto edge = [&](HalfEdge half) { return half_edge_text(mesh, half); };
  steps.section(compose("The vertices around {}", half_edge_in_full(mesh, e)),
                {&Answers::edge_neighbors});
  steps.say(
      "From a half-edge `s`, `s.prev.twin` is the next one counterclockwise out of the same "
      "vertex. Make a full turn around each end, starting from the edge itself. The first turn "
      "stops in the face where the second begins, so together they run counterclockwise around the "
      "edge.");
  steps.add(Listing{neighbors_procedure});

  steps.say("The turn around {} starts after {}. The turn around {} starts after {}.{}",
            vertex(mesh.dest(e)), edge(mesh.twin(e)), vertex(mesh.org(e)), edge(e),
            when(mesh.on_boundary(mesh.org(e)) || mesh.on_boundary(mesh.dest(e)),
                 " A turn treats an obstacle like any other face."));
  const auto row = [&](HalfEdge s, std::size_t i) -> Table::Row {
    const HalfEdge turned = mesh.twin(mesh.prev(s));
    const bool is_last = turned == e || turned == mesh.twin(e);
    const Text next = edge(turned) + when(is_last, ", back at `start`");
    return {i + 1, vertex(mesh.org(s)), edge(s), vertex(mesh.dest(s)), edge(mesh.prev(s)), next};
  };
  steps.table({"Step", "Around", "`s`", "Added to `L`", "`s.prev`", "`s.prev.twin`"}, spokes, row,
              Framing::by_row);
  steps.illustrate([&] { return neighbors_figure(mesh, e); });

  const std::vector<Vertex> found = mapped(spokes, [&](HalfEdge s) { return mesh.dest(s); });
  if (!steps.is_brief()) steps.formula("L = ⟨{}⟩", joined(abridged(found, vertex)));
  const std::vector<Vertex> twice = repeated(found);
  const Text shared = vertices_that(twice.size(), some_vertices(mesh, twice), "is", "are");
  steps.say(
      "Any cyclic shift of $L$ is also correct.{} Each step adds a vertex in $O(1)$, so the time "
      "is proportional to the length of $L$.",
      when(!twice.empty(),
           compose(" {} adjacent to both ends, and therefore listed twice.", shared)));
  if (mesh.label(e) != "e") rename_variable(mesh, "e", "edge", steps, begin);
  rename_variable(mesh, "s", "spoke", steps, begin);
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

void tell_vertices_passed(const Dcel& mesh, const Segment& segment, Steps& steps) {
  const auto is_on_it = [&](Vertex v) { return contains(segment, mesh.position(v)); };
  const std::vector<Vertex> passed = filtered(mesh.vertices(), is_on_it);
  if (passed.empty()) return;
  steps.item(
      "{} on the segment, so treat the segment as shifted slightly to its own left. A vertex on it "
      "is then to its right, and an edge along it is not crossed.",
      vertices_that(passed.size(), some_vertices(mesh, passed), "lies", "lie"));
}

void tell_if_on_an_edge(const Dcel& mesh, const Text& called, const Point& end, Steps& steps) {
  for (const HalfEdge e : mesh.edges()) {
    const Segment edge = mesh.segment(e);
    if (!contains(edge, end)) continue;
    if (end == edge.from || end == edge.to) {
      return steps.item("The end {} is the vertex {}, whose edges are touched but not crossed.",
                        called, vertex_text(mesh, end == edge.from ? mesh.org(e) : mesh.dest(e)));
    }
    return steps.item(
        "The end {} lies on the edge {}. Touching an edge does not count as crossing it.", called,
        half_edge_text(mesh, e));
  }
}

void explain_walk(const Dcel& mesh, const Walk& walk, Steps& steps) {
  const auto& [p, q] = walk.segment;
  steps.section(compose("The edges crossed from $p = {}$ to $q = {}$", p, q),
                {&Answers::crossings});
  if (p == q) return steps.say("The segment is a single point, so it crosses no edge.");
  steps.say(
      "Walk from face to face. `e.cross(p, q)` is true if $pq$ passes from the left of `e` to its "
      "right: `e.org` is to the right of $pq$ and `e.dest` to its left, while $p$ is to the left "
      "of `e` and $q$ to its right. A convex face has at most one such exit. A face that is not "
      "convex may be entered again, so keep its exits in order.");
  steps.add(Listing{walk_procedure});
  if (!walk.start || has(walk.crossings, std::nullopt, &Crossing::entered)) {
    steps.item("Everything outside the mesh, including holes, counts as one face: the obstacle.");
  }
  tell_vertices_passed(mesh, walk.segment, steps);
  tell_if_on_an_edge(mesh, "$p$", p, steps);
  tell_if_on_an_edge(mesh, "$q$", q, steps);

  steps.say("The segment begins {}{}.", whereabouts(mesh, walk.start),
            when(walk.crossings.empty(), " and has no exit, so it crosses no edge"));
  const auto row = [&](const Crossing& crossing, std::size_t i) -> Table::Row {
    const HalfEdge e = crossing.edge;
    return {i + 1, face_text(mesh, mesh.left(e)), half_edge_text(mesh, e),
            walk.segment.at(crossing.fraction), face_text(mesh, mesh.left(mesh.twin(e)))};
  };
  const Table::Row header{"Step", "`f`", "`e`, added to `L`", "Crossed at", "`e.twin.left`"};
  if (!walk.crossings.empty()) steps.table(header, walk.crossings, row, Framing::by_row);
  steps.illustrate([&] { return walk_figure(mesh, walk); });
  if (walk.crossings.empty()) return;
  steps.say("Now `f` has no exit left, so the segment ends {}, with",
            whereabouts(mesh, walk.crossings.back().entered));
  steps.formula("L = ⟨{}⟩", edges_in_turn(mesh, mapped(walk.crossings, &Crossing::edge)));
}

/// The problem's own input for a procedure, if it has one.
std::optional<procedures::Case> own_case(const Instance& instance, procedures::Goal goal) {
  using procedures::Goal, procedures::link_case, procedures::neighbors_case;
  const Dcel& mesh = instance.mesh.dcel;
  if (goal == Goal::link && instance.link) return link_case(mesh, *instance.link);
  if (goal == Goal::neighbors && instance.edge) return neighbors_case(mesh, *instance.edge);
  if (goal != Goal::crossings || !instance.segment) return std::nullopt;
  return procedures::crossings_case(mesh, *instance.segment);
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
  const Dcel& mesh = instance.mesh.dcel;
  const EulerCounts counts = euler_counts(mesh);
  const Walk way = instance.segment ? walk(mesh, *instance.segment) : Walk();
  if (instance.has_mesh()) {
    explain_mesh(instance.mesh, steps);
    explain_euler(mesh, counts, steps);
    if (!instance.has_walk()) steps.illustrate([&] { return question_figure(instance); });
    rename_variable(mesh, "e", "edge", steps, 0);
  }
  if (instance.link) explain_link(mesh, *instance.link, steps);
  if (instance.edge) explain_neighbors(mesh, *instance.edge, steps);
  if (const std::size_t begin = steps.all().size(); instance.segment) {
    explain_walk(mesh, way, steps);
    rename_variable(mesh, "e", "edge", steps, begin);
    rename_variable(mesh, "f", "face", steps, begin);
  }
  for (const auto& [answer, task] : instance.tasks) {
    procedures::explain_procedure(task, answer, own_case(instance, task.goal), steps);
  }
  return answers_of(instance, counts, way);
}

Question question(const Instance& instance, const Asked& asked) {
  Question result = procedures::has_only_procedures(asked) ? Question{.room = 0}
                                                           : question_on_mesh(instance, asked);
  for (const auto& [answer, task] : instance.tasks) {
    if (asked.has(answer)) procedures::pose_procedure(task, result);
  }
  return result;
}

}  // namespace showwork::dcel_link
