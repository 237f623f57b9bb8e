#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;

/// Whether the stroke in `a - 3`, or at the start of a line, is a dash or a minus sign.
constexpr Doubt minus;
/// Whether the decimals in `2/0.707` are exact or rounded.
constexpr Doubt rounding{.is_convention = true};

bool is_for(const Reader& in, Quantity quantity) { return in.notation().quantity == quantity; }

/// What a number in the unit that is next must be multiplied by.
std::optional<Number> take_unit(Reader& in) {
  if (in.is_item && in.at_name()) return std::nullopt;
  if (!in.peek().spaced) in.take("-");
  if (any_of(in.notation().units, [&](auto unit) { return in.take_phrase(unit); })) return 1;
  if (is_for(in, Quantity::angle)) {
    if (in.take_any("deg degs degree degrees")) return 1;
    return in.take_any("rad rads radian radians") ? std::optional(180 / pi()) : std::nullopt;
  }
  if (is_for(in, Quantity::time)) {
    if (in.take_any("s sec secs second seconds")) return 1;
    return in.take_any("ms milliseconds") ? std::optional<Number>(Rational(1, 1000)) : std::nullopt;
  }
  return take_measure(in) ? std::optional<Number>(1) : std::nullopt;
}

/// Whether a `°` is on the number itself, and not in the argument of a sine.
bool is_in_degrees(const Expression& e) {
  return e.op == Op::degrees || (e.op != Op::call && any_of(e.operands, is_in_degrees));
}

bool is_plain(const Expression& e) {
  return e.op == Op::literal || (e.op == Op::negate && is_plain(e.operands[0]));
}

/// `8(3 + 5)` is a number with its working, `2(1 + √3)` is a product, and `3(7)` may be anything.
const Expression* without_working(const Reader& in, const Expression& e) {
  if (!e.is_implied || !is_plain(e.operands[0]) || !e.operands[1].is_bracketed) return &e;
  const Expression& inner = e.operands[1];
  if (!is_plain(inner) && evaluate(e.operands[0], 1) == evaluate(inner, 1)) {
    return &e.operands[inner.places() == 0 ? 1 : 0];
  }
  return in.at("= ~") || (!evaluate(inner).is_integer() && !is_plain(inner)) ? &e : nullptr;
}

/// A value that was worked out from rounded decimals. It is as loose as a rounded result may be.
Number loosely(const Expression& e) {
  const Ball ball = evaluate(e, 0.5).ball();
  const double most = std::min(0.01, std::abs(ball.middle) / 100);
  return Number(Ball{ball.middle, is_plain(e) ? ball.radius : std::min(ball.radius, most)});
}

Reading value_of(Reader& in, const Expression& typed, const std::optional<Number>& unit) {
  const Expression* e = without_working(in, typed);
  if (e == nullptr) {
    return in.fail("a number in brackets may be a factor or a note; use * to multiply");
  }
  const bool is_angle = is_for(in, Quantity::angle);
  if (is_in_degrees(*e) && !is_angle) return in.fail("this is an angle, but no angle is asked for");
  const bool is_converted = unit && *unit != 1;
  const bool may_be_radians = is_angle && (!unit || is_converted);
  if (const auto degrees = may_be_radians ? radians_as_degrees(*e) : std::nullopt) return *degrees;
  constexpr std::size_t rounded_places = 2;  // A decimal with fewer is a short exact one.
  const bool is_loose = in.slack == 0 && e->places() >= rounded_places &&
                        (!is_plain(*e) || (is_converted && is_angle)) && in.choose(rounding) == 1;
  const Number value = is_loose ? loosely(*e) : evaluate(*e, in.slack);
  return is_converted ? value * *unit : value;
}

std::set<std::string> symbols_in(const Expression& e) {
  std::set<std::string> symbols;
  if (e.op == Op::symbol) symbols.insert(e.text);
  for (const Expression& operand : e.operands) symbols.merge(symbols_in(operand));
  return symbols;
}

/// Whether the words in a formula are only symbols, names and nouns: `3 position + 3 rotation`.
bool has_only_symbols(Reader in) {
  constexpr std::size_t longest_symbol = 3;
  for (; !in.done(); in.skip()) {
    const Token& word = in.peek();
    if (casts_doubt(word)) return false;
    const bool is_call = !in.peek(1).spaced && in.peek(1).is_any("( [ { _ .");
    if (!word.is_word() || is_call || in.at("for of") || is_noun(word, in.field())) continue;
    const bool is_short = word.text.size() <= longest_symbol || in.at("sqrt frac theta sigma");
    const bool is_english = word.text.size() > 1 && (is_small_word(word) || is_modifier(word));
    if (is_english || (!is_short && !in.at_name())) return false;
  }
  return true;
}

/// Whether the formula is an equation that is still to be solved, as the left of `1/σ = 3` is.
bool is_unsolved(const Expression& formula, Reader typed) {
  if (formula.op == Op::symbol || formula.op == Op::list) return false;
  for (; typed.shape().form == Form::number && !typed.done(); typed.skip()) {
    const auto* title = take_title(typed, typed.field());
    if (title != nullptr && title->key.size() <= 2) return true;
  }
  const bool is_words = formula.is_implied && !formula.contains(Op::literal);
  return symbols_in(formula).size() == 1 && !is_words && !formula.contains(Op::list);
}

/// Whether a word is next that cannot go on with a formula, as the b of `a = 1 b = 2`.
bool at_new_word(const Reader& in) {
  const bool is_cross = in.at("x") && in.peek(1).opens() && in.peek(1).spaced;
  return in.peek().spaced && in.peek().is_word() && !in.at("for") && !is_cross &&
         (in.is_item || !is_noun(in.peek(), in.field()));
}

