#include "kinds/search/astar_trace/own_search.hpp"

#include <algorithm>
#include <map>

#include "kinds/search/astar_trace/trace.hpp"
#include "kinds/search/astar_trace/values.hpp"
#include "kinds/search/astar_trace/wording.hpp"
#include "marking/judges/judges.hpp"

namespace showwork::astar_trace {
namespace {

/// A row of a student's trace.
struct Row {
  NodeId node;
  std::map<NodeId, Number> updates;

  Row(const Instance& instance, const Value& row) : node(instance.map.find(row["node"].text())) {
    for (const auto& [name, d] : row["updates"].record()) {
      updates.emplace(instance.map.find(name), d.number());
    }
  }
};

/// Whether a value that was rounded is carried on as it was written or as it was meant.
enum class Rounding { kept, undone };

class OwnSearch {
 public:
  OwnSearch(const Instance& instance, Precision precision, Rounding rounding)
      : instance_(instance),
        precision_(std::move(precision)),
        rounding_(rounding),
        trace_(begin_trace(instance, instance.rules())) {}

  std::optional<Fault> check(const Row& row) const {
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

  void take(const Row& row) {
    Search& search = trace_.search;
    const NodeId u = row.node;
    // A node that they never discovered is given the d-value that it should have had by now.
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
    stopped_ = stopped_ || u == instance_.goal;
  }

  Text remainder() const {
    if (stopped_ || !search().next().valid()) return "the right trace has more stages";
    return compose("the search is not over, as {} is still waiting{}", label(search().next()),
                   instance_.goal.valid() ? " and the goal has not been processed" : "");
  }

  Trace finish() && {
    conclude(instance_, trace_);
    return std::move(trace_);
  }

 private:
  const Search& search() const { return trace_.search; }
  Text label(NodeId u) const { return node_name(instance_, u); }

  void discover(NodeId v) {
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
    if (u == instance_.goal) return due;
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
                   .hint = "this goes on too long"};
    }
    if (!next.valid()) {
      return Fault{.correction = "no node is waiting, so the search is over",
                   .hint = "this goes on too long"};
    }
    const bool waits = search().discovered(u) && !search().finished(u);
    const bool ties = waits && search().priority(u) == search().priority(next);
    if (u == next || (ties && instance_.ties == Ties::any)) return std::nullopt;

    Text reason;
    if (ties) {
      reason = compose("both have $f {}$, and {}", equals(search().priority(u)),
                       tie_rule_text(instance_.ties));
    } else if (waits) {
      reason = compose("$f({}) {}$ is less than $f({}) {}$", label(next),
                       equals(search().priority(next)), label(u), equals(search().priority(u)));
    } else {
      reason = compose("{} {}", label(u),
                       search().discovered(u) ? "is finished" : "has not been discovered");
    }
    return Fault{.correction =
                     compose("the node should be {}, not {}, as {}", label(next), label(u), reason),
                 .hint = "look again at which node is taken"};
  }

  /// "d[a] + w(a,b) = 3 + 2 = 5".
  Text sum(NodeId u, NodeId v) const {
    const Number& weight = *instance_.graph().weight(u, v);
    return compose("$d[{}] + w({},{}) = {} + {} {}$", label(u), label(u), label(v),
                   factor(search().d(u)), factor(weight), equals(search().d(u) + weight));
  }

  Fault missed_update(NodeId u, NodeId v) const {
    return {.correction =
                compose("$d[{}]$ should fall to {}, but it is not updated", label(v), sum(u, v)),
            .hint = "an update is missing"};
  }

  Fault wrong_update(NodeId u, NodeId v, const Number& written) const {
    const bool coarse =
        precision_.is_near_miss(written, search().d(u) + *instance_.graph().weight(u, v));
    const Text advice =
        coarse ? compose("; that is too coarse, so write it {}", precision_.describe()) : Text();
    return {.correction = compose("$d[{}]$ should be {}, not {}{}", label(v), sum(u, v),
                                  as_written(written), advice),
            .hint = compose("look again at $d[{}]${}", label(v), advice)};
  }

  Fault needless_update(NodeId u, NodeId v, const Number& written) const {
    Text reason;
    if (u == instance_.goal) {
      reason = "the search stops when the goal is taken";
    } else if (instance_.graph().weight(u, v) == nullptr) {
      reason = compose("no edge leads from {} to {}", label(u), label(v));
    } else if (!search().may_update(v) || !search().discovered(v)) {
      reason = "a finished node is never updated";
    } else {
      reason = compose("{} is not less than {}", sum(u, v), with_decimal(search().d(v)));
    }
    return {.correction = compose("$d[{}]$ should not change to {}, as {}", label(v),
                                  as_written(written), reason),
            .hint = compose("look again at $d[{}]$", label(v))};
  }

  const Instance& instance_;
  Precision precision_;
  Rounding rounding_;
  Trace trace_;
  bool stopped_ = false;
};

/// A row follows if it does whether or not the student carried their rounding on.
class TraceReplay final : public Replay {
 public:
  TraceReplay(const Instance& instance, const Precision& precision)
      : instance_(instance),
        exact_(instance, precision, Rounding::undone),
        rounded_(instance, precision, Rounding::kept) {}

  std::optional<Fault> check(const Value& value) const override {
    const Row row(instance_, value);
    auto fault = exact_.check(row);
    return fault && rounded_.check(row) ? std::move(fault) : std::nullopt;
  }

  void take(const Value& value) override {
    const Row row(instance_, value);
    exact_.take(row);
    rounded_.take(row);
  }

  Text remainder() const override { return exact_.remainder(); }

 private:
  const Instance& instance_;
  OwnSearch exact_;
  OwnSearch rounded_;
};

/// A search that is broken off short of the goal does not show that there is no path.
Record settled_answers(const Instance& instance, const Trace& trace) {
  Record answers = answers_of(instance, trace);
  if (!trace.route && trace.search.next().valid()) {
    std::erase_if(
        answers, [](const Member& answer) { return answer.key == "path" || answer.key == "cost"; });
  }
  return answers;
}

}  // namespace

Value tidy_trace(const Instance& instance, const Value& trace) {
  std::map<std::string, Number> d{{instance.map.names[instance.start], 0}};
  return list_of(trace.list(), [&](const Value& row) {
    Record updates;
    for (const auto& [node, value] : row["updates"].record()) {
      const auto old = d.find(node);
      if (value.is_none() || (old != d.end() && old->second == value.number())) continue;
      d[node] = value.number();
      updates.push_back({node, value});
    }
    return Record{{"node", row["node"]}, {"updates", std::move(updates)}};
  });
}

std::unique_ptr<Replay> replay_trace(const Instance& instance, const Precision& precision) {
  return std::make_unique<TraceReplay>(instance, precision);
}

Record answers_from_trace(const Instance& instance, const Value& trace) {
  OwnSearch search(instance, {}, Rounding::undone);
  for (const Value& row : trace.list()) search.take(Row(instance, row));
  return settled_answers(instance, std::move(search).finish());
}

Record answers_from_order(const Instance& instance, const Value& order) {
  Trace trace = begin_trace(instance, instance.rules());
  for (const Value& name : order.list()) {
    const NodeId u = instance.map.find(name.text());
    if (!trace.search.discovered(u)) return {};
    trace.stages.push_back({u, trace.search.d(u), trace.search.priority(u)});
    if (u != instance.goal) trace.search.process(u);
  }
  conclude(instance, trace);
  return settled_answers(instance, trace);
}

}  // namespace showwork::astar_trace
