#include "kinds/search/astar_trace/ties.hpp"

#include "kinds/search/astar_trace/solve.hpp"

namespace showwork::astar_trace {
namespace {

template <class T, Literal Name>
void add_to(Record& record, const Answer<T, Name>& answer) {
  if (answer.is_given()) record.push_back({std::string(Name.view()), to_value(*answer)});
}

Record record_of(const Instance& instance, const Trace& trace) {
  const Answers found = answers_of(instance, trace);
  Record record;
  const auto add = [&](const auto&... answers) { (add_to(record, answers), ...); };
  add(found.trace, found.order, found.f, found.d, found.parent, found.path, found.cost);
  return record;
}

/// The nodes in the order that the student processed them, as far as their answers show it.
std::vector<NodeId> choices_in(const Instance& instance, std::string_view part,
                               const Record& given) {
  std::array sources{name_of(&Answers::order), name_of(&Answers::trace), name_of(&Answers::path)};
  std::ranges::stable_partition(sources, [&](std::string_view source) { return source == part; });
  for (const std::string_view source : sources) {
    const Value* answer = find(given, source);
    if (answer == nullptr || answer->is_none()) continue;
    std::vector<NodeId> nodes;
    for (const Value& item : answer->list()) {
      nodes.push_back(
          instance.map.find((source == name_of(&Answers::trace) ? item["node"] : item).text()));
    }
    return nodes;
  }
  return {};
}

/// Breaks each tie in favour of the node that the student processes first.
Trace run_with_choices(const Instance& instance, const std::vector<NodeId>& choices) {
  NodeMap<std::vector<std::size_t>> turns(instance.map.names.size());  // Each from last to first.
  for (std::size_t i = choices.size(); i-- > 0;) turns[choices[i]].push_back(i);
  const auto next_turn = [&](NodeId u) {
    return turns[u].empty() ? choices.size() : turns[u].back();
  };
  return run(instance, instance.rules(), Recording::full, [&](const Search& search) {
    const std::vector<NodeId> tied = search.tied(turns.size());
    spend(5 * tied.size());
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

/// Visits a finished trace for each outcome that breaking ties can have. Returns false if there are
/// too many to visit them all.
bool for_each_outcome(const Instance& instance, Algorithm algorithm,
                      const std::function<void(const Trace&)>& visit) {
  // This counts more than the copying, because each outcome is kept and judged for every student.
  constexpr std::size_t steps_per_node = 600;
  const std::size_t size = instance.map.names.size();
  std::set<std::vector<double>> seen;
  std::vector<Trace> open{begin_trace(instance, instance.rules_for(algorithm), Recording::brief)};
  try {
    const WorkMeter meter;
    while (!open.empty()) {
      const Trace trace = std::move(open.back());
      open.pop_back();
      if (!trace.search.next().valid()) visit(trace);
      for (const NodeId u : trace.search.tied(size)) {
        spend(steps_per_node * size);
        Trace branch = trace;
        advance(instance, branch, u);
        if (branch.route) {
          visit(branch);
        } else if (seen.insert(state_of(instance.graph(), branch)).second) {
          open.push_back(std::move(branch));
        }
      }
    }
  } catch (const TooMuchWork&) {
    return false;
  }
  return true;
}

/// If this is false, every way of breaking ties finds a shortest path.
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
          found.records.push_back(record_of(instance, trace));
        });
        return found;
      }),
      rows_([&instance] {
        Outcomes found;
        for (const auto& [keyword, algorithm] : algorithms.entries) {
          found.are_all &= for_each_outcome(instance, algorithm, [&](const Trace& trace) {
            found.records.push_back(to_value(comparison_row(trace)).record());
          });
        }
        return found;
      }),
      cost_depends_on_ties_([&instance] { return may_miss_shortest(instance); }) {}

std::vector<Value> TieChoices::operator()(std::string_view part, const Record& given) const {
  const Trace steered = run_with_choices(*instance_, choices_in(*instance_, part, given));
  std::vector<Value> answers = giving({record_of(*instance_, steered)})(part, given);
  if (answers.empty() || part == name_of(&Answers::trace) || part == name_of(&Answers::order)) {
    return answers;
  }
  for (const Record& outcome : answers_->records) {
    if (const Value* answer = find(outcome, part)) answers.push_back(*answer);
  }
  return answers;
}

bool TieChoices::gives_row(const Value& row, const Standard& standard) const {
  return any_of(rows_->records, [&](const Record& one) { return same(row, one, standard); });
}

bool TieChoices::may_miss(std::string_view part, const Record& given) const {
  if (part == name_of(&Answers::comparison)) return !rows_->are_all;
  if (find(given, &Answers::order) != nullptr || find(given, &Answers::trace) != nullptr) {
    return false;
  }
  const bool is_route = part == name_of(&Answers::cost) || part == name_of(&Answers::path);
  if (is_route && !*cost_depends_on_ties_) return false;
  return !answers_->are_all;
}

}  // namespace showwork::astar_trace
