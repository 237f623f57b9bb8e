#include <cmath>
#include <complex>
#include <numbers>
#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/number/parse.hpp"
#include "kinds/procedural/fractal_dim/subject.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::fractal_dim {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Solved;

std::string lsystem(std::string_view axiom, std::string_view rules, std::string_view angle,
                    std::string_view more = "") {
  return fmt::format(R"({{"lsystem": {{"axiom": "{}", "rules": {{{}}}, "angle": "{}"{}}}}})", axiom,
                     rules, angle, more);
}

Solved solved(std::string_view json) { return {kind(), json}; }
std::string refused(std::string_view json) { return testing::refusal(kind(), json); }

void expect_exactly(const Value& found, std::string_view expected) {
  EXPECT_TRUE(found.number().is_exact()) << found.number();
  EXPECT_EQ(found.number(), parse_number(expected));
}

void expect_about(const Value& found, double expected) {
  EXPECT_FALSE(found.number().is_exact());
  EXPECT_NEAR(found.number().to_double(), expected, 1e-13);
}

struct Known {
  std::string_view name;
  std::string json;
  std::string_view copies;
  std::string_view stretch;
  double dimension;
};

void expect_known(const std::vector<Known>& cases) {
  for (const Known& known : cases) {
    SCOPED_TRACE(known.name);
    const Solved result = solved(known.json);
    expect_exactly(result["copies"], known.copies);
    expect_exactly(1 / result["scale"].number(), known.stretch);
    EXPECT_NEAR(result["dimension"].number().to_double(), known.dimension, 1e-4);
    EXPECT_EQ(result["dimension"].number().is_exact(),
              2 * known.dimension == std::round(2 * known.dimension));
    EXPECT_THAT(result.warnings(), IsEmpty());
  }
}

TEST(LSystems, HaveTheirPublishedDimensions) {
  constexpr std::string_view draw_both = R"(, "draw": ["A", "B"])";
  constexpr std::string_view hilbert = R"("A": "+BF-AFA-FB+", "B": "-AF+BFB+FA-")";
  expect_known({
      {"Koch", lsystem("F", R"("F": "F+F--F+F")", "60"), "4", "3", 1.2619},
      {"snowflake", lsystem("F--F--F", R"("F": "F+F--F+F")", "60"), "4", "3", 1.2619},
      {"Sierpinski triangle", lsystem("F-G-G", R"("F": "F-G+F+G-F", "G": "GG")", "120"), "3", "2",
       1.5850},
      {"arrowhead", lsystem("A", R"("A": "B-A-B", "B": "A+B+A")", "60", draw_both), "3", "2",
       1.5850},
      {"carpet", lsystem("F", R"("F": "F+F-F-F-f+F+F+F-F", "f": "fff")", "90"), "8", "3", 1.8928},
      {"Levy C", lsystem("F", R"("F": "+F--F+")", "45"), "2", "sqrt(2)", 2},
      {"Heighway", lsystem("FX", R"("X": "X+YF+", "Y": "-FX-Y")", "90"), "2", "sqrt(2)", 2},
      {"Heighway by edges", lsystem("F", R"("F": "F+G", "G": "F-G")", "90"), "2", "sqrt(2)", 2},
      {"terdragon", lsystem("F", R"("F": "F+F-F")", "120"), "3", "sqrt(3)", 2},
      {"Gosper", lsystem("A", R"("A": "A-B--B+A++AA+B-", "B": "+A-BB--B-A++A+B")", "60", draw_both),
       "7", "sqrt(7)", 2},
      {"Gosper island", lsystem("F", R"("F": "F+F-F")", "60"), "3", "sqrt(7)", 1.1292},
      {"Peano", lsystem("F", R"("F": "F+F-F-F-F+F+F+F-F")", "90"), "9", "3", 2},
      {"Hilbert", lsystem("A", hilbert, "90"), "4", "2", 2},
      {"Moore", lsystem("AFA-F-AFA", hilbert, "90"), "4", "2", 2},
      {"Minkowski", lsystem("F", R"("F": "F+F-F-FF+F+F-F")", "90"), "8", "4", 1.5},
      {"Vicsek", lsystem("F-F-F-F", R"("F": "F-F+F+F-F")", "90"), "5", "3", 1.4650},
      {"pentaflake", lsystem("F++F++F++F++F", R"("F": "F++F++F|F-F++F")", "36"), "6",
       "(3+sqrt(5))/2", 1.8617},
      {"Cantor", lsystem("F", R"("F": "FfF", "f": "fff")", "0"), "2", "3", 0.6309},
      {"plant", lsystem("X", R"("X": "F[+X]F[-X]+X", "F": "FF")", "25.7"), "3", "2", 1.5850},
      {"weed", lsystem("F", R"("F": "F[+F]F[-F]F")", "25.7"), "5", "3", 1.4650},
      {"fern", lsystem("X", R"("X": "F+[[X]-X]-F[-FX]+X", "F": "FF")", "25"), "4", "2", 2},
  });
}

