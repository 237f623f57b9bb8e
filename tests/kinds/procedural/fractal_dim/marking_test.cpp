#include <cmath>
#include <complex>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "kinds/procedural/fractal_dim/subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::fractal_dim {
namespace {

using testing::Checked;
using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view everything =
    R"("ask": ["rules", "angle", "strings", "copies", "scale", "dimension"])";

Checker koch_checker(std::string_view more = everything) {
  return {kind(),
          fmt::format(R"({{"generator": [[0,0], [1,0], ["3/2","sqrt(3)/2"], [2,0], [3,0]], {}}})",
                      more)};
}

Checker dragon_checker() {
  return {kind(), R"({"generator": [[0, 0], [1, 1], [2, 0]], "sides": "LR"})"};
}

/// A walk on the grid: the heading of each step, in right angles.
struct GridWalk {
  std::vector<int> headings;

  /// One that ends on the x axis, at least 2 from its start, and that turns somewhere.
  static GridWalk random(Random& random) {
    GridWalk walk{std::vector<int>(random.between(3, 5), 0)};
    for (int bumps = random.between(1, 3); bumps > 0; --bumps) {
      walk.headings.insert(walk.headings.end(), {1, 3});
    }
    random.shuffle(walk.headings);
    return walk;
  }

  std::complex<double> end(std::size_t steps) const {
    std::complex<double> at;
    for (std::size_t i = 0; i < steps; ++i) at += std::pow(std::complex(0.0, 1.0), headings[i]);
    return {std::round(at.real()) + 0.0, std::round(at.imag()) + 0.0};
  }
  double squared_chord() const { return std::norm(end(headings.size())); }

  Checker checker(std::string_view more = everything) const {
    std::vector<std::string> points;
    for (std::size_t i = 0; i <= headings.size(); ++i) {
      points.push_back(fmt::format("[{}, {}]", end(i).real(), end(i).imag()));
    }
    return {kind(), fmt::format(R"({{"generator": [{}], {}}})", join(points, ","), more)};
  }

  /// `turns` spells 0 to 3 right angles to the left. The turtle starts at the heading `start`.
  std::string rule(const std::vector<std::string>& turns = {"", "+", "++", "-"},
                   const std::string& name = "F", int start = 0) const {
    std::string text;
    int heading = start;
    for (const int next : headings) {
      text += turns[(next - heading + 4) % 4] + name;
      heading = next;
    }
    return text + turns[(start - heading + 4) % 4];
  }

