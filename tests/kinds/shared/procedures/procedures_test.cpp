// The procedures in written/ are model-written and model-labelled, each before it was first run.
// A heading gives the answer, whether it is right, and the bug that should be named, if any.

#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/navigation/window_offset/kind.hpp"
#include "kinds/shared/procedures/procedure.hpp"
#include "marking/marker/report.hpp"
#include "output/render/formats.hpp"
#include "support/checking.hpp"
#include "support/folders.hpp"

namespace showwork::procedures {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Marked;
using ::testing::Not;

Marked marked(const std::string& goal, const std::string& code,
              Disclosure disclosure = Disclosure::full, const std::string& more_keys = "") {
  const std::string answer = goal + "_procedure";
  const Checker check(
      goal == "spokes" ? find_kind(catalog(), "window-offset") : find_kind(catalog(), "dcel-link"),
      R"({"ask": [")" + answer + "\"]" + more_keys + "}");
  return check(answer + ":\n" + code, disclosure)[answer];
}

constexpr const char* for_triangles = R"(L = []
e = v.incident
do {
  L.add(e.next)
  e = e.prev.twin
} while (e != v.incident)
return L
)";

TEST(WrittenProcedures, NoneIsMismarkedAndNineInTenAreSettled) {
  for (const auto& file : std::filesystem::directory_iterator(
           testing::source_path("tests/kinds/shared/procedures/written"))) {
    const std::string text = replace_all("\n" + read_source(file.path()).text, "\n=== ", "\f");
    int settled = 0;
    int all = 0;
    for (const std::string_view piece : split(std::string_view(text).substr(1), '\f')) {
      const std::vector<std::string_view> label = split_words(piece.substr(0, piece.find('\n')));
      const Marked mark =
          marked(std::string(label[0]), std::string(piece.substr(piece.find('\n'))));
      ++all;
      if (mark.verdict == "manual") continue;
      ++settled;
      EXPECT_EQ(mark.verdict == "correct", label[1] == "right") << piece << mark.feedback;
      EXPECT_TRUE(label.size() < 3 || mark.mistake == label[2]) << piece << mark.feedback;
    }
    EXPECT_EQ(all, 60);
    EXPECT_GE(10 * settled, 9 * all) << file.path();
  }
}

TEST(TheManual, ShowsProceduresThatAreRight) {
  const std::string page = read_source(testing::source_path("docs/procedures.md")).text;
  for (const std::string fence : {"```java", "```python", "```pascal"}) {
    const std::size_t start = page.find(fence) + fence.size();
    EXPECT_EQ(marked("link", page.substr(start, page.find("```", start) - start)).verdict,
              "correct")
        << fence;
  }
}

TEST(Suites, HaveConvexFacesOfManySizesAndVerticesOfManyDegrees) {
  std::set<std::size_t> sizes;
  std::set<std::size_t> degrees;
  for (const Case& test : suite_for({Goal::link}).cases) {
    const Dcel& mesh = test.mesh();
    degrees.insert(mesh.outgoing(Vertex(test.input.given[0].value)).size());
    for (const Face f : mesh.faces()) sizes.insert(mesh.sides(f).size());
    for (const HalfEdge e : mesh.half_edges()) {
      const Segment side = mesh.segment(e);
      EXPECT_EQ(orientation(side.from, side.to, mesh.position(mesh.dest(mesh.next(e)))),
                mesh.is_obstacle(mesh.left(e)) ? -1 : 1);
    }
  }
  EXPECT_EQ(sizes, (std::set<std::size_t>{3, 4, 5, 6, 7}));
  EXPECT_EQ(degrees, (std::set<std::size_t>{3, 4, 5, 6, 7, 8}));
}

TEST(Suites, HaveFloorsOfTrianglesWithEveryVertexOnAnObstacle) {
  for (const Case& test : suite_for({Goal::spokes}).cases) {
    const Dcel& mesh = test.mesh();
    for (const Vertex v : mesh.vertices()) EXPECT_TRUE(mesh.on_boundary(v));
    for (const Face f : mesh.faces()) {
      const std::vector<Vertex> c = mesh.corners(f);
      ASSERT_EQ(c.size(), 3);
      EXPECT_EQ(orientation(mesh.position(c[0]), mesh.position(c[1]), mesh.position(c[2])), 1);
    }
  }
}

TEST(Keys, AreRightWithAndWithoutTheBoundary) {
  for (const Goal goal : {Goal::link, Goal::neighbors, Goal::crossings, Goal::spokes}) {
    for (const bool has_boundary : {false, true}) {
      EXPECT_TRUE(
          judge_procedure({goal, has_boundary}, key_procedure({goal, has_boundary})).is_right());
    }
  }
  EXPECT_EQ(marked("link", key_procedure({Goal::link}), Disclosure::full,
                   R"(, "boundary_vertices": true)")
                .mistake,
            "included-obstacle-edges");
}

