#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::patch {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "patch"); }

QuadMesh mesh_of(const Net& net, const Grid& grid) {
  return *solve({.net = net, .samples = grid}).mesh;
}

Net some_net(std::size_t size, Random& random) {
  Net net(size, std::vector<Vector>(size));
  for (auto& row : net) {
    for (Vector& p : row) p = {random.between(-4, 4), random.between(-4, 4), random.between(-4, 4)};
  }
  return net;
}

/// By repeated bilinear interpolation.
Vector interpolated(Net net, const Number& s, const Number& t) {
  for (std::size_t size = net.size() - 1; size > 0; --size) {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) {
        net[i][j] = (1 - s) * ((1 - t) * net[i][j] + t * net[i][j + 1]) +
                    s * ((1 - t) * net[i + 1][j] + t * net[i + 1][j + 1]);
      }
    }
  }
  return net[0][0];
}

/// The five-point difference at 0, which is exact for a cubic.
template <class Function>
Vector slope_of(Function f) {
  return (f(-2) - 8 * f(-1) + 8 * f(1) - f(2)) / 12;
}

TEST(Patch, AgreesWithRepeatedInterpolationAndDifferences) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Net net = some_net(round % 2 == 0 ? 2 : 4, random);
    const Rational s(random.between(-2, 6), 4);
    const Rational t(random.between(0, 3), 3);
    const Evaluation found = evaluate(net, {s, t});
    EXPECT_EQ(found.point, interpolated(net, s, t));
    EXPECT_EQ(found.along_s, slope_of([&](int h) { return interpolated(net, s + h, t); }));
    EXPECT_EQ(found.along_t, slope_of([&](int h) { return interpolated(net, s, t + h); }));
  }
}

TEST(Patch, MeshLiesOnItAndHasTheSidesOfItsFacesAsEdges) {
  Random random(2);
  for (std::size_t round = 0; round < 12; ++round) {
    const Net net = some_net(4, random);
    const Grid grid{1 + round % 4, 1 + round % 3};
    const QuadMesh mesh = mesh_of(net, grid);
    std::vector<Vector> samples;
    for (std::size_t i = 0; i <= grid.m; ++i) {
      for (std::size_t j = 0; j <= grid.n; ++j) {
        samples.push_back(interpolated(net, Number(i) / grid.m, Number(j) / grid.n));
      }
    }
    std::set<std::array<std::size_t, 2>> sides;
    for (const auto& face : mesh.faces) {
      for (std::size_t k = 0; k < 4; ++k) {
        const auto [low, high] = std::minmax(face.at(k), face.at((k + 1) % 4));
        sides.insert({low, high});
      }
    }
    EXPECT_EQ(mesh.vertices, samples);
    EXPECT_THAT(mesh.edges, ::testing::ElementsAreArray(sides));
    EXPECT_EQ(mesh.edges.size(), grid.edges());
    EXPECT_EQ(mesh.vertices.size() + mesh.faces.size(), mesh.edges.size() + 1);
  }
}

std::string planar(std::string_view keys) {
  return fmt::format(R"({{"type": "planar", "origin": [1, 0], "u": [2, 0], {}}})", keys);
}

TEST(Patch, InThePlaneHasItsNormalAlongZ) {
  const Solved solved(kind(), planar(R"("v": [1, -3], "at": [0.5, 2])"));
  EXPECT_EQ(solved["point"].vector(), (Vector{4, -6}));
  EXPECT_EQ(solved["normal"].vector(), (Vector{0, 0, -6}));
  EXPECT_FALSE(solved.has("mesh"));
  EXPECT_TRUE(Checker(kind(), planar(R"("v": [1, -3], "at": [0.5, 2])"))(
                  "p(1/2,2) = (4, -6)\nN = (0, 0, -1)")
                  .has_full_marks());
}

TEST(Patch, WithParallelSidesHasAZeroNormal) {
  const std::string json = planar(R"("v": [-2, 0], "at": [0.5, 0.5], "samples": [1, 1])");
  EXPECT_THAT(Solved(kind(), json).prose(), HasSubstr("parallel, so the normal is zero"));
  const Checker check(kind(), json);
  EXPECT_EQ(check("normal: (0, 0, 0)")["normal"].verdict, "correct");
  EXPECT_EQ(check("normal: (0, 0, 1)")["normal"].verdict, "incorrect");
  EXPECT_EQ(check("mesh:\nvertices: (1, 0), (3, 0), (1, 0), (-1, 0)\n"
                  "edges: 0-1, 1-2, 2-3, 3-0\nfaces: 0-1-2-3")["mesh"]
                .verdict,
            "correct");
}

