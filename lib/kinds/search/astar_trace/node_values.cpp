// The values that a student writes beside a node, and the stages that they add up to.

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

bool is_close(const Number& written, const Number& exact) {
  return written == exact || (!exact.is_integer() && abs(written - exact) < Rational(1, 10));
}

struct ValuesReader {
  std::optional<NodeValues> read(Reader& in) && {
    if (!take_all(in, false)) return std::nullopt;
    const auto& [d, f] = values;
    if (bare.size() == 3 && is_close(bare[1], h) && is_close(bare[2], bare[0] + bare[1])) {
      return NodeValues{bare[0], bare[2]};
    }
    if (bare.empty()) return f && !d ? from_priority(*f) : values;
    if (bare.size() == 2 && !d) return of_pair(in, bare[0], bare[1]);
    if (bare.size() > 1 || (d && f)) return std::nullopt;
    if (d) return NodeValues{d, bare[0]};
    const bool may_be_f = setting == Setting::list && !f && algorithm != Algorithm::dijkstra;
    if (!may_be_f) return NodeValues{bare[0], f};
    if (algorithm == Algorithm::best_first && bare[0] == h) {
      in.refuse("this gives only the node's priority; give its d-value too");
    }
    return in.choose(lists_priorities) == 1 ? from_priority(bare[0]) : NodeValues{bare[0]};
  }

  bool fits(const Number& d, const Number& f) const {
    return is_close(f, stages.priority(node, d));
  }

  /// An f that is rounded gives the exact d that it was rounded from, if that is whole.
  NodeValues from_priority(const Number& f) const {
    if (algorithm == Algorithm::best_first) return {.f = f};
    const Number d = f - stages.priority(node, 0);
    const Number whole = floor(d + Rational(1, 2));
    return {stages.has_whole_weights && fits(whole, f) ? whole : d, f};
  }

  NodeValues of_pair(const Reader& in, const Number& x, const Number& y) const {
    if (pair_sign == "->") return {y, values.f};
    if (x == y) return {x, fits(x, y) ? y : values.f};
    const bool is_turned = algorithm == Algorithm::astar && fits(y, x) && !fits(x, y);
    // The course writes d:f, so there an f that is wrong is only wrong.
    const bool has_colon = pair_sign == ":";
    const auto meaning = static_cast<Pair>(in.choose(pair_meaning));
    if (meaning == Pair::d_and_f && (has_colon ? !is_turned : fits(x, y))) return {x, y};
    if (meaning == Pair::f_and_d && is_turned) return {y, x};
    if (meaning == Pair::d_and_h && !has_colon && is_close(y, h)) return {x, values.f};
    if (meaning == Pair::old_and_new && !has_colon && stages.latest(node).d == std::max(x, y)) {
      return {std::min(x, y), values.f};
    }
    in.refuse("it is not clear what these two numbers are; write d, or d:f");
  }

  /// `3 + 4` as d and h, with any `= 7` after it.
  bool take_sum(Reader& in, const Expression& sum) {
    const Number total = evaluate(sum);
    for (const Expression* left = &sum; left->op == Expression::Op::add;) {
      left = left->operands.data();
      const Number d = evaluate(*left);
      if (!is_close(total - d, h)) continue;
      values = {d, in.take_any("= ~") ? read_number(in) : total};
      return values.f.has_value();
    }
    in.refuse("it is not clear what this sum is; write d, or d:f");
  }

  bool take_number(Reader& in) {
    using enum Expression::Op;
    if (in.at_name() && !in.peek().is_number() && in.peek(1).is("=")) return false;
    // A comma is then never a decimal comma.
    Reader cut = stages.has_whole_weights ? in.up_to(", \n") : in;
    Reader after = cut;
    const auto e = bare.empty() && !values.d ? read_expression(after, {}) : std::nullopt;
    const bool is_sum = e && e->op == add && !e->is_bracketed;
    const bool is_pair = e && ((e->op == divide && stages.has_whole_weights) ||
                               (e->is_implied && e->operands[1].is_bracketed && !after.at("=")));
    // `read_number` says what is wrong with an expression that has no value.
    const bool has_parts = (is_sum || is_pair) && computed(in, [&] { return evaluate(*e); });
    bool is_read = true;
    if (has_parts && is_pair) {
      bare = {evaluate(e->operands[0]), evaluate(e->operands[1])};
    } else if (has_parts && in.choose(sum_has_h) == 1) {
      is_read = take_sum(after, *e);
    } else {
      const auto number = read_number(after = cut);
      if (number) bare.push_back(*number);
      is_read = number.has_value();
    }
    in.move_to(after.position());
    return is_read;
  }

  /// `g = 3`, `h = 4`, `f(a) = 7`, `via s`. A letter that is also a node begins the next entry.
  bool take_labelled(Reader& in, bool is_bracketed) {
    constexpr std::string_view parent_words = "parent pred prev via from p pi";
    const Token& word = in.peek();
    const bool is_triple = in.at("g") && in.after(3).at(",", "h") && in.peek(8).is("f") && !has_any;
    if (in.at_name() && !is_bracketed && !has_label && !is_triple) return false;
    Reader key = in;
    if (!in.take_any("d g cost dist distance h f") && !in.take_any(parent_words)) return false;
    if (read_key(key) == node && key.position() > in.position()) in = key;
    const bool is_linked = in.take_any("= : ~");
    if (word.is_any(parent_words)) return (is_linked || word.text.size() > 2) && in.take_name();
    std::optional<Number>& estimate = word.is("f") ? values.f : written_h;
    std::optional<Number>& slot = word.is_any("f h") ? estimate : values.d;
    if (slot || (!is_linked && word.is_one_letter())) return false;
    slot = read_number(in);
    has_label = has_label || slot;
    return slot.has_value();
  }

