#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "course/grading/submitted_file.hpp"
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

/// The student that a submission belongs to.
struct Claim {
  /// The ID in their row of the results.
  std::string student;
  const Enrolled* enrolled = nullptr;
  /// A sentence that says why it may belong to another student; empty if there is no doubt.
  std::string doubt;
};

/// One for each submission, from what the LMS, the sheet's signature and the file's name say.
/// `directory` is null if there is no roster.
std::vector<Claim> identify(std::span<const SubmittedFile> submissions,
                            std::span<const std::string> signatures, const Directory* directory);

}  // namespace showwork::grading
