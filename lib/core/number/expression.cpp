#include "core/number/expression.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;
using Parsed = std::optional<Expression>;

constexpr std::string_view functions =
    "sqrt root cbrt frac log ln lg exp abs min max sin cos tan arcsin arccos arctan asin acos atan";

Expression literal(std::string digits) { return {Op::literal, std::move(digits)}; }

Expression node(Op op, auto... operands) {
  Expression result{op};
  result.operands.reserve(sizeof...(operands));
  (result.operands.push_back(std::move(operands)), ...);
  return result;
}

Expression bracketed(Expression e) {
  e.is_bracketed = true;
  return e;
}

/// Recursive descent over:
///
///     sum     = product {("+" | "-") product}
///     product = signed {("*" | "/") signed | power}
///     signed  = ("+" | "-") signed | power
///     power   = atom ["°" | "%"] ["^" signed]
///     atom    = literal | "(" sum {"," sum} ")" | "pi" | function argument | symbol
///
/// An operator whose right side is missing is left for the caller.
class Parser {
 public:
  Parser(Cursor& in, Choices& choices, const Syntax& syntax)
      : in_(in), start_(in.position()), choices_(choices), syntax_(syntax) {}

  Parsed whole() { return attempt(syntax_.one_term ? &Parser::product : &Parser::sum); }

 private:
  Parsed attempt(Parsed (Parser::*rule)()) {
    spend(20);
    if (++depth_ > 2 * limits::nesting) {
      throw Error("this number is nested past the limit of {} deep", limits::nesting);
    }
    if (std::cmp_greater(in_.position() - start_, limits::number_bytes)) {
      throw Error("this number is longer than the limit of {} characters",
                  grouped(limits::number_bytes));
    }
    const Token* start = in_.position();
    Parsed result = (this->*rule)();
    if (!result) in_.move_to(start);
    --depth_;
    return result;
  }

  /// The operand after the operator that is next.
  Parsed operand(Parsed (Parser::*rule)()) {
    const Token* sign = in_.position();
    in_.skip();
    Parsed result = attempt(rule);
    if (!result) in_.move_to(sign);
    return result;
  }

  /// Whether a space is within this number.
  bool spans_space() {
    return grouped_ > 0 || syntax_.symbols || choices_.choose(doubts::inner_space) == 1;
  }

  Parsed sum() {
    Parsed result = product();
    while (result && in_.at(syntax_.symbols ? "+ - ⊕ ⊖" : "+ -")) {
      const Token* sign = in_.position();
      const bool may_be_unary = sign->spaced && !in_.peek(1).spaced;
      Parsed term = operand(&Parser::product);
      if (!term || (may_be_unary && !spans_space())) {
        in_.move_to(sign);
        break;
      }
      if (sign->is("-")) term = node(Op::negate, *std::move(term));
      result = node(Op::add, *std::move(result), *std::move(term));
    }
    return result;
  }

  bool is_variable(const Token& token) const {
    return token.is_word() && token.text.find_first_not_of(syntax_.variables) == nowhere;
  }

  /// Whether the next token multiplies `left`, with no sign between them.
  bool is_factor_next(const Expression& left) {
    const Token& next = in_.peek();
    if (next.opens()) {
      if (left.contains(Op::list) && !syntax_.symbols) return false;
      // `8 (3 + 5)` is a number and a note on it.
      const bool may_be_spaced = syntax_.symbols || !syntax_.variables.empty();
      return syntax_.lists || (next.is("(") && (!next.spaced || may_be_spaced));
    }
    if (is_variable(next) || (next.is_word() && syntax_.symbols)) return true;
    return (next.is("pi") || next.is_any(functions)) && (!next.spaced || spans_space());
  }

  Parsed product() {
    Parsed result = signed_power();
    while (result) {
      const bool is_cross = in_.at("x") && in_.peek(1).is_number() && !is_variable(in_.peek()) &&
                            (in_.peek(2).is("^") || (in_.peek().spaced && in_.peek(1).spaced));
      const Op op = in_.at("/") ? Op::divide : Op::multiply;
      const bool has_sign = is_cross || in_.at("* /");
      if (!has_sign && !is_factor_next(*result)) break;
      Parsed factor = has_sign ? operand(&Parser::signed_power) : attempt(&Parser::power);
      if (!factor) break;
      result = has_sign ? node(op, *std::move(result), *std::move(factor))
                        : implied_product(*std::move(result), *std::move(factor));
    }
    return result;
  }