TEST(Patch, NamesWhatIsWrongWithItsInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {planar(R"("v": [0, 1])"), R"(give "at")"},
      {planar(R"("at": [0, 1])"), R"("v")"},
      {planar(R"("v": [0, 1, 2], "at": [0, 1])"), "v: "},
      {planar(R"("v": [0, 1], "samples": [0, 1])"), "samples[0]"},
      {planar(R"("v": [0, 1], "samples": [201, 200])"), "limit of 40,000 quadrilaterals"},
      {planar(R"("v": [0, 1], "points": [], "at": [0, 1])"), "for a planar patch"},
      {R"({"type": "bicubic", "points": [[[0, 0]], [[1, 1]]], "at": [0, 1]})", "4 rows of 4"},
      {R"({"type": "bilinear", "points": [[[0, 0]], [[1, 1]]], "at": [0, 1]})", "a row of 2"}};
  for (const auto& [json, cause] : cases) {
    EXPECT_THAT(testing::refusal(kind(), json), HasSubstr(cause));
  }
}

TEST(Patch, SpendsWorkForLongCoordinates) {
  const WorkMeter meter(1'000'000);
  EXPECT_EQ(mesh_of(parallelogram({1, 0}, {2, 0}, {0, 1}), {20, 20}).faces.size(), 400);
  const Rational tiny = 1 / pow(Rational(10), 900);
  EXPECT_THROW(mesh_of(parallelogram({1, 0}, {2, 0}, {tiny, tiny}), {20, 20}), TooMuchWork);
}

// p(s, t) = (2s, 2t, 4st).
std::string twisted(std::string_view keys) {
  return fmt::format(R"({{"type": "bilinear", "at": [0.5, 0.25], {},
      "points": [[[0, 0, 0], [0, 2, 0]], [[2, 0, 0], [2, 2, 4]]]}})",
                     keys);
}

TEST(PatchMarking, TakesAnyPositiveMultipleOfTheNormalAndFollowsThrough) {
  const Checker check(kind(), twisted(R"("ask": ["partials", "normal"])"));
  for (const char* normal : {"N = (-2, -4, 4)", "normal: -1 -2 2", "N = <-0.33, -0.67, 0.67>"}) {
    EXPECT_EQ(check(normal)["normal"].verdict, "correct") << normal;
  }
  EXPECT_EQ(check("normal: (0, 0, 0)")["normal"].verdict, "incorrect");
  EXPECT_EQ(check("partials: (2, 0, 1), (0, 2, 3)\nnormal: (-1, -3, 2)")["normal"].verdict,
            "follow-through");
}

