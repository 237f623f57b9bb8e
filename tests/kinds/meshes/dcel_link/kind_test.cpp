#include "kinds/meshes/dcel_link/kind.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "subject.hpp"
#include "support/solving.hpp"

namespace showwork::dcel_link {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::refusal;
using testing::Solved;

/// A square from a at (0, 0) to c at (4, 4), whose middle, v, is joined to a, b and c.
std::string square_with(const std::string& keys) {
  return R"({"mesh": {"vertices": {"a": [0, 0], "b": [4, 0], "c": [4, 4], "d": [0, 4], "v": [2, 2],
      "x": [9, 9]}, "faces": [["a", "b", "v"], ["b", "c", "v"], ["c", "d", "a", "v"]]}, )" +
         keys + "}";
}

Solved solved(const std::string& keys) { return {kind(), square_with(keys)}; }

std::string crossings(const std::string& ends) {
  return solved(R"("segment": [)" + ends + "]").shown("crossings");
}

TEST(DcelLink, AnswersOnlyWhatIsAsked) {
  const Solved result = solved(R"("title": "")");
  EXPECT_EQ(result.shown("euler"),
            "vertices=5, edges=7, faces=3, boundaries=1, components=1, characteristic=1");
  for (const char* answer : {"link", "closed", "edge_neighbors", "crossings"}) {
    EXPECT_FALSE(result.has(answer));
  }
  EXPECT_THAT(result.warnings(), ElementsAre());
  EXPECT_THAT(result.prose(), HasSubstr("Vertex x is in no face"));
}

TEST(DcelLink, ALinkIsClosedInsideAndOpenOnTheBoundary) {
  const Solved inner = solved(R"("link": "v")");
  EXPECT_EQ(inner.shown("link"), "(a, b), (b, c), (c, d), (d, a)");
  EXPECT_TRUE(inner["closed"].truth());
  const Solved outer = solved(R"("link": "a")");
  EXPECT_EQ(outer.shown("link"), "(b, v), (v, c), (c, d)");
  EXPECT_FALSE(outer["closed"].truth());
  EXPECT_THAT(outer.prose(), HasSubstr("an open chain from b to d"));
}

TEST(DcelLink, AnEdgeBetweenTwoFacesOfTheVertexIsInItsLinkBothWays) {
  const Solved pillow(kind(),
                      R"({"mesh": {"faces": [["v", "a", "b"], ["v", "b", "a"]]}, "link": "v"})");
  EXPECT_EQ(pillow.shown("link"), "(a, b), (b, a)");
  EXPECT_THAT(pillow.prose(), HasSubstr("runs both ways along (a, b)"));
}

TEST(DcelLink, NeighborsGoAroundABoundaryEdgeFromEitherSide) {
  EXPECT_EQ(solved(R"("edge": ["a", "b"])").shown("edge_neighbors"), "c, v, v, d");
  EXPECT_EQ(solved(R"("edge": ["b", "a"])").shown("edge_neighbors"), "v, d, c, v");
  EXPECT_EQ(solved(R"("edge": ["v", "b"])").shown("edge_neighbors"), "a, c, c, a");
}

TEST(DcelLink, LabelsWorkInKeysAndAnswers) {
  const Solved result = solved(
      R"("edge_names": {"e0": ["a", "b"], "e1": ["c", "b"]}, "link": "v", "edge": "e0.twin")");
  EXPECT_EQ(result.shown("link"), "e0, e1.twin, (c, d), (d, a)");
  EXPECT_EQ(result["link"][0].text(), "e0");
  EXPECT_EQ(result.shown("edge_neighbors"), "v, d, c, v");
}

TEST(DcelLink, ASegmentThroughAVertexPassesItOnTheLeft) {
  EXPECT_EQ(crossings("[-1, 2], [5, 2]"), "(a, d), (v, c), (b, c)");
  EXPECT_EQ(crossings("[5, 2], [-1, 2]"), "(c, b), (v, b), (v, a), (d, a)");
}

TEST(DcelLink, ASegmentAlongEdgesKeepsToTheirLeft) {
  EXPECT_EQ(crossings("[-1, 0], [5, 0]"), "(a, d), (a, v), (b, v), (b, c)");
  EXPECT_EQ(crossings("[5, 0], [-1, 0]"), "none");
  EXPECT_EQ(crossings("[1, 1], [3, 3]"), "none");
  EXPECT_EQ(crossings("[3, 3], [1, 1]"), "(v, b)");
}

TEST(DcelLink, AnEdgeThatIsOnlyTouchedIsNotCrossed) {
  EXPECT_EQ(crossings("[0, 1], [4, 1]"), "(a, v), (b, v)");
  EXPECT_EQ(crossings("[2, 2], [3, 4]"), "none");
  EXPECT_EQ(crossings("[1, 1], [1, 1]"), "none");
  const std::string prose = solved(R"("segment": [[2, 2], [4, 3]])").prose();
  EXPECT_THAT(prose, HasSubstr("The end p is the vertex v"));
  EXPECT_THAT(prose, HasSubstr("The end q lies on the edge (b, c)"));
  EXPECT_THAT(prose, HasSubstr("begins in the face [b, c, v]"));
}

TEST(DcelLink, RefusesQuestionsThatTheMeshCannotAnswer) {
  EXPECT_EQ(
      refusal(kind(), R"({"mesh": {"faces": [[1, 2, 3]]}, "segment": [[0, 0], [1, 1]]})"),
      "problem.json:1:45: segment: this needs a plane mesh; give every vertex coordinates, as "
      "[x, y], or all with the same y or z\n"
      R"({"mesh": {"faces": [[1, 2, 3]]}, "segment": [[0, 0], [1, 1]]})"
      "\n" +
          std::string(44, ' ') + "^");
  EXPECT_THAT(
      refusal(kind(), R"({"mesh": {"vertices": {"a": [0, 0, 0], "b": [1, 0, 0], "c": [2, 0, 0]},
      "faces": [["a", "b", "c"]]}, "segment": [[0, 0], [1, 1]]})"),
      HasSubstr(R"(at the face ["a", "b", "c"], this face has no area)"));
  EXPECT_THAT(refusal(kind(), square_with(R"("link": "w")")),
              HasSubstr(R"(link: no vertex is named "w")"));
  EXPECT_THAT(refusal(kind(), square_with(R"("link": "x")")), HasSubstr(R"("x" is in no face)"));
  EXPECT_THAT(refusal(kind(), square_with(R"("edge": ["d", "v"])")), HasSubstr("no edge joins"));
}

TEST(DcelLink, ALargeMeshGetsAShortWorkingAndAWholeAnswer) {
  constexpr int size = 1'000;
  std::string faces;
  for (int i = 0; i < size; ++i) faces += fmt::format(R"(["v", {}, {}],)", i, (i + 1) % size);
  const Solved result(kind(), R"({"link": "v", "mesh": {"faces": [)" + faces + "]}}");
  EXPECT_EQ(result["link"].list().size(), size);
  EXPECT_THAT(result.prose(), HasSubstr("(19, 20), …, (980, 981)"));
  EXPECT_THAT(result.prose(), Not(HasSubstr("(v, 500)")));
}

}  // namespace
}  // namespace showwork::dcel_link
