#pragma once

#include "course/grading/identity.hpp"
#include "course/grading/overrides.hpp"

namespace showwork::grading {

/// One student's files and hand marks, before anything is marked. It becomes one row.
struct Dossier {
  std::string student;
  const Enrolled* enrolled = nullptr;
  std::vector<const SubmittedFile*> files;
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

struct Dossiers {
  /// In alphabetical order.
  std::vector<Dossier> students;
  /// The lines that skip a file.
  std::vector<const Override*> skips;
};

/// One for each student who is on the roster or has handed something in. They point into the
/// arguments. Throws LocatedError at an override that names an unknown student or file.
Dossiers assemble(std::span<const SubmittedFile> submissions, std::vector<Claim> claims,
                  const Directory* directory, std::span<const Override> overrides);

/// Whether the `file` on a line of hand marks may be this submission, even if its folder has been
/// moved or zipped since.
bool may_be_file(std::string_view typed, const SubmittedFile& submission);

}  // namespace showwork::grading
