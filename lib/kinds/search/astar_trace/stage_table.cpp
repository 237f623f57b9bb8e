#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::size_t most_columns = 16;
constexpr std::size_t most_final_values = 100;

/// Sums of square roots would not fit in a cell.
Text cell_value(const Distance& value) {
  if (!value || is_infinite(*value)) return "$∞$";
  return value->is_rational() ? Text(*value) : rounded(*value, 2);
}

Text entry(const Trace& trace, const Number& d, const Number& priority) {
  if (trace.algorithm == Algorithm::dijkstra) return cell_value(d);
  return compose("{}:{}", cell_value(d), cell_value(priority));
}

Table::Row stage_label(const Instance& instance, std::size_t number, const Stage& stage) {
  return {compose("{}: {}", number, instance.name_of(stage.node)), cell_value(stage.priority)};
}

Table line_per_stage(const Trace& trace) {
  const Instance& instance = trace.instance;
  const auto d_is = [&](NodeId u, const Text& d) {
    return compose("$d[{}] = {}$", instance.name_of(u), d);
  };
  const auto update = [&](const Offer& to) {
    return d_is(to.node, entry(trace, to.d, to.priority));
  };
  Table table({"Stage", "$f(u)$", "Updates"});
  for (const Stage& stage : trace.stages) {
    if (table.full()) break;
    table.begin_frame();
    Table::Row row = stage_label(instance, table.rows().size() + 1, stage);
    row.emplace_back(joined(each(stage.updates, update)));
    table.add_row(std::move(row));
  }
  table.omit_rows(trace.stages.size() - table.rows().size());
  if (instance.size() > most_final_values) return table;
  const auto final_value = [&](NodeId u) { return d_is(u, cell_value(trace.d(u))); };
  table.begin_frame();
  table.add_row({"Final", "", joined(each(instance.columns(), final_value))});
  return table;
}

Table column_per_node(const Trace& trace) {
  const Instance& instance = trace.instance;
  const auto across = [columns = instance.columns()](Table::Row row, auto cell_of) {
    append(row, mapped(columns, cell_of));
    return row;
  };
  const auto heading = [&](NodeId u) { return compose("$d[{}]$", instance.name_of(u)); };
  Table table(across({"Stage", "$f(u)$"}, heading));
  if (trace.algorithm != Algorithm::dijkstra) {
    table.add_row(across({"$h(u)$", ""}, [&](NodeId u) { return cell_value(instance.h[u]); }));
  }

  NodeMap<Cell> cells(instance.size(), "$∞$");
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
  table.add_row(across({"Final", ""}, [&](NodeId u) { return cell_value(trace.d(u)); }));
  table.set_caption("`*` marks an update, and $↓$ marks a finished node.");
  table.set_narrow_form(line_per_stage(trace));
  return table;
}

}  // namespace

void add_stage_table(const Trace& trace, Steps& steps) {
  steps.add(trace.instance.size() <= most_columns ? column_per_node(trace) : line_per_stage(trace));
  const auto is_rounded = [](const Number& value) { return !value.is_rational(); };
  const auto rounds = [&](const Stage& at) { return any_of(at.updates, is_rounded, &Offer::d); };
  const bool shows_h = trace.algorithm != Algorithm::dijkstra;
  if ((shows_h && any_of(trace.instance.h, is_rounded)) || any_of(trace.stages, rounds)) {
    steps.say("The table rounds square roots, but the search compares the values before rounding.");
  }
}

}  // namespace showwork::astar_trace
