#include <gtest/gtest.h>

#include "core/base/error.hpp"
#include "core/base/random.hpp"
#include "core/number/functions.hpp"
#include "core/number/gmp.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

Number root(const Rational& value) { return sqrt(Number(value)); }

/// Near 0, near the ends of 32 bits, or near the ends of 64, where the inline form overflows.
std::int64_t awkward_integer(Random& random) {
  const std::int64_t small = random.between(1, 12);
  const std::array<std::int64_t, 4> sizes{small, (std::int64_t{1} << 32) - small, INT64_MAX / small,
                                          INT64_MAX - small + 1};
  return sizes[random.below(sizes.size())] * (random.one_in(2) ? 1 : -1);
}

TEST(Rational, AgreesWithGmpAcrossOverflow) {
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    const auto draw = [&] {
      const std::int64_t top = random.one_in(20) ? 0 : awkward_integer(random);
      const std::int64_t bottom = random.one_in(2) ? 1 : awkward_integer(random);
      return std::pair(Rational(top, bottom), mpq_class(mpq_class(top) / mpq_class(bottom)));
    };
    const auto [a, x] = draw();
    const auto [b, y] = draw();
    ASSERT_EQ((a + b).to_string(), mpq_class(x + y).get_str());
    ASSERT_EQ((a - b).to_string(), mpq_class(x - y).get_str());
    ASSERT_EQ((a * b + a).to_string(), mpq_class(x * y + x).get_str());
    ASSERT_EQ(a <=> b, cmp(x, y) <=> 0);
    if (y != 0) {
      ASSERT_EQ((a / b).to_string(), mpq_class(x / y).get_str());
    }
  }
}

TEST(Rational, HoldsTheIntegersThatDoNotNegate) {
  EXPECT_EQ((-Rational(INT64_MIN)).to_string(), "9223372036854775808");
  EXPECT_EQ(Rational(UINT64_MAX).to_string(), "18446744073709551615");
  EXPECT_EQ((Rational(INT64_MAX) + 1 - 1).to_integer(), INT64_MAX);
}

TEST(Rational, RoundsAndTakesRoots) {
  EXPECT_EQ(floor(Rational(-1, 2)), -1);
  EXPECT_EQ(round(Rational(-5, 2)), -3);
  EXPECT_EQ(gcd(Rational(45, 2), Rational(30)), Rational(15, 2));
  EXPECT_EQ(exact_root(Rational(8, 27), 3), Rational(2, 3));
  EXPECT_EQ(exact_root(Rational(8), 2), std::nullopt);
  EXPECT_THROW(Rational(1) / 0, Error);
}

/// A sum of roots, made twice: as a Number and by MPFR with 2,000 bits.
struct TwoWays {
  Number number;
  BigFloat reference{2000};

  void add(const Rational& coefficient, const Rational& radicand) {
    number += coefficient * root(radicand);
    BigFloat term(radicand, 2000, MPFR_RNDN);
    mpfr_sqrt(term.get(), term.get(), MPFR_RNDN);
    mpfr_mul_q(term.get(), term.get(), to_mpq(coefficient).get_mpq_t(), MPFR_RNDN);
    mpfr_add(reference.get(), reference.get(), term.get(), MPFR_RNDN);
  }
};

int reference_order(TwoWays& a, TwoWays& b) {
  BigFloat difference(2000);
  mpfr_sub(difference.get(), a.reference.get(), b.reference.get(), MPFR_RNDN);
  return std::abs(difference.to_double()) < 1e-300 ? 0 : difference.sign();
}

TEST(Number, ComparesAsMpfrDoesAtHighPrecision) {
  Random random(2);
  int ties = 0;
  for (int round = 0; round < 3000; ++round) {
    TwoWays a;
    TwoWays b;
    for (int term = random.between(1, 4); term > 0; --term) {
      // The same term with a square moved under the root, often one too large to be factored out.
      const Rational coefficient(random.between(-3, 3), random.between(1, 2));
      const Rational radicand = random.between(1, 12) * (random.one_in(3) ? 1'000'003 : 1);
      const Rational moved = random.one_in(2) ? 2 : 1'000'033;
      a.add(coefficient, radicand);
      const Rational nudge = random.one_in(6) ? pow(Rational(10), -random.between(0, 40)) : 0;
      b.add(coefficient / moved, radicand * moved * moved + nudge);
    }
    const int order = reference_order(a, b);
    ASSERT_EQ(a.number <=> b.number, order <=> 0) << a.number << " and " << b.number;
    ASSERT_EQ((a.number - b.number).sign(), order);
    ASSERT_NEAR(a.number.to_double(), a.reference.to_double(), 1e-300);
    ties += order == 0 ? 1 : 0;
  }
  EXPECT_GT(ties, 1000);
  EXPECT_LT(ties, 2500);
}

