#include "kinds/navigation/window_offset/kind.hpp"

#include "kinds/shared/procedures/procedure.hpp"
#include "kinds/shared/readers/meshes.hpp"

namespace showwork::window_offset {
namespace {

constexpr procedures::Task spokes_task{procedures::Goal::spokes};

struct DiskKeys : KeySet {
  Key radius =
      optional("radius", type::number().at_least(0),
               "The agent is a disk of this radius r. It moves on the mesh's faces, which "
               "must be triangles. Everything else is an obstacle. It is required with `mesh`.");
};

struct TripKeys : KeySet {
  Key start = optional("start", type::point(),
                       "Where the disk's centre starts. On a floor with y up, give [x, z].");
  Key goal = optional("goal", type::point(), "Where the disk's centre must go.");
};

bool needs_no_mesh(Node problem) {
  return procedures::needs_no_data(problem, {"mesh", "edge_names", "edge", "start", "goal"});
}

Number read_radius(Node problem, const DiskKeys& keys) {
  return needs_no_mesh(problem) ? Number() : problem[keys.radius].number();
}

std::optional<Ends> read_trip(Node problem, const TripKeys& keys) {
  return read_ends(problem, keys.start, keys.goal);
}

HalfEdge read_wall(Node node, const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  const HalfEdge e = read_half_edge(node, instance.mesh);
  if (mesh.is_obstacle(mesh.left(e))) return e;

  const auto quoted = [&](HalfEdge half) {
    return quoted_edge(mesh.vertex_list(), mesh.org(half), mesh.dest(half));
  };
  if (mesh.on_boundary(e)) {
    node.fail("{} has the obstacle on its right, and e must have it on its left; write {}",
              quoted(e), quoted(mesh.twin(e)));
  }
  node.fail(
      "{} lies between two triangles, and e must have an obstacle on its left; choose an obstacle "
      "edge, such as {}",
      quoted(e), quoted(mesh.incident(obstacle_faces(mesh).front())));
}

void declare_trip_answers(Define<Instance, Answers>& k) {
  k.answers_if("With `start` and `goal`", &Instance::trip);
  k.answer(&Answers::reachable, 1,
           "According to the windows, can the disk get from the start to the goal?", {},
           {"verdict", "is reachable", "path exists"});
  k.answer(&Answers::route, 0,
           "List the fewest edges to cross, through windows, from the start to the goal, "
           "or say that there is no route. If several lists tie, give the alphabetically "
           "first, reading each edge from its alphabetically earlier vertex.",
           "(P, R), (Q, R), (Q, S)", {"path", "edges crossed"})
      .how(
          "You may write each edge in either direction. Write none if no edge is crossed, and no "
          "route if the goal cannot be reached.")
      .or_else("no route");
  k.answer(&Answers::truly_reachable, 0,
           "Can the disk really get from the start to the goal, "
           "by any path that avoids the obstacles?",
           {}, {"really reachable"});
}

// These add the procedure, which needs no mesh, to what the other files do with the mesh.

Answers solved(const Instance& instance, Steps* steps) {
  Answers answers;
  if (instance.has_mesh()) {
    const Analysis analysis = analyse(instance);
    if (steps != nullptr) explain_mesh(analysis, *steps);
    answers = answers_of(analysis);
  }
  if (instance.asks_procedure) answers.spokes_procedure = procedures::key_procedure(spokes_task);
  return answers;
}

}  // namespace

Answers solve(const Instance& instance) { return solved(instance, nullptr); }

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  Answers answers = solved(instance, &steps);
  if (!instance.asks_procedure) return answers;
  std::optional<procedures::Case> own;
  if (instance.edge) own = procedures::spokes_case(instance.mesh.dcel, *instance.edge);
  procedures::explain_procedure(spokes_task, &Answers::spokes_procedure, own, steps);
  return answers;
}

Question question(const Instance& instance, const Asked& asked) {
  Question result = procedures::has_only_procedures(asked) ? Question{.room = 0}
                                                           : question_on_mesh(instance, asked);
  if (asked.has(&Answers::spokes_procedure)) procedures::pose_procedure(spokes_task, result);
  return result;
}

void marking(const Instance& instance, Rubric& rubric) {
  if (instance.has_mesh()) mark_mesh(instance, rubric);
  if (!instance.asks_procedure) return;
  procedures::mark_procedure(spokes_task, &Answers::spokes_procedure, rubric);
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, [](Node problem) {
    return needs_no_mesh(problem) ? BuiltMesh() : read_navigation_mesh(problem);
  });
  k.keys(&Instance::radius, read_radius);
  k.key("edge", &Instance::edge, type::half_edge(), read_wall,
        "A half-edge e with the obstacle on its left, to ask about its neighbours.");
  k.keys(&Instance::trip, read_trip);
  k.then([](Node problem, Instance& instance) {
    instance.asks_procedure = procedures::is_in_ask(problem, &Answers::spokes_procedure);
  });

  k.answers_if("With `edge`", &Instance::edge);
  k.answer(&Answers::previous, 1,
           "Give $e′$, the half-edge just before $e$ around the obstacle on its left.", "(P, Q)",
           {"prev", "e.prev", "e'", "e′", "e’"})
      .called("$e′$");
  k.answer(&Answers::next, 1,
           "Give $e″$, the half-edge just after $e$ around the obstacle on its left.", "(R, S)",
           {"e.next", "e''", "e″", "e′′", "e’’"})
      .called("$e″$");
  k.answer(&Answers::spokes, 2,
           "Give the list $L$ of the half-edges that point out of the "
           "two ends of $e$, in any order. Leave out the obstacle edges.",
           "(Q, T), (Q, U), (R, U)", {"L", "list L"})
      .how("Write none if the list is empty.")
      .called("$L$");

  k.answers_if("With `mesh`", &Instance::has_mesh);
  k.answer(&Answers::offsets, 4,
           "At each end of each inner edge, find the offset from each obstacle edge that "
           "meets it there.",
           "(P, R): Q=17/7, S=11\n(R, P): Q=11, S=12.35", {"offset", "offset distances"})
      .how(
          "Write a line for each inner half-edge whose origin is on an obstacle. Name each of the "
          "two obstacle edges by its other end.");
  k.answer(&Answers::windows, 4,
           "Find the window of each inner edge that has one. Give its two ends, both "
           "measured from the vertex that you name first.",
           "(P, R): from=3/17, to=0.71\n(Q, S): from=0.23, to=12/19", {"window"})
      .how(
          "Write a line for each window, or write none. If a window is a single point, "
          "its two ends are the same.");
  k.answer(&Answers::clear, 0,
           "Find the stretches of each inner edge that really are at least $r$ from every "
           "obstacle. Give their ends, both measured from the vertex that you name first.",
           "(P, R): from=3/17, to=0.31\n(P, R): from=0.59, to=12/19",
           {"clear stretches", "true windows"})
      .how("Write a line for each stretch, or write none.")
      .called("Clear stretches");
  declare_trip_answers(k);

  k.answers_if("If `ask` names it", &Instance::asks_procedure);
  procedures::declare_procedure(k, &Answers::spokes_procedure, spokes_task)
      .written_as(shape::code())
      .called("Procedure");
  return k.build(generator());
}

}  // namespace showwork::window_offset
