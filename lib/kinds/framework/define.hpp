#pragma once

#include "kinds/framework/follow.hpp"
#include "kinds/framework/mistakes.hpp"

// How a kind declares itself. docs/adding-a-kind.md walks through it.

namespace showwork {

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
  /// Says more about the answer that was declared last. Do not keep it.
  struct AnswerDetails {
    Part& part;
    Applicability& applicability;

    /// How to type it, if the example does not show enough. Only an answer sheet says this.
    AnswerDetails how(Text words) {
      part.how = std::move(words);
      return *this;
    }
    /// `test` takes an Instance. It may be a member: a bool, an optional, or a list that must not
    /// be empty.
    AnswerDetails only_if(const char* words, auto test) {
      applicability = applying_if(words, test);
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
    auto& entry = answers_.add(member, shape_of<T>(), std::move(points), std::move(ask), example,
                               std::move(aliases));
    entry.value_in = [member](const void* answers) -> std::optional<Value> {
      const auto& given = static_cast<const Answers*>(answers)->*member;
      if (!given.is_given()) return std::nullopt;
      return to_value(*given);
    };
    return {entry.part, entry.applicability};
  }

  /// As `only_if`, for each answer that is declared from here on.
  void answers_if(const char* words, auto test) { answers_.limit_to(applying_if(words, test)); }
  void answers_always() { answers_.limit_to({}); }

  Declaration build(std::optional<Generator> generator) {
    return declaration_of(*this, std::move(answers_), Typed::make, std::move(generator));
  }

 private:
  class Typed;

  static Applicability applying_if(const char* words, auto test) {
    return {words, [test](const void* instance) {
              const auto& value = apply_at(test, *static_cast<const Instance*>(instance));
              if constexpr (requires { value.empty(); }) {
                return !value.empty();
              } else {
                return static_cast<bool>(value);
              }
            }};
  }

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
  static std::vector<Mistake> mistakes_on(const Instance& instance, const AnswerSet& answers) {
    Mistakes<Answers> found(answers);
    mistakes(instance, found);
    return std::move(found).all();
  }

  AnswerSet answers_;
};

template <class Instance, class Answers>
class Define<Instance, Answers>::Typed final : public AnyInstance {
 public:
  static std::unique_ptr<AnyInstance> make(const KeyReader& keys, const AnswerSet& answers,
                                           Node problem, ErrorList& errors) {
    return std::unique_ptr<AnyInstance>(new Typed(keys, answers, problem, errors));
  }

  Findings solve(Steps* steps) const override {
    Answers answers = answers_to(instance_, steps);
    Findings findings{answers_.record_of(&answers)};
    if constexpr (requires { answers.warnings; }) findings.warnings = std::move(answers.warnings);
    return findings;
  }

  Question question(const Asked& asked) const override { return pose(instance_, asked); }

  Rubric rubric() const override {
    Rubric rubric{.parts = answers_.parts()};
    marking(instance_, rubric);
    answers_.trim(rubric, &instance_);
    return rubric;
  }

  std::vector<Mistake> mistakes() const override { return mistakes_on(instance_, answers_); }

 private:
  Typed(const KeyReader& keys, const AnswerSet& answers, Node problem, ErrorList& errors)
      : answers_(answers) {
    keys.fill(problem, &instance_, errors);
  }

  const AnswerSet& answers_;
  Instance instance_{};
};

}  // namespace showwork
