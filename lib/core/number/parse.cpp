#include "core/number/parse.hpp"

#include <charconv>

#include "core/base/error.hpp"
#include "core/number/expression.hpp"

namespace showwork {
namespace {

/// Takes a sign, if one is there, and says whether it is a minus.
bool take_minus(std::string_view& text) {
  return !take_leading(text, "+") && take_leading(text, "-");
}

/// Takes `e-3` from the front of `text`, if such an exponent is there.
int take_exponent(std::string_view& text) {
  if (text.empty() || to_lower(text.front()) != 'e') return 0;
  std::string_view rest = text.substr(1);
  const bool negative = take_minus(rest);
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) return 0;
  text = rest;
  const auto size = whole_number(digits);
  if (!size || *size > limits::number_digits) refuse_digits();
  return (negative ? -1 : 1) * static_cast<int>(*size);
}

/// It is `digits_in(decimal)` over ten to this power.
int places_of(const Decimal& decimal) {
  return static_cast<int>(decimal.fraction.size()) - decimal.exponent;
}

std::string digits_in(const Decimal& decimal) {
  return std::string(decimal.whole).append(decimal.fraction);
}

bool is_past_magnitude(const Decimal& decimal) {
  const auto before_point = std::ssize(decimal.whole) + decimal.exponent;
  if (before_point <= limits::number_magnitude) return false;
  const std::string digits = digits_in(decimal);
  const std::size_t first = digits.find_first_not_of('0');
  if (first == nowhere) return false;
  const auto order = before_point - static_cast<std::ptrdiff_t>(first) - 1;
  if (order != limits::number_magnitude) return order > limits::number_magnitude;
  return digits[first] != '1' || digits.find_last_not_of('0') != first;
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

/// The value of the one way to read all of `text`.
Number only_reading(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  std::optional<Number> value;
  Choices choices;
  do {
    Cursor in(tokens);
    const auto expression = take_expression(in, choices);
    if (!expression || !in.done()) continue;
    const Number reading = evaluate(*expression);
    if (value && *value != reading) {
      const char* remedy = choices.chosen(doubts::thousands) == 1
                               ? "write it with a decimal point, or with no comma"
                               : "add brackets";
      throw Error("{} can be read in two ways; {}", in_quotes(text), remedy);
    }
    value = reading;
  } while (choices.advance());
  if (value) return *std::move(value);
  throw Error(R"({} is not a number; write one like 0.25, "1/4" or "sqrt(3)/2")", in_quotes(text));
}

}  // namespace

Rational Decimal::value() const {
  Rational digits;
  if (whole.size() + fraction.size() <= std::numeric_limits<std::int64_t>::digits10) {
    std::int64_t small = 0;
    for (const std::string_view part : {whole, fraction}) {
      for (const char digit : part) small = small * 10 + (digit - '0');
    }
    digits = small;
  } else {
    digits = Rational::from_digits(digits_in(*this));
  }
  if (negative) digits = -digits;
  const int places = places_of(*this);
  return places == 0 ? digits : digits * pow(Rational(10), -places);
}

std::optional<Decimal> as_decimal(std::string_view text) {
  Decimal decimal{.negative = take_minus(text), .whole = take_digits(text)};
  if (take_leading(text, ".")) decimal.fraction = take_digits(text);
  const std::size_t digits = decimal.whole.size() + decimal.fraction.size();
  if (digits == 0) return std::nullopt;
  if (digits > limits::number_digits) refuse_digits();
  decimal.exponent = take_exponent(text);
  if (std::cmp_greater_equal(places_of(decimal), limits::number_digits)) refuse_digits();
  if (is_past_magnitude(decimal)) refuse_magnitude();
  return text.empty() ? std::optional(decimal) : std::nullopt;
}

Decimal read_decimal(std::string_view text) {
  if (const auto decimal = as_decimal(text)) return *decimal;
  throw Error("{} is not a number", in_quotes(text));
}

void refuse_digits() {
  throw Error("this number needs more than the limit of {} digits", grouped(limits::number_digits));
}

void refuse_magnitude() {
  throw Error("this number is beyond the limit of 1e{}", limits::number_magnitude);
}

Number parse_number(std::string_view text) {
  if (text.size() > limits::number_bytes) {
    throw Error("this number is longer than the limit of {} characters",
                grouped(limits::number_bytes));
  }
  if (const auto whole = as_whole(text)) return *whole;
  if (auto value = as_plain_fraction(text)) return *std::move(value);
  if (const auto decimal = as_decimal(text)) return decimal->value();
  return only_reading(text);
}

Rational parse_decimal(std::string_view text) { return read_decimal(text).value(); }

}  // namespace showwork