TEST(PatchMarking, TakesAThirdCoordinateOfZeroInThePlane) {
  const Checker check(kind(), planar(R"("v": [1, -3], "at": [0.5, 2], "samples": [1, 1],
                                        "ask": ["point", "partials", "mesh"])"));
  const auto report = check(
      "point: (4, -6, 0)\npartials: (2, 0, 0), (1, -3, 0)\nmesh:\n"
      "vertices: (1,0,0) (3,0,0) (4,-3,0) (2,-3,0)\nedges: 0-1, 1-2, 2-3, 3-0\nfaces: 0-1-2-3");
  EXPECT_TRUE(report.has_full_marks()) << report.text();
  EXPECT_EQ(check("point: (4, -6, 1)")["point"].verdict, "incorrect");
}

TEST(PatchMarking, TakesAMeshHoweverItIsNumbered) {
  const Checker check(kind(), twisted(R"("samples": [2, 1])"));
  const auto score = [&](std::string_view vertices, std::string_view edges,
                         std::string_view faces) {
    return check(fmt::format("mesh:\nvertices: {}\nedges: {}\nfaces: {}", vertices, edges,
                             faces))["mesh"]
        .score;
  };
  constexpr std::string_view by_rows = "(0,0,0) (1,0,0) (2,0,0) (0,2,0) (1,2,2) (2,2,4)";
  constexpr std::string_view edges = "0-1, 1-2, 3-4, 4-5, 0-3, 1-4, 5-2";
  constexpr std::string_view faces = "(0, 1, 4, 3), (5, 2, 1, 4)";
  EXPECT_EQ(score(by_rows, edges, faces), 6);
  EXPECT_EQ(score(by_rows, "(1,2) (2,3) (4,5) (5,6) (1,4) (2,5) (3,6)", "[1 2 5 4 1] [2 3 6 5]"),
            6);
  EXPECT_EQ(score("A=(0,0,0), B=(1,0,0), C=(2,0,0), D=(0,2,0), E=(1,2,2), F=(2,2,4)",
                  "A-B, B-C, DE, EF, AD, BE, CF", "ABED, BCFE"),
            6);
  // Each list is worth 2. A wrong vertex does not cost its edges.
  EXPECT_EQ(score("(0,0,0) (1,0,0) (2,0,0) (0,2,0) (1,2,1) (2,2,4)", edges, faces),
            6 - Rational(2, 6));
  EXPECT_EQ(score(by_rows, "0-1, 1-2, 3-4, 4-5, 0-3, 1-4, 4-1", faces), 6 - Rational(2, 7));
  EXPECT_EQ(score(by_rows, edges, "(0, 1, 3, 4), (1, 2, 5, 4)"), 5);
}

TEST(PatchMarking, CountsFollowFromAMeshThatHasATriangle) {
  const auto report = Checker(kind(), planar(R"("v": [0, 1], "samples": [1, 1])"))(
      "mesh:\nvertices: (1,0) (3,0) (3,1) (1,1)\nedges: 0-1, 1-2, 2-3, 3-0\n"
      "faces: 0-1-2-3, 0-1-2\ncounts: V=4, E=4, F=2");
  EXPECT_EQ(report["counts"].verdict, "follow-through");
}

TEST(PatchMarking, NamesEachMistake) {
  const std::string bilinear = twisted(R"("samples": [2, 3])");
  const std::string flat = planar(R"("v": [1, 4], "at": [0.5, 0.25])");
  const std::string bicubic = R"({"type": "bicubic", "at": [0.5, 0.5], "points": [
      [[0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [64, 0], [0, 0], [0, 0]],
      [[0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 64]]]})";
  const std::vector<std::array<std::string_view, 4>> cases{
      {bilinear, "normal", "(1, 2, -2)", "normal-reversed"},
      {bilinear, "point", "(1/2, 1, 1/2)", "parameters-swapped"},
      {bilinear, "point", "(1, 0.5, 0)", "as-planar"},
      {flat, "point", "(1.5, 1)", "sides-as-corners"},
      {bicubic, "point", "(1, 1)", "no-binomials"},
      {bilinear, "counts", "V=6, E=7, F=2", "samples-as-vertices"},
      {bilinear, "counts", "12 vertices, 24 edges, 6 faces", "shared-edges-twice"},
      {bilinear, "counts", "12, 23, 12", "triangles"}};
  for (const auto& [json, part, answer, mistake] : cases) {
    EXPECT_EQ(Checker(kind(), json)(fmt::format("{}: {}", part, answer))[part].mistake, mistake);
  }
}

TEST(PatchMarking, TakesPartialsByTheirLabels) {
  // p(s, t) = (2s, 2t, 4st), at (1/2, 1/4).
  const Checker check(kind(), twisted(R"("ask": ["partials"])"));
  for (const char* right :
       {"dp/dt = (0, 2, 2), dp/ds = (2, 0, 1)", "\n∂p/∂t = (0, 2, 2)\n∂p/∂s = (2, 0, 1)",
        "p_t(1/2, 1/4) = (0, 2, 2); p_s(1/2, 1/4) = (2, 0, 1)", "t: (0, 2, 2), s: (2, 0, 1)",
        "Tv = (0, 2, 2), Tu = (2, 0, 1)", "\ndp/dt = (0, 2, 2)\ndp/ds = (2, 0, 1)"}) {
    EXPECT_EQ(check(std::string("partials: ") + right)["partials"].verdict, "correct") << right;
  }
  EXPECT_EQ(check("partials:\np_t = (2, 0, 1)\np_s = (0, 2, 2)")["partials"].verdict, "incorrect");
}

}  // namespace
}  // namespace showwork::patch
