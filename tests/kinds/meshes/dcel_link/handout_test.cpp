#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/spec/document.hpp"
#include "kinds/meshes/dcel_link/kind.hpp"
#include "output/render/plain.hpp"
#include "subject.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"
#include "support/solving.hpp"

namespace showwork::dcel_link {
namespace {

using testing::generated;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::Solved;
using testing::words_of;

std::vector<Figure> figures_of(const std::string& json) {
  const Kind dcel = kind();
  const Problem problem = read_problem({"problem.json", json}, {&dcel, 1}, {&dcel});
  const Solution solution = solve(problem, Detail::working_with_figures);
  std::vector<Figure> figures;
  for (const Step& step : solution.steps.all()) {
    if (const auto* figure = std::get_if<Figure>(&step)) figures.push_back(*figure);
  }
  return figures;
}

/// Each numbered arrow as the names at its ends and its first frame: "ab@1".
std::string numbered_arrows(const Drawing& drawing) {
  std::map<Spot, std::string> names;
  for (const Drawing::Label& label : drawing.labels()) {
    if (label.sort == Drawing::Label::Sort::near) names[label.subject[0][0]] = label.text;
  }
  std::string arrows;
  for (const Drawing::Label& label : drawing.labels()) {
    if (!label.text.starts_with('(')) continue;
    arrows += fmt::format("{}{}@{} ", names[label.subject[0][0]], names[label.subject[0][1]],
                          label.frames.from);
  }
  return arrows;
}

const std::string square = R"({"mesh": {
    "vertices": {"a": [0, 0], "b": [4, 0], "c": [4, 4], "d": [0, 4], "v": [2, 2]},
    "faces": [["a", "b", "v"], ["b", "c", "v"], ["c", "d", "a", "v"]]},
    "link": "v", "edge": ["v", "b"], "segment": [[2, 0.5], [2.5, 5]])";

const std::string tetrahedron =
    R"({"mesh": {"faces": [["a", "b", "c"], ["a", "c", "d"], ["a", "d", "b"], ["b", "d", "c"]]},
        "link": "a", "edge": ["a", "b"]})";

TEST(DcelFigures, NumberEachStepInItsFrame) {
  const std::vector<Figure> figures = figures_of(square + "}");
  ASSERT_EQ(figures.size(), 3U);
  EXPECT_EQ(numbered_arrows(figures[0].panels[0]), "ab@1 bc@2 cd@3 da@3 ");
  EXPECT_EQ(numbered_arrows(figures[1].panels[0]), "ba@1 bc@2 vc@3 va@4 ");
  EXPECT_EQ(numbered_arrows(figures[2].panels[0]), "bv@1 cv@2 cd@3 ");
}

TEST(DcelFigures, LayASolidFlatAndCounterclockwise) {
  const std::vector<Figure> figures = figures_of(tetrahedron);
  ASSERT_EQ(figures.size(), 2U);
  EXPECT_EQ(numbered_arrows(figures[0].panels[0]), "bc@1 cd@2 db@3 ");
  EXPECT_EQ(numbered_arrows(figures[1].panels[0]), "bd@1 bc@2 ac@3 ad@4 ");
  for (const Drawing::Label& label : figures[0].panels[0].labels()) {
    if (label.text.starts_with('(')) {
      EXPECT_GT(cross(label.subject[0][0], label.subject[0][1]), 0);
    }
  }
}

TEST(DcelFigures, ShowOnlyThePartOfALargeMeshThatMatters) {
  std::string vertices = R"("a0": [0, 0], "b0": [0, 2])";
  std::string faces;
  for (int i = 1; i <= 100; ++i) {
    vertices += fmt::format(R"(, "a{0}": [{1}, 0], "b{0}": [{1}, 2])", i, 2 * i);
    faces += fmt::format(R"({2}["a{0}", "a{1}", "b{1}", "b{0}"])", i - 1, i, i > 1 ? "," : "");
  }
  const std::string strip = R"({"mesh": {"vertices": {)" + vertices + R"(}, "faces": [)" + faces +
                            R"(]}, "link": "a50", "segment": [[1, 1], [199, 1]]})";
  EXPECT_FALSE(testing::question_of(kind(), strip).figure);
  const std::vector<Figure> figures = figures_of(strip);
  ASSERT_EQ(figures.size(), 2U);
  EXPECT_EQ(numbered_arrows(figures[0].panels[0]), "a51b51@1 b51b50@1 b50b49@2 b49a49@2 ");
  EXPECT_THAT(plain(figures[1].caption), HasSubstr("first 16"));
  EXPECT_LT(figures[1].panels[0].labels().size(), 60U);
}

TEST(DcelFigures, AreNotCrowded) {
  std::vector<std::string> problems;
  for (const auto& file :
       std::filesystem::directory_iterator(testing::source_path("problems/dcel-link"))) {
    // The cube's mesh is in a file beside it.
    if (file.path().extension() != ".json" || file.path().stem() == "cube") continue;
    problems.push_back(read_source(file.path()).text);
  }
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    problems.push_back(generated(kind(), seed, seed % 2 == 0 ? "{}" : R"({"boundary": true})"));
  }
  for (const std::string& problem : problems) {
    const std::vector<Picture> pictures = testing::pictures_of(kind(), problem);
    EXPECT_FALSE(pictures.empty());
    for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0U) << problem;
  }
}

