#include "kinds/search/graph_facts/kind.hpp"

#include <algorithm>
#include <iterator>

#include "kinds/shared/readers/graphs.hpp"
#include "output/solution/output_limit.hpp"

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

  Key start = optional("start", type::name(), "The node that paths begin at.");
  Key goal = optional("goal", type::name(), "The node that they end at. It needs `start`.");
};

std::vector<LegacyAnswer> answer_keys() {
  const Shape nodes = shape::list(shape::name());
  const Shape edges = shape::list(shape::tuple({shape::name(), shape::name()}));
  const Shape path = shape::path(shape::name());
  return {
      {"nodes", nodes, "In alphabetical order."},
      {"edges", edges, "As given, and in the given order."},
      {"cheapest", edges, "The edges of least cost, as given and in the given order."},
      {"dearest", edges, "Those of greatest cost."},
      {"connected", shape::truth(), "Whether it is in one piece, with directions ignored."},
      {"strongly_connected", shape::truth(), "Whether every node reaches every other."},
      {"cyclic", shape::truth(), "Whether it has a cycle. A loop is one."},
      {"cycle", nodes.or_else("no cycle"), "The nodes of one cycle in order, each once."},
      {"tree", shape::truth(),
       "Whether it is connected and acyclic with directions ignored and, if directed, every node "
       "is reached from one root."},
      {"reachable", nodes, "The nodes that `start` reaches, itself included."},
      {"paths", shape::rows({{"path", path}, {"cost", shape::number()}}),
       "Every path from `start` to `goal` that repeats no node, by cost and then alphabetically."},
      {"path_count", shape::count(), "Their number."},
      {"shortest", path.or_else("no path"), "The first of them."},
  };
}

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance{read_graph(problem, {}, Unweighted::costs_one)};
  if (instance.names.empty()) {
    problem.fail_at(keys.edges, R"(this graph has no nodes; add an edge, or list some in "nodes")");
  }
  const auto start = problem.find(keys.start);
  if (!start) forbid(problem, {keys.goal}, R"(without "start"; add the node that paths begin at)");
  if (start) instance.start = read_node(*start, instance);
  if (const auto goal = problem.find(keys.goal)) {
    instance.goal = read_node(*goal, instance);
    instance.goal_place = goal->place();
  }
  return instance;
}

Text course_warning(const Instance& instance, const Facts& facts) {
  const Text found =
      facts.connected()
          ? compose("Here {} has none, yet a lone node is one piece.", instance.name_of(facts.bare))
          : compose("Here every node has one, yet there are {} pieces.", facts.pieces.size());
  return compose(
      "The course calls a graph connected if every node has an edge. {} Either verdict on "
      "`connected` is marked right.",
      found);
}

std::vector<Walk> paths_to_list(const Instance& instance) {
  std::vector<Walk> paths = instance.goal_place.blame(
      [&] { return simple_paths(instance.graph, instance.start, instance.goal); });
  std::size_t bytes = 0;
  for (const Walk& path : paths) {
    for (const NodeId u : path.nodes) bytes += instance.names[u].size();
  }
  instance.goal_place.blame([&] { check_listed_names(bytes, "paths"); });
  return paths;
}

Findings solve(const Instance& instance, Steps* steps) {
  const Facts facts = facts_of(instance.graph);
  Findings findings{.answers = answers_from(instance, instance.graph, facts)};
  if (facts.connected() != facts.every_node_has_an_edge()) {
    findings.warn("course-method-differs", course_warning(instance, facts));
  }
  if (steps != nullptr) narrate_facts(instance, facts, *steps);
  if (!instance.goal.valid()) return findings;

  const std::vector<Walk> paths = paths_to_list(instance);
  if (steps != nullptr) narrate_paths(instance, paths, *steps);
  std::ranges::move(answers_from(instance, paths), std::back_inserter(findings.answers));
  return findings;
}

}  // namespace

List names_of(const Instance& instance, const Nodes& nodes) {
  return list_of(nodes, [&](NodeId u) { return instance.names[u]; });
}

Record answers_from(const Instance& instance, const Graph& graph, const Facts& facts) {
  const auto ends = [&](const Graph::Edge& edge) {
    return names_of(instance, {edge.from, edge.to});
  };
  const auto ends_of = [&](EdgeId e) { return ends(graph.edges()[e]); };
  Findings found;
  found.answer("nodes", list_of(instance.names));
  found.answer("edges", list_of(graph.edges(), ends));
  found.answer("cheapest", list_of(facts.cheapest, ends_of));
  found.answer("dearest", list_of(facts.dearest, ends_of));
  found.answer("connected", facts.connected());
  found.answer("strongly_connected", !facts.cut_off);
  found.answer("cyclic", facts.cycle.has_value());
  found.answer("cycle", facts.cycle ? names_of(instance, facts.cycle->nodes) : Value());
  found.answer("tree", facts.is_tree);
  if (instance.start.valid()) {
    found.answer("reachable", names_of(instance, reachable(graph, instance.start)));
  }
  return std::move(found.answers);
}

Record answers_from(const Instance& instance, const std::vector<Walk>& paths) {
  Findings found;
  found.answer("paths", list_of(paths, [&](const Walk& path) {
                 return Record{{"path", names_of(instance, path.nodes)}, {"cost", path.cost}};
               }));
  found.answer("path_count", paths.size());
  found.answer("shortest", paths.empty() ? Value() : names_of(instance, paths.front().nodes));
  return std::move(found.answers);
}

static LegacyKind old_kind() {
  return {
      .name = "graph-facts",
      .subject = "Search",
      .summary = "Say whether a graph is connected, cyclic or a tree, and list its paths",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answer_keys,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::graph_facts
