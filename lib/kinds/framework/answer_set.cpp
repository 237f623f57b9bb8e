#include "kinds/framework/answer_set.hpp"

namespace showwork {

AnswerSet::Entry& AnswerSet::add(AnswerName name, Shape shape, Rational points, Text ask,
                                 std::string_view example, Names aliases) {
  Part part{.name = std::string(name.text()),
            .points = std::move(points),
            .ask = std::move(ask),
            .example = shape.form == Shape::Form::truth ? "yes (or no)" : example,
            .aliases = std::move(aliases),
            .shape = std::move(shape)};
  return entries_.emplace_back(Entry{std::move(part), current_});
}

std::vector<Part> AnswerSet::parts() const {
  return mapped(entries_, [](const Entry& entry) {
    Part part = entry.part;
    part.only_if = entry.applicability.words;
    return part;
  });
}

Record AnswerSet::record_of(const void* answers) const {
  Record record;
  for (const Entry& entry : entries_) {
    if (auto value = entry.value_in(answers)) {
      record.push_back({entry.part.name, *std::move(value)});
    }
  }
  return record;
}

void AnswerSet::trim(Rubric& rubric, const void* instance) const {
  for (const Entry& entry : entries_) {
    const auto& applies = entry.applicability.holds;
    if (applies && !applies(instance)) rubric.drop(entry.part.name);
  }
}

Declaration declaration_of(const KeyReader& keys, AnswerSet answers, MakeInstance make,
                           std::optional<Generator> generator) {
  std::vector<Part> parts = answers.parts();
  auto reader = [keys, answers = std::move(answers), make](Node problem, ErrorList& errors) {
    return make(keys, answers, problem, errors);
  };
  return {static_cast<const KeySet&>(keys), std::move(parts), std::move(reader),
          std::move(generator)};
}

}  // namespace showwork