TEST(Feedback, GivesTheSmallestCounterexampleUpToItsFirstWrongItem) {
  const Marked mark = marked("link", for_triangles);
  EXPECT_EQ(mark.score, Rational(1, 2));
  EXPECT_EQ(mark.mistake, "assumes-triangles");
  EXPECT_THAT(mark.feedback, HasSubstr("[P, Q, R, S], [P, S, T] and [P, T, Q]"));
  EXPECT_THAT(mark.feedback, HasSubstr("It returns ⟨(Q, R), (S, T), (T, Q)⟩."));
  EXPECT_THAT(mark.feedback, HasSubstr("should return ⟨(Q, R), (R, S), (S, T), (T, Q)⟩"));
  EXPECT_THAT(mark.feedback, ::testing::EndsWith("L = ⟨(Q, R), (S, T)⟩: wrong"));
}

TEST(Feedback, WithAHintHasTheRunButNotTheRightList) {
  const std::string feedback = marked("link", for_triangles, Disclosure::hint).feedback;
  EXPECT_THAT(feedback, HasSubstr("e = (P, S)"));
  EXPECT_THAT(feedback, Not(HasSubstr("(R, S)")));
}

TEST(Feedback, CanBeSteppedThroughInHtmlAndKeepsCodeAsText) {
  const Kind kind = find_kind(catalog(), "dcel-link");
  const Problem problem =
      read_problem({"p", R"({"ask": ["link_procedure"]})"}, {&kind, 1}, {&kind});
  const std::string code = replace_all(for_triangles, "L = []", "List<script> L = []");
  const auto html = [&](Disclosure disclosure) {
    return render_html(
        report_page(mark(answer_key_of(problem), {"s", code}, disclosure), Steps::Figures::wanted));
  };
  EXPECT_THAT(html(Disclosure::full), HasSubstr(R"(data-frames="6")"));
  EXPECT_THAT(html(Disclosure::full), HasSubstr(R"(<figure data-follows="1">)"));
  EXPECT_THAT(html(Disclosure::full), HasSubstr("List&lt;script&gt;"));
  EXPECT_THAT(html(Disclosure::full), HasSubstr("right list are shaded"));
  EXPECT_THAT(html(Disclosure::hint), Not(HasSubstr("right list are shaded")));
}

TEST(Feedback, BeforeMarkingSaysOnlyWhatCannotBeRead) {
  EXPECT_EQ(marked("link", for_triangles, Disclosure::reading).feedback, "");
  EXPECT_THAT(marked("link", "e = v.incident\nL.add(e.across)", Disclosure::reading).feedback,
              HasSubstr("Line 2 "));
}

TEST(Credit, FollowsTheStatedRule) {
  const std::string scan = "for f in mesh.faces: f.seen = false\n";
  const std::string body =
      "e = v.incident\nrepeat\n  e = e.next\n  if e.dest = v: e = e.twin\n  else: L.add(e)\nuntil "
      "e = v.incident";
  EXPECT_EQ(marked("link", body).score, 1);
  EXPECT_EQ(marked("link", scan + body).score, Rational(1, 2));
  EXPECT_EQ(marked("link", scan + body).mistake, "scans-mesh");
  EXPECT_EQ(marked("link", scan + for_triangles).score, Rational(1, 4));
  for (const char* goal : {"link", "edge_neighbors", "crossings", "spokes"}) {
    EXPECT_EQ(marked(goal, "return []").verdict, "incorrect") << goal;
  }
  // Right for the 5 of 12 interior vertices that have degree 3.
  EXPECT_EQ(marked("link",
                   "e = v.incident\nfor i = 1 to 3\n  h = e.next\n  while h.dest != v\n"
                   "    L.add(h); h = h.next\n  e = h.twin")
                .score,
            Rational(1, 4));
}

