#include "support/solving.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/animation/skeleton/kind.hpp"
#include "kinds/animation/skeleton/subject.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"

namespace showwork::skeleton {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Solved;

/// A row of joints j0, j1, …, each 1 along x from the last, and a point as far again.
std::string chain(const std::vector<std::string>& turns, std::string_view step = "[1, 0]") {
  std::vector<std::string> joints{fmt::format(R"({{"name": "j0", {}}})", turns.front())};
  for (std::size_t i = 1; i < turns.size(); ++i) {
    joints.push_back(fmt::format(R"({{"name": "j{}", "parent": "j{}", "offset": {}, {}}})", i,
                                 i - 1, step, turns[i]));
  }
  return fmt::format(R"({{"joints": [{}], "point": {{"frame": "j{}", "at": {}}}}})",
                     join(joints, ", "), turns.size() - 1, step);
}

TEST(Skeleton, KeepsTheFactorThatTheMidtermDropsFromTheSword) {
  const Solved sword(kind(), R"({"joints": [{"name": "a"},
      {"name": "b", "parent": "a", "offset": [6, 0], "angle": 90},
      {"name": "c", "parent": "b", "offset": [7, 0], "angle": 90},
      {"name": "d", "parent": "c", "offset": [8, 0]}], "point": {"frame": "d", "at": [0, 0]}})");
  EXPECT_EQ(sword.shown("bind"), "(21, 0, 1)");
  // 6 to the right, 7 up and 8 to the left.
  EXPECT_EQ(sword.shown("posed"), "(-2, 7, 1)");
  EXPECT_EQ(sword.shown("matrix"), "[[-1, 0, 19], [0, -1, 7], [0, 0, 1]]");
  EXPECT_EQ(sword["inverse"]["d"].matrix(), (Matrix{{{1, 0, -8}, {0, 1, 0}, {0, 0, 1}}}));
  EXPECT_THAT(sword.prose(), HasSubstr("M = T[a←b] · Rot[b] · T[b←c] · Rot[c] · T[c←a]"));
  EXPECT_THAT(sword.prose(), HasSubstr("T[c←a] = T[c←b] · T[b←a]"));
}

TEST(Skeleton, GivesTheMidtermsBarrelInEveryFrame) {
  const Solved barrel(kind(), R"({"joints": [{"name": "a"},
      {"name": "b", "parent": "a", "offset": [0, 20]},
      {"name": "c", "parent": "b", "offset": [12, 0]}], "point": {"frame": "c", "at": [5, 0]}})");
  EXPECT_EQ(barrel.shown("coordinates"), "a=(17, 20, 1), b=(17, 0, 1), c=(5, 0, 1)");
  EXPECT_EQ(barrel["local"]["b"].matrix(), (Matrix{{{1, 0, 0}, {0, 1, 20}, {0, 0, 1}}}));
  EXPECT_EQ(barrel["matrix"].matrix(), Matrix::identity(3));
}

using Triple = std::array<double, 3>;

struct Bone {
  std::size_t parent;
  Triple offset;
  Triple axis;
  int angle;
};

