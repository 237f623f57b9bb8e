#include "kinds/search/astar_trace/written_stages.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::string_view other_words =
    "update updates updated updating sets add added adds push insert relax relaxed lower lowers "
    "discover discovers neighbors neighbours children successors goal done stop stops terminate "
    "finished end start init initial initially initialize none nothing empty unchanged changes "
    "improves improved ∅ ✓ , ; . : ! ( ) [ ] { } -> => | •";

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

/// Reads a trace that is in lines or in sentences. A node that comes first, or after a word such as
/// "expand", begins a stage; any other has a value.
class LineReader {
 public:
  LineReader(Stages& stages, Listed listed)
      : stages_(stages),
        expects_stage_(listed == Listed::stages),
        is_open_(listed == Listed::open) {}

  void read(Reader in) && {
    if (expects_stage_ && in.starts_line()) begin_line(in);
    while (!in.done()) {
      if (in.take("\n")) {
        begin_line(in);
      } else if (!take_step_number(in) && !take_list(in) && !take_node(in) && !take_other(in)) {
        refuse(in);
      }
    }
  }

 private:
  void begin_line(const Reader& in) {
    if (!has_steps_) stages_.settle();
    const std::size_t indent = in.peek().typed.data() - in.previous().typed.data();
    goes_on_ = !stages_.empty() && (in.position()[-2].is(",") || indent > stage_indent_);
    if (!goes_on_) indent_ = indent;
    expects_stage_ = true;
    is_open_ = follows_verb_ = false;
  }

  bool take_step_number(Reader& in) {
    Reader after = in;
    if (!expects_stage_ || !take_marker(after)) return false;
    // With nodes that are numbers, `2: 5 = 7` has no step number.
    Reader node = after;
    if (in.at_name() && after.follows(":") && (!node.take_name() || node.at("="))) return false;
    const bool is_bullet = in.at("- • *");
    if (!is_bullet) stages_.settle();
    has_steps_ = has_steps_ || !is_bullet;
    goes_on_ = is_bullet && (goes_on_ || (!stages_.empty() && !is_bulleted_));
    if (stages_.empty()) is_bulleted_ = is_bullet;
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
    if (!is_open && !list.done() && !stages_.take_closed(list)) return false;
    is_open_ = is_open;
    expects_stage_ = follows_verb_ = false;
    in.move_to(list.position());
    return true;
  }

  /// `a = 3`, `d[a] <- 3`, `a = b = 4`, `a(7)`, or `f(a) = 7`.
  bool take_entry(Reader& in) {
    const std::string_view where = in.here();
    const bool is_pair = is_open_ && !in.at_name() && in.take("(");  // `(a, 7)`.
    std::string symbol;
    const Names nodes = take_nodes(in, symbol);
    if (nodes.empty() || (is_pair && !in.take(","))) return false;
    const bool is_listed = symbol.empty() && (is_open_ || in.peek().opens());
    in.skip_any("is now gets becomes updated lowered set");
    if (!in.take_any("= : := <- -> to with") && in.peek().spaced == in.peek(1).spaced) in.take("-");
    auto values =
        read_node_values(in, stages_, nodes.back(), is_listed ? Setting::list : Setting::plain);
    if (!values || (is_pair && !in.take(")"))) return false;
    if (symbol == "h") return values->d == stages_.h(nodes.back());
    if (symbol == "f") values = NodeValues{.f = values->d};
    if (!symbol.empty() && !is_word_in(symbol, "d g f dist distance cost")) return false;
    const Distance old = stages_.latest(nodes.back()).d;
    if (old && values->d >= old && in.attempt(take_no_change)) return true;
    for (const std::string& node : nodes) stages_.offer(node, *values, where);
    return true;
  }

  void begin_stage(Reader& in, const std::string& node, std::string_view where) {
    stages_.settle();
    stage_indent_ = indent_;
    Reader note = in.after(in.at(", with") ? 1 : 0);
    const bool has_note = note.at("( [") || (note.at("f g d", "=") && !note.at_name());
    const auto own =
        has_note ? read_node_values(note, stages_, node, Setting::plain) : std::nullopt;
    if (own) in.move_to(note.position());
    // One number is its d-value if it is that, and otherwise its priority.
    const auto [d, f] = own.value_or(NodeValues());
    stages_.begin(node, !f && d != stages_.latest(node).d ? d : f, where);
    expects_stage_ = follows_verb_ = goes_on_ = is_open_ = false;
  }

  /// Whether what comes after a node allows it to begin a stage.
  bool may_be_stage(const Reader& in) const {
    const bool is_subscripted = in.at("[ _") && !in.peek().spaced;
    const bool has_letters = in.at(":", "g d", "=") && !in.after().at_name();
    return !in.at("=") && !is_subscripted && (!has_letters || follows_verb_);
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
    const bool may_begin = name && may_be_stage(after) && (follows_verb_ || expects_stage_);
    const bool must_begin = may_begin && (follows_verb_ || !goes_on_ || is_like_stage(after));
    if (!must_begin && in.attempt([&](Reader& entry) { return take_entry(entry); })) {
      expects_stage_ = follows_verb_ = false;
      return true;
    }
    if (!name) return false;
    const std::string& node = name->text();
    if (may_begin) {
      // "t is the goal" may follow "expand t".
      if (!stages_.is_current(node) || after.at(":")) begin_stage(after, node, in.here());
    } else if (!after.attempt(take_no_change) && !stages_.is_current(node) &&
               !(is_open_ && stages_.latest(node).d)) {
      return false;
    }
    in = after;
    return true;
  }

  bool take_other(Reader& in) {
    if (in.attempt(take_no_change) || (in.at("#") && in.attempt(take_note, Value()))) return true;
    if (in.at("final") && in.starts_line()) stages_.end();
    if (in.at("; .")) {
      expects_stage_ = !is_open_;
      goes_on_ = false;
    }
    const bool is_dash = in.at("-") && !in.peek(1).is_number();
    if (!is_dash && !in.at(stage_words) && !in.at(other_words) && !in.at_harmless()) {
      return (follows_verb_ && in.take("=")) || take_prose(in);
    }
    // In "update node a", the word does not begin a stage.
    const bool is_verb = in.at(stage_words) && (expects_stage_ || !in.at("node vertex"));
    if (is_verb) is_open_ = false;
    follows_verb_ = is_verb ? !in.follows("is are goal") : follows_verb_ && in.at(": the goal");
    if (in.at("update updates add push relax set neighbors neighbours")) expects_stage_ = false;
    return in.take_next();
  }

  Stages& stages_;
  bool expects_stage_;
  bool is_open_;
  bool follows_verb_ = false;
  /// Whether this line is set in under a stage, or follows a comma.
  bool goes_on_ = false;
  /// Whether the stages are numbered, so that one may take several lines.
  bool has_steps_ = false;
  bool is_bulleted_ = false;
  std::size_t indent_ = nowhere;  // That of a label's own line is not known.
  std::size_t stage_indent_ = 0;
};

}  // namespace

void read_lines(const Reader& in, Listed listed, Stages& stages) {
  LineReader(stages, listed).read(in);
}

void refuse(const Reader& in) {
  in.run().misfit = {};
  in.needs("a node", &in.lexicon().names);
  in.refuse(in.run().misfit.message());
}

}  // namespace showwork::astar_trace
