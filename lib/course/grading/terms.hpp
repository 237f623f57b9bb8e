#pragma once

#include "course/assignment/late_policy.hpp"
#include "course/grading/file_choice.hpp"

// What changes a student's total apart from their answers.

namespace showwork::grading {

struct ScoreChange {
  /// "Late by 2 days".
  std::string reason;
  /// Below 0 if it takes points away.
  Rational points;
};

struct Terms {
  bool excused = false;
  Arrival arrival;
  /// The bonuses and deductions.
  std::vector<ScoreChange> changes;
};

/// From the LMS and from a person's lines. `files` are those that are marked. Throws LocatedError
/// at a line that disagrees with another, or needs a policy.
Terms terms_of(const Dossier& dossier, const Files& files, const std::optional<LatePolicy>& policy);

/// The last minute in which any of them may hand in, of those that have been set.
std::optional<LocalTime> last_deadline(std::span<const Dossier> dossiers,
                                       const std::optional<LatePolicy>& policy);

/// As `charge_for`. With no policy, late work loses nothing.
LateCharge late_charge(const Arrival& arrival, const std::optional<LatePolicy>& policy,
                       const Rational& max_score);

/// The late penalty and then the other changes, each cut so that the total stays at 0 or above.
std::vector<ScoreChange> changes_to(const Rational& earned, const LateCharge& charge,
                                    const Terms& terms);

}  // namespace showwork::grading
