// The stage table, as the working prints it and as students write it; and a tree as its edges.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/search/astar_trace/solve.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::size_t most_columns = 16;
constexpr std::size_t most_final_values = 100;

/// Sums of square roots would not fit in a cell.
Text cell_value(const Number& value) {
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
  return (trace.algorithm != Algorithm::dijkstra && std::ranges::any_of(instance.h, irrational)) ||
         std::ranges::any_of(trace.stages, [&](const Stage& stage) {
           return std::ranges::any_of(stage.updates, irrational, &Offer::d);
         });
}

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  constexpr std::size_t longest = 20;
  return cell.size() <= longest && std::ranges::any_of(words, [&](std::string_view word) {
           return same_keyword(word, strip(cell, ":."));
         });
}

struct Column {
  enum class Holds { stage, node, priority, d, updates, remarks, unknown };

  Holds holds;
  std::string node;  // The node whose d-values it holds.
};

using Holds = Column::Holds;

/// The node in `d[a]`, `d(a)` or `d_a`.
const std::string* subscripted_node(std::string_view cell, const Vocabulary& names) {
  if (cell.size() < 3 || (to_lower(cell.front()) != 'd' && to_lower(cell.front()) != 'g')) {
    return nullptr;
  }
  if (cell[1] == '_') return names.find(strip(cell.substr(2), "{}"));
  const auto inner = inside_brackets(cell.substr(1));
  if (!inner) return nullptr;
  return names.find(*inner) != nullptr ? names.find(*inner) : names.find(cell.substr(1));
}

Holds other_column(std::string_view cell) {
  if (is_one_of(cell, {"f", "f(u)", "f[u]", "priority", "d+h", "f-value"})) return Holds::priority;
  if (is_one_of(cell, {"node", "u", "vertex", "processed", "current", "taken"})) return Holds::node;
  if (is_one_of(cell, {"updates", "updated", "changes"})) return Holds::updates;
  return is_one_of(cell, {"h(u)", "d[u]", "d(u)", "notes", "note", "comment", "remarks", ""})
             ? Holds::remarks
             : Holds::unknown;
}

std::vector<Column> columns_of(const Pieces& header, const Vocabulary& names) {
  const bool subscripted = std::ranges::any_of(
      header, [&](auto cell) { return subscripted_node(cell, names) != nullptr; });
  std::vector<Column> columns{{Holds::stage}};
  for (const std::string_view& cell : std::span(header).subspan(1)) {
    const std::string* node = subscripted ? subscripted_node(cell, names) : names.find(cell);
    // If two columns are headed f, the first is the priority and the second is a node.
    const bool comes_again =
        std::find(&cell + 1, header.data() + header.size(), cell) != header.data() + header.size();
    columns.push_back(node != nullptr && !comes_again ? Column{Holds::d, *node}
                                                      : Column{other_column(cell)});
  }
  return columns;
}

bool is_header(const Pieces& cells, const Vocabulary& names) {
  constexpr std::size_t most_other_columns = 6;
  if (cells.size() < 2 || cells.size() > names.names().size() + most_other_columns) return false;
  const bool titled =
      is_one_of(cells.front(), {"stage", "step", "iteration", "iter", "round", "node", "u",
                                "processed", "current", "vertex", "#", ""}) &&
      names.find(cells.front()) == nullptr;
  if (!titled && subscripted_node(cells.back(), names) == nullptr) return false;
  const std::vector<Column> columns = columns_of(cells, names);
  const auto count = [&](Holds holds) {
    return std::ranges::count(columns, holds, &Column::holds);
  };
  return count(Holds::unknown) <= (cells.front() == "#" ? 0 : 1) &&
         (count(Holds::d) >= 2 || count(Holds::updates) == 1 ||
          (count(Holds::d) == 1 && count(Holds::unknown) == 0 && names.names().size() == 1));
}

/// `d`, `d:f` or `d (f)`, perhaps starred or after the value that it replaces: `6 -> 5`.
struct WrittenCell {
  Number d;
  std::optional<Number> f;
};

