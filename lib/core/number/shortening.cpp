#include "core/number/shortening.hpp"

#include "core/base/work.hpp"
#include "core/number/gmp.hpp"

namespace showwork {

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
  Vector result = vector;
  for (std::size_t i = 0; i < vector.size(); ++i) result[i] = shortened(vector[i], digits);
  return result;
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

}  // namespace showwork
