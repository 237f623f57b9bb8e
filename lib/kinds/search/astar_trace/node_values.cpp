
#include "kinds/search/astar_trace/notation.hpp"

namespace showwork::astar_trace {
namespace {

/// What two numbers beside a node are. The trace's own redundancy rules out the others.
enum class Pair { d_and_f, f_and_d, d_and_h, old_and_new };
constexpr Doubt pair_meaning{.options = 4};
/// Whether `3 + 4` works out d, or is d and h.
constexpr Doubt sum_has_h{.is_convention = true};
/// Whether the 9 of `A(9)` is d or f.
constexpr Doubt lists_priorities{.is_convention = true};

constexpr std::string_view d_words = "d g cost dist distance";
constexpr std::string_view parent_words = "parent pred prev via from p pi";

bool is_close(const Number& written, const Number& exact) {
  return written == exact || (!exact.is_integer() && abs(written - exact) < Rational(1, 10));
}

class ValuesReader {
 public:
  explicit ValuesReader(const NodeFacts& facts) : facts_(facts), h_(facts.instance.h[facts.node]) {}

  std::optional<NodeValues> read(Reader& in) && {
    if (!take_all(in, false)) return std::nullopt;
    if (bare_.size() == 3 && is_close(bare_[1], h_) && is_close(bare_[2], bare_[0] + bare_[1])) {
      return NodeValues{bare_[0], bare_[2]};
    }
    if (bare_.size() == 2 && !values_.d) return of_pair(in);
    if (bare_.size() > 1 || (bare_.size() == 1 && values_.d && values_.f)) return std::nullopt;
    if (bare_.empty()) return values_.f && !values_.d ? from_priority(*values_.f) : values_;
    if (values_.d) return NodeValues{values_.d, bare_[0]};
    const bool may_be_priority =
        facts_.is_listed && !values_.f && facts_.instance.algorithm != Algorithm::dijkstra;
    if (may_be_priority && facts_.instance.algorithm == Algorithm::best_first && bare_[0] == h_) {
      throw Misreading(in.here(), "this gives only the node's priority; give its d-value too");
    }
    if (may_be_priority && in.choose(lists_priorities) == 1) return from_priority(bare_[0]);
    return NodeValues{bare_[0], values_.f};
  }

 private:
  /// An f that is rounded gives the exact d that it was rounded from, if that is whole.
  NodeValues from_priority(const Number& f) const {
    if (facts_.instance.algorithm == Algorithm::best_first) return {.f = f};
    const Number d = f - facts_.priority(0);
    const Number whole = floor(d + Rational(1, 2));
    return {facts_.has_whole_weights && is_close(f, facts_.priority(whole)) ? whole : d, f};
  }

  std::optional<NodeValues> of_pair(Reader& in) const {
    const Number& x = bare_[0];
    const Number& y = bare_[1];
    if (sign_ == "->") return NodeValues{y, values_.f};
    if (x == y) return NodeValues{x, is_close(y, facts_.priority(x)) ? y : values_.f};
    const bool is_turned = facts_.instance.algorithm == Algorithm::astar &&
                           is_close(x, facts_.priority(y)) && !is_close(y, facts_.priority(x));
    switch (static_cast<Pair>(in.choose(pair_meaning))) {
      case Pair::d_and_f:
        // The course writes d:f, so there an f that is wrong is only wrong.
        if (sign_ == ":" ? !is_turned : is_close(y, facts_.priority(x))) return NodeValues{x, y};
        break;
      case Pair::f_and_d:
        if (is_turned) return NodeValues{y, x};
        break;
      case Pair::d_and_h:
        if (sign_ != ":" && is_close(y, h_)) return NodeValues{x, values_.f};
        break;
      case Pair::old_and_new:
        if (sign_ != ":" && facts_.old == std::max(x, y)) {
          return NodeValues{std::min(x, y), values_.f};
        }
    }
    throw Misreading(in.here(), "it is not clear what these two numbers are; write d, or d:f");
  }

  /// `3 + 4` as d and h, with any `= 7` after it.
  bool take_sum(Reader& in, const Expression& sum) {
    const Number total = evaluate(sum);
    for (const Expression* left = &sum; left->op == Expression::Op::add;) {
      left = left->operands.data();
      const Number d = evaluate(*left);
      if (!is_close(total - d, h_)) continue;
      values_ = {d, in.take_any("= ~") ? read_number(in) : total};
      return values_.f.has_value();
    }
    throw Misreading(in.here(), "it is not clear what this sum is; write d, or d:f");
  }

