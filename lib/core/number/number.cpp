#include "core/number/number.hpp"

#include "core/base/error.hpp"
#include "core/number/gmp.hpp"

namespace showwork {
namespace {

constexpr auto small_primes = [] {
  std::array<unsigned, 168> primes{};  // Those below 1,000.
  std::size_t count = 0;
  for (unsigned n = 2; count < primes.size(); ++n) {
    const auto is_factor = [n](unsigned prime) { return n % prime == 0; };
    if (std::none_of(primes.begin(), primes.begin() + count, is_factor)) primes[count++] = n;
  }
  return primes;
}();

/// A square factor that `root_of` misses comes with two more prime factors above 1,000, so a
/// radicand below this has none.
constexpr std::int64_t square_free_below = 1'000'000'000;

bool divides(unsigned prime, std::int64_t value) {
  spend(1);
  return value % prime == 0;
}

bool divides(unsigned prime, const mpz_class& value) {
  spend(2 + mpz_size(value.get_mpz_t()) / 2);
  return mpz_divisible_ui_p(value.get_mpz_t(), prime) != 0;
}

/// Splits `rest` into outside² × inside × rest, leaving in it no small prime but perhaps one.
template <class Integer>
std::pair<Integer, Integer> take_small_factors(Integer& rest) {
  Integer outside = 1;
  Integer inside = 1;
  for (const unsigned prime : small_primes) {
    if (rest < prime * prime) break;
    bool odd = false;
    for (; divides(prime, rest); odd = !odd) {
      rest /= prime;
      if (odd) outside *= prime;
    }
    if (odd) inside *= prime;
  }
  return {outside, inside};
}

Surd with_rest(const Rational& outside, const Rational& inside, const Rational& rest) {
  if (const auto root = exact_root(rest, 2)) return {outside * *root, inside};
  return {outside, inside * rest};
}

Surd root_of_integer(const Rational& value) {
  if (auto rest = value.to_integer()) {
    const auto [outside, inside] = take_small_factors(*rest);
    return with_rest(outside, inside, *rest);
  }
  mpz_class rest = to_mpq(value).get_num();
  const auto [outside, inside] = take_small_factors(rest);
  return with_rest(from_mpq(outside), from_mpq(inside), from_mpq(rest));
}

/// √a / √b, if it is rational.
std::optional<Rational> ratio_of_roots(const Rational& a, const Rational& b) {
  if (a == b) return 1;
  if (a < square_free_below && b < square_free_below) return std::nullopt;
  spend(30);
  const Rational common = gcd(a, b);
  const auto top = exact_root(a / common, 2);
  const auto bottom = top ? exact_root(b / common, 2) : std::nullopt;
  return bottom ? std::optional(*top / *bottom) : std::nullopt;
}

/// Sets `bound` to the sum, with every step rounded towards `side`.
void bound_sum(BigFloat& bound, const Rational& rational, std::span<const Surd> sum,
               mpfr_rnd_t side) {
  const mpfr_rnd_t other_side = side == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD;
  mpfr_set_q(bound.get(), to_mpq(rational).get_mpq_t(), side);
  for (const auto& [coefficient, radicand] : sum) {
    const mpfr_rnd_t root_side = coefficient.sign() > 0 ? side : other_side;
    BigFloat term(radicand, mpfr_get_prec(bound.get()), root_side);
    mpfr_sqrt(term.get(), term.get(), root_side);
    mpfr_mul_q(term.get(), term.get(), to_mpq(coefficient).get_mpq_t(), side);
    mpfr_add(bound.get(), bound.get(), term.get(), side);
  }
}

/// Narrows the sum until `judge` says the same of both bounds. An irrational sum is never on the
/// border between two verdicts, so this ends. `sum` must not be empty.
template <class Judge>
auto refine(const Rational& rational, std::span<const Surd> sum, Judge judge) {
  for (mpfr_prec_t bits = 128;; bits *= 2) {
    spend(sum.size() * static_cast<std::size_t>(bits));
    BigFloat low(bits);
    BigFloat high(bits);
    bound_sum(low, rational, sum, MPFR_RNDD);
    bound_sum(high, rational, sum, MPFR_RNDU);
    if (judge(low) == judge(high)) return judge(low);
  }
}

thread_local std::size_t doubtful_ties = 0;

/// `value` with the sign of one square root changed wherever it occurs. In their product that
/// root is gone.
Number conjugate(const Number& value) {
  Rational root = value.surds().front().radicand;
  for (const Surd& surd : value.surds()) {
    if (Rational common = gcd(root, surd.radicand); common != 1) root = std::move(common);
  }
  Number result = value.rational();
  for (const Surd& surd : value.surds()) {
    result += (surd.radicand / root).is_integer() ? -Number(surd) : Number(surd);
  }
  return result;
}

/// Adds an irrational `term` to `sum`, which stays ordered by radicand with no two terms whose
/// ratio is rational. Such roots are linearly independent, so the sum is 0 only when it is empty.
void add_term(std::vector<Surd>& sum, Surd term) {
  spend(20 + 2 * sum.size());
  for (auto like = sum.begin(); like != sum.end(); ++like) {
    if (const auto ratio = ratio_of_roots(term.radicand, like->radicand)) {
      like->coefficient += term.coefficient * *ratio;
      if (like->coefficient == 0) sum.erase(like);
      return;
    }
  }
  const auto place = std::ranges::lower_bound(sum, term.radicand, {}, &Surd::radicand);
  sum.insert(place, std::move(term));
}

/// A quick enclosure of the sum.
Ball enclose(std::span<const Surd> sum) {
  spend(10 * sum.size());
  Ball total;
  for (const auto& [coefficient, radicand] : sum) {
    const Ball root = Ball::rounded(std::sqrt(radicand.to_double()));
    total = total + Ball::around(coefficient) * root;
  }
  return total;
}

int sign_of_sum(const Rational& rational, std::span<const Surd> sum) {
  return refine(rational, sum, [](const BigFloat& bound) { return bound.sign() > 0 ? 1 : -1; });
}

double nearest_double(const Rational& rational, std::span<const Surd> sum) {
  return refine(rational, sum, [](const BigFloat& bound) { return bound.to_double(); });
}

}  // namespace

Surd root_of(const Rational& value) {
  if (value.is_integer()) return root_of_integer(value);
  const Rational bottom = value.denominator();
  return root_of_integer(value.numerator()) * root_of_integer(bottom) * Surd{1 / bottom, 1};
}

Surd operator*(const Surd& a, const Surd& b) {
  const Rational common = gcd(a.radicand, b.radicand);
  return with_rest(a.coefficient * b.coefficient * common, 1,
                   (a.radicand / common) * (b.radicand / common));
}

Number::Number(const Surd& surd)
    : Number(surd.radicand == 1 || surd.coefficient == 0 ? surd.coefficient : Number(0, {surd})) {}

Number::Number(Ball ball) : irrational_(std::make_shared<Irrational>(Irrational{{}, ball})) {
  if (!ball.finite()) throw Error("a value is too large to compute");
}

Number::Number(Rational rational, std::vector<Surd> surds) : rational_(std::move(rational)) {
  if (surds.empty()) return;
  const Ball ball = enclose(surds);
  if (surds.size() > limits::exact_roots) {
    irrational_ = Number(ball).irrational_;
  } else {
    irrational_ = std::make_shared<Irrational>(Irrational{std::move(surds), ball});
  }
}

std::span<const Surd> Number::surds() const {
  return irrational_ ? irrational_->surds : std::span<const Surd>();
}

Ball Number::rough() const {
  if (is_rational()) return Ball::around(rational_);
  return rational_ == 0 ? irrational_->ball : Ball::around(rational_) + irrational_->ball;
}

Ball Number::ball() const {
  constexpr double tight = 16 * std::numeric_limits<double>::epsilon();
  const Ball quick = rough();
  const bool is_tight = quick.finite() && quick.radius <= tight * std::abs(quick.middle);
  if (!is_exact() || is_tight) return quick;
  return Ball::rounded(to_double());
}

double Number::to_double() const {
  if (is_rational()) return rational_.to_double();
  return is_exact() ? nearest_double(rational_, surds()) : rough().middle;
}

int Number::sign() const {
  if (is_rational()) return rational_.sign();
  if (const int sign = rough().sure_sign(); sign != 0) return sign;
  if (is_exact()) return sign_of_sum(rational_, surds());
  ++doubtful_ties;
  return 0;
}

std::weak_ordering Number::compare(const Number& a, const Number& b) {
  if (const int sign = (a.rough() - b.rough()).sure_sign(); sign != 0) return sign <=> 0;
  if (!a.is_exact() || !b.is_exact()) return (a - b).sign() <=> 0;
  if (std::ranges::equal(a.surds(), b.surds())) return a.rational_ <=> b.rational_;
  // Not `a - b`, which may have too many roots to stay exact.
  std::vector<Surd> difference(a.surds().begin(), a.surds().end());
  for (const Surd& surd : b.surds()) add_term(difference, {-surd.coefficient, surd.radicand});
  if (difference.empty()) return a.rational_ <=> b.rational_;
  return sign_of_sum(a.rational_ - b.rational_, difference) <=> 0;
}

Number Number::add(const Number& a, const Number& b) {
  if (a.is_rational() || b.is_rational()) {
    Number sum = a.rational_ + b.rational_;
    sum.irrational_ = a.is_rational() ? b.irrational_ : a.irrational_;
    return sum;
  }
  if (!a.is_exact() || !b.is_exact()) return Number(a.ball() + b.ball());
  std::vector<Surd> sum(a.surds().begin(), a.surds().end());
  for (const Surd& surd : b.surds()) add_term(sum, surd);
  return {a.rational_ + b.rational_, std::move(sum)};
}

Number operator-(const Number& a, const Number& b) {
  return a.irrational_ == b.irrational_ ? Number(a.rational_ - b.rational_) : a + -b;
}

Number operator-(const Number& a) {
  if (!a.is_exact()) return Number(-a.rough());
  const auto negated = [](const Surd& surd) { return Surd{-surd.coefficient, surd.radicand}; };
  return {-a.rational_, mapped(a.surds(), negated)};
}

Number operator*(const Number& a, const Number& b) {
  if (a.is_rational() && b.is_rational()) return a.rational_ * b.rational_;
  if (b.is_rational()) return b * a;
  if (a.is_rational() && a.rational_ == 0) return 0;
  if (a.is_rational() && a.rational_ == 1) return b;
  if (!a.is_exact() || !b.is_exact()) return Number(a.ball() * b.ball());

  Rational rational = a.rational_ * b.rational_;
  std::vector<Surd> sum;
  const auto add = [&](Surd term) {
    if (term.radicand == 1) {
      rational += term.coefficient;
    } else if (term.coefficient != 0) {
      add_term(sum, std::move(term));
    }
  };
  for (const Surd& y : b.surds()) add({a.rational_ * y.coefficient, y.radicand});
  for (const Surd& x : a.surds()) {
    add({x.coefficient * b.rational_, x.radicand});
    for (const Surd& y : b.surds()) add(x * y);
  }
  return {std::move(rational), std::move(sum)};
}

Number operator/(const Number& a, const Number& b) {
  if (b.is_rational()) return a * Number(1 / b.rational_);
  // Each round clears one root from the denominator, and may double the terms of the numerator.
  constexpr int rounds = 4;
  Number top = a;
  Number bottom = b;
  for (int round = 0; round < rounds && top.is_exact() && bottom.is_exact(); ++round) {
    const Number factor = conjugate(bottom);
    top *= factor;
    bottom *= factor;
    if (bottom.is_rational() && top.is_exact()) return top / bottom;
  }
  if (b.ball().sure_sign() == 0) throw Error("division by a value too near zero to compute with");
  return a.is_rational() && a.rational_ == 0 ? a : Number(a.ball() / b.ball());
}

TieWatch::TieWatch() : ties_before_(doubtful_ties) {}

bool TieWatch::saw_doubtful_tie() const { return doubtful_ties != ties_before_; }

}  // namespace showwork
