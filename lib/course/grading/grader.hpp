#pragma once

#include "course/grading/grade.hpp"
#include "course/grading/hand_marks.hpp"
#include "course/grading/variant_finder.hpp"

namespace showwork::grading {

/// Turns dossiers into grades. Any number of threads may share one.
class Grader {
 public:
  /// Solves the problems that are the same for everybody. `assignment` and `overrides`, which are
  /// those of the whole class, must outlive this.
  Grader(const Assignment& assignment, const GradingOptions& options,
         std::span<const Override> overrides = {});

  /// The default variant.
  const Variant& common() const { return finder_.common(); }
  /// Rounded, and without the problems that are dropped.
  const Rational& max_score() const { return max_score_; }

  /// Throws only for an override that is wrong.
  Grade grade(const Dossier& dossier) const;

 private:
  /// One student's row, while it is being made.
  struct Work {
    const Dossier& dossier;
    FileChoice choice;
    Evidence evidence;
    Grade grade;
    /// Null unless a sheet was marked.
    std::shared_ptr<const Variant> variant;
    std::vector<MarkLine> queries;
    /// As in Queries.
    Files attempts;
  };

  const Corrections& corrections() const { return finder_.marker().corrections(); }
  void mark_sheet(Work& work) const;
  void look_for_gaps(Work& work, const Variant& variant, const AssignmentReport& report) const;
  void settle_by_hand(Work& work) const;
  void apply_terms(Work& work) const;
  void ask_for_problems(Work& work, const std::set<std::string>& scored) const;

  const Assignment* assignment_;
  VariantFinder finder_;
  std::optional<LatePolicy> policy_;
  SharedMarks shared_marks_;
  Rational max_score_;
};

}  // namespace showwork::grading
