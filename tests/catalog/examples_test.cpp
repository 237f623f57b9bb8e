// Holds every example, and some generated problems, to what every kind promises.

#include <algorithm>

#include <gmock/gmock.h>

#include "catalog/samples.hpp"
#include "core/base/idioms.hpp"
#include "core/base/strings.hpp"
#include "core/base/tokens.hpp"
#include "core/base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/blank.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report.hpp"
#include "output/render/formats.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

class Example : public ::testing::TestWithParam<testing::Sample> {
 protected:
  Problem problem = read_problem(GetParam().source(), catalog());
};

TEST_P(Example, PrintsInEveryFormat) {
  const Solution solution = solve(problem, Detail::working_with_figures);
  Page page = page_of(solution);
  Question question = question_of(problem);
  EXPECT_NE(question.data.empty(), question.authored.empty());
  page.steps.append(std::move(question.authored));
  page.steps.append(std::move(question.data));
  page.steps.append(std::move(question.task));
  if (question.figure) page.steps.add(*std::move(question.figure));
  page.steps.append(blank_steps(rubric_of(problem)));

  EXPECT_THAT(render_latex(page).warnings, ::testing::IsEmpty());
  EXPECT_THAT(render_text(page, {.ascii = true}), ::testing::Not(HasSubstr("\\u")));
  const std::string label = solution.answers.front().name;
  EXPECT_THAT(render_html(page), HasSubstr("<code>" + label + "</code>"));
  EXPECT_THAT(render_markdown(page).text, HasSubstr("`" + label + "`"));
  EXPECT_THAT(render_svg(page), ::testing::Not(::testing::ContainsRegex("[ \",-](nan|inf)[ \",]")));
}

TEST_P(Example, FitsAHundredColumnsInUnicodeAndInAscii) {
  for (const bool ascii : {false, true}) {
    const std::string text = render_text(solve(problem), {.ascii = ascii});
    for (const std::string_view line : split(text, '\n')) {
      EXPECT_LE(display_width(line), 100) << line;
    }
  }
}

TEST_P(Example, HasAnAsciiStandInForEverySymbol) {
  const std::string text = render_text(solve(problem), {.ascii = true});
  EXPECT_TRUE(is_ascii(text));
  for (const std::string_view line : split(text, '\n')) {
    EXPECT_EQ(line.find("\\u"), std::string_view::npos) << line;
  }
}

TEST_P(Example, GivesTheSameAnswersAndWarningsWithoutTheWorking) {
  Solution whole = solve(problem);
  const Solution brief = solve(problem, Detail::answers_only);
  whole.steps = {};
  whole.statement = {};
  std::erase_if(whole.answers,
                [](const Solution::Answer& answer) { return answer.name == "trace"; });
  EXPECT_EQ(render_json({&brief, 1}), render_json({&whole, 1}));
}

/// The problem with every answer that it gives asked for, at a point each.
Problem asking_everything(Problem problem) {
  for (const Solution::Answer& answer : solve(problem).answers) {
    problem.marking.ask[answer.name] = 1;
  }
  return problem;
}

TEST_P(Example, HasAPartForEachAnswerAndAsksSomethingByDefault) {
  const Problem whole = asking_everything(problem);
  EXPECT_EQ(rubric_of(whole).parts.size(), whole.marking.ask.size());
  EXPECT_EQ(rubric_of(whole).form.fields.size(), solve(problem).answers.size());
  EXPECT_FALSE(rubric_of(problem).parts.empty());
}

TEST_P(Example, GivesItsKeyFullMarks) {
  const Solution solution = solve(problem);
  for (const Problem& asked : {problem, asking_everything(problem)}) {
    const AnswerKey key = answer_key_of(asked);
    for (const std::string& sheet :
         {render_text(solution), render_text(solution, {.ascii = true, .color = true}),
          render_text(solution, {.width = 60}), render_json({&solution, 1})}) {
      const Report report = mark(key, {"key", sheet});
      for (const PartReport& part : report.parts) {
        EXPECT_EQ(keyword_of(part.verdict), "correct") << part.name << ": " << plain_feedback(part);
      }
      EXPECT_TRUE(report.has_full_marks());
    }
  }
}

TEST_P(Example, GivesItsBlankSheetNothing) {
  for (const Problem& asked : {problem, asking_everything(problem)}) {
    const AnswerKey key = answer_key_of(asked);
    for (const std::string& sheet : {blank_text(key.rubric), blank_json(key.rubric)}) {
      const Report report = mark(key, {"blank", sheet});
      for (const PartReport& part : report.parts) {
        EXPECT_EQ(keyword_of(part.verdict), "missing") << part.name;
      }
      EXPECT_EQ(report.score(), 0);
    }
    const std::string ascii = blank_text(key.rubric, {.ascii = true});
    EXPECT_EQ(ascii.find("\\u"), std::string::npos) << ascii;
  }
}

