#pragma once

#include "course/grading/grade.hpp"

namespace showwork::grading {

// What `to-mark.csv` asks of a person, and what their lines do. Each of these that checks a line
// throws LocatedError at it.

/// A report in which every part is left to a person.
AssignmentReport left_to_a_person(const Variant& variant);

struct HandMarks {
  /// The line that gives the total, if one does.
  const Override* total = nullptr;
  /// The ids of the problems that have a score as a whole.
  std::set<std::string> problems;
  /// Whether any line has a score.
  bool any = false;
};

/// Puts a person's scores and comments in the grade's report, which has every problem. A line must
/// match a problem or part, give no more than that is worth, and agree with the others.
HandMarks apply_hand_marks(Grade& grade, std::span<const Override* const> overrides);

/// The total on that line. It must not have been given out of another maximum.
Rational checked_total(const Override& typed, const AssignmentReport& report);

/// A score that was given to one file must not be applied to another. Nor must it be if it quotes
/// another answer than `sheet` has, as when a student has handed in a new file under the old name.
/// `sheet` is null unless it was marked. Call this before any score is applied.
void check_files(Grade& grade, const Dossier& dossier, const Files& files,
                 const StudentSheet* sheet);

/// For each code of `same_answer`, the line whose score serves all; null if such lines disagree.
using SharedMarks = std::map<std::string, const Override*>;

SharedMarks shared_marks_in(std::span<const Override> overrides);

/// Scores each part that is left to a person, if they have marked an equal answer. Returns a line
/// for each of those parts, whether it now has a score or not.
std::vector<MarkLine> settle_equal_answers(AssignmentReport& report, const Variant& variant,
                                           const StudentSheet& sheet, const SharedMarks& marks);

/// Asks for a whole problem's score. `key` is null if their variant is not known.
MarkLine problem_query(const ProblemReport& problem, const AnswerKey* key);

/// Gives the grade its lines of `to-mark.csv`: those that a person has typed there, and `queries`.
void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice,
                 std::vector<MarkLine> queries);

/// Cut short, if it is too long for a cell.
std::string quotation_of(std::string_view text);

/// An error's message without its excerpt, as a sentence.
std::string first_line_as_sentence(std::string_view message);

struct GradingOptions {
  Disclosure disclosure = Disclosure::full;
  /// Whether somebody may still hand in, so that no right value is shown that others share.
  bool still_open = false;
  /// Whether only a student's first ID can have made their variant.
  bool id_is_certain = false;
  /// The IDs of the whole class, if their variants differ.
  std::vector<std::string> students;
};

/// Turns dossiers into grades. Any number of threads may share one.
class Grader {
 public:
  /// Solves the problems that are the same for everybody. `assignment` and `overrides`, which are
  /// those of the whole class, must outlive this. Throws LocatedError at a wrong correction.
  Grader(const Assignment& assignment, GradingOptions options,
         std::span<const Override> overrides = {});

  /// The default variant.
  const Variant& common() const { return *common_; }
  /// Rounded, and without the problems that are dropped.
  const Rational& max_score() const { return max_score_; }

  /// Throws only for an override that is wrong.
  Grade grade(const Dossier& dossier) const;

 private:
  class Row;

  /// A report on the student's own variant, or else a doubt.
  struct Marked {
    std::shared_ptr<const Variant> variant;
    AssignmentReport report;
    std::string doubt;
  };

  struct Classmate {
    /// Empty for the default variant.
    std::string id;
    Lazy<std::shared_ptr<const Variant>> variant;
  };

  /// As it was printed on a sheet with that fingerprint, or with none.
  std::shared_ptr<const Variant> variant_for(const std::string& id,
                                             std::string_view fingerprint = "") const;
  /// It ignores the student and the fingerprint on the sheet. Second answers are accepted, but
  /// no problem is given or dropped yet.
  AssignmentReport mark_against(const Variant& variant, const StudentSheet& sheet) const;
  Marked mark_as_own(const Dossier& dossier, const StudentSheet& sheet) const;
  /// The other student whose variant the sheet answers, as its fingerprint or else its answers
  /// show; empty if there is none.
  std::string true_owner(const Dossier& dossier, const StudentSheet& sheet) const;
  Report mark_problem(const AssignedProblem& assigned, const StudentSheet& sheet) const;
  std::vector<std::string> possible_ids(const Dossier& dossier, const StudentSheet& sheet) const;
  Marked mark_by_answers(const Dossier& dossier, const StudentSheet& sheet) const;
  const Classmate* better_fit(const Variant& own, const AssignmentReport& report,
                              const StudentSheet& sheet) const;

  const Assignment& assignment_;
  GradingOptions options_;
  std::shared_ptr<const Variant> common_;
  Corrections corrections_;
  SharedMarks shared_marks_;
  std::optional<LatePolicy> policy_;
  Rational max_score_;
  /// Their variants are made only if a sheet does not fit its own.
  std::vector<Classmate> classmates_;
  mutable std::mutex remembering_;
  /// What each text under a shared problem earns, as many students write the very same. It is by
  /// the problem, whether it is in JSON, and the text. Nothing is ever taken out or changed.
  mutable std::map<std::tuple<const AnswerKey*, bool, std::string>, Report> remembered_;
};

/// The last minute in which any of them may hand in, of those that have been set.
std::optional<LocalTime> last_deadline(std::span<const Dossier> dossiers,
                                       const std::optional<LatePolicy>& policy);

}  // namespace showwork::grading
