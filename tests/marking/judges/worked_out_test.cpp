#include <gtest/gtest.h>

#include "marking/judges/judges.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

TEST(Effort, IsNotShownByZerosOneNumberOrTheWrongSize) {
  const Vector key{1, 2, 3, 4};
  EXPECT_TRUE(looks_worked_out(Vector{5, 0, 7, 8}, key));
  EXPECT_FALSE(looks_worked_out(Vector{1, 2, 0, 0}, key));
  EXPECT_FALSE(looks_worked_out(Vector{1, 1, 1, 1}, key));
  EXPECT_FALSE(looks_worked_out(Vector{1, 2, 3}, key));
  EXPECT_FALSE(looks_worked_out(Value(), key));
  EXPECT_FALSE(looks_worked_out(Matrix{{{1, 2, 3}, Vector{4}}}, Matrix{{{1, 2}, {3, 4}}}));
}

TEST(Effort, MayHaveTheZerosAndRepeatsOfTheKey) {
  EXPECT_TRUE(looks_worked_out(Vector{0, 0, 0, 5}, Vector{0, 0, 0, 4}));
  EXPECT_TRUE(looks_worked_out(Vector{2, 2}, Vector{3, 3}));
}

TEST(Effort, OneItemRepeatedEarnsAllOrNothing) {
  const Shape numbers = shape::list(shape::number());
  const auto credit = [&](const Vector& given, const Vector& right) {
    return judge::worked_positions("item")(given, right, {numbers, {}, 1}).credit;
  };
  EXPECT_EQ(credit({0, 0, 0, 0}, {0, 0, 0, 4}), 0);
  EXPECT_EQ(credit({0, 0, 0, 5}, {0, 0, 0, 4}), Rational(3, 4));
  EXPECT_EQ(credit({2, 2}, {2, 2}), 1);
  EXPECT_EQ(credit({0, 9, 0, 0}, {0, 0, 0, 4}), 0);
  EXPECT_EQ(credit({1, 1, 3, 4}, {1, 2, 3, 4}), Rational(3, 4));
}

}  // namespace
}  // namespace showwork