  Expression implied_product(Expression left, Expression right) {
    // The x of `2/3x` is not taken to be in the denominator, and nor is a vector.
    if (left.op == Op::divide && !left.is_bracketed && !right.contains(Op::symbol) &&
        !right.contains(Op::list) && choices_.choose(doubts::grouping) == 1) {
      left.operands[1] = node(Op::multiply, std::move(left.operands[1]), std::move(right));
      return left;
    }
    // `2\frac{1}{2}` is a mixed number.
    const auto is_whole = [](auto& e) { return e.op == Op::literal && e.places() == 0; };
    const bool is_mixed = is_whole(left) && right.text == "frac" &&
                          all_of(right.operands, is_whole) &&
                          choices_.choose(doubts::grouping) == 0;
    Expression result = node(is_mixed ? Op::add : Op::multiply, std::move(left), std::move(right));
    result.is_implied = !is_mixed;
    return result;
  }

  Parsed signed_power() {
    bool negative = false;
    while (in_.take_any("+ - ~")) negative = negative != in_.follows("-");
    Parsed result = power();
    return result && negative ? node(Op::negate, *std::move(result)) : result;
  }

  Parsed power() {
    Parsed base = atom();
    if (!base) return base;
    if (in_.take_any_phrase("°|^°|^{°}")) return node(Op::degrees, *std::move(base));
    if (in_.take("%")) return node(Op::divide, *std::move(base), literal("100"));
    Parsed exponent = in_.peek().is("^") ? operand(&Parser::signed_power) : std::nullopt;
    if (!exponent) return base;
    // The power of `xy^2` is only y's.
    Expression& raised = base->is_implied && !base->is_bracketed ? base->operands[1] : *base;
    raised = node(Op::power, std::move(raised), *std::move(exponent));
    return base;
  }

  Parsed atom() {
    const Token& next = in_.peek();
    if (next.is_number()) return number();
    if (next.opens() || (next.is("<") && syntax_.lists)) return bracket();
    if (in_.take("pi")) return Expression{Op::pi};
    if (in_.take_any("math np numpy mathf", ".")) return attempt(&Parser::atom);
    if (Parsed call = next.is_any(functions) ? attempt(&Parser::function) : Parsed()) return call;
    if (is_variable(next)) return variables();
    return syntax_.symbols ? symbol() : std::nullopt;
  }

  Parsed number() {
    const bool is_whole = in_.peek().is_whole();
    std::string digits = in_.peek().text;
    in_.skip();
    if (!is_whole && !in_.peek().spaced) in_.take("f");  // As in C.
    const Token& after = in_.peek(1);
    const bool has_comma = is_whole && in_.at(",") && !in_.peek().spaced && after.is_number() &&
                           !after.spaced && !has(after.text, '.');
    if (has_comma && choices_.choose(doubts::decimal_comma) == 1) {
      const bool is_thousands = after.text.size() == 3 && digits.size() <= 3 && digits[0] != '0' &&
                                choices_.choose(doubts::thousands) == 1;
      digits += (is_thousands ? "" : ".") + after.text;
      in_.skip(2);
    }
    if (const std::size_t bar = digits.find('/'); bar != nowhere) {  // `½`.
      return bracketed(
          node(Op::divide, literal(digits.substr(0, bar)), literal(digits.substr(bar + 1))));
    }
    if (!is_whole || !is_proper_fraction_next() || (in_.peek().spaced && !spans_space())) {
      return literal(std::move(digits));
    }
    Parsed fraction = number();
    if (in_.take("/")) fraction = node(Op::divide, *std::move(fraction), *number());
    return bracketed(node(Op::add, literal(std::move(digits)), *std::move(fraction)));
  }

  /// The rest of `2⅓` or `2 1/3`.
  bool is_proper_fraction_next() const {
    const Token& above = in_.peek();
    const Token& below = in_.peek(2);
    if (above.is_number() && has(above.text, '/')) return true;
    return above.is_whole() && in_.peek(1).is("/") && below.is_whole() &&
           whole_number(above.text) < whole_number(below.text) && !in_.peek(3).is_word();
  }

  Parsed bracket() {
    const bool is_angle = in_.at("<");
    const bool has_lists = syntax_.lists || syntax_.symbols;
    if (in_.at("[") && !has_lists && grouped_ == 0) return std::nullopt;
    // `(1,5)` is a pair, but `sqrt(1,5)` may have a decimal comma.
    const bool is_pair = in_.peek(2).is(",") && in_.peek(4).closes() && !in_.previous().is_word();
    Expression list{Op::list};
    bool has_item = false;
    ++grouped_;
    do {
      Parsed item = operand(&Parser::sum);
      has_item = item.has_value();
      if (item) list.operands.push_back(*std::move(item));
    } while (has_item && in_.at(", ;"));
    --grouped_;
    if (!has_item || !in_.take_any(is_angle ? ">" : ") ] }")) return std::nullopt;
    if (is_pair && list.operands.size() == 1) return std::nullopt;
    if (list.operands.size() == 1) list = Expression(std::move(list.operands.front()));
    if (list.op == Op::list && !has_lists && calls_ == 0) return std::nullopt;
    return bracketed(std::move(list));
  }

