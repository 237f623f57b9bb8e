#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/motion/config_space/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::config_space {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "config-space"); }

std::size_t rank_of(std::vector<Vector> rows) {
  std::size_t rank = 0;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const auto pivot = std::ranges::find_if(*row, [](const Number& x) { return x != 0; });
    if (pivot == row->end()) continue;
    ++rank;
    const auto column = static_cast<std::size_t>(pivot - row->begin());
    for (auto below = row + 1; below != rows.end(); ++below) {
      *below = *below - (*below)[column] / *pivot * *row;
    }
  }
  return rank;
}

/// A mechanism as marks painted on its parts. Its dimension is the rank of the velocities that its
/// motions give them.
class PaintedMechanism {
 public:
  PaintedMechanism(std::size_t space, std::size_t marks_on_body, std::size_t joints)
      : space_(space), marks_on_body_(marks_on_body) {
    const std::vector<Vector> corners{{0, 0, 0}, {1, 2, 0}, {3, 1, 0}};
    marks_.assign(corners.begin(), corners.begin() + static_cast<int>(marks_on_body));
    for (std::size_t part = 1; part <= joints; ++part) {
      for (const Vector& corner : corners) marks_.push_back(corner + pivot_of(part));
    }
  }

  /// These move the part and all after it. Part 0 is the body.
  void allow_slides(std::size_t part, std::size_t axes) {
    for (std::size_t axis = 0; axis < std::min(axes, space_); ++axis) {
      allow(part, [&](const Vector&) { return Vector::basis(3, axis); });
    }
  }

  void allow_turns(std::size_t part, std::size_t axes) {
    for (std::size_t i = 0; i < axes; ++i) {
      allow(part, [&](const Vector& mark) {
        return cross(Vector::basis(3, 2 - i), mark - pivot_of(part));
      });
    }
  }

  std::size_t dimensions() const { return rank_of(motions_); }

 private:
  static Vector pivot_of(std::size_t part) { return {5 * part, part * part, 0}; }

  template <class Velocity>
  void allow(std::size_t part, Velocity velocity_of) {
    std::vector<Number> motion;
    const std::size_t first = part == 0 ? 0 : marks_on_body_ + 3 * (part - 1);
    for (std::size_t i = 0; i < marks_.size(); ++i) {
      const Vector velocity = i < first ? Vector::zero(3) : velocity_of(marks_[i]);
      if (space_ == 2 && velocity[2] != 0) return;
      motion.insert(motion.end(), velocity.begin(), velocity.end());
    }
    motions_.emplace_back(std::move(motion));
  }

  std::size_t space_;
  std::size_t marks_on_body_;
  std::vector<Vector> marks_;
  std::vector<Vector> motions_;
};

TEST(ConfigSpace, AgreesWithTheRankOfTheMotions) {
  using Choices = std::vector<std::pair<const char*, std::size_t>>;
  const Choices marks_of{{"point", 1}, {"ball", 1}, {"segment", 2}, {"rigid", 3}};
  const Choices turns_of{{"slider", 0}, {"hinge", 1}, {"universal", 2}, {"ball", 3}};
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const std::size_t space = 2 + random.below(2);
    const auto [body, marks] = random.pick(marks_of);
    const std::string motion = random.pick(std::array{"fixed", "translate", "translate-rotate"});
    const std::size_t joint_count = marks == 3 ? random.below(4) : 0;
    PaintedMechanism painted(space, marks, joint_count);
    if (motion != "fixed") painted.allow_slides(0, 3);
    if (motion == "translate-rotate") painted.allow_turns(0, 3);
    std::vector<std::string> joints;
    for (std::size_t part = 1; part <= joint_count; ++part) {
      const auto [joint, turns] = random.pick(turns_of);
      turns == 0 ? painted.allow_slides(part, 1) : painted.allow_turns(part, turns);
      joints.push_back(in_quotes(joint));
    }
    const std::string json =
        fmt::format(R"({{"space": {}, "body": "{}", "motion": "{}", "joints": [{}]}})", space, body,
                    motion, join(joints, ", "));
    const Solved solved(kind(), json);
    EXPECT_EQ(solved["dimensions"].number(), painted.dimensions()) << json;
    EXPECT_EQ(solved["coordinates"].list().size(), painted.dimensions()) << json;
  }
}

