#include "kinds/navigation/window_offset/kind.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/shared/procedures/procedure.hpp"
#include "kinds/shared/readers/meshes.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::string_view example = R"({
  "kind": "window-offset",
  "title": "Around an island",
  "mesh": {
    "vertices": {"p": [0, 0], "q": [16, 0], "r": [16, 12], "s": [0, 12],
                 "a": [4, 3], "b": [12, 3], "c": [8, 6]},
    "faces": [["p", "q", "b"], ["p", "b", "a"], ["q", "r", "b"], ["b", "r", "c"],
              ["r", "s", "c"], ["s", "a", "c"], ["s", "p", "a"]]
  },
  "radius": 1,
  "edge": ["a", "b"],
  "start": [2, 5],
  "goal": [14, 5]
}
)";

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

Number read_radius(Node problem) {
  return needs_no_mesh(problem) ? Number() : problem[declared<DiskKeys>().radius].number();
}

BuiltMesh read_any_mesh(Node problem) {
  return needs_no_mesh(problem) ? BuiltMesh() : read_navigation_mesh(problem);
}

HalfEdge read_wall(Node node, const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  const HalfEdge e = read_half_edge(node, instance.mesh);
  if (mesh.is_obstacle(mesh.left(e))) return e;

  const auto quoted = [&](HalfEdge half) {
    return quoted_edge(mesh.vertex_list(), mesh.org(half), mesh.dest(half));
  };
  if (mesh.on_boundary(e)) {
    node.fail(
        fmt::format("{} has the obstacle on its right, and e must have it on its left; "
                    "write {}",
                    quoted(e), quoted(mesh.twin(e))));
  }
  const Face some_obstacle(mesh.faces().size());
  node.fail(
      fmt::format("{} lies between two triangles, and e must have an obstacle on its left; "
                  "choose an obstacle edge, such as {}",
                  quoted(e), quoted(mesh.incident(some_obstacle))));
}

std::optional<Ends> read_trip(Node problem) {
  return read_ends(problem, declared<TripKeys>().start, declared<TripKeys>().goal);
}

bool has_wall(const Instance& instance) { return instance.edge.has_value(); }
bool has_trip(const Instance& instance) { return instance.trip.has_value(); }

void declare_trip_answers(Define<Instance, Answers>& k) {
  k.answer(&Answers::reachable,
           {.points = 1,
            .ask = "According to the windows, can the disk get from the start to the goal?",
            .aliases = {"verdict", "is reachable", "path exists"}})
      .only_if("With `start` and `goal`", has_trip);
  k.answer(&Answers::route,
           {.ask = "List the fewest edges to cross, through windows, from the start to the goal, "
                   "or say that there is no route. If several lists tie, give the alphabetically "
                   "first, reading each edge from its alphabetically earlier vertex.",
            .how = "You may write each edge in either direction. Write none if no edge is crossed, "
                   "and no route if the goal cannot be reached.",
            .example = "(P, R), (Q, R), (Q, S)",
            .aliases = {"path", "edges crossed"}})
      .only_if("With `start` and `goal`", has_trip)
      .or_else("no route");
  k.answer(&Answers::truly_reachable, {.ask = "Can the disk really get from the start to the goal, "
                                              "by any path that avoids the obstacles?",
                                       .aliases = {"really reachable"}})
      .only_if("With `start` and `goal`", has_trip);
}

void declare_procedure(Define<Instance, Answers>& k) {
  k.then([](Node problem, Instance& instance) {
    instance.asks_procedure = procedures::is_in_ask(problem, &Answers::spokes_procedure);
  });
  k.answer(&Answers::spokes_procedure, procedures::asking_for(spokes_task))
      .written_as(shape::code())
      .called("Procedure")
      .only_if("If `ask` names it", &Instance::asks_procedure);
}

// These add the procedure, which needs no mesh, to what the other files do with the mesh.

Answers with_procedure(const Instance& instance, Answers answers) {
  if (instance.asks_procedure) answers.spokes_procedure = procedures::key_procedure(spokes_task);
  return answers;
}

Answers solve_all(const Instance& instance) {
  return with_procedure(instance, instance.has_mesh() ? solve(instance) : Answers());
}