TEST(DcelQuestion, StatesTheDataAndOnlyWhatIsAsked) {
  const Question question = testing::question_of(kind(), square + R"(, "ask": ["crossings"]})");
  EXPECT_THAT(words_of(question.data), HasSubstr("[a, b, v], [b, c, v], [c, d, a, v]"));
  EXPECT_THAT(words_of(question.task), HasSubstr("shifted slightly to its own left"));
  EXPECT_THAT(words_of(question.task), Not(HasSubstr("link")));
}

TEST(DcelQuestion, GivesNothingAway) {
  const Drawing drawing = testing::question_of(kind(), square + "}").figure.value().panels[0];
  EXPECT_EQ(numbered_arrows(drawing), "");
  EXPECT_EQ(std::ranges::count(drawing.marks(), Drawing::Mark::Sort::region, &Drawing::Mark::sort),
            0);
  EXPECT_FALSE(testing::question_of(kind(), tetrahedron).figure);
}

/// The length of the link, counted from the file: each face at the vertex adds all sides but two.
std::size_t far_sides(const std::string& file) {
  const Document document = Document::parse({"problem.json", file});
  const Node faces = document.root().member("mesh")->member("faces").value();
  std::size_t count = 0;
  for (const Node face : faces) {
    for (const Node corner : face) {
      if (corner.text() == document.root().member("link")->text()) count += face.size() - 2;
    }
  }
  return count;
}

TEST(DcelGenerator, GivesDifferentProblemsOfEqualWork) {
  for (const bool boundary : {false, true}) {
    std::set<std::string> files;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
      const std::string file =
          generated(kind(), seed, fmt::format(R"({{"boundary": {}}})", boundary));
      const Solved solved(kind(), file, Detail::answers_only);
      EXPECT_EQ(far_sides(file), boundary ? 4U : 6U);
      EXPECT_EQ(solved["closed"].truth(), !boundary);
      EXPECT_EQ(solved["edge_neighbors"].list().size(), boundary ? 5U : 7U);
      EXPECT_EQ(solved["crossings"].list().size(), 5U);
      EXPECT_EQ(solved["euler"]["vertices"], Value(12));
      EXPECT_EQ(solved["euler"]["characteristic"], Value(1));
      EXPECT_TRUE(solved.warnings().empty());
      files.insert(file);
    }
    EXPECT_EQ(files.size(), 60U);
  }
}

TEST(DcelGenerator, MeetsEverySizeAndAsksOnlyTheWalksWanted) {
  for (int size = 10; size <= 20; ++size) {
    const Solved solved(kind(), generated(kind(), 1, fmt::format(R"({{"vertices": {}}})", size)));
    EXPECT_EQ(solved["euler"]["vertices"], Value(size));
  }
  const Solved solved(kind(), generated(kind(), 1, R"({"walks": "edge"})"));
  EXPECT_TRUE(solved.has("edge_neighbors"));
  EXPECT_FALSE(solved.has("link") || solved.has("crossings"));
}

TEST(DcelGenerator, KeepsItsSeeds) {
  const auto squeezed = [](std::string file) {
    std::erase_if(file, [](char c) { return c == ' ' || c == '\n'; });
    return file;
  };
  EXPECT_EQ(squeezed(generated(kind(), 1)),
            R"({"kind":"dcel-link","mesh":{"vertices":{"a":[13,0],"b":[0,4],"c":[1,1],)"
            R"("d":[7,9],"g":[5,3],"h":[6,6],"k":[11,4],"m":[8,2],"n":[1,7],"t":[10,8],)"
            R"("u":[4,0],"z":[13,9]},"faces":[["a","k","m"],["a","m","u"],["a","z","t","k"],)"
            R"(["b","c","u","g","n"],["d","h","t"],["d","n","h"],["g","h","n"],["g","m","h"],)"
            R"(["g","u","m"],["h","k","t"],["h","m","k"]]},"link":"g","edge":["k","m"],)"
            R"("segment":[[12,6],[2,4]]})");
  EXPECT_EQ(squeezed(generated(kind(), 2, R"({"boundary": true, "vertices": 10})")),
            R"({"kind":"dcel-link","mesh":{"vertices":{"a":[2,1],"b":[12,4],"c":[5,9],)"
            R"("d":[6,0],"g":[6,4],"h":[9,1],"k":[3,5],"m":[13,8],"n":[12,1],)"
            R"("t":[0,5]},"faces":[["a","d","g"],["a","g","k"],["a","k","t"],["b","h","n"],)"
            R"(["b","m","g","h"],["c","k","g","m"],["d","h","g"]]},"link":"k","edge":["h","d"],)"
            R"("segment":[[13,2],[5,2]]})");
}

}  // namespace
}  // namespace showwork::dcel_link
