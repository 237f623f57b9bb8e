#pragma once

// LEGACY: for the kinds that do not use Define yet.

#include "kinds/framework/kind.hpp"

namespace showwork {

struct LegacyAnswer {
  std::string_view name;
  Shape shape;
  std::string_view help;
};

struct LegacyGenerator {
  const KeySet& (*options)() = nullptr;
  Drafter (*drafter)(Node options) = nullptr;
  std::size_t attempts = 20'000;
};

struct Questionnaire {
  std::vector<Part> parts;
  std::shared_ptr<const Lexicon> lexicon = std::make_shared<Lexicon>();
  std::vector<Text> conventions;
  std::optional<TableForm> table;
};

struct LegacyKind {
  std::string_view name;
  std::string_view subject;
  std::string_view summary;
  std::string_view example;
  const KeySet& (*keys)();
  std::vector<LegacyAnswer> (*answers)();
  std::unique_ptr<AnyInstance> (*read)(Node problem);
  LegacyGenerator generator;
  bool (*may_be_huge)(Node problem) = nullptr;
};

Declaration declaration_of(const LegacyKind& old);

template <LegacyKind (*Old)()>
Kind from_legacy() {
  const LegacyKind old = Old();
  return {old.name, old.subject, old.summary, old.example, []() -> const Declaration& {
            static const Declaration declaration = declaration_of(Old());
            return declaration;
          }};
}

template <auto Read, auto Solve, auto Pose, auto Ask, auto Err>
std::unique_ptr<AnyInstance> legacy_read(Node problem) {
  class Posed final : public AnyInstance {
   public:
    explicit Posed(Node keys) : instance_(Read(keys)) {}

    Findings solve(Steps* steps) const override { return Solve(instance_, steps); }
    Question question(const Asked& asked) const override { return Pose(instance_, asked); }
    Rubric rubric() const override {
      Questionnaire old = Ask(instance_);
      return {.parts = old.parts,
              .lexicon = old.lexicon,
              .conventions = old.conventions,
              .form = {.table = old.table}};
    }
    std::vector<Mistake> mistakes() const override { return Err(instance_); }

   private:
    std::invoke_result_t<decltype(Read), Node> instance_;
  };
  return std::make_unique<Posed>(problem);
}

bool is_asked(const Asked& asked, std::string_view answer);
bool is_any_asked(const Asked& asked, std::initializer_list<std::string_view> answers);
void state_demands(std::vector<Text> demands, Steps& steps);

struct Demand {
  std::string_view answer;
  Text text;
};

Steps task_of(const Asked& asked, std::vector<Demand> demands);

}  // namespace showwork
