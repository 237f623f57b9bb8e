#include <map>

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "marking/answers/submission.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using namespace shape;
using ::testing::HasSubstr;
using ::testing::StartsWith;

using Cases = std::vector<std::pair<std::string, std::string>>;

SheetForm make_form() {
  const auto nodes = std::make_shared<Lexicon>(Lexicon{
      {"node", {"s", "a", "b", "d", "f", "t"}}, {"edge", {"e0", "e1", "e0.twin", "7", "$x$"}}});
  const auto towns = std::make_shared<Lexicon>(Lexicon{
      {"town", {"Rimnicu Vilcea", "Arad", "Baia-Mare", "José", "x", "X", "a,b", "3,4", "goal"}}});
  const Shape edge = tuple({name(), name()}).or_named();
  const Shape polygon = record({{"outer", list(point())},
                                {"holes", list(list(point())).or_omitted()},
                                {"area", number().or_omitted()}});
  const Shape d_value = number().or_else("∞");
  return {{
      {"cost", number().or_else("no path"), {"D"}, nodes},
      {"safe", truth(), {}, nodes},
      {"path", path(name()).or_else("no path"), {}, nodes},
      {"tour", list(name()), {}, towns},
      {"f", list(number()), {}, nodes},
      {"d", map(d_value), {}, nodes},
      {"link", list(edge), {}, nodes},
      {"corners", list(point()), {}, nodes},
      {"regions", map(polygon), {}, nodes},
      {"windows",
       Shape{Shape::Form::rows, {record({{"edge", edge}, {"from", number()}, {"to", number()}})}},
       {},
       nodes},
      {"counts", record({{"vertices", count()}, {"edges", count()}}), {}, nodes},
  }};
}

/// Each answer found, in the standard notation; or "!" and why it cannot be read.
std::map<std::string, std::string> read_all(const std::string& sheet) {
  static const SheetForm form = make_form();
  std::map<std::string, std::string> found;
  for (const Entry& entry : read_submission({"sheet", sheet}, form)) {
    const Shape& shape = std::ranges::find(form.fields, entry.name, &Field::name)->shape;
    const auto* value = std::get_if<Value>(&entry.content);
    found[entry.name] += value != nullptr ? plain(notate(*value, shape))
                                          : "!" + std::get<Unreadable>(entry.content).why;
  }
  return found;
}

void expect_read_as(const std::string& name, const std::string& expected,
                    const std::vector<std::string>& forms) {
  const std::string label = name + ": ";
  for (const std::string& typed : forms) {
    EXPECT_EQ(read_all(label + typed)[name], expected) << typed;
  }
}

TEST(Sheet, ReadsNumbers) {
  expect_read_as(
      "cost", "63/50",
      {"1.26", "1,26", "≈1.26", "~ 1.26", "1.26...", "1.26…", "1.26.", "$1.26$",
       "0.602/0.477 = 1.26", "1.26 (rounded)", "1.26 units", "1.26 # about", "\n  1.26"});
  expect_read_as("cost", "≈1.2619",
                 {"log 4 / log 3", "log_3(4)", "D = ln 4/ln 3 = 1.26",
                  "log N / log(1/σ) = log 4/log 3 ≈ 1.3", "log 4/log 3\n  = 1.26"});
  expect_read_as("cost", "-2√5", {"−2√5", "-2*sqrt(5)", "-2\\sqrt{5}"});
  expect_read_as("cost", "no path", {"inf", "∞", "none", "No path.", "\\infty"});
}

TEST(Sheet, ReadsYesAndNo) {
  expect_read_as("safe", "yes",
                 {"yes", "TRUE", "Yes.", "y", "yes, since h is small", "yes because of b"});
  expect_read_as("safe", "no", {"no", "False", "no (b is too far)"});
}

TEST(Sheet, ReadsNames) {
  expect_read_as(
      "path", "s → a → t",
      {"s -> a -> t", "s→a→t", "s, a, t", "s a t", "⟨s, a, t⟩", "sat", "S-A-T", "[s,a,t]",
       "['s', 'a', 't']", "s => a => t", "s, a and t", "\n1. s\n2. a\n3. t", "s, a,\nt", "s a\nt"});
  expect_read_as("tour", R"(Rimnicu Vilcea, Baia-Mare, Arad, José, x, X, "a,b", (3,4))",
                 {R"(rimnicu vilcea baia-mare-arad Jose\u0301 x X "a,b" (3, 4))",
                  R"(Rimnicu Vilcea->Baia-Mare->Arad->JOSÉ->x->X->“a,b”->3,4)"});
  expect_read_as("tour", "goal", {"goal"});
  expect_read_as("tour", "x, Rimnicu Vilcea, Arad", {"x\nRimnicu Vilcea Arad"});
  expect_read_as("tour", "none", {"none", "[]"});
}

