#include "support/solving.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/base/strings.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

namespace showwork::testing {

Solved::Solved(const Kind& kind, std::string_view json, Detail detail)
    : solution_(
          solve(read_problem({"problem.json", std::string(json)}, {&kind, 1}, {&kind}), detail)) {}

const Solution::Answer& Solved::find(std::string_view answer) const {
  const auto found = std::ranges::find(solution_.answers, answer, &Solution::Answer::name);
  if (found == solution_.answers.end()) throw std::out_of_range("no answer " + std::string(answer));
  return *found;
}

const Value& Solved::operator[](std::string_view answer) const { return find(answer).value; }

bool Solved::has(std::string_view answer) const {
  return std::ranges::count(solution_.answers, answer, &Solution::Answer::name) > 0;
}

std::string Solved::shown(std::string_view answer) const {
  return plain(notate(find(answer).value, find(answer).shape));
}

std::vector<std::string> Solved::warnings() const {
  std::vector<std::string> ids(solution_.warnings.size());
  std::ranges::transform(solution_.warnings, ids.begin(), &Warning::id);
  return ids;
}

std::string Solved::text() const { return render_text(solution_); }

std::string Solved::prose() const {
  const std::string whole = text();
  const auto words = split_words(whole);
  return join({words.begin(), words.end()}, " ");
}

std::string refusal(const Kind& kind, std::string_view json) {
  return error_of([&] { return Solved(kind, json); });
}

}  // namespace showwork::testing
