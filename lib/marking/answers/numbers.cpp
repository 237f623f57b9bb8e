
#include "core/number/functions.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;

/// The places that make a decimal a rounded number, and not a short exact one.
constexpr std::size_t rounded_places = 2;

bool is_never_negative(const Reader& in) {
  const Shape& shape = in.field().shape;
  const Quantity quantity = in.notation().quantity;
  return quantity == Quantity::size || quantity == Quantity::time || shape.is_count ||
         (shape.form == Shape::Form::record && shape.item().is_count);
}

/// What a number in the unit that is next must be multiplied by.
std::optional<Number> take_unit(Reader& in) {
  if (in.is_item && in.at_name()) return std::nullopt;
  if (!in.peek().spaced) in.take("-");
  const Quantity quantity = in.notation().quantity;
  for (const std::string_view unit : in.notation().units) {
    if (in.take_phrase(unit)) return 1;
  }
  if (quantity == Quantity::angle) {
    if (in.take_any("deg degs degree degrees")) return 1;
    return in.take_any("rad rads radian radians") ? std::optional(180 / pi()) : std::nullopt;
  }
  if (quantity == Quantity::time) {
    if (in.take_any("s sec secs second seconds")) return 1;
    return in.take_any("ms milliseconds") ? std::optional<Number>(Rational(1, 1000)) : std::nullopt;
  }
  in.take_any("square sq");
  if (!in.take_any("unit units m meter meters metre metres km cm mi miles ft px pixels")) {
    return std::nullopt;
  }
  if (!in.take_phrase("^2") && !in.take_phrase("^(2)") && !in.take_phrase("^{2}")) {
    in.take("squared");
  }
  return 1;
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
  const bool is_product = in.peek().is_any("= ~") || !evaluate(inner).is_integer();
  return is_product && (!is_plain(inner) || in.peek().is_any("= ~")) ? &e : nullptr;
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
  const bool is_angle = in.notation().quantity == Quantity::angle;
  if (is_in_degrees(*e) && !is_angle) return in.fail("this is an angle, but no angle is asked for");
  const bool is_converted = unit && *unit != 1;
  if (const auto degrees =
          is_angle && (!unit || is_converted) ? radians_as_degrees(*e) : std::nullopt) {
    return *degrees;
  }
  const bool is_loose = in.slack == 0 && e->places() >= rounded_places &&
                        (!is_plain(*e) || (is_converted && is_angle)) &&
                        in.choose(doubts::rounded) == 1;
  const Number value = is_loose ? loosely(*e) : evaluate(*e, in.slack);
  return is_converted ? value * *unit : value;
}

void collect_symbols(const Expression& e, std::set<std::string>& symbols) {
  if (e.op == Op::symbol) symbols.insert(e.text);
  for (const Expression& operand : e.operands) collect_symbols(operand, symbols);
}

/// Whether the words in a formula are only symbols, names and nouns: `3 position + 3 rotation`.
bool has_only_symbols(Reader formula) {
  constexpr std::size_t longest_symbol = 3;
  for (; !formula.done(); formula.skip()) {
    const Token& word = formula.peek();
    const Token& next = formula.peek(1);
    if (is_hedge(word) || is_negation(word)) return false;
    if (!word.is_word() || word.is_any("for of") || is_noun(word, formula.field())) continue;
    const bool is_call = !next.spaced && (next.opens() || next.is_any("_ ."));
    const bool is_short =
        word.text.size() <= longest_symbol || word.is_any("sqrt frac theta sigma");
    const bool is_english = word.text.size() > 1 && (is_small_word(word) || is_modifier(word));
    if (is_english ? !is_call : !is_short && !is_call && !formula.at_name()) return false;
  }
  return true;
}

/// Whether the formula is an equation that is still to be solved, as the left of `1/σ = 3` is.
bool is_unsolved(const Reader& in, const Expression& formula, Reader typed) {
  if (formula.op == Op::symbol || formula.op == Op::list) return false;
  std::set<std::string> symbols;
  collect_symbols(formula, symbols);
  const bool is_for_number = in.field().shape.form == Shape::Form::number;
  for (; is_for_number && !typed.done(); typed.skip()) {
    const auto* title = take_title(typed, in.field());
    if (title != nullptr && title->key.size() <= 2) return true;
  }
  const bool is_words = formula.is_implied && !formula.contains(Op::literal);
  return symbols.size() == 1 && !is_words && !formula.contains(Op::list);
}

struct Side {
  Reader start;
  Value value;
  bool has_decimals;
};

bool has_decimals(const Reader& from, const Reader& to) {
  return from.chosen(doubts::decimal_comma) == 1 ||
         std::any_of(from.position(), to.position(), [](const Token& token) {
           return token.is_number() && token.text.find('.') != std::string::npos;
         });
}

