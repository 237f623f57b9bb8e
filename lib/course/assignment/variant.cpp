#include "course/assignment/variant.hpp"

#include <algorithm>

#include <fmt/core.h>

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

void Listed::rethrow(const LocatedError& error) const {
  if (id.empty()) throw LocatedError(error);
  throw NotedError(error, fmt::format("{}:{}: in problem {}", printable(place.source->name),
                                      line_number(*place.source, place.offset), in_quotes(id)));
}

Rational Task::points() const { return total_points(rubric_of(problem)); }

Rational Section::points() const {
  Rational total;
  for (const Task& task : tasks) total += task.points();
  return total;
}

const std::vector<AnswerKey>& Section::keys() const {
  const std::scoped_lock lock(solving_);
  while (keys_.size() < tasks.size()) {
    const Task& task = tasks[keys_.size()];
    keys_.push_back(task.listed.blame([&] { return answer_key_of(task.problem); }));
  }
  return keys_;
}

std::vector<std::reference_wrapper<const Task>> Variant::tasks() const {
  std::vector<std::reference_wrapper<const Task>> all;
  all.reserve(sections.size());
  for (const auto& section : sections) {
    all.insert(all.end(), section->tasks.begin(), section->tasks.end());
  }
  return all;
}

Rational Variant::points() const {
  Rational total;
  for (const auto& section : sections) total += section->points();
  return total;
}

bool Variant::decimals() const {
  return std::ranges::any_of(tasks(), [](const Task& task) { return task.problem.decimals; });
}

}  // namespace showwork
