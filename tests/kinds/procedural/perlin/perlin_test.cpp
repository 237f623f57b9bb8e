#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::perlin {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "perlin"); }

/// Noise as programs compute it: by interpolating along x and then along y, in floating point.
struct ReferenceNoise {
  static constexpr int across = 3;
  static constexpr int up = 2;
  std::array<std::array<std::array<int, 2>, up>, across> gradients{};

  double ramp(int i, int j, double x, double y) const {
    const auto [gx, gy] = gradients.at((i % across + across) % across).at((j % up + up) % up);
    return gx * (x - i) + gy * (y - j);
  }
  double operator()(double x, double y) const {
    const auto ease = [](double t) {
      return 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3);
    };
    const auto i = static_cast<int>(std::floor(x));
    const auto j = static_cast<int>(std::floor(y));
    const auto row = [&](int k) {
      return std::lerp(ramp(i, k, x, y), ramp(i + 1, k, x, y), ease(x - i));
    };
    return std::lerp(row(j), row(j + 1), ease(y - j));
  }
};

TEST(Perlin, AgreesWithNestedInterpolation) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    ReferenceNoise noise;
    std::vector<std::string> entries;
    for (int k = 0; k < 6; ++k) {
      auto& g = noise.gradients.at(k % 3).at(k / 3);
      g = {random.between(-3, 3), random.between(-3, 3)};
      entries.push_back(fmt::format(R"("{},{}": [{}, {}])", k % 3, k / 3, g[0], g[1]));
    }
    const int x = random.between(-60, 60);
    const int y = random.between(-60, 60);
    const int octaves = random.between(1, 5);
    const double persistence = random.between(0, 5) / 4.0;
    const std::string json = fmt::format(
        R"({{"gradients": {{{}}}, "period": [3, 2], "point": ["{}/12", "{}/12"], "octaves": {},
            "persistence": {}}})",
        join(entries, ","), x, y, octaves, persistence);
    double value = 0;
    for (int i = 0; i < octaves; ++i) {
      value += std::pow(persistence, i) * noise(std::ldexp(x, i) / 12, std::ldexp(y, i) / 12);
    }
    const Solved solved(kind(), json);
    EXPECT_NEAR(solved["noise"].number().to_double(), noise(x / 12.0, y / 12.0), 1e-12) << json;
    EXPECT_NEAR(solved["value"].number().to_double(), value, 1e-11) << json;
  }
}

std::string unit_cell(std::string_view keys) {
  return fmt::format(
      R"({{"gradients": {{"0,0": [1, 2], "1,0": [-1, 0], "0,1": [2, -1], "1,1": [0, 1]}}, {}}})",
      keys);
}

// ψ(1/4) = 53/512 and ψ(1/2) = 1/2.
constexpr std::string_view quarter = R"("point": [0.25, 0.5])";

TEST(Perlin, ListsTheCornersRowByRow) {
  const Solved solved(kind(), unit_cell(quarter));
  EXPECT_EQ(solved["dots"].vector(), (Vector{5, 3, 4, -2} / 4));
  EXPECT_EQ(solved["weights"].vector(), (Vector{459, 53, 459, 53} / 1024));
  EXPECT_EQ(solved["noise"].number(), Rational(459 * 9 + 53, 4096));
}

TEST(Perlin, OnALineHasTwoCorners) {
  const Solved solved(kind(), R"({"gradients": {"-1": 2, "0": [4]}, "point": -0.75})");
  EXPECT_EQ(solved["dots"].vector(), (Vector{1, -6} / 2));
  EXPECT_EQ(solved["noise"].number(), Rational(459 - 6 * 53, 1024));
}

TEST(Perlin, KeepsRootsExact) {
  const Solved solved(kind(), R"json({"gradients": {"0": "sqrt(2)", "1": 0}, "point": 0.5})json");
  EXPECT_EQ(solved.shown("noise"), "√2/4");
}