TEST(Number, DividesExactly) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const auto draw = [&] {
      Number sum = random.between(-3, 3);
      for (const int radicand : {2, 3, 6, 10}) sum += random.between(-2, 2) * root(radicand);
      return sum;
    };
    const Number a = draw();
    const Number b = draw();
    if (b == 0) continue;
    ASSERT_TRUE((a / b).is_exact());
    ASSERT_EQ(a / b * b, a);
  }
}

TEST(Number, BecomesApproximateWithTooManyRootsAndReportsADoubtfulTie) {
  Number forwards;
  Number backwards;
  for (int n = 2; n < 80; ++n) {
    forwards += root(n);
    backwards += root(81 - n);
  }
  EXPECT_FALSE(forwards.is_exact());
  const TieWatch watch;
  EXPECT_LT(forwards, backwards + Rational(1, 1'000'000'000));
  EXPECT_LT(forwards, forwards + pow(Rational(10), -30));
  EXPECT_FALSE(watch.saw_doubtful_tie());
  EXPECT_EQ(forwards, backwards);
  EXPECT_TRUE(watch.saw_doubtful_tie());
}

TEST(Functions, StayExactWhereTheyCan) {
  const auto exactly = [](const Number& value) { return spell_exactly(value); };
  EXPECT_EQ(exactly(sqrt(3 - 2 * root(2))), "-1+sqrt(2)");
  EXPECT_EQ(exactly(root(Rational(3, 4))), "sqrt(3)/2");
  EXPECT_EQ(exactly(pow(Number(27), Number(Rational(2, 3)))), "9");
  EXPECT_EQ(exactly(log_base(8, 4)), "3/2");
  EXPECT_EQ(exactly(log_base(7, root(7))), "2");
  EXPECT_EQ(exactly(sin_degrees(-120)), "-sqrt(3)/2");
  EXPECT_EQ(exactly(cos_degrees(15)), "sqrt(2)/4+sqrt(6)/4");
  EXPECT_EQ(exactly(atan2_degrees(-1, -root(3))), "-150");
  EXPECT_EQ(exactly(atan2_degrees(0, -2)), "180");
}

TEST(Functions, EncloseWhatTheyApproximate) {
  const auto encloses = [](const Number& value, double published) {
    return !value.is_exact() && value.ball().radius < 1e-13 &&
           std::abs(value.ball().middle - published) <= value.ball().radius;
  };
  EXPECT_TRUE(encloses(log_base(4, 3), 1.26185950714291487420));
  EXPECT_TRUE(encloses(sqrt(root(2)), 1.18920711500272106672));
  EXPECT_TRUE(encloses(cos_degrees(36), (1 + std::sqrt(5.0)) / 4));
  EXPECT_FALSE(log_base(Rational(8) + pow(Rational(10), -14), 2).is_exact());
  EXPECT_THROW(sqrt(1 - root(2)), Error);
  EXPECT_THROW(ln(0), Error);
}

TEST(Functions, TakeExactValuesBeyondTheRangeOfADouble) {
  const Rational tiny = pow(Rational(10), -400);
  EXPECT_TRUE(atan2_degrees(tiny, -tiny) == 135);
  EXPECT_THROW(atan2_degrees(0, 0), Error);
  EXPECT_DOUBLE_EQ((root(1 / tiny + 1) * pow(Rational(10), -200)).ball().middle, 1);
}

TEST(Number, AddsAnApproximationToARootOfMoreDigitsThanADoubleHolds) {
  const Number nearly_one = sqrt(Number(1 + pow(Rational(10), -400)));
  EXPECT_NEAR((pi() + nearly_one).to_double(), 4.14159265358979, 1e-13);
}

}  // namespace
}  // namespace showwork
