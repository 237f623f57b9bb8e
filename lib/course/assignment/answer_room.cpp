#include "course/assignment/answer_room.hpp"

#include "kinds/framework/rubric.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// Short answers share a line.
void add_answer_lines(Steps& steps, const Rubric& rubric) {
  constexpr std::size_t most_on_a_line = 3;
  Blanks shared;
  for (const Part& part : rubric.parts) {
    const Shape& shape = part.shape;
    if (takes_lines(shape) || shape.is_matrix) continue;
    const bool is_short =
        shape.form == Shape::Form::tuple || (shape.is_scalar() && shape.form != Shape::Form::text);
    if (!shared.labels.empty() && (!is_short || shared.labels.size() == most_on_a_line)) {
      steps.add(std::exchange(shared, {}));
    }
    is_short ? shared.labels.push_back(label_of(part)) : steps.add(Blanks{{label_of(part)}});
  }
  if (!shared.labels.empty()) steps.add(std::move(shared));
}

}  // namespace

Steps room_to_answer(const AssignedProblem& assigned, const Question& question) {
  const AuthorChoices& choices = assigned.choices;
  Steps steps;
  if (!choices.has_room) return steps;
  if (question.table && !choices.lines) steps.add(*question.table);
  if (const int lines = choices.lines.value_or(question.room); lines > 0) steps.add(Room{lines});
  // The room that an essay has is its answer's.
  const Rubric rubric = rubric_of(assigned.problem);
  const bool is_essay = !question.authored.empty() && question.room > 0 &&
                        rubric.parts.front().shape.form == Shape::Form::text;
  if (!choices.lines && !is_essay) add_answer_lines(steps, rubric);
  return steps;
}

}  // namespace showwork
