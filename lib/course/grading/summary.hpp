#pragma once

#include "course/grading/grade.hpp"

namespace showwork::grading {

/// Collects signs that one student's work is another's. They are evidence for a person to weigh,
/// and change no score.
class SignsOfCopying {
 public:
  void add(const Grade& grade);
  /// Nothing if there are none.
  void write(Steps& steps) const;

 private:
  struct Student {
    std::string id;
    /// The members of a group share theirs.
    std::string file;
  };

  struct Answer {
    std::size_t student;
    /// With only the start of its text.
    Telltale telltale;
    std::size_t pieces;
  };

  /// For each two answers that share rare pieces, how many.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> shared_pieces() const;

  std::size_t class_size_ = 0;
  std::vector<Student> students_;
  std::vector<Answer> answers_;
  /// The digest of each piece, with its answer. A wrong answer is one piece, and prose has one for
  /// each run of words.
  std::vector<std::pair<std::uint64_t, std::size_t>> pieces_;
  std::vector<std::string> borrowed_variants_;
};

/// How a class has done on one part.
struct PartFigures {
  struct Wrong {
    std::size_t students = 0;
    std::string mistake;
  };

  std::string problem;
  std::string part;
  Rational max_score;
  double sum = 0;
  /// Students with no credit, with credit in each third of the range, and with full credit.
  std::array<std::size_t, 5> shares{};
  std::size_t unanswered = 0;
  std::size_t pending = 0;
  std::map<std::string, std::size_t> mistakes;
  std::map<std::string, Wrong> wrong;
};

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
  PartFigures& figures_for(const std::string& problem, const PartReport& part, std::size_t usual);

  std::string title_;
  Rational max_score_;
  std::array<std::size_t, status_keywords.size()> counts_{};
  std::size_t late_ = 0;
  /// The totals of the graded students.
  std::vector<Rational> totals_;
  std::vector<PartFigures> parts_;
  std::string remarks_;
  std::vector<std::string> changes_;
  SignsOfCopying copying_;
};

}  // namespace showwork::grading