TEST(LSystems, HaveClosedFormsWhereANumberCanHoldThem) {
  expect_known({
      {"72°", lsystem("F", R"("F": "F+F--F+F")", "72"), "4", "(3+sqrt(5))/2", 1.4404},
      {"75°", lsystem("F", R"("F": "F+F--F+F")", "75"), "4", "2+2*cos(75)", 1.5014},
      {"silver", lsystem("F", R"("F": "+F-F-F+")", "45"), "3", "1+sqrt(2)", 1.2465},
      {"Fibonacci", lsystem("F", R"("F": "FG", "G": "F")", "0"), "(1+sqrt(5))/2", "(1+sqrt(5))/2",
       1},
  });
}

TEST(LSystems, GrowByTheirFastestPartThatDraws) {
  expect_known({
      {"n times 2^n", lsystem("X", R"("X": "F[+X][-X]", "F": "FF")", "30"), "2", "2", 1},
      {"only turns", lsystem("FX", R"("F": "FF", "X": "XX+X-XX")", "0"), "2", "2", 1},
      {"erased", lsystem("X", R"("X": "XF+XF--XF+XF", "F": "")", "60"), "4", "3", 1.2619},
      {"moves before and after", lsystem("fFf", R"("F": "FF", "f": "fffff")", "0"), "2", "2", 1},
      {"moves between", lsystem("FfF", R"("F": "FF", "f": "ffff")", "0"), "2", "4", 0.5},
      {"moves that cancel", lsystem("Ff|fF", R"("F": "FF", "f": "fffff")", "0"), "2", "2", 1},
      {"two segments", lsystem("FfF", R"("f": "ff")", "0"), "1", "2", 0},
      {"every other generation", lsystem("F", R"("F": "A+A--A+A", "A": "F")", "60"), "2", "sqrt(3)",
       1.2619},
  });
}

TEST(LSystems, TakeTheGeometricMeanOfRatiosThatAlternate) {
  const Solved result = solved(lsystem("F", R"("F": "G+G--G+G", "G": "FF")", "60"));
  expect_exactly(result["copies"], "sqrt(8)");
  expect_exactly(result["scale"], "1/sqrt(6)");
  EXPECT_THAT(result.prose(), HasSubstr("geometric mean"));
}

TEST(LSystems, AreApproximateAtOtherAngles) {
  for (const double angle : {85.0, 25.7, 89.999, 0.000000001}) {
    const Solved result = solved(lsystem("F", R"("F": "F+F--F+F")", fmt::format("{}", angle)));
    const double stretch = 2 + 2 * std::cos(angle * std::numbers::pi / 180);
    expect_about(result["scale"], 1 / stretch);
    expect_about(result["dimension"], std::log(4) / std::log(stretch));
    EXPECT_THAT(result.warnings(), IsEmpty());
  }
}

TEST(LSystems, HaveAnExactDimensionEvenIfTheirCopiesDoNot) {
  const Solved line = solved(lsystem("FA", R"("FA": "FA FB", "FB": "FA FC", "FC": "FA")", "0"));
  expect_about(line["copies"], 1.839286755214161);  // The tribonacci constant.
  expect_exactly(line["dimension"], "1");

  const Solved slow = solved(lsystem("FA", R"("FA": "FB", "FB": "FC", "FC": "+FA--FA+")", "45"));
  expect_about(slow["copies"], std::cbrt(2));
  expect_exactly(slow["dimension"], "2");
  EXPECT_THAT(slow.warnings(), IsEmpty());
}

TEST(LSystems, MayHaveNetTurnsThatTakeLongToRepeat) {
  // With one symbol, each generation multiplies the stride by a factor that its net turn fixes.
  const auto unit = [](int tenths) { return std::polar(1.0, tenths * std::numbers::pi / 1800); };
  constexpr int period = 600;  // A multiple of it, at least.
  double log_product = 0;
  for (int n = 0, turn = 0; n < 2 * period; ++n, turn = (3 * turn + 257) % 3600) {
    if (n >= period) log_product += std::log(std::abs(1.0 + unit(turn) + unit(2 * turn + 257)));
  }
  expect_about(solved(lsystem("F", R"("F": "FF+F")", "25.7"))["scale"],
               std::exp(-log_product / period));

  // Here the halves of generation 4 meet at 180°, and from then on the curve is closed.
  EXPECT_THAT(refused(lsystem("F", R"("F": "F+F")", "22.5")), HasSubstr("does not grow"));
}

