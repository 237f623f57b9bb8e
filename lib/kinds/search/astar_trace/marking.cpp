
#include "kinds/search/astar_trace/notation.hpp"
#include "kinds/search/astar_trace/solve.hpp"
#include "kinds/search/astar_trace/ties.hpp"
#include "marking/judges/labelled_numbers.hpp"
#include "marking/judges/replay.hpp"

namespace showwork::astar_trace {
namespace {

/// A row of a student's trace, after `tidy_trace`.
struct OwnRow {
  NodeId node;
  std::map<NodeId, Number> updates;

  OwnRow(const Instance& instance, const TraceRow& row) : node(instance.map.find(row.node)) {
    for (const auto& [name, d] : row.updates) updates.emplace(instance.map.find(name), d.value());
  }
};

/// Whether a value that was rounded is used in later rows as it was written, or with its exact
/// value.
enum class Rounding { kept, undone };

/// The search as it is after a student's own stages.
class OwnSearch {
 public:
  OwnSearch(const Instance& instance, Precision precision, Rounding rounding)
      : instance_(instance),
        precision_(std::move(precision)),
        rounding_(rounding),
        trace_(begin_trace(instance, instance.rules(), Recording::brief)) {}

  std::optional<Fault> check(const OwnRow& row) const {
    if (auto fault = check_choice(row.node)) return fault;
    const std::map<NodeId, Number> due = updates_due(row.node);
    for (const auto& [v, d] : due) {
      const auto written = row.updates.find(v);
      if (written == row.updates.end()) return missed_update(row.node, v);
      if (!precision_.accepts(written->second, d)) {
        return wrong_update(row.node, v, written->second);
      }
    }
    for (const auto& [v, d] : row.updates) {
      if (!due.contains(v)) return needless_update(row.node, v, d);
    }
    return std::nullopt;
  }

  void take(const OwnRow& row) {
    Search& search = trace_.search;
    const NodeId u = row.node;
    // A node that the student never discovered is given the d-value that it should have had by now.
    if (!search.discovered(u)) discover(u);
    const std::map<NodeId, Number> due = updates_due(u);
    trace_.stages.push_back({u, search.d(u), search.priority(u)});
    search.finish(u);
    for (const auto& [v, d] : row.updates) {
      const bool meant =
          rounding_ == Rounding::undone && due.contains(v) && precision_.accepts(d, due.at(v));
      const bool stays_finished = !search.may_update(v) || v == u;
      search.update(v, meant ? due.at(v) : d, v == u ? search.parent(u) : u);
      if (stays_finished) search.finish(v);
    }
    stopped_ = stopped_ || instance_.is_goal(u);
  }

  Text remainder() const {
    if (stopped_ || !search().next().valid()) return "the right trace has more stages";
    return compose("the search is not over, because {} is still waiting{}", label(search().next()),
                   instance_.has_goal() ? " and the goal has not been processed" : "");
  }

  const Trace& trace() const { return trace_; }

 private:
  const Search& search() const { return trace_.search; }
  Text label(NodeId u) const { return node_name(instance_, u); }

  void discover(NodeId v) {
    spend(2 * trace_.stages.size());
    for (const Stage& stage : trace_.stages) {
      const Number* weight = instance_.graph().weight(stage.node, v);
      if (weight == nullptr || (search().discovered(v) && stage.d + *weight >= search().d(v))) {
        continue;
      }
      trace_.search.update(v, stage.d + *weight, stage.node);
    }
    if (!search().discovered(v)) trace_.search.update(v, 0, NodeId());
  }

  std::map<NodeId, Number> updates_due(NodeId u) const {
    std::map<NodeId, Number> due;
    if (instance_.is_goal(u)) return due;
    spend(4 * instance_.graph().arcs(u).size());
    for (const Graph::Arc& arc : instance_.graph().arcs(u)) {
      const auto shorter =
          search().may_update(arc.to) ? search().shorter_way(u, arc) : std::nullopt;
      if (shorter) due.emplace(arc.to, *shorter);
    }
    return due;
  }

