#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "marking/marker/part.hpp"

namespace showwork {

/// Collects the wrong methods of one instance. Of two that fit a student's answer, the one that was
/// added first is named. An `explanation` must hold no right value, since `--hint` shows it.
template <class Answers>
class Mistakes {
 public:
  using ToRecord = std::function<Record(const Answers&)>;

  explicit Mistakes(ToRecord to_record) : to_record_(std::move(to_record)) {}

  /// Leave empty any answer that the method has no bearing on, or that is too little to tell it by.
  Mistake& add(std::string id, Text explanation, const Answers& answers) {
    return add_method(std::move(id), std::move(explanation), giving({to_record_(answers)}));
  }

  /// For a method that takes several forms, or none on this instance.
  Mistake& add(std::string id, Text explanation, const std::vector<Answers>& forms) {
    return add_method(std::move(id), std::move(explanation), giving(records(to_record_, forms)));
  }

  /// For forms that are slow to work out. That is done only when a wrong answer is marked.
  Mistake& add_lazily(std::string id, Text explanation,
                      std::function<std::vector<Answers>()> forms) {
    return add_method(std::move(id), std::move(explanation),
                      giving_lazily([to_record = to_record_, forms = std::move(forms)] {
                        return records(to_record, forms());
                      }));
  }

  /// For a method that needs to see the student's answers.
  Mistake& add_method(std::string id, Text explanation, Method method) {
    return all_.emplace_back(Mistake{std::move(id), std::move(explanation), std::move(method)});
  }

  std::vector<Mistake> all() && { return std::move(all_); }

 private:
  static std::vector<Record> records(const ToRecord& to_record, const std::vector<Answers>& forms) {
    std::vector<Record> result;
    result.reserve(forms.size());
    for (const Answers& form : forms) result.push_back(to_record(form));
    return result;
  }

  ToRecord to_record_;
  std::vector<Mistake> all_;
};

}  // namespace showwork
