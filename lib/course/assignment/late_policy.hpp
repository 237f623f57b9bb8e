#pragma once

#include "course/assignment/assignment.hpp"
#include "course/assignment/local_time.hpp"

namespace showwork {

struct Penalty {
  Rational amount;
  /// Of what the assignment is worth. Otherwise the amount is in points.
  bool is_percentage = false;

  Rational points(const Rational& max_score) const {
    return is_percentage ? amount * max_score / 100 : amount;
  }
};

struct LatePolicy {
  LocalTime due;
  Minutes grace{0};
  Penalty flat;
  Penalty per_day;
  /// How long after the due time the cut-off is. An extension moves both.
  std::optional<Minutes> window;
  std::optional<Penalty> untimed;
};

/// Nothing if it has no `late`. Throws LocatedError.
std::optional<LatePolicy> late_policy_of(const Assignment& assignment);

/// What an LMS says of a submission, apart from its time.
enum class Timeliness { unknown, on_time, perhaps_late, late };

/// What is known about when a student handed in.
struct Arrival {
  std::optional<LocalTime> time;
  Timeliness said = Timeliness::unknown;
  /// Their own due time.
  std::optional<LocalTime> extension;
  /// By a person's word, which outweighs all the rest.
  std::optional<Minutes> late_by;
};

struct LateCharge {
  bool late = false;
  std::optional<Minutes> late_by;
  bool past_cutoff = false;
  /// Nothing if a person must first say how late it was.
  std::optional<Rational> points;
};

/// Work of which nothing is known is on time.
LateCharge charge_for(const Arrival& arrival, const LatePolicy& policy, const Rational& max_score);

}  // namespace showwork
