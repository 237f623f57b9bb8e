#include "kinds/search/astar_trace/notation.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::string_view stage_words =
    "process processed processing expand expanded expanding expands visit visited visiting pop "
    "popped remove removed take taken select selected choose chosen pick picked dequeue extract "
    "current reach reached node vertex u";
constexpr std::string_view open_words = "open frontier queue fringe pq heap q waiting";
constexpr std::string_view closed_words = "closed explored visited finished settled n";
constexpr std::string_view other_words =
    "update updates updated updating sets add added adds push insert relax relaxed lower lowers "
    "discover discovers neighbors neighbours children successors goal done stop stops terminate "
    "finished end start init initial initially initialize none nothing empty unchanged changes "
    "improves improved ∅ ✓ , ; . : ! ( ) [ ] { } -> => | •";

/// Throws Misreading at the next token.
[[noreturn]] void refuse(const Reader& in) {
  in.run().misfit = {};
  in.needs("a node", &in.lexicon().names);
  in.refuse(in.run().misfit.message());
}

/// "no change", "(not better)".
bool take_no_change(Reader& in) {
  if (in.peek().opens()) return in.in_brackets(take_no_change);
  if (in.take_any("unchanged worse ignored") || in.take_phrase("n/a")) return true;
  if (!in.take_any("no not")) return false;
  in.skip_any("new further more other unvisited");
  return in.take_any(
      "update updates updated change changes changed better improvement improvements "
      "neighbors neighbours successors children nodes");
}

/// The `a = b` of `a = b = 4`. `symbol` gets the d of `d[a]`.
Names take_nodes(Reader& in, std::string& symbol) {
  Names nodes;
  for (Reader key = in; const Reading node = read_key(key, &symbol);) {
    if (!nodes.empty() && !key.at("=")) break;
    nodes.push_back(node->text());
    in = key;
    if (!key.take("=")) break;
  }
  return nodes;
}

/// What a run of tokens is, where a table's heading says so.
enum class Listed { stages, updates, open };

/// Reads a trace that is in lines or in sentences. A node that comes first, or after a word such as
/// "expand", begins a stage; any other has a value.
struct LineReader {
  void read(Reader in) && {
    if (expects_stage && in.starts_line()) begin_line(in);
    while (!in.done()) {
      if (in.take("\n")) {
        begin_line(in);
      } else if (!take_step_number(in) && !take_list(in) && !take_node(in) && !take_other(in)) {
        refuse(in);
      }
    }
  }

  void begin_line(const Reader& in) {
    if (!has_steps) stages.settle();
    const std::size_t indent = in.peek().typed.data() - in.previous().typed.data();
    goes_on = !stages.empty() && (in.position()[-2].is(",") || indent > stage_indent);
    if (!goes_on) line_indent = indent;
    expects_stage = true;
    in_open_list = follows_verb = false;
  }

  bool take_step_number(Reader& in) {
    Reader after = in;
    if (!expects_stage || !take_marker(after)) return false;
    // With nodes that are numbers, `2: 5 = 7` has no step number.
    Reader node = after;
    if (in.at_name() && after.follows(":") && (!node.take_name() || node.at("="))) return false;
    const bool is_bullet = in.at("- • *");
    if (!is_bullet) stages.settle();
    has_steps = has_steps || !is_bullet;
    goes_on = is_bullet && (goes_on || (!stages.empty() && !is_bulleted));
    if (stages.empty()) is_bulleted = is_bullet;
    in = after;
    return true;
  }

  /// `OPEN =` or `Closed: {s, a}`.
  bool take_list(Reader& in) {
    const bool is_open = in.at(open_words);
    if ((!is_open && !in.at(closed_words)) || in.at_name()) return false;
    Reader list = in.after();
    list.take_any("list set '");
    if (!list.take_any("= :") && !list.peek().opens()) return false;
    list = list.up_to("\n ; |");
    if (list.group_size() > 0) list = list.first(list.group_size());
    if (!is_open && !list.done() && !stages.take_closed(list)) return false;
    in_open_list = is_open;
    expects_stage = follows_verb = false;
    in.move_to(list.position());
    return true;
  }

  /// `a = 3`, `d[a] <- 3`, `a = b = 4`, `a(7)`, or `f(a) = 7`.
  bool take_entry(Reader& in) {
    const std::string_view where = in.here();
    const bool is_pair = in_open_list && !in.at_name() && in.take("(");  // `(a, 7)`.
    std::string symbol;
    const Names nodes = take_nodes(in, symbol);
    if (nodes.empty() || (is_pair && !in.take(","))) return false;
    const bool is_listed = symbol.empty() && (in_open_list || in.peek().opens());
    in.skip_any("is now gets becomes updated lowered set");
    if (!in.take_any("= : := <- -> to with") && in.peek().spaced == in.peek(1).spaced) in.take("-");
    auto values =
        read_node_values(in, stages, nodes.back(), is_listed ? Setting::list : Setting::plain);
    if (!values || (is_pair && !in.take(")"))) return false;
    if (symbol == "h") return values->d == stages.h(nodes.back());
    if (symbol == "f") values = NodeValues{.f = values->d};
    if (!symbol.empty() && !is_word_in(symbol, "d g f dist distance cost")) return false;
    const Distance old = stages.latest(nodes.back()).d;
    if (old && values->d >= old && in.attempt(take_no_change)) return true;
    for (const std::string& node : nodes) stages.offer(node, *values, where);
    return true;
  }

