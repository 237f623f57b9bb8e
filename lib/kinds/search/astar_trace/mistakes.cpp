
#include "kinds/search/astar_trace/solve.hpp"
#include "kinds/search/astar_trace/ties.hpp"

namespace showwork::astar_trace {
namespace {

using Forms = std::vector<Answers>;

/// No forms, if that algorithm reopens nodes too often.
Forms by_algorithm(const Instance& instance, Algorithm algorithm) {
  try {
    const WorkMeter meter;
    return {answers_of(instance, run(instance, instance.rules_for(algorithm), Recording::full))};
  } catch (const TooMuchWork&) {
    return {};
  }
}

/// Both without and with a last stage for the goal.
Forms stopped_at_discovery(const Instance& instance) {
  Trace trace = begin_trace(instance, instance.rules(), Recording::full);
  const auto is_discovered = [&](NodeId u) { return trace.search.discovered(u); };
  while (none_of(instance.goals, is_discovered)) {
    if (!trace.search.next().valid()) return {};
    advance(instance, trace, trace.search.next());
  }
  conclude(instance, trace);
  Forms forms{answers_of(instance, trace)};
  advance(instance, trace, trace.route->nodes.back());
  forms.push_back(answers_of(instance, trace));
  return forms;
}

/// The answers with f written wherever d is asked for.
Answers f_written_for_d(const Instance& instance, Trace trace) {
  for (Stage& stage : trace.stages) {
    for (Offer& update : stage.updates) update.d = update.priority;
  }
  if (trace.route) trace.route->cost = trace.stages.back().priority;
  Answers answers = answers_of(instance, trace);
  for (auto& [name, d] : *answers.d) {
    if (d) *d += instance.h[instance.map.find(name)];
  }
  return answers;
}

/// The same graph with h added to each arc, at its start or at its end.
Instance with_h_on_arcs(const Instance& instance, NodeId Graph::Edge::* end) {
  std::vector<Graph::Edge> arcs;
  for (const NodeId u : instance.graph().nodes()) {
    for (const Graph::Arc& arc : instance.graph().arcs(u)) {
      Graph::Edge& edge = arcs.emplace_back(Graph::Edge{u, arc.to, instance.graph().weight(arc)});
      edge.weight += abs(instance.h[edge.*end]);
    }
  }
  Instance changed = instance;
  changed.map.graph = Graph(instance.map.names.size(), std::move(arcs), Graph::Direction::directed);
  changed.reopen = false;
  return changed;
}

/// Either f is only written down in place of d, or the next d is built on it: as f(u) + w, or as
/// d[u] + w + h(v).
Forms f_as_d(const Instance& instance) {
  const Instance from_f = with_h_on_arcs(instance, &Graph::Edge::from);
  const Trace built_on_f = run(from_f, from_f.rules(), Recording::full);
  Forms forms = by_algorithm(with_h_on_arcs(instance, &Graph::Edge::to), Algorithm::dijkstra);
  forms.push_back(f_written_for_d(instance, run(instance, instance.rules(), Recording::full)));
  forms.push_back(answers_of(from_f, built_on_f));
  forms.push_back(f_written_for_d(from_f, built_on_f));
  return forms;
}

}  // namespace

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.ties != Ties::any) {
    found.add_slip("wrong-tie",
                   compose("A tie was broken in the wrong way. The rule is that {}.",
                           tie_rule_text(instance.ties)),
                   TieChoices(instance));
  }
  if (instance.has_goal()) {
    found.add_slip("stopped-at-discovery",
                   "The search was stopped when the goal was first discovered. It must continue "
                   "until the goal is processed, because a shorter path may still be found.",
                   [&instance] { return stopped_at_discovery(instance); });
  }
  if (instance.heuristic == Heuristic::zero) return;

  const auto add_other = [&](Algorithm other, const char* id, const char* what) {
    if (other == instance.algorithm) return;
    found.add(id,
              compose("This is the result of {}, which {}. {} uses {}.", algorithm_name(other),
                      what, algorithm_title(instance.algorithm), priority_text(instance.algorithm)),
              [&instance, other] { return by_algorithm(instance, other); });
  };
  add_other(Algorithm::dijkstra, "ignored-heuristic", "ignores $h$");
  add_other(Algorithm::best_first, "ignored-cost-so-far", "ignores the cost so far");
  add_other(Algorithm::astar, "ran-astar", "adds $d$ and $h$");
  if (instance.algorithm == Algorithm::astar) {
    found.add("f-as-d",
              "$f$ was used instead of $d$. The heuristic $h$ only helps to choose the next "
              "node. It is never part of a $d$-value.",
              [&instance] { return f_as_d(instance); });
  }
}

}  // namespace showwork::astar_trace
