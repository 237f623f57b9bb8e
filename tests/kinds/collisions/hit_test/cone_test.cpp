#include <cmath>

#include <gmock/gmock.h>

#include "kinds/collisions/hit_test/kind.hpp"
#include "kinds/collisions/hit_test/subject.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::hit_test {
namespace {

using testing::as_json;
using testing::Checker;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

std::string cone_problem(const Vector& axis, int half_angle, const Member& probe) {
  const Vector apex{1, 2, 3};
  const Record cone{
      {"apex", apex}, {"toward", apex + axis}, {"half_angle", half_angle}, {"range", 5}};
  return as_json({{"collider", Record{{"cone", cone}}}, probe});
}

TEST(Cone, AgreesWithTheArccosine) {
  Random random(1);
  int on_the_side = 0;
  for (int round = 0; round < 600; ++round) {
    const Vector axis = random_vector(random, 3, -1, 1);
    const Vector v = random_vector(random, 3, -3, 3);
    if (axis.is_zero() || v.is_zero()) continue;
    const int half = random.pick(std::array{0, 20, 30, 45, 60, 89});
    const Solved solved(kind(), cone_problem(axis, half, {"point", v + Vector{1, 2, 3}}));
    const double cosine = dot(direction_of(spot3(v)), direction_of(spot3(axis)));
    const double angle = to_degrees(std::acos(std::clamp(cosine, -1.0, 1.0)));
    expect_near(solved["angle"], {angle}, 1e-5);
    EXPECT_EQ(solved["hit"].truth(), squared_length(v) <= 25 && angle <= half + 1e-5);
    on_the_side += std::abs(angle - half) < 1e-5 ? 1 : 0;
  }
  EXPECT_GT(on_the_side, 3);
}

TEST(Cone, IsMarkedAndNamesWhatIsWrongWithAProblem) {
  const Member point{"point", Vector{5, 5, 3}};
  const Checker check(kind(), cone_problem({1, 0, 0}, 45, point));
  EXPECT_TRUE(check("distance: 5\nangle: 36.87°\nhit: yes").has_full_marks());
  EXPECT_EQ(check("distance: 5\nangle: 53.13\nhit: no")["hit"].verdict, "follow-through");
  EXPECT_EQ(check("distance: 4")["distance"].mistake, "flat-end");
  EXPECT_THAT(refusal(kind(), cone_problem({1, 0, 0}, 90, point)), HasSubstr("less than 90"));
  EXPECT_THAT(refusal(kind(), cone_problem({0, 0, 0}, 45, point)), HasSubstr("apex itself"));
  EXPECT_THAT(
      refusal(kind(), cone_problem({1, 0, 0}, 45, {"segment", List{point.value, point.value}})),
      HasSubstr("only against a point"));
}

}  // namespace
}  // namespace showwork::hit_test
