#include "core/number/rational.hpp"

#include "core/base/error.hpp"
#include "core/number/gmp.hpp"

namespace showwork {

struct Rational::Big {
  mpq_class value;
};

/// A Rational as GMP reads it, with nothing copied.
class GmpView {
 public:
  explicit GmpView(const Rational& value)
      : pointer_(value.is_big() ? value.parts_.big->value.get_mpq_t() : &small_) {
    std::size_t words = 0;
    if (value.is_big()) {
      words = mpz_size(mpq_numref(pointer_)) + mpz_size(mpq_denref(pointer_));
    } else {
      limbs_ = {static_cast<mp_limb_t>(std::abs(value.parts_.numerator)),
                static_cast<mp_limb_t>(value.parts_.denominator)};
      mpz_roinit_n(mpq_numref(&small_), limbs_.data(), value.sign());
      mpz_roinit_n(mpq_denref(&small_), &limbs_[1], 1);
    }
    // For the greatest common divisor that most operations come to.
    spend(10 + 6 * words + words * words / 16);
  }
  GmpView(const GmpView&) = delete;
  GmpView& operator=(const GmpView&) = delete;

  mpq_srcptr get() const { return pointer_; }

  /// The way back.
  static Rational to_rational(mpq_class value) {
    if (value.get_num().fits_slong_p() && value.get_den().fits_slong_p() &&
        value.get_num().get_si() != Rational::unnegatable) {
      return Rational::in_lowest_terms(value.get_num().get_si(), value.get_den().get_si());
    }
    Rational result;
    result.parts_ = {{.big = new Rational::Big{std::move(value)}}, 0};
    return result;
  }

 private:
  static_assert(GMP_NUMB_BITS >= 64, "an inline part must fit in one limb");
  std::array<mp_limb_t, 2> limbs_{};
  __mpq_struct small_{};
  mpq_srcptr pointer_;
};

mpq_class to_mpq(const Rational& value) { return mpq_class(GmpView(value).get()); }
Rational from_mpq(mpq_class value) { return GmpView::to_rational(std::move(value)); }

namespace {

__extension__ using Wide = __int128;

Rational by_gmp(void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), const Rational& a,
                const Rational& b) {
  mpq_class result;
  operation(result.get_mpq_t(), GmpView(a).get(), GmpView(b).get());
  return from_mpq(std::move(result));
}

bool fits_inline(Wide value) {
  constexpr Wide largest = std::numeric_limits<std::int64_t>::max();
  return value >= -largest && value <= largest;
}

}  // namespace

Rational::Rational(std::int64_t numerator, std::int64_t denominator)
    : Rational(Rational(numerator) / Rational(denominator)) {}

Rational Rational::from_digits(std::string_view digits) {
  return from_mpq(mpz_class(std::string(digits), 10));
}

Rational Rational::in_lowest_terms(std::int64_t numerator, std::int64_t denominator) {
  Rational result;
  result.parts_ = {{numerator}, denominator};
  return result;
}

void Rational::clone_big() { parts_.big = new Big(*parts_.big); }
void Rational::free_big() const { delete parts_.big; }

Rational Rational::numerator() const {
  return is_big() ? from_mpq(parts_.big->value.get_num()) : parts_.numerator;
}

Rational Rational::denominator() const {
  return is_big() ? from_mpq(parts_.big->value.get_den()) : parts_.denominator;
}

int Rational::sign() const {
  if (is_big()) return sgn(parts_.big->value);
  return static_cast<int>(std::clamp<std::int64_t>(parts_.numerator, -1, 1));
}

bool Rational::is_integer() const {
  return is_big() ? parts_.big->value.get_den() == 1 : parts_.denominator == 1;
}

std::optional<std::int64_t> Rational::to_integer() const {
  if (parts_.denominator != 1) return std::nullopt;
  return parts_.numerator;
}

double Rational::to_double() const {
  constexpr int bits = std::numeric_limits<double>::digits;
  if (!is_big() && std::max(std::abs(parts_.numerator), parts_.denominator) >> bits == 0) {
    return static_cast<double>(parts_.numerator) / static_cast<double>(parts_.denominator);
  }
  BigFloat nearest(bits);
  mpfr_set_q(nearest.get(), GmpView(*this).get(), MPFR_RNDN);
  return nearest.to_double();
}

std::size_t Rational::digits() const {
  if (!is_big()) {
    return std::to_string(std::max(std::abs(parts_.numerator), parts_.denominator)).size();
  }
  const mpq_class& value = parts_.big->value;
  return std::max(mpz_sizeinbase(value.get_num_mpz_t(), 10),
                  mpz_sizeinbase(value.get_den_mpz_t(), 10));
}

