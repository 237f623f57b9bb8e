#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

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

void read_reach(Node problem, const ReachKeys& keys, Instance& instance) {
  const Key& given = only_one(problem, {keys.radius, keys.neighbors});
  if (&given == &keys.radius) instance.radius = problem[given].number();
  if (&given == &keys.neighbors) instance.neighbors = read_as<std::size_t>(problem[given]);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "The obstacles. A link may touch one, but may not pass between two that share a side.")
      .or_default("[]");
  const Type samples = type::list(type::point()).with_at_least(1).with_at_most(20'000);
  k.key("samples", &Instance::samples, samples, "The random points, numbered from 0.");
  k.keys(read_reach);
  const auto& ends = declared<EndKeys>();
  k.keys(ends, &Instance::ends, [&](Node file) { return read_ends(file, ends.start, ends.goal); });

  k.answer(&Answers::kept, 1, "List the samples that are kept, by their numbers.", "20, 21, 24",
           {"kept samples", "nodes", "vertices"});
  k.answer(&Answers::links, 5, "List the links between samples, each as a pair of numbers.",
           "(20, 21), (21, 24)", {"edges"})
      .how("Leave out the links of the start and the goal.");
  k.answers_if("With `start` and `goal`", &Instance::ends);
  k.answer(&Answers::path, 3,
           "Give every point of a shortest path along the links, from the start to the goal, or "
           "say that there is none.",
           "(20, 30) -> (25, 31) -> (27, 38)", {"shortest path", "route"})
      .how("Give the coordinates or the numbers of the samples.")
      .written_as(shape::path(shape::point().or_named()).or_else("no path"));
  k.answer(&Answers::length, 1, "Give the length of a shortest path along the links.",
           "40 + 3*sqrt(7)", {"path length", "cost"})
      .or_else("no path");
  return k.build(generator());
}

}  // namespace showwork::roadmap
