#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/spec/keys_of.hpp"
#include "kinds/framework/answer_types.hpp"
#include "kinds/framework/follow.hpp"
#include "kinds/framework/kind.hpp"
#include "kinds/framework/mistakes.hpp"

// All that a kind needs to declare itself. docs/adding-a-kind.md walks through it.

namespace showwork {

/// What is said about an answer, once, for the help, the question, the sheet and the rubric.
struct Asking {
  /// What it is worth when the problem has no `ask`. With 0 it is not asked then.
  Rational points;
  /// The question or instruction, in whole sentences that make sense alone.
  Text ask;
  /// How to type it, if the example does not show enough. Only an answer sheet says this.
  Text how;
  /// An answer on other data, as it is typed after the label. A yes or no needs none.
  std::string_view example;
  /// What else students call it.
  std::vector<std::string> aliases;
};

Part part_for(AnswerName name, Shape shape, Asking asking);

/// For Part::illustrate: draws answers on the figure of the kind's `question`.
template <class Instance>
Illustrator drawn_on_question(const Instance& instance, ToPolylines strokes) {
  return drawn_on([&instance] { return question(instance, Asked()).figure; }, std::move(strokes));
}

/// The declaration of a kind: its keys (see KeysOf), which fill an `Instance`, and its answers,
/// which are the members of `Answers`. `Answers` may also have a `std::vector<Warning> warnings`.
template <class Instance, class Answers>
class Define : public KeysOf<Instance> {
 public:
  struct Functions {
    Answers (*solve)(const Instance&) = nullptr;
    /// Writes the working.
    void (*explain)(const Instance&, const Answers&, Steps&) = nullptr;
    /// In place of `explain`, where the working needs more of what solving found than the answers.
    Answers (*solve_and_explain)(const Instance&, Steps&) = nullptr;
    /// This and `marking` must solve nothing, so that a handout cannot leak an answer.
    Question (*question)(const Instance&, const Asked&) = nullptr;
    /// Says how answers are read and judged, and what follows from what. The rubric has a part for
    /// every declared answer; those that this instance lacks are dropped afterwards.
    void (*marking)(const Instance&, Rubric&) = nullptr;
    void (*mistakes)(const Instance&, Mistakes<Answers>&) = nullptr;
    Generator (*generator)() = nullptr;
  };

  using Condition = std::function<bool(const Instance&)>;

  /// Says more about the answer that was declared last. Do not keep it.
  struct AnswerDetails {
    Part& part;
    Condition& condition;

    /// Only some problems have it. `words` say which, for the help: "With two bounds".
    AnswerDetails only_if(const char* words, Condition holds) {
      part.only_if = words;
      condition = std::move(holds);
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

  /// Answers are printed, asked and marked in the order that they are declared.
  template <class T, Literal Name>
  AnswerDetails answer(Answer<T, Name> Answers::* member, Asking asking) {
    writers_.emplace_back([member](const Answers& answers, Record& record) {
      if (!(answers.*member).is_given()) return;
      record.push_back({std::string(Name.view()), to_value(*(answers.*member))});
    });
    return {parts_.emplace_back(part_for(member, shape_of<T>(), std::move(asking))),
            conditions_.emplace_back()};
  }

  /// `marking`, `mistakes` and `generator` may be left out.
  Declaration build(Functions functions) {
    functions_ = functions;
    const auto built = std::make_shared<const Define>(std::move(*this));
    Declaration declaration{.keys = static_cast<const KeySet&>(*built), .answers = built->parts_};
    declaration.read = [built](Node problem, ErrorList& errors) {
      return std::make_unique<Typed>(*built, problem, errors);
    };
    if (functions.generator != nullptr) declaration.generator = functions.generator();
    return declaration;
  }

 private:
  class Typed;

  Record record_of(const Answers& answers) const {
    Record record;
    for (const auto& write : writers_) write(answers, record);
    return record;
  }

  // These three have an item for each answer.
  std::vector<Part> parts_;
  std::vector<Condition> conditions_;
  std::vector<std::function<void(const Answers&, Record&)>> writers_;
  Functions functions_;
};

template <class Instance, class Answers>
class Define<Instance, Answers>::Typed final : public AnyInstance {
 public:
  Typed(const Define& kind, Node problem, ErrorList& errors) : kind_(kind) {
    kind.read(problem, instance_, errors);
  }

  Findings solve(Steps* steps) const override {
    const Functions& f = kind_.functions_;
    const bool together = steps != nullptr && f.solve_and_explain != nullptr;
    Answers answers = together ? f.solve_and_explain(instance_, *steps) : f.solve(instance_);
    if (steps != nullptr && !together) f.explain(instance_, answers, *steps);
    Findings findings{kind_.record_of(answers)};
    if constexpr (requires { answers.warnings; }) findings.warnings = std::move(answers.warnings);
    return findings;
  }

  Question question(const Asked& asked) const override {
    return kind_.functions_.question(instance_, asked);
  }

  Rubric rubric() const override {
    Rubric rubric{.parts = kind_.parts_};
    if (kind_.functions_.marking != nullptr) kind_.functions_.marking(instance_, rubric);
    for (std::size_t i = 0; i < kind_.parts_.size(); ++i) {
      const Condition& applies = kind_.conditions_[i];
      if (applies && !applies(instance_)) rubric.drop(kind_.parts_[i].name);
    }
    return rubric;
  }

  std::vector<Mistake> mistakes() const override {
    Mistakes<Answers> found([this](const Answers& answers) { return kind_.record_of(answers); });
    if (kind_.functions_.mistakes != nullptr) kind_.functions_.mistakes(instance_, found);
    return std::move(found).all();
  }

 private:
  const Define& kind_;
  Instance instance_{};
};

}  // namespace showwork
