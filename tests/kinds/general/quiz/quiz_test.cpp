#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/general/quiz/kind.hpp"
#include "output/render/text.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::quiz {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const Kind& kind() { return find_kind(catalog(), "quiz"); }

std::string problem(const std::string& type, const std::string& members) {
  return fmt::format(R"({{"type": "{}", "question": "Which?", {}}})", type, members);
}

testing::Checker checker(const std::string& type, const std::string& members) {
  return {kind(), problem(type, members)};
}

std::string posed(const std::string& json) {
  return render_text(Page{.steps = testing::question_of(kind(), json).authored});
}

const std::string colours = R"("choices": ["red", "sky blue", "green", "grey"], )";

TEST(Quiz, TakesAChoiceByItsLabelOrItsWords) {
  const auto check =
      checker("choose-one", colours + R"("answer": "sky blue", "explanation": "Look up.")");
  for (const char* sheet :
       {"b", "B", "(b)", "choice: b)", "Answer: Sky Blue", "b. sky blue", R"({"answer": "b"})"}) {
    EXPECT_EQ(check(sheet)["choice"].verdict, "correct") << sheet;
  }
  EXPECT_EQ(check("c")["choice"].feedback, "It should be b, not c. Look up.");
  EXPECT_EQ(check("c", Disclosure::hint)["choice"].feedback, "This is not right.");
  EXPECT_EQ(check("choice: b, c")["choice"].verdict, "unreadable");
}

TEST(Quiz, DoesNotLabelChoicesWithWhatTheySay) {
  const auto check = checker("choose-one", R"("choices": ["b", "a"], "answer": "a")");
  EXPECT_EQ(check("a").score(), 1);
  EXPECT_EQ(check("2").score(), 1);
  EXPECT_EQ(check("b").score(), 0);
}

TEST(Quiz, KeepsEverySpellingOfItsLabelsApartFromTheChoices) {
  EXPECT_EQ(checker("choose-one", R"j("choices": ["(b)", "(a)"], "answer": "(a)")j")("(a)").score(),
            1);
  EXPECT_THAT(posed(problem("choose-all", R"("choices": ["AB", "CD"], "answer": [])")),
              HasSubstr("(1) AB"));
  EXPECT_THAT(posed(problem("choose-one", R"("choices": ["AB", "CD"], "answer": "AB")")),
              HasSubstr("(a) AB"));
  EXPECT_THAT(posed(problem("matching", R"("pairs": [["2", "even"], ["1", "odd"]])")),
              HasSubstr("(q1) 2"));
  EXPECT_THAT(testing::refusal(
                  kind(), problem("choose-one", R"("choices": ["b", "1", "x1"], "answer": "x1")")),
              HasSubstr("reword one"));
}

TEST(Quiz, GivesNothingForTickingEverything) {
  const auto check = checker("choose-all", colours + R"("answer": ["green", "red"])");
  EXPECT_EQ(check("c, a, c").score(), 1);
  EXPECT_EQ(check("a").score(), Rational(1, 2));
  EXPECT_EQ(check("a b c").score(), Rational(1, 2));
  EXPECT_EQ(check("abcd").score(), 0);
  EXPECT_EQ(check("choices: none").score(), 0);
}

TEST(Quiz, MarksMatchesOneByOne) {
  const std::string pairs =
      R"("pairs": [["sun", "yellow"], ["sea", "blue"], ["sky", "blue"]], "choices": ["red"])";
  EXPECT_THAT(posed(problem("matching", pairs)),
              HasSubstr("(1) sun | (a) blue\n (2) sea | (b) red\n (3) sky | (c) yellow"));
  const auto check = checker("matching", pairs);
  EXPECT_EQ(check("matches: 1=c, 2=a, 3=blue").score(), 1);
  EXPECT_EQ(check("matches:\n1: c\n2: a\n3: b").score(), Rational(2, 3));
}

std::string matching(const std::string& first, const std::string& second) {
  return problem("matching", fmt::format(R"("pairs": [["p", "{}"], ["q", "{}"], ["r", "zinc"]])",
                                         first, second));
}

TEST(Quiz, MatchesOneChoiceThatIsCapitalisedInTwoWays) {
  for (const auto& [first, second] : {std::pair("Blue", "blue"),
                                      {"No", "no"},
                                      {"A tree", "a tree"},
                                      {"O(n) Time", "O(n) time"}}) {
    EXPECT_EQ(testing::Solved(kind(), matching(first, second)).shown("matches"), "1=a, 2=a, 3=b");
  }
}

TEST(Quiz, RefusesToMergeSymbolsThatDifferInCase) {
  for (const auto& [first, second] : {std::pair("O(n)", "o(n)"),
                                      {"Θ", "θ"},
                                      {"A + b", "a + b"},
                                      {"8 MB", "8 Mb"},
                                      {R"($\\Theta$)", R"($\\theta$)"}}) {
    EXPECT_THAT(testing::refusal(kind(), matching(first, second)),
                HasSubstr("differ only in letter case"));
  }
}

TEST(Quiz, LeavesANearMissAndProseToAPerson) {
  const auto word = checker("short-answer", R"("answer": ["medial axis", "A*"])");
  EXPECT_EQ(word("text: Medial  Axis.")["text"].verdict, "correct");
  EXPECT_EQ(word("text: medail axis")["text"].verdict, "manual");
  EXPECT_EQ(word("text: not the medial axis")["text"].verdict, "manual");
  EXPECT_EQ(word("text: A")["text"].verdict, "incorrect");
  const auto prose = checker("prose", R"("explanation": "")");
  EXPECT_EQ(prose("prose:\nIt saves time.\nIt may close doors.")["prose"].verdict, "manual");
  EXPECT_EQ(prose("prose: why not").score(), 0);
  EXPECT_EQ(prose("prose:")["prose"].verdict, "missing");
}

TEST(Quiz, ShufflesItsChoicesAndKeepsItsKey) {
  std::set<std::string> orders;
  for (int seed = 0; seed < 40; ++seed) {
    const std::string json =
        problem("choose-one",
                colours + fmt::format(R"("answer": "grey", "shuffle": true, "seed": {})", seed));
    const std::string label = testing::Solved(kind(), json)["choice"].text();
    EXPECT_THAT(posed(json), HasSubstr("(" + label + ") grey"));
    orders.insert(posed(json));
  }
  EXPECT_GT(orders.size(), 12);
}

TEST(Quiz, KeepsItsKeyOutOfTheQuestion) {
  EXPECT_THAT(posed(problem("number", R"("answer": 417, "explanation": "417 it is")")),
              Not(HasSubstr("417")));
}

TEST(Quiz, RefusesAKeyThatDoesNotFit) {
  const auto refusal = [](const std::string& type, const std::string& members) {
    return testing::refusal(kind(), problem(type, members));
  };
  EXPECT_THAT(refusal("choose-one", colours + R"("answer": "gren")"),
              HasSubstr(R"(did you mean "green"?)"));
  EXPECT_THAT(refusal("choose-one", colours + R"("answer": ["red", "grey"])"),
              HasSubstr("give one choice"));
  EXPECT_THAT(refusal("choose-all", R"("choices": ["x", "X"], "answer": [])"),
              HasSubstr("listed twice"));
  EXPECT_THAT(refusal("number", colours + R"("answer": 1)"),
              HasSubstr("choices: this has no meaning in a question of this type"));
  EXPECT_THAT(refusal("true-false", R"("answer": "maybe")"), HasSubstr("expected true or false"));
}

}  // namespace
}  // namespace showwork::quiz