struct Side {
  Reader start;
  Value value;
  bool has_decimals;
};

/// What a chain of these sides gives. They agree if they are equal as far as they are written.
Value result_of(const Reader& in, const std::vector<Side>& sides, const Rule& read_side) {
  const auto roughly = [&](Reader side) {
    side.slack = 1;
    return read_side(side);
  };
  for (std::size_t i = sides.size() - 1; i-- > 0;) {
    if (sides[i].value == sides[i + 1].value) continue;
    const Reading rough = roughly(sides[i].start);
    if (rough && rough == roughly(sides[i + 1].start)) continue;
    if (in.chosen(doubts::decimal_comma) == 1) {
      in.refuse("this working does not come to its result");
    }
    return sides[in.choose(doubts::working) == 0 ? sides.size() - 1 : i].value;
  }
  return sides[position_of(sides, false, &Side::has_decimals).value_or(sides.size() - 1)].value;
}

}  // namespace

bool take_measure(Reader& in) {
  constexpr std::string_view units =
      "unit units m meter meters metre metres km cm mi miles ft px pixels newtons";
  Reader unit = in.after(in.at("square sq") ? 1 : 0);
  const bool is_symbol = is_word_in(unit.peek().typed, "N J") && unit.peek().spaced;
  if (in.is_item && unit.at_name()) return false;
  if (!(unit.at(units) || is_symbol) || unit.peek(1).is_any("= :")) return false;
  if (unit.peek(1).is_number() && !unit.peek(1).spaced) return false;  // The label `m1`.
  unit.skip();
  unit.take_any_phrase("/sec|/s|per second");
  unit.take_any_phrase("^2|^(2)|^{2}|squared");
  in = unit;
  return true;
}

std::optional<Expression> read_expression(Reader& in, const Syntax& syntax) {
  try {
    return take_expression(in, in.run().choices, syntax);
  } catch (const Error& error) {
    in.refuse(error.what());
  }
}

Reading computed(const Reader& in, const Callback<Reading()>& compute) {
  try {
    return compute();
  } catch (const Error& error) {
    return in.fail(error.what());
  }
}

std::optional<Number> read_quantity(Reader& in, bool one_term) {
  if (is_for(in, Quantity::time)) in.take("after");
  in.take_any("~ about approx approximately");
  if (const auto number = in.at_name() ? std::nullopt : take_number_words(in)) return *number;
  const auto e = read_expression(in, {.one_term = one_term});
  if (!e) return in.needs("a number");
  if (!in.peek().spaced && !in.peek(1).is_number()) in.take("...");
  const auto unit = in.peek().is_word() || in.at("- *") ? in.attempt(take_unit) : std::nullopt;
  const Reading value = computed(in, [&] { return value_of(in, *e, unit); });
  return value ? std::optional(value->number()) : std::nullopt;
}

std::optional<Expression> take_formula(Reader& in) {
  constexpr std::size_t longest = 200;
  Reader formula = in.first(longest).up_to("= ~ := , ; : \n");
  const Token& sign = in.peek(formula.size());
  if (formula.done() || !sign.is_any("= ~ :=") || !has_only_symbols(formula)) return std::nullopt;
  auto expression = read_expression(formula, {.symbols = true});
  if (!expression || !formula.done() || !expression->contains(Op::symbol)) return std::nullopt;
  in.move_to(&sign + 1);
  return expression;
}

Reading read_chain(Reader& in, const Rule& read_side) {
  std::vector<Side> sides;
  for (bool is_first = true;; is_first = false) {
    const Reader start = in;
    Reading value = in.attempt(read_side);
    Reader after = start;
    const bool is_side = value && (in.at("= ~") || at_new_word(in));
    if (Reader rest = start; !(value && in.at("= ~")) && take_working(rest)) {
      in = rest;
      continue;
    }
    const auto formula = is_side ? std::nullopt : take_formula(after);
    if (formula && after.position() > in.position()) {
      if (is_first && is_unsolved(*formula, start.first(start.size() - after.size() - 1))) {
        return start.fail("this is an equation; give the value itself");
      }
      in = after;
      continue;
    }
    if (!value || (sides.empty() && !in.at("= ~"))) return value;
    const auto has_point = [](const Token& one) { return one.is_number() && has(one.text, '.'); };
    const bool has_comma = in.chosen(doubts::decimal_comma) == 1;
    sides.push_back({start, *value, has_comma || any_of(start.until(in).rest(), has_point)});
    if (!in.take_any("= ~")) return result_of(in, sides, read_side);
  }
}

std::optional<Number> read_number(Reader& in) {
  const auto value = read_chain(in, [](Reader& side) { return as_reading(read_quantity(side)); });
  return value ? std::optional(value->number()) : std::nullopt;
}

bool take_dash(Reader& in) {
  if (!in.at("-")) return false;
  const Shape& shape = in.shape();
  const Token& next = in.peek(1);
  const bool is_flat = shape.form == Form::tuple || shape.is_scalar() || shape.item().is_scalar();
  const bool is_number = next.is_number() || next.is_any("sqrt pi frac");
  if (!is_number && !(is_flat && next.is("("))) return in.take("-");
  // The stroke of `a -3` is a minus sign, whatever that makes of the number.
  if (in.peek().spaced && !next.spaced) return false;
  const bool is_count = shape.is_count || (shape.form == Form::record && shape.item().is_count);
  const bool is_never_negative =
      is_count || is_for(in, Quantity::size) || is_for(in, Quantity::time);
  return (is_never_negative || in.choose(minus) == 0) && in.take_next();
}

}  // namespace showwork
