#pragma once

#include <unordered_map>

#include "course/grading/submitted_file.hpp"
#include "course/lms/lms.hpp"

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
  /// By an ID, a name, or both: "Ann Ash (aash)".
  const Enrolled* signer_of(std::string_view signature) const;
  /// The members of the group of that name, in the roster's order.
  std::span<const Enrolled* const> members_of(std::string_view group) const;
  /// The student that the LMS names in a downloaded file.
  const Enrolled* owner_of(const DownloadName& download) const;

 private:
  using Lookup = std::unordered_map<std::string, const Enrolled*>;

  const Roster* roster_;
  Lookup ids_;
  Lookup other_ids_;
  Lookup names_;
  Lookup accounts_;
  std::unordered_map<std::string, std::vector<const Enrolled*>> groups_;
};

/// Whether the signature is one of the student's IDs, their name, or both.
bool goes_by(const Enrolled& student, std::string_view signature);

/// The student that a submission belongs to.
struct Claim {
  /// The ID in their row of the results.
  std::string student;
  const Enrolled* enrolled = nullptr;
  /// A sentence that says why it may belong to another student; empty if there is no doubt.
  std::string doubt;
  /// If it is the work of a group, all its members, of whom `enrolled` is the first.
  std::span<const Enrolled* const> team;
};

/// One for each submission, from what the LMS, the sheet's signature and the file's name say.
/// `directory` is null if there is no roster.
std::vector<Claim> identify(std::span<const SubmittedFile> submissions,
                            std::span<const std::string> signatures, const Directory* directory);

}  // namespace showwork::grading
