#include "math/geometry/bernstein.hpp"

#include <gtest/gtest.h>

#include "support/printing.hpp"

namespace showwork {
namespace {

TEST(Bernstein, HasTheFamiliarCubicValues) {
  EXPECT_EQ(binomials(5), (Vector{1, 5, 10, 10, 5, 1}));
  EXPECT_EQ(bernstein(3, Rational(1, 3)), (Vector{8, 12, 6, 1} / 27));
  EXPECT_EQ(bernstein_slopes(3, 0), (Vector{-3, 3, 0, 0}));
  EXPECT_EQ(bernstein_matrix(3),
            (Matrix{{{-1, 3, -3, 1}, {3, -6, 3, 0}, {-3, 3, 0, 0}, {1, 0, 0, 0}}}));
}

TEST(Bernstein, BlendsAsDeCasteljauDoes) {
  const Number t = Rational(2, 7);
  std::vector<Vector> points{{1, -1}};
  for (int degree = 1; degree <= 9; ++degree) {
    points.push_back({degree * degree % 5, degree * 3 % 7});
    const auto rounds = de_casteljau(points, t);
    const std::vector<Vector>& pair = rounds[degree - 1];
    EXPECT_EQ(blend(bernstein(degree, t), points), rounds.back().front());
    EXPECT_EQ(blend(bernstein_slopes(degree, t), points), degree * (pair[1] - pair[0]));
  }
}

}  // namespace
}  // namespace showwork
