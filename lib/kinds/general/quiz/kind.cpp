#include "kinds/general/quiz/kind.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "kinds/general/quiz/parts.hpp"
#include "kinds/general/quiz/read.hpp"
#include "output/solution/page.hpp"

namespace showwork::quiz {
namespace {

constexpr std::string_view example = R"({
  "kind": "quiz",
  "type": "choose-one",
  "question": "Which search always finds a shortest path when no weight is negative?",
  "choices": ["Best-first search", "Depth-first search", "Dijkstra's algorithm"],
  "answer": "Dijkstra's algorithm",
  "explanation": "It takes nodes in order of their distance from the start."
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"choice", shape::name(), "For choose-one: the label of the right choice."},
      {"choices", shape::list(shape::name()), "For choose-all: the labels of the right choices."},
      {"truth", shape::truth(), "For true-false."},
      {"matches", shape::map(shape::name()), "For matching: each item's label, with its choice's."},
      {"text", shape::text(), "For short-answer: the first right wording."},
      {"number", shape::number(), "For number."},
      {"prose", shape::text(), "For prose: the model answer."},
  };
}

Text option_text(const Option& option) {
  return compose("({}) {}", verbatim(option.label), verbatim(option.text));
}

Text choice_text(const Instance& instance, const Value& label) {
  return option_text(*std::ranges::find(instance.choices, label.text(), &Option::label));
}

void pose(Steps& steps, const Instance& instance) {
  add_statement(steps, instance.question);
  for (const Option& item : instance.items) steps.add(Item{option_text(item)});
  if (!instance.items.empty()) steps.say("The choices:");
  for (const Option& choice : instance.choices) steps.add(Item{option_text(choice)});
}

void reveal(Steps& steps, const Instance& instance) {
  const Value& answer = instance.answer;
  if (instance.sort == Sort::choose_one) {
    steps.say("The right choice is {}", choice_text(instance, answer));
  } else if (instance.sort == Sort::choose_all) {
    steps.add(Paragraph{answer.list().empty() ? "None of the choices applies." : "These apply:"});
    for (const Value& label : answer.list()) steps.add(Item{choice_text(instance, label)});
  } else if (instance.sort == Sort::true_false) {
    steps.say("It is {}.", answer.truth() ? "true" : "false");
  } else if (instance.sort == Sort::matching) {
    Table table({"Item", "Goes with"});
    for (const Option& item : instance.items) {
      table.add_row({option_text(item), choice_text(instance, answer[item.label])});
    }
    steps.add(std::move(table));
  } else if (instance.wordings.size() > 1) {
    steps.say("Any of these is right: {}.",
              joined(each(instance.wordings,
                          [](const std::string& wording) { return verbatim(wording); }),
                     "; "));
  }
  add_statement(steps, instance.explanation);
}

void narrate(Steps& steps, const Instance& instance) {
  steps.heading("The question");
  steps.only_for({});  // A key has printed the question already.
  pose(steps, instance);
  Steps solution;
  reveal(solution, instance);
  if (!solution.all().empty()) steps.heading("Solution");
  steps.append(std::move(solution));
}

const char* instruction(Sort sort) {
  switch (sort) {
    case Sort::choose_one: return "Choose one.";
    case Sort::choose_all: return "Choose all that apply.";
    case Sort::true_false: return "True or false?";
    case Sort::matching:
      return "Give each item its choice. A choice may serve several items, or none.";
    default: return "";
  }
}

Findings solve(const Instance& instance, Steps* steps) {
  if (steps != nullptr) narrate(*steps, instance);
  Findings findings;
  const bool prose = instance.sort == Sort::prose;
  findings.answer(answer_name(instance.sort),
                  prose ? replace_all(instance.answer.text(), "\n", " ") : instance.answer);
  return findings;
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.room = instance.sort == Sort::prose ? 8 : 2};
  pose(result.data, instance);
  if (const Text text = instruction(instance.sort); !text.empty()) {
    result.task.add(Paragraph{text});
  }
  return result;
}

std::vector<Mistake> mistakes(const Instance& /*instance*/) { return {}; }

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "quiz",
      .subject = "Other questions",
      .summary = "A question with the author's own key: choices, matching, a word or prose",
      .example = example,
      .keys = key_set,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::quiz
