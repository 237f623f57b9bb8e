#pragma once

#include "core/documents/transcript.hpp"
#include "course/assignment/student_sheet.hpp"
#include "course/lms/lms.hpp"

namespace showwork::grading {

/// Reads a file. Throws Error. Any thread may call it.
using Content = std::function<Transcript()>;

/// The Content of a file that cannot be read: it throws `why`.
Content failing(const std::string& why);

/// Reads it now, and keeps only its text, so that a scan takes no room.
Content held(const Content& content);

/// A file that was handed in, or a line of a JSON Lines file. It is read only when needed.
struct SubmittedFile {
  /// What reports call it: "hw.zip/ann.txt", "class.jsonl:17". It is printable.
  std::string file;
  bool is_line = false;
  std::optional<DownloadName> download;
  Content content;
};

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

}  // namespace showwork::grading
