#include "core/number/number.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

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

}  // namespace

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
