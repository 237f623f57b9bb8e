#include "problem/asking.hpp"

#include <algorithm>

namespace showwork {

bool is_asked(const Asked& asked, std::string_view answer) {
  return std::ranges::find(asked, answer) != asked.end();
}

bool is_any_asked(const Asked& asked, std::initializer_list<std::string_view> answers) {
  return std::ranges::find_first_of(asked, answers) != asked.end();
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
