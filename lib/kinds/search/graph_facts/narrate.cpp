#include <algorithm>

#include "kinds/search/graph_facts/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::graph_facts {
namespace {

Text in_turn(const Instance& instance, const Nodes& nodes, const Text& separator) {
  return joined(abridged(nodes, [&](NodeId u) { return instance.name_of(u); }), separator);
}

void narrate_extremes(const Instance& instance, const Facts& facts, Steps& steps) {
  const auto& edges = instance.graph.edges();
  steps.heading("Cheapest and dearest edges");
  steps.only_for({"cheapest", "dearest"});
  if (edges.empty()) return steps.say("There are none, as there are no edges.");
  if (facts.cheapest.size() == edges.size()) {
    return steps.say("Every edge costs {}, so each is both a cheapest and a dearest.",
                     with_decimal(edges[EdgeId(0)].weight));
  }
  const auto extreme = [&](const char* word, const std::vector<EdgeId>& found) {
    return compose("The {} cost is {}, that of {}.", word, with_decimal(edges[found[0]].weight),
                   some_of(found, [&](EdgeId e) { return edge_text(instance, edges[e]); }));
  };
  steps.say("{} {}", extreme("least", facts.cheapest), extreme("greatest", facts.dearest));
}

void narrate_pieces(const Instance& instance, const Facts& facts, Steps& steps) {
  steps.heading("Is it connected?");
  steps.only_for({"connected", "strongly_connected", "tree"});
  steps.say("A piece is a node with all that can be reached from it{}. {}",
            instance.graph.directed() ? " when directions are ignored" : "",
            why_connected(instance, facts));
  if (!facts.connected()) {
    steps.add(tabulate({"Piece", "Nodes"}, facts.pieces.size(), [&](std::size_t i) {
      return Table::Row{i + 1, in_turn(instance, facts.pieces[i], ", ")};
    }));
  }
  steps.add(Paragraph{why_strongly_connected(instance, facts)});
}

Text cost_sum(const Instance& instance, const Walk& path) {
  const Graph& graph = instance.graph;
  if (path.edges.size() < 2) return with_decimal(path.cost);
  const auto cost_of = [&](EdgeId e) { return factor(graph.edges()[e].weight); };
  return compose("${} {}$", joined(abridged(path.edges, cost_of), " + "), equals(path.cost));
}

}  // namespace

Text edge_text(const Instance& instance, const Graph::Edge& edge) {
  return instance.name_of(edge.from) + (instance.graph.directed() ? " → " : " – ") +
         instance.name_of(edge.to);
}

Text why_connected(const Instance& instance, const Facts& facts) {
  const Text first = instance.name_of(NodeId(0));
  if (facts.connected()) {
    return compose("The piece of {} holds every node, so the graph is connected.", first);
  }
  return compose("There are {} pieces, and nothing joins {} to {}, so the graph is not connected.",
                 facts.pieces.size(), first, instance.name_of(facts.pieces[1].front()));
}

Text why_strongly_connected(const Instance& instance, const Facts& facts) {
  if (!instance.graph.directed()) {
    return "As every edge runs both ways, strongly connected means the same as connected.";
  }
  if (!facts.cut_off) {
    const Text hub = instance.name_of(NodeId(0));
    return compose(
        "Along the arrows, {} reaches every node and every node reaches {}, so the graph is "
        "strongly connected.",
        hub, hub);
  }
  return compose("Along the arrows, {} does not reach {}, so the graph is not strongly connected.",
                 instance.name_of(facts.cut_off->from), instance.name_of(facts.cut_off->to));
}

Text why_cyclic(const Instance& instance, const Facts& facts) {
  const Graph& graph = instance.graph;
  if (facts.cycle) {
    const Nodes& nodes = facts.cycle->nodes;
    const Text first = instance.name_of(nodes.front());
    if (nodes.size() == 1) return compose("The loop at {} is one, so the graph is cyclic.", first);
    const bool doubled = nodes.size() == 2 && !graph.directed();
    return compose("The graph is cyclic, as {} → {} is a cycle{}.", in_turn(instance, nodes, " → "),
                   first, doubled ? ": it goes out by one edge and comes back by another" : "");
  }
  if (graph.edges().empty()) return "Without edges, the graph is acyclic.";
  if (graph.directed()) {
    return compose(
        "Every edge leads forward in the order {}. So no path comes back, and the graph is "
        "acyclic.",
        in_turn(instance, facts.order, ", "));
  }
  return compose(
      "It takes ${} - {} = {}$ of the edges to join {} into {}, and a cycle would need one more. "
      "There is no more, so the graph is acyclic.",
      graph.nodes().size(), facts.pieces.size(), graph.edges().size(),
      amount(graph.nodes().size(), "node"), amount(facts.pieces.size(), "piece"));
}

