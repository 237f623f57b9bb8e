#include "kinds/search/astar_trace/written_stages.hpp"
#include "marking/answers/words.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::string_view other_words =
    "update updates updated updating sets add added adds push insert relax relaxed lower lowers "
    "discover discovers neighbors neighbours children successors goal done stop stops terminate "
    "finished end start init initial initially initialize none nothing empty unchanged changes "
    "improves improved ∅ ✓";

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

/// The `a = b` of `a = b = 4`. `symbol` gets the d of `d[a]`.
Names take_nodes(Reader& in, std::string& symbol) {
  Names nodes;
  for (Reader key = in; const Reading node = read_key(key, &symbol);) {
    if (!nodes.empty() && !key.peek().is("=")) break;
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

    const bool is_pair = in.peek().is("(") && !in.at_name() && is_open_;  // `(a, 7)`.
    if (is_pair) in.skip();
    const Names nodes = take_nodes(in, symbol);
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
    stages_.begin(node, is_priority ? own->d : own.value_or(NodeValues()).f, where);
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
    if (in.attempt(take_no_change) || (token.is("#") && in.attempt(take_note, Value()))) {
      return true;
    }
    if (token.is("final") && in.starts_line()) stages_.end();
    if (token.is_any("; .")) {
      expects_stage_ = !is_open_;
      goes_on_ = false;
    }
    const bool is_dash = token.is("-") && !in.peek(1).is_number();
    if (is_dash || token.is_any(", ; . : ! ( ) [ ] { } -> => | •") || token.is_any(stage_words) ||
        token.is_any(other_words) || in.at_harmless()) {
      // In "update node a", the word does not begin a stage.
      const bool is_verb =
          token.is_any(stage_words) && (expects_stage_ || !token.is_any("node vertex"));
      if (is_verb) is_open_ = false;
      follows_verb_ = is_verb ? !in.previous().is_any("is are goal")
                              : follows_verb_ && token.is_any(": the goal");
      if (token.is_any("update updates add push relax set neighbors neighbours")) {
        expects_stage_ = false;
      }
      return in.take_next();
    }
    if (token.is("=") && follows_verb_) return in.take_next();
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

}  // namespace

void read_lines(const Reader& in, Listed listed, Stages& stages) {
  LineReader(stages).read(in, listed == Listed::stages, listed == Listed::open);
}

}  // namespace showwork::astar_trace
