#include <algorithm>

#include "kinds/general/quiz/kind.hpp"
#include "output/solution/page.hpp"

namespace showwork::quiz {
namespace {

Text option_text(const Option& option) {
  return compose("({}) {}", verbatim(option.label), verbatim(option.text));
}

Text choice_text(const Instance& instance, const std::string& label) {
  return option_text(*std::ranges::find(instance.choices, label, &Option::label));
}

void pose(const Instance& instance, Steps& steps) {
  add_statement(steps, instance.question);
  for (const Option& item : instance.items) steps.add(Item{option_text(item)});
  if (!instance.items.empty()) steps.say("The choices:");
  for (const Option& choice : instance.choices) steps.add(Item{option_text(choice)});
}

void reveal(const Instance& instance, const Answers& answers, Steps& steps) {
  if (instance.sort == Sort::choose_one) {
    steps.say("The right choice is {}", choice_text(instance, *answers.choice));
  } else if (instance.sort == Sort::choose_all) {
    steps.add(Paragraph{answers.choices->empty() ? "None of the choices applies."
                                                 : "These choices apply:"});
    for (const std::string& label : *answers.choices) steps.add(Item{choice_text(instance, label)});
  } else if (instance.sort == Sort::true_false) {
    steps.say("The statement is {}.", *answers.truth ? "true" : "false");
  } else if (instance.sort == Sort::matching) {
    Table table({"Item", "Matches"});
    for (std::size_t i = 0; i < instance.items.size(); ++i) {
      table.add_row(
          {option_text(instance.items[i]), choice_text(instance, answers.matches->at(i).value)});
    }
    steps.add(std::move(table));
  } else if (instance.wordings.size() > 1) {
    const auto text = [](const std::string& wording) { return verbatim(wording); };
    steps.say("Any of these is right: {}.", joined(each(instance.wordings, text), "; "));
  }
  add_statement(steps, instance.explanation);
}

}  // namespace

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  steps.heading("The question");
  steps.only_for({});  // A key has printed the question already.
  pose(instance, steps);
  Steps solution;
  reveal(instance, answers, solution);
  if (!solution.all().empty()) steps.heading("Solution");
  steps.append(std::move(solution));
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.room = instance.sort == Sort::prose ? 8 : 2};
  pose(instance, result.data);
  return result;
}

}  // namespace showwork::quiz
