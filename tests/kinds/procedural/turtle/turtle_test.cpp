#include <cmath>

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/turtle/kind.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::turtle {
namespace {

using testing::as_json;
using testing::Checker;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "turtle"); }

Record system_of(const std::string& axiom, const Value& rule, const Rational& angle) {
  return {{"axiom", axiom}, {"rules", Record{{"F", rule}}}, {"angle", angle}};
}

/// A turtle that turns by Rodrigues' formula, and calls itself for a branch.
struct Walker {
  Spot3 position;
  Spot3 heading{1, 0, 0};
  Spot3 up{0, 0, 1};

  void turn(Spot3 axis, double degrees) {
    const double angle = to_radians(degrees);
    for (Spot3* v : {&heading, &up}) {
      *v = direction_of(std::cos(angle) * *v + std::sin(angle) * cross(axis, *v) +
                        (1 - std::cos(angle)) * dot(axis, *v) * axis);
    }
  }

  void steer(char c, double angle) {
    if (c == '+' || c == '-') turn(up, c == '+' ? angle : -angle);
    if (c == '^' || c == '&') turn(direction_of(cross(heading, up)), c == '^' ? angle : -angle);
    if (c == '/' || c == '\\') turn(heading, c == '/' ? angle : -angle);
    if (c == '|') turn(up, 180);
  }

  void walk(std::string_view& rest, double angle, std::vector<double>& ends) {
    while (!rest.empty()) {
      const char c = rest.front();
      rest.remove_prefix(1);
      if (c == ']') return;
      if (c == '[') Walker(*this).walk(rest, angle, ends);
      steer(c, angle);
      const Spot3 to = position + heading;
      if (c == 'F') ends.insert(ends.end(), {position.x, position.y, position.z, to.x, to.y, to.z});
      if (c == 'F' || c == 'f') position = to;
    }
  }
};

TEST(Turtle, AgreesWithRotatingAboutEachAxis) {
  Random random(1);
  const std::vector<std::string> pieces{"F", "F", "f", "+", "-", "^", "&", "\\", "/", "|", "[^F]"};
  for (int round = 0; round < 60; ++round) {
    std::string rule = "F";
    for (int i = 0; i < 8; ++i) rule += random.pick(pieces);
    const Rational angle = random.pick(std::array<Rational, 4>{90, 60, 45, Rational(257, 10)});
    const std::string file =
        as_json({{"lsystem", system_of("F", rule, angle)}, {"generations", 3}, {"space", 3}});
    SCOPED_TRACE(file);
    const Solved solved(kind(), file);
    std::string word = "F";
    for (int n = 0; n < 3; ++n) word = replace_all(word, "F", rule);
    ASSERT_EQ(solved["string"].text(), word);
    Walker walker;
    std::vector<double> ends;
    std::string_view rest = word;
    walker.walk(rest, angle.to_double(), ends);
    expect_near(solved["segments"], ends);
    expect_near(solved["heading"], {walker.heading.x, walker.heading.y, walker.heading.z});
    EXPECT_LT(solved["position"][0].number().ball().radius, 1e-9);
    EXPECT_THAT(solved.warnings(), ::testing::IsEmpty());
  }
}

TEST(Turtle, HasTheMeanOfEveryRunOfRandomNumbers) {
  const Value rule = List{Record{{"p", Rational(1, 3)}, {"to", "f"}},
                          Record{{"p", Rational(2, 3)}, {"to", "F+F"}}};
  const Record problem{{"lsystem", system_of("F", rule, 90)}, {"generations", 2}};
  // At most three numbers are used, and each third of the range is as likely as the others.
  Rational total;
  for (int run = 0; run < 27; ++run) {
    Record decided = problem;
    decided.push_back(
        {"random", List{Rational(run % 3, 3), Rational(run / 3 % 3, 3), Rational(run / 9, 3)}});
    total += Solved(kind(), as_json(decided))["segments"].list().size();
  }
  EXPECT_EQ(Solved(kind(), as_json(problem))["expected_segments"].number(), total / 27);
}

