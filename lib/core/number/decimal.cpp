#include "core/number/decimal.hpp"

#include <charconv>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace showwork {
namespace {

/// Takes `e-3` from the front of `text`, if such an exponent is there.
int take_exponent(std::string_view& text) {
  if (text.empty() || to_lower(text.front()) != 'e') return 0;
  std::string_view rest = text.substr(1);
  const bool negative = rest.starts_with('-');
  if (negative || rest.starts_with('+')) rest.remove_prefix(1);
  const std::string_view digits = take_digits(rest);
  if (digits.empty()) return 0;
  text = rest;
  int exponent = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
  if (result.ec != std::errc() || std::cmp_greater(exponent, limits::number_digits)) {
    refuse_digits();
  }
  return negative ? -exponent : exponent;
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
  if (first == std::string::npos) return false;
  const auto order = before_point - static_cast<std::ptrdiff_t>(first) - 1;
  if (order != limits::number_magnitude) return order > limits::number_magnitude;
  return digits[first] != '1' || digits.find_last_not_of('0') != first;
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

std::optional<Decimal> take_decimal(std::string_view& text) {
  std::string_view rest = text;
  Decimal decimal{.whole = take_digits(rest)};
  if (rest.starts_with('.')) {
    rest.remove_prefix(1);
    decimal.fraction = take_digits(rest);
  }
  const std::size_t digits = decimal.whole.size() + decimal.fraction.size();
  if (digits == 0) return std::nullopt;
  if (digits > limits::number_digits) refuse_digits();
  decimal.exponent = take_exponent(rest);
  if (std::cmp_greater_equal(places_of(decimal), limits::number_digits)) refuse_digits();
  if (is_past_magnitude(decimal)) refuse_magnitude();
  text = rest;
  return decimal;
}

std::optional<Decimal> as_decimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  auto decimal = take_decimal(text);
  if (!decimal || !text.empty()) return std::nullopt;
  decimal->negative = negative;
  return decimal;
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

}  // namespace showwork
