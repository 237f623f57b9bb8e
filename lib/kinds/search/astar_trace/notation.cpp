#include "kinds/search/astar_trace/notation.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/strings.hpp"
#include "marking/answers/table.hpp"
#include "marking/answers/words.hpp"

namespace showwork::astar_trace {
namespace {

/// Whether a table's stages run down the page or across it, where it has nodes both ways.
constexpr Doubt stages_across{.is_convention = true};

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
    "improves improved ∅ ✓";

/// Builds the stages from what a student says of them, in the order that they say it.
class Stages {
 public:
  explicit Stages(const Instance& instance)
      : instance_(instance),
        has_whole_weights_(std::ranges::all_of(
            instance.graph().edges(), [](const auto& edge) { return edge.weight.is_integer(); })) {
    latest_[instance.map.names[instance.start]] = {0};
  }

  NodeFacts facts_of(const std::string& node) const {
    const auto known = latest_.find(node);
    return {instance_, instance_.map.find(node),
            known == latest_.end() ? std::nullopt : known->second.d, has_whole_weights_};
  }

  bool empty() const { return rows_.empty(); }
  bool is_current(const std::string& node) const { return !empty() && rows_.back().node == node; }
  bool is_known(const std::string& node) const { return latest_.contains(node); }
  bool has_taken(const std::string& node) const { return taken_.contains(node); }

  /// What is offered belongs to the stage that is current when it is next settled.
  void offer(const std::string& node, NodeValues values, std::string_view where) {
    offers_.push_back({node, std::move(values), where});
  }

  void settle() {
    for (const auto& [node, values, where] : std::exchange(offers_, {})) {
      const auto old = latest_.find(node);
      if (!values.d || (old != latest_.end() && is_repeat(node, *old->second.d, *values.d))) {
        if (values.f && old != latest_.end()) old->second.f = values.f;
        if (values.f && is_current(node) && !priorities_.back()) priorities_.back() = values.f;
        continue;
      }
      if (empty()) throw Misreading(where, "this value comes before any node is processed");
      latest_[node] = values;
      if (is_over_) continue;
      auto& updates = rows_.back().updates;
      std::erase_if(updates, [&](const auto& update) { return update.name == node; });
      updates.push_back({node, values.d});
    }
  }

  void begin(const std::string& node, std::optional<Number> f, std::string_view where) {
    if (is_over_) throw Misreading(where, "a stage cannot come after the final values");
    if (const auto known = latest_.find(node); !f && known != latest_.end()) {
      const bool is_d = instance_.algorithm == Algorithm::dijkstra;
      f = is_d ? known->second.d : known->second.f;
    }
    rows_.push_back({node});
    taken_.insert(node);
    priorities_.push_back(std::move(f));
  }

  /// What follows are the final values, and not updates.
  void end() {
    settle();
    is_over_ = true;
  }

  Value finish(const Reader& in) {
    settle();
    if (empty()) throw Misreading(in.here(), "no node is processed here");
    in.imply(name_of(&Answers::order),
             list_of(rows_, [](const TraceRow& row) { return row.node; }));
    Record final_values;
    for (const auto& [node, values] : latest_) final_values.push_back({node, *values.d});
    in.imply(name_of(&Answers::d), std::move(final_values));
    // The start's priority is often left out, as it takes no work.
    const auto is_given = [](const std::optional<Number>& f) { return f.has_value(); };
    if (rows_.size() > 1 && std::all_of(priorities_.begin() + 1, priorities_.end(), is_given)) {
      if (!priorities_[0]) priorities_[0] = facts_of(rows_[0].node).priority(0);
    }
    if (std::ranges::all_of(priorities_, is_given))
      in.imply(name_of(&Answers::f), list_of(priorities_));
    return to_value(rows_);
  }

 private:
  struct Offered {
    std::string node;
    NodeValues values;
    std::string_view where;
  };

