#include "kinds/search/astar_trace/notation.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::astar_trace {
namespace {

/// Whether later rows use a value that was rounded as it was written, or with its exact value.
enum class Rounding { kept, undone };

/// The search as it is after a student's own stages. Their rows have been through `tidy_trace`.
class OwnSearch {
 public:
  OwnSearch(const Instance& instance, Precision precision, Rounding rounding)
      : instance_(instance), precision_(std::move(precision)), rounding_(rounding) {}
  OwnSearch(const OwnSearch&) = delete;

  std::optional<Fault> check(const TraceRow& row) const {
    const NodeId u = instance_.map.find(row.node);
    if (auto fault = check_choice(u)) return fault;
    const Updates written = updates_in(row);
    const Updates due = updates_due(u);
    for (const auto& [v, d] : due) {
      const Number* own = lookup(written, v);
      if (own == nullptr || !precision_.accepts(*own, d)) return wrong_update(u, v, d, own);
    }
    for (const auto& [v, d] : written) {
      if (due.contains(v)) continue;
      return Fault{.correction = compose("$d[{}]$ should not change to {}, because {}", label(v),
                                         as_written(d), why_not_updated(u, v)),
                   .hint = compose("check $d[{}]$", label(v))};
    }
    return std::nullopt;
  }

  void take(const TraceRow& row) {
    const NodeId u = instance_.map.find(row.node);
    // A node that the student never discovered is given the d-value that it should have had by now.
    if (!search_.discovered(u)) discover(u);
    const Updates due = updates_due(u);
    trace_.stages.push_back({u, search_.d(u), search_.priority(u)});
    search_.finish(u);
    for (const auto& [v, d] : updates_in(row)) {
      const Number* exact = rounding_ == Rounding::undone ? lookup(due, v) : nullptr;
      const bool is_meant = exact != nullptr && precision_.accepts(d, *exact);
      const bool stays_finished = !search_.may_update(v) || v == u;
      search_.update(v, is_meant ? *exact : d, v == u ? search_.parent(u) : u);
      if (stays_finished) search_.finish(v);
    }
    stopped_ = stopped_ || instance_.is_goal(u);
  }

  Text remainder() const {
    if (stopped_ || !search_.next().valid()) return "the right trace has more stages";
    return compose("the search is not over, because {} is still waiting{}", label(search_.next()),
                   when(instance_.has_goal(), " and the goal has not been processed"));
  }

  const Trace& trace() const { return trace_; }

 private:
  using Updates = std::map<NodeId, Number>;

  Text label(NodeId u) const { return instance_.name_of(u); }
  Text equals_f(NodeId u) const { return equals_estimate(search_.priority(u)); }

  void discover(NodeId v) {
    spend(2 * trace_.stages.size());
    for (const Stage& stage : trace_.stages) {
      const Number* weight = instance_.graph().weight(stage.node, v);
      if (weight == nullptr) continue;
      const Number d = stage.d + *weight;
      if (!search_.discovered(v) || d < search_.d(v)) search_.update(v, d, stage.node);
    }
    if (!search_.discovered(v)) search_.update(v, 0, NodeId());
  }

  Updates updates_in(const TraceRow& row) const {
    Updates updates;
    for (const auto& [node, d] : row.updates) updates.emplace(instance_.map.find(node), d.value());
    return updates;
  }

  Updates updates_due(NodeId u) const {
    Updates due;
    if (instance_.is_goal(u)) return due;
    spend(4 * instance_.graph().arcs(u).size());
    for (const Graph::Arc& arc : instance_.graph().arcs(u)) {
      if (!search_.may_update(arc.to)) continue;
      if (const auto shorter = search_.shorter_way(u, arc)) due.emplace(arc.to, *shorter);
    }
    return due;
  }

  std::optional<Fault> check_choice(NodeId u) const {
    const NodeId next = search_.next();
    if (stopped_ || !next.valid()) {
      return Fault{.correction = stopped_ ? "the search stops once the goal is processed"
                                          : "no node is waiting, so the search is over",
                   .hint = "this has too many stages"};
    }
    const bool waits = search_.discovered(u) && !search_.finished(u);
    const bool ties = waits && search_.priority(u) == search_.priority(next);
    if (u == next || (ties && instance_.ties == Ties::any)) return std::nullopt;

    Text reason = label(u) + (search_.discovered(u) ? " is finished" : " has not been discovered");
    if (ties) {
      reason = compose("both have $f {}$, and {}", equals_f(u), tie_rule_text(instance_.ties));
    } else if (waits) {
      reason = compose("$f({}) {}$ is less than $f({}) {}$", label(next), equals_f(next), label(u),
                       equals_f(u));
    }
    return Fault{.correction = compose("the node should be {}, not {}, because {}", label(next),
                                       label(u), reason),
                 .hint = "check which node is processed"};
  }

  /// "d[a] + w(a,b) = 3 + 2 = 5".
  Text sum(NodeId u, NodeId v) const {
    const Number& weight = *instance_.graph().weight(u, v);
    return compose("$d[{}] + w({},{}) = {} + {} {}$", label(u), label(u), label(v),
                   factor(search_.d(u)), factor(weight), equals(search_.d(u) + weight));
  }

