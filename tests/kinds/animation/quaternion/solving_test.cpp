#include "support/solving.hpp"

#include <array>
#include <cmath>
#include <complex>
#include <numbers>
#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/animation/quaternion/kind.hpp"
#include "kinds/animation/quaternion/subject.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"

namespace showwork::quaternion {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Solved;

/// A quaternion as two complex numbers, a + bj, after Cayley and Dickson.
struct Pair {
  std::complex<double> a;
  std::complex<double> b;

  double size() const { return std::hypot(std::abs(a), std::abs(b)); }
  Pair scaled(double k) const { return {k * a, k * b}; }
  Pair inverse() const { return Pair{std::conj(a), -b}.scaled(1 / (size() * size())); }
  Pair pure() const { return {{0, a.imag()}, b}; }
  std::array<double, 4> parts() const { return {a.real(), a.imag(), b.real(), b.imag()}; }
  std::string vector() const { return fmt::format("[{}, {}, {}]", a.imag(), b.real(), b.imag()); }
  std::string json() const { return fmt::format("[{}, {}", a.real(), vector().substr(1)); }

  Pair operator*(const Pair& q) const {
    return {a * q.a - b * std::conj(q.b), a * q.b + b * std::conj(q.a)};
  }

  /// Of a unit quaternion.
  Pair power(double t) const {
    const double angle = t * std::atan2(pure().size(), a.real());
    Pair result = pure().scaled(angle == 0 ? 0 : std::sin(angle) / pure().size());
    result.a.real(std::cos(angle));
    return result;
  }
};

/// Its vector part is not zero.
Pair random_pair(Random& random) {
  std::array<double, 4> parts{};
  for (double& part : parts) part = random.between(-2, 2);
  const Pair q{{parts[0], parts[1]}, {parts[2], parts[3]}};
  return q.pure().size() > 0 ? q : random_pair(random);
}

void expect_parts(const Vector& found, const Pair& q) {
  for (std::size_t i = 0; i < found.size(); ++i) {
    EXPECT_NEAR(found[i].to_double(), q.parts().at(4 - found.size() + i), 1e-9);
  }
}

void expect_result(const std::string& keys, const Pair& q, Random& random) {
  const Pair v = random_pair(random).pure();
  const std::string json = fmt::format(R"({{{}, "rotate": {}}})", keys, v.vector());
  SCOPED_TRACE(json);
  const Solved found(kind(), json);
  expect_parts(found["quaternion"].vector(), q);
  expect_parts(found["inverse"].vector(), q.inverse());
  expect_parts(found["conjugate"].vector(), {std::conj(q.a), -q.b});
  expect_parts(found["rotated"].vector(), q * v * q.inverse());
  const Pair probe{{0, 1}, {10, 100}};
  expect_parts(found["matrix"].matrix() * Vector{1, 10, 100}, q * probe * q.inverse());
  EXPECT_NEAR(found["norm"].number().to_double(), q.size(), 1e-9);
  EXPECT_THAT(found.warnings(), IsEmpty());
}

TEST(Quaternions, MultiplyAsPairsOfComplexNumbersDo) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const std::array q{random_pair(random), random_pair(random), random_pair(random)};
    expect_result(fmt::format(R"("multiply": [{}, {}, {}])", q[0].json(), q[1].json(), q[2].json()),
                  q[0] * q[1] * q[2], random);
  }
}

TEST(Quaternions, TurnByAPowerOfTheHalfTurnAboutTheAxis) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Pair axis = random_pair(random).pure();
    const int angle = (round % 2 == 0 ? 15 : 7) * random.between(-50, 50);
    expect_result(fmt::format(R"("axis": {}, "angle": {})", axis.vector(), angle),
                  axis.scaled(1 / axis.size()).power(angle / 180.0), random);
  }
}

TEST(Quaternions, SlerpByAPowerOfTheQuotientOfTheEnds) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    const Pair from = random_pair(random);
    const Pair to = random_pair(random);
    const int twelfths = random.between(-12, 24);
    const Pair step = from.inverse() * to;
    const Pair short_step = step.scaled((step.a.real() < -1e-9 ? -1 : 1) / step.size());
    expect_result(fmt::format(R"("slerp": {{"from": {}, "to": {}, "t": "{}/12"}})", from.json(),
                              to.json(), twelfths),
                  from.scaled(1 / from.size()) * short_step.power(twelfths / 12.0), random);
  }
}

