#include "kinds/framework/kind.hpp"

namespace showwork {

bool Asked::has(AnswerName answer) const {
  return std::ranges::find(names, answer.text()) != names.end();
}

bool Asked::has_any(std::initializer_list<AnswerName> answers) const {
  return any_of(answers, [&](AnswerName answer) { return has(answer); });
}

}  // namespace showwork
