#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/number/functions.hpp"
#include "core/number/parse.hpp"
#include "core/number/spelling.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

std::string refusal(const std::string& text) {
  return testing::error_of([&] { parse_number(text); });
}

TEST(Parse, ReadsExactly) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"0.1", "1/10"},
      {".5", "1/2"},
      {"5.", "5"},
      {"-1.5E2", "-150"},
      {"1e-3", "1/1000"},
      {" 1 / 6 ", "1/6"},
      {"1,26", "63/50"},
      {"0,125", "1/8"},
      {"85%", "17/20"},
      {"−3", "-3"},
      {"2√5", "2*sqrt(5)"},
      {"2*SQRT(5)", "2*sqrt(5)"},
      {"√3/2", "sqrt(3)/2"},
      {"1/sqrt(7)", "sqrt(7)/7"},
      {"-2^2", "-4"},
      {"2^3^2", "512"},
      {"3^-2", "1/9"},
      {"3²", "9"},
      {"2³²", "4294967296"},
      {"2¹⁰/3", "1024/3"},
      {"5×10⁻³", "1/200"},
      {"log₂8", "3"},
      {"log₁₆(4)", "1/2"},
      {"½", "1/2"},
      {"2(1+√2)", "2+2*sqrt(2)"},
      {"2 - 3 - 4", "-5"},
      {"12/3/2", "2"},
      {"sin 60°", "sqrt(3)/2"},
      {"log_2(8)", "3"},
      {"log2(8)", "3"},
      {"log10(100)", "2"},
      {"4^(1/2)", "2"},
      {"123456789012345678901234567890", "123456789012345678901234567890"},
  };
  for (const auto& [typed, value] : cases) {
    EXPECT_EQ(spell_exactly(parse_number(typed)), value) << typed;
  }
}

TEST(Parse, ReadsLogarithmsAsTheyAreWritten) {
  for (const char* typed :
       {"log 4 / log 3", "log(4)/log(3)", "ln4/ln3", "log_3(4)", "log₃4", "2 log 2/log 3"}) {
    EXPECT_NEAR(parse_number(typed).to_double(), std::log(4) / std::log(3), 1e-14) << typed;
  }
}

TEST(Parse, RefusesWhatHasTwoReadings) {
  for (const char* typed : {"1,500", "1/2√5", "log 1/3"}) {
    EXPECT_THAT(refusal(typed), HasSubstr("two ways")) << typed;
  }
}

TEST(Parse, ReadsMixedNumbersRadiansAndBases) {
  for (const char* typed : {"1½", "1 1/2", "1 + sin(pi/6)", "log4(8)", "log base 4 of 8",
                            "0.15 x 10^1", R"(\frac{3}{2})"}) {
    EXPECT_EQ(parse_number(typed), Number(Rational(3, 2))) << typed;
  }
}

TEST(Parse, RefusesWhatIsNoNumber) {
  for (const char* typed :
       {"", "-", "1 2", "1.2.3", "abc", "(1", "1)", "2 km", "inf", "0x10", "1e"}) {
    EXPECT_THAT(refusal(typed), HasSubstr("is not a number")) << typed;
  }
  EXPECT_THAT(refusal("1/0"), HasSubstr("division by zero"));
}

TEST(Parse, RefusesWhatIsPastALimit) {
  for (const std::string& typed :
       {std::string("1e-999999999"), std::string("1e99999999999999999999"), std::string("9^9^9^9"),
        std::string("1e101"), std::string("(1+√2)^3000"), std::string(200'000, '('),
        std::string(1000, '(') + "1", std::string(1001, '7')}) {
    EXPECT_THAT(refusal(typed), HasSubstr("limit")) << typed.substr(0, 20);
  }
  EXPECT_EQ(refusal("1e100"), "");
}

TEST(Spelling, HasAFormForReadersAndOneForPrograms) {
  const Number value = parse_number("1/2 - 3*sqrt(2)/4");
  EXPECT_EQ(spell(value), "1/2 - 3√2/4");
  EXPECT_EQ(spell(value, {.decimals = true, .ascii = true}), "0.5 - 0.75*sqrt(2)");
  EXPECT_EQ(spell_exactly(value), "1/2-3*sqrt(2)/4");
  EXPECT_EQ(spell(Rational(-1, 3), {.decimals = true}), "-1/3");
  EXPECT_EQ(spell(pi()), "≈3.1416");
  EXPECT_EQ(spell_exactly(pi()), "~3.141592653589793");
}

TEST(Spelling, RoundsHalvesUpAndKeepsSignificantDigits) {
  EXPECT_EQ(spell_rounded(Rational(1005, 1000), 2), "1.01");
  EXPECT_EQ(spell_rounded(Rational(-1, 300), 2), "-0.0033");
  EXPECT_EQ(spell_rounded(Rational(19999, 1000), 2), "20");
  EXPECT_EQ(spell_rounded(0, 2), "0");
}

TEST(Spelling, ReadsBackAsTheSameValue) {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    Number value;
    for (int term = random.between(0, 3); term > 0; --term) {
      value += Rational(random.between(-9, 9), random.between(1, 10)) *
               sqrt(Number(random.between(1, 12)));
    }
    for (const std::string& text :
         {spell(value), spell(value, {.decimals = true}), spell_exactly(value)}) {
      ASSERT_EQ(parse_number(text), value) << text;
    }
  }
}

TEST(Parse, ReadsAPlainFractionAsItDoesAnExpression) {
  for (const std::string above :
       {"0", "-6", "007", "9223372036854775807", "-9223372036854775808", "9223372036854775808"}) {
    for (const std::string below : {"1", "4", "-4", "9223372036854775807"}) {
      EXPECT_EQ(parse_number(fmt::format("{}/{}", above, below)),
                parse_number(fmt::format("({})/({})", above, below)));
    }
  }
  EXPECT_EQ(parse_number("8/4/2"), 1);
  EXPECT_THROW(parse_number("1/0"), Error);
}

}  // namespace
}  // namespace showwork
