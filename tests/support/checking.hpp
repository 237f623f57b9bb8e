#pragma once

#include <string>
#include <string_view>

#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"

// Marking sheets against a problem of one kind, as `showwork check` does.

namespace showwork::testing {

/// One part of a report, in plain values.
struct Marked {
  std::string verdict;
  Rational score;
  /// 0 if there is none.
  std::size_t first_error = 0;
  /// Empty if none is named.
  std::string mistake;
  std::string feedback;
};

class Checked {
 public:
  explicit Checked(Report report) : report_(std::move(report)) {}

  Marked operator[](std::string_view part) const;
  Rational score() const { return report_.score(); }
  bool has_full_marks() const { return report_.has_full_marks(); }
  /// The whole report, to show in a failure.
  std::string text() const;

 private:
  Report report_;
};

class Checker {
 public:
  Checker(const Kind& kind, std::string_view json);

  /// `sheet` is text or JSON.
  Checked operator()(std::string_view sheet, Disclosure disclosure = Disclosure::full) const;
  std::string blank() const;

 private:
  Kind kind_;
  Problem problem_;
  AnswerKey key_;
};

}  // namespace showwork::testing