  /// A value may be repeated with more or fewer digits, but 0.125 may also really be lowered to
  /// 0.12: by an edge from the current node.
  bool is_repeat(const std::string& node, const Number& old, const Number& d) const {
    if (d == old) return true;
    if (const auto from = empty() ? latest_.end() : latest_.find(rows_.back().node);
        d < old && from != latest_.end()) {
      const NamedGraph& map = instance_.map;
      const Number* weight = map.graph.weight(map.find(from->first), map.find(node));
      if (weight != nullptr && *from->second.d + *weight == d) return false;
    }
    return Precision().accepts(d, old) || Precision().accepts(old, d);
  }

  const Instance& instance_;
  bool has_whole_weights_;
  std::vector<TraceRow> rows_;
  std::vector<std::optional<Number>> priorities_;
  std::set<std::string> taken_;
  std::map<std::string, NodeValues> latest_;
  std::vector<Offered> offers_;
  bool is_over_ = false;
};

[[noreturn]] void refuse(const Reader& in) {
  in.run().misfit = {};
  in.needs("a node", &in.lexicon().names);
  throw Misreading(in.here(), in.run().misfit.message());
}

/// "no change", "(not better)".
bool take_no_change(Reader& in) {
  if (in.peek().opens()) return in.in_brackets(take_no_change);
  if (in.take_any("unchanged worse ignored") || in.take_phrase("n/a")) return true;
  if (!in.take_any("no not")) return false;
  while (in.take_any("new further more other unvisited")) continue;
  return in.take_any(
      "update updates updated change changes changed better improvement improvements "
      "neighbors neighbours successors children nodes");
}

/// A closed list. A node that is new in it is the one that this stage processes.
bool take_closed(Reader& in, Stages& stages) {
  const Reader start = in;
  const Reading closed = read_value(in, shape::list(shape::name()));
  if (!closed) return false;
  const auto is_new = [&](const Value& node) { return !stages.has_taken(node.text()); };
  if (std::ranges::count_if(closed->list(), is_new) > 1) {
    throw Misreading(start.here(), "this list has several nodes that no stage processes");
  }
  const auto node = std::ranges::find_if(closed->list(), is_new);
  if (node != closed->list().end()) stages.begin(node->text(), std::nullopt, start.here());
  return true;
}

/// Reads a trace that is in lines or in sentences. A node that comes first, or after a word such as
/// "expand", begins a stage; any other has a value.
class LineReader {
 public:
  explicit LineReader(Stages& stages) : stages_(stages) {}

  /// `is_open_list` is for a cell under such a heading.
  void read(Reader in, bool expects_stage, bool is_open_list = false) {
    expects_stage_ = expects_stage;
    is_open_ = is_open_list;
    if (expects_stage && in.starts_line()) begin_line(in);
    while (!in.done()) {
      if (in.take("\n")) {
        begin_line(in);
      } else if (!take_step_number(in) && !take_list(in) && !take_node(in) && !take_other(in)) {
        refuse(in);
      }
    }
  }

 private:
  void begin_line(Reader& in) {
    if (!has_steps_) stages_.settle();
    const std::string_view end = in.previous().typed;
    const std::size_t indent = in.peek().typed.data() - end.data();
    goes_on_ = !stages_.empty() && (in.position()[-2].is(",") || indent > stage_indent_);
    if (!goes_on_) indent_ = indent;
    expects_stage_ = true;
    is_open_ = false;
    follows_verb_ = false;
  }

  bool take_step_number(Reader& in) {
    Reader after = in;
    if (!expects_stage_ || !take_marker(after)) return false;
    // With nodes that are numbers, `2: 5 = 7` has no step number.
    if (Reader node = after; in.at_name() && after.previous().is(":") &&
                             (in.lexicon().names.take(node) == nullptr || node.peek().is("="))) {
      return false;
    }
    const bool is_bullet =
        after.previous().is_any("- • *") && after.position() == in.position() + 1;
    if (!is_bullet) stages_.settle();
    has_steps_ = has_steps_ || !is_bullet;
    goes_on_ = is_bullet && (goes_on_ || (!stages_.empty() && !is_bulleted_));
    if (stages_.empty()) is_bulleted_ = is_bullet;
    in = after;
    return true;
  }

