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

std::vector<AnswerKey> answers() {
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

class SearchProblem final : public Problem {
 public:
  explicit SearchProblem(Instance instance) : instance_(std::move(instance)) {}

  Findings solve(Steps* steps) const override {
    const std::vector<Trace> traces =
        run_all(steps != nullptr ? Recording::full : Recording::brief);
    const Trace& trace = traces.front();
    const Audit verdict = audit(instance_, trace);
    if (steps != nullptr) narrate(*steps, instance_, trace, verdict);
    if (steps != nullptr && instance_.compare) {
      narrate_comparison(*steps, instance_, traces, verdict);
    }

    Findings findings{answers_of(instance_, trace), warnings(instance_, trace, verdict)};
    if (steps != nullptr) findings.answer("trace", trace_value(instance_, trace));
    if (instance_.goal.valid()) {
      findings.answer("shortest_cost", verdict.shortest ? Value(verdict.shortest->cost) : Value());
      findings.answer("admissible", !verdict.overestimate);
    }
    findings.answer("consistent", !verdict.inconsistency);
    if (instance_.compare) findings.answer("comparison", comparison_value(traces));
    return findings;
  }

  Question question(const std::vector<std::string>& asked) const override {
    return astar_trace::question(instance_, asked);
  }
  Questionnaire questionnaire() const override { return astar_trace::questionnaire(instance_); }
  std::vector<Mistake> mistakes() const override { return astar_trace::mistakes(instance_); }

 private:
  /// The algorithm asked for, and then the others if they are to be compared.
  std::vector<Trace> run_all(Recording recording) const {
    std::vector<Trace> traces;
    SearchRules rules = instance_.rules();
    traces.push_back(run(instance_, rules, recording));
    for (const Algorithm other : {Algorithm::astar, Algorithm::dijkstra, Algorithm::best_first}) {
      if (!instance_.compare || other == instance_.algorithm) continue;
      rules.algorithm = other;
      traces.push_back(run(instance_, rules, recording));
    }
    return traces;
  }

  Instance instance_;
};

}  // namespace

Kind kind() {
  return {
      .name = "astar-trace",
      .subject = "Search",
      .summary = "Trace A*, Dijkstra's algorithm or best-first search on a graph or a grid",
      .example = example,
      .keys = key_set,
      .answers = answers,
      .read = [](Node problem) -> std::unique_ptr<Problem> {
        return std::make_unique<SearchProblem>(read(problem));
      },
      .generator = generator(),
  };
}

}  // namespace showwork::astar_trace
