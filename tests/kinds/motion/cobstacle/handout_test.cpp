#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "kinds/motion/cobstacle/subject.hpp"
#include "kinds/shared/readers/shapes.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"
#include "support/solving.hpp"

namespace showwork::cobstacle {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::Solved;
using testing::words_of;

constexpr std::uint64_t seeds = 60;

std::string variant(std::uint64_t seed, std::string_view options = "{}") {
  return testing::generated(kind(), seed, options);
}

Instance instance_of(const std::string& file) {
  const Document document = Document::parse({"problem.json", file});
  const auto at = [&](const char* key) { return document.root().member(key).value(); };
  Instance instance{read_shape(at("robot")), at("robot").member("reference").value().point()};
  for (const Node obstacle : at("obstacles")) instance.obstacles.push_back(read_shape(obstacle));
  if (!document.root().member("workspace")) return instance;
  instance.workspace = read_shape(at("workspace"));
  instance.trip = Segment{at("start").point(), at("goal").point()};
  return instance;
}

std::vector<std::string> labels_of(const Figure& figure) {
  std::vector<std::string> texts;
  for (const Drawing& panel : figure.panels) {
    for (const Drawing::Label& label : panel.labels()) texts.push_back(label.text);
  }
  return texts;
}

void expect_clear_labels(const std::string& file) {
  const std::vector<Picture> pictures = testing::pictures_of(kind(), file);
  EXPECT_GE(pictures.size(), 3U) << file;
  for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0U) << file;
}

/// Whether the robot, which must be convex, overlaps a convex obstacle: no side separates them.
bool overlaps(const Polygon& robot, const Polygon& obstacle) {
  const auto separates = [](const Polygon& a, const Polygon& b) {
    return std::ranges::any_of(sides(a), [&](const Segment& edge) {
      return std::ranges::all_of(
          b.outer, [&](const Point& p) { return orientation(edge.from, edge.to, p) <= 0; });
    });
  };
  return !separates(robot, obstacle) && !separates(obstacle, robot);
}

/// Floods the room in half steps, moving the robot itself.
bool can_cross(const Instance& room) {
  const Rational half(1, 2);
  const auto is_free = [&](const Point& placement) {
    const Polygon robot = translated(room.robot, placement - room.reference);
    const auto is_out = [&](const Point& p) {
      return locate(*room.workspace, p) == Containment::outside;
    };
    return std::ranges::none_of(robot.outer, is_out) &&
           std::ranges::none_of(room.obstacles, [&](const auto& o) { return overlaps(robot, o); });
  };
  std::set<Point> seen{room.trip->from};
  for (std::vector<Point> waiting{room.trip->from}; !waiting.empty();) {
    const Point at = waiting.back();
    waiting.pop_back();
    if (at == room.trip->to) return true;
    for (const Point& step : {Point{-half, 0}, Point{0, half}, Point{0, -half}, Point{half, 0}}) {
      if (seen.insert(at + step).second && is_free(at + step)) waiting.push_back(at + step);
    }
  }
  return false;
}

TEST(CobstacleVariants, DifferAndHaveTheCornersAskedFor) {
  std::set<std::string> files;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Instance instance = instance_of(*files.insert(variant(seed)).first);
    EXPECT_EQ(instance.robot.outer.size(), 3U);
    ASSERT_EQ(instance.obstacles.size(), 1U);
    EXPECT_EQ(instance.obstacles[0].outer.size(), 4U);
    EXPECT_TRUE(is_convex(instance.obstacles[0]));
    EXPECT_FALSE(overlaps(instance.robot, instance.obstacles[0]));
  }
  EXPECT_EQ(files.size(), seeds);
}

TEST(CobstacleVariants, AConcaveObstacleHasAHollowSumWithWholeCorners) {
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const std::string file = variant(seed, R"({"obstacle": "concave", "obstacle_corners": 6})");
    EXPECT_EQ(instance_of(file).obstacles[0].outer.size(), 6U);
    const Solved solved(kind(), file, Detail::answers_only);
    Ring ring;
    for (const Value& corner : solved["cobstacles"]["P1"]["outer"].list()) {
      ring.push_back({corner[0].number().rational(), corner[1].number().rational()});
      EXPECT_TRUE(ring.back().x.is_integer() && ring.back().y.is_integer()) << file;
    }
    EXPECT_LT(convex_hull(ring).size(), ring.size()) << file;
  }
}

TEST(CobstacleVariants, ARoomHasAPathJustWhenAskedTo) {
  for (std::uint64_t seed = 1; seed <= seeds / 4; ++seed) {
    const std::string open = variant(seed, R"({"room": true})");
    EXPECT_TRUE(can_cross(instance_of(open))) << open;
    const Solved solved(kind(), open, Detail::answers_only);
    EXPECT_THAT(solved["path"].list().size(), ::testing::AnyOf(4U, 5U));
    EXPECT_THAT(solved.warnings(), IsEmpty());

    const std::string shut = variant(seed, R"({"path": "none"})");
    EXPECT_FALSE(can_cross(instance_of(shut))) << shut;
    EXPECT_THAT(Solved(kind(), shut, Detail::answers_only).warnings(), IsEmpty());
  }
}

TEST(CobstacleVariants, EitherOutcomeIsCommon) {
  int open = 0;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Solved solved(kind(), variant(seed, R"({"path": "either"})"), Detail::answers_only);
    if (solved["reachable"].truth()) ++open;
  }
  EXPECT_THAT(open, ::testing::AllOf(::testing::Ge(18), ::testing::Le(42)));
}