TEST_P(Example, ShowsExamplesThatCanBeRead) {
  const Rubric rubric = rubric_of(asking_everything(problem));
  for (const Part& part : rubric.parts) {
    if (part.shape.form == Shape::Form::truth) continue;
    // They are on other data, so they bring their own names.
    std::vector<std::string> names;
    for (const Token& token : tokens_of(part.example)) {
      const bool is_name = (token.is_word() || part.name == "matches") &&
                           !token.is_any("none inf from to holes cost processed = , ; \n") &&
                           std::ranges::count(part.shape.members, token.text, &Shape::key) == 0;
      if (is_name && !part.lexicon->names.names().empty()) names.emplace_back(token.typed);
    }
    Field field(part.name, part.shape, {}, std::make_shared<Lexicon>(Lexicon{{"name", names}}),
                part.notation);
    if (!field.notation.implies.empty()) continue;  // A trace is read with its own graph.
    const std::vector<Entry> entries = read_submission({"example", example_of(part)}, {{field}});
    ASSERT_EQ(entries.size(), 1) << example_of(part);
    EXPECT_TRUE(std::holds_alternative<Value>(entries[0].content)) << example_of(part);
  }
}

TEST_P(Example, AsksForEachAnswerInWords) {
  for (const Part& part : problem.instance->rubric().parts) {
    EXPECT_FALSE(part.ask.empty()) << part.name;
  }
}

/// A value of the same shape with one thing wrong, or very wrong.
Value mangled(const Value& value, Random& random) {
  const auto in_one = [&](auto items, auto mangle) {
    if (items.empty()) return items;
    const auto at = items.begin() + static_cast<std::ptrdiff_t>(random.below(items.size()));
    switch (random.below(7)) {
      case 0: items.erase(at); break;
      case 1: items.push_back(*at); break;
      case 2: std::iter_swap(at, items.begin()); break;
      case 3: items.erase(at, items.end()); break;
      default: mangle(*at);
    }
    return items;
  };
  const Overloaded mangle{
      [&](const Number& x) -> Value {
        return random.pick(
            std::vector<Number>{0, -x, x + 1, x / 3, -1, pow(Number(10), 40), sqrt(Number(2))});
      },
      [&](bool truth) -> Value { return !truth; },
      [&](const List& items) -> Value {
        return in_one(items, [&](Value& item) { item = mangled(item, random); });
      },
      [&](const Record& members) -> Value {
        return in_one(members,
                      [&](Member& member) { member.value = mangled(member.value, random); });
      },
      [&](const auto&) { return value; },
  };
  return std::visit(mangle, value.content());
}

/// JSON sheets, on each of which about half of the answers are mangled.
std::vector<std::string> mangled_keys(const Problem& problem) {
  const Solution key{.answers = solve(problem).answers};
  Random random(1);
  std::vector<std::string> sheets(25);
  for (std::string& json : sheets) {
    Solution sheet = key;
    for (Solution::Answer& answer : sheet.answers) {
      while (random.one_in(2)) answer.value = mangled(answer.value, random);
    }
    json = render_json({&sheet, 1});
  }
  return sheets;
}

TEST_P(Example, MarksAnyMangledKeyWithinBounds) {
  const Problem whole = asking_everything(problem);
  const AnswerKey key = answer_key_of(whole);
  for (const std::string& json : mangled_keys(problem)) {
    SCOPED_TRACE(json);
    for (const PartReport& part : mark(key, {"sheet", json}).parts) {
      EXPECT_GE(part.score, 0) << part.name;
      EXPECT_LE(part.score, part.max_score) << part.name;
    }
  }
}

TEST_P(Example, GivesTheSameVerdictWhetherOrNotItIsToBeExplained) {
  const Problem whole = asking_everything(problem);
  const AnswerKey key = answer_key_of(whole);
  for (const std::string& json : mangled_keys(problem)) {
    for (const Entry& entry : read_submission({"sheet", json}, key.rubric.form)) {
      const auto* answer = std::get_if<Value>(&entry.content);
      if (answer == nullptr) continue;
      const Part& part = *std::ranges::find(key.rubric.parts, entry.name, &Part::name);
      const Value tidy = tidied(part, *answer);
      EXPECT_EQ(is_right_alone(key, part, *answer),
                judge_against_key(key, part, tidy, {{part.name, tidy}}).is_right())
          << part.name << " in " << json;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Example, ::testing::ValuesIn(testing::samples()),
                         [](const auto& sample) {
                           return testing::as_test_name(sample.param.name);
                         });

}  // namespace
}  // namespace showwork
