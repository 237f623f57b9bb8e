#include "kinds/search/astar_trace/values.hpp"

namespace showwork::astar_trace {
namespace {

Value cost_value(const Trace& trace) { return trace.route ? Value(trace.route->cost) : Value(); }

const char* keyword_of(Algorithm algorithm) {
  if (algorithm == Algorithm::astar) return "astar";
  return algorithm == Algorithm::dijkstra ? "dijkstra" : "best-first";
}

}  // namespace

Record answers_of(const Instance& instance, const Trace& trace) {
  const auto name_of = [&](NodeId u) { return u.valid() ? Value(instance.map.names[u]) : Value(); };
  const Search& search = trace.search;
  Record d;
  Record parent;
  d.reserve(instance.map.names.size());
  parent.reserve(instance.map.names.size());
  for (const NodeId u : instance.columns()) {
    d.push_back({instance.map.names[u], search.discovered(u) ? Value(search.d(u)) : Value()});
    parent.push_back({instance.map.names[u], name_of(search.parent(u))});
  }

  Record answers;
  answers.push_back(
      {"order", list_of(trace.stages, [&](const Stage& stage) { return name_of(stage.node); })});
  answers.push_back(
      {"f", list_of(trace.stages, [](const Stage& stage) { return stage.priority; })});
  answers.push_back({"d", std::move(d)});
  answers.push_back({"parent", std::move(parent)});
  if (instance.goal.valid()) {
    answers.push_back(
        {"path", trace.route ? Value(list_of(trace.route->nodes, name_of)) : Value()});
    answers.push_back({"cost", cost_value(trace)});
  }
  return answers;
}

Value trace_value(const Instance& instance, const Trace& trace) {
  return list_of(trace.stages, [&](const Stage& stage) {
    Record updates;
    for (const Offer& update : stage.updates) {
      updates.push_back({instance.map.names[update.node], update.d});
    }
    return Record{{"node", instance.map.names[stage.node]}, {"updates", std::move(updates)}};
  });
}

Value comparison_row(const Trace& trace) {
  return Record{{"algorithm", keyword_of(trace.algorithm)},
                {"cost", cost_value(trace)},
                {"processed", trace.stages.size()}};
}

}  // namespace showwork::astar_trace