std::optional<WrittenCell> read_cell(std::string_view text) {
  if (const Pieces steps = split_loose(text, ">"); steps.size() > 1) text = steps.back();
  text = strip(text, "*");
  if (text.empty() || says_nothing(text) ||
      is_one_of(text, {"↓", "⇓", "v", "x", "✓", "✔", "\"", "^", "·", "", "finished"})) {
    return std::nullopt;
  }
  std::size_t end = find_loose(text, ":");
  const std::size_t bracket = text.rfind('(');
  const bool noted = bracket != nowhere && bracket > 0 && text.ends_with(')') &&
                     is_digit(trim(text.substr(0, bracket)).back());
  if (end == nowhere && noted) end = bracket;
  const std::string_view d = strip(text.substr(0, end), "*");
  if (says_nothing(d)) return std::nullopt;
  return WrittenCell{
      read_number(d),
      end == nowhere ? std::nullopt : std::optional(read_number(strip(text.substr(end), ":")))};
}

std::string answer_name(AnswerName answer) { return std::string(answer.text()); }

class TableReader {
 public:
  TableReader(const Instance& instance, const Lexicon& lexicon, const Pieces& header)
      : instance_(instance), lexicon_(lexicon), columns_(columns_of(header, lexicon.names)) {
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (columns_[i].holds != Holds::unknown) continue;
      throw Misreading(
          header[i], fmt::format("it is not clear what the column {} holds", in_quotes(header[i])));
    }
    latest_[instance.map.names[instance.start]] = {0};
  }

  void read(const SheetTable::Row& row) {
    const std::string_view label = row.cells.front();
    const bool is_node = lexicon_.names.find(label) != nullptr;
    if (label.empty() && cell_in(row, Holds::node).empty() && has(Holds::updates)) {
      add_listed(cell_in(row, Holds::updates));  // The rest of a cell that was wrapped.
    } else if (!is_node && is_one_of(label, {"h", "h(u)", "h[u]", "heuristic", "h-value"})) {
      return;
    } else if (!is_node && is_one_of(label, {"final", "final d", "end", "result"})) {
      final_.emplace();
      read_values(row);
    } else if (!is_node && stages_.empty() &&
               is_one_of(label, {"init", "initial", "start", "0", ""}) &&
               lexicon_.names.find(cell_in(row, Holds::node)) == nullptr) {
      read_initial(row);
    } else {
      begin_stage(row);
      read_values(row);
    }
  }

  std::vector<Entry> entries() const {
    if (stages_.empty()) return {};
    std::vector<Entry> found{
        {answer_name(&Answers::trace), list_of(stages_, to_value<TraceRow>)},
        {answer_name(&Answers::order),
         list_of(stages_, [](const TraceRow& stage) { return stage.node; })},
        {.name = answer_name(&Answers::d), .content = final_values(), .implied = !final_},
    };
    List f;
    for (const WrittenStage& stage : stages_) {
      if (stage.f) f.emplace_back(*stage.f);
    }
    if (!f.empty())
      found.push_back(
          {.name = answer_name(&Answers::f), .content = f, .implied = !has(Holds::priority)});
    return found;
  }

 private:
  struct WrittenStage : TraceRow {
    std::optional<Number> f;
  };

  bool has(Holds holds) const { return std::ranges::count(columns_, holds, &Column::holds) > 0; }

  std::string_view cell_in(const SheetTable::Row& row, Holds holds) const {
    const auto column = std::ranges::find(columns_, holds, &Column::holds);
    return column == columns_.end() ? row.line.substr(0, 0) : row.cells[column - columns_.begin()];
  }

  /// Only the start's f-value is new here.
  void read_initial(const SheetTable::Row& row) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (!latest_.contains(columns_[i].node)) continue;
      if (const auto cell = read_cell(row.cells[i])) latest_[columns_[i].node].f = cell->f;
    }
  }

  void begin_stage(const SheetTable::Row& row) {
    if (!row.sure) {
      throw Misreading(trim(row.line),
                       "it is not clear which column each value is in; put | between the cells");
    }
    if (final_) throw Misreading(trim(row.line), "a stage cannot come after the final values");
    std::string_view name = has(Holds::node) ? cell_in(row, Holds::node) : row.cells.front();
    if (lexicon_.names.find(name) == nullptr) {
      name = strip(without_line_number(trim(name.substr(list_marker(name).size()))), ":");
      const Pieces words = split_words(name);
      if (words.size() == 2 && is_digit(name.front())) name = words.back();
    }
    WrittenStage& stage = stages_.emplace_back(WrittenStage{{lexicon_.names.read(name)}});
    if (const auto cell = read_cell(cell_in(row, Holds::priority))) {
      stage.f = cell->d;
    } else if (const auto known = latest_.find(stage.node); known != latest_.end()) {
      stage.f = instance_.algorithm == Algorithm::dijkstra ? known->second.d : known->second.f;
    }
  }

  void read_values(const SheetTable::Row& row) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].holds == Holds::updates) add_listed(row.cells[i]);
      if (columns_[i].holds != Holds::d) continue;
      if (const auto cell = read_cell(row.cells[i])) {
        add(columns_[i].node, *cell);
      } else if (final_ && says_nothing(row.cells[i])) {
        (*final_)[columns_[i].node] = {};
      }
    }
  }

  void add_listed(std::string_view cell) {
    if (stages_.empty()) return;
    const Value listed = read_value(cell, updates_shape(), lexicon_);
    for (const auto& [node, d] : listed.record()) {
      if (!d.is_none()) add(node, {d.number()});
    }
  }

  /// Whether `d` is exactly the cost of reaching `node` through the last stage's node.
  bool is_offered(const std::string& node, const Number& d) const {
    const auto from = latest_.find(stages_.back().node);
    if (from == latest_.end()) return false;
    const NamedGraph& map = instance_.map;
    const Number* weight = map.graph.weight(map.find(from->first), map.find(node));
    return weight != nullptr && from->second.d + *weight == d;
  }

  /// A value may be repeated with more or fewer digits, but 0.125 may also really be lowered to
  /// 0.12.
  bool is_repeat(const std::string& node, const Number& old, const Number& d) const {
    if (d < old && is_offered(node, d)) return false;
    return Precision().accepts(d, old) || Precision().accepts(old, d);
  }

  void add(const std::string& node, const WrittenCell& cell) {
    if (final_) {
      (*final_)[node] = cell.d;
      return;
    }
    const auto old = latest_.find(node);
    if (old != latest_.end() && is_repeat(node, old->second.d, cell.d)) {
      if (cell.f) old->second.f = cell.f;
      if (node == stages_.back().node && !stages_.back().f) stages_.back().f = cell.f;
      return;
    }
    latest_[node] = cell;
    stages_.back().updates.push_back({node, cell.d});
  }

  /// A cell that the last row leaves empty is unchanged.
  Record final_values() const {
    std::map<std::string, Value> values = final_.value_or(std::map<std::string, Value>());
    for (const auto& [node, cell] : latest_) values.try_emplace(node, cell.d);
    Record record;
    for (const auto& [node, value] : values) record.push_back({node, value});
    return record;
  }

  const Instance& instance_;
  const Lexicon& lexicon_;
  std::vector<Column> columns_;
  std::vector<WrittenStage> stages_;
  std::map<std::string, WrittenCell> latest_;
  std::optional<std::map<std::string, Value>> final_;
};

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

