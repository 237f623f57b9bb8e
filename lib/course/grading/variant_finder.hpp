#pragma once

#include "core/base/lazy.hpp"
#include "course/grading/dossier.hpp"
#include "course/grading/sheet_marker.hpp"

namespace showwork::grading {

/// Finds which variant a sheet answers, and marks it. Any number of threads may share one.
class VariantFinder {
 public:
  /// A report on the student's own variant, or else a doubt.
  struct Marked {
    std::shared_ptr<const Variant> variant;
    AssignmentReport report;
    std::string doubt;
  };

  /// Solves the problems that are the same for everybody. `assignment` must outlive this.
  VariantFinder(const Assignment& assignment, const GradingOptions& options);

  /// The default variant.
  const Variant& common() const { return *common_; }
  const SheetMarker& marker() const { return marker_; }

  /// As it was printed on a sheet with that fingerprint, or with none.
  std::shared_ptr<const Variant> variant_for(const std::string& id,
                                             std::string_view fingerprint = "") const;

  Marked mark(const Dossier& dossier, const StudentSheet& sheet) const;

  /// The other student whose variant the sheet answers, as its fingerprint or else its answers
  /// show; empty if there is none.
  std::string true_owner(const Dossier& dossier, const StudentSheet& sheet) const;

 private:
  struct Classmate {
    /// Empty for the default variant.
    std::string id;
    Lazy<std::shared_ptr<const Variant>> variant;
  };

  std::vector<std::string> possible_ids(const Dossier& dossier, const StudentSheet& sheet) const;
  Marked mark_by_fingerprint(const Dossier& dossier, const StudentSheet& sheet) const;
  Marked mark_by_answers(const Dossier& dossier, const StudentSheet& sheet) const;
  const Classmate* better_fit(const Variant& own, const AssignmentReport& report,
                              const StudentSheet& sheet) const;

  const Assignment* assignment_;
  bool id_is_certain_;
  std::shared_ptr<const Variant> common_;
  SheetMarker marker_;
  /// Their variants are made only if a sheet does not fit its own.
  std::vector<Classmate> classmates_;
};

}  // namespace showwork::grading
