#include <complex>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/physics/inverse_kinematics/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::inverse_kinematics {
namespace {

using testing::as_json;
using testing::Checker;
using testing::doubles_in;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "inverse-kinematics"); }

TEST(InverseKinematics, IsUndoneByForwardKinematics) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int a = random.between(1, 5);
    const int b = random.between(1, 5);
    const Point target = random_point(random, -6, 6);
    const std::string file = as_json({{"lengths", List{a, b}}, {"target", target}});
    SCOPED_TRACE(file);
    const Solved solved(kind(), file);
    const Rational far = (a + b) * (a + b) - squared_length(target);
    const Rational near = squared_length(target) - (a - b) * (a - b);
    const List& poses = solved["solutions"].list();
    ASSERT_EQ(poses.size(), 1 + (far * near).sign());
    EXPECT_EQ(solved["reachable"].truth(), !poses.empty());
    for (std::size_t i = 0; i < poses.size(); ++i) {
      const std::vector<double> angles = doubles_in(poses[i]);
      const auto elbow = std::polar<double>(a, to_radians(angles[0]));
      const auto hand = elbow + std::polar<double>(b, to_radians(angles[0] + angles[1]));
      expect_near(solved["elbows"][i], {elbow.real(), elbow.imag()});
      expect_near(target, {hand.real(), hand.imag()});
      EXPECT_GT(std::min(angles[0], angles[1]), -180);
      EXPECT_EQ(angles[1] >= 0, i == 0);
    }
  }
}

TEST(InverseKinematics, AcceptsAnyShoulderAtTheOrigin) {
  const std::string file = R"({"lengths": [2, 2], "target": [0, 0]})";
  EXPECT_THAT(Solved(kind(), file).warnings(), ::testing::ElementsAre("infinitely-many"));
  const Checker check(kind(), file);
  EXPECT_TRUE(
      check("reachable: yes\nsolutions: (45, -180)\nelbows: (1.41, 1.41)").has_full_marks());
  EXPECT_EQ(check("solutions: (0, 170)\nelbows: (1, 0)").score(), 0);
}

TEST(InverseKinematics, AcceptsEquivalentAnglesAndNamesMistakes) {
  const Checker check(kind(), R"j({"lengths": [2, 2], "target": [3, "sqrt(3)"]})j");
  EXPECT_EQ(check("solutions: (60°, 300°), (0°, 60°)")["solutions"].verdict, "correct");
  EXPECT_EQ(check("solutions: (0, 60)")["solutions"].score, Rational(5, 2));
  EXPECT_EQ(check("solutions: (0, 120), (60, -120)")["solutions"].mistake, "interior-angle");
  EXPECT_EQ(check("solutions: (60, 60), (0, -60)")["solutions"].mistake, "bends-swapped");
  EXPECT_EQ(
      check("solutions: (30, 60), (45, -60)\nelbows: (1.73, 1), (1.41, 1.41)")["elbows"].verdict,
      "follow-through");
  EXPECT_THAT(refusal(kind(), R"({"lengths": [2, 0], "target": [1, 1]})"), HasSubstr("above 0"));
}

TEST(InverseKinematics, HoldsAFreeElbowToTheStudentsOwnAngle) {
  const Checker check(kind(), R"({"lengths": [2, 2], "target": [0, 0]})");
  EXPECT_EQ(check("solutions: (90, 180)\nelbows: (0, 2)")["elbows"].verdict, "correct");
  EXPECT_EQ(check("solutions: (90, 180)\nelbows: (2, 0)")["elbows"].verdict, "incorrect");
  EXPECT_EQ(check("solutions: (45, 180)\nelbows: (-1.41, 1.41)")["elbows"].verdict, "incorrect");
  EXPECT_EQ(check("elbows: (-1.41, 1.41)")["elbows"].verdict, "correct");
  EXPECT_EQ(check("elbows: (0, 0)")["elbows"].verdict, "incorrect");
}

}  // namespace
}  // namespace showwork::inverse_kinematics