TEST(Sheet, ReadsListsOfNumbersAndPoints) {
  expect_read_as(
      "f", "7, -3, 1/2",
      {"7, -3, 0.5", "7 -3 .5", "[7,-3,1/2]", "7; -3; 0,5", "7\t-3\t0,5", "\n7\n-3\n1/2"});
  expect_read_as("f", "1 + √2", {"1 + √2"});
  expect_read_as("corners", "(1, 2), (3/2, -4)",
                 {"(1,2) (1.5,-4)", "[[1, 2], [1.5, -4]]", "(1, 2) -> (1,5, -4)",
                  "(1; 2), (1,5; -4)", "\n1 2\n1.5 -4", "1, 2; 1.5, -4", "{(1,2),(3/2,−4)}"});
  expect_read_as("corners", "(1, 2), (3, 4)", {"[(1,2), (3,4)]", "((1,2),(3,4))"});
  expect_read_as("corners", "(1, 2)", {"(1, 2)", "[(1, 2)]"});
}

TEST(Sheet, ReadsEdges) {
  expect_read_as("link", "(a, b), (b, t)",
                 {"(a,b), (b,t)", "ab, bt", "ab bt", "a->b, b->t", "a-b b-t", "a -> b -> t",
                  "⟨(a, b), (b, t)⟩", "<a,b> <b,t>", "(ab, bt)"});
  expect_read_as("link", "e1, e0.twin",
                 {"e1, e0.twin", "E1 e0.twin", "⟨e1, e0.twin⟩", "e1 -> e0.twin"});
}

TEST(Sheet, ReadsMapsAndRecords) {
  expect_read_as("d", "s=0, a=3/2, t=∞",
                 {"s=0, a=1.5, t=inf", "s=0 a=1,5 t=∞", "{s: 0, a: 3/2, t: none}",
                  "d[s] = 0; d[a] = 1 + 0.5 = 1.5; d[t] = inf", "\ns 0\na 1.5\nt inf",
                  "\n- s: 0\n- a: 1.5\n- t: inf"});
  expect_read_as(
      "counts", "vertices=7, edges=10",
      {"V=7, E=10", "7 vertices, 10 edges", "10 edges and 7 vertices.", "edges: 10, vertices: 7",
       "7, 10", "\nvertices 7\nedges 10", "verts=7, edges = 4 + 6 = 10"});
  for (const char* run_on : {"counts: V=7, E=10, genus=1", "counts: V=7, E=10 so 10 - 7 = 3"}) {
    EXPECT_TRUE(read_all(run_on)["counts"].starts_with("!")) << run_on;
  }
  expect_read_as(
      "regions", "a=[outer=(0, 0), (1, 0), (0, 1)]",
      {"a: (0,0) (1,0) (0,1)", "\n  A: outer=(0,0), (1,0),\n(0,1)", "\na:\n(0,0)\n(1,0)\n(0,1)"});
  expect_read_as(
      "regions", "a=[outer=(0, 0); holes=[(1, 1), (2, 2)]; area=4]",
      {"a: (0,0); area=4; hole: (1,1), (2,2)", "a: outer=(0,0); holes=[(1,1), (2,2)]; area=4"});
}

TEST(Sheet, ReadsRows) {
  expect_read_as("windows", "[edge=(a, b), from=0, to=1], [edge=(b, t), from=1/4, to=1]",
                 {"ab [0,1]; bt [0.25, 1]", "\nab: 0 - 1\nbt: .25 – 1"});
  expect_read_as("windows", "[edge=(a, b), from=1/6, to=5/6]",
                 {"(a, b): from=1/6, to=5/6", "ab: 1/6 to 5/6", "ab: 1/6 - 5/6", "ab: 1/6..5/6",
                  "(a,b) [1/6, 5/6]", "a-b: from 1/6 to 5/6", "\nab: 1/6, 5/6\nbt: none",
                  "\n| edge | from | to |\n|---|---|---|\n| ab | 1/6 | 5/6 |", "\nab\t1/6\t5/6",
                  "\nab: alpha=1/6, beta=5/6"});
}

TEST(Sheet, FindsLabelsAmongTitlesAndRemarks) {
  for (const char* line : {"cost: 8", "Cost = 8", "(b) **Cost (2 points):** 8", "## Cost\n8",
                           "The cost is 8.", "- cost 8", "D = 8", "path: s t, cost 8"}) {
    EXPECT_EQ(read_all(std::string("Homework 2\nName: Ada\n\n") + line +
                       "\nI checked this by hand.\nThanks!")["cost"],
              "8")
        << line;
  }
}