Answers solve_and_explain_all(const Instance& instance, Steps& steps) {
  Answers answers = instance.has_mesh() ? solve_and_explain(instance, steps) : Answers();
  if (instance.asks_procedure) {
    std::optional<procedures::Case> own;
    if (instance.edge) own = procedures::spokes_case(instance.mesh.dcel, *instance.edge);
    procedures::explain_procedure(spokes_task, &Answers::spokes_procedure, own, steps);
  }
  return with_procedure(instance, std::move(answers));
}

Question question_on_all(const Instance& instance, const Asked& asked) {
  Question result =
      procedures::has_only_procedures(asked) ? Question{.room = 0} : question(instance, asked);
  if (asked.has(&Answers::spokes_procedure)) procedures::pose_procedure(spokes_task, result);
  return result;
}

void mark_all(const Instance& instance, Rubric& rubric) {
  if (instance.has_mesh()) marking(instance, rubric);
  if (instance.asks_procedure) {
    procedures::mark_procedure(spokes_task, &Answers::spokes_procedure, rubric);
  }
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, read_any_mesh);
  k.keys(declared<DiskKeys>(), &Instance::radius, read_radius);
  k.key("edge", &Instance::edge, type::half_edge(), read_wall,
        "A half-edge e with the obstacle on its left, to ask about its neighbours.");
  k.keys(declared<TripKeys>(), &Instance::trip, read_trip);

  k.answer(&Answers::previous,
           {.points = 1,
            .ask = "Give $e′$, the half-edge just before $e$ around the obstacle on its left.",
            .example = "(P, Q)",
            .aliases = {"prev", "e.prev", "e'", "e′", "e’"}})
      .only_if("With `edge`", has_wall)
      .called("$e′$");
  k.answer(&Answers::next,
           {.points = 1,
            .ask = "Give $e″$, the half-edge just after $e$ around the obstacle on its left.",
            .example = "(R, S)",
            .aliases = {"e.next", "e''", "e″", "e′′", "e’’"}})
      .only_if("With `edge`", has_wall)
      .called("$e″$");
  k.answer(&Answers::spokes, {.points = 2,
                              .ask = "Give the list $L$ of the half-edges that point out of the "
                                     "two ends of $e$, in any order. Leave out the obstacle edges.",
                              .how = "Write none if the list is empty.",
                              .example = "(Q, T), (Q, U), (R, U)",
                              .aliases = {"L", "list L"}})
      .only_if("With `edge`", has_wall)
      .called("$L$");
  k.answer(&Answers::offsets,
           {.points = 4,
            .ask = "At each end of each inner edge, find the offset from each obstacle edge that "
                   "meets it there.",
            .how = "Write a line for each inner half-edge whose origin is on an obstacle. Name "
                   "each of the two obstacle edges by its other end.",
            .example = "(P, R): Q=17/7, S=11\n(R, P): Q=11, S=12.35",
            .aliases = {"offset", "offset distances"}})
      .only_if("With `mesh`", &Instance::has_mesh);
  k.answer(&Answers::windows,
           {.points = 4,
            .ask = "Find the window of each inner edge that has one. Give its two ends, both "
                   "measured from the vertex that you name first.",
            .how = "Write a line for each window, or write none. If a window is a single point, "
                   "its two ends are the same.",
            .example = "(P, R): from=3/17, to=0.71\n(Q, S): from=0.23, to=12/19",
            .aliases = {"window"}})
      .only_if("With `mesh`", &Instance::has_mesh);
  k.answer(&Answers::clear,
           {.ask = "Find the stretches of each inner edge that really are at least $r$ from every "
                   "obstacle. Give their ends, both measured from the vertex that you name first.",
            .how = "Write a line for each stretch, or write none.",
            .example = "(P, R): from=3/17, to=0.31\n(P, R): from=0.59, to=12/19",
            .aliases = {"clear stretches", "true windows"}})
      .only_if("With `mesh`", &Instance::has_mesh)
      .called("Clear stretches");
  declare_trip_answers(k);
  declare_procedure(k);

  return k.build({.solve = solve_all,
                  .solve_and_explain = solve_and_explain_all,
                  .question = question_on_all,
                  .marking = mark_all,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"window-offset", "Navigation meshes",
          "Find the windows through which a disk can cross a navigation mesh", example,
          once<declare>};
}

}  // namespace showwork::window_offset
