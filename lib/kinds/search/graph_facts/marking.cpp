#include "kinds/search/graph_facts/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::graph_facts {
namespace {

/// A cycle without its first node again at the end.
List without_return(List cycle) {
  if (cycle.size() > 1 && cycle.front() == cycle.back()) cycle.pop_back();
  return cycle;
}

std::optional<Fault> check_step(const Instance& instance, NodeId from, NodeId to) {
  if (instance.graph.weight(from, to) != nullptr) return std::nullopt;
  return plain_fault(
      compose("no edge leads from {} to {}", instance.name_of(from), instance.name_of(to)));
}

/// Why these are not the nodes of a path.
std::optional<Fault> check_path(const Instance& instance, const Nodes& nodes) {
  if (nodes.empty()) return Fault{.correction = "the answer should not be none"};
  if (!all_of(nodes, &NodeId::valid)) return plain_fault("a node is not in the graph");
  std::set<NodeId> seen{nodes.front()};
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    if (auto fault = check_step(instance, nodes[i - 1], nodes[i])) return fault;
    if (seen.insert(nodes[i]).second) continue;
    return plain_fault(compose("it visits {} twice", instance.name_of(nodes[i])));
  }
  return std::nullopt;
}

std::optional<Fault> check_cycle(const Instance& instance, const Nodes& nodes) {
  if (auto fault = check_path(instance, nodes)) return fault;
  if (auto fault = check_step(instance, nodes.back(), nodes.front())) return fault;
  const Graph& graph = instance.graph;
  if (graph.directed() || nodes.size() != 2) return std::nullopt;
  if (std::ranges::count(graph.arcs(nodes[0]), nodes[1], &Graph::Arc::to) > 1) return std::nullopt;
  return plain_fault("it goes out and back by the same edge");
}

std::optional<Fault> check_shortest(const Instance& instance, const Nodes& nodes) {
  if (auto fault = check_path(instance, nodes)) return fault;
  if (nodes.front() != instance.start || nodes.back() != instance.goal) {
    return plain_fault("it does not lead from the start to the goal");
  }
  const Number cost = cost_along(instance.graph, nodes).value();
  const Number least = shortest_route(instance.graph, instance.start, instance.goal).value().cost;
  if (cost == least) return std::nullopt;
  return Fault{.correction = compose("it costs {}, but the lowest cost is {}", with_decimal(cost),
                                     with_decimal(least)),
               .hint = "another path costs less"};
}

Judge judge_by(const Instance& instance,
               std::optional<Fault> (*check)(const Instance&, const Nodes&)) {
  return judge::any_valid([&instance, check](const Value& given, const Precision&) {
    const auto node = [&](const Value& word) { return instance.find(word.text()); };
    return check(instance, mapped(given.list(), node));
  });
}

void mark_verdicts(const Instance& instance, Rubric& rubric) {
  const Lazy<Facts> facts([&instance] { return facts_of(instance.graph); });
  const auto give_reason = [&](AnswerName answer, Text (*why)(const Instance&, const Facts&)) {
    rubric[answer].why = [&instance, facts, why](const Value&) { return why(instance, *facts); };
  };
  give_reason(&Answers::connected, why_connected);
  give_reason(&Answers::strongly_connected, why_strongly_connected);
  give_reason(&Answers::cyclic, why_cyclic);
  give_reason(&Answers::tree, why_tree);
  rubric[&Answers::cyclic].notation.phrases = {{"cycles", true}, {"cycle", true}};
  rubric[&Answers::connected].right_answers = [facts](const Value& key, const Record&) {
    return std::vector<Value>{key, facts->every_node_has_an_edge};
  };
}

/// In any order. Half of each row's share is for the path, and half for its cost.
Judgement judge_paths(const Value& given, const Value& right, const Standard& standard) {
  const auto same_way = [](const Value& a, const Value& b, const Standard&) {
    return a["path"] == b["path"];
  };
  Judgement whole = judge::set("path")(given, right, standard);
  if (!whole.fault) return whole;
  whole.credit = (whole.credit + judge::set("path", same_way)(given, right, standard).credit) / 2;
  return whole;
}