TEST(LSystems, MayNeedMoreBitsThanAreTriedFirst) {
  const Solved result =
      solved(lsystem("F", R"("F": "X", "G": "G[|||]Ff-F", "X": "FG[F[X]]F-", "f": "|F-X-")", "90"));
  EXPECT_NEAR(1 / result["scale"].number().to_double(), 1.398,
              1e-3);  // Measured at generation 960.
}

TEST(LSystems, OverlapJustPastDimensionTwo) {
  const auto warnings_at = [](std::string_view angle) {
    return solved(lsystem("F", R"("F": "F+F--F+F")", angle)).warnings();
  };
  EXPECT_THAT(warnings_at("89.999999999999999"), IsEmpty());
  EXPECT_THAT(warnings_at("90"), IsEmpty());
  EXPECT_THAT(warnings_at("90.000000000000001"), ElementsAre("overlaps"));
}

TEST(LSystems, ReadSpacesDashesAndLongNames) {
  EXPECT_EQ(solved(lsystem("F", R"("F": "F + F − – F + F")", "60"))["strings"][1].text(),
            "F+F--F+F");
  EXPECT_EQ(solved(lsystem("FL F", R"("FL": "FLFL", "F": "FL")", "0"))["strings"][1].text(),
            "FLFLFL");
}

TEST(LSystems, WarnOfLikelyTypingErrors) {
  const Solved unused = solved(lsystem("F", R"("F": "FF", "G": "GGG")", "0"));
  expect_exactly(unused["copies"], "2");
  EXPECT_THAT(unused.warnings(), ElementsAre("unused-rule"));
  EXPECT_THAT(solved(lsystem("F", R"("F": "FgF")", "0", R"(, "draw": ["F", "G"])")).warnings(),
              ElementsAre("unused-symbol"));
  EXPECT_THAT(solved(lsystem("F", R"("F": "F!F")", "0")).warnings(), ElementsAre("ignored-symbol"));
}

TEST(LSystems, WarnOfTypingErrorsThatChangeTheDimension) {
  const auto warnings = [](auto... parts) { return solved(lsystem(parts...)).warnings(); };
  const char* cantor = R"("A": "ABA", "B": "BBB")";
  EXPECT_THAT(warnings("A", cantor, "0", R"(, "draw": ["A"])"), ElementsAre("idle-symbol"));
  EXPECT_THAT(warnings("A", cantor, "0", R"(, "draw": ["A"], "move": ["B"])"), IsEmpty());
  EXPECT_THAT(warnings("F", R"("F": "FfF")", "0"), ElementsAre("fixed-gap"));
  EXPECT_THAT(warnings("FL", R"("FL": "FR+FL+Fr", "FR": "FL-FR-FL")", "60"),
              Contains("partial-name"));
  EXPECT_THAT(warnings("FL", R"("FL": "FR+FL+FR", "FR": "FL-FR-FL")", "60"), IsEmpty());
  EXPECT_THAT(warnings("F", R"("F": "F+F--F+F")", "1.0472"), ElementsAre("radians"));
  EXPECT_THAT(warnings("F", R"("F": "F+F,F-F")", "60"), ElementsAre("ignored-symbol"));
}

TEST(LSystems, AreRefusedWithoutADimension) {
  const auto stunted = HasSubstr("does not grow geometrically");
  EXPECT_THAT(refused(lsystem("F", R"("F": "F+F+F+F+")", "90")), stunted);
  EXPECT_THAT(refused(lsystem("F", R"("F": "+F--F+")", "60")), stunted);
  EXPECT_THAT(refused(lsystem("X", R"("X": "F[+X][-X]")", "30")), stunted);
  EXPECT_THAT(refused(lsystem("fF", R"("f": "ff")", "0")), stunted);
  EXPECT_THAT(refused(lsystem("F", R"("F": "X")", "0")), HasSubstr("erase every symbol"));
  EXPECT_THAT(refused(lsystem("X", R"("X": "XX")", "0")), HasSubstr("nothing is drawn"));
  EXPECT_THAT(refused(lsystem("FB", R"("F": "AA", "A": "F", "B": "G", "G": "BBB")", "0")),
              HasSubstr("different rates"));
}

