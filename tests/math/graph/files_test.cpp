#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "math/graph/graph_files.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

/// "a>b=1 b>c".
std::string edges_of(const GraphListing& listing) {
  std::vector<std::string> edges;
  edges.reserve(listing.edges.size());
  for (const auto& [from, to, weight] : listing.edges) {
    edges.push_back(
        fmt::format("{}>{}{}", from.text, to.text, weight ? "=" + spell_exactly(*weight) : ""));
  }
  return join(edges, " ");
}

std::string csv(std::string text, std::optional<bool> directed = {}) {
  return edges_of(read_csv_graph({"g.csv", std::move(text)}, directed));
}
std::string dot(std::string text) { return edges_of(read_dot_graph({"g.dot", std::move(text)})); }

TEST(CsvGraphs, ReadAnEdgeListHoweverItIsSaved) {
  for (const char* text : {
           "a,b,1.5\nb,c,2\n",
           "from,to,weight\na,b,1.5\nb,c,2",
           "Roads\n\nCost;Target;Source\n1,5;b;a\n2;c;b\n",
           "City A,City B,km\na,b,1.5\nb,c,2\n",
           ",source,target,weight\n0,a,b,1.5\n1,b,c,2\n",
           ",,,\n,from,to,weight\n,a,b,1.5\n,b,c,2\n",
           "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,1.5\nb,c,Undirected,1,,2\n",
           "# from to weight\na b 1.5\nb c 2\n",
           "\"a\"\t\"b\"\t3/2\nb\tc\t2\n",
       }) {
    EXPECT_EQ(csv(text), "a>b=3/2 b>c=2") << text;
  }
}

TEST(CsvGraphs, DoNotTakeAnEdgeForAHeader) {
  EXPECT_EQ(csv("source,target,4\ntarget,end,1\n"), "source>target=4 target>end=1");
  EXPECT_EQ(csv("start,end\nend,x\n"), "start>end end>x");
  EXPECT_EQ(csv("from,to\na,b\n"), "a>b");
  EXPECT_EQ(csv("1,2,3\n2,3,4\n3,1,5\n"), "1>2=3 2>3=4 3>1=5");
}

TEST(CsvGraphs, ReadALabelledMatrix) {
  EXPECT_EQ(csv(",a,b,c\na,0,1,0\nb,1,0,2\nc,0,2,0\n"), "a>b=1 b>c=2");
  EXPECT_EQ(csv("a,b,c\na,-,1,\nb,1,-,2\nc,,2,-\n"), "a>b=1 b>c=2");
  EXPECT_EQ(csv("node,a,b,c\nc,∞,0,0\nb,1,0,0\na,0,1,∞\n"), "c>b=0 b>a=1");
  const std::string upper = ",a,b,c\na,,1,\nb,,,2\nc,,,\n";
  EXPECT_EQ(csv(upper, true), "a>b=1 b>c=2");
  EXPECT_EQ(csv(upper, false), "a>b=1 b>c=2");
  EXPECT_EQ(csv(",a,b\na,0,1\nb,2,0\n", true), "a>b=1 b>a=2");
}

TEST(CsvGraphs, RefuseWhatIsAmbiguousOrWrong) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {",a,b\na,0,1\nb,0,0\n", R"(add "directed": true)"},
           {",a,b\na,0,1\nx,1,0\n", "the same names"},
           {"0,1,2\n1,0,3\n2,3,0\n", "the same names"},
           {"0,1,2,1\n1,0,3,1\n2,3,0,1\n1,1,1,0\n", "has 4 cells"},
           {"P,Q\na,b\nb,c\n", "an edge or a header"},
           {"from,to,time,price\na,b,1,2\n", "several columns"},
           {"a,b,x\nb,c,2\n", R"(g.csv:1:1: the weight "x" cannot be read)"},
           {"a,b,1\nb,c,-2\n", R"(g.csv:2:1: the weight "-2" is negative)"},
           {"a,b,1\nc\n", "name of a node is missing"},
           {"a,b,1\nb,c,\n", "no weight, but others do"},
           {"", "no edges"}}) {
    EXPECT_THAT(testing::error_of([&text = text] { csv(text); }), HasSubstr(message)) << text;
  }
}

TEST(DotGraphs, ReadEdgesAndTheirWeights) {
  EXPECT_EQ(dot("digraph G { rankdir=LR; a -> b -> c [weight=2, color=red]; }"), "a>b=2 b>c=2");
  EXPECT_EQ(dot("graph { edge [label=3] a -- {b c} // d -- e\n { edge [label=4] b -- c } c -- d }"),
            "a>b=3 a>c=3 b>c=4 c>d=3");
  EXPECT_EQ(dot(R"(Graph { "New \"York\"":n -- "a" + "b" [label="road"] /* x -- y */ })"),
            R"(New "York">ab)");
  EXPECT_EQ(dot("strict graph { a -- b [weight=1] b -- a [weight=2] }"), "a>b=2");
  EXPECT_EQ(dot(R"(graph { a -- b [weight=5, label="5 km", len=2] 1--2 [len=.5] })"),
            "a>b=5 1>2=1/2");
  const GraphListing listing = read_dot_graph({"g.dot", "digraph { lonely [label=<<b>x</b>>] }"});
  EXPECT_EQ(listing.directed, true);
  EXPECT_EQ(listing.nodes.at(0).text, "lonely");
}

TEST(DotGraphs, RefuseWhatIsAmbiguousOrWrong) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"graph { a -> b }", R"(g.dot:1:11: a "digraph" joins nodes with ->)"},
           {"graph { a -- b [weight=1, label=2] }", "two different costs"},
           {"graph { a -- b [weight=-1] }", "negative"},
           {"digraph { a -> b [dir=both] }", "does not run as the others do"},
           {"graph { a -- b", "not the end of the file"},
           {"graph { } graph { }", "after one graph"},
           {"graph { \"a -- b }", "never closed"},
           {"graph " + std::string(300, '{'), "nested past the limit"}}) {
    EXPECT_THAT(testing::error_of([&text = text] { dot(text); }), HasSubstr(message)) << text;
  }
}

}  // namespace
}  // namespace showwork
