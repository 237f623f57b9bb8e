#include "kinds/search/graph_facts/kind.hpp"

#include "kinds/shared/readers/graphs.hpp"

namespace showwork::graph_facts {
namespace {

constexpr std::string_view example = R"({
  "kind": "graph-facts",
  "title": "A small directed graph",
  "directed": true,
  "edges": [["s", "a", 2], ["s", "b", 7], ["a", "b", 3], ["b", "c", 1], ["c", "a", 4],
            ["a", "t", 9], ["c", "t", 2]],
  "start": "s",
  "goal": "t"
}
)";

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
  if (!instance.start.valid()) goal.fail(R"(a goal needs a start; add "start")");
  return read_node(goal, instance);
}

bool has_start(const Instance& instance) { return instance.start.valid(); }
bool has_goal(const Instance& instance) { return instance.goal.valid(); }

void declare_graph_answers(Define<Instance, Answers>& k) {
  constexpr std::string_view edges = "(P, Q), (Q, R)";
  k.answer(&Answers::nodes,
           {.ask = "List the nodes, in any order.", .example = "P, Q, R", .aliases = {"vertices"}});
  k.answer(&Answers::edges,
           {.ask = "List the edges, in any order.", .example = edges, .aliases = {"edge set"}});
  k.answer(&Answers::cheapest, {.points = 1,
                                .ask = "Which edge has the lowest cost? Give all that tie.",
                                .example = edges,
                                .aliases = {"cheapest edge", "smallest", "least"}});
  k.answer(&Answers::dearest, {.points = 1,
                               .ask = "Which edge has the highest cost? Give all that tie.",
                               .example = edges,
                               .aliases = {"dearest edge", "largest", "most expensive"}})
      .called("Most expensive");
  k.answer(
      &Answers::connected,
      {.points = 1,
       .ask =
           "Is the graph connected? That is, is it in one piece when any directions are ignored?",
       .aliases = {"is connected"}});
  k.answer(
      &Answers::strongly_connected,
      {.points = 1,
       .ask = "Is the graph strongly connected? That is, can every node reach every other node?",
       .aliases = {"strong", "strongly"}});
  k.answer(&Answers::cyclic, {.points = 1,
                              .ask = "Does the graph have a cycle?",
                              .aliases = {"is cyclic", "has a cycle"}});
  k.answer(&Answers::cycle,
           {.points = 1,
            .ask = "List the nodes of any one cycle in order, or say that there is none.",
            .example = "P, Q, R",
            .aliases = {"a cycle"}})
      .or_else("no cycle");
  k.answer(&Answers::tree,
           {.points = 1, .ask = "Is the graph a tree?", .aliases = {"is tree", "is a tree"}});
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<Keys>(), read_own_graph);
  k.key("start", &Instance::start, type::name(), read_node, "The node where paths begin.")
      .may_be_left_out();
  k.key("goal", &Instance::goal, type::name(), read_goal,
        "The node where paths end. It needs `start`.")
      .may_be_left_out();

  declare_graph_answers(k);
  k.answer(&Answers::reachable, {.points = 1,
                                 .ask = "Which nodes can be reached from the start?",
                                 .example = "P, Q, R",
                                 .aliases = {"reached"}})
      .only_if("With `start`", has_start);
  k.answer(
       &Answers::paths,
       {.points = 4,
        .ask = "List every path from the start to the goal that repeats no node, with its cost.",
        .how = "Write a line for each path, in any order. If there is no path, write none.",
        .example = "P -> Q -> S: 41\nP -> R -> S: 52",
        .aliases = {"routes", "all paths"}})
      .only_if("With `goal`", has_goal);
  k.answer(&Answers::path_count,
           {.points = 1,
            .ask = "How many paths from the start to the goal repeat no node?",
            .example = "41",
            .aliases = {"count", "ways", "number of paths"}})
      .only_if("With `goal`", has_goal)
      .called("Number of paths");
  k.answer(
       &Answers::shortest,
       {.points = 1,
        .ask =
            "Give a path of lowest cost from the start to the goal, or say that there is no path.",
        .example = "P -> Q -> S",
        .aliases = {"shortest path", "best path"}})
      .written_as(path_shape().or_else("no path"))
      .only_if("With `goal`", has_goal);

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"graph-facts", "Search",
          "Say whether a graph is connected, cyclic or a tree, and list its paths", example,
          once<declare>};
}

}  // namespace showwork::graph_facts