  /// `OPEN =` or `Closed: {s, a}`.
  bool take_list(Reader& in) {
    const Token& word = in.peek();
    if (in.at_name() || (!word.is_any(open_words) && !word.is_any(closed_words))) return false;
    Reader after = in;
    after.skip();
    after.take_any("list set '");
    if (!after.take_any("= :") && !after.peek().opens()) return false;
    if (word.is_any(closed_words)) {
      Reader list = after.up_to("\n ; |");
      if (list.group_size() > 0) list.end_at(list.position() + list.group_size());
      if (!list.done() && !take_closed(list, stages_)) return false;
      after.move_to(list.position());
    }
    is_open_ = word.is_any(open_words);
    expects_stage_ = follows_verb_ = false;
    in = after;
    return true;
  }

  /// `a = 3`, `d[a] <- 3`, `a = b = 4`, `a(7)`, or `f(a) = 7`.
  bool take_entry(Reader& in) {
    const Reader start = in;
    std::string symbol;
    std::vector<std::string> nodes;
    const bool is_pair = in.peek().is("(") && !in.at_name() && is_open_;  // `(a, 7)`.
    if (is_pair) in.skip();
    for (Reader key = in; const Reading node = read_key(key, &symbol);) {
      if (!nodes.empty() && !key.peek().is("=")) break;
      nodes.push_back(node->text());
      in = key;
      if (!key.take("=")) break;
    }
    if (nodes.empty()) return false;
    if (is_pair && !in.take(",")) return false;
    NodeFacts facts = stages_.facts_of(nodes.back());
    facts.is_listed = symbol.empty() && (is_open_ || in.peek().opens());
    while (in.take_any("is now gets becomes updated lowered set")) continue;
    if (!in.take_any("= : := <- -> to with") && in.peek().spaced == in.peek(1).spaced) in.take("-");
    std::optional<NodeValues> values = read_node_values(in, facts);
    if (!values || (is_pair && !in.take(")"))) return false;
    if (symbol == "h") return values->d == facts.instance.h[facts.node];
    if (symbol == "f") values = NodeValues{.f = values->d};
    if (!symbol.empty() && !Token{.text = symbol}.is_any("d g f dist distance cost")) return false;
    const bool is_worse = values->d && facts.old && *values->d >= *facts.old;
    if (is_worse && in.attempt(take_no_change)) return true;
    for (const std::string& node : nodes) stages_.offer(node, *values, start.here());
    return true;
  }

  void begin_stage(Reader& in, const std::string& node, std::string_view where) {
    stages_.settle();
    stage_indent_ = indent_;
    NodeFacts facts = stages_.facts_of(node);
    facts.is_listed = false;
    Reader note = in;
    note.take_any(", with");
    std::optional<NodeValues> own;
    if (note.peek().is_any("( [") ||
        (note.peek().is_any("f g d") && !note.at_name() && note.peek(1).is("="))) {
      own = note.attempt(read_node_values, facts);
    }
    if (own) in = note;
    // One number is its d-value if it is that, and otherwise its priority.
    const bool is_priority = own && !own->f && own->d != facts.old;
    stages_.begin(node, own ? (is_priority ? own->d : own->f) : std::nullopt, where);
    expects_stage_ = follows_verb_ = goes_on_ = is_open_ = false;
  }

