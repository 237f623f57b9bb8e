#include "kinds/framework/legacy.hpp"

#include <algorithm>

namespace showwork {

Declaration declaration_of(const LegacyKind& old) {
  Declaration result{.keys = old.keys(), .read = old.read, .legacy = true};
  for (const LegacyAnswer& answer : old.answers()) {
    result.answers.push_back(
        {.name = std::string(answer.name), .ask = verbatim(answer.help), .shape = answer.shape});
  }
  if (old.generator.options != nullptr) {
    result.generator =
        Generator{old.generator.options(), old.generator.drafter, old.generator.attempts};
  }
  return result;
}

bool is_asked(const Asked& asked, std::string_view answer) {
  return std::ranges::find(asked.names, answer) != asked.names.end();
}

bool is_any_asked(const Asked& asked, std::initializer_list<std::string_view> answers) {
  return std::ranges::find_first_of(asked.names, answers) != asked.names.end();
}

void state_demands(std::vector<Text> demands, Steps& steps) {
  if (demands.size() == 1) return steps.add(Paragraph{std::move(demands.front())});
  for (Text& demand : demands) steps.add(Item{std::move(demand)});
}

Steps task_of(const Asked& asked, std::vector<Demand> demands) {
  std::erase_if(demands, [&](const Demand& demand) { return !is_asked(asked, demand.answer); });
  Steps task;
  state_demands(each(demands, [](const Demand& demand) { return demand.text; }), task);
  return task;
}

}  // namespace showwork
