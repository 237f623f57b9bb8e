#include "kinds/search/astar_trace/narrate_verdict.hpp"

#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

Text overestimate_text(const Instance& instance, const Overestimate& fault) {
  return compose("$h({}) {}$, but the cheapest way from there to {} costs {}",
                 node_name(instance, fault.node), equals(instance.h[fault.node]),
                 node_name(instance, instance.goal), with_decimal(fault.distance));
}

Text inconsistency_text(const Instance& instance, const Inconsistency& edge) {
  const Text from = node_name(instance, edge.from);
  const Text to = node_name(instance, edge.to);
  return compose("$h({}) {}$ is more than $w({},{}) + h({}) {}$", from,
                 equals(instance.h[edge.from]), from, to, to,
                 equals(edge.weight + instance.h[edge.to]));
}

void explain_success(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  if (trace.algorithm == Algorithm::dijkstra) {
    steps.say(
        "Nodes are taken in order of distance and no weight is negative, so the path had to be "
        "shortest.");
  } else if (trace.algorithm == Algorithm::best_first) {
    steps.say(
        "That is luck: best-first search ignores the cost so far, and promises no shortest path.");
  } else if (!audit.inconsistency) {
    steps.say(
        "$h$ is consistent: $h(u) ≤ w(u,v) + h(v)$ on every edge. So each node has its true "
        "distance when it is taken, and the path had to be shortest.");
  } else if (instance.reopen && !audit.overestimate) {
    steps.say(
        "$h$ never overestimates, and finished nodes are reopened. Together these make the path "
        "shortest, although $h$ is not consistent.");
  } else {
    steps.say("That is luck: with an {} heuristic, this search promises no shortest path.",
              audit.overestimate ? "inadmissible" : "inconsistent");
  }
}

void explain_failure(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  const NodeId astray = audit.first_astray;
  const Text node = node_name(instance, astray);
  Text text =
      compose("A shortest path is {}, of cost {}. ", path_text(instance, audit.shortest->nodes),
              with_decimal(audit.shortest->cost));
  if (trace.search.finished(astray)) {
    text += compose(
        "The search finished {} with $d {}$, before it found the shorter way there, and did "
        "not go back.",
        node, equals(trace.search.d(astray)));
  } else {
    text += compose("The search left {} waiting at $f {}$, and took {} at $f {}$.", node,
                    equals(trace.search.priority(astray)), node_name(instance, instance.goal),
                    equals(trace.stages.back().priority));
  }
  if (trace.algorithm == Algorithm::best_first) {
    text += " Best-first search ignores the cost so far, so no heuristic can prevent this.";
  } else if (audit.overestimate && audit.overestimate->node == astray) {
    text += compose(" The cause is an overestimate: {}.",
                    overestimate_text(instance, *audit.overestimate));
  } else {
    text += compose(" The cause is an inconsistent edge: {}.",
                    inconsistency_text(instance, *audit.inconsistency));
  }
  steps.add(Paragraph{std::move(text)});
}

}  // namespace

void narrate_verdict(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  const bool shortest = is_shortest(*trace.route, *audit.shortest);
  steps.heading("Why the path is {}", shortest ? "shortest" : "not shortest");
  steps.only_for({"path", "cost", "shortest_cost", "admissible", "consistent"});
  (shortest ? explain_success : explain_failure)(steps, instance, trace, audit);
}

std::vector<Warning> warnings(const Instance& instance, const Trace& trace, const Audit& audit) {
  std::vector<Warning> found;
  if (audit.overestimate) {
    found.push_back(
        {"inadmissible-heuristic", compose("The heuristic is not admissible: {}.",
                                           overestimate_text(instance, *audit.overestimate))});
  }
  if (audit.inconsistency) {
    found.push_back(
        {"inconsistent-heuristic", compose("The heuristic is not consistent: {}.",
                                           inconsistency_text(instance, *audit.inconsistency))});
  }
  if (audit.first_astray.valid()) {
    found.push_back({"not-shortest",
                     compose("The cost found, {}, is not the least, which is {}.",
                             with_decimal(trace.route->cost), with_decimal(audit.shortest->cost))});
  }
  return found;
}

}  // namespace showwork::astar_trace
