#pragma once

#include <memory>

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/judges/replay.hpp"

// The search as it stands after a student's own stages.

namespace showwork::astar_trace {

/// Without what is not an update: a d-value that is repeated, or ∞.
Value tidy_trace(const Instance& instance, const Value& trace);

std::unique_ptr<Replay> replay_trace(const Instance& instance, const Precision& precision);

/// The answers that a student's trace leads to, as `answers_of` gives them. One that it does not
/// settle is left out.
Record answers_from_trace(const Instance& instance, const Value& trace);

/// The same for a search that processes nodes in the student's order.
Record answers_from_order(const Instance& instance, const Value& order);

}  // namespace showwork::astar_trace
