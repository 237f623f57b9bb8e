
#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

/// Moves each row's updates to the row above, where they were made. The last stage makes none.
std::optional<Value> updates_moved_up(const Value& trace) {
  auto rows = value_as<std::vector<TraceRow>>(trace);
  if (rows.empty() || !rows.front().updates.empty()) return std::nullopt;
  for (std::size_t i = 1; i < rows.size(); ++i) rows[i - 1].updates.swap(rows[i].updates);
  return to_value(rows);
}

std::optional<Value> start_without_parent(const Instance& instance, const Value& parents) {
  const std::string& start = instance.map.names[instance.start];
  Record entries = parents.record();
  if (std::erase(entries, Member{start, start}) == 0) return std::nullopt;
  entries.push_back({start, Value()});
  return Value(std::move(entries));
}

}  // namespace

void add_conventions(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::trace].conventions.push_back(
      {.mistake =
           {"values-before-stage",
            "Each row has the $d$-values from before its stage. The key has those after it."},
       .rule = "Each row must have the values after its stage.",
       .translate = updates_moved_up});
  rubric[&Answers::parent].conventions.push_back(
      {.mistake = {"start-own-parent", "The start is its own parent. In the key it has none."},
       .rule = "The start has no parent.",
       .translate = std::bind_front(start_without_parent, std::cref(instance))});
  rubric[&Answers::path].conventions.push_back(
      {.mistake = {"path-reversed", "The path is listed backwards, from the goal to the start."},
       .translate = in_reverse,
       .is_fixed = true});
  for (const NodeId goal : instance.goals) {
    rubric[&Answers::order].conventions.push_back(
        {.mistake = {"goal-left-out", "The goal is not listed, but it counts as processed."},
         .translate =
             [&instance, goal](const Value& order) {
               List nodes = order.list();
               nodes.emplace_back(instance.map.names[goal]);
               return std::optional<Value>(std::move(nodes));
             },
         .is_fixed = true});
  }
}

}  // namespace showwork::astar_trace
