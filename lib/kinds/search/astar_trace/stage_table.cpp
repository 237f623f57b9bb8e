
#include "kinds/search/astar_trace/solve.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::size_t most_columns = 16;
constexpr std::size_t most_final_values = 100;

/// Sums of square roots would not fit in a cell.
Text cell_value(const Number& value) {
  if (is_infinite(value)) return "$∞$";
  return value.is_rational() ? Text(value) : rounded(value, 2);
}

Text entry(const Trace& trace, const Number& d, const Number& priority) {
  if (trace.algorithm == Algorithm::dijkstra) return cell_value(d);
  return compose("{}:{}", cell_value(d), cell_value(priority));
}

Text final_value(const Trace& trace, NodeId u) {
  return trace.search.discovered(u) ? cell_value(trace.search.d(u)) : "$∞$";
}

Table::Row stage_label(const Instance& instance, std::size_t number, const Stage& stage) {
  return {compose("{}: {}", number, node_name(instance, stage.node)), cell_value(stage.priority)};
}

Table line_per_stage(const Instance& instance, const Trace& trace) {
  Table table({"Stage", "$f(u)$", "Updates"});
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    if (table.full()) {
      table.omit_rows(trace.stages.size() - number);
      break;
    }
    table.begin_frame();
    Table::Row row = stage_label(instance, ++number, stage);
    row.emplace_back(joined(each(stage.updates, [&](const Offer& update) {
      return compose("$d[{}] = {}$", node_name(instance, update.node),
                     entry(trace, update.d, update.priority));
    })));
    table.add_row(std::move(row));
  }
  if (instance.map.names.size() <= most_final_values) {
    table.begin_frame();
    table.add_row({"Final", "", joined(each(instance.columns(), [&](NodeId u) {
                     return compose("$d[{}] = {}$", node_name(instance, u), final_value(trace, u));
                   }))});
  }
  return table;
}

Table column_per_node(const Instance& instance, const Trace& trace) {
  const std::vector<NodeId> columns = instance.columns();
  const auto across = [&](Table::Row row, auto cell_of) {
    for (const NodeId u : columns) row.emplace_back(cell_of(u));
    return row;
  };
  Table table(across({"Stage", "$f(u)$"},
                     [&](NodeId u) { return compose("$d[{}]$", node_name(instance, u)); }));
  if (trace.algorithm != Algorithm::dijkstra) {
    table.add_row(across({"$h(u)$", ""}, [&](NodeId u) { return cell_value(instance.h[u]); }));
  }

  NodeMap<Cell> cells(columns.size(), "$∞$");
  const auto current = [&](NodeId u) { return cells[u]; };
  cells[instance.start] = entry(trace, 0, trace.stages.front().priority);
  table.add_row(across({"Init", ""}, current));
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    cells[stage.node] = cell_value(stage.d);
    for (const Offer& update : stage.updates) {
      cells[update.node] = highlighted(entry(trace, update.d, update.priority) + "*");
    }
    table.begin_frame();
    table.add_row(across(stage_label(instance, ++number, stage), current));
    for (const Offer& update : stage.updates) cells[update.node] = cell_value(update.d);
    cells[stage.node] = "$↓$";
  }
  table.begin_frame();
  table.add_row(across({"Final", ""}, [&](NodeId u) { return final_value(trace, u); }));
  return table;
}

bool rounds_values(const Instance& instance, const Trace& trace) {
  const auto irrational = [](const Number& value) { return !value.is_rational(); };
  return (trace.algorithm != Algorithm::dijkstra && any_of(instance.h, irrational)) ||
         any_of(trace.stages,
                [&](const Stage& stage) { return any_of(stage.updates, irrational, &Offer::d); });
}

}  // namespace

void add_stage_table(Steps& steps, const Instance& instance, const Trace& trace) {
  Table table = line_per_stage(instance, trace);
  if (instance.map.names.size() <= most_columns) {
    Table narrow = std::exchange(table, column_per_node(instance, trace));
    table.set_caption("`*` marks an update, and $↓$ marks a finished node.");
    table.set_narrow_form(std::move(narrow));
  }
  steps.add(std::move(table));
  if (rounds_values(instance, trace)) {
    steps.say("The table rounds square roots, but the search compares the values before rounding.");
  }
}

}  // namespace showwork::astar_trace
