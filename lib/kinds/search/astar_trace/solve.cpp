#include "kinds/search/astar_trace/solve.hpp"

namespace showwork::astar_trace {
namespace {

Number metric(Heuristic heuristic, const RealPoint& offset) {
  static const Number diagonal_excess = sqrt(Number(2)) - 1;
  const Number across = abs(offset.x);
  const Number up = abs(offset.y);
  switch (heuristic) {
    case Heuristic::manhattan: return across + up;
    case Heuristic::chebyshev: return std::max(across, up);
    case Heuristic::octile: return std::max(across, up) + diagonal_excess * std::min(across, up);
    default: return length(offset);
  }
}

/// A place whose estimate of the remaining cost is known.
struct Gate {
  RealPoint position;
  Number onward;
};

/// The teleports' ends, each with the cheapest route to the goal by straight lines and teleports.
std::vector<Gate> gates_of(const NodeMap<RealPoint>& positions, NodeId goal,
                           std::span<const Teleport> teleports) {
  spend(200 * teleports.size() * teleports.size());  // Every two ends are joined by an edge.
  NodeMap<RealPoint> places;
  std::vector<Graph::Edge> hops;
  const NodeId target = places.add(positions[goal]);
  for (const auto& [a, b] : teleports) {
    hops.push_back({places.add(positions[a]), places.add(positions[b]), 0});
  }
  for (const NodeId a : places.indices()) {
    for (const NodeId b : IndexRange<NodeId>(a.value())) {
      hops.push_back({a, b, distance(places[a], places[b])});
    }
  }
  const auto onward =
      distances_from(Graph(places.size(), std::move(hops), Graph::Direction::undirected), target);
  std::vector<Gate> gates;
  for (const NodeId place : places.indices()) {
    if (place != target) gates.push_back({places[place], *onward[place]});
  }
  return gates;
}

Number through_gates(const RealPoint& from, Number best, std::span<const Gate> gates) {
  for (const Gate& gate : gates) {
    // Most gates are clearly too far away, and this test needs no square root.
    const Ball slack = best.rough() - gate.onward.rough();
    const Ball across = from.x.rough() - gate.position.x.rough();
    const Ball up = from.y.rough() - gate.position.y.rough();
    if (slack.sure_sign() < 0 || (across * across + up * up - slack * slack).sure_sign() > 0) {
      continue;
    }
    best = std::min(best, distance(from, gate.position) + gate.onward);
  }
  return best;
}

/// Search::process, with each offer written down.
void process_recording(const Graph& graph, Search& search, Stage& stage) {
  const NodeId u = stage.node;
  search.finish(u);
  for (const Graph::Arc& arc : graph.arcs(u)) {
    const NodeId v = arc.to;
    const auto shorter = search.shorter_way(u, arc);
    if (!shorter || (!stage.refused.empty() && stage.refused.back().node == v)) continue;
    Offer offer{
        .node = v, .weight = graph.weight(arc), .d = *shorter, .was_finished = search.finished(v)};
    if (search.discovered(v)) offer.old_d = search.d(v);
    if (search.may_update(v)) {
      search.update(v, *shorter, u);
      offer.priority = search.priority(v);
      stage.updates.push_back(std::move(offer));
    } else {
      stage.refused.push_back(std::move(offer));
    }
  }
}

bool is_inconsistent(const NodeMap<Number>& h, NodeId from, NodeId to, const Number& weight) {
  if (is_infinite(h[to])) return false;
  // Floating point settles most edges, at a fraction of the cost of adding square roots.
  const int sign = (h[from].rough() - weight.rough() - h[to].rough()).sure_sign();
  return sign != 0 ? sign > 0 : h[from] > weight + h[to];
}

std::optional<Inconsistency> inconsistency_along(const Instance& instance,
                                                 const std::vector<NodeId>& path) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Number& weight = *instance.graph().weight(path[i - 1], path[i]);
    if (is_inconsistent(instance.h, path[i - 1], path[i], weight)) {
      return Inconsistency{path[i - 1], path[i], weight};
    }
  }
  return std::nullopt;
}

NodeId find_first_wrong(const Graph& graph, const Search& search, const std::vector<NodeId>& path) {
  Number distance;
  for (std::size_t i = 1; i < path.size(); ++i) {
    distance += *graph.weight(path[i - 1], path[i]);
    if (!search.finished(path[i]) || search.d(path[i]) > distance) return path[i];
  }
  return path.back();
}

