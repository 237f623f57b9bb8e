#include <gmock/gmock.h>

#include "kinds/animation/quaternion/kind.hpp"
#include "kinds/animation/quaternion/subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::quaternion {
namespace {

using testing::Checker;

constexpr std::string_view sixth_turn = R"({"axis": [1, 2, 2], "angle": 60})";
constexpr std::string_view two_factors = R"({"multiply": ["1+2i", "3i+4j"]})";
/// A quarter turn about z, of norm √2.
constexpr std::string_view stated = R"({"quaternion": "1+k", "rotate": [1, 2, 3]})";
/// A quarter of the way from 1 to cos 60° − j sin 60°.
constexpr std::string_view arc =
    R"({"slerp": {"from": "1", "to": "-1/2 + sqrt(3)/2 j", "t": 0.25}})";

TEST(QuaternionMarking, ReadsEveryUsualForm) {
  const Checker check(kind(), sixth_turn);
  for (const char* sheet : {"quaternion: (0.87, 0.17, 0.33, 0.33)", "q = (√3/2, (1/6, 1/3, 1/3))",
                            "q: sqrt(3)/2 + i/6 + j/3 + k/3", "q: 0.866 + 0.167i + 0.333j + 0.333k",
                            "q: (cos 30, sin 30 (1/3, 2/3, 2/3)) = (0.866, 0.167, 0.333, 0.333)",
                            "q: x=1/6, y=1/3, z=1/3, w=0.866", "q: [0.866 0.167 0.333 0.333]",
                            "q: -(3√3 + i + 2j + 2k)/6"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << sheet << '\n' << check(sheet).text();
  }
  EXPECT_EQ(check("q: 0.9 + 0.2i + 0.3j + 0.3k").score(), 0);
  EXPECT_EQ(check("q: m=0.87, n=0.17, o=0.33, p=0.33")["quaternion"].verdict, "unreadable");
  EXPECT_EQ(check("q: 1 + i = (0.866, 0.167, 0.333, 0.333)")["quaternion"].verdict, "unreadable");
}

TEST(QuaternionMarking, TakesTheOppositeOnlyForARotation) {
  EXPECT_EQ(Checker(kind(), two_factors)("q: 6 - 3i - 4j - 8k").score(), 0);
  EXPECT_TRUE(Checker(kind(), arc)("q: -0.966 + 0.259j").has_full_marks());
  const Checker check(kind(), R"({"axis": [0, 0, 1], "angle": 120,
                                  "ask": ["quaternion", "conjugate"]})");
  EXPECT_TRUE(check("q: -0.5 - 0.866k\nconjugate: -0.5 + 0.866k").has_full_marks());
  EXPECT_EQ(check("q: 0.5 + 0.866k\nconjugate: -0.5 + 0.866k")["conjugate"].score, 0);
}

TEST(QuaternionMarking, TakesAVectorAsAQuaternionAndAMatrixWithItsBorder) {
  const Checker check(kind(), stated);
  for (const char* sheet : {"rotated: -2i + j + 3k", "v' = (0, -2, 1, 3)", "rotated: -2 1 3"}) {
    EXPECT_EQ(check(sheet)["rotated"].verdict, "correct") << sheet;
  }
  EXPECT_TRUE(Checker(kind(), R"({"quaternion": "1+k", "ask": ["matrix"]})")(
                  "matrix: [0 -1 0 0; 1 0 0 0; 0 0 1 0; 0 0 0 1]")
                  .has_full_marks());
}

TEST(QuaternionMarking, FollowsFromAWrongQuaternionUnlessThatSavesTheWork) {
  const Checker check(kind(), R"({"axis": [0, 0, 1], "angle": 90, "rotate": [1, 2, 3]})");
  EXPECT_EQ(check("q: 0.707 + 0.707i\nrotated: (1, -3, 2)")["rotated"].verdict, "follow-through");
  EXPECT_EQ(check("q: 1\nrotated: (1, 2, 3)").score(), 0);
}

TEST(QuaternionMarking, MarksASlerpWhoseLongWayIsAlmostAHalfCircle) {
  // The ends are almost the same rotation, so the result is almost 1.
  const Checker check(kind(), R"({"slerp": {"from": [1e100, 2, 1, 3], "to": [-1e100, -2, -2, -3],
                                            "t": 0.25}})");
  EXPECT_TRUE(check("q: 1").has_full_marks());
  EXPECT_EQ(check("q: j").score(), 0);
}

TEST(QuaternionMarking, NamesEachMistake) {
  for (const auto& [problem, part, answer, mistake] : std::vector<std::array<std::string_view, 4>>{
           {sixth_turn, "quaternion", "(1/2, √3/6, √3/3, √3/3)", "full-angle"},
           {sixth_turn, "quaternion", "(√3/2, 1/2, 1, 1)", "axis-not-unit"},
           {R"({"axis": [0, 0, 1], "angle": 30})", "quaternion", "0.259 + 0.966k",
            "sine-for-cosine"},
           {sixth_turn, "quaternion", "(1/6, 1/3, 1/3, √3/2)", "scalar-last"},
           {two_factors, "quaternion", "-6 + 3i + 4j - 8k", "reversed-order"},
           {two_factors, "quaternion", "-6 + 3i + 4j", "no-cross-product"},
           {two_factors, "quaternion", "6 + 3i + 4j + 8k", "positive-squares"},
           {arc, "quaternion", "√3/2 + j/2", "long-way"},
           {arc, "quaternion", "7/8 - (√3/8)j", "linear"},
           {arc, "quaternion", "(1 - j)/√2", "ends-swapped"},
           {stated, "norm", "2", "norm-squared"},
           {stated, "conjugate", "-1 - k", "wrong-part-negated"},
           {stated, "inverse", "1 - k", "inverse-not-scaled"},
           {stated, "rotated", "(2, -1, 3)", "turned-backwards"},
           {stated, "rotated", "(-4, 2, 6)", "taken-for-unit"}}) {
    const std::string sheet = std::string(part) + ": " + std::string(answer);
    EXPECT_EQ(Checker(kind(), problem)(sheet)[part].mistake, mistake) << sheet;
  }
}

}  // namespace
}  // namespace showwork::quaternion
