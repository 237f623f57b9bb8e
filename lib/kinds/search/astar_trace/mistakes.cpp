// Searches other than the key's: with other ties, wrong methods or other conventions. And the
// reasons for the key.

#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

using Forms = std::vector<Answers>;

/// No forms, if that algorithm reopens nodes too often.
Forms by_algorithm(const Instance& instance, Algorithm algorithm) {
  try {
    return {metered([&] { return answers_of(run(instance, algorithm, Recording::full)); })};
  } catch (const TooMuchWork&) {
    return {};
  }
}

/// Both without and with a last stage for the goal.
Forms stopped_at_discovery(const Instance& instance) {
  Trace trace(instance, instance.algorithm, Recording::full);
  while (none_of(instance.goals, [&](NodeId u) { return trace.search.discovered(u); })) {
    if (!trace.search.next().valid()) return {};
    trace.advance(trace.search.next());
  }
  trace.conclude();
  const Answers without = answers_of(trace);
  trace.advance(trace.route->nodes.back());
  return {without, answers_of(trace)};
}

/// The answers with f written wherever d is asked for.
Answers f_written_for_d(Trace trace) {
  for (Stage& stage : trace.stages) {
    for (Offer& update : stage.updates) update.d = update.priority;
  }
  if (trace.route) trace.route->cost = trace.stages.back().priority;
  Answers answers = answers_of(trace);
  for (auto& [name, d] : *answers.d) {
    if (d) *d += trace.instance.h[trace.instance.map.find(name)];
  }
  return answers;
}

/// The same graph with h added to each arc, at its start or at its end.
Instance with_h_on_arcs(Instance instance, NodeId Graph::Edge::* end) {
  std::vector<Graph::Edge> arcs;
  for (const NodeId u : instance.graph().nodes()) {
    for (const Graph::Arc& arc : instance.graph().arcs(u)) {
      Graph::Edge& edge = arcs.emplace_back(Graph::Edge{u, arc.to, instance.graph().weight(arc)});
      edge.weight += abs(instance.h[edge.*end]);
    }
  }
  instance.map.graph = Graph(instance.size(), std::move(arcs), Graph::Direction::directed);
  instance.reopen = false;
  return instance;
}

/// Either f is only written down in place of d, or the next d is built on it: as f(u) + w, or as
/// d[u] + w + h(v).
Forms f_as_d(const Instance& instance) {
  const Instance from_f = with_h_on_arcs(instance, &Graph::Edge::from);
  const Trace built_on_f = run(from_f, Algorithm::astar, Recording::full);
  Forms forms = by_algorithm(with_h_on_arcs(instance, &Graph::Edge::to), Algorithm::dijkstra);
  append(forms, {f_written_for_d(run(instance, Algorithm::astar, Recording::full)),
                 answers_of(built_on_f), f_written_for_d(built_on_f)});
  return forms;
}

/// Moves each row's updates to the row above, where they were made. The last stage makes none.
std::optional<Value> updates_moved_up(const Value& trace) {
  auto rows = value_as<std::vector<TraceRow>>(trace);
  if (rows.empty() || !rows.front().updates.empty()) return std::nullopt;
  for (std::size_t i = 1; i < rows.size(); ++i) rows[i - 1].updates.swap(rows[i].updates);
  return to_value(rows);
}

std::optional<Value> without_parent(const std::string& start, const Value& parents) {
  Record entries = parents.record();
  if (std::erase(entries, Member{start, start}) == 0) return std::nullopt;
  entries.push_back({start, Value()});
  return Value(std::move(entries));
}

std::optional<Value> ending_with(const std::string& goal, const Value& order) {
  List nodes = order.list();
  nodes.emplace_back(goal);
  return Value(std::move(nodes));
}

Text why_order(const Instance& instance, const Value& node) {
  const Text stopping = "The search stops once the goal is processed.";
  if (node.is_none()) return when(instance.has_goal(), stopping);
  const Trace trace = run(instance, instance.algorithm);
  const auto stage = std::ranges::find(trace.stages, instance.node(node), &Stage::node);
  if (stage == trace.stages.end()) return {};
  return compose("No waiting node has a smaller $f$ than $f({}) {}$, and {}.", name(node.text()),
                 equals_estimate(stage->priority), tie_rule_text(instance.ties));
}

