#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "marking/part.hpp"
#include "solution/solution.hpp"
#include "spec/keys.hpp"
#include "spec/node.hpp"

namespace showwork {

/// What solving finds. Answers are printed in the order that their kind declares them.
struct Findings {
  Record answers;
  std::vector<Warning> warnings;

  void answer(std::string name, Value value) {
    answers.push_back({std::move(name), std::move(value)});
  }
  void warn(std::string id, Text text) { warnings.push_back({std::move(id), std::move(text)}); }
};

/// A problem that has been read and found sound. It is immutable and refers to no Document, so
/// threads may share it.
class Problem {
 public:
  virtual ~Problem() = default;

  /// Adds the working to `steps`; if that is null, does none of the work that only it needs.
  virtual Findings solve(Steps* steps) const = 0;
  /// What can be asked about it. This solves nothing.
  virtual Questionnaire questionnaire() const = 0;
  /// The wrong methods that students use on it.
  virtual std::vector<Mistake> mistakes() const = 0;
};

/// An answer that a kind can give.
struct AnswerKey {
  std::string_view name;
  Shape shape;
  std::string_view help;  // Whole sentences.
};

/// A kind of problem: all that the rest of the program knows about it. Each kind's folder defines
/// `Kind kind()` in its own namespace, and lib/kinds/CMakeLists.txt puts it in the catalog.
struct Kind {
  std::string_view name;
  std::string_view subject;
  std::string_view summary;  // At most 75 columns, without a full stop.
  std::string_view example;  // A whole problem file.

  // Functions, so that a run pays only for the kind that it uses.
  const KeySet& (*keys)();
  std::vector<AnswerKey> (*answers)();
  /// `problem` fits `keys()`. Fails at whatever else is wrong with it.
  std::unique_ptr<Problem> (*read)(Node problem);
};

}  // namespace showwork
