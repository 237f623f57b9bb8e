#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

constexpr std::string_view example = R"({
  "kind": "roadmap",
  "title": "Over a wall",
  "obstacles": [{"rectangle": [5, 0, 7, 5]}],
  "samples": [[2, 1], [3, 4], [6, 3], [6, 7], [8, 4], [11, 6], [10, 1]],
  "radius": 5,
  "start": [0, 0],
  "goal": [13, 0]
}
)";

struct ReachKeys : KeySet {
  Key radius = optional("radius", type::number().at_least(0),
                        "Points are linked if they are at most this far apart.");
  Key neighbors = optional("neighbors", type::integer().at_least(1),
                           "Instead of `radius`: each point is linked to so many of the nearest.");
};

struct EndKeys : KeySet {
  Key start = optional("start", type::point(), "Where the path begins.");
  Key goal = optional("goal", type::point(), "Where it ends.");
};

void read_reach(Node problem, Instance& instance) {
  const auto& keys = declared<ReachKeys>();
  if (&only_one(problem, {keys.radius, keys.neighbors}) == &keys.radius) {
    instance.radius = problem[keys.radius].number();
  } else {
    instance.neighbors = read_as<std::size_t>(problem[keys.neighbors]);
  }
}

bool has_ends(const Instance& instance) { return instance.ends.has_value(); }

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "The obstacles. A link may touch one, but may not pass between two that share a side.")
      .or_default("[]");
  k.key("samples", &Instance::samples,
        type::list(type::point()).with_at_least(1).with_at_most(20'000),
        "The random points, numbered from 0.");
  k.keys(declared<ReachKeys>(), read_reach);
  k.keys(declared<EndKeys>(), &Instance::ends, [](Node problem) {
    return read_ends(problem, declared<EndKeys>().start, declared<EndKeys>().goal);
  });

  k.answer(&Answers::kept, {.points = 1,
                            .ask = "List the samples that are kept, by their numbers.",
                            .example = "20, 21, 24",
                            .aliases = {"kept samples", "nodes", "vertices"}});
  k.answer(&Answers::links, {.points = 5,
                             .ask = "List the links between samples, each as a pair of numbers.",
                             .how = "Leave out the links of the start and the goal.",
                             .example = "(20, 21), (21, 24)",
                             .aliases = {"edges"}});
  k.answer(&Answers::path,
           {.points = 3,
            .ask = "Give every point of a shortest path along the links, from the start to the "
                   "goal, or say that there is none.",
            .how = "Give the coordinates or the numbers of the samples.",
            .example = "(20, 30) -> (25, 31) -> (27, 38)",
            .aliases = {"shortest path", "route"}})
      .only_if("With `start` and `goal`", has_ends)
      .written_as(shape::path(shape::point().or_named()).or_else("no path"));
  k.answer(&Answers::length, {.points = 1,
                              .ask = "Give the length of a shortest path along the links.",
                              .example = "40 + 3*sqrt(7)",
                              .aliases = {"path length", "cost"}})
      .only_if("With `start` and `goal`", has_ends)
      .or_else("no path");

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"roadmap", "Motion planning",
          "Build a probabilistic roadmap from its samples, and search it", example, once<declare>};
}

}  // namespace showwork::roadmap