TEST(Turtle, ReadsChainsOfPointsAndFollowsTheStudentsString) {
  const Checker check(kind(),
                      as_json({{"lsystem", system_of("F", "F+FF", 90)}, {"generations", 1}}));
  EXPECT_TRUE(check("string: F + F F\nsegments: (0,0) -> (1,0) -> (1,1), (1,1)-(1,2)\n"
                    "position: (1, 2)\nheading: (0, 1)")
                  .has_full_marks());
  EXPECT_EQ(check("segments: (0,0) -> (1,0) -> (1,2)")["segments"].verdict, "correct");
  EXPECT_NE(check("segments: (0,0) -> (1,0) -> (1,3)")["segments"].verdict, "correct");
  EXPECT_EQ(check("string: F -> F+FF")["string"].verdict, "correct");
  EXPECT_EQ(check("string: F+FF (one generation)")["string"].verdict, "manual");
  EXPECT_EQ(check("string: F+FFF")["string"].verdict, "incorrect");
  EXPECT_EQ(check("string: F+F\nposition: (1, 1)")["position"].verdict, "follow-through");
  EXPECT_EQ(check("string: FFFFFF\nposition: (6, 0)").score(), 0);
  EXPECT_EQ(check("position: (1, -2)")["position"].mistake, "turns-swapped");
}

TEST(Turtle, GivesFullMarksToAKeyWhoseStringTakesSeveralLines) {
  const std::string file =
      as_json({{"lsystem", system_of("F", "F\\\\+F", 90)}, {"generations", 5}});
  EXPECT_TRUE(Checker(kind(), file)(Solved(kind(), file).text()).has_full_marks());
}

TEST(Turtle, NeedsOnlyNineDigitsOfAHugeMean) {
  const Value rule = List{Record{{"p", Rational(3, 10)}, {"to", "F"}},
                          Record{{"p", Rational(7, 10)}, {"to", "FF"}}};
  const Checker check(kind(),
                      as_json({{"lsystem", system_of("F", rule, 90)}, {"generations", 100}}));
  // It is 1.7^100.
  EXPECT_TRUE(check("expected_segments: 1.1088993728e23").has_full_marks());
  EXPECT_EQ(check("expected_segments: 1.1088994728e23").score(), 0);
}

TEST(Turtle, NamesWhatIsWrongWithAProblem) {
  const auto refused = [](const Value& rule, Record more) {
    more.push_back({"lsystem", system_of("F", rule, 90)});
    return refusal(kind(), as_json(more));
  };
  const Value half = Record{{"p", Rational(1, 2)}, {"to", "FF"}};
  EXPECT_THAT(refused(List{Value(half)}, {{"generations", 1}}), HasSubstr("add up to 0.5"));
  EXPECT_THAT(refused(List{half, half}, {{"generations", 2}, {"random", List{0, 0}}}),
              HasSubstr("generation 2 needs more"));
  EXPECT_THAT(refused(List{half, half}, {{"generations", 1}, {"random", List{1}}}),
              HasSubstr("less than 1"));
  EXPECT_THAT(refused("F^F", {{"generations", 1}, {"space", 2}}), HasSubstr("pitches or rolls"));
  EXPECT_THAT(refused("FFFFFFFFFFF", {{"generations", 50}}), HasSubstr("generation 6 is longer"));
}

TEST(Turtle, StatesEveryRandomNumberExactly) {
  List numbers(50, "0.5");
  numbers[25] = "0.33333";
  numbers[26] = "1/3";
  const List choices{Record{{"p", "1/3"}, {"to", "F"}}, Record{{"p", "2/3"}, {"to", "FF"}}};
  const Record system{{"axiom", "F"}, {"rules", Record{{"F", choices}}}};
  const std::string file = as_json({{"lsystem", system}, {"generations", 1}, {"random", numbers}});
  EXPECT_THAT(testing::words_of(testing::question_of(kind(), file).data),
              HasSubstr("0.5, 0.33333, 1/3, 0.5"));
}

}  // namespace
}  // namespace showwork::turtle
