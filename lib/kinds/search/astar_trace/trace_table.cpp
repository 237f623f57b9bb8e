
#include "kinds/search/astar_trace/written_stages.hpp"
#include "marking/answers/table.hpp"

namespace showwork::astar_trace {
namespace {

/// Whether a table's stages run down the page or across it, where it has nodes both ways.
constexpr Doubt stages_across{.is_convention = true};

struct Column {
  enum class Holds { step, node, priority, d, updates, open, closed, remarks };

  Holds holds;
  /// Whose d-values it holds.
  std::string node;
};

using Holds = Column::Holds;

/// The node of `a`, `d[a]` or `D(a), p(a)`.
std::optional<Column> node_column(Reader heading, bool must_have_symbol) {
  std::string symbol;
  const Reading node = heading.at_harmless() ? std::nullopt : read_key(heading, &symbol);
  if (heading.take_any(", /") && read_key(heading) != node) return std::nullopt;
  if (!node || !heading.done() || (must_have_symbol && symbol.empty())) return std::nullopt;
  return Column{Holds::d, node->text()};
}

std::optional<Holds> other_column(const Reader& heading, bool is_first) {
  const auto has = [&](std::string_view words) {
    return any_of(heading.rest(), [&](const Token& word) { return word.is_any(words); });
  };
  if (has("stage step iteration iter round #") || (is_first && (heading.done() || has("i k")))) {
    return Holds::step;
  }
  if (has("updates updated update changes relaxed neighbors neighbours")) return Holds::updates;
  if (has(open_words)) return Holds::open;
  if (heading.peek().is_any("f priority")) return Holds::priority;
  if (heading.done() || heading.peek().is_any("h d g note notes comment comments remarks parent")) {
    return Holds::remarks;
  }
  if (has(closed_words) && !has("visited")) return Holds::closed;
  return has(stage_words) ? std::optional(Holds::node) : std::nullopt;
}

std::optional<std::vector<Column>> columns_of(const TypedTable::Row& header) {
  const bool has_symbols =
      any_of(header, [](const Reader& cell) { return node_column(cell, true).has_value(); });
  std::vector<Column> columns;
  for (const Reader& heading : header) {
    auto column = node_column(heading, has_symbols);
    // If two columns are headed f, the first is the priority and the second is a node.
    const bool comes_again =
        column &&
        std::any_of(&heading + 1, header.data() + header.size(), [&](const Reader& later) {
          return node_column(later, has_symbols).value_or(Column()).node == column->node;
        });
    const auto holds =
        column && !comes_again ? column->holds : other_column(heading, columns.empty());
    if (!holds) return std::nullopt;
    columns.push_back({*holds, *holds == Holds::d ? column->node : ""});
  }
  const auto has = [&](Holds holds) {
    return std::ranges::count(columns, holds, &Column::holds) > 0;
  };
  const bool has_stage = has(Holds::step) || has(Holds::node) || has(Holds::closed);
  return has_stage && (has(Holds::d) || has(Holds::updates) || has(Holds::open))
             ? std::optional(columns)
             : std::nullopt;
}

bool is_empty_cell(Reader cell) {
  while (!cell.done()) {
    const bool is_filler = cell.take_any("- ↓ ⇓ ✓ \" ^ * . none done finished") ||
                           (!cell.at_name() && cell.take_any("v x"));
    if (!is_filler) return false;
  }
  return true;
}

std::optional<Reader> cell_of(const TypedTable::Row& row, const std::vector<Column>& columns,
                              Holds holds) {
  const auto column = std::ranges::find(columns, holds, &Column::holds);
  return column == columns.end() ? std::nullopt : std::optional(row[column - columns.begin()]);
}

/// Takes the `Stage 2:` of `Stage 2: a`.
void skip_stage_number(Reader& cell) {
  Reader name = cell;
  if (cell.rest().size() < 2 || (cell.lexicon().names.take(name) != nullptr && name.done())) return;
  cell.take_any("stage step");
  if (cell.peek().is_whole()) cell.skip();
  cell.take_any(": . )");
}

/// Begins a stage if the cell is one node, perhaps with its values.
bool begin_node(Reader cell, std::optional<Reader> priority, Stages& stages) {
  const std::string_view where = cell.here();
  const Reading name = read_name(cell, shape::name());
  if (!name) return false;
  auto f = cell.attempt(read_node_values, stages.facts_of(name->text())).value_or(NodeValues()).f;
  while (cell.attempt(take_note, *name)) continue;
  if (!cell.done()) return false;
  if (priority && !is_empty_cell(*priority)) {
    f = read_number(*priority);
    if (!priority->done()) refuse(*priority);
  }
  stages.begin(name->text(), f, where);
  return true;
}

/// Begins the stage that a row is for, unless it is the Init or Final row. False for a row of h.
bool begin_row(const TypedTable::Row& row, const std::vector<Column>& columns, Stages& stages) {
  const Reader& first = row.front();
  if (first.peek().is_any("h heuristic") && (!first.at_name() || first.peek(1).opens())) {
    return false;
  }
  if (!first.at_name() && first.peek().is_any("final end result")) {
    stages.end();
    return true;
  }
  constexpr std::array sources{Holds::node, Holds::closed, Holds::step};
  const Holds source = *std::ranges::find_if(
      sources, [&](Holds holds) { return cell_of(row, columns, holds).has_value(); });
  Reader cell = *cell_of(row, columns, source);
  if (source == Holds::step) skip_stage_number(cell);
  if (stages.empty() && !cell.at_name()) cell.take_any("init initial initially start 0");
  if (is_empty_cell(cell) && (stages.empty() || first.done() || source != Holds::step)) return true;
  if (source != Holds::closed && begin_node(cell, cell_of(row, columns, Holds::priority), stages)) {
    return true;
  }
  if (!take_closed(cell, stages) || !cell.done()) refuse(cell);
  return true;
}

void read_row(const TypedTable::Row& row, const std::vector<Column>& columns, Stages& stages) {
  const auto place = [&](Holds holds) { return std::ranges::find(columns, holds, &Column::holds); };
  const auto read_lists = [&](Holds holds) {
    if (place(holds) == columns.end() || is_empty_cell(row[place(holds) - columns.begin()])) return;
    read_lines(row[place(holds) - columns.begin()],
               holds == Holds::open ? Listed::open : Listed::updates, stages);
    stages.settle();
  };
  // An open list on the left of the node is the one that the node is taken from.
  const bool is_open_first =
      place(Holds::node) != columns.end() && place(Holds::open) < place(Holds::node);
  if (is_open_first) read_lists(Holds::open);
  if (!begin_row(row, columns, stages)) return;
  if (!is_open_first) read_lists(Holds::open);
  read_lists(Holds::updates);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Reader cell = row[i];
    if (columns[i].holds != Holds::d || is_empty_cell(cell)) continue;
    NodeFacts facts = stages.facts_of(columns[i].node);
    facts.is_in_cell = true;
    const auto values = read_node_values(cell, facts);
    if (!values || !is_empty_cell(cell)) refuse(cell);
    stages.offer(columns[i].node, *values, row[i].here());
  }
  stages.settle();
}

}  // namespace

bool take_stage_table(Reader& in, Stages& stages) {
  if (in.up_to(": = \n").rest().size() < in.up_to("\n").rest().size() && in.at_name()) return false;
  std::optional<TypedTable> table = take_table(in);
  if (!table) return false;
  auto columns = columns_of(table->rows.front());
  TypedTable turned = transposed(*table);
  // Its corner then heads the nodes, and the row of nodes that are processed may come last.
  const auto named = std::ranges::find_if(
      turned.rows[0].begin() + 1, turned.rows[0].end(), [](const Reader& cell) {
        return !cell.at_name() && other_column(cell, false) == Holds::node;
      });
  if (named != turned.rows[0].end()) turned.rows[0][0].skip(turned.rows[0][0].rest().size());
  if (const auto across = columns_of(turned.rows.front());
      across && (!columns || in.choose(stages_across) == 1)) {
    columns = across;
    table = std::move(turned);
  }
  if (!columns) return false;
  for (const TypedTable::Row& row : std::span(table->rows).subspan(1)) {
    read_row(row, *columns, stages);
  }
  return true;
}

}  // namespace showwork::astar_trace