TEST(Quaternions, GiveTheMidtermsAnswers) {
  const Solved turn(kind(), R"({"axis": [1, 2, 2], "angle": 60})");
  EXPECT_EQ(turn.shown("quaternion"), "(√3/2, 1/6, 1/3, 1/3)");
  EXPECT_FALSE(turn.has("rotated"));
  EXPECT_EQ(Solved(kind(), R"({"multiply": ["1+2i", "3i+4j"]})").shown("quaternion"),
            "(-6, 3, 4, 8)");
}

TEST(Quaternions, RotateExactlyWhereOnlyTheHalfAngleIsInexact) {
  const Solved eighth(kind(), R"({"axis": [0, 0, 5], "angle": 45, "rotate": [2, 0, 3]})");
  EXPECT_EQ(eighth.shown("rotated"), "(√2, √2, 3)");
  EXPECT_EQ(eighth.shown("norm"), "1");
  EXPECT_EQ(
      Solved(kind(), R"({"axis": [1, 2, 3], "angle": 7, "rotate": [2, 4, 6]})").shown("rotated"),
      "(2, 4, 6)");
}

TEST(Quaternions, SlerpBetweenEqualOppositeAndPerpendicularEnds) {
  const auto midway = [](std::string_view to) {
    return Solved(kind(), fmt::format(R"({{"slerp": {{"from": "-i", "to": "{}", "t": 0.5}}}})", to))
        .shown("quaternion");
  };
  EXPECT_EQ(midway("-i"), "(0, -1, 0, 0)");
  EXPECT_EQ(midway("3i"), "(0, -1, 0, 0)");
  EXPECT_EQ(midway("-k"), "(0, -√2/2, 0, -√2/2)");
}

TEST(Quaternions, HaveNoInverseAtZero) {
  const Solved zero(kind(), R"({"quaternion": "0", "rotate": [1, 2, 3]})");
  EXPECT_EQ(zero.shown("norm"), "0");
  for (const char* answer : {"inverse", "matrix", "rotated"}) EXPECT_TRUE(zero[answer].is_none());
}

TEST(Quaternions, AreReadHoweverTheyAreWritten) {
  for (const char* text :
       {"1/2 - i + 3k", "3k+0.5−i", "(1 - 2i + 6k)/2", "1/2 (1 - 2*i + k*6)", "5e-1 - I + 6k/2",
        "(1/2, -1, 0, 3)", "(1/2, (-1, 0, 3))", "(1/2, 2(-1/2, 0, 3/2))", "(1/2, 3k - i)",
        "sin(30) - i + sqrt(9) k", "1/2 - 2/2i + k + 2k", "1/2 + i^3 + 3ij"}) {
    EXPECT_EQ(parse_quaternion(text), (Vector{Rational(1, 2), -1, 0, 3})) << text;
  }
  for (const char* text : {"", "1 +", "2x", "1/i", "(1, 2, 3)", "(1, 2)", "(1 + i", "1 2 3 4",
                           "2^i", "sqrt(i)", "i2"}) {
    EXPECT_NE(testing::error_of([&] { return parse_quaternion(text); }), "") << text;
  }
}

TEST(Quaternions, NameWhatIsWrongWithAProblem) {
  for (const auto& [json, cause] : std::vector<std::pair<const char*, const char*>>{
           {R"({"axis": [0, 0, 0], "angle": 5})", "axis"},
           {R"({"axis": [1, 0, 0]})", R"(needs an "angle")"},
           {R"({"quaternion": "i", "angle": 5})", "without `axis`"},
           {R"({"quaternion": "i", "multiply": ["j"]})", "multiply"},
           {R"({"multiply": ["1", "2x"]})", R"(multiply[1]: "2x" is not a quaternion)"},
           {R"({"slerp": {"from": "0", "to": "i", "t": 0}})", "zero quaternion is not a rotation"},
           {R"({"slerp": {"from": "1", "to": "i", "t": 1001}})", "slerp.t"}}) {
    EXPECT_THAT(testing::refusal(kind(), json), HasSubstr(cause));
  }
}

TEST(Quaternions, AreGeneratedInEachFormWithExactAnswers) {
  for (const char* form : {"axis", "quaternion", "multiply", "slerp"}) {
    const std::string file =
        testing::generated(kind(), 1, fmt::format(R"({{"form": "{}", "rotate": true}})", form));
    EXPECT_THAT(file, HasSubstr(fmt::format(R"("{}":)", form)));
    EXPECT_TRUE(std::ranges::all_of(Solved(kind(), file)["rotated"].vector(), &Number::is_exact));
  }
}

}  // namespace
}  // namespace showwork::quaternion
