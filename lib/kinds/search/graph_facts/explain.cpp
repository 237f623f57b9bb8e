#include "kinds/search/graph_facts/kind.hpp"
#include "output/figure/chart.hpp"

namespace showwork::graph_facts {
namespace {

Text in_turn(const Instance& instance, const Nodes& nodes, const Text& separator) {
  return joined(abridged(nodes, [&](NodeId u) { return instance.name_of(u); }), separator);
}

/// "a → b", or "a – b" if it has no direction.
Text edge_text(const Instance& instance, const Graph::Edge& edge) {
  return instance.name_of(edge.from) + (instance.graph.directed() ? " → " : " – ") +
         instance.name_of(edge.to);
}

/// Edges and their costs, several to a row.
Table edge_table(const Instance& instance) {
  const auto& edges = instance.graph.edges().items();
  const bool is_narrow =
      all_of(instance.names, [](const std::string& text) { return text.size() <= 3; }) &&
      all_of(edges, [](const Graph::Edge& edge) { return edge.weight.is_rational(); });
  const std::size_t columns = is_narrow ? std::min<std::size_t>(3, (edges.size() + 3) / 4) : 1;
  const std::size_t rows = (edges.size() + columns - 1) / columns;
  Table::Row header;
  for (std::size_t i = 0; i < columns; ++i) append(header, {Cell("Edge"), Cell("Cost")});
  return tabulate(std::move(header), rows, [&](std::size_t row) {
    Table::Row cells;
    for (std::size_t i = row; i < edges.size(); i += rows) {
      append(cells, {edge_text(instance, edges[i]), with_decimal(edges[i].weight)});
    }
    return cells;
  });
}

void state_graph(const Instance& instance, Steps& steps) {
  const Graph& graph = instance.graph;
  const auto& names = instance.names.items();
  const auto nodes =
      names.size() <= limits::working_rows ? each(names, name) : abridged(names, name);
  const auto has_parallel_edges = [&](NodeId u) {
    const auto arcs = graph.arcs(u);
    return std::ranges::adjacent_find(arcs, {}, &Graph::Arc::to) != arcs.end();
  };
  steps.say("This {} graph has {} ({}) and {}.{}", graph.directed() ? "directed" : "undirected",
            amount(names.size(), "node"), joined(nodes), amount(graph.edges().size(), "edge"),
            when(position_where(graph.nodes(), has_parallel_edges).has_value(),
                 " Edges with the same ends are different edges, and make different paths."));
  if (!graph.edges().empty()) steps.add(edge_table(instance));
  if (!instance.has_start()) return;
  steps.say("The start is {}{}.", instance.name_of(instance.start),
            instance.has_goal() ? ", and the goal is " + instance.name_of(instance.goal) : Text());
}

Text cycle_definition(const Graph& graph) {
  return compose("A cycle follows {} back to the node where it began, and uses no edge twice.",
                 graph.directed() ? "the arrows" : "edges");
}

Text tree_definition(const Graph& graph) {
  if (!graph.directed()) return "A tree is connected and has no cycle.";
  return "A tree is connected and has no cycle, even when directions are ignored. It also has a "
         "root that reaches every node along the arrows.";
}

Chart chart_for(const Instance& instance) {
  const auto ends = [](const auto& edge) { return NodePair(edge.from.value(), edge.to.value()); };
  return chart_of(instance.names.items(), mapped(instance.graph.edges(), ends),
                  mapped(instance.positions, [](const RealPoint& at) { return spot(at); }),
                  instance.has_start() ? instance.start.value() : 0);
}

/// Each of `walks` is thick in a frame of its own, and the last one stays.
std::optional<Figure> graph_figure(const Instance& instance, const std::vector<Walk>& walks = {},
                                   Text caption = {}) {
  const Graph& graph = instance.graph;
  if (!has_room_for_labels(graph.nodes().size(), graph.edges().size())) return std::nullopt;
  const Chart chart = chart_for(instance);
  Pen edge_pen = walks.empty() ? Pen() : Pen{.line = Line::thin, .tint = Tint::grey};
  Drawing drawing;
  drawing.largest_unit = 1;
  edge_pen.arrow = graph.directed();
  for (const EdgeId e : graph.edges().indices()) {
    drawing.line(chart.courses[e.value()], edge_pen);
    label_course(drawing, chart.courses[e.value()], label_of(graph.edges()[e].weight));
  }
  const bool inside = chart.names == Chart::Names::inside;
  for (const NodeId u : graph.nodes()) {
    const bool is_end = u == instance.start || u == instance.goal;
    drawing.node(chart.places[u.value()], inside ? instance.names[u] : "",
                 {is_end ? Line::heavy : Line::normal, Fill::white});
    if (!inside) drawing.label_near(chart.places[u.value()], instance.names[u], {.bold = true});
  }

  const Pen walk_pen{.line = Line::heavy, .tint = Tint::red, .arrow = graph.directed()};
  const int frames = static_cast<int>(walks.size());
  for (int frame = 1; frame <= frames; ++frame) {
    if (frames > 1) drawing.during({frame, frame < frames ? frame : Frames::last});
    for (const EdgeId e : walks[frame - 1].edges) drawing.line(chart.courses[e.value()], walk_pen);
  }
  const Text ends = instance.has_goal() ? " The start and the goal have thick outlines."
                                        : " The start has a thick outline.";
  caption += "Each edge shows its cost." + when(instance.has_start(), ends);
  return Figure{{std::move(drawing)}, std::move(caption), frames > 1};
}

void explain_extremes(const Instance& instance, const Facts& facts, Steps& steps) {
  const auto& edges = instance.graph.edges();
  steps.section("The cheapest and the most expensive edges",
                {&Answers::cheapest, &Answers::dearest});
  if (edges.empty()) return steps.say("The graph has no edges.");
  if (facts.cheapest.size() == edges.size()) {
    return steps.say(
        "Every edge costs {}, so all edges tie for both the lowest and the highest cost.",
        with_decimal(edges[EdgeId(0)].weight));
  }
  const auto extreme = [&](const char* word, const std::vector<EdgeId>& found) {
    return compose("The {} cost is {}, for {}.", word, with_decimal(edges[found[0]].weight),
                   some_of(found, [&](EdgeId e) { return edge_text(instance, edges[e]); }));
  };
  steps.say("{} {}", extreme("lowest", facts.cheapest), extreme("highest", facts.most_expensive));
}

void explain_facts(const Instance& instance, const Facts& facts, Steps& steps) {
  state_graph(instance, steps);
  steps.illustrate([&] { return graph_figure(instance); });
  explain_extremes(instance, facts, steps);

  steps.section("Is it connected?",
                {&Answers::connected, &Answers::strongly_connected, &Answers::tree});
  steps.say("A piece is a node together with all the nodes that can be reached from it{}. {}",
            when(instance.graph.directed(), " when directions are ignored"),
            why_connected(instance, facts));
  const auto piece_row = [&](const Nodes& piece, std::size_t i) {
    return Table::Row{i + 1, in_turn(instance, piece, ", ")};
  };
  if (!facts.connected()) steps.table({"Piece", "Nodes"}, facts.pieces, piece_row);
  steps.add(Paragraph{why_strongly_connected(instance, facts)});

  steps.section("Is it cyclic?", {&Answers::cyclic, &Answers::cycle});
  steps.say("{} {}", cycle_definition(instance.graph), why_cyclic(instance, facts));
  const Text lead = "The cycle is the thick line. ";
  if (facts.cycle) steps.illustrate([&] { return graph_figure(instance, {*facts.cycle}, lead); });

  steps.section("Is it a tree?", {&Answers::tree});
  steps.say("{} So a tree with $n$ nodes has $n - 1$ edges. {}", tree_definition(instance.graph),
            why_tree(instance, facts));

  if (!instance.has_start()) return;
  const Text start = instance.name_of(instance.start);
  const Nodes reached = reachable(instance.graph, instance.start);
  steps.section(compose("The nodes that {} reaches", start), {&Answers::reachable});
  steps.say("Follow the edges from {} until they lead to no new node. That finds {}: {}.", start,
            amount(reached.size(), "node"), in_turn(instance, reached, ", "));
}

void explain_paths(const Instance& instance, std::vector<Walk> paths, Steps& steps) {
  const Text start = instance.name_of(instance.start);
  const Text goal = instance.name_of(instance.goal);
  steps.section(compose("Paths from {} to {}", start, goal),
                {&Answers::paths, &Answers::path_count, &Answers::shortest});
  if (paths.empty()) {
    return steps.say("There is no path, because {} does not reach {}.", start, goal);
  }
  if (instance.start == instance.goal) {
    return steps.say("A path repeats no node. So the only path stays at {}, and costs 0.", start);
  }

  steps.say(
      "From {}, try each edge in turn that leads to a node not yet on the path. Go back one step "
      "at {} and at each dead end. That finds {}. The cost of a path is the sum of the costs of "
      "its edges.",
      start, goal, amount(paths.size(), "path"));
  const auto cost_of = [&](EdgeId e) { return factor(instance.graph.edges()[e].weight); };
  const auto row = [&](const Walk& path, std::size_t i) -> Table::Row {
    const Text sum =
        compose("${} {}$", joined(abridged(path.edges, cost_of), " + "), equals(path.cost));
    return {i + 1, in_turn(instance, path.nodes, " → "),
            path.edges.size() < 2 ? with_decimal(path.cost) : sum};
  };
  Table table = tabulate({"No.", "Path", "Cost"}, paths, row, Framing::by_row);
  const bool is_whole = table.omitted() == 0;
  if (is_whole) {
    table.begin_frame();
    table.add_row({highlighted("Shortest"), in_turn(instance, paths[0].nodes, " → "),
                   with_decimal(paths[0].cost)});
  }
  const auto ties = std::ranges::count(paths, paths[0].cost, &Walk::cost);
  if (ties > 1) table.set_caption(compose("The first {} paths tie for the lowest cost.", ties));
  steps.add(std::move(table));
  if (!is_whole) return;
  paths.push_back(paths.front());
  const Text caption = "The path is the thick line. The last path shown is the shortest. ";
  steps.illustrate([&] { return graph_figure(instance, paths, caption); });
}

/// Along the cheapest edge of each step. A step that follows no edge is straight.
Polylines strokes_along(const Instance& instance, const List& names) {
  const Chart chart = chart_for(instance);
  Polylines strokes;
  for (std::size_t i = 1; i < names.size(); ++i) {
    const NodeId from = instance.find(names[i - 1].text());
    const NodeId to = instance.find(names[i].text());
    const auto arcs = instance.graph.arcs(from);
    const auto arc = std::ranges::find(arcs, to, &Graph::Arc::to);
    const Spots straight{chart.places[from.value()], chart.places[to.value()]};
    strokes.push_back(arc != arcs.end() ? chart.courses[arc->edge.value()] : straight);
  }
  return strokes;
}

}  // namespace

Text why_connected(const Instance& instance, const Facts& facts) {
  const Text first = instance.name_of(NodeId(0));
  if (facts.connected()) {
    return compose("The piece of {} contains every node, so the graph is connected.", first);
  }
  return compose("There are {} pieces, and nothing joins {} to {}, so the graph is not connected.",
                 facts.pieces.size(), first, instance.name_of(facts.pieces[1].front()));
}

Text why_strongly_connected(const Instance& instance, const Facts& facts) {
  if (!instance.graph.directed()) {
    return "Every edge runs both ways, so strongly connected means the same as connected.";
  }
  if (const auto& ends = facts.cut_off) {
    return compose(
        "Along the arrows, {} does not reach {}, so the graph is not strongly connected.",
        instance.name_of(ends->first), instance.name_of(ends->second));
  }
  return compose(
      "Along the arrows, {} reaches every node and every node reaches {}, so the graph is "
      "strongly connected.",
      instance.name_of(NodeId(0)), instance.name_of(NodeId(0)));
}

Text why_cyclic(const Instance& instance, const Facts& facts) {
  const Graph& graph = instance.graph;
  if (facts.cycle) {
    const Nodes& nodes = facts.cycle->nodes;
    const Text first = instance.name_of(nodes.front());
    if (nodes.size() == 1) {
      return compose("The loop at {} is a cycle, so the graph is cyclic.", first);
    }
    const bool doubled = nodes.size() == 2 && !graph.directed();
    return compose("The graph is cyclic, because {} → {} is a cycle{}.",
                   in_turn(instance, nodes, " → "), first,
                   doubled ? ": it goes out by one edge and comes back by another" : "");
  }
  if (graph.edges().empty()) return "The graph has no edges, so it is acyclic.";
  if (graph.directed()) {
    return compose(
        "Every edge leads forward in the order {}. So no path returns to its first node, and the "
        "graph is acyclic.",
        in_turn(instance, facts.order, ", "));
  }
  return compose(
      "It takes ${} - {} = {}$ edges to join {} into {}, and a cycle would need one more. The "
      "graph has no more edges, so it is acyclic.",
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
    return compose("{}. A tree would have {}, so this graph is not a tree.", sizes,
                   amount(graph.nodes().size() - 1, "edge"));
  }
  if (!graph.directed()) return compose("{}, so it is a tree.", sizes);
  if (!facts.is_tree) {
    return compose(
        "{}. But {} has more than one parent, so no root reaches every node. The graph is not a "
        "tree.",
        sizes, instance.name_of(facts.shared_child));
  }
  return compose("{}, and {} reaches every node. So it is a tree with that root.", sizes,
                 instance.name_of(facts.order.front()));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = graph_figure(instance),
                  .room = static_cast<int>(asked.size()) + (asked.has(&Answers::paths) ? 8 : 2)};
  state_graph(instance, result.data);
  if (asked.has_any({&Answers::cyclic, &Answers::cycle, &Answers::tree})) {
    result.task.say("{}{}", cycle_definition(instance.graph),
                    when(asked.has(&Answers::tree), " " + tree_definition(instance.graph)));
  }
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Facts facts = facts_of(instance.graph);
  std::vector<Walk> paths = simple_paths(instance.graph, instance.start, instance.goal);
  Answers answers = answers_of(instance, facts, paths);
  explain_facts(instance, facts, steps);
  if (instance.has_goal()) explain_paths(instance, std::move(paths), steps);
  return answers;
}

void illustrate(const Instance& instance, Rubric& rubric) {
  const auto graph = [&instance] { return graph_figure(instance); };
  rubric[&Answers::shortest].illustrate = drawn_on(
      graph, [&instance](const Value& path) { return strokes_along(instance, path.list()); });
  rubric[&Answers::cycle].illustrate = drawn_on(graph, [&instance](const Value& cycle) {
    List nodes = cycle.list();
    if (!nodes.empty()) nodes.push_back(nodes.front());
    return strokes_along(instance, nodes);
  });
}

}  // namespace showwork::graph_facts