  void begin_stage(Reader& in, const std::string& node, std::string_view where) {
    stages.settle();
    stage_indent = line_indent;
    Reader note = in.after(in.at(", with") ? 1 : 0);
    const bool has_note = note.at("( [") || (note.at("f g d", "=") && !note.at_name());
    const auto own = has_note ? read_node_values(note, stages, node, Setting::plain) : std::nullopt;
    if (own) in.move_to(note.position());
    // One number is its d-value if it is that, and otherwise its priority.
    const auto [d, f] = own.value_or(NodeValues());
    stages.begin(node, !f && d != stages.latest(node).d ? d : f, where);
    expects_stage = follows_verb = goes_on = in_open_list = false;
  }

  /// Whether what comes after a node allows it to begin a stage.
  bool may_be_stage(const Reader& in) const {
    const bool is_subscripted = in.at("[ _") && !in.peek().spaced;
    const bool has_letters = in.at(":", "g d", "=") && !in.after().at_name();
    return !in.at("=") && !is_subscripted && (!has_letters || follows_verb);
  }

  /// Whether it has a stage's own form: `a (7):`; or `a: b = 5` or `a: none`, with no value next.
  static bool is_like_stage(const Reader& in) {
    if (in.group_size() > 0) return in.up_to(": \n = ,").size() == in.group_size();
    return in.at(":") && !in.peek(1).is_number() && !in.at(":", "inf infinity oo sqrt ( [ ~ -");
  }

  bool take_node(Reader& in) {
    if (in.at_harmless()) return false;
    Reader after = in;
    const Reading name = after.take_name();
    const bool may_begin = name && may_be_stage(after) && (follows_verb || expects_stage);
    const bool must_begin = may_begin && (follows_verb || !goes_on || is_like_stage(after));
    if (!must_begin && in.attempt([&](Reader& entry) { return take_entry(entry); })) {
      expects_stage = follows_verb = false;
      return true;
    }
    if (!name) return false;
    const std::string& node = name->text();
    if (may_begin) {
      // "t is the goal" may follow "expand t".
      if (!stages.is_current(node) || after.at(":")) begin_stage(after, node, in.here());
    } else if (!after.attempt(take_no_change) && !stages.is_current(node) &&
               !(in_open_list && stages.latest(node).d)) {
      return false;
    }
    in = after;
    return true;
  }

  bool take_other(Reader& in) {
    if (in.attempt(take_no_change) || (in.at("#") && in.attempt(take_note, Value()))) return true;
    if (in.at("(") && in.attempt(take_comment, List(), "")) return true;
    if (in.at("final") && in.starts_line()) stages.end();
    if (in.at("; .")) {
      expects_stage = !in_open_list;
      goes_on = false;
    }
    const bool is_dash = in.at("-") && !in.peek(1).is_number();
    if (!is_dash && !in.at(stage_words) && !in.at(other_words) && !in.at_harmless()) {
      return (follows_verb && in.take("=")) || take_prose(in);
    }
    // In "update node a", the word does not begin a stage.
    const bool is_verb = in.at(stage_words) && (expects_stage || !in.at("node vertex"));
    if (is_verb) in_open_list = false;
    follows_verb = is_verb ? !in.follows("is are goal") : follows_verb && in.at(": the goal");
    if (in.at("update updates add push relax set neighbors neighbours")) expects_stage = false;
    return in.take_next();
  }

  Stages& stages;
  Listed listed;
  bool expects_stage = listed == Listed::stages;
  bool in_open_list = listed == Listed::open;
  bool follows_verb = false;
  /// Whether this line is set in under a stage, or follows a comma.
  bool goes_on = false;
  /// Whether the stages are numbered, so that one may take several lines.
  bool has_steps = false;
  bool is_bulleted = false;
  std::size_t line_indent = nowhere;  // That of a label's own line is not known.
  std::size_t stage_indent = 0;
};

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
  // `Closed: {s}` is a list, and no heading.
  if (heading.up_to(": =").size() + 1 < heading.size() && !heading.at("d f g h")) {
    return std::nullopt;
  }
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
  auto nodes = mapped(header, [&](const Reader& cell) { return node_in(cell, has_symbols); });
  // Alone, or with g and h, the heading f is the priority and not a node.
  const auto is_node = [&](const Reader& cell) {
    return node_in(cell, has_symbols) && (has_symbols || !cell.at("d f g h"));
  };
  if (none_of(header, is_node)) nodes.assign(nodes.size(), std::nullopt);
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
  using enum Holds;
  const bool has_stages = columns.has(step) || columns.has(node) || columns.has(closed);
  const bool has_values = !columns.nodes.empty() || columns.has(updates) || columns.has(open);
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
    if (!is_empty_cell(cell_for(holds))) LineReader{stages, listed}.read(cell_for(holds));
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
  const bool is_table = in.attempt(take_stage_table, stages);
  if (!is_table) LineReader{stages, Listed::stages}.read(in.take_up_to(""));
  if (!take_ending(in, Value())) refuse(in);
  return stages.finish(in);
}

Reading read_tree_edges(const Instance& instance, Reader& in) {
  const Shape edge_list = shape::list(shape::tuple({shape::name(), shape::name()}));
  const Reading edges = in.contains("-> <-") ? read_value(in, edge_list) : std::nullopt;
  if (!edges) return std::nullopt;
  Record parents = mapped(edges->list(), [](auto& one) { return Member{one[1].text(), one[0]}; });
  const std::string& start = instance.map.names[instance.start];
  const bool leaves_start = has(parents, Value(start), &Member::value);
  if (!leaves_start || has(parents, start, &Member::key)) return std::nullopt;
  if (by_key(parents).size() < parents.size()) in.refuse("two arrows lead to the same node");
  return parents;
}

}  // namespace showwork::astar_trace
