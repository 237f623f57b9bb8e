#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/json_writer.hpp"
#include "course/assignment/variant.hpp"
#include "output/solution/page.hpp"

// The pieces that a sheet, a key and a report all print in the same way.

namespace showwork {

struct PosedProblem {
  /// For the first problem of a group, these begin with the group's heading, data and figure.
  Steps steps;
  /// The level of the last heading that names it; 0 for a lone problem, which has none.
  int level = 1;
  int room = 0;
};

/// One for each problem of the group.
std::vector<PosedProblem> pose(const ProblemGroup& group);

/// "Problem p1: Title (10 points)".
Text heading_of(std::string_view word, std::string_view id, std::string_view title,
                const Rational& points);

/// The student's ID and the fingerprint, as `check` finds them.
void add_identity(Steps& steps, const Variant& variant);

/// The rule for numbers, if all the problems that ask for any have the same one.
std::optional<Text> common_precision(const Variant& variant);

/// Opens an object, and writes `format`, `title`, `student` and `fingerprint`.
void open_variant(JsonWriter& json, const Variant& variant);

/// Opens an object, and writes `id` and `points`.
void open_problem(JsonWriter& json, const AssignedProblem& assigned);

/// The problem as a file of its own, whose data files are named from the current folder.
void write_problem(JsonWriter& json, Node problem);

/// `null` if it is empty.
void write_or_null(JsonWriter& json, std::string_view text);

}  // namespace showwork