  /// All the answers, as one who saw this walk would work them out.
  std::string sheet(const std::string& rule, const std::string& name = "F", int angle = 90) const {
    return fmt::format(
        "rules: {0} -> {1}\nangle: {2}\nstrings:\n0: {0}\n1: {1}\n2: {3}\nN = {4}\n"
        "σ = 1/sqrt({5})\nD = {6:.4f}\n",
        name, rule, angle, replace_all(rule, name, rule), headings.size(), squared_chord(),
        2 * std::log(headings.size()) / std::log(squared_chord()));
  }
};

TEST(FractalMarking, AsksByDefaultOnlyForWhatIsNotGiven) {
  const std::string given = Checker(kind(), R"({"copies": 4, "scale": "1/3"})").blank();
  EXPECT_THAT(given, HasSubstr("\ndimension:"));
  EXPECT_THAT(given, Not(HasSubstr("\ncopies:")));
  EXPECT_THAT(given, Not(HasSubstr("\nscale:")));
  EXPECT_THAT(dragon_checker().blank(), HasSubstr("\nrules:"));
}

TEST(FractalMarking, AnyRulesThatDrawTheCurveEarnFullMarks) {
  struct Notation {
    std::vector<std::string> turns;
    int angle;
  };
  const std::vector<Notation> notations{
      {{"", "+", "--", "-"}, 90},       {{"+-", " + ", "|", " − "}, 90},
      {{"", "---", "++", "|+"}, 90},    {{"", "++", "++++", "--"}, 45},
      {{"", "+++", "|", "---"}, 30},    {{"", "-", "--", "+"}, 270},
      {{"", "+++++", "|", "-----"}, 18}};
  Random random(1);
  for (int round = 0; round < 25; ++round) {
    const GridWalk walk = GridWalk::random(random);
    const Checker check = walk.checker();
    for (const auto& [turns, angle] : notations) {
      const std::string name = std::vector{"F", "G", "A", "Seg"}[random.below(4)];
      const std::string rule = walk.rule(turns, name, random.between(0, 3));
      const Checked text = check(walk.sheet(rule, name, angle));
      EXPECT_TRUE(text.has_full_marks()) << walk.sheet(rule, name, angle) << text.text();

      const auto json = [&, angle = angle](const std::string& body) {
        return fmt::format(R"({{"answers": {{"rules": {{"{}": "{}"}}, "angle": {}}}}})", name, body,
                           angle);
      };
      EXPECT_EQ(check(json(rule)).score(), 2) << json(rule);
      EXPECT_LT(check(json(rule + turns[1]))["rules"].score, 1) << json(rule);
      EXPECT_LT(check(json(rule + name))["rules"].score, 1) << json(rule);
    }
  }
}

TEST(FractalMarking, OneWrongTurnCostsTwoSegmentsAndTheRestFollows) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const GridWalk walk = GridWalk::random(random);
    const std::size_t count = walk.headings.size();
    GridWalk seen = walk;
    const std::size_t at = 1 + random.below(count - 1);
    for (std::size_t i = at; i < count; ++i) seen.headings[i] = (seen.headings[i] + 1) % 4;
    if (seen.squared_chord() <= 1) continue;
    std::string rule = walk.rule();
    std::size_t position = rule.find('F');
    for (std::size_t i = 0; i < at; ++i) position = rule.find('F', position + 1);
    rule.insert(position, "+");

    const Checked marks = walk.checker()(seen.sheet(rule));
    EXPECT_EQ(marks.score(), 6 - Rational(2) / count) << seen.sheet(rule) << marks.text();
    EXPECT_THAT(marks["rules"].feedback, HasSubstr(fmt::format("segment {}:", at)));
  }
}

TEST(FractalMarking, ASmallErrorInOneGenerationCostsThatGeneration) {
  Random random(3);
  const Checker check(kind(), R"({"lsystem": {"axiom": "F", "rules": {"F": "F+Ff-F"}, "angle": 90},
      "generations": 4, "ask": {"strings": 8}, "marking": {"follow_through": "1/2"}})");
  for (int round = 0; round < 20; ++round) {
    const int error = random.between(1, 4);
    std::string word = "F";
    std::string sheet = "strings:\n0: F\n";
    for (int n = 1; n <= 4; ++n) {
      word = replace_all(word, "F", "F+Ff-F");
      if (n == error) word.erase(random.below(word.size()), 1);
      sheet += fmt::format("{}: {}\n", n, word);
    }
    EXPECT_EQ(check(sheet).score(), 2 * (error - 1) + (4 - error)) << sheet;
    EXPECT_EQ(check(sheet)["strings"].first_error, error + 1);
  }
}

TEST(FractalMarking, TheLastGenerationAloneEarnsItsShare) {
  const Checker check(kind(), R"({"lsystem": {"axiom": "F", "rules": {"F": "FF"}, "angle": 90},
      "generations": 2, "ask": {"strings": 2}})");
  const auto last = check("strings:\n2: FFFF")["strings"];
  EXPECT_EQ(last.score, 1);
  EXPECT_NE(last.feedback.find("Generation 1: it is missing"), std::string::npos) << last.feedback;
  // Here every generation is one too late.
  EXPECT_EQ(check("strings:\n1: FFFF\n2: FFFFFFFF").score(), 0);
}

