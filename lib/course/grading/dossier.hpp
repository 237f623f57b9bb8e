#pragma once

#include <span>
#include <string>
#include <vector>

#include "course/grading/identity.hpp"
#include "course/grading/overrides.hpp"

namespace showwork::grading {

/// All that there is about one student, before any of it is marked. It becomes one row.
struct Dossier {
  std::string student;
  const Enrolled* enrolled = nullptr;
  std::vector<const Submission*> files;
  /// Sentences on why the files may be another's.
  std::vector<std::string> doubts;
  /// The line by which a person has chosen one of the files, and that file.
  const Override* ruling = nullptr;
  const Submission* ruled = nullptr;
  /// Every line that is about them.
  std::vector<const Override*> overrides;
};

struct Dossiers {
  /// In alphabetical order.
  std::vector<Dossier> students;
  /// The lines that set a file aside.
  std::vector<const Override*> skips;
};

/// One for each student who is on the roster or has handed something in. They point into the
/// arguments. Throws LocatedError at an override that names no student or file of theirs.
Dossiers assemble(std::span<const Submission> submissions, std::vector<Claim> claims,
                  const Directory* directory, std::span<const Override> overrides);

/// Whether a `file` that a person has kept may be this one, though its folder has been moved or
/// packed since.
bool may_be_file(std::string_view typed, const Submission& submission);

}  // namespace showwork::grading
