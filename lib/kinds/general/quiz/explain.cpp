#include "kinds/general/quiz/kind.hpp"
#include "output/solution/page.hpp"

namespace showwork::quiz {
namespace {

Text label_text(const Option& option) {
  return compose("({})", Text(Span{Words{Words::Role::label, option.label}}));
}

Text option_text(const Option& option) {
  return compose("{} {}", label_text(option), run_together(option.shown));
}

Text choice_text(const Instance& instance, const std::string& label) {
  return option_text(*std::ranges::find(instance.choices, label, &Option::label));
}

bool is_one_line(const Option& option) {
  const std::vector<Step>& steps = option.shown.all();
  return steps.size() == 1 && std::holds_alternative<Paragraph>(steps.front()) &&
         option.text.find('\n') == std::string::npos;
}

bool fits_half_a_line(const Option& one) { return is_one_line(one) && one.text.size() <= 40; }

void list_options(const std::vector<Option>& options, Steps& steps) {
  const bool are_short = all_of(options, is_one_line);
  for (const Option& option : options) {
    if (are_short) {
      steps.add(Item{option_text(option)});
    } else {
      steps.add(Division{Division::Sort::item, label_text(option)});
      steps.append(option.shown);
      steps.add(DivisionEnd{});
    }
  }
}

/// What a question's own words may not make clear.
Text instruction_for(Sort sort) {
  switch (sort) {
    case Sort::choose_one: return "(Choose one.)";
    case Sort::choose_all: return "(Choose all that apply.)";
    case Sort::true_false: return "(True or false?)";
    case Sort::matching: return "(A choice may match several items, or none.)";
    default: return {};
  }
}

void pose(const Instance& instance, const Text& instruction, Steps& steps) {
  steps.append(instance.question);
  if (!instruction.empty()) {
    auto* last = steps.empty() ? nullptr : std::get_if<Paragraph>(&steps.all().back());
    if (last != nullptr) {
      last->text += " " + instruction;
    } else {
      steps.add(Paragraph{instruction});
    }
  }
  const std::vector<Option>& items = instance.items;
  const std::vector<Option>& choices = instance.choices;
  if (!items.empty() && all_of(items, fits_half_a_line) && all_of(choices, fits_half_a_line)) {
    return steps.table({"Items", "Choices"}, std::max(items.size(), choices.size()),
                       [&](std::size_t i) {
                         return Table::Row{i < items.size() ? option_text(items[i]) : Text(),
                                           i < choices.size() ? option_text(choices[i]) : Text()};
                       });
  }
  list_options(items, steps);
  if (!items.empty()) steps.say("The choices:");
  list_options(choices, steps);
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
    steps.table({"Item", "Matches"}, instance.items, [&](const Option& item, std::size_t i) {
      return Table::Row{option_text(item), choice_text(instance, answers.matches->at(i).value)};
    });
  } else if (instance.sort == Sort::short_answer) {
    steps.say("{}: {}.", instance.wordings.size() > 1 ? "Any of these is right" : "The answer is",
              joined(each(instance.wordings, verbatim), "; "));
  } else if (instance.sort == Sort::number) {
    steps.say("The answer is {}.", with_decimal(*answers.number));
  }
  steps.append(instance.model);
  steps.append(instance.explanation);
}

}  // namespace

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  steps.section("The question", {});  // A key has printed the question already.
  pose(instance, {}, steps);
  Steps solution;
  reveal(instance, answers, solution);
  if (!solution.empty()) steps.heading("Solution");
  steps.append(std::move(solution));
  for (const AnswerName answer : std::initializer_list<AnswerName>{
           &Answers::choice, &Answers::choices, &Answers::truth, &Answers::matches, &Answers::text,
           &Answers::number, &Answers::prose}) {
    steps.sets_out(answer);
  }
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = instance.sort == Sort::prose ? 6 : 0};
  if (instance.sort == Sort::number) result.room = 2;
  pose(instance, asked.sees_task ? instruction_for(instance.sort) : Text(), result.authored);
  return result;
}

}  // namespace showwork::quiz