  bool take_number(Reader& in) {
    using enum Expression::Op;
    if (in.at_name() && !in.peek().is_number() && in.peek(1).is("=")) return false;
    Reader cut = in;
    // A comma is then never a decimal comma.
    if (facts_.has_whole_weights) cut.end_at(in.position() + in.up_to(", \n").rest().size());
    Reader after = cut;
    const auto e = bare_.empty() && !values_.d ? read_expression(after, {}) : std::nullopt;
    // `read_number` says what is wrong with an expression that has no value.
    const auto has_value = [&] { return computed(in, [&] { return evaluate(*e); }).has_value(); };
    if (e && e->op == add && !e->is_bracketed && has_value() && in.choose(sum_has_h) == 1) {
      const bool is_read = take_sum(after, *e);
      in.move_to(after.position());
      return is_read;
    }
    const bool is_pair =
        e && ((e->op == divide && facts_.has_whole_weights) ||
              (e->is_implied && e->operands[1].is_bracketed && !after.peek().is("=")));
    if (is_pair && has_value()) {
      bare_ = {evaluate(e->operands[0]), evaluate(e->operands[1])};
      in.move_to(after.position());
      return true;
    }
    const auto number = read_number(cut);
    if (number) bare_.push_back(*number);
    in.move_to(cut.position());
    return number.has_value();
  }

  /// `g = 3`, `h = 4`, `f(a) = 7`, `via s`. A letter that is also a node begins the next entry.
  bool take_labelled(Reader& in, bool is_bracketed) {
    const Token& word = in.peek();
    const bool is_triple =
        word.is("g") && in.peek(3).is(",") && in.peek(4).is("h") && in.peek(8).is("f") && !has_any_;
    if (in.at_name() && !is_bracketed && !has_label_ && !is_triple) return false;
    if (!word.is_any(d_words) && !word.is_any("h f") && !word.is_any(parent_words)) return false;
    Reader key = in;
    in.skip();
    const bool is_own = read_key(key) == facts_.instance.map.names[facts_.node];
    if (is_own && key.position() > in.position()) in = key;
    const bool is_linked = in.take_any("= : ~");
    if (word.is_any(parent_words)) {
      return (is_linked || word.text.size() > 2) && in.lexicon().names.take(in) != nullptr;
    }
    std::optional<Number>& estimate = word.is("f") ? values_.f : written_h_;
    std::optional<Number>& slot = word.is_any("f h") ? estimate : values_.d;
    if (slot || (!is_linked && word.text.size() == 1)) return false;
    slot = read_number(in);
    has_label_ = has_label_ || slot;
    return slot.has_value();
  }

  bool take_one(Reader& in, bool is_bracketed) {
    in.is_item = true;
    // A cell of a grid, `(0,2) = 1`, begins the next entry.
    if (Reader cell = in; in.peek().opens() && in.lexicon().names.take(cell) != nullptr &&
                          cell.peek().is_any("= :")) {
      return false;
    }
    if (in.attempt([&](Reader& r) { return take_labelled(r, is_bracketed); })) return true;
    if (Reader old = in;
        has_any_ && old.take_any("was previously") && (old.take("inf") || read_quantity(old))) {
      in = old;
      return true;
    }
    if (has_any_ && is_infinite(h_) && in.take_any("inf infinity oo")) return true;  // Its f.
    if (!has_any_ && in.take_any("inf infinity oo")) {
      if (in.peek().is("->") || (in.peek().is(":") && in.peek(1).is("inf"))) in.skip();
      return (!in.previous().is("->") && !in.previous().is(":")) || in.take("inf") ||
             take_number(in);
    }
    if (in.peek().is_any("( [") &&
        !in.sees([&](Reader& r) { return !has_any_ && r.lexicon().names.take(r); })) {
      const auto inner = [&](Reader& content) { return take_all(content, true); };
      const ValuesReader before = *this;
      if (in.in_brackets(inner)) return true;
      bare_ = before.bare_;
      values_ = before.values_;
    }
    if (has_any_ && !in.previous().is(":") && in.at_name()) {  // The parent: `3, s` or `3 (s)`.
      return (is_bracketed || facts_.is_in_cell) && in.lexicon().names.take(in) != nullptr;
    }
    return !has_label_ && in.attempt([&](Reader& r) { return take_number(r); });
  }

  /// Takes all that belongs to the node, and says whether that is anything.
  bool take_all(Reader& in, bool is_bracketed) {
    const Token* start = in.position();
    for (Reader next = in;; in.move_to(next.position()), has_any_ = true) {
      const bool has_sign = next.position() != start && next.take_any(": , / ->");
      const std::string sign = has_sign ? next.previous().text : "";
      const std::size_t count = bare_.size();
      if (!take_one(next, is_bracketed)) break;
      if (count == 1 && bare_.size() == 2) sign_ = sign;
      while (!next.peek(1).is_number() && next.take("*")) continue;
    }
    return in.position() != start;
  }

  const NodeFacts& facts_;
  const Number& h_;
  NodeValues values_;
  std::optional<Number> written_h_;
  /// The numbers that have no letter, and the sign between the first two.
  std::vector<Number> bare_;
  std::string sign_;
  bool has_any_ = false;
  bool has_label_ = false;
};

}  // namespace

Number NodeFacts::priority(const Number& d) const {
  if (instance.algorithm == Algorithm::dijkstra) return d;
  return instance.algorithm == Algorithm::astar ? d + instance.h[node] : instance.h[node];
}

std::optional<NodeValues> read_node_values(Reader& in, const NodeFacts& facts) {
  return ValuesReader(facts).read(in);
}

}  // namespace showwork::astar_trace