TEST(ConfigSpace, WarnsWhereItKeepsToAConvention) {
  EXPECT_THAT(Solved(kind(), R"({"space": 2, "joints": ["ball"]})").warnings(),
              ElementsAre("joint-in-plane"));
  const Solved flail(kind(), R"({"space": 3, "body": "segment", "joints": ["hinge"]})");
  EXPECT_EQ(flail.shown("dimensions"), "6");
  EXPECT_THAT(flail.warnings(), ElementsAre("joint-on-symmetric-body"));
  EXPECT_THAT(flail.prose(), HasSubstr("gives 7 dimensions"));
  EXPECT_THAT(Solved(kind(), R"({"space": 3, "joints": ["ball"]})").warnings(), ElementsAre());
}

TEST(ConfigSpace, NamesBadInput) {
  EXPECT_THAT(testing::refusal(kind(), R"({"space": 4})"), HasSubstr("the limit is 3"));
  EXPECT_THAT(testing::refusal(kind(), R"({"space": 3, "joints": ["hinje"]})"),
              HasSubstr("did you mean \"hinge\""));
  const std::string many = join(std::vector<std::string>(limits::joints + 1, "\"ball\""), ",");
  EXPECT_THAT(testing::refusal(kind(), R"({"space": 3, "joints": [)" + many + "]}"),
              HasSubstr("1,000"));
}

TEST(ConfigSpace, ReadsACountAsStudentsWriteIt) {
  const testing::Checker check(kind(), R"({"space": 3, "joints": ["hinge"]})");
  for (const char* sheet : {"7", "dimensions: 3 + 3 + 1 = 7", "DOF: 7", "dimensions: 7 dimensions",
                            "dimensions: 7-dimensional", "dimensions: 7D", "dim: 7 DOFs",
                            "dimensions: 7\ncoordinates: place, turn and opening"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << check(sheet).text();
  }
  EXPECT_EQ(check("dimensions: 6D").score(), 0);
}

TEST(ConfigSpace, LeavesMeaningsToAPerson) {
  const testing::Checker check(kind(), R"({"space": 2, "ask": ["coordinates"]})");
  EXPECT_EQ(check("coordinates: where it is, and its angle")["coordinates"].verdict, "manual");
}

TEST(ConfigSpace, NamesMistakes) {
  const auto mistake = [](const char* json, const char* count) {
    return testing::Checker(kind(), json)(count)["dimensions"].mistake;
  };
  EXPECT_EQ(mistake(R"({"space": 3, "body": "segment"})", "6"), "counted-idle-turn");
  EXPECT_EQ(mistake(R"({"space": 3, "joints": ["ball"]})", "7"), "one-for-each-joint");
  EXPECT_EQ(mistake(R"({"space": 3})", "3"), "left-out-turns");
  EXPECT_EQ(mistake(R"({"space": 3, "motion": "translate"})", "6"), "ignored-restriction");
  EXPECT_EQ(mistake(R"({"space": 3, "joints": ["hinge"]})", "12"), "free-parts");
  EXPECT_EQ(mistake(R"({"space": 2})", "4"), "turn-for-each-axis");
}

TEST(ConfigSpace, GeneratesProblemsThatNeedNoConvention) {
  for (const char* options : {"{}", R"({"space": 2, "joints": 6})", R"({"joints": 0})"}) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      const std::string file = testing::generated(kind(), seed, options);
      EXPECT_THAT(Solved(kind(), file).warnings(), ElementsAre()) << file;
    }
  }
}

}  // namespace
}  // namespace showwork::config_space