  std::optional<Fault> check_choice(NodeId u) const {
    const NodeId next = search().next();
    if (stopped_) {
      return Fault{.correction = "the search stops once the goal is processed",
                   .hint = "this has too many stages"};
    }
    if (!next.valid()) {
      return Fault{.correction = "no node is waiting, so the search is over",
                   .hint = "this has too many stages"};
    }
    const bool waits = search().discovered(u) && !search().finished(u);
    const bool ties = waits && search().priority(u) == search().priority(next);
    if (u == next || (ties && instance_.ties == Ties::any)) return std::nullopt;

    Text reason;
    if (ties) {
      reason = compose("both have $f {}$, and {}", equals_estimate(search().priority(u)),
                       tie_rule_text(instance_.ties));
    } else if (waits) {
      reason = compose("$f({}) {}$ is less than $f({}) {}$", label(next),
                       equals_estimate(search().priority(next)), label(u),
                       equals_estimate(search().priority(u)));
    } else {
      reason = compose("{} {}", label(u),
                       search().discovered(u) ? "is finished" : "has not been discovered");
    }
    return Fault{.correction = compose("the node should be {}, not {}, because {}", label(next),
                                       label(u), reason),
                 .hint = "check which node is processed"};
  }

  /// "d[a] + w(a,b) = 3 + 2 = 5".
  Text sum(NodeId u, NodeId v) const {
    const Number& weight = *instance_.graph().weight(u, v);
    return compose("$d[{}] + w({},{}) = {} + {} {}$", label(u), label(u), label(v),
                   factor(search().d(u)), factor(weight), equals(search().d(u) + weight));
  }

  Fault missed_update(NodeId u, NodeId v) const {
    return {.correction = compose("$d[{}]$ should be lowered to {}, but it is not updated",
                                  label(v), sum(u, v)),
            .hint = "an update is missing"};
  }

  Fault wrong_update(NodeId u, NodeId v, const Number& written) const {
    const bool coarse =
        precision_.is_too_coarse(written, search().d(u) + *instance_.graph().weight(u, v));
    const Text advice =
        coarse ? compose("; that is rounded too much, so write it {}", precision_.describe())
               : Text();
    return {.correction = compose("$d[{}]$ should be {}, not {}{}", label(v), sum(u, v),
                                  as_written(written), advice),
            .hint = compose("check $d[{}]${}", label(v), rounding_hint(written, precision_))};
  }

  Fault needless_update(NodeId u, NodeId v, const Number& written) const {
    Text reason;
    if (instance_.is_goal(u)) {
      reason = "the search stops when the goal is processed";
    } else if (instance_.graph().weight(u, v) == nullptr) {
      reason = compose("no edge leads from {} to {}", label(u), label(v));
    } else if (!search().may_update(v) || !search().discovered(v)) {
      reason = "a finished node is never updated";
    } else {
      reason = compose("{} is not less than {}", sum(u, v), with_decimal(search().d(v)));
    }
    return {.correction = compose("$d[{}]$ should not change to {}, because {}", label(v),
                                  as_written(written), reason),
            .hint = compose("check $d[{}]$", label(v))};
  }

  const Instance& instance_;
  Precision precision_;
  Rounding rounding_;
  Trace trace_;
  bool stopped_ = false;
};

/// A row is accepted if it follows from the exact values, or from the values as they were rounded.
class TraceReplay final : public Replay {
 public:
  TraceReplay(const Instance& instance, const Precision& precision)
      : instance_(instance),
        exact_(instance, precision, Rounding::undone),
        rounded_(instance, precision, Rounding::kept) {}

  std::optional<Fault> check(const Value& value) const override {
    const OwnRow row(instance_, value_as<TraceRow>(value));
    auto fault = exact_.check(row);
    return fault && rounded_.check(row) ? std::move(fault) : std::nullopt;
  }

  void take(const Value& value) override {
    const OwnRow row(instance_, value_as<TraceRow>(value));
    exact_.take(row);
    rounded_.take(row);
  }

  Text remainder() const override { return exact_.remainder(); }

