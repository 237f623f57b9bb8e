#pragma once

#include <limits>

#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

/// What a generated problem is to show.
struct Lesson {
  int nodes = 0;
  bool tie = false;
  bool inadmissible = false;
};

/// Whether some weights might make a lesson of it: every node can be reached, the goal not at once,
/// and best-first search meets no tie.
bool has_promise(const Instance& instance);

/// How far the instance is from teaching the lesson; 0 if it does. Its goal must be within reach.
/// It stops counting once it is past `ceiling`.
int shortfall(const Instance& instance, const Lesson& lesson,
              int ceiling = std::numeric_limits<int>::max());

}  // namespace showwork::astar_trace