TEST(Perlin, OnTheLatticesEdgeTakesTheCellThatIsGiven) {
  const Solved side(kind(), unit_cell(R"("point": [1, 0.5])"));
  EXPECT_EQ(side["weights"].vector(), (Vector{0, 1, 0, 1} / 2));
  EXPECT_EQ(side["noise"].number(), Rational(-1, 4));
  EXPECT_EQ(Solved(kind(), unit_cell(R"("point": [1, 1])"))["noise"].number(), 0);
}

TEST(Perlin, NeedsNoGradientThatCannotChangeAnOctave) {
  // At (1/2, 1) the noise is (1 + 0)/2; later octaves are at lattice points.
  const Solved solved(kind(), unit_cell(R"("point": [0.25, 0.5], "octaves": 64)"));
  EXPECT_EQ(solved["value"].number(), solved["noise"].number() + Rational(1, 4));
}

TEST(Perlin, NamesWhatIsWrongWithItsInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {unit_cell(R"("point": [1.5, 0.5])"), R"(the point's cell needs the gradient at "2,0")"},
      {unit_cell(R"("point": [0.75, 0.25], "octaves": 2)"), R"(2^1 times the point needs)"},
      {unit_cell(R"("point": 0.5)"), R"("0,0" is not a lattice point)"},
      {unit_cell(R"("point": [0.5, 0.5], "period": 1)"), R"(repeats "0,0", whose gradient)"},
      {unit_cell(R"("point": [0.5, 0.5], "period": [2])"), "one period for each axis"},
      {unit_cell(R"("point": [0.5, 0.5], "octaves": 65)"), "64"},
      {unit_cell(R"("point": ["pi", 0.5], "period": 2, "octaves": 60, "persistence": 1)"),
       "too few of its digits"},
      {R"({"gradients": {"0.5": 1}, "point": 0.5})", "one whole number"},
      {R"({"gradients": {"0,0": [1, 0], "0, 0": [1, 0]}, "point": [0, 0]})", "same lattice point"},
      {R"({"gradients": {"0,0": 1}, "point": [0, 0]})", "a list of 2 coordinates"}};
  for (const auto& [json, cause] : cases) {
    EXPECT_THAT(testing::refusal(kind(), json), HasSubstr(cause));
  }
}

TEST(Contours, EncloseWhatIsAboveTheLevel) {
  Heights cone(41, std::vector<double>(41));
  for (int x = 0; x <= 40; ++x) {
    for (int y = 0; y <= 40; ++y) cone[x][y] = -std::hypot(x - 20, y) / 40;
  }
  const std::vector<Spots> outlines = outlines_above(cone, -0.31);
  ASSERT_EQ(outlines.size(), 1);
  const Spots& ring = outlines.front();
  double area = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) area += cross(ring[i], ring[(i + 1) % ring.size()]);
  EXPECT_NEAR(std::abs(area) / 2, std::numbers::pi * 0.31 * 0.31 / 2, 1e-3);  // Half a disk.
  EXPECT_THAT(outlines_above(cone, 1), ::testing::IsEmpty());
}

TEST(PerlinMarking, TakesLabelledCornersAndCarriesRoundedWeightsOn) {
  const Checker check(kind(), unit_cell(quarter));
  const auto report = check(
      "dots: d00 = 1.25, d01 = 1, d10 = 3/4, d11 = -.5\n"
      "weights: 0.45, 0.052, 0.45, 0.052\n"
      "noise(1/4, 1/2) = 1.0255\n");
  EXPECT_TRUE(report.has_full_marks()) << report.text();
}