/// Two reflections in planes through the axis, half the angle apart, make the turn.
Triple turned_by(const Bone& bone, Triple v) {
  const auto crossed = [](const Triple& a, const Triple& b) {
    const Triple c{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    const double size = std::hypot(c[0], c[1], c[2]);
    return Triple{c[0] / size, c[1] / size, c[2] / size};
  };
  const Triple first = crossed(bone.axis, {1, std::numbers::e, std::numbers::pi});
  const Triple second = crossed(bone.axis, first);
  for (const double angle : {0.0, bone.angle * std::numbers::pi / 360}) {
    Triple normal{};
    for (int i = 0; i < 3; ++i) {
      normal[i] = std::cos(angle) * first[i] + std::sin(angle) * second[i];
    }
    const double height = normal[0] * v[0] + normal[1] * v[1] + normal[2] * v[2];
    for (int i = 0; i < 3; ++i) v[i] -= 2 * height * normal[i];
  }
  return v;
}

/// Carries a point of the joint's frame up to the root, a bone at a time and with no matrix.
Triple carried_up(const std::vector<Bone>& bones, std::size_t joint, Triple v, bool posed) {
  for (;; joint = bones[joint].parent) {
    if (posed) v = turned_by(bones[joint], v);
    if (joint == 0) return v;
    for (int i = 0; i < 3; ++i) v[i] += bones[joint].offset[i];
  }
}

Triple random_triple(Random& random, std::size_t space) {
  Triple v{};
  for (std::size_t i = 0; i < space; ++i) v[i] = random.between(-4, 4);
  return v;
}

std::string as_json(const Triple& v, std::size_t space) {
  return space == 2 ? fmt::format("[{}, {}]", v[0], v[1])
                    : fmt::format("[{}, {}, {}]", v[0], v[1], v[2]);
}

std::vector<Bone> random_bones(Random& random, std::size_t space) {
  std::vector<Bone> bones(random.between(2, 6));
  for (std::size_t i = 0; i < bones.size(); ++i) {
    Bone& bone = bones[i];
    bone.parent = i < 2 ? 0 : i - 1 - random.below(2);
    if (i > 0) bone.offset = random_triple(random, space);
    if (space == 3) bone.axis = random_triple(random, space);
    if (bone.axis == Triple{}) bone.axis = {0, 0, 1};
    const int unit = random.pick(std::array{0, 1, 10, 15, 90});
    bone.angle = unit * random.between(-30, 30);
  }
  return bones;
}

/// Children come before their parents.
std::string as_json(const std::vector<Bone>& bones, std::size_t space) {
  std::vector<std::string> joints;
  for (std::size_t i = bones.size(); i-- > 0;) {
    const Bone& bone = bones[i];
    joints.push_back(fmt::format(R"({{"name": "j{}", "offset": {}, "angle": {}{}{}}})", i,
                                 as_json(bone.offset, space), bone.angle,
                                 i == 0 ? "" : fmt::format(R"(, "parent": "j{}")", bone.parent),
                                 space == 2 ? "" : R"(, "axis": )" + as_json(bone.axis, 3)));
  }
  return join(joints, ", ");
}

TEST(Skeleton, AgreesWithCarryingThePointBoneByBone) {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const std::size_t space = 2 + round % 2;
    const std::vector<Bone> bones = random_bones(random, space);
    const std::size_t frame = random.below(bones.size());
    const Triple at = random_triple(random, space);
    const std::size_t last = bones.size() - 1;
    const std::size_t other = random.below(last);
    const double share = random.between(0, 4) / 4.0;
    const std::string json = fmt::format(
        R"({{"joints": [{}], "point": {{"frame": "j{}", "at": {},
            "weights": {{"j{}": {}, "j{}": {}}}}}}})",
        as_json(bones, space), frame, as_json(at, space), last, share, other, 1 - share);
    SCOPED_TRACE(json);
    const Solved found(kind(), json);

    const Triple bind = carried_up(bones, frame, at, false);
    const auto moved_with = [&](std::size_t joint) {
      Triple own = carried_up(bones, joint, {}, false);
      for (std::size_t i = 0; i < space; ++i) {
        own[i] = bind[i] - own[i];
        EXPECT_EQ(found["coordinates"][fmt::format("j{}", joint)][i].number().to_double(), own[i]);
      }
      return carried_up(bones, joint, own, true);
    };
    const Triple one = moved_with(last);
    const Triple two = moved_with(other);
    const Vector by_matrix = found["matrix"].matrix() * found["bind"].vector();
    for (std::size_t i = 0; i < space; ++i) {
      const double posed = share * one[i] + (1 - share) * two[i];
      EXPECT_NEAR(found["posed"][i].number().to_double(), posed, 1e-9);
      EXPECT_NEAR(by_matrix[i].to_double(), posed, 1e-9);
    }
    EXPECT_THAT(found.warnings(), IsEmpty());
  }
}

TEST(Skeleton, IsExactWhereInexactTurnsCancel) {
  const Solved square(kind(), chain({R"("angle": 20)", R"("angle": 70)"}));
  EXPECT_TRUE(square["matrix"].matrix()[0][0].is_exact());
  EXPECT_EQ(square["matrix"].matrix()[0][1], -1);
  // The three sides of an equilateral triangle, tilted by 20°.
  const Solved closed(kind(), chain({R"("angle": 20)", R"("angle": 120)", R"("angle": 120)"}));
  EXPECT_EQ(closed.shown("posed"), "(0, 0, 1)");
}

