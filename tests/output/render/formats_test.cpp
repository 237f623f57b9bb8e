#include "output/render/formats.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Without its spaces, which mean nothing in mathematics.
std::string math_source(const Text& text) {
  std::string source = Typesetter({}).set(text);
  std::erase(source, ' ');
  return source;
}

Page page_with(std::vector<Step> steps) {
  Page page;
  for (Step& step : steps) page.steps.add(std::move(step));
  return page;
}

/// A table of two frames, and a figure with a label that is gone by the second.
Page traced_page() {
  Table table({"Stage"});
  table.add_row({"before"});
  for (const char* stage : {"one", "two"}) {
    table.begin_frame();
    table.add_row({stage});
  }
  Drawing drawing;
  drawing.line({{0, 0}, {4, 3}});
  drawing.during({1, 1});
  drawing.label_at({1, 2}, "fleeting");
  drawing.during({2});
  drawing.label_at({3, 1}, "lasting");
  return page_with({table, Figure{{drawing}, "The caption.", true}});
}

TEST(LatexMath, SetsScriptsFunctionsAndSymbols) {
  EXPECT_EQ(math_source("$Σ rᵢ^D ≤ log N$"), R"(\(\sumr_{i}^{D}\leq\logN\))");
  EXPECT_EQ(math_source("$v₁₂ − x²$"), R"(\(v_{12}-x^{2}\))");
  EXPECT_EQ(math_source(compose("$5^{}$", 12)), R"(\(5^{12}\))");
  EXPECT_EQ(math_source(fraction(square_root("x + 1"), "sin θ")),
            R"(\(\frac{\sqrt{x+1}}{\sin\theta}\))");
}

TEST(LatexMath, KeepsTheValueOfANumber) {
  EXPECT_EQ(math_source(parse_number("1 - 3*sqrt(2)/4")), R"(\(1-\tfrac{3\sqrt{2}}{4}\))");
  EXPECT_EQ(math_source(factor(parse_number("-1/2"))), R"(\((-\tfrac{1}{2})\))");
  EXPECT_EQ(math_source(rounded(parse_number("3/20000000"))), R"(\(1.5\times10^{-7}\))");
  EXPECT_EQ(math_source(fraction(2, parse_number("4/5"))), R"(\(\frac{2}{4/5}\))");
  EXPECT_EQ(math_source(fraction(1, compose("{}·x", parse_number("4/5")))),
            R"(\(\frac{1}{(4/5)\cdotx}\))");
}

TEST(LatexMath, GrowsBracketsAboutAFraction) {
  EXPECT_EQ(math_source(compose("$arcsin({}) + f(x)$", fraction(3, 5))),
            R"(\(\arcsin\mathopen{}\mathclose{\left(\frac{3}{5}\right)}+f(x)\))");
  EXPECT_EQ(math_source(compose("$({}, 1]$", fraction(3, 5))).find("left"), std::string::npos);
}

TEST(LatexMath, NeverReadsANameAsMathematics) {
  EXPECT_EQ(math_source(compose("$d[{}]$", name("log"))), R"(\(d[\text{log}]\))");
  EXPECT_EQ(math_source(compose("$d[{}]$", name("\\x%"))), R"(\(d[\text{\textbackslash{}x\%}]\))");
}

TEST(Latex, WarnsOnceOfEachCharacterThatItCannotSet) {
  const Latex latex = render_latex({.title = "中é中"});
  EXPECT_THAT(latex.warnings, ElementsAre(HasSubstr("U+4E2D")));
  EXPECT_THAT(latex.source, HasSubstr(R"(\showworkMissing{4E2D}\showworkChar{00E9}{\'{e}})"));
}

TEST(Latex, SetsTheSameScriptsInALabelAsInMathematics) {
  const Latex latex = render_latex({.title = "Mᵀ pₓ"});
  EXPECT_TRUE(latex.warnings.empty());
  EXPECT_THAT(latex.source, ::testing::AllOf(HasSubstr("{$^T$}"), HasSubstr("{$_x$}")));
}

TEST(Latex, SplitsAWideTableIntoPartsThatRepeatItsFirstColumn) {
  Table::Row header{"key"};
  for (int i = 100; i < 160; ++i) header.emplace_back(verbatim("c" + std::to_string(i)));
  const std::string source = render_latex(page_with({Table(header)})).source;
  const auto count = [&](const std::string& piece) {
    return (source.size() - replace_all(source, piece, "").size()) / piece.size();
  };
  EXPECT_GT(count(R"(\begin{tabular})"), 3);
  EXPECT_EQ(count(R"(\relax key &)"), count(R"(\begin{tabular})"));
  for (int i = 100; i < 160; ++i) EXPECT_EQ(count("c" + std::to_string(i)), 1) << i;
}

