#pragma once

#include <memory>
#include <string>
#include <vector>

#include "course/grading/dossier.hpp"
#include "course/grading/grade.hpp"
#include "course/grading/sheet_marker.hpp"

namespace showwork::grading {

/// Turns dossiers into grades. Any number of threads may share one.
class Grader {
 public:
  /// Solves the problems that are the same for everybody. `assignment` must outlive this. With
  /// `id_is_certain`, only a student's first ID can have made their variant.
  Grader(const Assignment& assignment, Disclosure disclosure, bool id_is_certain = false);

  /// The default variant.
  const Variant& common() const { return *common_; }
  /// Rounded.
  const Rational& max_score() const { return max_score_; }

  /// Throws only for an override that is wrong.
  Grade grade(const Dossier& dossier) const;

 private:
  /// The outcome of marking a sheet: a report on a variant, or else a doubt.
  struct Marked {
    std::shared_ptr<const Variant> variant;
    AssignmentReport report;
    std::string doubt;
  };

  std::shared_ptr<const Variant> variant_for(const std::string& id) const;
  std::vector<std::string> possible_ids(const Dossier& dossier, const StudentSheet& sheet) const;
  Marked mark_by_fingerprint(const Dossier& dossier, const StudentSheet& sheet) const;
  Marked mark_by_answers(const Dossier& dossier, const StudentSheet& sheet) const;
  const SubmittedFile* other_half(const Variant& variant, const AssignmentReport& report,
                                  const FileChoice& choice) const;
  std::vector<std::string> mark_into(Grade& grade, const Dossier& dossier,
                                     const FileChoice& choice) const;

  const Assignment* assignment_;
  bool id_is_certain_;
  std::shared_ptr<const Variant> common_;
  SheetMarker marker_;
  Rational max_score_;
};

}  // namespace showwork::grading
