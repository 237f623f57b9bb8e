#include <gmock/gmock.h>

#include "core/spec/document.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

Document parse(const std::string& json) { return Document::parse({"p.json", json}); }

std::string syntax_error(const std::string& json) {
  return testing::error_of([&] { parse(json); });
}

TEST(Json, ReadsWhatPeopleType) {
  const Document document = parse(R"(// A comment, with a " in it.
    { /* another */ "a": [0.1, −2, "3", 1e−2, ],  # and another
      “b”: “x // y”, "c": TRUE, "d": None, "e": "“quoted”, ]",
    })");
  const Node root = document.root();
  std::vector<Rational> numbers;
  const Node list = *root.member("a");
  for (const Node item : list) numbers.push_back(item.rational());
  EXPECT_EQ(numbers, (std::vector<Rational>{{1, 10}, -2, 3, {1, 100}}));
  EXPECT_EQ(root.member("b")->text(), "x // y");
  EXPECT_TRUE(root.member("c")->truth());
  EXPECT_TRUE(root.member("d")->is_null());
  EXPECT_EQ(root.member("e")->text(), "“quoted”, ]");
}

TEST(Json, ReadsWhatIsPastedWithACodeFence) {
  EXPECT_EQ(parse("```json\n[1]\n```").root().size(), 1);
  EXPECT_EQ(parse("```json [1, 2]```").root().size(), 2);
}

TEST(Json, ReadsOddSpacesAndSignsButLeavesThemInText) {
  const Document document =
      parse("\u200E{\u2028\u2002\"a\"：\u2009[—1，\u20112，Infinity，\"x\u2009，y\"]}");
  const Node list = *document.root().member("a");
  EXPECT_EQ(list[0].rational(), -1);
  EXPECT_EQ(list[1].rational(), -2);
  EXPECT_EQ(list[2].text(), "inf");
  EXPECT_EQ(list[3].text(), "x\u2009，y");
}

TEST(Json, KeepsANumbersOwnDigits) {
  EXPECT_EQ(parse("0.30000000000000000000001").root().rational(),
            Rational(3, 10) + pow(Rational(10), -23));
}

TEST(Json, ReportsAValueAtItsPlaceAndPath) {
  const Document document = parse("{\n  \"a b\": {\"c\": [1, [2, \"x\"]]}\n}");
  const Node x = (*document.root().member("a b")->member("c"))[1][1];
  EXPECT_EQ(testing::error_of([&] { x.fail("bad"); }),
            "p.json:2:24: [\"a b\"].c[1][1]: bad\n"
            "  \"a b\": {\"c\": [1, [2, \"x\"]]}\n"
            "                       ^");
}

TEST(Json, ExplainsSyntaxErrors) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", ":1:1: the file is empty"},
      {R"({"a": [1, 2 3]})", ":1:13: a: expected a comma or ] here"},
      {"{\"a\": 1\n \"b\": 2}", ":2:2: expected a comma or } here"},
      {R"({"a" 1})", ":1:6: expected a colon here"},
      {R"({a: 1})", ":1:2: expected a key in double quotes here"},
      {R"({"a": })", ":1:7: expected a value here"},
      {R"({"a": [1,, 2]})", ":1:10: a: expected a value here"},
      {R"({"a": [,]})", ":1:8: a: expected a value here"},
      {R"({"a": [1, 2})", ":1:12: a: expected a comma or ] here"},
      {R"({"a": [[1], [2)", ":1:13: a[1]: the file ends before this list is closed"},
      {R"({"a": 1}})", ":1:9: expected the end of the file here"},
      {R"({"a": 1/3})", R"(:1:7: names and expressions go in double quotes; write "1/3")"},
      {R"({"a": nullable})", R"(write "nullable")"},
      {R"({"a": .5})", "JSON cannot read the number .5"},
      {R"({"a": 007})", "JSON cannot read the number 007"},
      {R"({"a": 'x'})", "no single quotes"},
      {R"({"a": (1, 2)})", "no round brackets"},
      {R"({"a”: 1})", "curly quotes"},
      {R"({"a”: “b"})", "curly quotes"},
      {R"({"a": "the “best” way" "b": 1})", "expected a comma or } here"},
      {R"({'a': 1})", "no single quotes"},
      {R"({"a": NaN})", "NaN is not a number"},
      {"{\"a\": \"x\n\"}", ":1:7: this text is not closed on its line"},
      {R"({"a": "C:\maps"})", R"(write \\ for a backslash)"},
      {R"({"a": 1 /* )", "never closed"},
      {R"({"a": "\ud800"})", "does not begin an escape"},
      {std::string(500'000, '['), "nested past the limit of 200 deep"},
  };
  for (const auto& [json, message] : cases) {
    EXPECT_THAT(syntax_error(json), HasSubstr(message)) << json.substr(0, 40);
  }
}

}  // namespace
}  // namespace showwork
