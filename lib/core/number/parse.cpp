#include "core/number/parse.hpp"

#include <charconv>

#include "core/base/error.hpp"
#include "core/number/decimal.hpp"
#include "core/number/expression.hpp"

namespace showwork {
namespace {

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
