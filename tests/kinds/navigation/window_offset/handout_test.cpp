#include <filesystem>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "kinds/navigation/window_offset/kind.hpp"
#include "output/figure/drawing.hpp"
#include "subject.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"
#include "support/solving.hpp"

namespace showwork::window_offset {
namespace {

using ::testing::ElementsAre;
using testing::generated;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::Solved;

std::string example_file(const std::string& name) {
  return read_source(testing::source_path("problems/window-offset/" + name)).text;
}

std::vector<Drawing> drawings_of(const std::string& json) {
  const Kind windows = kind();
  const Problem problem = read_problem({"problem.json", json}, {&windows, 1}, {&windows});
  const Solution solution = solve(problem, Detail::working_with_figures);
  std::vector<Drawing> drawings;
  for (const Step& step : solution.steps.all()) {
    if (const auto* figure = std::get_if<Figure>(&step)) drawings.push_back(figure->panels[0]);
  }
  return drawings;
}

std::vector<Spots> lines_in(const Drawing& drawing, Line line) {
  std::vector<Spots> lines;
  for (const Drawing::Mark& mark : drawing.marks()) {
    if (mark.pen.line == line) lines.push_back(mark.outlines[0]);
  }
  return lines;
}

double total_length(const std::vector<Spots>& lines) {
  double total = 0;
  for (const Spots& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) total += size_of(line[i] - line[i - 1]);
  }
  return total;
}

/// An L with arms 4 wide and 10 long.
std::string corridor(const std::string& radius) {
  return R"({"mesh": {
      "vertices": {"a": [0, 0], "b": [10, 0], "c": [10, 10], "d": [6, 10], "f": [6, 4], "g": [0, 4]},
      "faces": [["a", "f", "g"], ["a", "b", "f"], ["b", "c", "f"], ["c", "d", "f"]]}, "radius": )" +
         radius + "}";
}

TEST(WindowFigures, TheContourRoundsCornersAndStopsAtOtherObstacles) {
  const auto contour = [](const std::string& radius) {
    return total_length(lines_in(drawings_of(corridor(radius)).at(0), Line::dashed));
  };
  // Two outer sides, two ends, two inner sides and a quarter circle.
  EXPECT_NEAR(contour("1"), 2 * 8 + 2 * 2 + 2 * 5 + 3.1416 / 2, 0.01);
  // The largest disk fits in the bend, and has the radius 8 - 4√2 = 2.34.
  EXPECT_GT(contour("2.3"), 0);
  EXPECT_LT(contour("2.3"), 1.5);
  EXPECT_EQ(contour("2.4"), 0);
  EXPECT_EQ(contour("0"), 0);
  EXPECT_EQ(contour("1e9"), 0);
}

TEST(WindowFigures, ShowTheTruthWhereTheMethodIsWrong) {
  const std::vector<Drawing> drawings = drawings_of(example_file("narrow-gap.json"));
  ASSERT_EQ(drawings.size(), 3U);
  // Each edge is 13 long, and its sines are 5/13 at one end and 56/65 at the other.
  EXPECT_NEAR(total_length(lines_in(drawings[0], Line::heavy)),
              2 * (13 - 3.0 * 13 / 5 - 3.0 * 65 / 56), 1e-9);
  EXPECT_THAT(lines_in(drawings[2], Line::dotted), ElementsAre(Spots{{12, 5}, {12, 0}}));
}

TEST(WindowFigures, AreNotCrowded) {
  std::vector<std::string> problems;
  for (const auto& file :
       std::filesystem::directory_iterator(testing::source_path("problems/window-offset"))) {
    if (file.path().extension() == ".json") problems.push_back(read_source(file.path()).text);
  }
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    problems.push_back(generated(kind(), seed, seed % 4 == 0 ? R"({"island": true})" : "{}"));
  }
  for (const std::string& problem : problems) {
    const std::vector<Picture> pictures = testing::pictures_of(kind(), problem);
    EXPECT_GE(pictures.size(), problem.find("spokes_procedure") == std::string::npos ? 3U : 2U);
    for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0U) << problem;
  }
}

TEST(WindowQuestion, GivesNothingAway) {
  const Question question = testing::question_of(kind(), example_file("island.json"));
  const Drawing& drawing = question.figure.value().panels[0];
  for (const Line line : {Line::heavy, Line::dashed, Line::dotted}) {
    EXPECT_THAT(lines_in(drawing, line), ElementsAre());
  }
  std::set<std::string> labels;
  for (const Drawing::Label& label : drawing.labels()) labels.insert(label.text);
  EXPECT_THAT(labels, ElementsAre("a", "b", "c", "e", "goal", "p", "q", "s", "start", "t", "u"));
  const std::string terms = testing::words_of(question.task);
  EXPECT_THAT(terms, HasSubstr("a single point counts"));
  EXPECT_THAT(terms, Not(HasSubstr("sin θ")));
}

