#pragma once

#include "kinds/navigation/window_offset/reference.hpp"

// docs/kinds/window-offset.md states the rule of each. They refer to `reference`.

namespace showwork::window_offset {

/// A Fault's subject is the row's half-edge, and the name of the obstacle edge's other end.
Judge offsets_judge(const Reference& reference);

/// Whether an edge's clear stretches may stand for its window.
enum class Truth { counts, does_not_count };

/// For `windows` and `clear`. A Fault's subject is the half-edge that leaves the faulty end.
Judge stretches_judge(const Reference& reference, Truth truth);

Judge route_judge(const Reference& reference);

}  // namespace showwork::window_offset