Text why_tree(const Instance& instance, const Facts& facts) {
  const Graph& graph = instance.graph;
  if (!facts.connected()) return "This graph is not connected, so it is not a tree.";
  const Text sizes =
      compose("This graph is connected, with {} and {}", amount(graph.nodes().size(), "node"),
              amount(graph.edges().size(), "edge"));
  if (graph.edges().size() >= graph.nodes().size()) {
    return compose("{}. A tree would have {}, so it is not one.", sizes,
                   amount(graph.nodes().size() - 1, "edge"));
  }
  if (!graph.directed()) return compose("{}, so it is a tree.", sizes);
  if (!facts.is_tree) {
    return compose(
        "{}. But {} has more than one parent, so no root reaches every node, and it is "
        "not a tree.",
        sizes, instance.name_of(facts.shared_child));
  }
  return compose("{}, and {} reaches every node. So it is a tree with that root.", sizes,
                 instance.name_of(facts.order.front()));
}

void narrate_facts(const Instance& instance, const Facts& facts, Steps& steps) {
  const bool directed = instance.graph.directed();
  state_graph(instance, steps);
  steps.illustrate([&] { return graph_figure(instance); });
  narrate_extremes(instance, facts, steps);
  narrate_pieces(instance, facts, steps);

  steps.heading("Is it cyclic?");
  steps.only_for({"cyclic", "cycle"});
  steps.say("A cycle {} back to where it began, and uses no edge twice. {}",
            directed ? "follows the arrows" : "follows edges", why_cyclic(instance, facts));
  if (facts.cycle) steps.illustrate([&] { return cycle_figure(instance, *facts.cycle); });

  steps.heading("Is it a tree?");
  steps.only_for({"tree"});
  steps.say(
      "A tree is connected and has no cycle{}, so it has one edge fewer than it has nodes.{} {}",
      directed ? " even when directions are ignored" : "",
      directed ? " Its root reaches every node along the arrows." : "", why_tree(instance, facts));

  if (!instance.start.valid()) return;
  const Nodes reached = reachable(instance.graph, instance.start);
  steps.heading("What {} reaches", instance.name_of(instance.start));
  steps.only_for({"reachable"});
  steps.say("Follow the edges from {} until they lead to nothing new. That finds {}: {}.",
            instance.name_of(instance.start), amount(reached.size(), "node"),
            in_turn(instance, reached, ", "));
}

void narrate_paths(const Instance& instance, const std::vector<Walk>& paths, Steps& steps) {
  const Text start = instance.name_of(instance.start);
  const Text goal = instance.name_of(instance.goal);
  steps.heading("Paths from {} to {}", start, goal);
  steps.only_for({"paths", "path_count", "shortest"});
  if (paths.empty()) return steps.say("There is none, as {} does not reach {}.", start, goal);
  if (instance.start == instance.goal) {
    return steps.say("A path repeats no node. So the only one stays at {}, and costs 0.", start);
  }

  steps.say(
      "From {}, try each edge in turn that leads to a node not yet on the path. Back up at {} and "
      "at each dead end. That finds {}. The cost of a path is the sum of those of its edges.",
      start, goal, amount(paths.size(), "path"));
  const auto row = [&](Text label, const Walk& path) {
    return Table::Row{std::move(label), in_turn(instance, path.nodes, " → "),
                      cost_sum(instance, path)};
  };
  Table table = tabulate(
      {"No.", "Path", "Cost"}, paths.size(), [&](std::size_t i) { return row(i + 1, paths[i]); },
      Framing::by_row);
  const bool is_whole = table.omitted() == 0;
  if (is_whole) {
    table.begin_frame();
    table.add_row({highlighted("Shortest"), in_turn(instance, paths[0].nodes, " → "),
                   with_decimal(paths[0].cost)});
  }
  const auto ties = std::ranges::count(paths, paths[0].cost, &Walk::cost);
  if (ties > 1) table.set_caption(compose("The first {} paths tie for the least cost.", ties));
  steps.add(std::move(table));
  if (is_whole) steps.illustrate([&] { return paths_figure(instance, paths); });
}

}  // namespace showwork::graph_facts
