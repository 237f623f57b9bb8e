#pragma once

#include <unordered_map>

#include "course/grading/copying.hpp"
#include "course/grading/grade.hpp"

namespace showwork::grading {

/// The statistics of a whole class.
class Summary {
 public:
  /// `common` is the default variant.
  Summary(const Variant& common, Rational max_score);

  /// `last_total` is what was final for them in the last run, or null.
  void add(const Grade& grade, const std::string* last_total);
  void add_remark(std::string_view line) { remarks_ += line; }

  /// "ann: 8 to 10", for each total that was final in the last run and has changed.
  const std::vector<std::string>& changes() const { return changes_; }
  /// "300 students: 280 graded, 12 review, 3 unreadable, 5 missing; 9 late."
  std::string closing_line() const;
  /// The text of `summary.txt`.
  std::string text(const std::vector<std::string>& warnings) const;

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

    void add(const PartReport& answer);
    std::size_t scored() const;
  };

  PartFigures& figures_for(const std::string& problem, const PartReport& part,
                           std::size_t position);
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
  std::vector<std::string> changes_;
  SignsOfCopying copying_;
};

}  // namespace showwork::grading
