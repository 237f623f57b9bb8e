#include "problem/scheme.hpp"

#include <algorithm>

namespace showwork {
namespace {

bool answers_all(const Record& key, const Paper& paper) {
  return std::ranges::all_of(paper.parts,
                             [&](const Part& part) { return find(key, part.name) != nullptr; });
}

}  // namespace

Paper paper_of(const Exercise& exercise) {
  Questionnaire questionnaire = exercise.problem->questionnaire();
  const Marking& marking = exercise.marking;
  Paper paper{.title = exercise.title,
              .conventions = std::move(questionnaire.conventions),
              .form = {.table = std::move(questionnaire.table)},
              .precision = marking.precision,
              .follow_through = marking.follow_through,
              .decimals = exercise.decimals};

  const std::vector<AnswerKey> declared = exercise.kind->answers();
  for (Part& part : questionnaire.parts) {
    part.shape = std::ranges::find(declared, part.name, &AnswerKey::name)->shape;
    if (part.shape.form == Shape::Form::truth) part.example = "yes (or no)";
    if (!part.lexicon) part.lexicon = questionnaire.lexicon;
    const bool asked = marking.ask.empty() ? part.points > 0 : marking.ask.contains(part.name);
    paper.form.fields.push_back(
        {part.name, part.shape, part.aliases, part.lexicon, asked, part.read});
    if (asked && !marking.ask.empty()) part.points = marking.ask.at(part.name);
    if (asked) paper.parts.push_back(std::move(part));
  }
  return paper;
}

Question question_of(const Exercise& exercise) {
  std::vector<std::string> asked;
  for (const Part& part : paper_of(exercise).parts) asked.push_back(part.name);
  return exercise.place.blame([&] { return exercise.problem->question(asked); });
}

Scheme scheme_of(const Exercise& exercise) {
  return exercise.place.blame([&] {
    Scheme scheme{paper_of(exercise), exercise.problem->solve(nullptr).answers,
                  exercise.problem->mistakes()};
    // A trace is part of the working.
    if (Steps steps; !answers_all(scheme.key, scheme.paper)) {
      scheme.key = exercise.problem->solve(&steps).answers;
    }
    return scheme;
  });
}

}  // namespace showwork
