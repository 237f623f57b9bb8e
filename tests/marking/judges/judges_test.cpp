#include "marking/judges/judges.hpp"

#include <gmock/gmock.h>

#include "core/base/work.hpp"
#include "core/number/parse.hpp"
#include "marking/marker/report.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

bool accepts(const char* given, const char* right, const Precision& precision = {}) {
  return precision.accepts(parse_number(given), parse_number(right));
}

TEST(Precision, TakesTwoPlacesAndTwoDigitsRoundedOrCut) {
  for (const char* given : {"1/6", "0.17", "0.16", "0.167", "0.166", "0.1667", "0.1666666667"}) {
    EXPECT_TRUE(accepts(given, "1/6")) << given;
  }
  for (const char* given : {"0.2", "0.15", "0.18", "0.168", "0.1668", "-0.17", "0"}) {
    EXPECT_FALSE(accepts(given, "1/6")) << given;
  }
  EXPECT_TRUE(accepts("-0.16", "-1/6"));
  EXPECT_TRUE(accepts("1.3", "1.2996"));  // 1.30
  EXPECT_TRUE(accepts("0.0033", "1/300"));
  EXPECT_FALSE(accepts("0.003", "1/300"));
  EXPECT_FALSE(accepts("0", "1/300"));
  EXPECT_FALSE(accepts("7.99", "8"));
  EXPECT_FALSE(accepts("0.01", "0"));
  EXPECT_TRUE(accepts("1.26", "log 4 / log 3"));
}

TEST(Precision, FollowsTheAuthorsSettings) {
  EXPECT_TRUE(accepts("1.2", "log 4 / log 3", {.tolerance = Rational(1, 10)}));
  EXPECT_FALSE(accepts("1.26", "log 4 / log 3", {.tolerance = Rational(1, 1000)}));
  EXPECT_FALSE(accepts("0.3333333333333", "1/3", {.tolerance = 0}));
  EXPECT_TRUE(accepts("log_3(4)", "log 4 / log 3", {.tolerance = 0}));
  EXPECT_TRUE(accepts("0.2", "1/6", {.decimals = 1}));
  EXPECT_FALSE(accepts("0.167", "1/6", {.decimals = 4}));
}

List letters(std::string_view word) {
  return list_of(word, [](char letter) { return std::string(1, letter); });
}

Judgement judged(const Judge& judge, const Value& given, const Value& right,
                 const Shape& shape = shape::list(shape::name())) {
  return apply(judge, given, right, {shape, {}, 1});
}

Rational credit(const Judge& judge, std::string_view given, std::string_view right) {
  return judged(judge, letters(given), letters(right)).credit;
}

TEST(Judges, TakeOneShareForEachEdit) {
  EXPECT_EQ(credit(judge::sequence(), "abcde", "abcde"), 1);
  for (const char* given : {"abde", "abxcde", "abxde", "acbde"}) {
    EXPECT_EQ(credit(judge::sequence(), given, "abcde"), Rational(4, 5)) << given;
  }
  EXPECT_EQ(credit(judge::sequence(), "abcdefghij", "ace"), 0);
  EXPECT_EQ(credit(judge::sequence(), "a", ""), 0);
  EXPECT_EQ(credit(judge::positions(), "bcd", "abcd"), 0);
}

