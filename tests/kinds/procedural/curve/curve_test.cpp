#include <array>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::curve {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "curve"); }

std::vector<Vector> some_vectors(std::size_t count, std::size_t dimensions, Random& random) {
  std::vector<Vector> vectors(count, Vector::zero(dimensions));
  for (Vector& vector : vectors) {
    for (std::size_t axis = 0; axis < dimensions; ++axis) vector[axis] = random.between(-5, 5);
  }
  return vectors;
}

/// The value and the derivative, by Horner's rule.
Motion horner(const Matrix& coefficients, const Number& t) {
  Motion sum{0 * coefficients[0], 0 * coefficients[0]};
  for (const Vector& row : coefficients.rows) {
    sum = {t * sum.point + row, t * sum.tangent + sum.point};
  }
  return sum;
}

/// By repeated interpolation, and the product rule at each step.
Motion interpolated(std::span<const Vector> points, const Number& t) {
  if (points.size() == 1) return {points[0], 0 * points[0]};
  const Motion a = interpolated(points.first(points.size() - 1), t);
  const Motion b = interpolated(points.subspan(1), t);
  return {a.point + t * (b.point - a.point),
          a.tangent + t * (b.tangent - a.tangent) + b.point - a.point};
}

void expect_same_motion(const Motion& a, const Motion& b) {
  EXPECT_EQ(a.point, b.point);
  EXPECT_EQ(a.tangent, b.tangent);
}

TEST(Curve, BezierAgreesWithRepeatedInterpolation) {
  Random random(1);
  for (std::size_t round = 0; round < 84; ++round) {
    const Curve curve{Form::bezier, some_vectors(2 + round % 7, 1 + round % 3, random)};
    const Rational t(random.between(-6, 12), 6);
    expect_same_motion(motion_at(curve, t), interpolated(curve.points, t));
    expect_same_motion(horner(coefficients_of(curve), t), interpolated(curve.points, t));
  }
}

TEST(Curve, MeetsTheConditionsThatDefineIt) {
  Random random(2);
  for (std::size_t round = 0; round < 60; ++round) {
    const std::vector<Vector> g = some_vectors(4, 1 + round % 3, random);
    const Curve hermite{Form::hermite, {g[0], g[1]}, {g[2], g[3]}};
    const Curve cubic{Form::cubic, g};
    const Curve line{Form::linear, {g[0], g[1]}};
    for (int end = 0; end < 2; ++end) {
      expect_same_motion(horner(coefficients_of(hermite), end), {g[end], g[2 + end]});
      expect_same_motion(horner(coefficients_of(line), end), {g[end], g[1] - g[0]});
    }
    for (int i = 0; i < 4; ++i) {
      EXPECT_EQ(horner(coefficients_of(cubic), Rational(i, 3)).point, g[i]);
    }
    const Rational t(random.between(-7, 14), 7);
    for (const Curve& curve : {hermite, cubic, line}) {
      expect_same_motion(motion_at(curve, t), horner(coefficients_of(curve), t));
      EXPECT_EQ(conditions(curve) * coefficients_of(curve), curve.geometry());
    }
  }
}

TEST(Curve, KeepsZeroCoefficientsAndMayRest) {
  const std::string json = R"({"type": "bezier", "points": [[1, 2], [1, 2], [1, 2]], "t": 0.5})";
  const Solved solved(kind(), json);
  EXPECT_EQ(solved["coefficients"].matrix(), (Matrix{{{0, 0}, {0, 0}, {1, 2}}}));
  EXPECT_THAT(solved.prose(), HasSubstr("at rest"));
  EXPECT_THAT(testing::pictures_of(kind(), json), ::testing::IsEmpty());
}

TEST(Curve, WithoutAParameterGivesOnlyThePolynomial) {
  const Solved solved(kind(), R"({"type": "linear", "points": [3, 5]})");
  EXPECT_EQ(solved["coefficients"].matrix(), (Matrix{{Vector{2}, Vector{3}}}));
  EXPECT_FALSE(solved.has("point"));
}

std::string evenly_spaced(int degree) {
  std::vector<std::string> points;
  for (int i = 0; i <= degree; ++i) points.push_back(std::to_string(i));
  return fmt::format(R"json({{"type": "bezier", "points": [{}], "t": "sqrt(2)/2"}})json",
                     join(points, ","));
}

TEST(Curve, IsExactAtTheHighestDegree) {
  // Evenly spaced control points give n·t.
  EXPECT_EQ(Solved(kind(), evenly_spaced(64)).shown("point"), "(32√2)");
  EXPECT_THAT(testing::refusal(kind(), evenly_spaced(65)), HasSubstr("65"));
}

TEST(Curve, NamesWhatIsWrongWithItsInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type": "cubic", "points": [1, 2, 3]})", R"("cubic" takes exactly 4)"},
      {R"({"type": "hermite", "points": [1, 2]})", "tangents"},
      {R"({"type": "hermite", "points": [1, 2], "tangents": [1]})", "2 tangents"},
      {R"({"type": "bezier", "points": [1, 2], "tangents": [1, 2]})", R"(is "hermite")"},
      {R"({"type": "linear", "points": [[1, 2], [1, 2, 3]]})", "points[1]"}};
  for (const auto& [json, cause] : cases) {
    EXPECT_THAT(testing::refusal(kind(), json), HasSubstr(cause));
  }
}

