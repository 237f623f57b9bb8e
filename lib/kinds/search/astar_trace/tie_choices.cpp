#include "kinds/search/astar_trace/tie_choices.hpp"

#include <algorithm>
#include <set>

#include "kinds/search/astar_trace/audit.hpp"
#include "kinds/search/astar_trace/trace.hpp"
#include "kinds/search/astar_trace/values.hpp"

namespace showwork::astar_trace {
namespace {

/// Trying every way to break ties stops after this many node labels have been copied.
constexpr std::size_t most_work = 500'000;

/// The nodes in the order that the student took them, as far as their answers tell.
std::vector<NodeId> choices_in(const Instance& instance, std::string_view part,
                               const Record& given) {
  for (const std::string_view source : {part, {"order"}, {"trace"}, {"path"}}) {
    const bool lists_nodes = source == "order" || source == "trace" || source == "path";
    const Value* answer = find(given, source);
    if (!lists_nodes || answer == nullptr || answer->is_none()) continue;
    std::vector<NodeId> nodes;
    for (const Value& item : answer->list()) {
      nodes.push_back(instance.map.find((source == "trace" ? item["node"] : item).text()));
    }
    return nodes;
  }
  return {};
}

/// Breaks each tie for the node that the student takes soonest.
Trace run_with_choices(const Instance& instance, const std::vector<NodeId>& choices) {
  NodeMap<std::vector<std::size_t>> turns(instance.map.names.size());  // The soonest last.
  for (std::size_t i = choices.size(); i-- > 0;) turns[choices[i]].push_back(i);
  const auto next_turn = [&](NodeId u) {
    return turns[u].empty() ? choices.size() : turns[u].back();
  };
  return run(instance, instance.rules(), Recording::full, [&](const Search& search) {
    const std::vector<NodeId> tied = search.tied(turns.size());
    const NodeId u = *std::ranges::min_element(tied, {}, next_turn);
    if (!turns[u].empty()) turns[u].pop_back();
    return u;
  });
}

/// What the rest of a search, and every answer but `order` and `trace`, depends on.
std::vector<double> state_of(const Graph& graph, const Trace& trace) {
  const Search& search = trace.search;
  std::vector<double> state;
  for (const NodeId u : graph.nodes()) {
    state.insert(state.end(),
                 {search.finished(u) ? 1.0 : 0.0, static_cast<double>(search.parent(u).value()),
                  search.d(u).rough().middle});
  }
  for (const Stage& stage : trace.stages) state.push_back(stage.priority.rough().middle);
  return state;
}

/// Visits a finished trace for each outcome that breaking ties in any way can have, and tells
/// whether it came to the end of them.
bool for_each_outcome(const Instance& instance, Algorithm algorithm,
                      const std::function<void(const Trace&)>& visit) {
  const std::size_t size = instance.map.names.size();
  std::set<std::vector<double>> seen;
  std::vector<Trace> open{begin_trace(instance, instance.rules_for(algorithm))};
  for (std::size_t work = 0; !open.empty();) {
    const Trace trace = std::move(open.back());
    open.pop_back();
    if (!trace.search.next().valid()) visit(trace);
    for (const NodeId u : trace.search.tied(size)) {
      work += size;
      if (work > most_work) return false;
      Trace branch = trace;
      advance(instance, branch, u, Recording::brief);
      if (branch.route) {
        visit(branch);
      } else if (seen.insert(state_of(instance.graph(), branch)).second) {
        open.push_back(std::move(branch));
      }
    }
  }
  return true;
}

/// Otherwise, every way of breaking ties finds a shortest path.
bool may_miss_shortest(const Instance& instance) {
  if (instance.algorithm != Algorithm::astar) return instance.algorithm != Algorithm::dijkstra;
  const Audit found = audit(instance, run(instance, instance.rules(), Recording::brief));
  return found.overestimate || (found.inconsistency && !instance.reopen);
}

}  // namespace

TieChoices::TieChoices(const Instance& instance)
    : instance_(&instance),
      answers_([&instance] {
        Outcomes found;
        found.are_all = for_each_outcome(instance, instance.algorithm, [&](const Trace& trace) {
          found.records.push_back(answers_of(instance, trace));
        });
        return found;
      }),
      rows_([&instance] {
        Outcomes found;
        for (const Algorithm algorithm : all_algorithms) {
          found.are_all &= for_each_outcome(instance, algorithm, [&](const Trace& trace) {
            found.records.push_back(Value(comparison_row(trace)).record());
          });
        }
        return found;
      }),
      cost_depends_on_ties_([&instance] { return may_miss_shortest(instance); }) {}

std::vector<Value> TieChoices::operator()(std::string_view part, const Record& given) const {
  const Trace steered = run_with_choices(*instance_, choices_in(*instance_, part, given));
  if (part == "trace") return {trace_value(*instance_, steered)};
  std::vector<Value> answers = giving({answers_of(*instance_, steered)})(part, given);
  if (part == "order" || answers.empty()) return answers;
  for (const Record& outcome : answers_->records) {
    if (const Value* answer = find(outcome, part)) answers.push_back(*answer);
  }
  return answers;
}

bool TieChoices::gives_row(const Value& row, const Standard& standard) const {
  return std::ranges::any_of(rows_->records,
                             [&](const Record& one) { return same(row, one, standard); });
}

bool TieChoices::may_miss(std::string_view part, const Record& given) const {
  if (part == "comparison") return !rows_->are_all;
  if (find(given, "order") != nullptr || find(given, "trace") != nullptr) return false;
  if ((part == "cost" || part == "path") && !*cost_depends_on_ties_) return false;
  return !answers_->are_all;
}

}  // namespace showwork::astar_trace
