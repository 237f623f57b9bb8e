#pragma once

#include "course/assignment/assignment.hpp"

namespace showwork {

/// A line of a text sheet that says which problem the lines below it answer.
struct ProblemHeading {
  /// Null if the assignment has no such id.
  const ProblemId* problem = nullptr;
  /// As it is written.
  std::string id;
  std::size_t line_start = 0;
  /// Where the text under it begins. That may be on the same line: `Problem p2: cost 8`.
  std::size_t body_start = 0;
};

/// The headings of a sheet, in order. They may be ruled (`== Problem p1 ==`, or underlined), plain
/// (`Problem p1`, `## p1`, `[p1]`) or bare (`p1:`). An answer or a question can look like the
/// weaker forms, so an id's plain headings count only if it has no ruled one, and bare ones only on
/// a sheet that has no others. Throws LocatedError at a bare heading that is repeated.
std::vector<ProblemHeading> find_headings(const Source& sheet, std::span<const ProblemId> ids);

/// `line` without colour codes, and with the `\u00e9` of `--ascii` read.
std::string as_typed(std::string_view line);

}  // namespace showwork
