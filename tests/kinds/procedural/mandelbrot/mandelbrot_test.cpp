#include <cmath>
#include <complex>

#include <gmock/gmock.h>

#include "core/number/gmp.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/mandelbrot/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::mandelbrot {
namespace {

using testing::as_json;
using testing::Checker;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "mandelbrot"); }

TEST(Mandelbrot, AgreesWithComplexArithmetic) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Point c = random_point(random, -180, 100) / 101;
    const Solved solved(kind(), as_json({{"c", c}, {"iterations", 14}}));
    std::vector<double> orbit;
    std::complex<double> z;
    while (orbit.size() < 28 && std::abs(z) <= 2) {
      z = z * z + std::complex(c.x.to_double(), c.y.to_double());
      orbit.insert(orbit.end(), {z.real(), z.imag()});
    }
    expect_near(solved["orbit"], orbit, 1e-7);
    EXPECT_EQ(solved["escapes_at"], std::abs(z) > 2 ? Value(orbit.size() / 2) : Value());
  }
}

// With c = -2, the orbit of 2cos θ is 2cos(2ⁿθ). Doubles lose a bit of it at every step.
TEST(Mandelbrot, FollowsAChaoticOrbit) {
  const Solved solved(kind(), R"({"c": -2, "z0": "1/3", "iterations": 300})");
  BigFloat angle(Rational(1, 6), 1000, MPFR_RNDN);
  mpfr_acos(angle.get(), angle.get(), MPFR_RNDN);
  mpfr_mul_2ui(angle.get(), angle.get(), 300, MPFR_RNDN);
  mpfr_cos(angle.get(), angle.get(), MPFR_RNDN);
  expect_near(solved["orbit"].list().back(), {2 * angle.to_double(), 0}, 1e-14);
  EXPECT_TRUE(solved["escapes_at"].is_none());
}

TEST(Mandelbrot, FindsOnlyExactPeriods) {
  EXPECT_EQ(Solved(kind(), R"({"c": 0, "z0": "(-1 + sqrt(3) i)/2"})").shown("period"), "2");
  // This one only tends to a fixed point.
  const Solved converging(kind(), R"({"c": -0.1, "iterations": 200})");
  EXPECT_TRUE(converging["period"].is_none());
  EXPECT_THAT(converging.warnings(), ::testing::IsEmpty());
}

TEST(Mandelbrot, ReadsComplexNumbersAndFollowsThrough) {
  const Checker check(kind(), R"({"c": "i", "iterations": 4})");
  for (const std::string orbit :
       {"i, -1 + i, -i, i - 1", "0, i, -1+i, -i, -1+i", "(0, 1), (-1, 1), (0, -1), (-1, 1)",
        "\nz1 = i\nz2 = -1 + i\nz3 = -i\nz4 = -1 + i"}) {
    EXPECT_TRUE(check("orbit: " + orbit + "\nescapes at: never\nperiod: 2").has_full_marks())
        << orbit;
  }
  EXPECT_EQ(check("orbit: i, 2i, 5i")["orbit"].mistake, "parts-squared");
  const auto slipped = check("orbit: i, -1 + i, i, -1 + i");
  EXPECT_EQ(slipped["orbit"].score, Rational(9, 2));
  EXPECT_EQ(check("orbit: i, -1 + i, -i, 3\nescapes_at: 4")["escapes_at"].verdict,
            "follow-through");
}

TEST(Mandelbrot, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), R"({"c": "1 + x"})"), HasSubstr("a complex number"));
  EXPECT_THAT(refusal(kind(), R"({"c": 0, "z0": [2, 1]})"), HasSubstr("at most 2"));
  EXPECT_THAT(refusal(kind(), R"({"c": ["pi/10", 0]})"), HasSubstr("no exact value"));
}

}  // namespace
}  // namespace showwork::mandelbrot
