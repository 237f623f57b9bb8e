#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "kinds/navigation/ear_clip/boundary.hpp"

// The whole method, with a record of its steps.

namespace showwork::ear_clip {

/// Shortest first, each joining two rings that the ones before it have not.
std::vector<Chord> shortest_bridges(const Instance& instance);

struct Clip {
  /// The ear that is cut, and then the next few in line.
  std::vector<EarTest> ears;
  std::size_t ear_count = 0;
  /// The two corners beside it, afterwards.
  std::array<EarTest, 2> changed;

  const EarTest& ear() const { return ears.front(); }
};

struct Clipping {
  std::vector<Chord> bridges;
  /// Every corner before the first cut, in order.
  std::vector<EarTest> start;
  std::vector<Clip> clips;
  Triangle last{};
};

/// The boundary with these bridges, unless they are not one sound bridge for each hole.
std::optional<Boundary> bridged(const Instance& instance, const std::vector<Chord>& bridges,
                                Rules rules = {});

/// `bridges` must be sound. Wrong rules may run out of ears, and stop early.
Clipping clipped(const Instance& instance, const std::vector<Chord>& bridges, Rules rules = {});

}  // namespace showwork::ear_clip
