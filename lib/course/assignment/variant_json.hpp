#pragma once

#include "core/base/json_writer.hpp"
#include "course/assignment/variant.hpp"

// The JSON that a sheet, a key and a report all write in the same way.

namespace showwork {

/// Opens an object, and writes `format`, `title`, `student` and `fingerprint`.
void open_variant(JsonWriter& json, const Variant& variant);

/// Opens an object, and writes `id` and `points`.
void open_problem(JsonWriter& json, const AssignedProblem& assigned);

/// The problem as a file of its own, whose data files are named from the current folder.
void write_problem(JsonWriter& json, Node problem);

/// `null` if it is empty.
void write_or_null(JsonWriter& json, std::string_view text);

}  // namespace showwork
