#include <algorithm>
#include <set>

#include "core/base/lazy.hpp"
#include "core/base/unicode.hpp"
#include "kinds/search/graph_facts/kind.hpp"
#include "kinds/search/graph_facts/read_walks.hpp"
#include "math/graph/search.hpp"

namespace showwork::graph_facts {
namespace {

Nodes nodes_named(const Instance& instance, const Value& names) {
  Nodes nodes;
  for (const Value& one : names.list()) nodes.push_back(instance.find(one.text()));
  return nodes;
}

Fault fault_of(const Text& reason) { return {.correction = reason, .hint = reason}; }

std::optional<Fault> check_step(const Instance& instance, NodeId from, NodeId to) {
  if (instance.graph.weight(from, to) != nullptr) return std::nullopt;
  return fault_of(
      compose("no edge leads from {} to {}", instance.name_of(from), instance.name_of(to)));
}

/// Why these are not the nodes of a path.
std::optional<Fault> check_path(const Instance& instance, const Nodes& nodes) {
  if (nodes.empty()) return Fault{.correction = "there is one, but none is given"};
  if (!std::ranges::all_of(nodes, &NodeId::valid)) return fault_of("a node is not in the graph");
  std::set<NodeId> seen;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!seen.insert(nodes[i]).second) {
      return fault_of(compose("it passes {} twice", instance.name_of(nodes[i])));
    }
    if (i + 1 == nodes.size()) break;
    if (auto fault = check_step(instance, nodes[i], nodes[i + 1])) return fault;
  }
  return std::nullopt;
}

std::optional<Fault> check_cycle(const Instance& instance, const Nodes& nodes) {
  if (auto fault = check_path(instance, nodes)) return fault;
  if (auto fault = check_step(instance, nodes.back(), nodes.front())) return fault;
  const Graph& graph = instance.graph;
  if (graph.directed() || nodes.size() != 2 ||
      std::ranges::count(graph.arcs(nodes[0]), nodes[1], &Graph::Arc::to) > 1) {
    return std::nullopt;
  }
  return fault_of("it goes out and back by the same edge");
}

std::optional<Fault> check_shortest(const Instance& instance, const Nodes& nodes) {
  if (auto fault = check_path(instance, nodes)) return fault;
  if (nodes.front() != instance.start || nodes.back() != instance.goal) {
    return fault_of("it does not lead from the start to the goal");
  }
  const Number cost = cost_along(instance.graph, nodes).value();
  const Number least = shortest_route(instance.graph, instance.start, instance.goal).value().cost;
  if (cost == least) return std::nullopt;
  return Fault{.correction = compose("it costs {}, and the least cost is {}", with_decimal(cost),
                                     with_decimal(least)),
               .hint = "another path costs less"};
}

Part edges_part(const Instance& instance, const char* answer, int points, Text prompt,
                std::vector<std::string> aliases) {
  const bool directed = instance.graph.directed();
  const auto same_edge = [directed](const Value& given, const Value& right, const Standard&) {
    return given == right || (!directed && given[0] == right[1] && given[1] == right[0]);
  };
  return {.name = answer,
          .points = instance.graph.edges().empty() ? 0 : points,
          .ask = std::move(prompt),
          .example = "(P, Q), (Q, R)",
          .aliases = std::move(aliases),
          .judge = judge::set("edge", same_edge)};
}

/// Reads "cyclic" as yes, and "it is acyclic" as no.
OwnReader verdict_reader(std::string yes, std::vector<std::string> no) {
  no.push_back("not " + yes);
  return [yes = std::move(yes), no = std::move(no)](std::string_view text,
                                                    const Lexicon&) -> std::optional<Value> {
    std::string word = fold_case(text);
    for (const std::string_view opening : {"it is ", "it's ", "the graph is "}) {
      if (word.starts_with(opening)) word.erase(0, opening.size());
    }
    if (word != yes && std::ranges::count(no, word) == 0) return std::nullopt;
    return Value(word == yes);
  };
}

void add_verdicts(const Instance& instance, std::vector<Part>& parts) {
  const Lazy<Facts> facts([&instance] { return facts_of(instance.graph); });
  const auto reason = [&](auto why) {
    return [&instance, facts, why](const Value&) { return why(instance, *facts); };
  };
  const bool directed = instance.graph.directed();
  const int unless_paths = instance.goal.valid() ? 0 : 1;
  parts.push_back({.name = "connected",
                   .points = 1,
                   .ask = compose("Is the graph in one piece{}?",
                                  directed ? ", when directions are ignored" : ""),
                   .aliases = {"is connected"},
                   .read = verdict_reader("connected", {"unconnected", "disconnected"}),
                   .right_answers =
                       [facts](const Value& key, const Record&) {
                         return std::vector<Value>{key, facts->every_node_has_an_edge()};
                       },
                   .why = reason(why_connected)});
  parts.push_back({.name = "strongly_connected",
                   .points = directed ? unless_paths : 0,
                   .ask = "Does every node reach every other?",
                   .aliases = {"strong", "strongly"},
                   .read = verdict_reader("strongly connected", {}),
                   .why = reason(why_strongly_connected)});
  parts.push_back({.name = "cyclic",
                   .points = 1,
                   .ask = "Does the graph have a cycle?",
                   .aliases = {"is cyclic", "has a cycle"},
                   .read = verdict_reader("cyclic", {"acyclic"}),
                   .why = reason(why_cyclic)});
  parts.push_back(
      {.name = "cycle",
       .points = unless_paths,
       .ask = "The nodes of any one cycle, in order; or none.",
       .example = "P, Q, R",
       .aliases = {"a cycle"},
       .read = cycle_reader(directed),
       .tidy = [directed](const Value& nodes) { return cycle_meant(nodes.list(), directed); },
       .judge = judge::any_valid([&instance](const Value& given, const Precision&) {
         return check_cycle(instance, nodes_named(instance, given));
       })});
  parts.push_back({.name = "tree",
                   .points = unless_paths,
                   .ask = "Is the graph a tree?",
                   .aliases = {"is tree", "is a tree"},
                   .read = verdict_reader("a tree", {}),
                   .why = reason(why_tree)});
}

