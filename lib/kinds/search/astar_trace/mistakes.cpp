#include "kinds/search/astar_trace/mistakes.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "kinds/search/astar_trace/tie_choices.hpp"
#include "kinds/search/astar_trace/trace.hpp"
#include "kinds/search/astar_trace/values.hpp"
#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

Record all_answers(const Instance& instance, const Trace& trace) {
  Record answers = answers_of(instance, trace);
  answers.push_back({"trace", trace_value(instance, trace)});
  return answers;
}

/// Nothing, if that algorithm reopens nodes without end.
Record by_algorithm(const Instance& instance, Algorithm algorithm) {
  try {
    return all_answers(instance, run(instance, instance.rules_for(algorithm), Recording::full));
  } catch (const Error&) {
    return {};
  }
}

/// With the goal left off the end of the trace, and with it put there.
std::vector<Record> stopped_at_discovery(const Instance& instance) {
  Trace trace = begin_trace(instance, instance.rules());
  while (!trace.search.discovered(instance.goal)) {
    if (!trace.search.next().valid()) return {};
    advance(instance, trace, trace.search.next(), Recording::full);
  }
  conclude(instance, trace);
  std::vector<Record> variants{all_answers(instance, trace)};
  advance(instance, trace, instance.goal, Recording::full);
  variants.push_back(all_answers(instance, trace));
  return variants;
}

/// The answers with f written wherever d is wanted.
Record f_written_for_d(const Instance& instance, Trace trace) {
  for (Stage& stage : trace.stages) {
    for (Offer& update : stage.updates) update.d = update.priority;
  }
  if (trace.route) trace.route->cost = trace.stages.back().priority;
  Record answers = all_answers(instance, trace);
  Record f = find(answers, "d")->record();
  for (auto& [name, value] : f) {
    if (!value.is_none()) value = value.number() + instance.h[instance.map.find(name)];
  }
  std::ranges::find(answers, "d", &Member::key)->value = std::move(f);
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

/// f is only written down for d; or the next d is built on it, as f(u) + w or as d[u] + w + h(v).
std::vector<Record> f_as_d(const Instance& instance) {
  const Instance from_f = with_h_on_arcs(instance, &Graph::Edge::from);
  const Trace built_on_f = run(from_f, from_f.rules(), Recording::full);
  return {f_written_for_d(instance, run(instance, instance.rules(), Recording::full)),
          all_answers(from_f, built_on_f), f_written_for_d(from_f, built_on_f),
          by_algorithm(with_h_on_arcs(instance, &Graph::Edge::to), Algorithm::dijkstra)};
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> found;
  if (instance.ties != Ties::any) {
    found.push_back(
        {"wrong-tie",
         compose("A tie was broken against the rule: {}.", tie_rule_text(instance.ties)),
         TieChoices(instance), true});
  }
  if (instance.goal.valid()) {
    found.push_back(
        {"stopped-at-discovery",
         "The search was stopped when the goal was first seen. It must go on until the goal is "
         "the node taken, since a shorter way may yet turn up.",
         giving(stopped_at_discovery(instance)), true});
  }
  if (instance.heuristic == Heuristic::zero) return found;

  const auto add_other = [&](Algorithm other, const char* id, const char* what) {
    if (other == instance.algorithm) return;
    found.push_back(
        {id,
         compose("This is what {} gives, which {}; {} goes by {}.", algorithm_name(other), what,
                 algorithm_name(instance.algorithm), priority_text(instance.algorithm)),
         giving({by_algorithm(instance, other)})});
  };
  add_other(Algorithm::dijkstra, "ignored-heuristic", "ignores $h$");
  add_other(Algorithm::best_first, "ignored-cost-so-far", "ignores the cost so far");
  add_other(Algorithm::astar, "ran-astar", "adds $d$ and $h$");
  if (instance.algorithm == Algorithm::astar) {
    found.push_back({"f-as-d",
                     "$f$ was used in place of $d$. $h$ only chooses the next node; it never goes "
                     "into a $d$-value.",
                     giving(f_as_d(instance))});
  }
  return found;
}

}  // namespace showwork::astar_trace
