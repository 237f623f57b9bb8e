#include "kinds/framework/problem.hpp"

namespace showwork {
namespace {

bool answers_all(const Record& key, const Rubric& rubric) {
  return all_of(rubric.parts, [&](const Part& part) { return find(key, part.name) != nullptr; });
}

void state_conventions(Part& part, bool are_fixed) {
  for (Convention& convention : part.conventions) {
    convention.is_fixed = convention.is_fixed || are_fixed;
    const Text& sentence = convention.is_fixed ? convention.rule : convention.offer;
    if (!sentence.empty()) part.ask += " " + sentence;
  }
}

/// A report may be drawn after its problem is gone, so this keeps the instance alive.
Illustrator sharing(std::shared_ptr<const AnyInstance> instance, Illustrator illustrate) {
  return [instance = std::move(instance), illustrate = std::move(illustrate)](
             const Value& given, const Value* right) { return illustrate(given, right); };
}

}  // namespace

Rubric rubric_of(const Problem& problem) {
  const Marking& marking = problem.marking;
  Rubric rubric = problem.instance->rubric();
  rubric.title = problem.title;
  rubric.precision = marking.precision;
  rubric.follow_through = marking.follow_through;
  rubric.decimals = problem.decimals;
  for (Part& part : std::exchange(rubric.parts, {})) {
    state_conventions(part, marking.fixed_conventions);
    if (part.illustrate) part.illustrate = sharing(problem.instance, std::move(part.illustrate));
    if (!part.lexicon) part.lexicon = rubric.lexicon;
    const bool asked = marking.ask.empty() ? part.points > 0 : marking.ask.contains(part.name);
    Field& field = rubric.form.fields.emplace_back(part.name, part.shape, part.aliases,
                                                   part.lexicon, part.notation);
    field.asked = asked;
    field.example = part.example;
    if (asked && !marking.ask.empty()) part.points = marking.ask.at(part.name);
    if (asked) rubric.parts.push_back(std::move(part));
  }
  return rubric;
}

Question bare_question_of(const Problem& problem, Asked asked) {
  for (const Part& part : rubric_of(problem).parts) asked.names.push_back(part.name);
  return problem.place.blame([&] { return problem.instance->question(asked); });
}

Question question_of(const Problem& problem) {
  Question question = bare_question_of(problem, {});
  if (!question.authored.empty()) return question;
  const Rubric rubric = rubric_of(problem);
  Steps task;
  for (const Part& part : rubric.parts) {
    task.add(rubric.parts.size() == 1 ? Step(Paragraph{part.ask}) : Step(Item{part.ask}));
  }
  task.append(std::move(question.task));
  question.task = std::move(task);
  return question;
}

Text label_of(const Part& part) {
  if (!part.called.empty()) return part.called;
  // A declared name is our own word, so it may be read as markup.
  const Text words = replace_all(part.name, "_", " ").c_str();
  return part.name.size() == 1 ? in_math(words) : capitalized(words);
}

AnswerKey answer_key_of(const Problem& problem) {
  const AnyInstance& instance = *problem.instance;
  const auto solve = [&](Steps* steps) {
    return metered([&] { return instance.solve(steps).answers; });
  };
  return problem.place.blame([&] {
    AnswerKey key{rubric_of(problem), solve(nullptr), metered([&] { return instance.mistakes(); })};
    // A trace is part of the working.
    if (Steps steps; !answers_all(key.answers, key.rubric)) key.answers = solve(&steps);
    return key;
  });
}

}  // namespace showwork
