#include "output/solution/formulas.hpp"

#include <gmock/gmock.h>

#include "output/render/plain.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;

TEST(Formulas, AreWrittenAsByHand) {
  const Number root = sqrt(Number(2));
  EXPECT_EQ(plain(combination({{-1, power("t", 3)}, {0, "y"}, {2, power("t", 1)}, {-1, {}}})),
            "−t³ + 2t − 1");
  EXPECT_EQ(plain(combination({{Rational(1, 2), "x"}, {1 - root, "y"}})), "1/2·x − (-1 + √2)·y");
  EXPECT_EQ(plain(combination({{0, "x"}})), "0");
  EXPECT_EQ(plain(degrees(Rational(15, 2))), "7.5°");
  EXPECT_EQ(plain(degrees(Rational(360, 7))), "360/7°");
  EXPECT_EQ(plain(sum_of({1, -2, 0})), "1 − 2 + 0");
  EXPECT_EQ(plain(dot_product({1, 2}, {4, -5})), "1·4 + 2·(-5)");
  EXPECT_EQ(plain(sum_of_squares({3, -2, Rational(1, 2)})), "3² + (-2)² + (1/2)²");
  EXPECT_EQ(plain(subscripted("q", 12) + "⁻¹ aᵢⱼ", {.ascii = true}), "q12^-1 a_ij");
}

TEST(Formulas, StackTheirMatricesAndBreakBeforeAnEqualsSign) {
  const Matrix m{{{1, 0, -12}, {0, 1, 0}, {0, 0, 1}}};
  const Text formula = compose("$p = {} {} = {}$", m, column({2, 3, 1}), column({-10, 3, 1}));
  EXPECT_THAT(stacked(formula, {}, 40),
              ElementsAre("    [ 1  0  -12 ] [ 2 ]   [ -10 ]", "p = [ 0  1    0 ] [ 3 ] = [   3 ]",
                          "    [ 0  0    1 ] [ 1 ]   [   1 ]"));
  EXPECT_EQ(stacked(formula, {}, 30).at(5), " = [   3 ]");
  EXPECT_TRUE(stacked(formula, {}, 10).empty());
  EXPECT_EQ(plain(m), "[[1, 0, -12], [0, 1, 0], [0, 0, 1]]");
}

}  // namespace
}  // namespace showwork