  /// `written` is null if the update is missing.
  Fault wrong_update(NodeId u, NodeId v, const Number& due, const Number* written) const {
    const Text d = compose("$d[{}]$", label(v));
    const Text missed = compose("{} should be lowered to {}, but it is not updated", d, sum(u, v));
    if (written == nullptr) return {.correction = missed, .hint = "an update is missing"};
    const Text wrong = compose("{} should be {}, not {}", d, sum(u, v), as_written(*written));
    const Text advice = "; that is rounded too much, so write it " + precision_.describe();
    return {.correction = wrong + when(precision_.is_too_coarse(*written, due), advice),
            .hint = "check " + d + rounding_hint(*written, precision_)};
  }

  Text why_not_updated(NodeId u, NodeId v) const {
    if (instance_.is_goal(u)) return "the search stops when the goal is processed";
    if (instance_.graph().weight(u, v) == nullptr) {
      return compose("no edge leads from {} to {}", label(u), label(v));
    }
    if (!search_.may_update(v) || !search_.discovered(v)) return "a finished node is never updated";
    return compose("{} is not less than {}", sum(u, v), with_decimal(search_.d(v)));
  }

  const Instance& instance_;
  Precision precision_;
  Rounding rounding_;
  Trace trace_{instance_, instance_.algorithm};
  Search& search_ = trace_.search;
  bool stopped_ = false;
};

/// A row is accepted if it follows from the exact values, or from the values as they were rounded.
class TraceReplay final : public Replay {
 public:
  TraceReplay(const Instance& instance, const Precision& precision)
      : exact_(instance, precision, Rounding::undone),
        rounded_(instance, precision, Rounding::kept) {}

  std::optional<Fault> check(const Value& value) const override {
    const auto row = value_as<TraceRow>(value);
    auto fault = exact_.check(row);
    return fault && rounded_.check(row) ? std::move(fault) : std::nullopt;
  }

  void take(const Value& value) override {
    const auto row = value_as<TraceRow>(value);
    exact_.take(row);
    rounded_.take(row);
  }

  Text remainder() const override { return exact_.remainder(); }