  bool take_node(Reader& in) {
    Reader after = in;
    const std::string* node = in.at_harmless() ? nullptr : in.lexicon().names.take(after);
    const bool has_stage_sign =
        after.up_to(": \n = ,").rest().size() == after.group_size() && after.group_size() > 0;
    // No value follows the colon of `a: b = 5` or `a: none`.
    const bool has_row_sign = after.peek().is(":") && !after.peek(1).is_number() &&
                              !after.peek(1).is_any("inf infinity oo sqrt ( [ ~ -");
    const bool is_subscripted = after.peek().is_any("[ _") && !after.peek().spaced;
    Reader letter = after;
    const bool has_letters = letter.take(":") && letter.peek().is_any("g d") && !letter.at_name() &&
                             letter.peek(1).is("=");
    const bool may_be_stage = node != nullptr && !after.peek().is("=") && !is_subscripted &&
                              (!has_letters || follows_verb_);
    const bool is_stage =
        may_be_stage &&
        (follows_verb_ || (expects_stage_ && (!goes_on_ || has_stage_sign || has_row_sign)));
    if (!is_stage && !in.at_harmless() &&
        in.attempt([&](Reader& entry) { return take_entry(entry); })) {
      expects_stage_ = follows_verb_ = false;
      return true;
    }
    if (node == nullptr) return false;
    if (is_stage || (may_be_stage && expects_stage_)) {
      // "t is the goal" may follow "expand t".
      if (!stages_.is_current(*node) || after.peek().is(":")) begin_stage(after, *node, in.here());
    } else if (!after.attempt(take_no_change) && !stages_.is_current(*node) &&
               !(is_open_ && stages_.is_known(*node))) {
      return false;
    }
    in = after;
    return true;
  }

  bool take_other(Reader& in) {
    const Token& token = in.peek();
    if (in.attempt(take_no_change) || (token.is("#") && in.attempt(take_note, Value())))
      return true;
    if (token.is("final") && in.starts_line()) stages_.end();
    if (token.is_any("; .")) expects_stage_ = !is_open_, goes_on_ = false;
    const bool is_dash = token.is("-") && !in.peek(1).is_number();
    if (is_dash || token.is_any(", ; . : ! ( ) [ ] { } -> => | •") || token.is_any(stage_words) ||
        token.is_any(other_words) || in.at_harmless()) {
      // In "update node a", the word does not begin a stage.
      const bool is_verb =
          token.is_any(stage_words) && (expects_stage_ || !token.is_any("node vertex"));
      if (is_verb) is_open_ = false;
      follows_verb_ = is_verb ? !in.previous().is_any("is are goal")
                              : follows_verb_ && token.is_any(": the goal");
      if (token.is_any("update updates add push relax set neighbors neighbours"))
        expects_stage_ = false;
      return in.skip(), true;
    }
    if (token.is("=") && follows_verb_) return in.skip(), true;
    return in.attempt(take_prose);
  }

  Stages& stages_;
  bool expects_stage_ = true;
  bool follows_verb_ = false;
  /// Whether this line is set in under a stage, or follows a comma.
  bool goes_on_ = false;
  bool is_open_ = false;
  /// Whether the stages are numbered, so that one may take several lines.
  bool has_steps_ = false;
  bool is_bulleted_ = false;
  std::size_t indent_ = nowhere;  // That of a label's own line is not known.
  std::size_t stage_indent_ = 0;
};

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
    return std::ranges::any_of(heading.rest(),
                               [&](const Token& word) { return word.is_any(words); });
  };
  if (has("stage step iteration iter round #") || (is_first && (heading.done() || has("i k"))))
    return Holds::step;
  if (has("updates updated update changes relaxed neighbors neighbours")) return Holds::updates;
  if (has(open_words)) return Holds::open;
  if (heading.peek().is_any("f priority")) return Holds::priority;
  if (heading.done() || heading.peek().is_any("h d g note notes comment comments remarks parent"))
    return Holds::remarks;
  if (has(closed_words) && !has("visited")) return Holds::closed;
  return has(stage_words) ? std::optional(Holds::node) : std::nullopt;
}

std::optional<std::vector<Column>> columns_of(const TypedTable::Row& header) {
  const bool has_symbols = std::ranges::any_of(
      header, [](const Reader& cell) { return node_column(cell, true).has_value(); });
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
  while (cell.take_any("- ↓ ⇓ ✓ \" ^ * . none done finished") ||
         (!cell.at_name() && cell.take_any("v x")))
    continue;
  return cell.done();
}

