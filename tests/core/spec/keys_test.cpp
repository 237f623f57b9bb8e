#include "core/spec/keys.hpp"

#include <gmock/gmock.h>

#include "core/spec/validate.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

struct DiskKeys : KeySet {
  Key center = optional("center", type::point(), "");
  Key radius = defaulted("radius", type::number().at_least(0), "1", "");
};

struct SceneKeys : KeySet {
  Key title = required("title", type::text(), "");
  Key disk = defaulted("disk", type::object(declared<DiskKeys>()), "{}", "");
  Key mode = optional(
      "mode", type::either({type::keyword({"best-first", "astar"}), type::map(type::integer())}),
      "");
  Key tags = optional("tags", type::list(type::name()).with_at_most(2), "");
};

Document read(const std::string& json, const std::vector<std::string>& overrides = {}) {
  Document document = Document::parse({"p.json", json});
  for (const std::string& assignment : overrides) {
    apply_override(document, declared<SceneKeys>(), assignment);
  }
  validate(document.root(), type::object(declared<SceneKeys>()));
  return document;
}

std::string refusal(const std::string& members, const std::vector<std::string>& overrides = {}) {
  return testing::error_of([&] { read(R"({"title": "")" + members + "}", overrides); });
}

TEST(Keys, FallBackOnTheirDefaults) {
  const Document document = read(R"({"TITLE": "x", "disk": {"radius": null}, "mode": "A*"})");
  const auto& keys = declared<SceneKeys>();
  EXPECT_EQ(document.root()[keys.title].text(), "x");
  EXPECT_EQ(document.root()[keys.disk][declared<DiskKeys>().radius].number(), 1);
  EXPECT_FALSE(document.root().find(keys.tags));
}

TEST(Validate, NamesTheFirstThingWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(, "disk": {"raduis": 1})",
       R"(disk.raduis: unknown key "raduis" (did you mean "radius"?))"},
      {R"(, "disk": {"zzzzzzzr": 1})",
       R"(unknown key "zzzzzzzr"; the keys here are center and radius)"},
      {R"(, "Title": "")", R"(the key "title" is repeated from line 1)"},
      {R"(, "mode": {"é": 1, "e\u0301": 2})", R"(the key "é" is repeated)"},
      {R"(, "disk": {"radius": -0.5})", "disk.radius: -0.5 is negative; it must be at least 0"},
      {R"(, "disk": {"radius": 1e101})", "disk.radius: this number is beyond the limit of 1e100"},
      {R"(, "mode": {" ": 1})", "a name cannot be empty"},
      {R"(, "disk": {"center": [1]})", "expected [x, y], not a list of 1 item"},
      {R"(, "disk": {"center": [1, "√2"]})",
       "center[1]: expected a whole number, a decimal or a fraction"},
      {R"(, "mode": "astra")", R"((did you mean "astar"?); write best-first or astar)"},
      {R"(, "mode": [])", "expected best-first or astar or {name: whole number}"},
      {R"(, "mode": {"a": 1.5})", "mode.a: expected a whole number, not 1.5"},
      {R"(, "tags": ["a", " "])", "tags[1]: a name cannot be empty"},
      {R"(, "tags": [1, 2, 3])", "this has 3 items; the limit is 2"},
  };
  for (const auto& [members, message] : cases) EXPECT_THAT(refusal(members), HasSubstr(message));
  EXPECT_THAT(testing::error_of([] { read("{}"); }), HasSubstr(R"(the key "title" is missing)"));
}

struct BranchKeys : KeySet {
  Key twigs = optional("twigs", type::list(type::object(*this)), "");
  Key disk = optional("disk", type::object(declared<DiskKeys>()), "");
};

TEST(Schema, DefinesKeysThatHoldThemselvesOnceAndRefersToThem) {
  const Document schema = Document::parse({"", json_schema(declared<BranchKeys>(), "", "")});
  const auto at = [&](std::initializer_list<std::string_view> path) {
    Node node = schema.root();
    for (const std::string_view key : path) node = node.member(key).value();
    return node.text();
  };
  EXPECT_EQ(at({"properties", "twigs", "items", "$ref"}), "#/$defs/tree1");
  EXPECT_EQ(at({"$defs", "tree1", "properties", "twigs", "items", "$ref"}), "#/$defs/tree1");
  EXPECT_EQ(at({"$defs", "tree1", "properties", "disk", "type"}), "object");
  EXPECT_THAT(json_schema(declared<SceneKeys>(), "", ""), ::testing::Not(HasSubstr("$defs")));
}

TEST(Overrides, ReplaceAddAndRemove) {
  const Document document =
      read(R"({"disk": {"radius": [1, [2]]}, "title": "old", "mode": "astar"})",
           {"disk.radius=1/2", "disk.center=(3, -4)", "title=[1] = x", "tags=a,b", "mode=null"});
  const auto& keys = declared<SceneKeys>();
  const Node root = document.root();
  EXPECT_EQ(root[keys.disk][declared<DiskKeys>().radius].number(), Rational(1, 2));
  EXPECT_EQ(root[keys.disk][declared<DiskKeys>().center].point(), (Point{3, -4}));
  EXPECT_EQ(root[keys.title].text(), "[1] = x");
  EXPECT_EQ(root[keys.tags][1].name(), "b");
  EXPECT_FALSE(root.find(keys.mode));
}

TEST(Overrides, AreBlamedForTheirOwnFaults) {
  EXPECT_EQ(refusal("", {"disk.radius=2"}), "");
  EXPECT_THAT(refusal("", {"disk.radius=-1"}),
              StartsWith("--set:1:1: disk.radius: -1 is negative"));
  EXPECT_THAT(refusal("", {"titel=x"}), HasSubstr(R"(did you mean "title"?)"));
  EXPECT_THAT(refusal("", {"title.x=1"}), HasSubstr("has no keys to set"));
  EXPECT_THAT(refusal("", {"title"}), HasSubstr("write KEY=VALUE"));
}

}  // namespace
}  // namespace showwork
