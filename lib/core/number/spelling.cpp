#include "core/number/spelling.hpp"

#include "core/base/error.hpp"
#include "core/number/gmp.hpp"

namespace showwork {
namespace {

/// Whether they are plainly more than a unit in that place apart.
bool are_far_apart(const Number& a, const Number& b, int place) {
  const Ball x = a.ball();
  const Ball y = b.ball();
  return std::abs(x.middle - y.middle) > 2 * (std::pow(10.0, -place) + x.radius + y.radius);
}

std::string without_trailing_zeros(std::string decimal) {
  if (decimal.find('.') == nowhere) return decimal;
  decimal.erase(decimal.find_last_not_of('0') + 1);
  if (decimal.ends_with('.')) decimal.pop_back();
  return decimal;
}

/// `scaled` / 10^places, for a whole `scaled`.
std::string with_point(const Rational& scaled, int places) {
  std::string digits = fmt::format("{:0>{}}", abs(scaled).to_string(), places + 1);
  digits.insert(digits.size() - places, ".");
  return (scaled < 0 ? "-" : "") + without_trailing_zeros(digits);
}

std::optional<std::string> in_decimal_digits(const Rational& value, const NumberStyle& style) {
  constexpr int most_exact_places = 12;
  if (!style.decimals || value.is_integer()) return std::nullopt;
  const Rational scaled = value * pow(Rational(10), most_exact_places);
  if (!scaled.is_integer()) return std::nullopt;
  return with_point(scaled, most_exact_places);
}

/// A term without its sign.
std::string spell_term(const Surd& surd, const NumberStyle& style) {
  const Rational size = abs(surd.coefficient);
  const std::string radicand = surd.radicand.to_string();
  const std::string root = style.ascii ? "sqrt(" + radicand + ")" : "√" + radicand;
  const std::string times = style.ascii ? "*" : "";
  if (const auto decimal = in_decimal_digits(size, style)) return *decimal + times + root;
  const std::string top = size.numerator() == 1 ? "" : size.numerator().to_string() + times;
  return top + root + (size.is_integer() ? "" : "/" + size.denominator().to_string());
}

std::string spell_sum(const Number& value, const NumberStyle& style, std::string_view gap) {
  std::string text;
  if (value.is_rational() || value.rational() != 0) {
    text = in_decimal_digits(value.rational(), style).value_or(value.rational().to_string());
  }
  for (const Surd& surd : value.surds()) {
    const bool negative = surd.coefficient < 0;
    if (!text.empty()) text += fmt::format("{0}{1}{0}", gap, negative ? '-' : '+');
    if (text.empty() && negative) text = "-";
    text += spell_term(surd, style);
  }
  return text;
}

}  // namespace

Rational unit_at(int place) { return pow(Rational(10), -place); }

int first_place(const Number& value) {
  const double size = std::abs(value.to_double());
  return size == 0 ? 0 : -static_cast<int>(std::floor(std::log10(size)));
}

bool is_rounding_from(const Number& given, const Number& right, int fewest_places) {
  if (!given.is_rational() || are_far_apart(given, right, fewest_places)) return false;
  constexpr int most_places = 17;
  // More places than the fewest that hold it only narrow what it stands for.
  for (int places = fewest_places; places <= fewest_places + most_places; ++places) {
    const Rational unit = unit_at(places);
    if (!(given.rational() / unit).is_integer()) continue;
    const Number shortfall = right.to_double() < 0 ? given - right : right - given;
    return shortfall >= -unit / 2 && shortfall < unit;
  }
  return false;
}

bool is_short(const Number& value, std::size_t digits) {
  std::size_t used = value.rational().digits();
  for (const Surd& surd : value.surds()) used += surd.coefficient.digits() + surd.radicand.digits();
  return value.is_exact() && used <= digits;
}

bool is_short(const Vector& vector, std::size_t digits) {
  return all_of(vector, [&](const Number& x) { return is_short(x, digits); });
}

Number shortened(const Number& value, std::size_t digits) {
  return is_short(value, digits) ? value : Number(value.ball());
}

Vector shortened(const Vector& vector, std::size_t digits) {
  return Vector(mapped(vector, [&](const Number& x) { return shortened(x, digits); }));
}

Rational to_binary_places(const Number& value, std::size_t bits) {
  // Each term is cut short by less than one of these finer places, and there are few terms.
  constexpr std::size_t spare = 8;
  const auto scaled = [](const mpq_class& term, std::size_t places) -> mpz_class {
    return (term.get_num() << places) / term.get_den();
  };
  spend((1 + value.surds().size()) * (20 + bits / 16));
  mpz_class sum = scaled(value.is_exact() ? to_mpq(value.rational()) : mpq_class(value.to_double()),
                         bits + spare);
  for (const auto& [coefficient, radicand] : value.surds()) {
    const mpq_class square = to_mpq(coefficient * coefficient * radicand);
    sum += coefficient.sign() * sqrt(scaled(square, 2 * (bits + spare)));
  }
  const mpz_class nearest = (sum + (1 << (spare - 1))) >> spare;
  return from_mpq(mpq_class(nearest) >> bits);
}

std::string spell(const Number& value, const NumberStyle& style) {
  if (value.is_rational() && !style.decimals) return value.rational().to_string();
  if (value.is_exact()) return spell_sum(value, style, " ");
  return (style.ascii ? "~" : "≈") + spell_rounded(value, style.places);
}

std::string spell_exactly(const Number& value) {
  return value.is_exact() ? spell_sum(value, {.ascii = true}, "") : "~" + spell_as_json(value);
}

std::string spell_rounded(const Number& value, int places) {
  const Ball ball = value.ball();
  if (ball.finite() && ball.sure_sign() == 0) return "0";
  const double size = std::abs(ball.middle);
  if (size < 1e-6 || size >= 1e15) return fmt::format("{:.{}g}", ball.middle, places + 1);
  places += std::max(0, -1 - static_cast<int>(std::floor(std::log10(size))));
  if (value.is_rational()) {
    return with_point(round(value.rational() * pow(Rational(10), places)), places);
  }
  return without_trailing_zeros(fmt::format("{:.{}f}", ball.middle, places));
}

std::string spell_as_json(const Number& value) {
  if (value.is_integer()) return value.rational().to_string();
  const double nearest = value.to_double();
  if (!std::isfinite(nearest)) throw Error("an answer is too large to write as a JSON number");
  return fmt::format("{}", nearest);
}

}  // namespace showwork
