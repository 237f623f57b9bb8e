#include "kinds/search/astar_trace/kind.hpp"

#include "kinds/search/astar_trace/audit.hpp"
#include "kinds/search/astar_trace/generate.hpp"
#include "kinds/search/astar_trace/mistakes.hpp"
#include "kinds/search/astar_trace/narrate.hpp"
#include "kinds/search/astar_trace/narrate_comparison.hpp"
#include "kinds/search/astar_trace/narrate_verdict.hpp"
#include "kinds/search/astar_trace/parts.hpp"
#include "kinds/search/astar_trace/question.hpp"
#include "kinds/search/astar_trace/read.hpp"
#include "kinds/search/astar_trace/values.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::string_view example = R"({
  "kind": "astar-trace",
  "nodes": {"s": [0, 0], "a": [1, 2], "b": [3, 1], "t": [4, 3]},
  "edges": [["s", "a", 3], ["s", "b", 6], ["a", "b", 2], ["a", "t", 6], ["b", "t", 3]],
  "start": "s",
  "goal": "t",
  "heuristic": "manhattan"
}
)";

std::vector<LegacyAnswer> answers() {
  using namespace shape;
  const Shape d_value = number().or_else("∞");
  const Shape cost = number().or_else("no path");
  return {
      {"order", list(name()), "The nodes as they are processed, the goal included."},
      {"f", list(number()), "Each one's priority at that time."},
      {"trace", rows({{"node", name()}, {"updates", map(d_value.with_notes())}}),
       "For each stage, its node and the d-values that it lowers."},
      {"d", map(d_value), "The final d-value of every node."},
      {"parent", map(name().or_else("none")), "Each node's parent in the search tree."},
      {"path", path(name()).or_else("no path"), "The path found."},
      {"cost", cost, "Its cost: the goal's d-value."},
      {"shortest_cost", cost, "The cost of a shortest path."},
      {"admissible", truth(), "Whether h is nowhere more than the true cost to the goal."},
      {"consistent", truth(), "Whether h(u) <= w(u,v) + h(v) on every edge."},
      {"comparison", rows({{"algorithm", name()}, {"cost", cost}, {"processed", number()}}),
       "With compare: each algorithm's cost and number of stages."},
  };
}

/// The algorithm asked for, and then the others if they are to be compared.
std::vector<Trace> run_all(const Instance& instance, Recording recording) {
  std::vector<Trace> traces;
  traces.push_back(run(instance, instance.rules(), recording));
  for (const Algorithm other : all_algorithms) {
    if (!instance.compare || other == instance.algorithm) continue;
    traces.push_back(run(instance, instance.rules_for(other), recording));
  }
  return traces;
}

Findings solve(const Instance& instance, Steps* steps) {
  const std::vector<Trace> traces =
      run_all(instance, steps != nullptr ? Recording::full : Recording::brief);
  const Trace& trace = traces.front();
  const Audit verdict = audit(instance, trace);
  Findings findings{answers_of(instance, trace), warnings(instance, trace, verdict)};
  if (steps != nullptr) {
    narrate(*steps, instance, trace, verdict);
    if (instance.compare) narrate_comparison(*steps, instance, traces, verdict);
    // It counts as working, as it needs every update to be recorded.
    findings.answer("trace", trace_value(instance, trace));
  }
  if (instance.goal.valid()) {
    findings.answer("shortest_cost", verdict.shortest ? Value(verdict.shortest->cost) : Value());
    findings.answer("admissible", !verdict.overestimate);
  }
  findings.answer("consistent", !verdict.inconsistency);
  if (instance.compare) findings.answer("comparison", list_of(traces, comparison_row));
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "astar-trace",
      .subject = "Search",
      .summary = "Trace A*, Dijkstra's algorithm or best-first search on a graph or a grid",
      .example = example,
      .keys = key_set,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
      .may_be_huge = may_be_huge,
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::astar_trace