TEST(Sheet, TellsANodeNamedDFromTheAnswerD) {
  EXPECT_EQ(read_all("path:\ns\nd\nf\nt")["path"], "s → d → f → t");
  EXPECT_EQ(read_all("d:\ns = 0\nd = 1\nf = 2\n\nf: 3")["d"], "s=0, d=1, f=2");
}

TEST(Sheet, ReadsOnlyTheAnswersSectionOfASolution) {
  EXPECT_EQ(read_all("cost: 1\nsafe: no\n\nAnswers\n-------\ncost: 2"),
            (std::map<std::string, std::string>{{"cost", "2"}}));
}

TEST(Sheet, SaysWhatItCannotRead) {
  const Cases cases{
      {"cost: about so much", R"(what "much" means here; expected a number)"},
      {"cost: x = 11, y = 8", R"(what "y" means)"},
      {"cost: 8\n9", R"(what "9" means)"},
      {"cost: 1/x = 8", "this is an equation"},
      {"cost: 3(7)", "a factor or a note"},
      {"cost: ~~8~~", "struck out"},
      {"cost: done", R"(what "done" means)"},
      {"cost:\nI ran out of time", "a number is missing"},
      {"cots: 8\nsafe: no", R"(does not begin with "cost:")"},
      {"safe: yes or no", "it is not clear"},
      {"path: s, aa2, t", R"(no node is named "aa2")"},
      {"path: sa, bt", "do not join up"},
      {"d: a=1, a=2", "given twice, with different"},
      {"d: a=1, zz=2", R"(no node is named "zz")"},
      {"corners: (1, 2, 3)", "a pair of numbers"},
      {"counts: vertices=7", "is missing"},
  };
  for (const auto& [sheet, why] : cases) {
    const std::string name = sheet.starts_with("cots") ? "cost" : sheet.substr(0, sheet.find(':'));
    EXPECT_THAT(read_all(sheet)[name], ::testing::AllOf(StartsWith("!"), HasSubstr(why))) << sheet;
  }
}

TEST(Sheet, DoesNotTakeRowsWithoutALabelForAMissingAnswer) {
  EXPECT_EQ(read_all("ab: 0 to 1\ncost: 5")["windows"],
            R"(!this line does not begin with "windows:")");
}

TEST(Sheet, KnowsAnEdgeByAnyLabel) {
  EXPECT_EQ(read_all("windows:\n7: from=0, to=1")["windows"], "[edge=7, from=0, to=1]");
  EXPECT_EQ(read_all(R"({"link": ["$x$"]})")["link"], R"("$x$")");
}

TEST(Sheet, ReadsJsonWithOrWithoutTheNotation) {
  auto found = read_all(
      R"({"student": "x", "answers": {"cost": "16/2", "path": ["S", "t"], "safe": true, "f": "",
      "tour": [[3, 4], "a,b"], "d": {"t": null}, "link": ["ab", ["b", "t"], "e1"],
      "counts": {"vertices": [1], "edges": 2}, "windos": [], "regions": {"a": [[0, 1]]}}})");
  const std::map<std::string, std::string> expected{
      {"cost", "8"},
      {"path", "s → t"},
      {"regions", "a=[outer=(0, 1)]"},
      {"safe", "yes"},
      {"tour", R"((3,4), "a,b")"},
      {"d", "t=∞"},
      {"link", "(a, b), (b, t), e1"},
      {"counts", "!a list is not allowed here"},
      {"windows", R"(!no answer is named "windos" (did you mean "windows"?))"}};
  EXPECT_EQ(found, expected);
}

TEST(Sheet, PlacesEveryEntryWithinAnyJumble) {
  const std::vector<std::string> pieces{"\n", "\n",   " ",    "  ",   ",",   ";",   ":",  "=", "(",
                                        ")",  "[",    "]",    "\"",   "|",   "\t",  "->", "→", "-",
                                        "#",  "*",    ".",    "\\",   "1",   "2.5", "s",  "d", "f",
                                        "e0", "none", "from", "area", "why", "é",   "<",  ">", "~"};
  const SheetForm form = make_form();
  Random random(9);
  std::size_t read = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string sheet = form.fields[random.below(form.fields.size())].name + ":";
    for (int count = random.between(0, 12); count > 0; --count) {
      sheet += pieces[random.below(pieces.size())];
    }
    for (const Entry& entry : read_submission({"sheet", sheet}, form)) {
      ASSERT_LE(entry.offset, sheet.size()) << sheet;
      const auto* value = std::get_if<Value>(&entry.content);
      if (value == nullptr) continue;
      // Whatever is read fits its shape, or this would throw.
      const Shape& shape = std::ranges::find(form.fields, entry.name, &Field::name)->shape;
      ASSERT_FALSE(notate(*value, shape).empty()) << sheet;
      ++read;
    }
  }
  EXPECT_GT(read, 30);
}

}  // namespace
}  // namespace showwork