TEST(FractalMarking, GenerationsThatAreNumberedTooLowAreLeftToAPerson) {
  const Checker check(kind(), R"({"lsystem": {"axiom": "F", "rules": {"F": "FF"}, "angle": 90},
      "generations": 2, "ask": {"strings": 2}})");
  EXPECT_EQ(check("strings:\n0: FF\n1: FFFF")["strings"].verdict, "unreadable");
  EXPECT_EQ(check("strings:\n1: FF\n2: FFFF").score(), 2);
  EXPECT_EQ(check("strings:\n1. F\n2. FF\n3. FFFF").score(), 2);
  EXPECT_EQ(koch_checker()("strings:\n0: A+A--A+A")["strings"].verdict, "unreadable");
}

TEST(FractalMarking, ReadsAHurriedSheet) {
  const Checked marks = koch_checker()(
      "F → F + F − − F + F\nθ = 60 degrees\nN = 4 copies, sigma = 0.33\n"
      "D = ln 4/ln(1/0.33) = 1.25\nstrings:\nn=1: F+F--F+F\n"
      "n=2: F+F--F+F + F+F--F+F -- F+F--F+F + F+F--F+F\n");
  EXPECT_TRUE(marks.has_full_marks()) << marks.text();
}

TEST(FractalMarking, IgnoresTheTextAroundARule) {
  for (const char* rules :
       {"p1: F -> F+F--F+F", "F ::= F+F--F+F", "f -> F+F--F+F", "F -> F+F--F+F where + turns left",
        "F -> F+F--F+F, + -> +", "seg -> seg + seg - - seg + seg"}) {
    EXPECT_EQ(koch_checker()(std::string("rules: ") + rules)["rules"].verdict, "correct") << rules;
  }
}

TEST(FractalMarking, KnowsTheDragonInItsUsualForms) {
  const Checker check = dragon_checker();
  for (const char* rules :
       {"FL -> +FL--FR+\nFR -> -FL++FR-\nangle: 45", "Fl -> Fl-Fr-\nFr -> +Fl+Fr\nangle: 90",
        "F_R = +F_L+F_R, F_L = F_L-F_R-\nangle: 90",
        "axiom = FX\nX -> X-YF-\nY -> +FX+Y\nangle: 90"}) {
    EXPECT_EQ(check(std::string("rules:\n") + rules).score(), 5) << rules;
  }
  // Each of these is right in generation 1 alone.
  EXPECT_EQ(check("rules: FL -> +FL--FR+")["rules"].score, 2);
  EXPECT_EQ(check("rules: FL -> FL--FR++, FR -> -FL++FR-")["rules"].score, 2);
  EXPECT_LT(check("rules: F -> +F--F+")["rules"].score, 2);
}

TEST(FractalMarking, ADifferenceInALateGenerationIsFound) {
  const std::string rules =
      "rules: A -> B+B--B+B, B -> C+C--C+C, C -> E+E--E+E, E -> H+H--H+H, H -> ";
  EXPECT_EQ(koch_checker()(rules + "A+A--A+A")["rules"].verdict, "correct");
  EXPECT_NE(koch_checker()(rules + "A-A++A-A")["rules"].verdict, "correct");
}

TEST(FractalMarking, TheAngleMustGoWithTheRules) {
  const Checker check = koch_checker();
  EXPECT_EQ(check("rules: F -> F++F----F++F\nangle: 60")["angle"].score, 0);
  EXPECT_EQ(check("rules: F -> F+F--F+F\nangle: 30").score(), 1);
  EXPECT_EQ(check("rules: F -> F++F----F++F+\nangle: 30").score(), Rational(3, 2));
  EXPECT_EQ(check("rules: F -> F-F++F-F\nangle: 60").score(), Rational(3, 2));
  EXPECT_EQ(check("rules: F -> F-F++F-F\nangle: -60").score(), 2);

  const Checker tent(kind(), R"({"generator": [[0, 0], [4, 3], [8, 0]]})");
  EXPECT_EQ(tent("rules: F -> F--F++\nangle: 36.87").score(), 5);
  EXPECT_EQ(tent("rules: F -> F-F+\nangle: 73.74").score(), 5);
  EXPECT_EQ(tent("rules: F -> F--F++\nangle: 37").score(), 4);
}

