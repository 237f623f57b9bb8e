#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

Number metric(Heuristic heuristic, const RealPoint& offset) {
  static const Number diagonal_excess = sqrt(Number(2)) - 1;
  const Number across = abs(offset.x);
  const Number up = abs(offset.y);
  if (heuristic == Heuristic::manhattan) return across + up;
  if (heuristic == Heuristic::chebyshev) return std::max(across, up);
  if (heuristic != Heuristic::octile) return length(offset);
  return std::max(across, up) + diagonal_excess * std::min(across, up);
}

/// A place whose estimate of the remaining cost is known.
struct Gate {
  RealPoint position;
  Number onward;
};

/// The teleports' ends, each with the cheapest route to the goal by straight lines and teleports.
std::vector<Gate> gates_of(const Instance& instance, NodeId goal) {
  const NodeMap<RealPoint>& positions = instance.map.positions;
  // Every two ends are joined by an edge.
  spend(200 * instance.teleports.size() * instance.teleports.size());
  NodeMap<RealPoint> places;
  const NodeId target = places.add(positions[goal]);
  std::vector<Graph::Edge> hops = mapped(instance.teleports, [&](const Teleport& ends) {
    return Graph::Edge{places.add(positions[ends.first]), places.add(positions[ends.second]), 0};
  });
  for (const NodeId a : places.indices()) {
    for (const NodeId b : IndexRange<NodeId>(a.value())) {
      hops.push_back({a, b, distance(places[a], places[b])});
    }
  }
  const auto onward = distances_from({places.size(), hops, Graph::Direction::undirected}, target);
  const auto gate_at = [&](NodeId place) { return Gate{places[place], *onward[place]}; };
  return filtered(places.indices(), [&](NodeId place) { return place != target; }, gate_at);
}

Number through_gates(const RealPoint& from, Number best, std::span<const Gate> gates) {
  for (const Gate& gate : gates) {
    // Most gates are clearly too far away, and this test needs no square root.
    const Ball slack = best.rough() - gate.onward.rough();
    const Ball across = from.x.rough() - gate.position.x.rough();
    const Ball up = from.y.rough() - gate.position.y.rough();
    const Ball excess = across * across + up * up - slack * slack;
    if (slack.sure_sign() < 0 || excess.sure_sign() > 0) continue;
    best = std::min(best, distance(from, gate.position) + gate.onward);
  }
  return best;
}

TieRule rule_for(Ties ties) {
  if (ties == Ties::lower_h) return TieRule::lower_h;
  return ties == Ties::first_discovered ? TieRule::first_discovered : TieRule::lower_id;
}

bool is_inconsistent(const NodeMap<Number>& h, NodeId from, NodeId to, const Number& weight) {
  if (is_infinite(h[to])) return false;
  // Floating point settles most edges, at a fraction of the cost of adding square roots.
  const int sign = (h[from].rough() - weight.rough() - h[to].rough()).sure_sign();
  return sign != 0 ? sign > 0 : h[from] > weight + h[to];
}

std::optional<Graph::Edge> find_inconsistency(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return std::nullopt;
  const bool both_ways = !instance.graph().directed();
  for (const auto& [from, to, weight] : instance.graph().edges()) {
    if (is_inconsistent(instance.h, from, to, weight)) return {{from, to, weight}};
    if (both_ways && is_inconsistent(instance.h, to, from, weight)) return {{to, from, weight}};
  }
  return std::nullopt;
}

/// Finds on the shortest path the faults that made the search miss it.
void find_why_missed(const Trace& trace, Audit& audit) {
  const Nodes& path = audit.shortest->nodes;
  const auto steps = mapped_up_to(path.size() - 1, [&](std::size_t i) {
    return Graph::Edge{path[i], path[i + 1], *trace.instance.graph().weight(path[i], path[i + 1])};
  });
  Number distance;
  const Graph::Edge* wrong = first_where(steps, [&](const Graph::Edge& step) {
    distance += step.weight;
    return !trace.search.finished(step.to) || trace.search.d(step.to) > distance;
  });
  audit.first_wrong = wrong != nullptr ? wrong->to : path.back();
  const Graph::Edge* inconsistent = first_where(steps, [&](const Graph::Edge& step) {
    return is_inconsistent(trace.instance.h, step.from, step.to, step.weight);
  });
  if (inconsistent != nullptr) audit.inconsistency = *inconsistent;
}

