#include "kinds/search/astar_trace/written_stages.hpp"

namespace showwork::astar_trace {
namespace {

/// Whether a table's stages run down the page or across it, where it has nodes both ways.
constexpr Doubt stages_across{.is_convention = true};

constexpr std::string_view update_words =
    "updates updated update changes relaxed neighbors neighbours";
constexpr std::string_view remark_words = "h d g note notes comment comments remarks parent";

enum class Holds { step, node, priority, updates, open, closed, remarks };

/// Where a table has what.
struct Columns {
  /// The first of each sort.
  std::map<Holds, std::size_t> places;
  /// Those with a node's d-values.
  ByName<std::size_t> nodes;

  bool has(Holds holds) const { return places.contains(holds); }
};

/// The node of `a`, `d[a]` or `D(a), p(a)`.
Reading node_in(Reader heading, bool must_have_symbol) {
  std::string symbol;
  const Reading node = heading.at_harmless() ? std::nullopt : read_key(heading, &symbol);
  if (heading.take_any(", /") && read_key(heading) != node) return std::nullopt;
  return heading.done() && (!must_have_symbol || !symbol.empty()) ? node : std::nullopt;
}

std::optional<Holds> holdings_of(const Reader& heading, bool is_first) {
  const bool is_corner = is_first && (heading.done() || heading.contains("i k"));
  if (is_corner || heading.contains("stage step iteration iter round #")) return Holds::step;
  if (heading.contains(update_words)) return Holds::updates;
  if (heading.contains(open_words)) return Holds::open;
  if (heading.at("f priority")) return Holds::priority;
  if (heading.done() || heading.at(remark_words)) return Holds::remarks;
  if (heading.contains(closed_words) && !heading.contains("visited")) return Holds::closed;
  return heading.contains(stage_words) ? std::optional(Holds::node) : std::nullopt;
}

std::optional<Columns> columns_of(const TypedRow& header) {
  const bool has_symbols =
      any_of(header, [](const Reader& cell) { return node_in(cell, true).has_value(); });
  const auto nodes = mapped(header, [&](const Reader& cell) { return node_in(cell, has_symbols); });
  Columns columns;
  for (std::size_t i = 0; i < header.size(); ++i) {
    spend(header.size());
    // If two columns are headed f, the first is the priority and the second is a node.
    if (nodes[i] && !has(std::span(nodes).subspan(i + 1), nodes[i])) {
      columns.nodes.push_back({nodes[i]->text(), i});
    } else if (const auto holds = holdings_of(header[i], i == 0)) {
      columns.places.emplace(*holds, i);
    } else {
      return std::nullopt;
    }
  }
  const bool has_stages =
      columns.has(Holds::step) || columns.has(Holds::node) || columns.has(Holds::closed);
  const bool has_values =
      !columns.nodes.empty() || columns.has(Holds::updates) || columns.has(Holds::open);
  return has_stages && has_values ? std::optional(columns) : std::nullopt;
}

bool is_empty_cell(Reader cell) {
  constexpr std::string_view fillers = "- ↓ ⇓ ✓ \" ^ * . none done finished";
  while (cell.take_any(fillers) || (!cell.at_name() && cell.take_any("v x"))) continue;
  return cell.done();
}

/// Reads one row of a table of stages.
struct RowReader {
  const TypedRow& row;
  const Columns& columns;
  Stages& stages;

  /// An empty one if there is no such column.
  Reader cell_for(Holds holds) const {
    return columns.has(holds) ? row[columns.places.at(holds)] : row[0].first(0);
  }

  /// Begins a stage if the cell is one node, perhaps with its values.
  bool begin_node(Reader cell) const {
    const std::string_view where = cell.here();
    const Reading name = read_name(cell, shape::name());
    if (!name) return false;
    const auto values = cell.attempt(read_node_values, stages, name->text(), Setting::plain);
    while (cell.attempt(take_note, *name)) continue;
    if (!cell.done()) return false;
    Reader priority = cell_for(Holds::priority);
    const bool has_priority = !is_empty_cell(priority);
    const auto f = has_priority ? read_number(priority) : values.value_or(NodeValues()).f;
    if (has_priority && !priority.done()) refuse(priority);
    stages.begin(name->text(), f, where);
    return true;
  }

