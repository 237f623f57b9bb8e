#pragma once

#include "kinds/framework/answer_set.hpp"

namespace showwork {

/// Collects the wrong methods of one instance. Of two that fit a student's answer, the one that was
/// added first is named.
template <class Answers>
class Mistakes {
 public:
  /// For a method that takes several forms, or none on this instance.
  using Forms = std::vector<Answers>;

  explicit Mistakes(const AnswerSet& declared) : declared_(declared) {}

  /// `explanation` must hold no right value, since `--hint` shows it. `result` is one of these:
  /// - the method's Answers or Forms. Leave empty any answer that it has no bearing on, or that is
  ///   too little to tell it by;
  /// - a function that gives those, if they are slow. It is run only when a wrong answer is marked;
  /// - a Method, if it needs to see the student's answers.
  template <class Result = Answers>
  Mistake& add(std::string id, Text explanation, const Result& result) {
    return all_.emplace_back(Mistake{std::move(id), std::move(explanation), method_of(result)});
  }

  /// The same for a slip, which does not halve the marks.
  template <class Result = Answers>
  void add_slip(std::string id, Text explanation, const Result& result) {
    add(std::move(id), std::move(explanation), result).is_slip = true;
  }

  std::vector<Mistake> all() && { return std::move(all_); }

 private:
  template <class Result>
  Method method_of(const Result& result) const {
    if constexpr (std::invocable<Result>) {
      return giving_lazily([&set = declared_, result] { return records(set, result()); });
    } else if constexpr (std::convertible_to<Result, Method>) {
      return result;
    } else {
      return giving(records(declared_, result));
    }
  }

  static std::vector<Record> records(const AnswerSet& set, const Forms& forms) {
    return mapped(forms, [&](const Answers& form) { return set.record_of(&form); });
  }
  static std::vector<Record> records(const AnswerSet& set, const Answers& answers) {
    return {set.record_of(&answers)};
  }

  const AnswerSet& declared_;
  std::vector<Mistake> all_;
};

}  // namespace showwork
