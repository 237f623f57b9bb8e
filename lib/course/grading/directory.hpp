#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "course/lms/download_name.hpp"
#include "course/lms/roster.hpp"

namespace showwork::grading {

/// Finds the students of a roster. Each lookup gives null unless exactly one fits.
class Directory {
 public:
  /// `roster` must outlive this.
  explicit Directory(const Roster& roster);

  const Roster& roster() const { return *roster_; }
  /// By any of their IDs, or their e-mail address up to the @.
  const Enrolled* with_id(std::string_view id) const;
  /// In any order of first and last name, and with or without the spaces.
  const Enrolled* with_name(std::string_view name) const;
  /// The student that the LMS names in a downloaded file.
  const Enrolled* owner_of(const DownloadName& download) const;

 private:
  using Lookup = std::unordered_map<std::string, const Enrolled*>;

  const Roster* roster_;
  Lookup ids_;
  Lookup other_ids_;
  Lookup names_;
  Lookup accounts_;
};

/// Whether the signature is one of the student's IDs, or their name.
bool goes_by(const Enrolled& student, std::string_view signature);

/// Whether they differ in no more than case, accents, signs and which name comes first.
bool same_name(std::string_view full_name, std::string_view other);

/// Whether any word of `full_name` is in `other`.
bool shares_a_name(std::string_view full_name, std::string_view other);

}  // namespace showwork::grading
