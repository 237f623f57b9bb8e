#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "course/grading/grade.hpp"

namespace showwork::grading {

/// What the summary keeps of a grade.
struct Tallied {
  struct Answer {
    std::string problem;
    std::string part;
    Verdict verdict = Verdict::missing;
    Rational score;
    Rational max_score;
    std::string mistake;
    /// A wrong answer to a problem that everybody has, on one line; otherwise empty.
    std::string wrong;
  };

  Status status = Status::missing;
  bool late = false;
  std::optional<Rational> total;
  std::vector<Answer> answers;
  /// A line for the list of what needs a person's eye; empty if nothing does.
  std::string remark;
};

Tallied tallied(const Grade& grade);

/// The figures of a whole class.
class Tally {
 public:
  /// `common` is the default variant.
  Tally(const Variant& common, Rational max_score);

  void add(Tallied grade);
  void add_remark(std::string_view line) { remarks_ += line; }

  std::size_t count(Status status) const { return counts_[static_cast<std::size_t>(status)]; }
  /// "300 students: 280 graded, 12 review, 3 unreadable, 5 missing; 9 late."
  std::string closing_line() const;
  /// The text of `summary.txt`.
  std::string summary(const std::vector<std::string>& warnings) const;

 private:
  struct Wrong {
    std::size_t students = 0;
    std::string mistake;
  };

  struct PartFigures {
    std::string problem;
    std::string part;
    Rational max_score;
    double sum = 0;
    /// Students with no credit, with credit in each third of the range, and with full credit.
    std::array<std::size_t, 5> shares{};
    std::size_t unanswered = 0;
    std::size_t pending = 0;
    std::map<std::string, std::size_t> mistakes;
    std::unordered_map<std::string, Wrong> wrong;

    std::size_t scored() const;
  };

  PartFigures& figures_for(const Tallied::Answer& answer, std::size_t position);
  void write_totals(Steps& steps) const;
  void write_parts(Steps& steps) const;
  void write_mistakes(Steps& steps) const;
  void write_shared_answers(Steps& steps) const;

  std::string title_;
  Rational max_score_;
  std::array<std::size_t, statuses.size()> counts_{};
  std::size_t late_ = 0;
  /// The totals of the graded students.
  std::vector<Rational> totals_;
  std::vector<PartFigures> parts_;
  std::string remarks_;
};

}  // namespace showwork::grading