std::optional<Inconsistency> find_inconsistency(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return std::nullopt;
  const Graph& graph = instance.graph();
  for (const auto& [from, to, weight] : graph.edges()) {
    if (is_inconsistent(instance.h, from, to, weight)) return Inconsistency{from, to, weight};
    if (!graph.directed() && is_inconsistent(instance.h, to, from, weight)) {
      return Inconsistency{to, from, weight};
    }
  }
  return std::nullopt;
}

Distance cost_of(const std::optional<Route>& route) {
  return route ? Distance(route->cost) : std::nullopt;
}

TraceRow trace_row(const Instance& instance, const Stage& stage) {
  TraceRow row{instance.map.names[stage.node]};
  row.updates.reserve(stage.updates.size());
  for (const Offer& update : stage.updates) {
    row.updates.push_back({instance.map.names[update.node], update.d});
  }
  return row;
}

}  // namespace

SearchRules Instance::rules_for(Algorithm chosen) const {
  switch (ties) {
    case Ties::lower_h: return {chosen, TieRule::lower_h, reopen};
    case Ties::first_discovered: return {chosen, TieRule::first_discovered, reopen};
    default: return {chosen, TieRule::lower_id, reopen};
  }
}

bool Instance::is_goal(NodeId u) const { return std::ranges::binary_search(goals, u); }

std::vector<NodeId> Instance::columns() const {
  std::vector<NodeId> nodes{start};
  for (const NodeId u : graph().nodes()) {
    if (u != start && !is_goal(u)) nodes.push_back(u);
  }
  std::ranges::remove_copy(goals, std::back_inserter(nodes), start);
  return nodes;
}

NodeMap<Number> estimate(Heuristic heuristic, const NodeMap<RealPoint>& positions,
                         std::span<const NodeId> goals, std::span<const Teleport> teleports) {
  NodeMap<Number> h;
  h.reserve(positions.size());
  for (const NodeId goal : goals) {
    const std::vector<Gate> gates = heuristic == Heuristic::teleport_aware
                                        ? gates_of(positions, goal, teleports)
                                        : std::vector<Gate>();
    spend(positions.size() * (3 * gates.size() + (h.empty() ? 0 : 20)));
    for (const NodeId u : positions.indices()) {
      Number value =
          through_gates(positions[u], metric(heuristic, positions[goal] - positions[u]), gates);
      if (goal == goals.front()) {
        h.add(std::move(value));
      } else if (value < h[u]) {
        h[u] = std::move(value);
      }
    }
  }
  return h;
}

Trace begin_trace(const Instance& instance, SearchRules rules, Recording recording) {
  return {
      rules.algorithm, recording, {}, Search(instance.graph(), instance.h, rules, instance.start)};
}

void advance(const Instance& instance, Trace& trace, NodeId u) {
  Search& search = trace.search;
  Stage& stage = trace.stages.emplace_back(Stage{u, search.d(u), search.priority(u)});
  if (trace.recording == Recording::full) stage.tied = search.tied(most_tied);
  if (stage.tied.size() == 1) stage.tied.clear();
  if (instance.is_goal(u)) {
    conclude(instance, trace);
  } else if (trace.recording == Recording::full) {
    process_recording(instance.graph(), search, stage);
  } else {
    search.process(u);
  }
}

void conclude(const Instance& instance, Trace& trace) {
  const Search& search = trace.search;
  const auto last =
      std::ranges::find_if(trace.stages.rbegin(), trace.stages.rend(),
                           [&](const Stage& stage) { return instance.is_goal(stage.node); });
  NodeId goal = last == trace.stages.rend() ? NodeId() : last->node;
  if (!goal.valid()) {
    for (const NodeId u : instance.goals) {
      if (search.discovered(u) && (!goal.valid() || search.d(u) < search.d(goal))) goal = u;
    }
  }
  if (goal.valid()) trace.route = Route{search.path_to(goal), search.d(goal)};
}

Trace run(const Instance& instance, SearchRules rules, Recording recording, const Chooser& choose) {
  Trace trace = begin_trace(instance, rules, recording);
  trace.stages.reserve(instance.map.names.size());
  NodeMap<bool> processed(instance.map.names.size());
  while (!trace.route && trace.search.next().valid()) {
    const NodeId u = choose ? choose(trace.search) : trace.search.next();
    // Reopening can take exponentially many stages, and each one is stored and printed.
    if (processed[u]) spend(600 + 80 * instance.graph().arcs(u).size());
    processed[u] = true;
    advance(instance, trace, u);
  }
  return trace;
}