TEST(Judges, CountEditsExactlyInLongListsUntilTheMeterRunsOut) {
  std::string right;
  for (int i = 0; i < 600; ++i) right += static_cast<char>('a' + i % 26);
  const std::string shifted = right.substr(1) + '!';  // One item is removed, and one is added.
  EXPECT_EQ(credit(judge::sequence(), shifted, right), Rational(598, 600));
  const WorkMeter meter(10'000);
  EXPECT_THROW(credit(judge::sequence(), shifted, right), TooMuchWork);
}

TEST(Judges, LetACycleStartAnywhere) {
  EXPECT_EQ(credit(judge::cycle(), "cdeab", "abcde"), 1);
  EXPECT_EQ(credit(judge::cycle(), "cdeabc", "abcde"), 1);
  EXPECT_EQ(credit(judge::cycle(), "xdeab", "abcde"), Rational(4, 5));
  EXPECT_EQ(judged(judge::cycle(), letters("cdxab"), letters("abcde")).first_error, 3);
  EXPECT_EQ(credit(judge::cycle(), "", "abc"), 0);
}

TEST(Judges, GiveLittleForListingEverything) {
  EXPECT_EQ(credit(judge::set(), "cab", "abc"), 1);
  EXPECT_EQ(credit(judge::set(), "cax", "abc"), Rational(2, 3));
  EXPECT_EQ(credit(judge::set(), "aaa", "abc"), Rational(1, 3));
  EXPECT_EQ(credit(judge::set(), "abcdef", "abc"), 0);
}

TEST(Judges, GiveNothingForAPathsEndsAlone) {
  EXPECT_EQ(credit(judge::path(), "st", "sabt"), 0);
  EXPECT_EQ(credit(judge::path(), "sat", "sabt"), Rational(1, 3));
  EXPECT_EQ(credit(judge::path(), "t", "s"), 0);
}

TEST(Judges, AverageOverEntries) {
  const Shape shape = shape::map(shape::number().or_else("∞"));
  const Record right{{"a", 1}, {"b", 2}, {"c", {}}};
  const auto credit_of = [&](const Record& given) {
    return judged(judge::usual(), given, right, shape).credit;
  };
  EXPECT_EQ(credit_of({{"b", 2}, {"a", 1}}), 1);
  EXPECT_EQ(credit_of({{"a", 1}, {"b", 3}, {"c", {}}}), Rational(2, 3));
  EXPECT_EQ(credit_of({{"a", 1}, {"b", 2}, {"z", 0}}), Rational(2, 3));
  EXPECT_EQ(credit_of({}), 0);
}

TEST(Judges, SayWhenANumberIsNotPreciseEnough) {
  const Number right = parse_number("log 4 / log 3");
  const Fault coarse = *judged(judge::usual(), Rational(13, 10), right, shape::number()).fault;
  EXPECT_THAT(plain(coarse.correction), HasSubstr("1.3 is not precise enough for ≈1.2619"));
  EXPECT_THAT(plain(coarse.hint), ::testing::Not(HasSubstr("1.2")));
  EXPECT_EQ(plain(judged(judge::usual(), 9, 8, shape::number()).fault->correction),
            "it should be 8, not 9");
}

TEST(Judges, CallOnlyARealRoundingTooCoarse) {
  const Precision usual;
  const Rational right(5, 3);
  EXPECT_TRUE(usual.is_too_coarse(2, right));
  EXPECT_TRUE(usual.is_too_coarse(Rational(17, 10), right));
  for (const Rational& given :
       {Rational(1), Rational(16, 10), Rational(168, 100), Rational(167, 100)}) {
    EXPECT_FALSE(usual.is_too_coarse(given, right)) << given.to_string();
  }
}

TEST(Judges, GiveTheSameHintHoweverNearANumberIs) {
  const auto hint = [](const Rational& given, const Rational& right) {
    return plain(judged(judge::usual(), given, right, shape::number()).fault->hint);
  };
  for (const Rational& given : {Rational(2), Rational(17, 10), Rational(168, 100)}) {
    EXPECT_EQ(hint(given, Rational(5, 3)), hint(given, 900));
  }
  EXPECT_THAT(hint(Rational(17, 10), 900), HasSubstr("if you rounded"));
  EXPECT_EQ(hint(2, 900), "this is not right");
}

TEST(Judges, HoldATinyNumberToItsOwnScale) {
  const Number tiny = parse_number("3e-10");
  for (const Precision& precision : {Precision(), Precision{.decimals = 3}}) {
    for (const char* wrong : {"0", "4e-10", "-3e-10", "1e-9"}) {
      EXPECT_FALSE(precision.accepts(parse_number(wrong), tiny)) << wrong;
    }
    EXPECT_FALSE(precision.accepts(0, parse_number("ln(2) * 1e-10")));
    EXPECT_FALSE(precision.accepts(tiny, 0));
    EXPECT_TRUE(precision.accepts(parse_number("6.9e-11"), parse_number("ln(2) * 1e-10")));
    EXPECT_TRUE(precision.accepts(parse_number("2.9999999999999995e-10"), tiny));
    // What floating point gives for the cosine of 90°.
    EXPECT_TRUE(precision.accepts(parse_number("6.123e-17"), 0));
  }
}

TEST(Judges, QuoteDecimalsAsTheyWereWritten) {
  const Vector given{Rational(173, 50), Rational(1, 3)};
  const Vector right{Rational(1, 2), 2};
  EXPECT_EQ(plain(judged(judge::usual(), given, right, shape::point()).fault->correction),
            "it should be (1/2, 2), not (3.46, 1/3)");
}

TEST(Report, NeverRoundsUpToFullMarks) {
  const Report report{.parts = {{.name = "a", .score = Rational(999, 1000), .max_score = 1}}};
  EXPECT_THAT(render_text(report_page(report)), HasSubstr("Score: 0.99 of 1\n"));
}

TEST(Multiples, AreRightExactlyOrRoundedButOnlyWithTheFactorsAllowed) {
  const auto alike = [](Factor allowed, const Vector& given, const Vector& right) {
    return same_up_to(allowed)(given, right, {shape::vector(), {}, 1});
  };
  const auto hundredths = [](int count) { return Rational(count, 100); };
  const Vector normal{1, -2, 3};
  EXPECT_TRUE(alike(Factor::positive, {2, -4, 6}, normal));
  EXPECT_TRUE(alike(Factor::positive, {hundredths(27), hundredths(-53), hundredths(80)}, normal));
  EXPECT_FALSE(alike(Factor::positive, {hundredths(27), hundredths(-57), hundredths(80)}, normal));
  EXPECT_FALSE(alike(Factor::positive, -normal, normal));
  EXPECT_TRUE(alike(Factor::nonzero, -3 * normal, normal));
  EXPECT_FALSE(alike(Factor::nonzero, {0, 0, 0}, normal));
  EXPECT_FALSE(alike(Factor::nonzero, {1, -2}, normal));
  EXPECT_FALSE(alike(Factor::nonzero, Rational(1, 1'000'000'000'000) * Vector{1, 1, 1}, normal));
  EXPECT_TRUE(alike(Factor::sign, -normal, normal));
  EXPECT_FALSE(alike(Factor::sign, 2 * normal, normal));
}

}  // namespace
}  // namespace showwork