/// Whether they are equal as far as they are written.
bool agree(const Side& a, const Side& b, const Rule& read_side) {
  if (a.value == b.value) return true;
  const auto roughly = [&](Reader in) {
    in.slack = 1;
    return read_side(in);
  };
  const Reading rough = roughly(a.start);
  return rough && rough == roughly(b.start);
}

/// What a chain of these sides gives.
Value result_of(const Reader& in, const std::vector<Side>& sides, const Rule& read_side) {
  for (std::size_t i = sides.size() - 1; i-- > 0;) {
    if (agree(sides[i], sides[i + 1], read_side)) continue;
    return sides[in.choose(doubts::working) == 0 ? sides.size() - 1 : i].value;
  }
  const auto exact = std::ranges::find(sides, false, &Side::has_decimals);
  return exact != sides.end() ? exact->value : sides.back().value;
}

}  // namespace

std::optional<Expression> read_expression(Reader& in, const Syntax& syntax) {
  try {
    return take_expression(in, in.run().choices, syntax);
  } catch (const Error& error) {
    throw Misreading(in.here(), error.what());
  }
}

Reading computed(const Reader& in, const std::function<Reading()>& compute) {
  try {
    return compute();
  } catch (const Error& error) {
    return in.fail(error.what());
  }
}

std::optional<Number> read_quantity(Reader& in, bool one_term) {
  in.take_any(in.notation().quantity == Quantity::time ? "~ about approx approximately after"
                                                       : "~ about approx approximately");
  if (const auto number = in.at_name() ? std::nullopt : take_number_words(in)) return *number;
  const auto expression = read_expression(in, {.one_term = one_term});
  if (!expression) return in.needs("a number");
  // `(1,5)` is a pair.
  if (expression->op == Op::literal && expression->is_bracketed &&
      in.chosen(doubts::decimal_comma) == 1) {
    return std::nullopt;
  }
  if (in.peek().is("...") && !in.peek().spaced && !in.peek(1).is_number()) in.skip();
  const auto unit =
      in.peek().is_word() || in.peek().is_any("- *") ? in.attempt(take_unit) : std::nullopt;
  const Reading value = computed(in, [&] { return value_of(in, *expression, unit); });
  return value ? std::optional(value->number()) : std::nullopt;
}

std::optional<Expression> take_formula(Reader& in) {
  constexpr std::size_t longest = 200;
  Reader ahead = in;
  ahead.end_at(in.position() + std::min(longest, in.rest().size()));
  Reader formula = ahead.up_to("= ~ := , ; : \n");
  const Token& sign = in.peek(formula.rest().size());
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
    const bool goes_on = value && in.peek().is_any("= ~");
    // In `a = 1 b = 2`, the `1 b` is not a formula.
    const bool is_last = value && in.peek().spaced && in.peek().is_word() &&
                         (in.is_item || !is_noun(in.peek(), in.field())) && !in.peek().is("for") &&
                         !in.sees([](Reader& cross) {
                           return cross.take("x") && cross.peek().opens() && cross.peek().spaced;
                         });
    if (Reader after = start; !goes_on && !is_last) {
      if (const auto formula = take_formula(after); formula && after.position() > in.position()) {
        Reader typed = start;
        typed.end_at(after.position() - 1);
        if (is_first && is_unsolved(in, *formula, typed)) {
          return start.fail("this is an equation; give the value itself");
        }
        in = after;
        continue;
      }
    }
    if (!value) return std::nullopt;
    sides.push_back({start, *std::move(value), has_decimals(start, in)});
    if (!goes_on) break;
    in.skip();
  }
  return sides.size() == 1 ? std::move(sides.front().value) : result_of(in, sides, read_side);
}

std::optional<Number> read_number(Reader& in) {
  const Reading value = read_chain(in, [](Reader& side) -> Reading {
    if (auto number = read_quantity(side)) return *std::move(number);
    return std::nullopt;
  });
  return value ? std::optional(value->number()) : std::nullopt;
}

bool take_dash(Reader& in) {
  if (!in.peek().is("-")) return false;
  const Shape& shape = in.field().shape;
  const Token& next = in.peek(1);
  const bool may_be_minus = next.is_number() || next.is_any("sqrt pi frac") ||
                            (next.is("(") && (shape.form == Shape::Form::tuple ||
                                              shape.is_scalar() || shape.item().is_scalar()));
  // The stroke of `a -3` is a minus sign, whatever that makes of the number.
  if (may_be_minus && in.peek().spaced && !next.spaced) return false;
  if (may_be_minus && !is_never_negative(in) && in.choose(doubts::minus) == 1) return false;
  in.skip();
  return true;
}

}  // namespace showwork