TEST(LSystems, AreRefusedWhenMalformed) {
  EXPECT_EQ(
      refused(R"({"lsystem": {"axiom": "F", "rules": {"F": "F[FF"}}})"),
      "problem.json:1:43: lsystem.rules.F: the bracket [ at symbol 2 is not closed; add its ]\n"
      R"({"lsystem": {"axiom": "F", "rules": {"F": "F[FF"}}})"
      "\n" +
          std::string(42, ' ') + "^");
  EXPECT_THAT(refused(lsystem("F]", R"("F": "FF")", "0")), HasSubstr("closes nothing"));
  EXPECT_THAT(refused(lsystem(" ", R"("F": "FF")", "0")), HasSubstr("axiom is empty"));
  EXPECT_THAT(refused(lsystem("F", R"("+": "-")", "0")), HasSubstr("cannot name a symbol"));
  EXPECT_THAT(refused(lsystem("F", R"("F": "FF", "F ": "F")", "0")),
              HasSubstr("already has a rule"));
  EXPECT_THAT(refused(lsystem("F", R"("F": "FF")", "0", R"(, "draw": ["F"], "move": ["F"])")),
              HasSubstr("in both"));
  EXPECT_THAT(refused(R"({"lsystem": {"axiom": "F", "rules": {"F": "F+F"}}})"),
              HasSubstr(R"("angle" is missing)"));
}

TEST(Limits, AreQuickRefusals) {
  constexpr std::string_view doubling =
      R"({{"lsystem": {{"axiom": "F", "rules": {{"F": "FF"}}}}, "generations": {}}})";
  EXPECT_THAT(refused(fmt::format(doubling, 1'000'000'000)), HasSubstr("100"));
  EXPECT_THAT(refused(fmt::format(doubling, 21)), HasSubstr("ask for at most 20"));
  EXPECT_THAT(refused(lsystem(std::string(20'001, 'F'), R"("F": "FF")", "0")), HasSubstr("20,000"));
  EXPECT_THAT(refused(lsystem("FF", R"("F": "F+")", "0.001")), HasSubstr("do not repeat"));
}

TEST(Limits, ShortenTheDefaultGenerations) {
  const Solved result = solved(lsystem("F", R"("F": ")" + std::string(2'500, 'F') + '"', "0"));
  EXPECT_EQ(result["strings"].list().size(), 2);
  expect_exactly(result["copies"], "2500");
}

TEST(Copies, GiveAnExactDimensionWhereItIsRational) {
  expect_exactly(solved(R"({"copies": 8, "scale": "1/4"})")["dimension"], "3/2");
  expect_exactly(solved(R"({"copies": 1, "scale": "1/4"})")["dimension"], "0");
  expect_about(solved(R"({"copies": 4, "scale": "1/3"})")["dimension"], std::log(4) / std::log(3));
  EXPECT_THAT(solved(R"j({"copies": 7, "scale": "1/sqrt(7)"})j").warnings(), IsEmpty());
  EXPECT_THAT(solved(R"({"copies": 4, "scale": "0.500000000000000000001"})").warnings(),
              ElementsAre("overlaps"));
}

TEST(Ratios, SolveMoransEquation) {
  expect_about(solved(R"({"ratios": ["1/2", "1/4"]})")["dimension"], std::log2(std::numbers::phi));
  expect_exactly(solved(R"({"ratios": ["1/9", "4/9"]})")["dimension"], "1/2");
  expect_exactly(solved(R"({"ratios": ["1/8", "1/8"]})")["dimension"], "1/3");
  expect_exactly(solved(R"({"ratios": [0.3]})")["dimension"], "0");
  const Solved pythagorean = solved(R"({"ratios": [0.6, 0.8]})");
  expect_exactly(pythagorean["dimension"], "2");
  EXPECT_THAT(pythagorean.warnings(), IsEmpty());
  const Solved past = solved(R"({"ratios": [0.6, 0.800000000000000000001]})");
  expect_about(past["dimension"], 2);
  EXPECT_THAT(past.warnings(), ElementsAre("overlaps"));
}

TEST(Keys, MustDescribeOneFractal) {
  EXPECT_THAT(refused("{}"), HasSubstr(R"(give "copies" and "scale")"));
  EXPECT_THAT(refused(R"({"copies": 4})"), HasSubstr(R"("scale" is missing)"));
  EXPECT_THAT(refused(R"({"scale": 0.5})"), HasSubstr(R"("copies" is missing)"));
  EXPECT_THAT(refused(R"({"copies": 4, "scale": 3})"), HasSubstr("did you mean 1/3?"));
  EXPECT_THAT(refused(R"({"ratios": [0.5, 1]})"), HasSubstr("ratios[1]: a scale must be above 0"));
  EXPECT_THAT(refused(R"({"ratios": [0.5], "scale": 0.5})"), HasSubstr("already says"));
  EXPECT_THAT(refused(R"({"ratios": [0.5], "sides": "L"})"), HasSubstr("has sides"));
  EXPECT_THAT(refused(R"({"ratios": [0.5], "generations": 1})"), HasSubstr("has generations"));
}

Solved drawn(std::string_view points, std::string_view more = "") {
  return solved(fmt::format(R"({{"generator": [{}]{}}})", points, more));
}

void expect_rule(std::string_view points, std::string_view rule, std::string_view angle) {
  const Solved result = drawn(points);
  EXPECT_EQ(result["rules"]["F"].text(), rule);
  expect_exactly(result["angle"], angle);
}

TEST(Generators, GiveRulesThatStartAndEndAlongTheChord) {
  expect_rule(R"([0, 0], [1, 0], [1.5, "sqrt(3)/2"], [2, 0], [3, 0])", "F+F--F+F", "60");
  expect_rule("[0, 0], [0, 1], [1, 1]", "+F--F+", "45");
  expect_rule("[5, 5], [4, 5], [3, 5]", "FF", "0");
  expect_rule("[0, 0], [1, 0], [1, 1], [1, 0], [2, 0]", "F+F++F+F", "90");
  expect_rule(R"j([0, 0], [1, "sqrt(2)-1"], [2, 0])j", "+F--F+", "22.5");
  expect_rule(R"j([0, 0], ["cos(20)", "sin(20)"], ["2*cos(20)", 0])j", "+F--F+", "20");
}

TEST(Generators, MayTurnByAnIrrationalAngle) {
  const Solved result = drawn("[0, 0], [4, -3], [8, 0], [13, 0], [8, 0], [13, 0]");
  EXPECT_EQ(result["rules"]["F"].text(), "-F++F-F|F|F");
  expect_about(result["angle"], std::atan2(3, 4) * 180 / std::numbers::pi);
  expect_exactly(result["scale"], "5/13");
  EXPECT_THAT(result.warnings(), IsEmpty());
}

TEST(Generators, DeriveFrFromFl) {
  const Solved dragon = drawn("[0, 0], [1, 1], [2, 0]", R"(, "sides": "l r")");
  EXPECT_EQ(dragon["rules"]["FL"].text(), "+FL--FR+");
  EXPECT_EQ(dragon["rules"]["FR"].text(), "-FL++FR-");
  expect_exactly(dragon["dimension"], "2");
}

TEST(Generators, WithoutRulesStillHaveADimension) {
  const Solved unequal = drawn("[0, 0], [9, 12], [25, 0]");
  expect_exactly(unequal["dimension"], "2");
  EXPECT_FALSE(unequal.has("rules") || unequal.has("scale"));
  EXPECT_THAT(unequal.warnings(), ElementsAre("unequal-segments"));

  const Solved skew = drawn("[0, 0], [5, 0], [9, 3], [9, 8]");
  expect_exactly(skew["scale"], "5/sqrt(145)");
  EXPECT_FALSE(skew.has("rules"));
  EXPECT_THAT(skew.warnings(), ElementsAre("no-common-angle"));
}

TEST(Generators, StartAlongTheFirstSegmentIfTheChordIsAskew) {
  const Solved result = drawn("[0, 0], [1, 0], [1, 1], [2, 1]");
  EXPECT_EQ(result["rules"]["F"].text(), "F+F-F");
  expect_exactly(result["scale"], "1/sqrt(5)");
  EXPECT_THAT(result.warnings(), ElementsAre("off-chord"));
}

TEST(Generators, AreRefusedIfTheirCopiesDoNotShrink) {
  EXPECT_THAT(refused(R"({"generator": [[0, 0], [1, 0], [0, 0]]})"),
              HasSubstr("ends where it starts"));
  EXPECT_THAT(refused(R"({"generator": [[0, 0], [1, 0], [1, 0], [2, 0]]})"),
              HasSubstr("generator[2]: this point repeats"));
  EXPECT_THAT(refused(R"({"generator": [[0, 0], [0, 1], [1, 1], [1, 0]]})"),
              HasSubstr("no shorter than the chord"));
  EXPECT_THAT(refused(R"({"generator": [[0, 0], [1, 1], [2, 0]], "sides": "L"})"),
              HasSubstr("1 letter for the generator's 2 segments"));
  EXPECT_THAT(refused(R"({"generator": [[0, 0], [1, 1], [2, 0]], "sides": "LX"})"),
              HasSubstr("only the letters L and R"));
}

}  // namespace
}  // namespace showwork::fractal_dim
