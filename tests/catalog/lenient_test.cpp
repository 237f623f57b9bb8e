// A lenient reading may earn marks, but never costs any, and never passes over a second thought.

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

/// Marks sheets for the example of a kind.
struct ExampleMarker {
  ExampleMarker(std::string_view kind, const std::string& ask)
      : problem(read_problem({"problem", std::string(find_kind(catalog(), kind).example)},
                             catalog(), {.overrides = {"ask=" + ask}})) {}

  Report report(const std::string& sheet, Disclosure disclosure = Disclosure::full) const {
    return mark(key, {"sheet", sheet}, disclosure);
  }
  Verdict verdict(const std::string& sheet) const { return report(sheet).parts.front().verdict; }

  Problem problem;
  AnswerKey key = answer_key_of(problem);
};

/// `answers` are separated by `|`.
void expect_verdicts(std::string_view kind, const std::string& part, Verdict verdict,
                     std::string_view answers) {
  const ExampleMarker example(kind, "[\"" + part + "\"]");
  for (const std::string_view answer : split(answers, '|')) {
    EXPECT_EQ(example.verdict(part + ": " + std::string(answer)), verdict) << answer;
  }
}

/// Each pattern has `@` where the value goes.
void expect_lenient(std::string_view kind, const std::string& part, const char* right,
                    const char* wrong, std::string_view patterns) {
  expect_verdicts(kind, part, Verdict::correct, replace_all(patterns, "@", right));
  expect_verdicts(kind, part, Verdict::unreadable, replace_all(patterns, "@", wrong));
}

TEST(Lenient, AReadingCountsOnlyIfItIsRight) {
  expect_lenient("astar-trace", "cost", "8", "7",
                 "@ (less than 11)|@ (h = 0 at the goal)|@ of course|I count @");
  expect_lenient("velocity-obstacle", "allowed", "yes", "no",
                 "\ngoing east: yes\ngoing north: no\ngoing west: @");
  expect_lenient("intercept", "time", "2", "3", "t = @ (reject -3.4)|t = @ or t = -5, take t = @");
  expect_lenient("intercept", "point", "(9, 7)", "(9, 8)",
                 "at t = 2 it is at @|runner (1, 3) + drift (8, 4) = @");
}

TEST(Lenient, APlainCommentDoesNotKeepAWrongAnswerFromBeingMarked) {
  expect_verdicts("intercept", "time", Verdict::incorrect, "7 (the ball is fast)|2\nfinal: 9");
  expect_verdicts("ear-clip", "ears", Verdict::partial, "0, 2, 3, 5 (6 is reflex)");
  expect_verdicts("ear-clip", "ears", Verdict::correct, "0, 2, 3, 5, 6 (1 and 4 are reflex)");
}

TEST(Lenient, NoSecondThoughtOnANumberIsPassedOver) {
  expect_verdicts("astar-trace", "cost", Verdict::unreadable,
                  "8 (9)|8 (I mean 9)|8 (make that 9)|8, changed my mind: 9|8 (9 really)|8 but it "
                  "could be 9|8 at least|8 or 9|"
                  "8 (now 9)|8 (corrected to 9)|8 (it is 9)|8 dozen|8 k|8 and a half|8 over 2|8 "
                  "out of 10|8 less than 10|8 + h|"
                  "nearly 8|exceeds 8|cube of 8|8 is too small|8 (not)|8 (rejected)|8 (too "
                  "small)|8 (doubled)|8, c = 9|"
                  "8 rounds to 10|8 (I calculated 9)|8 (off by 1)|8 scaled by 2|8 to the power of "
                  "2|8 times 2|1/cost = 8|"
                  "the longest path costs 8|8 edges, 3 blocked, 5 cost");
}