TEST(Skeleton, ClosesAPolygonOfAsManySidesAsTheLimit) {
  const std::vector<std::string> turns(500, R"("angle": "360/500")");
  const Solved polygon(kind(), chain(turns), Detail::answers_only);
  EXPECT_NEAR(polygon["posed"][0].number().to_double(), 0, 1e-9);
  EXPECT_NEAR(polygon["posed"][1].number().to_double(), 0, 1e-9);
}

TEST(Skeleton, SolvesALoneRootAndASkeletonWithNoPoint) {
  const Solved lone(kind(), chain({R"("angle": 450)"}));
  EXPECT_EQ(lone.shown("posed"), "(0, 1, 1)");
  EXPECT_THAT(lone["local"].record(), IsEmpty());
  const Solved bare(kind(), R"({"joints": [{"name": "a"}, {"name": "b", "parent": "a"}]})");
  EXPECT_EQ(bare["local"]["b"].matrix(), Matrix::identity(3));
  EXPECT_FALSE(bare.has("posed"));
}

TEST(Skeleton, WarnsOfARootsOffsetAndOfANegativeWeight) {
  const Solved odd(kind(), R"({"joints": [{"name": "a", "offset": [9, 9]},
      {"name": "b", "parent": "a", "angle": 180}],
      "point": {"frame": "a", "at": [1, 0], "weights": {"a": 2, "b": -1}}})");
  EXPECT_EQ(odd.shown("posed"), "(3, 0, 1)");
  EXPECT_THAT(odd.warnings(), ElementsAre("root-offset-ignored", "negative-weight"));
}

TEST(Skeleton, NamesWhatIsWrongWithItsJoints) {
  for (const auto& [others, cause] : std::vector<std::pair<const char*, const char*>>{
           {R"({"name": "a", "parent": "a"})", R"(two joints are named "a")"},
           {R"({"name": "b"})", "one root"},
           {R"({"name": "b", "parent": "A1"})", R"(no joint is named "A1")"},
           {R"({"name": "b", "parent": "b"})", R"(cycle, "b" -> "b")"},
           {R"({"name": "b", "parent": "c"}, {"name": "c", "parent": "b"})", "cycle"},
           {R"({"name": "b", "parent": "a", "offset": [1, 0, 0], "angle": 5})", "needs an axis"},
           {R"({"name": "b", "parent": "a", "offset": [1, 0], "axis": [0, 0, 1]})", "in 2D"},
           {R"({"name": "b", "parent": "a", "axis": [0, 0, 0]})", "joints[1].axis"},
           {R"({"name": "b", "parent": "a", "offset": [1, 0]},
               {"name": "c", "parent": "a", "offset": [1, 0, 0]})",
            "joints[2].offset"}}) {
    EXPECT_THAT(
        testing::refusal(kind(), fmt::format(R"({{"joints": [{{"name": "a"}}, {}]}})", others)),
        HasSubstr(cause));
  }
}

TEST(Skeleton, RefusesBadWeightsAndWhatPassesALimit) {
  EXPECT_THAT(testing::refusal(kind(), R"({"joints": [{"name": "a"}],
      "point": {"frame": "a", "at": [1, 0], "weights": {"a": 0.9}}})"),
              HasSubstr("sum to 0.9"));
  const std::string turn = R"("angle": 10, "axis": [0, 1, 0])";
  EXPECT_THAT(testing::refusal(kind(), chain(std::vector(33, turn), "[1, 0, 0]")),
              HasSubstr("the limit is 32"));
  EXPECT_THAT(testing::refusal(kind(), chain(std::vector<std::string>(501, R"("angle": 0)"))),
              HasSubstr("500"));
}

TEST(Skeleton, GeneratesClearFiguresUnderEachOption) {
  for (const char* options : {R"({"joints": 6})", R"({"space": 3})", R"({"skinned": true})",
                              R"({"right_angles": false})"}) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
      const std::string file = testing::generated(kind(), seed, options);
      const std::vector<Picture> pictures = testing::pictures_of(kind(), file);
      EXPECT_EQ(pictures.size(), 2) << file;
      for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0) << file;
    }
  }
}

}  // namespace
}  // namespace showwork::skeleton
