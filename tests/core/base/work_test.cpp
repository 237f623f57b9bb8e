#include "core/base/work.hpp"

#include <gmock/gmock.h>

#include "core/base/error.hpp"
#include "core/base/lazy.hpp"
#include "core/number/rational.hpp"

namespace showwork {
namespace {

TEST(WorkMeter, AllowsExactlyItsSteps) {
  const WorkMeter meter(10);
  spend(4);
  spend(6);
  EXPECT_THROW(spend(1), TooMuchWork);
}

TEST(WorkMeter, IsIndependentOfOneInsideIt) {
  const WorkMeter outer(10);
  spend(4);
  metered([] { spend(1'000); });
  spend(6);
  EXPECT_THROW(spend(1), TooMuchWork);
}

TEST(WorkMeter, DoesNotPayForALazyValue) {
  const Lazy<int> costly([] {
    spend(1'000);
    return 7;
  });
  const WorkMeter meter(10);
  EXPECT_EQ(*costly, 7);
}

TEST(WorkMeter, CountsArithmeticOnLongNumbers) {
  const Rational long_number = pow(Rational(7), 500);
  const WorkMeter meter(10);
  EXPECT_EQ(Rational(2) * 3, 6);
  EXPECT_THROW(long_number * long_number, TooMuchWork);
}

TEST(WorkMeter, IsReportedAtThePlaceThatIsBlamed) {
  const Place place{std::make_shared<Source>(Source{"big.json", "{}"})};
  const WorkMeter meter(0);
  EXPECT_THAT([&] { place.blame([] { spend(1); }); },
              ::testing::ThrowsMessage<LocatedError>(::testing::StartsWith("big.json:1:1")));
}

}  // namespace
}  // namespace showwork