std::string Rational::to_string() const {
  if (is_big()) return parts_.big->value.get_str();
  if (parts_.denominator == 1) return std::to_string(parts_.numerator);
  return std::to_string(parts_.numerator) + '/' + std::to_string(parts_.denominator);
}

Rational Rational::add(const Rational& a, const Rational& b) {
  if (!a.is_big() && !b.is_big()) {
    const std::int64_t common = std::gcd(a.parts_.denominator, b.parts_.denominator);
    const Wide top = Wide{a.parts_.numerator} * (b.parts_.denominator / common) +
                     Wide{b.parts_.numerator} * (a.parts_.denominator / common);
    const Wide bottom = Wide{a.parts_.denominator} * (b.parts_.denominator / common);
    if (fits_inline(top) && fits_inline(bottom)) {
      // Only a factor of `common` can cancel (Knuth, TAOCP 4.5.1).
      const std::int64_t factor = std::gcd(static_cast<std::int64_t>(top), common);
      return in_lowest_terms(static_cast<std::int64_t>(top) / factor,
                             static_cast<std::int64_t>(bottom) / factor);
    }
  }
  return by_gmp(mpq_add, a, b);
}

Rational operator-(const Rational& a) {
  if (a.is_big()) return from_mpq(-a.parts_.big->value);
  return Rational::in_lowest_terms(-a.parts_.numerator, a.parts_.denominator);
}

Rational operator*(const Rational& a, const Rational& b) {
  if (!a.is_big() && !b.is_big()) {
    auto [p, q] = std::pair(a.parts_.numerator, a.parts_.denominator);
    auto [r, s] = std::pair(b.parts_.numerator, b.parts_.denominator);
    const auto cancel = [](std::int64_t& top, std::int64_t& bottom) {
      if (bottom == 1) return;
      const std::int64_t factor = std::gcd(top, bottom);
      top /= factor;
      bottom /= factor;
    };
    cancel(p, s);
    cancel(r, q);
    if (fits_inline(Wide{p} * r) && fits_inline(Wide{q} * s)) {
      return Rational::in_lowest_terms(p * r, q * s);
    }
  }
  return by_gmp(mpq_mul, a, b);
}

Rational operator/(const Rational& a, const Rational& b) {
  const int sign = b.sign();
  if (sign == 0) throw Error("division by zero");
  if (b.is_big()) return by_gmp(mpq_div, a, b);
  return a * Rational::in_lowest_terms(sign * b.parts_.denominator, sign * b.parts_.numerator);
}

std::strong_ordering Rational::compare(const Rational& a, const Rational& b) {
  if (a.is_big() || b.is_big()) return mpq_cmp(GmpView(a).get(), GmpView(b).get()) <=> 0;
  return Wide{a.parts_.numerator} * b.parts_.denominator <=>
         Wide{b.parts_.numerator} * a.parts_.denominator;
}

Rational abs(const Rational& value) { return value.sign() < 0 ? -value : value; }

Rational floor(const Rational& value) {
  if (value.is_integer()) return value;
  const auto top = value.numerator().to_integer();
  const auto bottom = value.denominator().to_integer();
  if (top && bottom) return *top / *bottom - (*top < 0 ? 1 : 0);
  const mpq_class fraction = to_mpq(value);
  mpz_class quotient;
  mpz_fdiv_q(quotient.get_mpz_t(), fraction.get_num_mpz_t(), fraction.get_den_mpz_t());
  return from_mpq(quotient);
}

Rational round(const Rational& value) { return value.sign() * floor(abs(value) + Rational(1, 2)); }

Rational pow(const Rational& base, int exponent) {
  if (exponent < 0) return 1 / pow(base, -exponent);
  if (exponent == 0) return 1;
  if (exponent == 1) return base;
  const Rational half = pow(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

Rational gcd(const Rational& a, const Rational& b) {
  if (a.to_integer() && b.to_integer()) return std::gcd(*a.to_integer(), *b.to_integer());
  const mpq_class x = to_mpq(a);
  const mpq_class y = to_mpq(b);
  return from_mpq(mpq_class(gcd(x.get_num(), y.get_num()), lcm(x.get_den(), y.get_den())));
}

std::optional<Rational> exact_root(const Rational& value, unsigned degree) {
  if (const auto small = value.to_integer(); small && degree == 2) {
    const std::int64_t root = std::llround(std::sqrt(static_cast<double>(*small)));
    return Wide{root} * root == *small ? std::optional<Rational>(root) : std::nullopt;
  }
  mpq_class root = to_mpq(value);
  for (mpz_ptr part : {root.get_num_mpz_t(), root.get_den_mpz_t()}) {
    if (mpz_root(part, part, degree) == 0) return std::nullopt;
  }
  return from_mpq(std::move(root));
}

}  // namespace showwork