TEST(WhatIsUncertain, IsLeftToAPersonWithItsLine) {
  const std::string one_end = "h = e.onext\nwhile h != e:\n  L.add(h.dest)\n  h = h.onext\n";
  const std::vector<std::pair<std::string, int>> cases{
      {one_end + "// same for the other end", 5},
      {one_end + "Then repeat this for the other end, in linear time.", 5},
      {one_end + "return L\nDo the same for the other end.", 6},
      {replace_all(one_end, "  ", ""), 2},
      {replace_all(one_end, "h.dest", "h.vertex"), 3},
      {replace_all(one_end, "h = h.onext", "h.onext()"), 4},
      {replace_all(one_end, "h != e", "h != e.org"), 2},
      {replace_all(one_end, "h = h.onext", "h.next = h"), 4},
      {replace_all(one_end, "h.dest", "(h.org, h.dest)"), 2},
      {"L = set()\n" + one_end + "return L", 6},
      {"result = []\n" + replace_all(one_end, "L.", "results.") + "return result", 4},
      {replace_all(one_end, "h.dest", "h.first"), 3},
      {replace_all(one_end, "h != e", "h.dest and h.org != e.dest"), 2},
      {"Start with e = e.twin and do all that is below.\n" + one_end, 1},
      {"for i in 0..2 {\n" + one_end + "e = e.twin\n}", 1},
      {"h = e.onext\nwhile h != e do h = h.onext; L.add(h.dest)", 2},
      {"void turn(Edge*& h) { h = h->onext; }\n" + replace_all(one_end, "h = h.onext", "turn(h)"),
       1},
      {"put(L, u):\n  L ← L + [u]\nL ← []\n" + replace_all(one_end, "L.add(", "put(L, "), 2},
      {"for each other edge h of e.left: L.add(h.org)", 1},
      {"for s in [e, e.twin]:\n  h = s.oprev\n  while h != s:\n    insert(L, h.dest)\n    h = "
       "h.oprev",
       4},
  };
  for (const auto& [code, line] : cases) {
    const Marked mark = marked("edge_neighbors", code);
    EXPECT_EQ(mark.verdict, "manual") << code;
    EXPECT_THAT(mark.feedback, ::testing::StartsWith("Line " + std::to_string(line) + " ")) << code;
  }
}

/// Each of these is right, and would be wrong if one word were misread.
TEST(WhatLooksAlike, IsToldApart) {
  const std::string turn = "h = s.onext; while (h != s) { L.add(h.dest); h = h.onext; }";
  const std::string both = "for s in [e, e.twin]:\n  h = s.onext\n  ";
  const std::string body = "\n    L.add(h.dest)\n    h = h.onext";
  const std::vector<std::string> codes{
      "turn(s) { " + turn + " }\nmain(e) { h = e.twin; turn(e); turn(h); return L; }",
      "for (Edge s : Arrays.asList(e, e.twin)) { " + turn + " }",
      "for (Edge s : List.of(e, e.twin)) { " + turn + " }",
      both + "while h != s loop" + body,
      both + "while h != s repeat:" + body,
      both + "while all(x != s for x in [h, h]):" + body,
      both + "while h.dest.id != s.dest.id:" + body,
  };
  for (const std::string& code : codes) {
    EXPECT_EQ(marked("edge_neighbors", code).verdict, "correct") << code;
  }
  EXPECT_EQ(marked("crossings",
                   "walk(p, q, f, g):\n  m = f.incident\n  while m.left != g:\n"
                   "    if m.cross(p, q): L.add(m); m = m.twin\n    m = m.next")
                .verdict,
            "correct");
}

TEST(Caps, StopLoopsRecursionAndLists) {
  for (const char* code : {"while true: pass", "f(x): return f(x)\nreturn f(v)",
                           "L = [v]\nwhile true: L = L + L", "1. go to 1"}) {
    EXPECT_EQ(marked("link", code).mistake, "never-ends") << code;
  }
  for (const std::string& code : {"return " + std::string(900, '(') + "v" + std::string(900, ')'),
                                  std::string(900, '{'), std::string(30'000, 'x')}) {
    EXPECT_EQ(marked("link", code).verdict, "manual");
  }
}

TEST(Sheets, KeepCodeApartFromTheAnswersAroundIt) {
  const Checker check(find_kind(catalog(), "dcel-link"),
                      replace_all(find_kind(catalog(), "dcel-link").example, R"("link": "v",)",
                                  R"("link": "v", "ask": ["link", "link_procedure"],)"));
  const std::string code =
      replace_all(key_procedure({Goal::link}), "link(v) {", "link (v):\n# link\n{");
  const std::string list = "(a, b), (b, c), (c, d), (d, a)";
  EXPECT_TRUE(check("link_procedure:\n" + code + "\nlink: " + list).has_full_marks());
  EXPECT_TRUE(check("link: " + list + "\nlink_procedure: " + code).has_full_marks());
  EXPECT_TRUE(check(R"({"link": ")" + list + R"(", "link_procedure": )" + json_string(code) + "}")
                  .has_full_marks());
}

TEST(Problems, NeedAMeshUnlessTheyAskOnlyForProcedures) {
  EXPECT_THROW(
      Checker(find_kind(catalog(), "dcel-link"), R"({"ask": ["link_procedure", "euler"]})"), Error);
  EXPECT_THROW(
      Checker(find_kind(catalog(), "dcel-link"), R"({"ask": ["link_procedure"], "link": "v"})"),
      Error);
  EXPECT_THROW(Checker(find_kind(catalog(), "window-offset"), R"({"radius": 1})"), Error);
  EXPECT_THAT(
      Checker(find_kind(catalog(), "dcel-link"), find_kind(catalog(), "dcel-link").example).blank(),
      Not(HasSubstr("procedure")));
}

}  // namespace
}  // namespace showwork::procedures
