#pragma once

#include <optional>
#include <string_view>

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/answers/field.hpp"

namespace showwork::astar_trace {

/// Each node's parent, from the tree's edges as they lead away from the start: `s -> a, a -> b`.
/// Gives nothing for any other notation, such as arrows from each node to its parent.
std::optional<Value> read_tree_edges(const Instance& instance, std::string_view text,
                                     const Lexicon& lexicon);

}  // namespace showwork::astar_trace