 private:
  const Instance& instance_;
  OwnSearch exact_;
  OwnSearch rounded_;
};

/// Removes what is not an update: a d-value that is repeated, or ∞.
Value tidy_trace(const Instance& instance, const Value& trace) {
  std::map<std::string, Number> latest{{instance.map.names[instance.start], 0}};
  auto rows = value_as<std::vector<TraceRow>>(trace);
  for (TraceRow& row : rows) {
    for (const auto& [node, d] : std::exchange(row.updates, {})) {
      const auto old = latest.find(node);
      if (!d || (old != latest.end() && old->second == *d)) continue;
      latest[node] = *d;
      row.updates.push_back({node, d});
    }
  }
  return to_value(rows);
}

/// A search that stops before the goal, with nodes still waiting, does not show that there is no
/// path.
Answers settled_answers(const Instance& instance, Trace trace) {
  conclude(instance, trace);
  Answers answers = answers_of(instance, trace);
  if (!trace.route && trace.search.next().valid()) {
    answers.path = {};
    answers.cost = {};
  }
  return answers;
}

Answers answers_from_trace(const Instance& instance, const std::vector<TraceRow>& rows) {
  OwnSearch search(instance, {}, Rounding::undone);
  for (const TraceRow& row : rows) search.take(OwnRow(instance, row));
  return settled_answers(instance, search.trace());
}

Answers answers_from_order(const Instance& instance, const Names& order) {
  Trace trace = begin_trace(instance, instance.rules(), Recording::brief);
  for (const std::string& name : order) {
    const NodeId u = instance.map.find(name);
    if (!trace.search.discovered(u)) return {};
    spend(instance.graph().arcs(u).size());
    advance(instance, trace, u);
  }
  return settled_answers(instance, std::move(trace));
}

/// The answer follows from the student's own trace, and from their own order.
template <class T, Literal Name>
void follow_the_search(const Instance& instance, Rubric& rubric,
                       Answer<T, Name> Answers::* answer) {
  const auto by = [&instance, answer](auto answers_from) {
    return [&instance, answer, answers_from](const auto& own) {
      const Answer<T, Name> found = answers_from(instance, own).*answer;
      return found.is_given() ? std::make_optional<T>(*found) : std::nullopt;
    };
  };
  follow(rubric, answer, from(&Answers::trace), by(answers_from_trace));
  if (name_of(answer) == name_of(&Answers::order)) return;
  follow(rubric, answer, from(&Answers::order), by(answers_from_order));
}

Trace right_trace(const Instance& instance) {
  return run(instance, instance.rules(), Recording::brief);
}

Text why_order(const Instance& instance, const Value& node) {
  if (node.is_none()) {
    return instance.has_goal() ? "The search stops once the goal is processed." : "";
  }
  const Trace trace = right_trace(instance);
  const NodeId u = instance.map.find(node.text());
  const auto stage = std::ranges::find(trace.stages, u, &Stage::node);
  if (stage == trace.stages.end()) return {};
  return compose("No waiting node has a smaller $f$ than $f({}) {}$, and {}.",
                 node_name(instance, u), equals_estimate(stage->priority),
                 tie_rule_text(instance.ties));
}

Text why_d(const Instance& instance, NodeId v) {
  if (!v.valid()) return {};
  const Trace trace = right_trace(instance);
  const NodeId u = trace.search.parent(v);
  if (v == instance.start) return "It is the start.";
  if (!u.valid()) return compose("The search never discovers {}.", node_name(instance, v));
  return compose("$d[{}]$ is last lowered from {}, to ${} + {} {}$.", node_name(instance, v),
                 node_name(instance, u), factor(trace.search.d(v) - *instance.graph().weight(u, v)),
                 factor(*instance.graph().weight(u, v)), equals(trace.search.d(v)));
}

/// The warning with that id, or else `otherwise`.
Text why_verdict(const Instance& instance, std::string_view id, const char* otherwise) {
  const Trace trace = right_trace(instance);
  const std::vector<Warning> all = warnings(instance, trace, audit(instance, trace));
  const auto found = std::ranges::find(all, id, &Warning::id);
  return found == all.end() ? otherwise : found->text;
}

/// Whether the names are a shortest path from the start to the goal.
bool is_shortest_path(const Instance& instance, const Value& names) {
  if (names.is_none() || names.list().empty()) return false;
  std::vector<NodeId> nodes;
  for (const Value& name : names.list()) nodes.push_back(instance.map.find(name.text()));
  const std::optional<Number> cost = cost_along(instance.graph(), nodes);
  return cost && nodes.front() == instance.start && instance.is_goal(nodes.back()) &&
         *cost == shortest_route(instance.graph(), instance.start, instance.goals)->cost;
}

void allow_any_tie(const Instance& instance, Part& part, const TieChoices& choices) {
  if (instance.ties != Ties::any) return;
  part.has_untried_answers = [choices, name = part.name](const Record& given) {
    return choices.may_miss(name, given);
  };
  part.right_answers = [&instance, choices, name = part.name](const Value& key,
                                                              const Record& given) {
    const Value& theirs = *find(given, name);
    if (name == name_of(&Answers::path) && is_shortest_path(instance, theirs) &&
        is_shortest_path(instance, key)) {
      return std::vector{theirs};
    }
    return choices(name, given);
  };
}

/// Lets each priority be labelled with its node. They are then put in the student's own order, or
/// else in a right order.
void allow_labels(const Instance& instance, Part& f, const TieChoices& choices) {
  f.notation.read = read_labelled_numbers;
  f.arrange = [&instance, choices](const Record& labelled, const Record& earlier) {
    std::vector<List> orders;
    if (const Value* order = find(earlier, &Answers::order)) orders.push_back(order->list());
    if (const Value* trace = find(earlier, &Answers::trace)) {
      orders.push_back(list_of(trace->list(), [](const Value& row) { return row["node"]; }));
    }
    if (instance.ties == Ties::any) {
      const List written = list_of(labelled, [](const Member& item) { return item.key; });
      const std::string order(name_of(&Answers::order));
      orders.push_back(choices(order, {{order, written}}).front().list());
    } else {
      orders.push_back(list_of(right_trace(instance).stages,
                               [&](const Stage& stage) { return instance.map.names[stage.node]; }));
    }
    return arranged(labelled, orders);
  };
}

void give_reasons(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::order].why = [&instance](const Value& node) {
    return why_order(instance, node);
  };
  rubric[&Answers::f].why = [&instance](const Value&) {
    return compose("A node's priority is {}.", priority_text(instance.algorithm));
  };
  rubric[&Answers::d].why = rubric[&Answers::parent].why = [&instance](const Value& node) {
    return why_d(instance, node.is_none() ? NodeId() : instance.map.find(node.text()));
  };
  rubric[&Answers::path].why = [](const Value&) {
    return "To find the path, follow the parents back from the goal.";
  };
  rubric[&Answers::cost].why = [&instance](const Value&) {
    const std::optional<Route> route = right_trace(instance).route;
    return why_d(instance, route ? route->nodes.back() : instance.goals.front());
  };
  rubric[&Answers::shortest_cost].why = [&instance](const Value&) {
    const auto route = shortest_route(instance.graph(), instance.start, instance.goals);
    return route ? compose("A shortest path is {}.", path_text(instance, route->nodes)) : Text();
  };
  rubric[&Answers::admissible].why = [&instance](const Value&) {
    return why_verdict(instance, "inadmissible-heuristic",
                       "$h$ is never more than the true cost to the goal.");
  };
  rubric[&Answers::consistent].why = [&instance](const Value&) {
    return why_verdict(instance, "inconsistent-heuristic",
                       "On every edge, $h(u) ≤ w(u,v) + h(v)$.");
  };
}

Value with_usual_name(const Value& row) {
  Record fields = row.record();
  Value& algorithm = std::ranges::find(fields, "algorithm", &Member::key)->value;
  if (algorithm == "A*") algorithm = "astar";
  if (algorithm == "dijkstra's") algorithm = "dijkstra";
  if (algorithm.text().starts_with("greedy") || algorithm == "best first") algorithm = "best-first";
  return fields;
}

void mark_comparison(const Instance& instance, Part& part, const TieChoices& choices) {
  part.lexicon =
      std::make_shared<Lexicon>(Lexicon{{"algorithm",
                                         {"astar", "dijkstra", "best-first", "A*", "dijkstra's",
                                          "best first", "greedy", "greedy best-first"}}});
  part.tidy = [](const Value& rows) { return list_of(rows.list(), with_usual_name); };
  part.judge = judge::set("row");
  if (instance.ties != Ties::any) return;
  part.judge = judge::set(
      "row", [choices](const Value& given, const Value& right, const Standard& standard) {
        return given["algorithm"] == right["algorithm"] &&
               (same(given, right, standard) || choices.gives_row(given, standard));
      });
  part.has_untried_answers = [choices](const Record& given) {
    return choices.may_miss(name_of(&Answers::comparison), given);
  };
}

void set_notation(const Instance& instance, Rubric& rubric) {
  for (Part& part : rubric.parts) part.notation.quantity = Quantity::size;
  Notation& trace = rubric[&Answers::trace].notation;
  trace.read = std::bind_front(read_trace, std::cref(instance));
  for (const AnswerName answer :
       {AnswerName(&Answers::order), AnswerName(&Answers::f), AnswerName(&Answers::d)}) {
    trace.implies.emplace_back(answer.text());
  }
  trace.is_distinctive = true;
  rubric[&Answers::order].notation.words = "closed expansion explored";
  rubric[&Answers::parent].notation.read = std::bind_front(read_tree_edges, std::cref(instance));
  rubric[&Answers::comparison].notation.keys = {{"nodes processed", "processed"},
                                                {"nodes expanded", "processed"},
                                                {"nodes", "processed"},
                                                {"expanded", "processed"},
                                                {"stages", "processed"}};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.put_first({&Answers::trace});
  rubric.allow_names(instance.grid ? "open cell" : "node", instance.map.names.items());
  set_notation(instance, rubric);
  rubric.conventions = {
      compose("Use {}, with {}; {}. A finished node is {}.", algorithm_name(instance.algorithm),
              priority_text(instance.algorithm), tie_rule_text(instance.ties),
              instance.reopen ? "reopened when a shorter path to it is found" : "never updated")};
  if (instance.grid) {
    rubric.conventions.emplace_back("Name a cell as (column,row), counted from 0 at the top left.");
  }

  Part& trace = rubric[&Answers::trace];
  trace.tidy = [&instance](const Value& rows) { return tidy_trace(instance, rows); };
  trace.judge = judge::steps("stage", [&instance](const Precision& precision) {
    return std::make_unique<TraceReplay>(instance, precision);
  });
  trace.follows_own_rows = true;
  rubric[&Answers::order].judge = judge::sequence("node");
  rubric[&Answers::f].judge = judge::sequence("value");
  if (instance.algorithm == Algorithm::dijkstra) rubric[&Answers::f].points = 0;
  rubric[&Answers::path].illustrate = std::bind_front(path_overlay, std::cref(instance));
  if (none_of(instance.h, is_infinite)) {
    rubric[&Answers::f].shape = shape::list(shape::number());
  }
  give_reasons(instance, rubric);
  add_conventions(instance, rubric);

  const TieChoices choices(instance);
  // A node that is reopened has several priorities, so a label would not say which is meant.
  if (!instance.reopen) allow_labels(instance, rubric[&Answers::f], choices);
  mark_comparison(instance, rubric[&Answers::comparison], choices);
  allow_any_tie(instance, trace, choices);
  const auto come_from_the_search = [&](auto... answers) {
    (follow_the_search(instance, rubric, answers), ...);
    (allow_any_tie(instance, rubric[answers], choices), ...);
  };
  come_from_the_search(&Answers::order, &Answers::f, &Answers::d, &Answers::parent, &Answers::path,
                       &Answers::cost);
}

}  // namespace showwork::astar_trace