void expect_plain_fractions(const Solved& solved) {
  std::multiset<Number> offsets;
  for (const Value& row : solved["offsets"].list()) {
    for (const auto& [wall, offset] : row["by"].record()) {
      ASSERT_TRUE(offset.number().is_rational());
      EXPECT_LE(offset.number().rational().denominator(), 48);
      offsets.insert(offset.number());
    }
  }
  // The least is r itself, and each acute angle gives a greater.
  EXPECT_GE(offsets.size() - offsets.count(*offsets.begin()), 2U);
  for (const Value& row : solved["windows"].list()) {
    EXPECT_TRUE(row["from"].number().is_rational() && row["to"].number().is_rational());
  }
}

TEST(WindowGenerator, GivesDifferentProblemsWithKindNumbers) {
  for (const bool ring : {false, true}) {
    std::set<std::string> files;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
      const std::string file = generated(kind(), seed, fmt::format(R"({{"island": {}}})", ring));
      const Solved solved(kind(), file, Detail::answers_only);
      expect_plain_fractions(solved);
      // The triangles form a tree, or a ring.
      EXPECT_EQ(solved["offsets"].list().size(), ring ? 2U * 9 : 2U * 4);
      EXPECT_EQ(solved["windows"], solved["clear"]);
      EXPECT_TRUE(solved["truly_reachable"].truth());
      EXPECT_GE(solved["route"].list().size(), 2U);
      files.insert(file);
    }
    EXPECT_EQ(files.size(), 60U);
  }
}

TEST(WindowGenerator, MakesThePointThatIsAskedFor) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Solved shut(kind(), generated(kind(), seed, R"({"reachable": false})"));
    EXPECT_FALSE(shut["reachable"].truth() || shut["truly_reachable"].truth());
    EXPECT_THAT(shut.prose(), HasSubstr("The search never reaches"));

    const Solved verdict(kind(), generated(kind(), seed, R"({"flaw": "verdict"})"));
    EXPECT_TRUE(verdict["reachable"].truth());
    EXPECT_FALSE(verdict["truly_reachable"].truth());

    const Solved window(kind(), generated(kind(), seed, R"({"flaw": "window"})"));
    EXPECT_NE(window["windows"], window["clear"]);
    EXPECT_TRUE(window["truly_reachable"].truth());
  }
}

TEST(WindowGenerator, RefusesOptionsThatContradictEachOther) {
  const auto error = [](const char* options) {
    return testing::error_of([&] { generated(kind(), 1, options); });
  };
  EXPECT_THAT(error(R"({"island": true, "triangles": 5})"), HasSubstr("at least 9 triangles"));
  EXPECT_THAT(error(R"({"flaw": "window", "whole_lengths": true})"), HasSubstr("too few"));
  EXPECT_THAT(error(R"({"flaw": "verdict", "reachable": false})"),
              HasSubstr("must lead to the goal"));
}

TEST(WindowGenerator, KeepsItsSeeds) {
  const auto squeezed = [](std::string file) {
    std::erase_if(file, [](char c) { return c == ' ' || c == '\n'; });
    return file;
  };
  EXPECT_EQ(squeezed(generated(kind(), 1)),
            R"({"kind":"window-offset","mesh":{"vertices":{"a":[8,6],"b":[0,12],"c":[12,3],)"
            R"("d":[8,0],"g":[12,9],"h":[0,6],"k":[16,6]},"faces":[["a","b","h"],["a","c","g"],)"
            R"(["a","d","c"],["a","h","d"],["c","k","g"]]},"radius":2,"edge":["a","g"],)"
            R"("start":[2,7],"goal":[11,5]})");
  EXPECT_EQ(squeezed(generated(kind(), 2, R"({"reachable": false})")),
            R"({"kind":"window-offset","mesh":{"vertices":{"a":[12,7],"b":[24,0],"c":[24,16],)"
            R"("d":[12,0],"g":[0,21],"h":[12,16],"k":[0,16]},"faces":[["a","d","c"],)"
            R"(["a","h","k"],["a","k","d"],["b","c","d"],)"
            R"(["g","k","h"]]},"radius":3,"edge":["h","a"],"start":[9,11],"goal":[18,4]})");
}

}  // namespace
}  // namespace showwork::window_offset
