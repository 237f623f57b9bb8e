#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/animation/skeleton/kind.hpp"
#include "kinds/animation/skeleton/subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::skeleton {
namespace {

using testing::Checked;
using testing::Checker;

/// Posed, it runs 6 to the right, 7 up and 8 to the left.
constexpr std::string_view arm = R"({"joints": [{"name": "a"},
    {"name": "b", "parent": "a", "offset": [6, 0], "angle": 90},
    {"name": "c", "parent": "b", "offset": [7, 0], "angle": 90}],
    "point": {"frame": "c", "at": [8, 0]}})";

TEST(SkeletonMarking, ReadsASheetAsStudentsTypeIt) {
  const Checked checked = Checker(kind(), arm)(R"(
local:
T[a<-b] = [1 0 6; 0 1 0; 0 0 1]
$T_{[b \leftarrow c]} = \begin{pmatrix} 1 & 0 & 7 \\ 0 & 1 & 0 \\ 0 & 0 & 1 \end{pmatrix}$
inverses:
  a: [1 0 0; 0 1 0; 0 0 1]
  b:
    1 0 -6
    0 1 0
    0 0 1
  c: [[1, 0, -7], [0, 1, 0], [0, 0, 1]]
coordinates: p[a] = (21, 0), p[b] = (15, 0, 1)^T
bind: 21, 0
M:
| -1  0 19 |
|  0 -1  7 |
|  0  0  1 |
p': (-2, 7)
)");
  EXPECT_TRUE(checked.has_full_marks()) << checked.text();
}

TEST(SkeletonMarking, ReadsALinkByItsTwoJoints) {
  const Checked checked =
      Checker(kind(), arm)("local:\nT_ab = [1 0 6; 0 1 0; 0 0 1]\nT_{bc} = [1 0 7; 0 1 0; 0 0 1]");
  EXPECT_EQ(checked["local"].verdict, "correct") << checked.text();
}

TEST(SkeletonMarking, TakesTheDirectionFromTheAnswerAndNotFromALabel) {
  const Checker check(kind(), arm);
  const std::string other = "\nT[b<-c] = [1 0 7; 0 1 0; 0 0 1]";
  EXPECT_EQ(check("local:\nT[b<-a] = [1 0 6; 0 1 0; 0 0 1]" + other)["local"].verdict, "correct");
  EXPECT_EQ(check("local:\nT[b<-a] = [1 0 -6; 0 1 0; 0 0 1]" + other)["local"].verdict, "partial");
}

TEST(SkeletonMarking, GivesNothingForThePointAsTheQuestionGaveIt) {
  EXPECT_EQ(Checker(kind(), arm)("coordinates: c=(8, 0, 1)").score(), 0);
}

TEST(SkeletonMarking, FollowsFromAWrongOffset) {
  const Checked checked = Checker(kind(), arm)(R"(
local: b=[1 0 6; 0 1 0; 0 0 1], c=[1 0 9; 0 1 0; 0 0 1]
inverse: b=[1 0 -6; 0 1 0; 0 0 1], c=[1 0 -9; 0 1 0; 0 0 1]
coordinates: a=(23, 0), b=(17, 0), c=(8, 0)
matrix: [-1 0 21; 0 -1 9; 0 0 1]
posed: (-2, 9)
)");
  EXPECT_EQ(checked["local"].verdict, "partial");
  for (const char* part : {"inverse", "coordinates", "matrix", "posed"}) {
    EXPECT_EQ(checked[part].verdict, "follow-through") << checked.text();
  }
}

TEST(SkeletonMarking, FollowsFromAWrongMatrixUnlessThatSavesTheWork) {
  const Checker check(kind(), arm);
  EXPECT_EQ(check("matrix: [-1 0 18; 0 -1 7; 0 0 1]\nposed: (-3, 7)")["posed"].verdict,
            "follow-through");
  EXPECT_EQ(check("matrix: [1 0 0; 0 1 0; 0 0 1]\nposed: (21, 0)")["posed"].score, 0);
}

TEST(SkeletonMarking, NamesEachMistake) {
  const Checker check(kind(), arm);
  for (const auto& [part, answer, mistake] : std::vector<std::array<std::string, 3>>{
           {"local", "b=[1 0 -6; 0 1 0; 0 0 1], c=[1 0 -7; 0 1 0; 0 0 1]", "wrong-direction"},
           {"local", "b=[1 0 6; 0 1 0; 0 0 1], c=[1 0 13; 0 1 0; 0 0 1]", "offsets-summed"},
           {"matrix", "[-1 0 0; 0 -1 0; 19 7 1]", "transposed"},
           // The midterm's last line leaves the point 21 − 7 from c, and not 8.
           {"posed", "(-8, 7)", "dropped-factor"},
           {"posed", "(-15, 7)", "no-inverse"},
           {"posed", "(-2, -7)", "clockwise"},
           {"posed", "(-21, 0)", "about-the-root"}}) {
    EXPECT_EQ(check(fmt::format("{}: {}", part, answer))[part].mistake, mistake) << answer;
  }
}

TEST(SkeletonMarking, NamesTheWrongOrderAndIgnoredWeights) {
  const Checker check(kind(), R"({"joints": [{"name": "a", "angle": 90},
      {"name": "b", "parent": "a", "offset": [4, 0], "angle": -90}],
      "point": {"frame": "b", "at": [2, 0], "weights": {"a": 0.5, "b": 0.5}}})");
  // With a alone it goes to (0, 6), and with b alone to (2, 4).
  EXPECT_EQ(check("posed: (1, 5)")["posed"].verdict, "correct");
  EXPECT_EQ(check("posed: (2, 4)")["posed"].mistake, "weights-ignored");
  // (0, 6), turned about (4, 0), is (10, 4).
  EXPECT_EQ(check("posed: (5, 5)")["posed"].mistake, "root-first");
}

}  // namespace
}  // namespace showwork::skeleton