Text why_d(const Trace& trace, NodeId v) {
  const Instance& instance = trace.instance;
  if (!v.valid()) return {};
  if (v == instance.start) return "It is the start.";
  const NodeId u = trace.search.parent(v);
  if (!u.valid()) return compose("The search never discovers {}.", instance.name_of(v));
  const Number& d = trace.search.d(v);
  const Number& weight = *instance.graph().weight(u, v);
  return compose("$d[{}]$ is last lowered from {}, to ${} + {} {}$.", instance.name_of(v),
                 instance.name_of(u), factor(d - weight), factor(weight), equals(d));
}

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

void give_reasons(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::order].why = std::bind_front(why_order, std::cref(instance));
  rubric[&Answers::f].why = [&instance](const Value&) {
    return compose("A node's priority is {}.", priority_text(instance.algorithm));
  };
  rubric[&Answers::d].why = rubric[&Answers::parent].why = [&instance](const Value& node) {
    return why_d(run(instance, instance.algorithm), instance.node(node));
  };
  rubric[&Answers::path].why = [](const Value&) {
    return "To find the path, follow the parents back from the goal.";
  };
  rubric[&Answers::cost].why = [&instance](const Value&) {
    const Trace trace = run(instance, instance.algorithm);
    return why_d(trace, trace.route ? trace.route->nodes.back() : instance.goals.front());
  };
  rubric[&Answers::shortest_cost].why = [&instance](const Value&) {
    const auto route = shortest_route(instance.graph(), instance.start, instance.goals);
    return route ? compose("A shortest path is {}.", path_text(instance, route->nodes)) : Text();
  };
  const auto warning_or = [&instance](std::string_view id, const char* otherwise) {
    return [&instance, id, otherwise](const Value&) {
      const Trace trace = run(instance, instance.algorithm);
      const std::vector<Warning> all = warnings(trace, audit(trace));
      const auto found = position_of(all, id, &Warning::id);
      return found ? all[*found].text : otherwise;
    };
  };
  rubric[&Answers::admissible].why =
      warning_or("inadmissible-heuristic", "$h$ is never more than the true cost to the goal.");
  rubric[&Answers::consistent].why =
      warning_or("inconsistent-heuristic", "On every edge, $h(u) ≤ w(u,v) + h(v)$.");
}

void add_conventions(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::trace].conventions.push_back(
      {.mistake = {"values-before-stage",
                   "Each row has the $d$-values from before its stage. The key has those after "
                   "it."},
       .rule = "Each row must have the values after its stage.",
       .translate = updates_moved_up});
  rubric[&Answers::parent].conventions.push_back(
      {.mistake = {"start-own-parent", "The start is its own parent. In the key it has none."},
       .rule = "The start has no parent.",
       .translate = std::bind_front(without_parent, instance.map.names[instance.start])});
  rubric[&Answers::path].conventions.push_back(
      {.mistake = {"path-reversed", "The path is listed backwards, from the goal to the start."},
       .translate = in_reverse,
       .is_fixed = true});
  for (const NodeId goal : instance.goals) {
    rubric[&Answers::order].conventions.push_back(
        {.mistake = {"goal-left-out", "The goal is not listed, but it counts as processed."},
         .translate = std::bind_front(ending_with, instance.map.names[goal]),
         .is_fixed = true});
  }
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.ties != Ties::any) {
    const Text rule = compose("The rule is that {}.", tie_rule_text(instance.ties));
    found.add_slip("wrong-tie", "A tie was broken in the wrong way. " + rule, TieChoices(instance));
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
  if (instance.algorithm != Algorithm::astar) return;
  found.add("f-as-d",
            "$f$ was used instead of $d$. The heuristic $h$ only helps to choose the next node. It "
            "is never part of a $d$-value.",
            [&instance] { return f_as_d(instance); });
}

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