TEST(Formats, GiveLetteredItemsNoBullet) {
  const Page choices = page_with({Item{"(a) one"}, Item{"(b) two"}});
  const Page points = page_with({Item{"(a) one"}, Item{"(1, 2) is free"}});
  EXPECT_THAT(render_latex(choices).source, Not(HasSubstr("bullet")));
  EXPECT_THAT(render_latex(points).source, HasSubstr("bullet"));
  EXPECT_THAT(render_html(choices), HasSubstr(R"(<ul class="lettered">)"));
  EXPECT_THAT(render_html(points), HasSubstr("<ul>"));
}

TEST(Formats, UseTheNarrowFormOfATableOnlyWhenItIsTooWide) {
  for (const std::size_t columns : {3, 40}) {
    Table table{Table::Row(columns, "broad")};
    table.set_narrow_form(Table({"slim"}));
    const Page page = page_with({table});
    for (const std::string& text :
         {render_latex(page).source, render_html(page), render_markdown(page).text}) {
      EXPECT_THAT(text, HasSubstr(columns == 3 ? "broad" : "slim"));
      EXPECT_THAT(text, Not(HasSubstr(columns == 3 ? "slim" : "broad")));
    }
  }
}

TEST(Formats, SayHowManyRowsAreLeftOut) {
  Table table({"Stage"});
  table.omit_rows(7);
  const Page page = page_with({table});
  EXPECT_THAT(render_latex(page).source, HasSubstr("7 more rows"));
  EXPECT_THAT(render_html(page), HasSubstr("7 more rows"));
  EXPECT_THAT(render_markdown(page).text, HasSubstr("7 more rows"));
}

TEST(Formats, AStillFigureShowsTheLastFrame) {
  const Page page = traced_page();
  for (const std::string& text : {render_latex(page).source, render_svg(page),
                                  render_markdown(page, "key").figures.at(0).content}) {
    EXPECT_THAT(text, HasSubstr("lasting"));
    EXPECT_THAT(text, HasSubstr("The caption."));
    EXPECT_THAT(text, Not(HasSubstr("fleeting")));
  }
}

TEST(Html, TiesAFigureToTheFramesOfItsTable) {
  const std::string html = render_html(traced_page());
  EXPECT_THAT(html, HasSubstr(R"(data-trace="1" data-frames="2")"));
  EXPECT_THAT(html, HasSubstr("<tr data-frame=\"0\">\n<td>before"));
  EXPECT_THAT(html, HasSubstr("<tr data-frame=\"2\">\n<td>two"));
  EXPECT_THAT(html, HasSubstr(R"(<figure data-follows="1">)"));
  EXPECT_THAT(html, HasSubstr(R"(visibility="hidden">fleeting)"));
}

TEST(Html, SetsMathematics) {
  EXPECT_EQ(html_text(compose("$σ^D < {}$", name("<b>")), {}),
            "<var>σ</var><sup><var>D</var></sup> &lt; &lt;b&gt;");
}

TEST(Markdown, WritesEachSortOfStep) {
  Table table({"a|b", code("c|d")});
  table.add_row({highlighted("3*")});
  const Page page =
      page_with({Heading{"Part", 2}, Paragraph{verbatim("1. not a list")}, Formula{in_math("σ^D")},
                 Formula{compose("$2^{}$", 10)}, Item{"one"}, Item{"two", true}, Listing{"```\n"},
                 table, Notice{"Mind."}, Room{2}});
  EXPECT_EQ(render_markdown(page).text, R"(### Part

1\. not a list

> σ<sup>D</sup>\
> 2<sup>10</sup>

- one
  - two

````
```
````

| a\|b | <code>c\|d</code> |
|:--|:--|
| **3\*** |  |

> **Warning:** Mind.

<br><br>
)");
}

TEST(Markdown, NamesFiguresAfterItsFileOrElseHoldsThem) {
  const Markdown beside = render_markdown(traced_page(), "my key");
  EXPECT_EQ(beside.figures.at(0).name, "my key.figure-1.svg");
  EXPECT_THAT(beside.text, HasSubstr("![Figure 1](./my%20key.figure-1.svg)"));

  const Markdown alone = render_markdown(traced_page());
  EXPECT_TRUE(alone.figures.empty());
  EXPECT_THAT(alone.text, HasSubstr("[figure-1]: data:image/svg+xml,%3Csvg"));
}

}  // namespace
}  // namespace showwork
