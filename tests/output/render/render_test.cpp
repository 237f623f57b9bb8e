#include <gmock/gmock.h>

#include "core/base/limits.hpp"
#include "output/render/json.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Plain, BracketsWhatWouldReadWrongly) {
  const Number sum = 1 + sqrt(Number(2));
  EXPECT_EQ(plain(compose("${} × {} × {}$", factor(2), factor(-3), factor(sum))),
            "2 × (-3) × (1 + √2)");
  EXPECT_EQ(plain(fraction(1, 2 * sqrt(Number(5)))), "1/(2√5)");
  EXPECT_EQ(plain(fraction(sum, Rational(3, 5))), "(1 + √2) / (3/5)");
  EXPECT_EQ(plain(fraction("3 ± √5", 2)), "(3 ± √5) / 2");
  EXPECT_EQ(plain(fraction("log N", "log(1/σ)")), "log N / log(1/σ)");
  EXPECT_EQ(plain(square_root("x² + 1"), {.ascii = true}), "sqrt(x^2 + 1)");
}

TEST(Plain, LeavesAUsersTextAsText) {
  EXPECT_EQ(plain(compose("a {} b", name("$x$ {} `y`"))), "a $x$ {} `y` b");
  EXPECT_EQ(plain(verbatim("\x1b[2J\x01")), "\\u001b[2J\\u0001");
  EXPECT_EQ(plain(name("José") + verbatim(" José"), {.ascii = true}), "Jos\\u00e9 Jose");
}

TEST(Wrap, KeepsFormulasWholeAndCutsOnlyWhatCannotFit) {
  EXPECT_THAT(wrap("so we now have $a + b = c$ at last", {}, 20, 20),
              ElementsAre("so we now have", "a + b = c at last"));
  EXPECT_THAT(wrap(code("F+F+F+F+F+F"), {}, 6, 6), ElementsAre("F+F+F\\", "+F+F+F"));
  EXPECT_THAT(wrap(verbatim("日本 日本 日本"), {}, 9, 9), ElementsAre("日本 日本", "日本"));
}

TEST(TextTable, WrapsItsWidestColumnOrGivesWayToItsNarrowForm) {
  Table table({"n", "words"});
  table.add_row({1, "one two three four five"});
  EXPECT_EQ(render_table(table, {}, {.width = 20}),
            " n | words\n"
            "---+----------------\n"
            " 1 | one two three\n"
            "   | four five\n");
  table.set_narrow_form(Table({"short"}));
  EXPECT_EQ(render_table(table, {}, {.width = 20}), " short\n-------\n");
}

TEST(TextTable, SaysHowManyRowsItLeavesOut) {
  Table table({"n"});
  for (std::size_t row = 0; row < limits::table_rows + 2; ++row) table.add_row({});
  EXPECT_THAT(render_table(table, {}, {}), EndsWith("(2 more rows not shown)\n"));
}

TEST(Notation, QuotesANameOnlyIfItCouldBeMisread) {
  const List names{"Rimnicu Vilcea", "a,b", "none", "3,4", "x->y", "best-first"};
  EXPECT_EQ(plain(notate(names, shape::list(shape::name()))),
            R"(Rimnicu Vilcea, "a,b", "none", (3,4), "x->y", best-first)");
}

Solution sample() {
  Solution solution{.kind = "demo", .title = "Title"};
  solution.steps.say("Hello.");
  solution.warnings.push_back({"odd", "It is odd."});
  solution.answers = {
      {"cost", shape::number(), 1 + sqrt(Number(2))},
      {"path", shape::path(shape::name()).or_else("no path"), {}},
      {"rings", shape::list(shape::list(shape::point())),
       List{Value(List{Point{0, Rational(1, 2)}})}},
  };
  return solution;
}

TEST(Text, EndsWithTheAnswerSheet) {
  EXPECT_EQ(render_text(sample()),
            "Title\n=====\n\nHello.\n\nWarning: It is odd.\n\nAnswers\n-------\n"
            "cost: 1 + √2\npath: no path\nrings:\n  1: (0, 1/2)\n");
  EXPECT_THAT(render_text(sample(), {.color = true}), HasSubstr("\x1b[1mAnswers\x1b[0m"));
}

TEST(Json, HasEachAnswerPlainAndExact) {
  const Solution solution = sample();
  EXPECT_EQ(render_json({&solution, 1}), R"json({
  "format": 1,
  "kind": "demo",
  "title": "Title",
  "answers": {
    "cost": 2.414213562373095,
    "path": null,
    "rings": [
      [[0, 0.5]]
    ]
  },
  "exact": {
    "cost": "1+sqrt(2)",
    "path": null,
    "rings": [
      [["0", "1/2"]]
    ]
  },
  "warnings": [
    {"id": "odd", "text": "It is odd."}
  ],
  "steps": [
    {"type": "paragraph", "text": "Hello."}
  ]
}
)json");
  EXPECT_THAT(render_json({&solution, 1}, {.color = true}), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace showwork
