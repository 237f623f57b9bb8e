#include "course/assignment/variant.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"

namespace showwork {
namespace {

class NotedError : public LocatedError {
 public:
  NotedError(const LocatedError& cause, std::string_view note)
      : LocatedError(cause), noted_(fmt::format("{}\n{}", cause.what(), note)) {}

  const char* what() const noexcept override { return noted_.what(); }

 private:
  Error noted_;  // Not a string, so that a copy cannot throw.
};

}  // namespace

void ProblemPlace::rethrow(const LocatedError& error) const {
  if (id.empty()) throw LocatedError(error);
  throw NotedError(error, fmt::format("{}:{}: in problem {}", printable(place.source->name),
                                      line_number(*place.source, place.offset), in_quotes(id)));
}

Rational AssignedProblem::points() const { return total_points(rubric_of(problem)); }

Rational ProblemGroup::points_of(const Outline& part) const {
  Rational total;
  for (const AssignedProblem& assigned : problems_of(part)) {
    if (part.extra_credit || !assigned.choices.extra_credit) total += assigned.points();
  }
  return total;
}

const std::vector<AnswerKey>& ProblemGroup::keys() const {
  const std::scoped_lock lock(solving_);
  while (keys_.size() < problems.size()) {
    const AssignedProblem& assigned = problems[keys_.size()];
    keys_.push_back(assigned.place.blame([&] { return answer_key_of(assigned.problem); }));
  }
  return keys_;
}

std::vector<std::reference_wrapper<const AssignedProblem>> Variant::problems() const {
  std::vector<std::reference_wrapper<const AssignedProblem>> all;
  all.reserve(groups.size());
  for (const auto& group : groups) {
    all.insert(all.end(), group->problems.begin(), group->problems.end());
  }
  return all;
}

Rational Variant::points() const {
  Rational total;
  for (const AssignedProblem& assigned : problems()) {
    if (!assigned.choices.extra_credit) total += assigned.points();
  }
  return total;
}

bool Variant::decimals() const {
  return any_of(problems(),
                [](const AssignedProblem& assigned) { return assigned.problem.decimals; });
}

}  // namespace showwork