  bool take_one(Reader& in, bool is_bracketed) {
    in.is_item = true;
    Reader name = in;
    const bool is_name = name.take_name().has_value();
    // A cell of a grid, `(0,2) = 1`, begins the next entry.
    if (is_name && in.peek().opens() && name.at("= :")) return false;
    if (in.attempt([&](Reader& r) { return take_labelled(r, is_bracketed); })) return true;
    const auto take_old = [](Reader& old) {
      return old.take_any("was previously") && (old.take("inf") || read_quantity(old));
    };
    if (has_any && in.attempt(take_old)) return true;
    if ((!has_any || is_infinite(h)) && in.take_any("inf infinity oo")) {  // Its d, or its f.
      return has_any || in.take_any(": ->", "inf") || !in.take("->") || take_number(in);
    }
    if (in.at("( [") && (has_any || !is_name)) {
      const std::pair before(bare, values);
      if (in.in_brackets([&](Reader& content) { return take_all(content, true); })) return true;
      std::tie(bare, values) = before;
    }
    if (has_any && !in.follows(":") && in.at_name()) {  // The parent: `3, s` or `3 (s)`.
      return (is_bracketed || setting == Setting::cell) && in.take_name();
    }
    return !has_label && take_number(in);
  }

  /// Takes all that belongs to the node, and says whether that is anything.
  bool take_all(Reader& in, bool is_bracketed) {
    const Token* start = in.position();
    for (Reader next = in;; in.move_to(next.position()), has_any = true) {
      const bool has_sign = next.position() != start && next.take_any(": , / ->");
      const std::string sign = has_sign ? next.previous().text : "";
      const std::size_t count = bare.size();
      if (!take_one(next, is_bracketed)) return in.position() != start;
      if (count == 1 && bare.size() == 2) pair_sign = sign;
      while (!next.peek(1).is_number() && next.take("*")) continue;
    }
  }

  const Stages& stages;
  const std::string& node;
  Setting setting;
  Algorithm algorithm = stages.instance.algorithm;
  const Number& h = stages.h(node);
  NodeValues values;
  std::optional<Number> written_h;
  /// The numbers that have no letter, and the sign between the first two.
  std::vector<Number> bare;
  std::string pair_sign;
  bool has_any = false;
  bool has_label = false;
};

}  // namespace

std::optional<NodeValues> read_node_values(Reader& in, const Stages& stages,
                                           const std::string& node, Setting setting) {
  return ValuesReader{stages, node, setting}.read(in);
}

Number Stages::priority(const std::string& node, const Number& d) const {
  if (instance.algorithm == Algorithm::dijkstra) return d;
  return instance.algorithm == Algorithm::astar ? d + h(node) : h(node);
}

NodeValues Stages::latest(const std::string& node) const {
  return latest_.contains(node) ? latest_.at(node) : NodeValues();
}

void Stages::begin(const std::string& node, std::optional<Number> f, std::string_view where) {
  if (is_over_) throw Misreading(where, "a stage cannot come after the final values");
  if (!f) f = instance.algorithm == Algorithm::dijkstra ? latest(node).d : latest(node).f;
  rows_.push_back({node});
  taken_.insert(node);
  priorities_.push_back(std::move(f));
}

bool Stages::take_closed(Reader& in) {
  const Reader start = in;
  const Reading closed = read_value(in, shape::list(shape::name()));
  if (!closed) return false;
  const List added =
      filtered(closed->list(), [&](const Value& one) { return !taken_.contains(one.text()); });
  if (added.size() > 1) start.refuse("this list has several nodes that no stage processes");
  if (!added.empty()) begin(added[0].text(), std::nullopt, start.here());
  return true;
}

/// A value may be repeated with more or fewer digits, but 0.125 may also really be lowered to 0.12:
/// by an edge from the current node.
bool Stages::is_repeat(const std::string& node, const Number& old, const Number& d) const {
  if (d == old) return true;
  if (const Distance from = empty() ? Distance() : latest(rows_.back().node).d; from && d < old) {
    const NamedGraph& map = instance.map;
    const Number* weight = map.graph.weight(map.find(rows_.back().node), map.find(node));
    if (weight != nullptr && *from + *weight == d) return false;
  }
  return Precision().accepts(d, old) || Precision().accepts(old, d);
}

void Stages::settle() {
  for (const auto& [node, values, where] : std::exchange(offers_, {})) {
    NodeValues* old = lookup(latest_, node);
    if (!values.d || (old != nullptr && is_repeat(node, *old->d, *values.d))) {
      if (values.f && old != nullptr) old->f = values.f;
      if (values.f && is_current(node) && !priorities_.back()) priorities_.back() = values.f;
      continue;
    }
    if (empty()) throw Misreading(where, "this value comes before any node is processed");
    latest_[node] = values;
    if (is_over_) continue;
    std::erase_if(rows_.back().updates, [&](const auto& update) { return update.name == node; });
    rows_.back().updates.push_back({node, values.d});
  }
}

void Stages::end() {
  settle();
  is_over_ = true;
}

Value Stages::finish(const Reader& in) {
  settle();
  if (empty()) in.refuse("no node is processed here");
  in.imply(name_of(&Answers::order), list_of(mapped(rows_, &TraceRow::node)));
  const auto final_d = [](const auto& one) { return Member{one.first, *one.second.d}; };
  in.imply(name_of(&Answers::d), mapped(latest_, final_d));
  // The start's priority is often left out, as it takes no work.
  if (rows_.size() > 1 && !priorities_[0]) priorities_[0] = priority(rows_[0].node, 0);
  if (!has(priorities_, std::nullopt)) in.imply(name_of(&Answers::f), list_of(priorities_));
  return to_value(rows_);
}

}  // namespace showwork::astar_trace