TableForm stage_table_form(const Instance& instance,
                           const std::shared_ptr<const Lexicon>& lexicon) {
  return {
      .answers = {answer_name(&Answers::trace), answer_name(&Answers::order),
                  answer_name(&Answers::f), answer_name(&Answers::d)},
      .is_header = [lexicon](const Pieces& cells) { return is_header(cells, lexicon->names); },
      .read =
          [&instance, lexicon](const SheetTable& table) {
            TableReader reader(instance, *lexicon, table.header);
            for (const SheetTable::Row& row : table.rows) reader.read(row);
            return reader.entries();
          },
  };
}

std::optional<Value> read_tree_edges(const Instance& instance, std::string_view text,
                                     const Lexicon& lexicon) {
  const bool has_arrows = find_loose(text, "<>") != nowhere || text.find("←") != nowhere;
  if (!has_arrows) return std::nullopt;
  const Shape pairs = shape::list(shape::tuple({shape::name(), shape::name()}));
  const auto edges = attempt([&] { return read_value(text, pairs, lexicon); });
  if (!edges) return std::nullopt;

  Record parents;
  std::set<std::string> children;
  for (const Value& edge : edges->list()) {
    parents.push_back({edge[1].text(), edge[0]});
    children.insert(edge[1].text());
  }
  const std::string& start = instance.map.names[instance.start];
  const bool leaves_start = std::ranges::count(parents, Value(start), &Member::value) > 0;
  if (!leaves_start || children.contains(start)) return std::nullopt;
  if (children.size() < parents.size()) throw Misreading(text, "two arrows lead to the same node");
  return parents;
}

}  // namespace showwork::astar_trace
