#pragma once

#include <unordered_map>

#include "core/documents/transcript.hpp"
#include "course/assignment/assignment_report.hpp"
#include "course/grading/overrides.hpp"

// What was handed in, whose each file is, and which of a student's files is their answer.

namespace showwork::grading {

/// Reads a file. Throws Error. Any thread may call it.
using Content = Callback<Transcript()>;

/// A file that was handed in, or a line of a JSON Lines file. It is read only when needed.
struct SubmittedFile {
  /// What reports call it: "hw.zip/ann.txt", "class.jsonl:17". It is printable.
  std::string file;
  bool is_line = false;
  std::optional<DownloadName> download;
  Content content;
};

/// The submissions in these files, folders, zip archives and JSON Lines files, in an order that
/// depends only on their names. `-` is standard input. Within a folder, the files and folders of
/// `others` are skipped, and so are the files that an operating system leaves there.
///
/// What cannot be opened is a submission whose `content` throws. This throws Error only for a path
/// that does not exist, a lone archive that cannot be opened, or a limit on the whole.
std::vector<SubmittedFile> gather(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& others = {},
                                  const Decoders& decoders = {});

/// Of an LMS's receipt, it is what the student typed as their answer. Throws Error.
Transcript transcript_of(const SubmittedFile& submission);

/// The student's comment, if it is a receipt that has one.
std::string comment_in(const SubmittedFile& submission);

/// `text` is the file's. Throws Error if it cannot be read as a whole, or is past a limit.
StudentSheet sheet_in(const SubmittedFile& submission, std::string text,
                      std::span<const ProblemId> ids);

/// The ID that it is signed with, even if the rest cannot be read; or nothing.
std::string signature_of(const SubmittedFile& submission, std::span<const ProblemId> ids);

/// The IDs that its path suggests, the likeliest first: "ann", for ann.txt or ann/answers.txt.
std::vector<std::string> names_in_path(const SubmittedFile& submission);

/// Whether its name suggests plain answers rather than, say, a scan of the working.
bool is_meant_as_sheet(const SubmittedFile& submission);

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

using Files = std::vector<const SubmittedFile*>;

/// One student's files and hand marks, before anything is marked. It becomes one row.
struct Dossier {
  std::string student;
  const Enrolled* enrolled = nullptr;
  Files files;
  /// All the members of their group, if it has handed in for them.
  std::span<const Enrolled* const> team;
  /// Sentences that say why the files may belong to another student.
  std::vector<std::string> doubts;
  /// The line by which a person has chosen one of the files, and that file.
  const Override* ruling = nullptr;
  const SubmittedFile* ruled = nullptr;
  /// Every line about this student.
  std::vector<const Override*> overrides;
};

/// One for each student who is on the roster or has handed something in, in alphabetical order.
/// They point into the arguments. Throws LocatedError at an override that names an unknown student
/// or file.
std::vector<Dossier> assemble(std::span<const SubmittedFile> submissions,
                              std::span<const std::string> signatures, const Directory* directory,
                              std::span<const Override> overrides);

/// Which of a student's files is their answer.
struct FileChoice {
  /// One, unless it is not certain which; none if they handed in nothing.
  Files files;
  /// The files that it replaces, or that a person did not choose.
  Files replaced;
  /// The files that came with it and are not sheets, such as a scan of the working.
  Files attached;
  /// What the student has written to the marker.
  std::vector<std::string> notes;
};

/// `common` is any variant of the assignment that has these `ids`. The notes are those in the LMS.
FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids, const Variant& common);

/// Whether a line of the text begins with this answer's label.
bool has_label(std::string_view text, std::string_view name);

/// "a, b and 3 more", past `most` names.
std::string some_of(std::vector<std::string> names, std::size_t most);
inline std::string names_of(const Files& files) {
  return some_of(mapped(files, &SubmittedFile::file), 10);
}

}  // namespace showwork::grading
