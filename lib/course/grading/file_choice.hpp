#pragma once

#include "course/assignment/assignment_report.hpp"
#include "course/grading/dossier.hpp"

namespace showwork::grading {

using Files = std::vector<const SubmittedFile*>;

/// Which of a student's files is their answer.
struct FileChoice {
  /// One, unless it is not certain which; none if they handed in nothing.
  Files files;
  /// The content of that file, or else why it cannot be read.
  std::optional<StudentSheet> sheet;
  std::string fault;
  /// As in its Transcript.
  std::vector<std::string> unread;
  bool from_pdf = false;
  /// The files that it replaces, or that a person did not choose.
  Files replaced;
  /// The files that came with it and are not sheets, such as a scan of the working.
  Files attached;
  /// What the student has written to the marker, on the sheet or in the LMS.
  std::vector<std::string> notes;
};

/// `common` is any variant of the assignment that has these `ids`.
FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids, const Variant& common);

/// Whether it is a text sheet that was made by `blank`, and has lost the label of its last answer.
bool seems_cut_off(const StudentSheet& sheet, const AssignmentReport& report);

/// "a.txt, b.txt and 3 more".
std::string names_of(const Files& files);

}  // namespace showwork::grading
