#pragma once

#include "kinds/framework/follow.hpp"
#include "kinds/framework/kind.hpp"
#include "kinds/framework/mistakes.hpp"

// How a kind declares itself. docs/adding-a-kind.md walks through it.

namespace showwork {

Part part_for(AnswerName name, Shape shape, Rational points, Text ask, std::string_view example,
              Names aliases);

/// For Part::illustrate: draws answers on the figure of the kind's `question`.
template <class Instance>
Illustrator drawn_on_question(const Instance& instance, ToPolylines strokes) {
  return drawn_on([&instance] { return question(instance, Asked()).figure; }, std::move(strokes));
}

/// The declaration of a kind: its keys (see KeysOf), which fill an `Instance`, and its answers,
/// which are the members of `Answers`. `Answers` may also have a `std::vector<Warning> warnings`.
/// These functions must be declared beside `Instance`:
///
///     Answers solve(const Instance&);
///     void explain(const Instance&, const Answers&, Steps&);
///     Question question(const Instance&, const Asked&);
///     void marking(const Instance&, Rubric&);
///     void mistakes(const Instance&, Mistakes<Answers>&);
///
/// Where the working needs more than the answers, `Answers solve_and_explain(const Instance&,
/// Steps&)` takes the place of `explain`. `question` and `marking` must solve nothing, so that a
/// handout cannot leak an answer. `marking` gets a part for every declared answer, and those that
/// this instance lacks are dropped afterwards.
template <class Instance, class Answers>
class Define : public KeysOf<Instance> {
 public:
  /// Which problems have an answer.
  struct Condition {
    /// For the help: "With two bounds".
    const char* words = "";
    Callback<bool(const Instance&)> holds;

    Condition() = default;
    /// `test` may be a member: a bool, an optional, or a list that must not be empty.
    template <class Test>
    Condition(const char* text, Test test)
        : words(text), holds([test](const Instance& instance) {
            const auto& value = std::invoke(test, instance);
            if constexpr (requires { value.empty(); }) {
              return !value.empty();
            } else {
              return static_cast<bool>(value);
            }
          }) {}
  };

  /// Says more about the answer that was declared last. Do not keep it.
  struct AnswerDetails {
    Part& part;
    Condition& condition;

    /// How to type it, if the example does not show enough. Only an answer sheet says this.
    AnswerDetails how(Text words) {
      part.how = std::move(words);
      return *this;
    }
    AnswerDetails only_if(const char* words, auto test) {
      condition = {words, test};
      return *this;
    }
    /// What a paper calls it, if its name is not plain English: "C-obstacles".
    AnswerDetails called(const char* words) {
      part.called = words;
      return *this;
    }
    /// What "none" is called: "no path".
    AnswerDetails or_else(std::string_view word) { return written_as(part.shape.or_else(word)); }
    /// For an answer that is not written as its type usually is. The shape must hold that type.
    AnswerDetails written_as(Shape shape) {
      part.shape = std::move(shape);
      return *this;
    }
  };

  /// Answers are printed, asked and marked in the order that they are declared. The other
  /// arguments are those of Part, and `ask` must make sense alone.
  template <class T, Literal Name>
  AnswerDetails answer(Answer<T, Name> Answers::* member, Rational points, Text ask,
                       std::string_view example = {}, Names aliases = {}) {
    writers_.emplace_back([member](const Answers& answers, Record& record) {
      if (!(answers.*member).is_given()) return;
      record.push_back({std::string(Name.view()), to_value(*(answers.*member))});
    });
    return {parts_.emplace_back(part_for(member, shape_of<T>(), std::move(points), std::move(ask),
                                         example, std::move(aliases))),
            conditions_.emplace_back(current_)};
  }

  /// As `only_if`, for each answer that is declared from here on.
  void answers_if(const char* words, auto test) { current_ = {words, test}; }
  void answers_always() { current_ = {}; }

  Declaration build(std::optional<Generator> generator) {
    for (std::size_t i = 0; i < parts_.size(); ++i) parts_[i].only_if = conditions_[i].words;
    const auto built = std::make_shared<const Define>(std::move(*this));
    const auto reader = [built](Node problem, ErrorList& errors) {
      return std::make_unique<Typed>(*built, problem, errors);
    };
    return {static_cast<const KeySet&>(*built), built->parts_, reader, std::move(generator)};
  }

 private:
  class Typed;

  // These are not in Typed, whose members would hide the kind's functions of the same names.
  static Answers answers_to(const Instance& instance, Steps* steps) {
    if constexpr (requires { solve_and_explain(instance, *steps); }) {
      return steps != nullptr ? solve_and_explain(instance, *steps) : solve(instance);
    } else {
      Answers answers = solve(instance);
      if (steps != nullptr) explain(instance, std::as_const(answers), *steps);
      return answers;
    }
  }
  static Question pose(const Instance& instance, const Asked& asked) {
    return question(instance, asked);
  }
  std::vector<Mistake> mistakes_on(const Instance& instance) const {
    Mistakes<Answers> found([this](const Answers& answers) { return record_of(answers); });
    mistakes(instance, found);
    return std::move(found).all();
  }

  Record record_of(const Answers& answers) const {
    Record record;
    for (const auto& write : writers_) write(answers, record);
    return record;
  }

  // These three have an item for each answer.
  std::vector<Part> parts_;
  std::vector<Condition> conditions_;
  std::vector<Callback<void(const Answers&, Record&)>> writers_;
  Condition current_;
};

template <class Instance, class Answers>
class Define<Instance, Answers>::Typed final : public AnyInstance {
 public:
  Typed(const Define& kind, Node problem, ErrorList& errors) : kind_(kind) {
    kind.read(problem, instance_, errors);
  }

  Findings solve(Steps* steps) const override {
    Answers answers = answers_to(instance_, steps);
    Findings findings{kind_.record_of(answers)};
    if constexpr (requires { answers.warnings; }) findings.warnings = std::move(answers.warnings);
    return findings;
  }

  Question question(const Asked& asked) const override { return pose(instance_, asked); }

  Rubric rubric() const override {
    Rubric rubric{.parts = kind_.parts_};
    marking(instance_, rubric);
    for (std::size_t i = 0; i < kind_.parts_.size(); ++i) {
      const auto& applies = kind_.conditions_[i].holds;
      if (applies && !applies(instance_)) rubric.drop(kind_.parts_[i].name);
    }
    return rubric;
  }

  std::vector<Mistake> mistakes() const override { return kind_.mistakes_on(instance_); }

 private:
  const Define& kind_;
  Instance instance_{};
};

}  // namespace showwork
