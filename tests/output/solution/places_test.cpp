#include <gmock/gmock.h>

#include "output/render/plain.hpp"
#include "output/solution/formulas.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;

TEST(Places, OfOneCoordinateAreBareNumbers) {
  EXPECT_EQ(plain(spelled({3})), "3");
  EXPECT_EQ(plain(spelled({3, 4})), "(3, 4)");
  EXPECT_EQ(place_value({3}), Value(3));
  EXPECT_EQ(place_value({3, 4}), Value(List{3, 4}));
}

TEST(Places, AreArgumentsInFractionsOrInDecimals) {
  EXPECT_THAT(calls_of("p", {Rational(1, 4), 1}),
              ElementsAre("p(1/4, 1)", "p(1/4,1)", "p(0.25, 1)", "p(0.25,1)"));
  EXPECT_THAT(calls_of("p", {Rational(1, 3)}), ElementsAre("p(1/3)"));
}

}  // namespace
}  // namespace showwork