/// The student's own cheapest path. In a tie it is the one that they chose, or else the first.
std::optional<std::optional<Names>> own_shortest(const std::vector<PathRow>& rows,
                                                 const std::optional<Names>& chosen) {
  if (rows.empty()) return std::nullopt;
  const auto rank = [&](const PathRow& row) { return std::pair(row.cost, row.path != chosen); };
  return std::ranges::min(rows, {}, rank).path;
}

void mark_walks(const Instance& instance, Rubric& rubric) {
  const bool directed = instance.graph.directed();
  Part& cycle = rubric[&Answers::cycle];
  cycle.notation.read = std::bind_front(read_cycle, directed);
  cycle.notation.phrases = {{"acyclic", {}}};
  cycle.tidy = [](const Value& nodes) { return without_return(nodes.list()); };
  cycle.judge = judge_by(instance, check_cycle);

  Part& paths = rubric[&Answers::paths];
  paths.notation.read = std::bind_front(read_paths, directed);
  paths.judge = judge_paths;
  follow(rubric, &Answers::path_count, from(&Answers::paths), std::ranges::size);

  Part& shortest = rubric[&Answers::shortest];
  shortest.notation.read = std::bind_front(read_shortest, directed);
  shortest.judge = judge_by(instance, check_shortest);
  follow(rubric, &Answers::shortest, from(&Answers::paths, &Answers::shortest), own_shortest);
}

std::vector<Answers> by_fewest_edges(const Instance& instance) {
  const std::vector<Walk> paths = simple_paths(instance.graph, instance.start, instance.goal);
  std::size_t fewest = instance.names.size();
  for (const Walk& path : paths) fewest = std::min(fewest, path.edges.size());
  return filtered(
      paths, [&](const Walk& path) { return path.edges.size() == fewest; },
      [&](const Walk& path) { return Answers{.shortest = instance.names_of(path.nodes)}; });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const bool directed = instance.graph.directed();
  rubric.allow_names("node", instance.names.items());
  mark_verdicts(instance, rubric);
  mark_walks(instance, rubric);

  rubric[&Answers::nodes].judge = rubric[&Answers::reachable].judge = judge::set("node");
  // A student need not say that the start reaches itself.
  rubric[&Answers::reachable].tidy = [&instance](const Value& nodes) {
    List others = nodes.list();
    std::erase(others, Value(instance.names[instance.start]));
    return others;
  };
  const auto same_edge = [directed](const Value& given, const Value& right, const Standard&) {
    return given == right || (!directed && given[0] == right[1] && given[1] == right[0]);
  };
  Part& cheapest = rubric[&Answers::cheapest];
  Part& dearest = rubric[&Answers::dearest];
  rubric[&Answers::edges].judge = cheapest.judge = dearest.judge = judge::set("edge", same_edge);

  if (instance.graph.edges().empty()) cheapest.points = dearest.points = 0;
  if (!directed || instance.has_goal()) rubric[&Answers::strongly_connected].points = 0;
  if (instance.has_goal()) {
    rubric[&Answers::cycle].points = rubric[&Answers::tree].points = 0;
    rubric[&Answers::reachable].points = 0;
  }
  illustrate(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Facts facts = facts_of(instance.graph);
  found.add("acyclic-as-tree",
            "Having no cycle is not enough for a tree. A tree is also in one piece, and if it is "
            "directed, no node has two parents.",
            Answers{.tree = !facts.cycle});
  if (instance.graph.directed()) {
    found.add("ignored-directions",
              "Edges were followed against their arrows. Each edge runs one way only.",
              [&instance] { return ignoring_directions(instance); });
    found.add("connected-as-strong",
              "Directions do not affect whether a graph is connected. They affect only whether it "
              "is strongly connected.",
              Answers{.connected = !facts.cut_off});
  } else if (!instance.graph.edges().empty()) {
    found.add("there-and-back", "Going along an edge and back along the same edge is not a cycle.",
              Answers{.cyclic = true});
  }
  if (!instance.has_goal()) return;
  found.add(
      "fewest-edges",
      "This path has the fewest edges, but the shortest path is the one with the lowest cost.",
      [&instance] { return by_fewest_edges(instance); });
}

}  // namespace showwork::graph_facts
