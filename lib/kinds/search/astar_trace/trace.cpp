#include "kinds/search/astar_trace/trace.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"

namespace showwork::astar_trace {
namespace {

/// Search::process, with each offer written down.
void process_recording(const Graph& graph, Search& search, Stage& stage) {
  const NodeId u = stage.node;
  search.finish(u);
  for (const Graph::Arc& arc : graph.arcs(u)) {
    const NodeId v = arc.to;
    const auto shorter = search.shorter_way(u, arc);
    if (!shorter || (!stage.refused.empty() && stage.refused.back().node == v)) continue;
    Offer offer{
        .node = v, .weight = graph.weight(arc), .d = *shorter, .was_finished = search.finished(v)};
    if (search.discovered(v)) offer.old_d = search.d(v);
    if (search.may_update(v)) {
      search.update(v, *shorter, u);
      offer.priority = search.priority(v);
      stage.updates.push_back(std::move(offer));
    } else {
      stage.refused.push_back(std::move(offer));
    }
  }
}

/// How many arcs one counts as, in time and memory, if this number is in its sum.
std::size_t bulk(const Number& number) {
  return 1 + number.rational().digits() / 4 + number.surds().size() / 2;
}

void check_reopening(std::size_t stages, std::size_t arcs) {
  if (stages <= most_reopenings && arcs <= most_arcs_revisited) return;
  throw Error(fmt::format(
      R"(nodes are reopened past the limit of {} times, or of {} edges; turn "reopen" off)",
      grouped(most_reopenings), grouped(most_arcs_revisited)));
}

}  // namespace

Trace begin_trace(const Instance& instance, SearchRules rules) {
  return {rules.algorithm, {}, Search(instance.graph(), instance.h, rules, instance.start)};
}

void advance(const Instance& instance, Trace& trace, NodeId u, Recording recording) {
  Search& search = trace.search;
  Stage& stage = trace.stages.emplace_back(Stage{u, search.d(u), search.priority(u)});
  if (recording == Recording::full) stage.tied = search.tied(most_tied);
  if (stage.tied.size() == 1) stage.tied.clear();
  if (u == instance.goal) {
    conclude(instance, trace);
  } else if (recording == Recording::full) {
    process_recording(instance.graph(), search, stage);
  } else {
    search.process(u);
  }
}

void conclude(const Instance& instance, Trace& trace) {
  const NodeId goal = instance.goal;
  if (!goal.valid() || !trace.search.discovered(goal)) return;
  trace.route = Route{trace.search.path_to(goal), trace.search.d(goal)};
}

Trace run(const Instance& instance, SearchRules rules, Recording recording, const Chooser& choose) {
  Trace trace = begin_trace(instance, rules);
  NodeMap<char> processed(instance.map.names.size());
  std::size_t reopenings = 0;
  std::size_t arcs_revisited = 0;
  while (!trace.route && trace.search.next().valid()) {
    const NodeId u = choose ? choose(trace.search) : trace.search.next();
    if (std::exchange(processed[u], 1) != 0) {
      for (const Graph::Arc& arc : instance.graph().arcs(u)) {
        arcs_revisited += std::max(bulk(trace.search.d(u)), bulk(instance.graph().weight(arc)));
      }
      check_reopening(++reopenings, arcs_revisited);
    }
    advance(instance, trace, u, recording);
  }
  return trace;
}

}  // namespace showwork::astar_trace
