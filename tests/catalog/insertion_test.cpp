// Nothing that a student types is dropped in silence.

#include <algorithm>

#include <gmock/gmock.h>

#include "catalog/samples.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "core/base/tokens.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

class Insertion : public ::testing::TestWithParam<testing::Sample> {};

std::string as_typed(const Value& answer, const Shape& shape) {
  const std::vector<Text> lines = notate_lines(answer, shape);
  return lines.empty() ? plain(notate(answer, shape)) : "\n" + plain(joined(lines, "\n"));
}

/// Whether `word`, put before the token at `place`, leaves the meaning as it was.
bool changes_nothing(std::string_view word, const std::vector<Token>& tokens, std::size_t place) {
  const Token& before = tokens[place - 1];
  const Token after = place < tokens.size() ? tokens[place] : Token();
  const bool begins_number = after.is_number() || after.is_any("sqrt ( - ~ inf");
  const bool is_first = before.is("\n") || before.is(":");
  if (word == "+") return begins_number || after.is("+") || is_first;
  // A multiple of the zero vector.
  if (word == "37") return after.is("(") && tokens[place + 1].is("0") && tokens[place + 3].is("0");
  if (word == "not") return after.is("guarded");  // The condition under an inverter.
  // The path `s → m m → t` is given in two pieces.
  if (word != "-") {
    const bool is_path =
        std::ranges::any_of(tokens, [](const Token& token) { return token.is("->"); });
    return is_path && (before.typed == word || after.typed == word);
  }
  const bool is_bullet = before.is("\n") && (place > 1 || after.is_word());
  // A dash between a label and its value, or between two items.
  const bool is_dash = (!begins_number || after.is("(")) && place > 1 && place < tokens.size();
  return is_bullet || is_dash || after.is("0") || before.is_any("yes no");
}

TEST_P(Insertion, OfAnythingCostsMarksUnlessItMeansTheSame) {
  Problem problem = read_problem(GetParam().source(), catalog());
  Random random(7);
  for (const Solution::Answer& answer : solve(problem).answers) {
    problem.marking.ask = {{answer.name, 1}};
    const AnswerKey key = answer_key_of(problem);
    const Part& part = key.rubric.parts.front();
    const std::string right = as_typed(answer.value, part.shape);
    if (right.size() > 400 || part.shape.form == Shape::Form::text) continue;
    const auto marked = [&](const std::string& text) {
      return mark(key, {"sheet", answer.name + ": " + text}).parts.front();
    };
    const std::string reading = marked(right).read_as;
    const std::vector<Token> tokens = tokens_of(right);
    std::vector<std::string> words{"37", "-", "+", "not"};
    const std::vector<std::string>& names = part.lexicon->names.names();
    if (!names.empty()) words.push_back(names[random.below(names.size())]);
    for (int round = 0; round < 10; ++round) {
      const std::size_t place = 1 + random.below(tokens.size());
      const std::size_t at =
          place < tokens.size() ? tokens[place].typed.data() - right.data() : right.size();
      const std::string& word = words[random.below(words.size())];
      const std::string changed = right.substr(0, at) + " " + word + " " + right.substr(at);
      const PartReport result = marked(changed);
      // Another reading may be right too, as -q is for a rotation.
      EXPECT_TRUE(result.score < 1 || result.read_as != reading ||
                  changes_nothing(word, tokens, place))
          << answer.name << ": " << replace_all(changed, "\n", " // ");
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Insertion, ::testing::ValuesIn(testing::samples()),
                         [](const auto& one) { return testing::as_test_name(one.param.name); });

}  // namespace
}  // namespace showwork
