#pragma once

#include "kinds/framework/answer_types.hpp"
#include "kinds/framework/kind.hpp"

// The part of Define that does not depend on a kind's types, and so is compiled only once. Each
// `const void*` here is that kind's `Instance` or its `Answers`.

namespace showwork {

/// Which problems have an answer.
struct Applicability {
  /// For the help: "With two bounds".
  const char* words = "";
  Callback<bool(const void* instance)> holds;
};

/// The answers of a kind, in the order that they are declared.
class AnswerSet {
 public:
  struct Entry {
    Part part;
    Applicability applicability;
    /// Nothing if that answer is not given.
    Callback<std::optional<Value>(const void* answers)> value_in;
  };

  /// The arguments are those of Part.
  Entry& add(AnswerName name, Shape shape, Rational points, Text ask, std::string_view example,
             Names aliases);
  /// For each answer that is added from here on.
  void limit_to(Applicability applicability) { current_ = std::move(applicability); }

  std::vector<Part> parts() const;
  Record record_of(const void* answers) const;
  /// Drops the parts that the instance lacks.
  void trim(Rubric& rubric, const void* instance) const;

 private:
  std::vector<Entry> entries_;
  Applicability current_;
};

/// Makes a kind's instance from a problem. The instance may refer to the set.
using MakeInstance = std::unique_ptr<AnyInstance> (*)(const KeyReader&, const AnswerSet&,
                                                      Node problem, ErrorList& errors);

Declaration declaration_of(const KeyReader& keys, AnswerSet answers, MakeInstance make,
                           std::optional<Generator> generator);

}  // namespace showwork
