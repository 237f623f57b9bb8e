#include "core/number/linear.hpp"

#include <gmock/gmock.h>

#include "math/geometry/random_shapes.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

TEST(Vectors, MeetTheUsualIdentities) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const Vector a = random_vector(random, 3, -3, 3);
    const Vector b = random_direction(random, 3);
    EXPECT_TRUE(length(b).is_rational());
    EXPECT_EQ(dot(cross(a, b), a), 0);
    EXPECT_EQ(dot(a - projection(a, b), b), 0);
    EXPECT_EQ(are_parallel(a, b), cross(a, b).is_zero());
    const Matrix m{{a, b, cross(a, b)}};
    EXPECT_TRUE((m * transposed(m)) * a == m * (transposed(m) * a));
    EXPECT_TRUE(Matrix::identity(3) * m == m);
  }
  EXPECT_EQ(angle_between({1, 1, 0}, {0, 1, 1}), 60);
  EXPECT_EQ(angle_between({1, 0}, {-2, 0}), 180);
}

TEST(Scalars, HaveExactRootsAndFloors) {
  const Number root = sqrt(Number(2));
  EXPECT_THAT(quadratic_roots(-1, 2, 1), ::testing::ElementsAre(1 - root, 1 + root));
  EXPECT_THAT(quadratic_roots(1, -2, 1), ::testing::ElementsAre(1));
  EXPECT_THAT(quadratic_roots(0, 2, 1), ::testing::ElementsAre(Rational(-1, 2)));
  EXPECT_TRUE(quadratic_roots(1, 0, 1).empty());
  EXPECT_EQ(floor(-root), -2);
  EXPECT_EQ(floor(pow(Number(10), 20) * root), Rational::from_digits("141421356237309504880"));
}

}  // namespace
}  // namespace showwork
