// The framework, on a kind that is small enough to check by eye: the sum and the mean of a list.

#include "kinds/framework/define.hpp"

#include <numeric>

#include <gmock/gmock.h>

#include "kinds/framework/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/solving.hpp"

namespace showwork::sums {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct Instance {
  std::vector<Number> terms;
  std::size_t effort = 0;
};

struct Answers {
  Answer<Number, "sum"> sum;
  Answer<std::optional<Number>, "mean"> mean;
  Answer<Number, "first"> first;
};

static_assert(std::is_constructible_v<AnswerName, decltype(&Answers::sum)>);
static_assert(!std::is_constructible_v<AnswerName, const char*>);

std::optional<Number> mean_of(const Instance& instance, const Number& sum) {
  return instance.terms.empty() ? std::nullopt : std::optional(sum / instance.terms.size());
}

Answers solve(const Instance& instance) {
  spend(instance.effort);
  const Number sum = std::accumulate(instance.terms.begin(), instance.terms.end(), Number());
  Answers answers{.sum = sum, .mean = mean_of(instance, sum)};
  if (!instance.terms.empty()) answers.first = instance.terms.front();
  return answers;
}

void explain(const Instance& /*instance*/, const Answers& answers, Steps& steps) {
  steps.say("They add up to {}.", *answers.sum);
}

Question question(const Instance& /*instance*/, const Asked& /*asked*/) { return {}; }

void marking(const Instance& instance, Rubric& rubric) {
  // So that a generator which asked the marker would never find a problem.
  rubric[&Answers::first].judge = [](const Value&, const Value&, const Standard&) {
    return Judgement();
  };
  follow(
      rubric, &Answers::mean, from(&Answers::sum),
      [&instance](const Number& sum) { return mean_of(instance, sum); },
      [](const Number& sum) {
        if (sum == 999) spend(limits::work_steps + 1);
        return sum != 0;
      });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.terms.empty()) return;
  found.add("last-only", "Add them all.", Answers{.sum = instance.terms.back()});
  found.add("last-first", "Start at the left.", Answers{.first = instance.terms.back()});
}

struct Options {
  int largest = 0;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  const List terms{random.between(1, options.largest), random.between(1, options.largest)};
  return Draft{{{"terms", terms}}, {"last-first"}};
}

Generator generator() {
  KeysOf<Options> options;
  options.key("largest", &Options::largest, "The largest term.").at_least(1).or_default("2");
  return generator_of(options, draft, 50);
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("terms", &Instance::terms, "The numbers.");
  k.key("effort", &Instance::effort, "Steps to spend.").or_default("0");
  k.answer(&Answers::sum, 2, "Add them.", "9").how("Use digits.");
  k.answer(&Answers::mean, 1, "Find the mean.", "3").or_else("undefined");
  k.answer(&Answers::first, 1, "Give the first.", "1")
      .only_if("With a term", [](const Instance& instance) { return !instance.terms.empty(); });
  return k.build(generator());
}

const Declaration& declaration() {
  static const Declaration once = declare();
  return once;
}

Kind kind() { return {"sums", "Tests", "Add numbers", "{}", declaration}; }

TEST(Define, TellsAMissingAnswerFromNone) {
  const testing::Solved empty(kind(), R"({"terms": []})");
  EXPECT_EQ(empty.shown("mean"), "undefined");
  EXPECT_FALSE(empty.has("first"));
  EXPECT_THAT(testing::Checker(kind(), R"({"terms": []})").blank(), Not(HasSubstr("first")));
}

TEST(Define, UsesOneSentenceForTheHelpTheQuestionAndTheSheet) {
  const char* problem = R"({"terms": [1, 5], "ask": ["sum"]})";
  EXPECT_THAT(kind_help(kind()), HasSubstr("Add them."));
  EXPECT_THAT(kind_help(kind()), HasSubstr("With a term: Give the first."));
  EXPECT_EQ(testing::words_of(testing::question_of(kind(), problem).task), "Add them.");
  EXPECT_THAT(testing::Checker(kind(), problem).blank(), HasSubstr("Add them. Use digits."));
}

TEST(Define, ChecksAKeyAgainstItsMembersType) {
  EXPECT_THAT(testing::refusal(kind(), "{}"), HasSubstr(R"("terms" is missing)"));
  EXPECT_THAT(testing::refusal(kind(), R"({"terms": 3})"), HasSubstr("expected [number, ...]"));
  EXPECT_THAT(testing::refusal(kind(), R"({"terms": [], "effort": -1})"), HasSubstr("range"));
}

TEST(Define, NamesAMistakeAndFollowsFromIt) {
  const testing::Checker check(kind(), R"({"terms": [1, 5]})");
  const testing::Checked marked = check("sum: 5\nmean: 2.5");
  EXPECT_EQ(marked["sum"].mistake, "last-only");
  EXPECT_EQ(marked["mean"].verdict, "follow-through");
  EXPECT_EQ(check("sum: 0\nmean: 0")["mean"].verdict, "incorrect");
}

TEST(Define, RefusesAProblemOrDefersAnAnswerThatTakesTooMuchWork) {
  EXPECT_THAT(testing::refusal(kind(), R"({"terms": [], "effort": 1e12})"), HasSubstr("limit"));
  EXPECT_EQ(testing::Checker(kind(), R"({"terms": [1, 5]})")("sum: 999\nmean: 1")["mean"].verdict,
            "manual");
}

TEST(Define, GeneratesByTheMistakesValuesAndNotByTheJudges) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(testing::Solved(kind(), testing::generated(kind(), seed)).shown("sum"), "3");
  }
  EXPECT_THAT(testing::error_of([] { testing::generated(kind(), 1, R"({"largest": 1})"); }),
              HasSubstr("50 attempts"));
}

}  // namespace
}  // namespace showwork::sums