 private:
  OwnSearch exact_;
  OwnSearch rounded_;
};

/// Removes what is not an update: a d-value that is repeated, or ∞.
Value tidy_trace(const std::string& start, const Value& trace) {
  std::map<std::string, Distance> latest{{start, Number(0)}};
  auto rows = value_as<std::vector<TraceRow>>(trace);
  for (TraceRow& row : rows) {
    row.updates = filtered(row.updates, [&](const Named<Distance>& update) {
      if (!update.value || latest[update.name] == update.value) return false;
      latest[update.name] = update.value;
      return true;
    });
  }
  return to_value(rows);
}

/// A search that stops before the goal, with nodes still waiting, does not show that there is no
/// path.
Answers settled_answers(Trace trace) {
  trace.conclude();
  Answers answers = answers_of(trace);
  if (trace.route || !trace.search.next().valid()) return answers;
  answers.path = {};
  answers.cost = {};
  return answers;
}

Answers answers_from_trace(const Instance& instance, const std::vector<TraceRow>& rows) {
  OwnSearch search(instance, {}, Rounding::undone);
  for (const TraceRow& row : rows) search.take(row);
  return settled_answers(search.trace());
}

Answers answers_from_order(const Instance& instance, const Names& order) {
  Trace trace(instance, instance.algorithm);
  for (const std::string& name : order) {
    const NodeId u = instance.map.find(name);
    if (!trace.search.discovered(u)) return {};
    spend(instance.graph().arcs(u).size());
    trace.advance(u);
  }
  return settled_answers(std::move(trace));
}

/// The answer follows from the student's own trace, and from their own order.
template <class T, Literal Name>
void follow_search(const Instance& instance, Rubric& rubric, Answer<T, Name> Answers::* answer) {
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

/// Whether the names are a shortest path from the start to the goal.
bool is_shortest_path(const Instance& instance, const Value& names) {
  if (names.is_none() || names.list().empty()) return false;
  const Nodes nodes = mapped(names.list(), [&](const Value& node) { return instance.node(node); });
  const std::optional<Number> cost = cost_along(instance.graph(), nodes);
  return cost && nodes.front() == instance.start && instance.is_goal(nodes.back()) &&
         *cost == shortest_route(instance.graph(), instance.start, instance.goals)->cost;
}

void allow_any_tie(const Instance& instance, const TieChoices& choices, Rubric& rubric) {
  for (const AnswerName answer : answers_of_search) {
    Part& part = rubric[answer];
    part.has_untried_answers = std::bind_front(&TieChoices::may_miss, choices, answer.text());
    part.right_answers = [&instance, choices, answer](const Value& key, const Record& given) {
      const Value& theirs = *find(given, answer.text());
      const bool is_as_short = answer == AnswerName(&Answers::path) &&
                               is_shortest_path(instance, theirs) &&
                               is_shortest_path(instance, key);
      return is_as_short ? List(1, theirs) : choices(answer.text(), given);
    };
  }
  const auto is_some_row = [choices](const Value& given, const Value& right, const Standard& by) {
    return given["algorithm"] == right["algorithm"] &&
           (same(given, right, by) || choices.gives_row(given, by));
  };
  Part& rows = rubric[&Answers::comparison];
  rows.judge = judge::set("row", is_some_row);
  rows.has_untried_answers = std::bind_front(&TieChoices::may_miss, choices, rows.name);
}

/// Priorities that are labelled with their nodes are put in the student's own order, or else in a
/// right order.
List in_order_processed(const Instance& instance, const TieChoices& choices, const Record& labelled,
                        const Record& earlier) {
  std::vector<List> orders;
  if (const Value* order = find(earlier, &Answers::order)) orders.push_back(order->list());
  if (const Value* trace = find(earlier, &Answers::trace)) {
    orders.push_back(list_of(trace->list(), [](const Value& row) { return row["node"]; }));
  }
  if (instance.ties == Ties::any) {
    const std::string part(name_of(&Answers::order));
    orders.push_back(choices(part, {{part, list_of(mapped(labelled, &Member::key))}})[0].list());
  } else {
    orders.push_back(list_of(*answers_of(run(instance, instance.algorithm)).order));
  }
  return arranged(labelled, orders);
}

Value with_usual_name(const Value& row) {
  Record fields = row.record();
  Value& algorithm = std::ranges::find(fields, "algorithm", &Member::key)->value;
  if (algorithm == "A*") algorithm = "astar";
  if (algorithm == "dijkstra's") algorithm = "dijkstra";
  if (algorithm.text().starts_with("greedy") || algorithm == "best first") algorithm = "best-first";
  return fields;
}

void mark_comparison(Part& part) {
  const Names names{"astar",      "dijkstra",   "best-first", "A*",
                    "dijkstra's", "best first", "greedy",     "greedy best-first"};
  part.lexicon = std::make_shared<Lexicon>(Lexicon{{"algorithm", names}});
  for (const char* key : {"nodes processed", "nodes expanded", "nodes", "expanded", "stages"}) {
    part.notation.keys.emplace_back(key, "processed");
  }
  part.tidy = [](const Value& rows) { return list_of(rows.list(), with_usual_name); };
  part.judge = judge::set("row");
}

void mark_trace(const Instance& instance, Part& trace) {
  trace.notation.read = std::bind_front(read_trace, std::cref(instance));
  const std::array<AnswerName, 3> implied{&Answers::order, &Answers::f, &Answers::d};
  for (const AnswerName answer : implied) trace.notation.implies.emplace_back(answer.text());
  trace.notation.is_distinctive = true;
  trace.tidy = std::bind_front(tidy_trace, instance.map.names[instance.start]);
  trace.judge = judge::steps("stage", [&instance](const Precision& precision) {
    return std::make_unique<TraceReplay>(instance, precision);
  });
  trace.follows_own_rows = true;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.put_first({&Answers::trace});
  rubric.allow_names(instance.grid ? "open cell" : "node", instance.map.names.items());
  rubric.conventions = {
      compose("Use {}, with {}; {}. A finished node is {}.", algorithm_name(instance.algorithm),
              priority_text(instance.algorithm), tie_rule_text(instance.ties),
              instance.reopen ? "reopened when a shorter path to it is found" : "never updated")};
  if (instance.grid) {
    rubric.conventions.emplace_back("Name a cell as (column,row), counted from 0 at the top left.");
  }
  for (Part& part : rubric.parts) part.notation.quantity = Quantity::size;
  mark_trace(instance, rubric[&Answers::trace]);
  mark_comparison(rubric[&Answers::comparison]);
  rubric[&Answers::order].notation.words = "closed expansion explored";
  rubric[&Answers::order].judge = judge::sequence("node");
  rubric[&Answers::parent].notation.read = std::bind_front(read_tree_edges, std::cref(instance));
  rubric[&Answers::path].illustrate = path_drawn(instance);

  const TieChoices choices(instance);
  Part& f = rubric[&Answers::f];
  f.judge = judge::sequence("value");
  if (instance.algorithm == Algorithm::dijkstra) f.points = 0;
  if (none_of(instance.h, is_infinite)) f.shape = shape::list(shape::number());
  // A node that is reopened has several priorities, so a label would not say which is meant.
  if (!instance.reopen) {
    f.notation.read = read_labelled_numbers;
    f.arrange = std::bind_front(in_order_processed, std::cref(instance), choices);
  }

  give_reasons(instance, rubric);
  add_conventions(instance, rubric);
  if (instance.ties == Ties::any) allow_any_tie(instance, choices, rubric);
  const auto follow_all = [&](auto... answers) { (follow_search(instance, rubric, answers), ...); };
  follow_all(&Answers::order, &Answers::f, &Answers::d, &Answers::parent, &Answers::path,
             &Answers::cost);
}

}  // namespace showwork::astar_trace