TEST(CobstacleVariants, RefuseOptionsThatContradictEachOther) {
  EXPECT_THAT(testing::error_of([] { variant(1, R"({"robot": "concave", "robot_corners": 3})"); }),
              HasSubstr("a triangle cannot be concave"));
  EXPECT_THAT(testing::error_of([] { variant(1, R"({"room": false, "path": "none"})"); }),
              HasSubstr("a path needs a room"));
}

TEST(CobstacleVariants, ASeedKeepsItsProblem) {
  EXPECT_EQ(variant(1), R"({
  "kind": "cobstacle",
  "robot": {"vertices": [[1, 2], [4, 3], [2, 4]], "reference": [2, 4]},
  "obstacles": [{"vertices": [[8, 5], [11, 5], [10, 8], [8, 8]]}]
}
)");
  EXPECT_EQ(variant(9, R"({"path": "either", "obstacles": 2, "obstacle": "concave"})"), R"({
  "kind": "cobstacle",
  "robot": {"vertices": [[4, 3], [4, 6], [1, 5]], "reference": [1, 5]},
  "obstacles": [
    {"vertices": [[7, 8], [8, 9], [7, 11], [5, 9], [7, 9]]},
    {"vertices": [[8, 4], [10, 4], [8, 7], [7, 7], [8, 5]]}
  ],
  "workspace": {"rectangle": [0, 0, 15, 12]},
  "start": [1, 5],
  "goal": [11, 9]
}
)");
}

TEST(CobstacleFigures, HaveClearLabels) {
  for (const auto& entry :
       std::filesystem::directory_iterator(testing::source_path("problems/cobstacle"))) {
    if (entry.path().extension() == ".json") expect_clear_labels(read_source(entry.path()).text);
  }
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const char* options : {"{}", R"({"obstacle": "concave"})", R"({"path": "either"})"}) {
      expect_clear_labels(variant(seed, options));
    }
  }
}

TEST(CobstacleFigures, TheMergeHasAFrameForEachEdge) {
  const Kind cobstacle = kind();
  const Solution solution =
      solve(read_problem({"problem.json", std::string(cobstacle.example)}, {&cobstacle, 1}),
            Detail::working_with_figures);
  const std::vector<Step>& steps = solution.steps.all();
  const auto merge = std::ranges::find_if(steps, [](const Step& step) {
    return std::holds_alternative<Figure>(step) && std::get<Figure>(step).follows_table;
  });
  ASSERT_NE(merge, steps.end());
  EXPECT_THAT(std::get<Table>(merge[-1]).frame_starts(), ElementsAre(0, 1, 2, 3, 4, 5, 6));
  std::vector<int> arrows;
  for (const Drawing::Mark& mark : std::get<Figure>(*merge).panels[0].marks()) {
    if (mark.pen.arrow) arrows.push_back(mark.frames.from);
  }
  EXPECT_THAT(arrows, ElementsAre(1, 2, 3, 4, 5, 6, 7));
  EXPECT_THAT(labels_of(std::get<Figure>(*merge)),
              ElementsAre("B", "(4, −1)", "(6, −1)", "(6, 3)", "(2, 3)", "(2, 0)"));
}

TEST(CobstacleQuestion, HasAllTheDataAndNoAnswer) {
  const Question question = testing::question_of(kind(), kind().example);
  const std::string data = words_of(question.data);
  for (const char* given : {"(0, 0), (2, 0), (0, 1)", "(4, 0), (6, 0), (6, 3), (4, 3)", "(10, 6)",
                            "s = (1, 1)", "t = (7, 1)", "(3, 1), (2, 1)"}) {
    EXPECT_THAT(data, HasSubstr(given));
  }
  EXPECT_THAT(words_of(question.task), HasSubstr("Touching"));
  EXPECT_THAT(data + words_of(question.task), Not(HasSubstr("(2, 3)")));
  EXPECT_THAT(labels_of(question.figure.value()),
              ::testing::UnorderedElementsAre("s", "t", "B", "(3, 1)", "(2, 1)"));
  std::size_t regions = 0;
  for (const Drawing& panel : question.figure->panels) {
    regions += std::ranges::count(panel.marks(), Drawing::Mark::Sort::region, &Drawing::Mark::sort);
  }
  EXPECT_EQ(regions, 3U);  // The robot, the block and the room.
}

TEST(CobstacleQuestion, DrawsTheRobotApartIfItWouldBeHiddenOrFarAway) {
  const auto panels = [](const std::string& obstacle) {
    const std::string file =
        R"({"robot": {"rectangle": [0, 0, 2, 2]}, "obstacles": [{"rectangle": )" + obstacle + "}]}";
    return testing::question_of(kind(), file).figure.value().panels.size();
  };
  EXPECT_EQ(panels("[4, 1, 6, 3]"), 1U);
  EXPECT_EQ(panels("[1, 1, 6, 3]"), 2U);
  EXPECT_EQ(panels("[400, 1, 402, 3]"), 2U);
}

TEST(CobstacleQuestion, AsksOnlyWhatIsMarked) {
  const Question question = testing::question_of(kind(), R"({
    "robot": {"rectangle": [0, 0, 1, 1]}, "obstacles": [{"rectangle": [2e12, 0, 3e12, 1]}],
    "start": [0, 0], "goal": [0, 5], "ask": ["reachable"]})");
  EXPECT_THAT(words_of(question.task),
              ::testing::StartsWith("Can the robot get from the start to the goal?"));
  EXPECT_THAT(words_of(question.task), Not(HasSubstr("corners")));
  EXPECT_FALSE(question.figure.has_value());
}

}  // namespace
}  // namespace showwork::cobstacle