// x = −9t³ + 15t² + 3t + 1 and y = t³ − 18t² + 18t + 2.
constexpr std::string_view arch =
    R"({"type": "bezier", "points": [[1, 2], [2, 8], [8, 8], [10, 3]], "t": "1/3",
        "ask": {"matrix": 2, "coefficients": 4, "point": 2, "tangent": 2}})";

TEST(CurveMarking, ReadsCoefficientsAsStudentsWriteThem) {
  const Checker check(kind(), arch);
  for (const char* sheet :
       {"coefficients: (-9, 1), (15, -18), (3, 18), (1, 2)",
        "coefficients: (-9, 15, 3, 1), (1, -18, 18, 2)",
        "coefficients:\n d = (1, 2)\n c = (3, 18)\n b = (15, -18)\n a = (-9, 1)",
        "coefficients: y(t) = t^3 - 18t^2 + 18t + 2, x(t) = 1 + 3*t + 15*t**2 - 9*t**3",
        "coefficients:\nx = −9t³ + 15t² + 3t + 1\ny = t³ − 18t² + 36t/2 + sqrt(4)",
        "p(t) = (-9t^3 + 15t^2 + 3t + 1, t^3 + -18t^2 + 18t + 2)",
        "p(t) = (-9, 1)t^3 + t^2 (15, -18) + (3, 18)*t - (-1, -2)"}) {
    EXPECT_EQ(check(sheet)["coefficients"].verdict, "correct") << sheet;
  }
  EXPECT_EQ(check("p(t) = (-9t^3 + 15t^2 + 3t + 1, t^3 + 18t^2 + 18t + 2)")["coefficients"].score,
            3);
  for (const char* sheet :
       {"p(t) = (t^4, t)", "p(t) = (t^12, t)", "p(t) = 3t + (1, 2)", "p(t) = (t +, t)"}) {
    EXPECT_EQ(check(sheet)["coefficients"].verdict, "unreadable") << sheet;
  }
}

TEST(CurveMarking, TakesCoefficientsByTheirLabelsOrNotAtAll) {
  // p(t) = (1, 2) + t (3, 5), whose rows and columns are of one length.
  const Checker check(kind(), R"({"type": "linear", "points": [[1, 2], [4, 7]]})");
  const auto verdict = [&](const std::string& answer) {
    return check("coefficients:\n" + answer)["coefficients"].verdict;
  };
  EXPECT_EQ(verdict("x = (3, 1)\ny = (5, 2)"), "correct");
  EXPECT_EQ(verdict("y = (5, 2)\nx = (3, 1)"), "correct");
  EXPECT_NE(verdict("x = (3, 5)\ny = (1, 2)"), "correct");
  EXPECT_EQ(verdict("a1 = (3, 5)\na0 = (1, 2)"), "correct");
  EXPECT_EQ(verdict("a0 = (1, 2)\na1 = (3, 5)"), "unreadable");
}

TEST(CurveMarking, LetsZerosAtEitherEndBeLeftOut) {
  // x = 3t² + 3t.
  const Checker check(kind(), R"({"type": "bezier", "points": [0, 1, 3, 6], "t": "1/2"})");
  for (const std::string row : {"0, 3, 3, 0", "3, 3, 0", "3, 3", "3t + 3t^2"}) {
    const auto report = check("coefficients: " + row + "\np(0.5) = 2,25\np′(1/2) = 6");
    EXPECT_TRUE(report.has_full_marks()) << report.text();
  }
}

TEST(CurveMarking, FollowsThroughFromASmallErrorButNotFromZeros) {
  const Checker check(kind(), arch);
  const auto error = check(
      "coefficients: (9, 1), (15, -18), (3, 18), (1, 2)\np(1/3) = (4, 6.04)\np'(1/3) = (16, 19/3)");
  EXPECT_EQ(error["coefficients"].score, 3);
  EXPECT_EQ(error["point"].verdict, "follow-through");
  EXPECT_EQ(error["tangent"].verdict, "follow-through");
  EXPECT_EQ(check("coefficients: (0,0), (0,0), (0,0), (0,0)\npoint: 0,0\ntangent: 0,0").score(), 0);
}

TEST(CurveMarking, NamesEachMistake) {
  constexpr std::string_view line =
      R"({"type": "linear", "points": [2, 5], "ask": ["coefficients", "matrix"]})";
  constexpr std::string_view hermite = R"({"type": "hermite", "points": [1, 2],
      "tangents": [4, 7], "ask": ["coefficients", "matrix"]})";
  constexpr std::string_view cubic = R"({"type": "cubic", "points": [0, 8, 0, 0], "t": 0.5})";
  const std::vector<std::array<std::string_view, 4>> cases{
      {line, "coefficients", "5, 2", "end-as-direction"},
      {hermite, "coefficients", "3, -2, 2, 1", "data-interleaved"},
      {hermite, "matrix", "2 -3 0 1; -2 3 0 0; 1 -2 1 0; 1 -1 0 0", "matrix-transposed"},
      {cubic, "point", "3", "as-bezier"},
      {arch, "point", "(42/27, 67/27)", "no-binomials"},
      {arch, "coefficients", "(1, 2), (3, 18), (15, -18), (-9, 1)", "lowest-power-first"},
      {arch, "point", "(7, 170/27)", "from-the-far-end"},
      {arch, "tangent", "(10/3, 19/9)", "tangent-scaled"}};
  for (const auto& [json, part, answer, mistake] : cases) {
    EXPECT_EQ(Checker(kind(), json)(fmt::format("{}: {}", part, answer))[part].mistake, mistake);
  }
}

}  // namespace
}  // namespace showwork::curve
