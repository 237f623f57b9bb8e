#include "kinds/search/astar_trace/tie_choices.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "kinds/search/astar_trace/trace.hpp"
#include "kinds/search/astar_trace/values.hpp"

namespace showwork::astar_trace {
namespace {

/// Trying every way to break ties stops after this many node labels have been copied.
constexpr std::size_t most_work = 500'000;

/// The nodes in the order that the student took them, as far as their answers tell.
std::vector<NodeId> choices_in(const Instance& instance, std::string_view part,
                               const Record& given) {
  std::vector<NodeId> nodes;
  for (const std::string_view source : {part, {"order"}, {"trace"}, {"path"}}) {
    const Value* answer = find(given, source);
    if (answer == nullptr || answer->is_none() ||
        (source != "order" && source != "trace" && source != "path")) {
      continue;
    }
    for (const Value& item : answer->list()) {
      nodes.push_back(instance.map.find((source == "trace" ? item["node"] : item).text()));
    }
    break;
  }
  return nodes;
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

/// What the rest of a search depends on.
std::vector<double> state_of(const Graph& graph, const Search& search) {
  std::vector<double> state;
  for (const NodeId u : graph.nodes()) {
    state.insert(state.end(),
                 {search.finished(u) ? 1.0 : 0.0, static_cast<double>(search.parent(u).value()),
                  search.d(u).rough().middle});
  }
  return state;
}

std::vector<Record> outcomes_of_all_choices(const Instance& instance) {
  const std::size_t size = instance.map.names.size();
  std::vector<Record> outcomes;
  std::set<std::vector<double>> seen;
  std::vector<Trace> open{begin_trace(instance, instance.rules())};
  for (std::size_t work = 0; !open.empty() && work < most_work;) {
    const Trace trace = std::move(open.back());
    open.pop_back();
    if (!trace.search.next().valid()) outcomes.push_back(answers_of(instance, trace));
    for (const NodeId u : trace.search.tied(size)) {
      work += size;
      if (work > most_work) break;
      Trace branch = trace;
      advance(instance, branch, u, Recording::brief);
      if (branch.route) {
        outcomes.push_back(answers_of(instance, branch));
      } else if (seen.insert(state_of(instance.graph(), branch.search)).second) {
        open.push_back(std::move(branch));
      }
    }
  }
  return outcomes;
}

/// Found when they are first wanted: most sheets never need them.
class AllOutcomes {
 public:
  const Method& get(const Instance& instance) {
    std::call_once(once_, [&] { method_ = giving(outcomes_of_all_choices(instance)); });
    return method_;
  }

 private:
  std::once_flag once_;
  Method method_;
};

}  // namespace

Method any_tie_choices(const Instance& instance) {
  return [&instance, all = std::make_shared<AllOutcomes>()](std::string_view part,
                                                            const Record& given) {
    const Trace steered = run_with_choices(instance, choices_in(instance, part, given));
    if (part == "trace") return std::vector<Value>{trace_value(instance, steered)};
    std::vector<Value> answers = giving({answers_of(instance, steered)})(part, given);
    if (part != "order" && !answers.empty()) {
      std::ranges::move(all->get(instance)(part, given), std::back_inserter(answers));
    }
    return answers;
  };
}

}  // namespace showwork::astar_trace
