#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/random.hpp"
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

/// The names of the answers that a question is for.
using Asked = std::vector<std::string>;

/// A problem as it is put to a student. It gives nothing away.
struct Question {
  /// All the data, in words and tables, so that the figure is only a help.
  Steps data;
  /// What to do, with the conventions that decide the answer. It follows the data at once, or
  /// stands alone as one of several parts on the same data.
  Steps task;
  /// None if the problem is too large to draw, or has nothing to show.
  std::optional<Figure> figure;
  /// The lines of room that working it takes. They may depend on its size, not on its answer.
  int room = 12;
};

/// A problem that has been read and found sound. It is immutable and refers to no Document, so
/// threads may share it.
class Problem {
 public:
  virtual ~Problem() = default;

  /// Adds the working to `steps`; if that is null, does none of the work that only it needs.
  virtual Findings solve(Steps* steps) const = 0;
  /// The question that asks for these answers. This solves nothing.
  virtual Question question(const Asked& asked) const = 0;
  /// What can be asked about it. This solves nothing.
  virtual Questionnaire questionnaire() const = 0;
  /// The wrong methods that students use on it.
  virtual std::vector<Mistake> mistakes() const = 0;
};

/// A Kind's `read`, made of the kind's free functions on what `Read` gives:
///
///     .read = problem_of<read, solve, question, questionnaire, mistakes>,
///
/// That instance outlives all that they return, and does not move.
template <auto Read, auto Solve, auto Pose, auto Ask, auto Err>
std::unique_ptr<Problem> problem_of(Node problem) {
  class Posed final : public Problem {
   public:
    explicit Posed(Node keys) : instance_(Read(keys)) {}

    Findings solve(Steps* steps) const override { return Solve(instance_, steps); }
    Question question(const Asked& asked) const override { return Pose(instance_, asked); }
    Questionnaire questionnaire() const override { return Ask(instance_); }
    std::vector<Mistake> mistakes() const override { return Err(instance_); }

   private:
    std::invoke_result_t<decltype(Read), Node> instance_;
  };
  return std::make_unique<Posed>(problem);
}

/// An answer that a kind can give.
struct AnswerKey {
  std::string_view name;
  Shape shape;
  std::string_view help;  // Whole sentences.
};

/// A generator's attempt at a problem.
struct Draft {
  /// The keys of its file, but for `kind`.
  Record problem;
  /// The mistakes that must give a wrong answer on it, or it is thrown away.
  std::vector<std::string> exposes;
};

/// Makes one attempt, and gives nothing if it is no good. For a seed to give the same problem for
/// ever, it may use no other chance, no floating point, no hash order and no unstable sort.
using Drafter = std::function<std::optional<Draft>(Random&)>;

struct Generator {
  const KeySet& (*options)() = nullptr;
  /// `options` fits `options()`. Fails at any that contradict each other.
  Drafter (*drafter)(Node options) = nullptr;
  /// Enough that every seed succeeds, and few enough that giving up takes a second or two.
  std::size_t attempts = 20'000;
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
  /// Left empty if the kind has none.
  Generator generator;
  /// Whether `problem`, which is not yet validated, may pass the limits on its values and text. It
  /// then takes seconds to read, so it must not be one that a lesser limit could refuse after that.
  bool (*may_be_huge)(Node problem) = [](Node) { return false; };
};

}  // namespace showwork