TEST(PerlinMarking, TakesCornersLabelledByTheirLatticePoints) {
  // The dots are 2·(1/4) at −1, and 4·(−3/4) at 0.
  const Checker line(kind(), R"({"gradients": {"-1": 2, "0": 4}, "point": -0.75})");
  for (const std::string dots :
       {"d(-1) = 1/2, d(0) = -3", "δ₀ = -3, δ₋₁ = 1/2", "d1 = -3, d0 = 1/2"}) {
    EXPECT_EQ(line("dots: " + dots)["dots"].verdict, "correct") << dots;
  }
  EXPECT_EQ(line("dots: d[-1] = -3, d[0] = 1/2")["dots"].score, 0);

  const Checker plane(kind(), unit_cell(R"("point": [2.25, -1.5], "period": 2)"));
  const auto report = plane("dots:\n(2,-2): 5/4\n(2,-1): 1\n(3,-2): 3/4\n(3,-1): -1/2");
  EXPECT_EQ(report["dots"].verdict, "correct") << report.text();
}

TEST(PerlinMarking, DoesNotIgnoreCornersThatLackTheirLabel) {
  const Checker check(kind(), unit_cell(quarter));
  const std::string first_three = "δ00 = 5/4\nδ10 = 3/4\nδ01 = 1\n";
  EXPECT_EQ(check(first_three + "δ11 = -1/2\nnoise: 1.02")["dots"].verdict, "correct");
  EXPECT_EQ(check(first_three + "δ11 = 1/2\nnoise: 1.02")["dots"].verdict, "unreadable");
  EXPECT_EQ(check("Name: Ada\nnoise: 1.02")["dots"].verdict, "missing");
}

TEST(PerlinMarking, FollowsThroughFromASmallErrorButNotFromZeros) {
  const Checker check(kind(), unit_cell(R"("point": [0.25, 0.5], "octaves": 2)"));
  const auto error = check(
      "dots: 5/4, 3/4, 1, 1/2\nweights: 459/1024, 53/1024, 459/1024, 53/1024\n"
      "noise: 4396/4096\nvalue: 5420/4096");
  EXPECT_EQ(error["dots"].score, 3);
  EXPECT_EQ(error["noise"].verdict, "follow-through");
  EXPECT_EQ(error["value"].verdict, "follow-through");
  EXPECT_EQ(check("dots: 0, 0, 0, 0\nweights: 0, 0, 0, 0\nnoise: 0\nvalue: 0").score(), 0);
}

TEST(PerlinMarking, NamesEachMistake) {
  const Checker check(kind(), unit_cell(R"("point": [0.25, 0.5], "octaves": 2)"));
  // The noise is 523/512 at the point, and 1/2 at twice the point.
  const std::vector<std::array<std::string, 3>> cases{
      {"dots", "-5/4, -3/4, -1, 1/2", "offsets-reversed"},
      {"dots", "5/4, -1/4, 0, 1/2", "one-offset"},
      {"dots", "0.559, 0.75, 0.447, -0.5", "gradients-normalized"},
      {"dots", "5/4, 1, 3/4, -1/2", "corners-swapped"},
      {"weights", "3/8, 1/8, 3/8, 1/8", "no-fade"},
      {"weights", "27/64, 5/64, 27/64, 5/64", "cubic-fade"},
      {"weights", "53/1024, 459/1024, 53/1024, 459/1024", "weights-reversed"},
      {"value", "1.5 * 523/512", "same-frequency"},
      {"value", "523/512 + 1/2", "persistence-ignored"},
      {"value", "523/1024 + 1/8", "first-octave-scaled"}};
  for (const auto& [part, answer, mistake] : cases) {
    EXPECT_EQ(check(fmt::format("{}: {}", part, answer))[part].mistake, mistake);
  }
}

TEST(PerlinMarking, TakesCornersThatAreLabelledInWords) {
  const Checker square(kind(), unit_cell(quarter));
  EXPECT_EQ(
      square("dots: top left = 1, upper right = -1/2, lower left = 5/4, bottom right = 3/4")["dots"]
          .verdict,
      "correct");
  const Checker line(kind(), R"({"gradients": {"-1": 2, "0": [4]}, "point": -0.75})");
  EXPECT_EQ(line("dots: right = -3, left = 1/2")["dots"].verdict, "correct");
  EXPECT_EQ(line("dots: right = 1/2, left = -3")["dots"].verdict, "incorrect");
}

}  // namespace
}  // namespace showwork::perlin