std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect) {
  const Graph& graph = instance.graph();
  const auto distances = graph.directed() ? distances_from(graph.reversed(), instance.goals)
                                          : distances_from(graph, instance.goals);
  const auto overestimates = [&](NodeId u) {
    return distances[u] && instance.h[u] > *distances[u];
  };
  if (suspect.valid() && overestimates(suspect)) return Overestimate{suspect, *distances[suspect]};
  for (const NodeId u : instance.columns()) {
    if (overestimates(u)) return Overestimate{u, *distances[u]};
  }
  return std::nullopt;
}

Audit audit(const Instance& instance, const Trace& trace) {
  const Graph& graph = instance.graph();
  Audit result{.shortest = trace.route, .inconsistency = find_inconsistency(instance)};

  const bool guaranteed = trace.algorithm == Algorithm::dijkstra ||
                          (trace.algorithm == Algorithm::astar && !result.inconsistency);
  if (trace.route && !guaranteed) {
    result.shortest = shortest_route(graph, instance.start, instance.goals);
    // Comparing an approximate sum with a second copy of it would warn of a doubtful tie.
    if (result.shortest->nodes == trace.route->nodes) result.shortest = trace.route;
    if (trace.route->cost != result.shortest->cost) {
      result.first_wrong = find_first_wrong(graph, trace.search, result.shortest->nodes);
      if (auto edge = inconsistency_along(instance, result.shortest->nodes)) {
        result.inconsistency = edge;
      }
    }
  }
  // A consistent heuristic that does not overestimate at the goal overestimates nowhere.
  const auto is_positive = [&](NodeId goal) { return instance.h[goal] > 0; };
  if (instance.has_goal() && (result.inconsistency || any_of(instance.goals, is_positive))) {
    result.overestimate = find_overestimate(instance, result.first_wrong);
  }
  return result;
}

std::vector<Trace> run_all(const Instance& instance, Recording recording) {
  std::vector<Trace> traces;
  traces.push_back(run(instance, instance.rules(), recording));
  for (const auto& [keyword, other] : algorithms.entries) {
    if (!instance.compare || other == instance.algorithm) continue;
    traces.push_back(run(instance, instance.rules_for(other), recording));
  }
  return traces;
}

Answers answers_of(const Instance& instance, const Trace& trace) {
  const NodeMap<std::string>& names = instance.map.names;
  Answers answers{.order = Names(),
                  .f = std::vector<Distance>(),
                  .d = ByName<Distance>(),
                  .parent = ByName<std::optional<std::string>>()};
  answers.order->reserve(trace.stages.size());
  answers.f->reserve(trace.stages.size());
  if (trace.recording == Recording::full) answers.trace = std::vector<TraceRow>();
  for (const Stage& stage : trace.stages) {
    answers.order->push_back(names[stage.node]);
    answers.f->push_back(is_infinite(stage.priority) ? Distance() : stage.priority);
    if (answers.trace.is_given()) answers.trace->push_back(trace_row(instance, stage));
  }

  answers.d->reserve(names.size());
  answers.parent->reserve(names.size());
  for (const NodeId u : instance.columns()) {
    const NodeId parent = trace.search.parent(u);
    answers.d->push_back(
        {names[u], trace.search.discovered(u) ? Distance(trace.search.d(u)) : std::nullopt});
    answers.parent->push_back(
        {names[u], parent.valid() ? std::optional(names[parent]) : std::nullopt});
  }

  if (instance.has_goal()) {
    answers.path =
        trace.route ? std::optional(instance.map.names_of(trace.route->nodes)) : std::nullopt;
    answers.cost = cost_of(trace.route);
  }
  return answers;
}

Answers answers_of(const Instance& instance, std::span<const Trace> traces, const Audit& audit) {
  Answers answers = answers_of(instance, traces.front());
  if (instance.has_goal()) {
    answers.shortest_cost = cost_of(audit.shortest);
    answers.admissible = !audit.overestimate;
  }
  answers.consistent = !audit.inconsistency;
  if (instance.compare) {
    answers.comparison = std::vector<ComparisonRow>();
    for (const Trace& trace : traces) answers.comparison->push_back(comparison_row(trace));
  }
  answers.warnings = warnings(instance, traces.front(), audit);
  return answers;
}

ComparisonRow comparison_row(const Trace& trace) {
  const auto* entry = std::ranges::find(algorithms.entries, trace.algorithm,
                                        [](const auto& one) { return one.second; });
  return {std::string(entry->first), cost_of(trace.route), trace.stages.size()};
}

Answers solve(const Instance& instance) {
  const std::vector<Trace> traces = run_all(instance, Recording::brief);
  return answers_of(instance, traces, audit(instance, traces.front()));
}

}  // namespace showwork::astar_trace