Distance cost_of(const std::optional<Route>& route) { return route ? route->cost : Distance(); }

}  // namespace

Nodes Instance::columns() const {
  Nodes nodes{start};
  append(nodes, filtered(graph().nodes(), [&](NodeId u) { return !is_end(u); }));
  std::ranges::remove_copy(goals, std::back_inserter(nodes), start);
  return nodes;
}

NodeMap<Number> estimate(const Instance& instance, Heuristic heuristic) {
  const NodeMap<RealPoint>& at = instance.map.positions;
  NodeMap<Number> h(at.size());
  for (const NodeId goal : instance.goals) {
    const bool is_first = goal == instance.goals.front();
    std::vector<Gate> gates;
    if (heuristic == Heuristic::teleport_aware) gates = gates_of(instance, goal);
    spend(at.size() * (3 * gates.size() + (is_first ? 0 : 20)));
    for (const NodeId u : at.indices()) {
      Number value = through_gates(at[u], metric(heuristic, at[goal] - at[u]), gates);
      if (is_first || value < h[u]) h[u] = std::move(value);
    }
  }
  return h;
}

Trace::Trace(const Instance& problem, Algorithm chosen, Recording detail)
    : instance(problem),
      algorithm(chosen),
      recording(detail),
      search(problem.graph(), problem.h, {chosen, rule_for(problem.ties), problem.reopen},
             problem.start) {}

void Trace::advance(NodeId u) {
  Stage& stage = stages.emplace_back(Stage{u, search.d(u), search.priority(u)});
  if (recording == Recording::full) stage.tied = search.tied(most_tied);
  if (stage.tied.size() == 1) stage.tied.clear();
  if (instance.is_goal(u)) return conclude();
  if (recording == Recording::brief) return search.process(u);

  // Search::process, with each offer written down.
  search.finish(u);
  for (const Graph::Arc& arc : instance.graph().arcs(u)) {
    const NodeId v = arc.to;
    const auto shorter = search.shorter_way(u, arc);
    if (!shorter || (!stage.refused.empty() && stage.refused.back().node == v)) continue;
    Offer offer{v, instance.graph().weight(arc), *shorter, d(v), search.finished(v)};
    if (search.may_update(v)) {
      search.update(v, *shorter, u);
      offer.priority = search.priority(v);
      stage.updates.push_back(std::move(offer));
    } else {
      stage.refused.push_back(std::move(offer));
    }
  }
}

void Trace::conclude() {
  const auto is_at_goal = [&](const Stage& stage) { return instance.is_goal(stage.node); };
  const auto last = std::ranges::find_if(stages.rbegin(), stages.rend(), is_at_goal);
  const auto is_found = [&](NodeId u) { return search.discovered(u); };
  const Nodes ends = last != stages.rend() ? Nodes{last->node} : filtered(instance.goals, is_found);
  if (ends.empty()) return;
  const NodeId goal = std::ranges::min(ends, {}, [&](NodeId u) { return search.d(u); });
  route = Route{search.path_to(goal), search.d(goal)};
}

Trace run(const Instance& instance, Algorithm algorithm, Recording recording,
          const Callback<NodeId(const Trace&)>& choose) {
  Trace trace(instance, algorithm, recording);
  trace.stages.reserve(instance.size());
  NodeMap<bool> processed(instance.size());
  while (!trace.route && trace.search.next().valid()) {
    const NodeId u = choose ? choose(trace) : trace.search.next();
    // Reopening can take exponentially many stages, and each one is stored and printed.
    if (processed[u]) spend(600 + 80 * instance.graph().arcs(u).size());
    processed[u] = true;
    trace.advance(u);
  }
  return trace;
}

