#pragma once

#include <optional>
#include <string_view>

#include "marking/marker/part.hpp"

// Reading what students write for a path or a cycle.

namespace showwork::graph_facts {

/// Its nodes, or its edges in any order.
OwnReader cycle_reader(bool directed);
/// A walk, which its cost may follow: `abd (20)`.
std::optional<Value> read_shortest(std::string_view text, const Lexicon& lexicon);
/// A line for each path, with its cost after it in any usual way: `abd (20)`, `a-b-d = 12 + 8`.
std::optional<Value> read_paths(std::string_view text, const Lexicon& lexicon);
/// The nodes of a path that may have been given by its edges, as in `ab, bd`.
List path_meant(const List& written, bool directed);
/// The same for a cycle, whose first node is then not repeated at the end.
List cycle_meant(const List& written, bool directed);

}  // namespace showwork::graph_facts