  /// Begins the stage that the row is for, unless it is the Init or Final row.
  void begin_stage() const {
    if (!row[0].at_name() && row[0].at("final end result")) return stages.end();
    Holds source = columns.has(Holds::closed) ? Holds::closed : Holds::step;
    if (columns.has(Holds::node)) source = Holds::node;
    Reader cell = cell_for(source);
    if (Reader name = cell;
        source == Holds::step && cell.size() > 1 && !(name.take_name() && name.done())) {
      cell.take_any("stage step");  // `Stage 2: a`.
      if (cell.peek().is_whole()) cell.skip();
      cell.take_any(": . )");
    }
    if (stages.empty() && !cell.at_name()) cell.take_any("init initial initially start 0");
    if (is_empty_cell(cell) && (stages.empty() || row[0].done() || source != Holds::step)) return;
    if (source != Holds::closed && begin_node(cell)) return;
    if (!stages.take_closed(cell) || !cell.done()) refuse(cell);
  }

  void read_list(Holds holds, Listed listed) const {
    if (!is_empty_cell(cell_for(holds))) read_lines(cell_for(holds), listed, stages);
    stages.settle();
  }

  void read() const {
    // An open list on the left of the node is the one that the node is taken from.
    const bool is_open_first = columns.has(Holds::node) && columns.has(Holds::open) &&
                               columns.places.at(Holds::open) < columns.places.at(Holds::node);
    if (is_open_first) read_list(Holds::open, Listed::open);
    if (row[0].at("h heuristic") && (!row[0].at_name() || row[0].peek(1).opens())) return;
    begin_stage();
    if (!is_open_first) read_list(Holds::open, Listed::open);
    read_list(Holds::updates, Listed::updates);
    for (const auto& [node, place] : columns.nodes) {
      Reader cell = row[place];
      if (is_empty_cell(cell)) continue;
      const auto values = read_node_values(cell, stages, node, Setting::cell);
      if (!values || !is_empty_cell(cell)) refuse(cell);
      stages.offer(node, *values, row[place].here());
    }
    stages.settle();
  }
};

bool take_stage_table(Reader& in, Stages& stages) {
  auto table = in.up_to("\n").finds(": =") && in.at_name() ? std::nullopt : take_table(in);
  if (!table) return false;
  auto columns = columns_of(table->front());
  TypedTable turned = columns_as_rows(*table);
  // Its corner then heads the nodes, and the row of nodes that are processed may come last.
  const auto has_nodes = [](const Reader& cell) {
    return !cell.at_name() && holdings_of(cell, false) == Holds::node;
  };
  Reader& corner = turned[0][0];
  if (any_of(std::span(turned[0]).subspan(1), has_nodes)) corner.skip(corner.size());
  if (auto across = columns_of(turned[0]); across && (!columns || in.choose(stages_across) == 1)) {
    columns = across;
    table = turned;
  }
  if (!columns) return false;
  for (const TypedRow& row : std::span(*table).subspan(1)) RowReader{row, *columns, stages}.read();
  return true;
}

}  // namespace

Reading read_trace(const Instance& instance, Reader& in) {
  Stages stages(instance);
  while (take_prose(in) || in.take("\n")) continue;
  if (!in.attempt(take_stage_table, stages)) read_lines(in.take_up_to(""), Listed::stages, stages);
  if (!take_ending(in, Value())) refuse(in);
  return stages.finish(in);
}

Reading read_tree_edges(const Instance& instance, Reader& in) {
  const Shape edge_list = shape::list(shape::tuple({shape::name(), shape::name()}));
  const Reading edges = in.contains("-> <-") ? read_value(in, edge_list) : std::nullopt;
  if (!edges) return std::nullopt;
  Record parents =
      mapped(edges->list(), [](const Value& edge) { return Member{edge[1].text(), edge[0]}; });
  const std::string& start = instance.map.names[instance.start];
  const bool leaves_start = has(parents, Value(start), &Member::value);
  if (!leaves_start || has(parents, start, &Member::key)) return std::nullopt;
  if (by_key(parents).size() < parents.size()) in.refuse("two arrows lead to the same node");
  return parents;
}

}  // namespace showwork::astar_trace