std::vector<Trace> run_all(const Instance& instance, Recording recording) {
  std::vector chosen{instance.algorithm};
  for (const auto& [keyword, other] : algorithms.entries) {
    if (instance.compare && other != instance.algorithm) chosen.push_back(other);
  }
  return mapped(chosen, [&](Algorithm algorithm) { return run(instance, algorithm, recording); });
}

std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect) {
  const Graph& graph = instance.graph();
  const auto distances = graph.directed() ? distances_from(graph.reversed(), instance.goals)
                                          : distances_from(graph, instance.goals);
  Nodes nodes = instance.columns();
  if (suspect.valid()) nodes.insert(nodes.begin(), suspect);
  for (const NodeId u : nodes) {
    if (distances[u] && instance.h[u] > *distances[u]) return Overestimate{u, *distances[u]};
  }
  return std::nullopt;
}

Audit audit(const Trace& trace) {
  const Instance& instance = trace.instance;
  Audit result{.shortest = trace.route, .inconsistency = find_inconsistency(instance)};
  const bool guaranteed = trace.algorithm == Algorithm::dijkstra ||
                          (trace.algorithm == Algorithm::astar && !result.inconsistency);
  if (trace.route && !guaranteed) {
    const auto shortest = shortest_route(instance.graph(), instance.start, instance.goals);
    // Comparing an approximate sum with a second copy of it would warn of a doubtful tie.
    if (shortest->nodes != trace.route->nodes) result.shortest = shortest;
    if (trace.route->cost != result.shortest->cost) find_why_missed(trace, result);
  }
  // A consistent heuristic that does not overestimate at the goal overestimates nowhere.
  const auto is_positive = [&](NodeId goal) { return instance.h[goal] > 0; };
  if (instance.has_goal() && (result.inconsistency || any_of(instance.goals, is_positive))) {
    result.overestimate = find_overestimate(instance, result.first_wrong);
  }
  return result;
}

Answers answers_of(const Trace& trace) {
  const NamedGraph& map = trace.instance.map;
  const auto node = [&](const Stage& stage) { return map.names[stage.node]; };
  const auto f = [](auto& at) { return is_infinite(at.priority) ? Distance() : at.priority; };
  const auto update = [&](const Offer& one) { return Named<Distance>{map.names[one.node], one.d}; };
  const auto row = [&](const Stage& at) { return TraceRow{node(at), mapped(at.updates, update)}; };
  const auto d = [&](NodeId u) { return Named<Distance>{map.names[u], trace.d(u)}; };
  const auto parent = [&](NodeId u) -> Named<std::optional<std::string>> {
    const NodeId from = trace.search.parent(u);
    return {map.names[u], from.valid() ? std::optional(map.names[from]) : std::nullopt};
  };
  const Nodes columns = trace.instance.columns();
  Answers answers{.order = mapped(trace.stages, node),
                  .f = mapped(trace.stages, f),
                  .d = mapped(columns, d),
                  .parent = mapped(columns, parent)};
  if (trace.recording == Recording::full) answers.trace = mapped(trace.stages, row);
  if (trace.instance.has_goal()) {
    answers.path = trace.route ? std::optional(map.names_of(trace.route->nodes)) : std::nullopt;
    answers.cost = cost_of(trace.route);
  }
  return answers;
}

Answers answers_of(std::span<const Trace> traces, const Audit& audit) {
  Answers answers = answers_of(traces.front());
  if (traces.front().instance.has_goal()) {
    answers.shortest_cost = cost_of(audit.shortest);
    answers.admissible = !audit.overestimate;
  }
  answers.consistent = !audit.inconsistency;
  if (traces.size() > 1) answers.comparison = mapped(traces, comparison_row);
  answers.warnings = warnings(traces.front(), audit);
  return answers;
}

ComparisonRow comparison_row(const Trace& trace) {
  return {std::string(algorithms[trace.algorithm]), cost_of(trace.route), trace.stages.size()};
}

Answers solve(const Instance& instance) {
  const std::vector<Trace> traces = run_all(instance, Recording::brief);
  return answers_of(traces, audit(traces.front()));
}

}  // namespace showwork::astar_trace
