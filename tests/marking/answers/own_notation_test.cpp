#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/submission.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view signs = "and - ->";

/// Each name, and each sign in angle brackets.
std::vector<std::string> lexed(std::string_view text, const Lexicon& lexicon = {}) {
  std::vector<std::string> all;
  const Field field("x", shape::text(), {}, std::make_shared<Lexicon>(lexicon));
  const std::vector<Token> tokens = tokens_of(text);
  Run run;
  Reader in(tokens, field, run);
  while (!in.done()) {
    const auto name = take_free_name(in, [](const Reader& at) { return at_sign(at, signs); });
    all.push_back(name ? *name : "<" + in.peek().text + ">");
    if (!name) in.skip();
  }
  return all;
}

TEST(FreeNames, ANameRunsFromSignToSign) {
  EXPECT_THAT(lexed("low-health AND  has   sand->\"a and b\"\nandy"),
              ElementsAre("low-health", "<and>", "has sand", "<->>", "a and b", "<\n>", "andy"));
  EXPECT_THROW(lexed("\"open"), Misreading);
}

TEST(FreeNames, AKnownNameMayHoldSignsUnlessItReadsAsOthers) {
  EXPECT_THAT(lexed("hit and run", {.labels = {"action", {"hit and run"}}}),
              ElementsAre("hit and run"));
  EXPECT_THAT(lexed("hit and run", {.labels = {"action", {"hit and run", "hit", "run"}}}),
              ElementsAre("hit", "<and>", "run"));
}

TEST(FreeNames, AWrittenNameIsReadBack) {
  for (const std::string text :
       {"plain", "And", "a -> b", "two  spaces", "\"quoted\"", "é", "\\"}) {
    EXPECT_THAT(lexed(plain(written_name(text, signs))), ElementsAre(text));
  }
}

TEST(FreeNames, ANameIsRespeltOnlyIfItIsKnown) {
  const Vocabulary names("fact", {"HavePrey", "low health", "x", "X"});
  EXPECT_EQ(names.respelt("have prey?"), "HavePrey");
  EXPECT_EQ(names.respelt("Low_Health"), "low health");
  EXPECT_EQ(names.respelt("X"), "X");
  EXPECT_EQ(names.respelt("HavePray"), "HavePray");
}

/// A notation whose every line holds an arrow. It gives those lines.
std::optional<Value> read_arrows(Reader& in) {
  List lines;
  for (; !in.done(); in.take("\n")) {
    if (in.attempt(take_prose)) continue;
    in.attempt(take_marker);
    const Reader line = in.up_to("\n #");
    if (line.up_to("->").rest().size() == line.rest().size()) return std::nullopt;
    in.skip(line.rest().size());
    lines.emplace_back(std::string(in.typed_since(line.position())));
    in.attempt(take_note, Value());
  }
  return lines;
}

std::vector<Entry> entries_of(const std::string& sheet) {
  const auto lexicon = std::make_shared<Lexicon>(Lexicon{{"node", {"a"}}});
  const Shape arrows =
      shape::list(shape::name()).written_by([](const Value&) { return std::vector<Text>(); });
  return read_submission({"sheet", sheet}, {{{"arrows", arrows, {}, lexicon, {.read = read_arrows}},
                                             {"cost", shape::number(), {}, lexicon}}});
}

TEST(OwnNotation, KeepsItsLinesAndLeavesRemarksAndOtherAnswers) {
  const std::vector<Entry> entries = entries_of(
      "arrows:\n1. up -> down\nthese took me ages\ncost: up -> down # as shown\ncost: 3");
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(std::get<Value>(entries[0].content), Value(List{"up -> down", "cost: up -> down"}));
  EXPECT_EQ(entries[0].remarks.size(), 1);
  EXPECT_EQ(std::get<Value>(entries[1].content), Value(3));
}

TEST(OwnNotation, MayComeAsAJsonListOfLines) {
  const std::vector<Entry> entries =
      entries_of(R"({"answers": {"arrows": ["- p -> q", "q -> r"]}})");
  EXPECT_EQ(std::get<Value>(entries.at(0).content), Value(List{"p -> q", "q -> r"}));
}

TEST(JsonAnswers, QuotesMayBeANamesOwn) {
  const std::vector<Entry> entries =
      read_submission({"sheet", R"({"answers": {"nodes": ["\"a\"", "a", "\"b\""]}})"},
                      {{{"nodes",
                         shape::list(shape::name()),
                         {},
                         std::make_shared<Lexicon>(Lexicon{{"node", {"a", "\"a\"", "b"}}})}}});
  EXPECT_EQ(std::get<Value>(entries.at(0).content), Value(List{"\"a\"", "a", "b"}));
}

}  // namespace
}  // namespace showwork
