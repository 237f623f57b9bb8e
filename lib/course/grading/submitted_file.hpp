#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "course/assignment/student_sheet.hpp"
#include "course/lms/download_name.hpp"

namespace showwork::grading {

/// Throws Error. Any thread may call it.
using Bytes = std::function<std::string()>;

/// The Bytes of a file that cannot be read: they throw `why`.
Bytes failing(const std::string& why);

/// Reads them now, and keeps them as text, so that a scan takes no room.
Bytes held(const Bytes& bytes, const Encoding& encoding);

/// A file that was handed in, or a line of a JSON Lines file. It is read only when needed.
struct SubmittedFile {
  /// What reports call it: "hw.zip/ann.txt", "class.jsonl:17". It is printable.
  std::string file;
  bool is_line = false;
  std::optional<DownloadName> download;
  Bytes bytes;
  Encoding encoding;
};

/// ".txt", in lower case; empty if it has none.
std::string extension_of(std::string_view file);

/// Throws Error if it cannot be read as a whole, or is past a limit.
StudentSheet read_sheet(const SubmittedFile& submission, std::span<const ProblemId> ids);

/// The ID that it is signed with, even if the rest cannot be read; or nothing.
std::string signature_of(const SubmittedFile& submission, std::span<const ProblemId> ids);

/// The IDs that its path suggests, the likeliest first: "ann", for ann.txt or ann/answers.txt.
std::vector<std::string> names_in_path(const SubmittedFile& submission);

/// Whether its name suggests an answer sheet rather than, say, a scan of the working.
bool is_meant_as_sheet(const SubmittedFile& submission);

}  // namespace showwork::grading
