#include "kinds/search/graph_facts/kind.hpp"

#include "kinds/shared/readers/graphs.hpp"

namespace showwork::graph_facts {
namespace {

struct Keys : GraphKeys {
  Keys() : GraphKeys(Unweighted::costs_one) {}
};

void read_own_graph(Node problem, NamedGraph& graph) {
  graph = read_graph(problem, {}, Unweighted::costs_one);
  if (!graph.names.empty()) return;
  problem.fail_at(declared<Keys>().edges,
                  R"(this graph has no nodes; add an edge, or list some in "nodes")");
}

NodeId read_goal(Node goal, const Instance& instance) {
  if (!instance.has_start()) goal.fail(R"(a goal needs a start; add "start")");
  return read_node(goal, instance);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<Keys>(), read_own_graph);
  k.key("start", &Instance::start, type::name(), read_node, "The node where paths begin.")
      .may_be_left_out();
  k.key("goal", &Instance::goal, type::name(), read_goal,
        "The node where paths end. It needs `start`.")
      .may_be_left_out();

  constexpr std::string_view edges = "(P, Q), (Q, R)";
  k.answer(&Answers::nodes, 0, "List the nodes, in any order.", "P, Q, R", {"vertices"});
  k.answer(&Answers::edges, 0, "List the edges, in any order.", edges, {"edge set"});
  k.answer(&Answers::cheapest, 1, "Which edge has the lowest cost? Give all that tie.", edges,
           {"cheapest edge", "smallest", "least"});
  k.answer(&Answers::dearest, 1, "Which edge has the highest cost? Give all that tie.", edges,
           {"dearest edge", "largest", "most expensive", "most expensive edge"})
      .called("Most expensive");
  k.answer(&Answers::connected, 1,
           "Is the graph connected? That is, is it in one piece when any directions are ignored?",
           {}, {"is connected"});
  k.answer(&Answers::strongly_connected, 1,
           "Is the graph strongly connected? That is, can every node reach every other node?", {},
           {"strong", "strongly"});
  k.answer(&Answers::cyclic, 1, "Does the graph have a cycle?", {}, {"is cyclic", "has a cycle"});
  k.answer(&Answers::cycle, 1,
           "List the nodes of any one cycle in order, or say that there is none.", "P, Q, R",
           {"a cycle"})
      .or_else("no cycle");
  k.answer(&Answers::tree, 1, "Is the graph a tree?", {}, {"is tree", "is a tree"});
  k.answer(&Answers::reachable, 1, "Which nodes can be reached from the start?", "P, Q, R",
           {"reached"})
      .only_if("With `start`", &Instance::has_start);

  k.answers_if("With `goal`", &Instance::has_goal);
  k.answer(&Answers::paths, 4,
           "List every path from the start to the goal that repeats no node, with its cost.",
           "P -> Q -> S: 41\nP -> R -> S: 52", {"routes", "all paths"})
      .how("Write a line for each path, in any order. If there is no path, write none.");
  k.answer(&Answers::path_count, 1, "How many paths from the start to the goal repeat no node?",
           "41", {"count", "ways", "number of paths"})
      .called("Number of paths");
  k.answer(&Answers::shortest, 1,
           "Give a path of lowest cost from the start to the goal, or say that there is no path.",
           "P -> Q -> S", {"shortest path", "best path"})
      .written_as(path_shape().or_else("no path"));
  return k.build(generator());
}

}  // namespace showwork::graph_facts