  Parsed function() {
    std::string name = in_.peek().text;
    in_.skip();
    if (in_.take_any_phrase("^-1|^(-1)|^{-1}")) name = "a" + name;
    if (name.starts_with("arc")) name = "a" + name.substr(3);
    if (name == "root") name = "sqrt";
    if (!is_word_in(name, functions)) return std::nullopt;
    Parsed first;
    if (name == "frac") first = attempt(&Parser::atom);
    if (name == "log") first = base_of_logarithm();
    if (name == "lg") first = literal(choices_.choose(doubts::lg_base) == 0 ? "2" : "10");
    if (!first && (name == "frac" || name == "log")) return std::nullopt;
    in_.take("of");
    const int takes_list = name == "min" || name == "max" ? 1 : 0;
    calls_ += takes_list;
    Parsed last = name == "sqrt" || name == "frac" ? attempt(&Parser::atom) : argument();
    calls_ -= takes_list;
    if (!last) return std::nullopt;
    Expression call = first ? node(Op::call, *std::move(first)) : node(Op::call);
    call.operands.push_back(*std::move(last));
    call.text = name;
    return call;
  }

  /// The 3 of `log_3 4`, `log base 3 of 4`, `log3(4)` and `log3 4`; or else 10.
  Parsed base_of_logarithm() {
    const bool is_marked = (in_.peek(1).is_number() && in_.take("_")) || in_.take("base");
    if (in_.take("_")) return attempt(&Parser::atom);
    const bool is_joined = !in_.peek().spaced && (in_.peek(1).opens() || in_.peek(1).is_number());
    const bool has_base = in_.peek().is_number() && (is_marked || is_joined);
    if (has_base && in_.take_next()) return literal(in_.previous().text);
    return is_marked ? std::nullopt : Parsed(literal("10"));
  }

  Parsed argument() {
    if (in_.peek().opens()) return attempt(&Parser::atom);
    Parsed result = attempt(&Parser::power);
    if (!result || !in_.at("/") || in_.peek().spaced || !in_.peek(1).is_number()) return result;
    if (result->op != Op::pi && choices_.choose(doubts::grouping) == 0) return result;
    in_.skip();
    return node(Op::divide, *std::move(result), *number());
  }

  Parsed variables() {
    constexpr std::size_t most_letters = 8;
    if (in_.peek().text.size() > most_letters) return std::nullopt;
    Parsed result;
    for (const char letter : in_.peek().text) {
      Expression variable{Op::symbol, {letter}};
      result = result ? implied_product(*std::move(result), std::move(variable)) : variable;
    }
    in_.skip();
    return result;
  }

  /// Its name is without its subscript and arguments, except that `|q|` is "|".
  Parsed symbol() {
    Expression result{Op::symbol, in_.peek().text};
    if (in_.take("|")) return attempt(&Parser::atom) && in_.take("|") ? Parsed(result) : Parsed();
    if (!in_.peek().is_word() && !in_.at("∂ #")) return std::nullopt;
    for (in_.skip(); !in_.peek().spaced; in_.skip_unit()) {
      const bool is_member = in_.at(".") && in_.peek(1).is_word() && !in_.peek(1).spaced;
      const bool is_part = in_.at("_ '") || (in_.at("*") && in_.size() == 1) ||
                           in_.peek().is_word() || in_.peek().is_whole();
      if (!is_member && !is_part && in_.group_size() == 0) break;
    }
    return result;
  }

  Cursor& in_;
  const Token* start_;
  Choices& choices_;
  const Syntax& syntax_;
  std::size_t depth_ = 0;
  /// How many brackets are open, and how many calls that take a list.
  int grouped_ = 0;
  int calls_ = 0;
};

}  // namespace

bool Expression::contains(Op sought) const {
  spend(1);
  return op == sought || any_of(operands, [&](const Expression& e) { return e.contains(sought); });
}

std::size_t Expression::places() const {
  const std::size_t point = op == Op::literal ? text.find('.') : nowhere;
  std::size_t most = point == nowhere ? 0 : leading_digits(text.substr(point + 1)).size();
  for (const Expression& operand : operands) most = std::max(most, operand.places());
  return most;
}

std::optional<Expression> take_expression(Cursor& in, Choices& choices, const Syntax& syntax) {
  return Parser(in, choices, syntax).whole();
}

}  // namespace showwork
