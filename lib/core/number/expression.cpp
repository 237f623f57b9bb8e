#include "core/number/expression.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/work.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;
using Parsed = std::optional<Expression>;

constexpr std::string_view functions =
    "sqrt root cbrt frac log ln lg exp abs min max sin cos tan arcsin arccos arctan asin acos atan";

Expression literal(std::string digits) { return {Op::literal, std::move(digits)}; }

template <class... Operands>
Expression node(Op op, Operands... operands) {
  Expression result{op};
  result.operands.reserve(sizeof...(operands));
  (result.operands.push_back(std::move(operands)), ...);
  return result;
}

template <class... Operands>
Expression call(std::string function, Operands... operands) {
  Expression result = node(Op::call, std::move(operands)...);
  result.text = std::move(function);
  return result;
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

  /// Whether the space before the next token is within this number.
  bool spans_space() {
    return !in_.peek().spaced || grouped_ > 0 || syntax_.symbols ||
           choices_.choose(doubts::inner_space) == 1;
  }

  Parsed sum() {
    Parsed result = product();
    while (result && in_.peek().is_any(syntax_.symbols ? "+ - ⊕ ⊖" : "+ -")) {
      const bool subtracts = in_.peek().is("-");
      const Token* sign = in_.position();
      const bool may_be_unary = in_.peek().spaced && !in_.peek(1).spaced;
      Parsed term = operand(&Parser::product);
      if (!term) break;
      if (may_be_unary && grouped_ == 0 && !syntax_.symbols &&
          choices_.choose(doubts::inner_space) == 0) {
        in_.move_to(sign);
        break;
      }
      result = node(Op::add, *std::move(result),
                    subtracts ? node(Op::negate, *std::move(term)) : *std::move(term));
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
      if ((left.contains(Op::list) && !syntax_.symbols) || !(next.is("(") || syntax_.lists)) {
        return false;
      }
      // `8 (3 + 5)` is a number and a note on it.
      const bool is_plain = !syntax_.lists && !syntax_.symbols && syntax_.variables.empty();
      return !next.spaced || !is_plain;
    }
    if (is_variable(next) || (next.is_word() && syntax_.symbols)) return true;
    return (next.is("pi") || next.is_any(functions)) && spans_space();
  }

  Parsed product() {
    Parsed result = signed_power();
    while (result) {
      const bool is_cross = in_.peek().is("x") && in_.peek(1).is_number() &&
                            !is_variable(in_.peek()) &&
                            (in_.peek(2).is("^") || (in_.peek().spaced && in_.peek(1).spaced));
      const Op op = in_.peek().is("/") ? Op::divide : Op::multiply;
      const bool has_sign = is_cross || in_.peek().is_any("* /");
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
    const auto is_whole = [](const Expression& one) {
      return one.op == Op::literal && one.places() == 0;
    };
    const bool is_mixed = is_whole(left) && right.text == "frac" &&
                          all_of(right.operands, is_whole) &&
                          choices_.choose(doubts::grouping) == 0;
    Expression result = node(is_mixed ? Op::add : Op::multiply, std::move(left), std::move(right));
    result.is_implied = !is_mixed;
    return result;
  }

  Parsed signed_power() {
    bool negative = false;
    for (; in_.peek().is_any("+ - ~"); in_.skip()) negative = negative != in_.peek().is("-");
    Parsed result = power();
    return result && negative ? node(Op::negate, *std::move(result)) : result;
  }

  Parsed power() {
    Parsed base = atom();
    if (!base) return base;
    if (in_.take("°") || in_.take_phrase("^°") || in_.take_phrase("^{°}")) {
      return node(Op::degrees, *std::move(base));
    }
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
    if (next.is_any("math np numpy mathf") && in_.peek(1).is(".")) {
      in_.skip(2);
      return attempt(&Parser::atom);
    }
    if (next.is_any(functions)) {
      if (Parsed result = attempt(&Parser::function)) return result;
    }
    if (is_variable(next)) return variables();
    return syntax_.symbols ? symbol() : std::nullopt;
  }

  Parsed number() {
    const bool is_whole = in_.peek().is_whole();
    std::string digits = in_.peek().text;
    in_.skip();
    const Token& after = in_.peek(1);
    if (is_whole && in_.peek().is(",") && !in_.peek().spaced && after.is_number() &&
        !after.spaced && after.text.find('.') == nowhere &&
        choices_.choose(doubts::decimal_comma) == 1) {
      const bool may_be_thousands =
          after.text.size() == 3 && digits.size() <= 3 && digits[0] != '0';
      const bool is_thousands = may_be_thousands && choices_.choose(doubts::thousands) == 1;
      digits += (is_thousands ? "" : ".") + after.text;
      in_.skip(2);
    }
    if (const std::size_t bar = digits.find('/'); bar != nowhere) {  // `½`.
      Expression half =
          node(Op::divide, literal(digits.substr(0, bar)), literal(digits.substr(bar + 1)));
      half.is_bracketed = true;
      return half;
    }
    if (!is_whole || !is_proper_fraction_next()) return literal(std::move(digits));
    Parsed fraction = number();
    if (in_.take("/")) fraction = node(Op::divide, *std::move(fraction), *number());
    Expression mixed = node(Op::add, literal(std::move(digits)), *std::move(fraction));
    mixed.is_bracketed = true;
    return mixed;
  }

  /// The rest of `2⅓` or `2 1/3`.
  bool is_proper_fraction_next() {
    const Token& above = in_.peek();
    const Token& below = in_.peek(2);
    if (above.is_number() && above.text.find('/') != nowhere) return spans_space();
    return above.is_whole() && in_.peek(1).is("/") && below.is_whole() &&
           whole_number(above.text) < whole_number(below.text) && !in_.peek(3).is_word() &&
           spans_space();
  }

  Parsed bracket() {
    const bool is_angle = in_.peek().is("<");
    if (in_.peek().is("[") && !syntax_.lists && !syntax_.symbols && grouped_ == 0) {
      return std::nullopt;
    }
    Expression list{Op::list};
    ++grouped_;
    do {
      in_.skip();
      Parsed item = attempt(&Parser::sum);
      if (item) {
        list.operands.push_back(*std::move(item));
      } else {
        list.operands.clear();
      }
    } while (!list.operands.empty() && in_.peek().is_any(", ;"));
    --grouped_;
    if (list.operands.empty() || !(is_angle ? in_.peek().is(">") : in_.peek().closes())) {
      return std::nullopt;
    }
    in_.skip();
    if (list.operands.size() == 1) list = Expression(std::move(list.operands.front()));
    list.is_bracketed = true;
    return list.op != Op::list || syntax_.lists || syntax_.symbols || calls_ > 0 ? Parsed(list)
                                                                                 : std::nullopt;
  }

  Parsed function() {
    std::string name = in_.peek().text;
    in_.skip();
    if (in_.take_phrase("^-1") || in_.take_phrase("^(-1)") || in_.take_phrase("^{-1}")) {
      name = "a" + name;
    }
    if (name.starts_with("arc")) name = "a" + name.substr(3);
    if (name == "root") name = "sqrt";
    if (!Token{.text = name}.is_any(functions)) return std::nullopt;
    Parsed first;
    if (name == "frac") first = attempt(&Parser::atom);
    if (name == "log") first = base_of_logarithm();
    if (name == "lg") first = literal(choices_.choose(doubts::lg_base) == 0 ? "2" : "10");
    if (!first && (name == "frac" || name == "log")) return std::nullopt;
    in_.take("of");
    const bool takes_list = name == "min" || name == "max";
    calls_ += takes_list ? 1 : 0;
    Parsed last = name == "sqrt" || name == "frac" ? attempt(&Parser::atom) : argument();
    calls_ -= takes_list ? 1 : 0;
    if (!last) return std::nullopt;
    return first ? call(name, *std::move(first), *std::move(last)) : call(name, *std::move(last));
  }

  /// The 3 of `log_3 4`, `log base 3 of 4`, `log3(4)` and `log3 4`; or else 10.
  Parsed base_of_logarithm() {
    if (in_.peek().is("_") && in_.peek(1).is_number()) in_.skip();
    const bool is_marked = in_.previous().is("_") || in_.take("base");
    if (in_.take("_")) return attempt(&Parser::atom);
    const Token& after = in_.peek(1);
    if (!is_marked && (in_.peek().spaced || !(after.opens() || after.is_number()))) {
      return literal("10");
    }
    if (!in_.peek().is_number()) return is_marked ? std::nullopt : Parsed(literal("10"));
    in_.skip();
    return literal(in_.previous().text);
  }

  Parsed argument() {
    if (in_.peek().opens()) return attempt(&Parser::atom);
    Parsed result = attempt(&Parser::power);
    if (result && in_.peek().is("/") && !in_.peek().spaced && in_.peek(1).is_number() &&
        (result->op == Op::pi || choices_.choose(doubts::grouping) == 1)) {
      in_.skip();
      result = node(Op::divide, *std::move(result), *number());
    }
    return result;
  }

  Parsed variables() {
    Parsed result;
    for (const char letter : in_.peek().text.substr(0, 8)) {
      Expression variable{Op::symbol, {letter}};
      result = result ? implied_product(*std::move(result), std::move(variable)) : variable;
    }
    if (in_.peek().text.size() > 8) return std::nullopt;
    in_.skip();
    return result;
  }

  /// Its name is without its subscript and arguments, except that `|q|` is "|".
  Parsed symbol() {
    Expression result{Op::symbol, in_.peek().text};
    if (in_.take("|")) {
      return attempt(&Parser::atom) && in_.take("|") ? Parsed(result) : std::nullopt;
    }
    if (!in_.peek().is_word() && !in_.peek().is_any("∂ #")) return std::nullopt;
    for (in_.skip(); !in_.peek().spaced; in_.skip_unit()) {
      const Token& next = in_.peek();
      const bool is_member = next.is(".") && in_.peek(1).is_word() && !in_.peek(1).spaced;
      if (!is_member && !next.is_any("_ '") && !next.is_word() && !next.is_whole() &&
          in_.group_size() == 0) {
        break;
      }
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
  return op == sought ||
         any_of(operands, [&](const Expression& operand) { return operand.contains(sought); });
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