TEST(FractalMarking, TheDimensionFollowsFromTheirCopiesAndScale) {
  const Checker check = koch_checker();
  for (const char* sheet : {"N=5\nσ=1/3\nD=1.46", "N=5\nσ=0.33\nD=1.45", "N=5\nσ=0.33\nD=1.465",
                            "N=5\nσ=3\nD=1.46", "N=4\nσ=0.17\nD=0.7737", "N=12\nD=2.26"}) {
    EXPECT_EQ(check(sheet)["dimension"].verdict, "follow-through") << sheet;
  }
  EXPECT_EQ(check("N=5\nσ=1/3\nD=1.5")["dimension"].score, 0);
  // These are the values of some other fractal.
  EXPECT_EQ(check("N=5\nσ=1/4\nD=1.16")["dimension"].score, 0);
}

TEST(FractalMarking, NamesEachMistakeWhereItIsWrong) {
  const Checker check = koch_checker();
  for (const char* sheet : {"D = 0.79", "D = -1.26", "N=5\nD = log 3/log 5"}) {
    EXPECT_EQ(check(sheet)["dimension"].mistake, "ratio-inverted") << sheet;
  }
  for (const char* sheet : {"D = 4/3", "D = 12", "D = 0.75", "D = ln(4/3)"}) {
    EXPECT_EQ(check(sheet)["dimension"].mistake, "copies-over-scale") << sheet;
  }
  EXPECT_EQ(check("σ = 3")["scale"].mistake, "ratio-inverted");
  EXPECT_EQ(check("D = 1.5")["dimension"].mistake, "");

  const testing::Marked line =
      Checker(kind(), R"({"copies": 3, "scale": "1/3"})")("1")["dimension"];
  EXPECT_EQ(line.verdict, "correct");
  EXPECT_EQ(line.mistake, "");
}

TEST(FractalMarking, GamingEarnsNothing) {
  const Checker check = koch_checker();
  for (const char* sheet :
       {"N=1\nσ=1/2\nD=0", "N=3\nσ=1/3\nD=1", "N=4\nσ=1/4\nD=1", "N=4\nσ=1/2\nD=2",
        "N=3\nσ=0.33\nD=0.99", "N=100\nσ=1/7\nD=log 100/log 7", "N=none\nσ=0\nD=0",
        "N=1e300\nσ=1e-300\nD=1", "N=-4\nσ=1\nD=none"}) {
    EXPECT_EQ(check(sheet)["dimension"].score, 0) << sheet;
  }
  for (const std::string& rule :
       {std::string("F"), std::string("FF"), std::string("\"\""), std::string("F]["),
        replace_all(std::string(3000, 'F'), "F", "F+F--"), std::string(30'000, 'F')}) {
    const std::string sheet =
        fmt::format("rules: F -> {0}\nstrings:\n0: F\n1: {0}\n2: {0}{0}\nN=2\nσ=1/2\nD=1", rule);
    EXPECT_EQ(check(sheet).score(), 0) << rule.substr(0, 20);
  }
  EXPECT_EQ(check("strings:\n0: F\n1: FF\n2: F+F--F+FF+F--F+F").score(), 0);
}

TEST(FractalMarking, HintsHoldNoRightValue) {
  const std::string sheet =
      "rules: F -> F+F-F+F\nangle: 45\nstrings:\n0: F\n1: FF\nN=7\nσ=1/9\nD=0.79";
  const std::string full = koch_checker()(sheet).text();
  const std::string hints = koch_checker()(sheet, Disclosure::hint).text();
  for (const char* value : {"120", "60", "--F", "1/3", "1.26", "be 4"}) {
    EXPECT_THAT(full, HasSubstr(value));
    EXPECT_THAT(hints, Not(HasSubstr(value)));
  }
  EXPECT_THAT(hints, HasSubstr("ratio-inverted"));
}

}  // namespace
}  // namespace showwork::fractal_dim
