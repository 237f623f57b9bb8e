#include "kinds/search/astar_trace/parts.hpp"

#include <algorithm>

#include "kinds/search/astar_trace/audit.hpp"
#include "kinds/search/astar_trace/narrate_verdict.hpp"
#include "kinds/search/astar_trace/own_search.hpp"
#include "kinds/search/astar_trace/read_table.hpp"
#include "kinds/search/astar_trace/read_tree.hpp"
#include "kinds/search/astar_trace/tie_choices.hpp"
#include "kinds/search/astar_trace/wording.hpp"
#include "marking/judges/labelled_numbers.hpp"

namespace showwork::astar_trace {
namespace {

Trace right_trace(const Instance& instance) {
  return run(instance, instance.rules(), Recording::brief);
}

Text why_order(const Instance& instance, const Value& node) {
  if (node.is_none()) {
    return instance.goal.valid() ? "The search stops once the goal is processed." : "";
  }
  const Trace trace = right_trace(instance);
  const NodeId u = instance.map.find(node.text());
  const auto stage = std::ranges::find(trace.stages, u, &Stage::node);
  if (stage == trace.stages.end()) return {};
  return compose("No waiting node has a smaller $f$ than $f({}) {}$, and {}.",
                 node_name(instance, u), equals(stage->priority), tie_rule_text(instance.ties));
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

/// Whether the names are a way from the start to the goal, and a shortest one.
bool is_shortest_path(const Instance& instance, const Value& names) {
  if (names.is_none() || names.list().empty()) return false;
  std::vector<NodeId> nodes;
  for (const Value& name : names.list()) nodes.push_back(instance.map.find(name.text()));
  const std::optional<Number> cost = cost_along(instance.graph(), nodes);
  return cost && nodes.front() == instance.start && nodes.back() == instance.goal &&
         *cost == shortest_route(instance.graph(), instance.start, instance.goal)->cost;
}

void allow_any_tie(const Instance& instance, Part& part, const TieChoices& choices) {
  part.has_untried_answers = [choices, name = part.name](const Record& given) {
    return choices.may_miss(name, given);
  };
  part.right_answers = [&instance, choices, name = part.name](const Value& key,
                                                              const Record& given) {
    const Value& theirs = *find(given, name);
    if (name == "path" && is_shortest_path(instance, theirs) && is_shortest_path(instance, key)) {
      return std::vector{theirs};
    }
    return choices(name, given);
  };
}

/// `trace` follows from nothing, `order` from `trace`, and the other parts from either.
void follow_the_search(const Instance& instance, Part& part) {
  for (const auto& [source, answers_from] :
       {std::pair("trace", &answers_from_trace), {"order", &answers_from_order}}) {
    if (part.name == source) return;
    part.follows.push_back(
        {{source}, [&instance, answers_from, name = part.name](const Record& own) {
           const Record answers = answers_from(instance, own.front().value);
           const Value* answer = find(answers, name);
           return answer == nullptr ? std::nullopt : std::optional(*answer);
         }});
  }
}

/// Lets each priority be labelled with its node. They go by the student's own order, or else by a
/// right one.
void allow_labels(const Instance& instance, Part& f, const TieChoices& choices) {
  f.read = read_labelled_numbers;
  f.arrange = [&instance, choices](const Record& labelled, const Record& earlier) {
    std::vector<List> orders;
    if (const Value* order = find(earlier, "order")) orders.push_back(order->list());
    if (const Value* trace = find(earlier, "trace")) {
      orders.push_back(list_of(trace->list(), [](const Value& row) { return row["node"]; }));
    }
    if (instance.ties == Ties::any) {
      const List written = list_of(labelled, [](const Member& item) { return item.key; });
      orders.push_back(choices("order", {{"order", written}}).front().list());
    } else {
      orders.push_back(list_of(right_trace(instance).stages,
                               [&](const Stage& stage) { return instance.map.names[stage.node]; }));
    }
    return arranged(labelled, orders);
  };
}

/// The parts that say what the search did.
std::vector<Part> search_parts(const Instance& instance) {
  const auto why_entry = [&instance](const Value& node) {
    return why_d(instance, node.is_none() ? NodeId() : instance.map.find(node.text()));
  };
  std::vector<Part> parts{
      {.name = "trace",
       .points = 4,
       .ask = "A line for each stage: the node that is processed, and the $d$-values that it "
              "lowers. Or write the stage table here, as the course lays it out; it also "
              "answers order, f and d.",
       .example = "P: Q=11, R=14\nQ: R=13\nR: none",
       .aliases = {"stages", "table", "stage table", "updates"},
       .tidy = [&instance](const Value& trace) { return tidy_trace(instance, trace); },
       .judge = judge::steps(
           "stage",
           [&instance](const Precision& precision) { return replay_trace(instance, precision); }),
       .follows_own_rows = true},
      {.name = "order",
       .points = 2,
       .ask = instance.goal.valid()
                  ? "The nodes in the order that they are processed, the goal included."
                  : "The nodes in the order that they are processed.",
       .example = "P, Q, R",
       .aliases = {"processed", "processing order", "order processed", "nodes processed",
                   "visited"},
       .judge = judge::sequence("node"),
       .why = [&instance](const Value& node) { return why_order(instance, node); }},
      {.name = "f",
       .points = instance.algorithm == Algorithm::dijkstra ? 0 : 2,
       .ask = compose("The priority, {}, of each node when it is processed, in that order.",
                      priority_text(instance.algorithm)),
       .example = "12, 12, 13",
       .aliases = {"f values", "priorities"},
       .judge = judge::sequence("value"),
       .why =
           [&instance](const Value&) {
             return compose("A node's priority is {}.", priority_text(instance.algorithm));
           }},
      {.name = "d",
       .points = 2,
       .ask = "The final $d$-value of every node; inf for one that is never discovered.",
       .example = "P=0, Q=11, R=13, Z=inf",
       .aliases = {"d values", "final d", "final d values", "final", "distances"},
       .why = why_entry},
      {.name = "parent",
       .ask = "Each node's parent in the search tree: the node that last lowered its $d$-value.",
       .example = "Q=P, R=Q",
       .aliases = {"parents", "tree", "predecessors"},
       .read = [&instance](
                   std::string_view text,
                   const Lexicon& lexicon) { return read_tree_edges(instance, text, lexicon); },
       .why = why_entry},
  };
  if (!instance.goal.valid()) return parts;
  parts.push_back({.name = "path",
                   .ask = "The path that the search finds, from the start to the goal; or no path.",
                   .example = "P -> Q -> R",
                   .aliases = {"route", "path found", "shortest path"},
                   .why = [](const Value&) {
                     return Text("The path goes back from the goal by each node's parent.");
                   }});
  parts.push_back({.name = "cost",
                   .ask = "The cost of the path that the search finds; or no path.",
                   .example = "13",
                   .aliases = {"path cost", "total cost", "length", "total"},
                   .why = [&instance](const Value&) { return why_d(instance, instance.goal); }});
  return parts;
}

/// The parts that judge the search and its heuristic.
void add_verdict_parts(const Instance& instance, std::vector<Part>& parts) {
  if (instance.goal.valid()) {
    parts.push_back(
        {.name = "shortest_cost",
         .ask = "The cost of a shortest path, whether or not the search finds it; or no path.",
         .example = "12",
         .aliases = {"optimal cost"},
         .why = [&instance](const Value&) {
           const auto route = shortest_route(instance.graph(), instance.start, instance.goal);
           return route ? compose("A shortest path is {}.", path_text(instance, route->nodes))
                        : Text();
         }});
    parts.push_back(
        {.name = "admissible", .ask = "Is $h$ admissible?", .why = [&instance](const Value&) {
           return why_verdict(instance, "inadmissible-heuristic",
                              "At no node is $h$ more than the true cost to the goal.");
         }});
  }
  parts.push_back(
      {.name = "consistent", .ask = "Is $h$ consistent?", .why = [&instance](const Value&) {
         return why_verdict(instance, "inconsistent-heuristic",
                            "On every edge, $h(u) ≤ w(u,v) + h(v)$.");
       }});
}

Value with_astar_spelled_out(const Value& row) {
  Record fields = row.record();
  Value& algorithm = std::ranges::find(fields, "algorithm", &Member::key)->value;
  if (algorithm == "A*") algorithm = "astar";
  return fields;
}

Part comparison_part(const Instance& instance, const TieChoices& choices) {
  Part part{
      .name = "comparison",
      .ask =
          "For astar, dijkstra and best-first: the cost found, and the number of nodes processed.",
      .example = "astar: cost=13, processed=21\ndijkstra: cost=13, processed=34",
      .tidy = [](const Value& rows) { return list_of(rows.list(), with_astar_spelled_out); },
      .judge = judge::set("row"),
      .lexicon = std::make_shared<Lexicon>(
          Lexicon{{"algorithm", {"astar", "dijkstra", "best-first", "A*"}}})};
  if (instance.ties != Ties::any) return part;
  part.judge = judge::set(
      "row", [choices](const Value& given, const Value& right, const Standard& standard) {
        return given["algorithm"] == right["algorithm"] &&
               (same(given, right, standard) || choices.gives_row(given, standard));
      });
  part.has_untried_answers = [choices](const Record& given) {
    return choices.may_miss("comparison", given);
  };
  return part;
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  Questionnaire result{
      .parts = search_parts(instance),
      .lexicon = std::make_shared<Lexicon>(
          Lexicon{{instance.grid ? "open cell" : "node", instance.map.names.items()}}),
      .conventions = {compose(
          "Use {}; {}. A finished node is {}.", algorithm_name(instance.algorithm),
          tie_rule_text(instance.ties),
          instance.reopen ? "reopened when a shorter way to it is found" : "never updated")},
  };
  if (instance.grid) {
    result.conventions.emplace_back("Name a cell as (column,row), counted from 0 at the top left.");
  }
  result.table = stage_table_form(instance, result.lexicon);

  const TieChoices choices(instance);
  for (Part& part : result.parts) {
    follow_the_search(instance, part);
    // A node that is reopened has several priorities.
    if (part.name == "f" && !instance.reopen) allow_labels(instance, part, choices);
    if (instance.ties == Ties::any) allow_any_tie(instance, part, choices);
  }
  add_verdict_parts(instance, result.parts);
  if (instance.compare) result.parts.push_back(comparison_part(instance, choices));
  return result;
}

}  // namespace showwork::astar_trace