TEST(Lenient, NoChangeToAListIsPassedOver) {
  expect_verdicts("astar-trace", "path", Verdict::unreadable,
                  "s, a, b, t (reversed)|avoid s, a, b, t|s, a, b, t is blocked|s, a, b, t (I mean "
                  "s, a, t)|s, a, b, t (skip b)|"
                  "s, a, b, t then it returns to a|s, a, b, t is longer than s, a, t|s, a, skip b, "
                  "t|rejected: s, a, b, t");
  expect_verdicts(
      "astar-trace", "d", Verdict::unreadable,
      "s=0, a=3, b=5, t=8 (t is really 9)|s=0, a=3, b=5 (now 6), t=8|0, 3, 5, 8 for t, b, a, s");
  expect_verdicts("ear-clip", "ears", Verdict::unreadable,
                  "0, 2, 3, 5, 6 (1 too)|0, 2, 3, 5, 6 (1 is an ear)|0, 2, 3, 5, 6 (1 was "
                  "missed)|0, 2, 3, 5, 6 (6 is reflex)|"
                  "0, 2, 3, 5, 6 are reflex|0, 2, 3, 5\nreflex: 6|0, 2, 3, 5, remaining 6|0, 2, 3, "
                  "5, 6 (cross the last one out)");
  expect_verdicts("velocity-obstacle", "allowed", Verdict::unreadable,
                  "second: yes, first: no, third: yes|yes (blocked), no, yes|only the first and "
                  "third are forbidden");
}

TEST(Lenient, NoChangeToANameOrAPointIsPassedOver) {
  expect_verdicts(
      "pursuit", "winner", Verdict::unreadable,
      "the pursuer can't win|pursuer (loses)|it escapes the pursuer|the pursuer gets caught");
  expect_verdicts("intercept", "point", Verdict::unreadable,
                  "(9, 7) (y first)|(9, 7), where this is (y, x)|(9, 7) with x = 10|(9, 7) rotated "
                  "by 90|past (9, 7)|from (9, 7) to (10, 8)");
}

TEST(Lenient, ASetMayBeGivenByWhatItLeavesOut) {
  expect_verdicts("velocity-obstacle", "allowed", Verdict::correct,
                  "all but the second|only the first and the last");
  expect_verdicts("velocity-obstacle", "allowed", Verdict::partial,
                  "all but the third|all of them");
  expect_verdicts("velocity-obstacle", "allowed", Verdict::unreadable, "all free|all inside");
}

TEST(Lenient, FindsAnAnswerInASentence) {
  const ExampleMarker example("intercept", R"(["time", "point"])");
  EXPECT_TRUE(example.report("They meet at time 2, and the point is (9, 7).").has_full_marks());
  EXPECT_EQ(example.verdict("They meet at time 3, and the point is (9, 7)."), Verdict::unreadable);
  EXPECT_EQ(example.verdict("They meet at time 2. Or maybe later."), Verdict::unreadable);
}

TEST(Lenient, AnAnswerIsNotMissingIfItMayHaveBeenPassedOver) {
  const ExampleMarker example("intercept", R"(["point", "angle"])");
  EXPECT_TRUE(has(example.report("point: (9, 7) of course, aiming 25.56 ahead").parts,
                  Verdict::unreadable, &PartReport::verdict));
  for (const PartReport& part : example.report("aim 25.56 ahead for 2 s\npoint: (9, 7)").parts) {
    EXPECT_NE(part.verdict, Verdict::missing);
  }
}

TEST(Lenient, AnAnswerIsNotMissingIfItsLabelIsUnknown) {
  const ExampleMarker example("flock", R"(["neighbors", "cohesion"])");
  EXPECT_EQ(example.verdict("nbrs: {b}\ncohesion: (2, 2)"), Verdict::unreadable);
  EXPECT_EQ(example.verdict("Name: Kim\ncohesion: (2, 2)"), Verdict::missing);
}

TEST(Lenient, DoesNotSettleAnAnswerThatIsGivenTwice) {
  EXPECT_EQ(ExampleMarker("astar-trace", R"(["cost"])").verdict("cost: 8 of course\ncost: 9"),
            Verdict::unreadable);
}

TEST(Lenient, ShowsItsReadingWithoutSayingWhetherItIsRight) {
  const ExampleMarker example("astar-trace", R"(["cost"])");
  const auto shown = [&](const std::string& value) {
    return render_text(
        report_page(example.report("cost: " + value + " of course", Disclosure::reading)));
  };
  EXPECT_THAT(shown("8"), HasSubstr("It seems to mean 8."));
  EXPECT_EQ(replace_all(shown("7"), "7", "8"), shown("8"));
}

}  // namespace
}  // namespace showwork
