#pragma once

#include <chrono>

#include "course/assignment/assignment.hpp"

// Times, and what late work loses.

namespace showwork {

using Minutes = std::chrono::minutes;
/// What the course's clocks show. An LMS's files name no time zone.
using LocalTime = std::chrono::local_time<Minutes>;

/// Reads "2027-03-01 21:15", or a time with its month in English: "Mar 1, 2027 915 PM". A date
/// alone means its last minute, and seconds are dropped. Nothing if it is anything else.
std::optional<LocalTime> read_time(std::string_view text);

/// Reads "2 days", "36 hours" or "90 minutes".
std::optional<Minutes> read_duration(std::string_view text);

/// "2027-03-01 21:15".
std::string spell_time(LocalTime time);

/// "1 day 3 hours 5 minutes".
std::string spell_duration(Minutes duration);

/// By this computer's time zone.
LocalTime time_now();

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
