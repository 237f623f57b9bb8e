#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/number/parse.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

std::string refusal_of_decimal(const std::string& text) {
  return testing::error_of([&] { read_decimal(text); });
}

TEST(Decimal, IsJudgedByItsSpellingAsItsValueWouldBe) {
  const Rational largest = pow(Rational(10), 100);
  Random random(1);
  const auto digits = [&] {
    std::string text;
    for (auto count = random.below(4); count > 0; --count) text += "00019"[random.below(5)];
    return text;
  };
  int refused = 0;
  constexpr int rounds = 2'000;
  for (int round = 0; round < rounds; ++round) {
    const std::string whole = digits();
    const std::string fraction = digits() + (whole.empty() ? "0" : "");
    const int exponent = 97 + static_cast<int>(random.below(8));
    const std::string text = fmt::format("-{}.{}e{}", whole, fraction, exponent);
    const Rational size = Rational::from_digits(whole + fraction) *
                          pow(Rational(10), exponent - static_cast<int>(fraction.size()));
    if (size <= largest) {
      EXPECT_EQ(read_decimal(text).value(), -size) << text;
    } else {
      EXPECT_THAT(refusal_of_decimal(text), HasSubstr("limit of 1e100")) << text;
      ++refused;
    }
  }
  EXPECT_GT(refused, rounds / 10);
  EXPECT_LT(refused, rounds - rounds / 10);
}

TEST(Decimal, HasADenominatorOfAThousandDigitsAtMost) {
  EXPECT_EQ(read_decimal("1e-999").value().denominator().to_string(), '1' + std::string(999, '0'));
  for (const char* text : {"1e-1000", "0.1e-999"}) {
    EXPECT_THAT(refusal_of_decimal(text), HasSubstr("limit of 1,000 digits")) << text;
  }
}

}  // namespace
}  // namespace showwork