/// In any order. Half of each row's share is for the path, and half for its cost.
Judgement judge_paths(const Value& given, const Value& right, const Standard& standard) {
  const auto same_way = [](const Value& a, const Value& b, const Standard&) {
    return a["path"] == b["path"];
  };
  Judgement whole = judge::set("path")(given, right, standard);
  if (whole.fault) {
    whole.credit = (whole.credit + judge::set("path", same_way)(given, right, standard).credit) / 2;
  }
  return whole;
}

/// Of the student's own paths of least cost, the one that they chose, or else the first.
std::optional<Value> own_shortest(const Record& own) {
  const List& rows = own[0].value.list();
  const Value& chosen = own[1].value;
  if (rows.empty()) return std::nullopt;
  const auto rank = [&](const Value& row) {
    return std::pair(row["cost"].number(), row["path"] != chosen);
  };
  return std::ranges::min(rows, {}, rank)["path"];
}

void add_path_parts(const Instance& instance, std::vector<Part>& parts) {
  const bool directed = instance.graph.directed();
  const Text trip =
      compose("from {} to {}", instance.name_of(instance.start), instance.name_of(instance.goal));
  const auto tidy_row = [directed](const Value& row) {
    return Record{{"path", path_meant(row["path"].list(), directed)}, {"cost", row["cost"]}};
  };
  parts.push_back(
      {.name = "paths",
       .points = 4,
       .ask = compose("Every path {} that repeats no node, with its cost, a line for each and "
                      "in any order; or none.",
                      trip),
       .example = "P -> Q -> S: 41\nP -> R -> S: 52",
       .aliases = {"routes", "all paths"},
       .read = read_paths,
       .tidy = [tidy_row](const Value& rows) { return list_of(rows.list(), tidy_row); },
       .judge = judge_paths});
  parts.push_back({.name = "path_count",
                   .points = 1,
                   .ask = compose("The number of paths {} that repeat no node.", trip),
                   .example = "41",
                   .aliases = {"count", "ways", "number of paths"},
                   .follows = {{{"paths"}, [](const Record& own) {
                                  return Value(own[0].value.list().size());
                                }}}});

  parts.push_back(
      {.name = "shortest",
       .points = 1,
       .ask = compose("A path {} of least cost; or no path.", trip),
       .example = "P -> Q -> S",
       .aliases = {"shortest path", "best path"},
       .read = read_shortest,
       .tidy = [directed](const Value& nodes) { return path_meant(nodes.list(), directed); },
       .judge = judge::any_valid([&instance](const Value& given, const Precision&) {
         return check_shortest(instance, nodes_named(instance, given));
       }),
       .follows = {{{"paths", "shortest"}, own_shortest}}});
}

Part nodes_part(const char* answer, int points, Text prompt, std::vector<std::string> aliases) {
  return {.name = answer,
          .points = points,
          .ask = std::move(prompt),
          .example = "P, Q, R",
          .aliases = std::move(aliases),
          .judge = judge::set("node")};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  Questionnaire result{
      .parts = {nodes_part("nodes", 0, "The nodes, in any order.", {"vertices"}),
                edges_part(instance, "edges", 0, "The edges, in any order.", {"edge set"}),
                edges_part(instance, "cheapest", 1, "Every edge of least cost.",
                           {"cheapest edge", "smallest", "least"}),
                edges_part(instance, "dearest", 1, "Every edge of greatest cost.",
                           {"dearest edge", "largest", "most expensive"})},
      .lexicon = std::make_shared<Lexicon>(Lexicon{.names = {"node", instance.names.items()}})};
  add_verdicts(instance, result.parts);
  if (instance.start.valid()) {
    Part reached = nodes_part(
        "reachable", instance.goal.valid() ? 0 : 1,
        compose("The nodes that {} reaches, in any order.", instance.name_of(instance.start)),
        {"reached"});
    // That the start reaches itself goes without saying.
    reached.tidy = [start = Value(instance.names[instance.start])](const Value& nodes) {
      List others = nodes.list();
      std::erase(others, start);
      return others;
    };
    result.parts.push_back(std::move(reached));
  }
  if (instance.goal.valid()) add_path_parts(instance, result.parts);
  return result;
}

}  // namespace showwork::graph_facts