/// Begins the stage that a row is for, unless it is the Init or Final row. False for a row of h.
bool begin_row(const TypedTable::Row& row, const std::vector<Column>& columns, Stages& stages,
               std::span<const Holds> sources) {
  const auto cell_of = [&](Holds holds) -> std::optional<Reader> {
    const auto column = std::ranges::find(columns, holds, &Column::holds);
    return column == columns.end() ? std::nullopt : std::optional(row[column - columns.begin()]);
  };
  const Reader& first = row.front();
  if (first.peek().is_any("h heuristic") && (!first.at_name() || first.peek(1).opens()))
    return false;
  if (!first.at_name() && first.peek().is_any("final end result")) return stages.end(), true;
  const auto source =
      std::ranges::find_if(sources, [&](Holds holds) { return cell_of(holds).has_value(); });
  Reader cell = *cell_of(*source);
  if (*source == Holds::step && cell.rest().size() > 1 &&
      !cell.sees([](Reader& in) { return in.lexicon().names.take(in) != nullptr && in.done(); })) {
    cell.take_any("stage step");
    if (cell.peek().is_whole()) cell.skip();
    cell.take_any(": . )");
  }
  const bool is_initial =
      stages.empty() && !cell.at_name() && cell.take_any("init initial initially start 0");
  if (is_empty_cell(cell) &&
      (is_initial || stages.empty() || first.done() || *source != Holds::step))
    return true;
  const Reader start = cell;
  Reader node = cell;
  const Reading name = *source == Holds::closed ? std::nullopt : read_name(node, shape::name());
  if (name) {
    std::optional<NodeValues> own = node.attempt(read_node_values, stages.facts_of(name->text()));
    while (node.attempt(take_note, *name)) continue;
    if (node.done()) {
      auto f = cell_of(Holds::priority);
      const auto priority =
          f && !is_empty_cell(*f) ? read_number(*f) : (own ? own->f : std::nullopt);
      if (f && !is_empty_cell(*f) && !f->done()) refuse(*f);
      return stages.begin(name->text(), priority, start.here()), true;
    }
  }
  if (!take_closed(cell, stages) || !cell.done()) refuse(cell);
  return true;
}

void read_row(const TypedTable::Row& row, const std::vector<Column>& columns, Stages& stages) {
  const auto place = [&](Holds holds) { return std::ranges::find(columns, holds, &Column::holds); };
  const auto read_lists = [&](Holds holds) {
    if (place(holds) == columns.end() || is_empty_cell(row[place(holds) - columns.begin()])) return;
    LineReader(stages).read(row[place(holds) - columns.begin()], false, holds == Holds::open);
    stages.settle();
  };
  // An open list on the left of the node is the one that the node is taken from.
  const bool is_open_first =
      place(Holds::node) != columns.end() && place(Holds::open) < place(Holds::node);
  if (is_open_first) read_lists(Holds::open);
  if (!begin_row(row, columns, stages, std::array{Holds::node, Holds::closed, Holds::step})) return;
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

/// Takes a table of stages, if one is next.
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
  for (const TypedTable::Row& row : std::span(table->rows).subspan(1))
    read_row(row, *columns, stages);
  return true;
}

}  // namespace

Reading read_trace(const Instance& instance, Reader& in) {
  Stages stages(instance);
  while (in.attempt(take_prose) || in.take("\n")) continue;
  if (in.attempt(take_stage_table, stages)) {
    if (!take_ending(in, Value())) refuse(in);
  } else {
    LineReader(stages).read(in, true);
    in.skip(in.rest().size());
  }
  return stages.finish(in);
}

Reading read_tree_edges(const Instance& instance, Reader& in) {
  if (std::ranges::none_of(in.rest(), [](const Token& token) { return token.is_any("-> <-"); })) {
    return std::nullopt;
  }
  const Reading edges = read_value(in, shape::list(shape::tuple({shape::name(), shape::name()})));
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
  if (children.size() < parents.size())
    throw Misreading(in.here(), "two arrows lead to the same node");
  return parents;
}

}  // namespace showwork::astar_trace
