#include "marking/marker/marker.hpp"

#include <gmock/gmock.h>

#include "core/base/work.hpp"
#include "marking/marker/report.hpp"
#include "support/printing.hpp"

// What happens when the work meter runs out at each stage of marking.

namespace showwork {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Stands in for an algorithm that is too slow on one input: the answer 13.
void stall_on_13(const Value& value) {
  if (value == Value(13)) spend(limits::work_steps + 1);
}

/// `side` is 3, `double` follows from it and is 6, and `other` is 1.
AnswerKey three_parts() {
  AnswerKey key{.answers = {{"side", 3}, {"double", 6}, {"other", 1}}};
  for (const Member& answer : key.answers) {
    key.rubric.parts.push_back({.name = answer.key, .points = 1, .shape = shape::number()});
    key.rubric.form.fields.push_back({answer.key, shape::number(), {}, key.rubric.lexicon});
  }
  key.rubric.parts[1].follows = {
      {{"side"},
       [](const Record& own) { return Value(2 * own[0].value.number()); },
       [](const Record&) { return true; }}};
  return key;
}

std::vector<std::string_view> verdicts(const AnswerKey& key, const std::string& sheet) {
  std::vector<std::string_view> all;
  for (const PartReport& part : mark(key, {"sheet", sheet}).parts) {
    all.push_back(keyword_of(part.verdict));
  }
  return all;
}

void expect_side_is_left_to_a_person(const AnswerKey& key) {
  EXPECT_THAT(verdicts(key, "side: 4\ndouble: 8\nother: 2"),
              ElementsAre("incorrect", "follow-through", "incorrect"));
  EXPECT_THAT(verdicts(key, "side: 13\ndouble: 6\nother: 1"),
              ElementsAre("manual", "correct", "correct"));
  const std::string sheet = "side: 13\ndouble: 26\nother: 2";
  EXPECT_THAT(verdicts(key, sheet), ElementsAre("manual", "manual", "incorrect"));
  const Report report = mark(key, {"sheet", sheet});
  EXPECT_THAT(plain_feedback(report.parts[0]), HasSubstr("too much work"));
  EXPECT_THAT(plain_feedback(report.parts[1]), HasSubstr("may follow from your answer to side"));
}

TEST(TooMuchWorkToMark, InAJudgeLeavesTheAnswerAndWhatFollowsFromItToAPerson) {
  AnswerKey key = three_parts();
  key.rubric.parts[0].judge = [](const Value& given, const Value& right, const Standard& standard) {
    stall_on_13(given);
    return judge::usual()(given, right, standard);
  };
  expect_side_is_left_to_a_person(key);
}

TEST(TooMuchWorkToMark, InTidyingDoesTheSame) {
  AnswerKey key = three_parts();
  key.rubric.parts[0].tidy = [](const Value& value) {
    stall_on_13(value);
    return value;
  };
  expect_side_is_left_to_a_person(key);
}

TEST(TooMuchWorkToMark, InFollowingThroughIsNotAZero) {
  AnswerKey key = three_parts();
  key.rubric.parts[1].follows[0].derive = [](const Record& own) {
    stall_on_13(own[0].value);
    return std::nullopt;
  };
  EXPECT_THAT(verdicts(key, "side: 13\ndouble: 26"), ElementsAre("incorrect", "manual", "missing"));
}

TEST(TooMuchWorkToMark, InAnExplanationKeepsTheScore) {
  AnswerKey key = three_parts();
  key.rubric.parts[0].why = [](const Value&) {
    stall_on_13(13);
    return Text("Never printed.");
  };
  const PartReport side = mark(key, {"sheet", "side: 4"}).parts[0];
  EXPECT_EQ(keyword_of(side.verdict), "incorrect");
  EXPECT_EQ(plain_feedback(side), "It should be 3, not 4.");
}

TEST(TooMuchWorkToMark, InReadingMakesTheAnswersUnreadable) {
  AnswerKey key = three_parts();
  key.rubric.form.fields[0].notation.read = [](Reader&) {
    stall_on_13(13);
    return std::nullopt;
  };
  for (const char* sheet : {"side: 3\nother: 1", R"({"side": "3", "other": 1})"}) {
    EXPECT_THAT(verdicts(key, sheet), ElementsAre("unreadable", "unreadable", "unreadable"));
    EXPECT_THAT(plain_feedback(mark(key, {"sheet", sheet}).parts[0]), HasSubstr("too much work"));
  }
}

}  // namespace
}  // namespace showwork
