#include "core/number/parse.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "core/number/decimal.hpp"
#include "core/number/functions.hpp"
#include "core/number/plain_signs.hpp"

namespace showwork {
namespace {

std::size_t digits_of(const Number& value) {
  std::size_t digits = value.rational().digits();
  for (const Surd& surd : value.surds()) {
    digits = std::max({digits, surd.coefficient.digits(), surd.radicand.digits()});
  }
  return digits;
}

Number within_limits(Number value) {
  if (value.is_rational() && std::cmp_less(value.rational().digits(), limits::number_magnitude)) {
    return value;
  }
  if (digits_of(value) > limits::number_digits) refuse_digits();
  static const double largest = pow(Rational(10), limits::number_magnitude).to_double();
  // The ball spares all but the largest numbers a correct rounding, which is slow with roots.
  const Ball ball = value.rough();
  const bool is_small = ball.finite() && std::abs(ball.middle) + ball.radius < largest;
  if (!is_small && std::abs(value.to_double()) > largest) refuse_magnitude();
  return value;
}

std::optional<std::int64_t> as_whole(std::string_view text) {
  std::int64_t whole = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return whole;
}

/// Several times quicker than an Expression, which matters in a mesh of them.
std::optional<Rational> as_plain_fraction(std::string_view text) {
  const std::size_t bar = text.find('/');
  if (bar == std::string_view::npos) return std::nullopt;
  const auto above = as_whole(text.substr(0, bar));
  const auto below = as_whole(text.substr(bar + 1));
  if (!above || !below || *below <= 0) return std::nullopt;
  return Rational(*above) / *below;
}

/// Recursive descent over:
///
///     sum     = product {("+" | "-") product}
///     product = signed {("*" | "/") signed | power}     the last only before a word: 2 sqrt 5
///     signed  = ("+" | "-") signed | power
///     power   = atom ["^" signed]
///     atom    = decimal ["%"] | "(" sum ")" | "pi" | function atom
class Expression {
 public:
  explicit Expression(std::string_view typed)
      : typed_(typed), plain_(in_plain_signs(typed)), rest_(plain_) {
    spend(20 + 8 * plain_.size());
  }

  Number value() {
    Number result = sum();
    if (peek() != '\0' || !rest_.empty()) refuse();
    return result;
  }

 private:
  [[noreturn]] void refuse() const {
    throw Error(fmt::format(R"({} is not a number; write one like 0.25, "1/4" or "sqrt(3)/2")",
                            in_quotes(typed_)));
  }

  [[noreturn]] void refuse_as_ambiguous() const {
    throw Error(fmt::format("{} can be read in two ways; add brackets", in_quotes(typed_)));
  }

  char peek() {
    rest_ = trim(rest_);
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool take(std::string_view token) {
    if (peek() == '\0' || !rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  Number sum() {
    Number result = product();
    while (peek() == '+' || peek() == '-') result = within_limits(result + product());
    return result;
  }

  Number product() {
    Number result = signed_power();
    for (bool divided = false;; result = within_limits(result)) {
      if (take("*")) {
        result *= signed_power();
        divided = false;
      } else if (take("/")) {
        result /= signed_power();
        divided = true;
      } else if (is_letter(peek()) || rest_.starts_with('(')) {
        // 1/2 sqrt 5 has two readings, and so has 1 (1/2), which may be a mixed number.
        if (divided || (peek() == '(' && *(rest_.data() - 1) == ' ')) refuse_as_ambiguous();
        result *= power();
      } else {
        return result;
      }
    }
  }

  Number signed_power() {
    bool negative = false;
    while (peek() == '-' || peek() == '+') {
      negative = negative != (peek() == '-');
      rest_.remove_prefix(1);
    }
    return negative ? -power() : power();
  }

  Number power() {
    Number base = atom();
    if (!take("^")) return base;
    const Number exponent = nested(&Expression::signed_power);
    // Refused before it is computed: 9^9^9 would fill the memory.
    const double digits = std::abs(exponent.to_double()) * static_cast<double>(digits_of(base));
    if (digits > 4 * limits::number_digits) refuse_digits();
    return within_limits(pow(base, exponent));
  }

  Number nested(Number (Expression::*rule)()) {
    if (++depth_ > limits::nesting) {
      throw Error(fmt::format("this number is nested past the limit of {} deep", limits::nesting));
    }
    Number result = (this->*rule)();
    --depth_;
    return result;
  }

  Number atom() {
    for (const std::string_view brackets : {"()", "{}"}) {
      if (!take(brackets.substr(0, 1))) continue;
      Number inside = nested(&Expression::sum);
      if (!take(brackets.substr(1))) refuse();
      return inside;
    }
    if (const auto decimal = take_decimal(rest_)) {
      take("°");
      return take("%") ? decimal->value() / 100 : decimal->value();
    }
    if (take("pi")) return pi();
    if (take("sqrt")) return sqrt(nested(&Expression::atom));
    if (take("sin")) return sin_degrees(angle());
    if (take("cos")) return cos_degrees(angle());
    if (take("tan")) {
      const Number degrees = angle();
      return sin_degrees(degrees) / cos_degrees(degrees);
    }
    return logarithm();
  }

  Number logarithm() {
    if (take("ln")) return ln(argument());
    Number base = 10;
    if (take("log_")) {
      base = nested(&Expression::atom);
    } else if (take("log10(") || take("log2(")) {
      if (*(rest_.data() - 2) == '2') base = 2;
      rest_ = {rest_.data() - 1, rest_.size() + 1};
    } else if (!take("log")) {
      refuse();
    }
    return log_base(argument(), base);
  }

  /// What a function other than sqrt applies to. In `log 1/3` that is not clear.
  Number argument() {
    if (peek() == '(' || peek() == '{') return nested(&Expression::atom);
    Number value = nested(&Expression::power);
    if (rest_.size() > 1 && rest_[0] == '/' && is_digit(rest_[1])) refuse_as_ambiguous();
    return value;
  }

  Number angle() {
    const std::string_view before = rest_;
    Number degrees = argument();
    if (before.substr(0, before.size() - rest_.size()).find("pi") != std::string_view::npos) {
      throw Error(fmt::format("{}: angles are in degrees; write sin(30)", in_quotes(typed_)));
    }
    return degrees;
  }

  std::string_view typed_;
  std::string plain_;
  std::string_view rest_;
  std::size_t depth_ = 0;
};

}  // namespace

Number parse_number(std::string_view text) {
  if (text.size() > limits::number_bytes) {
    throw Error(fmt::format("this number is longer than the limit of {} characters",
                            grouped(limits::number_bytes)));
  }
  if (const auto whole = as_whole(text)) return *whole;
  if (auto value = as_plain_fraction(text)) return *std::move(value);
  if (const auto decimal = as_decimal(text)) return decimal->value();
  return Expression(text).value();
}

Rational parse_decimal(std::string_view text) { return read_decimal(text).value(); }

}  // namespace showwork
