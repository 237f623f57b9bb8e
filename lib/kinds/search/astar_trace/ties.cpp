#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

Record record_of(const Trace& trace) {
  const Answers found = answers_of(trace);
  Record record;
  const auto add = [&]<class T, Literal Name>(const Answer<T, Name>& answer) {
    if (answer.is_given()) record.push_back({std::string(Name.view()), to_value(*answer)});
  };
  const auto add_each = [&](const auto&... answers) { (add(answers), ...); };
  add_each(found.trace, found.order, found.f, found.d, found.parent, found.path, found.cost);
  return record;
}

Record row_of(const Trace& trace) { return to_value(comparison_row(trace)).record(); }

/// The nodes in the order that the student processed them, as far as their answers show it.
Nodes choices_in(const Instance& instance, std::string_view part, const Record& given) {
  std::array sources{name_of(&Answers::order), name_of(&Answers::trace), name_of(&Answers::path)};
  std::ranges::stable_partition(sources, [&](std::string_view source) { return source == part; });
  for (const std::string_view source : sources) {
    const Value* answer = find(given, source);
    if (answer == nullptr || answer->is_none()) continue;
    return mapped(answer->list(), [&](const Value& item) {
      return instance.node(source == name_of(&Answers::trace) ? item["node"] : item);
    });
  }
  return {};
}

/// Breaks each tie in favour of the node that the student processes first.
Trace run_with_choices(const Instance& instance, const Nodes& choices) {
  NodeMap<std::vector<std::size_t>> turns(instance.size());  // Each from last to first.
  for (std::size_t i = choices.size(); i-- > 0;) turns[choices[i]].push_back(i);
  const auto turn = [&](NodeId u) { return turns[u].empty() ? choices.size() : turns[u].back(); };
  return run(instance, instance.algorithm, Recording::full, [&](const Trace& trace) {
    const Nodes tied = trace.candidates();
    spend(5 * tied.size());
    const NodeId u = std::ranges::min(tied, {}, turn);
    if (!turns[u].empty()) turns[u].pop_back();
    return u;
  });
}

/// What the rest of a search, and every answer but `order` and `trace`, depends on.
std::vector<double> state_of(const Trace& trace) {
  const Search& search = trace.search;
  auto state = mapped(trace.stages, [](const Stage& at) { return at.priority.rough().middle; });
  for (const NodeId u : trace.instance.graph().nodes()) {
    const auto parent = static_cast<double>(search.parent(u).value());
    state.insert(state.end(), {search.finished(u) ? 1.0 : 0.0, parent, search.d(u).rough().middle});
  }
  return state;
}

/// Adds a summary of each outcome that breaking ties can have, until the work limit is reached.
void add_outcomes(const Instance& instance, Algorithm algorithm, Record (*summary)(const Trace&),
                  TieChoices::Outcomes& found) {
  // This counts more than the copying, because each outcome is kept and judged for every student.
  constexpr std::size_t steps_per_node = 600;
  std::set<std::vector<double>> seen;
  std::vector<Trace> open{Trace(instance, algorithm)};
  try {
    const WorkMeter meter;
    while (!open.empty()) {
      const Trace trace = std::move(open.back());
      open.pop_back();
      if (!trace.search.next().valid()) found.records.push_back(summary(trace));
      for (const NodeId u : trace.candidates()) {
        spend(steps_per_node * instance.size());
        Trace branch = trace;
        branch.advance(u);
        if (branch.route) {
          found.records.push_back(summary(branch));
        } else if (seen.insert(state_of(branch)).second) {
          open.push_back(std::move(branch));
        }
      }
    }
  } catch (const TooMuchWork&) {
    found.are_all = false;
  }
}

/// If this is false, every way of breaking ties finds a shortest path.
bool may_miss_shortest(const Instance& instance) {
  if (instance.algorithm != Algorithm::astar) return instance.algorithm != Algorithm::dijkstra;
  const Audit found = audit(run(instance, instance.algorithm));
  return found.overestimate || (found.inconsistency && !instance.reopen);
}

}  // namespace

TieChoices::TieChoices(const Instance& instance)
    : instance_(&instance),
      answers_([&instance] {
        Outcomes found;
        add_outcomes(instance, instance.algorithm, record_of, found);
        return found;
      }),
      rows_([&instance] {
        Outcomes found;
        for (const auto& [keyword, algorithm] : algorithms.entries) {
          add_outcomes(instance, algorithm, row_of, found);
        }
        return found;
      }),
      cost_depends_on_ties_([&instance] { return may_miss_shortest(instance); }) {}

std::vector<Value> TieChoices::operator()(std::string_view part, const Record& given) const {
  const Trace steered = run_with_choices(*instance_, choices_in(*instance_, part, given));
  std::vector<Value> answers = giving({record_of(steered)})(part, given);
  const bool shows_choices = part == name_of(&Answers::trace) || part == name_of(&Answers::order);
  if (answers.empty() || shows_choices) return answers;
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
  const auto is_given = [&](AnswerName answer) { return has(given, answer.text(), &Member::key); };
  if (is_given(&Answers::order) || is_given(&Answers::trace)) return false;
  const bool is_route = part == name_of(&Answers::cost) || part == name_of(&Answers::path);
  return (!is_route || *cost_depends_on_ties_) && !answers_->are_all;
}

}  // namespace showwork::astar_trace
