#pragma once

#include "kinds/motion/cobstacle/analysis.hpp"
#include "output/solution/steps.hpp"

// The parts of the working, in order. Each says nothing if the instance does not call for it.

namespace showwork::cobstacle {

/// The reflected robot, and the C-obstacle of each obstacle.
void narrate_sums(Steps& steps, const Instance& instance, const Analysis& analysis);

void narrate_workspace(Steps& steps, const Instance& instance, const Analysis& analysis);

void narrate_queries(Steps& steps, const Instance& instance, const Analysis& analysis);

void narrate_journey(Steps& steps, const Instance& instance, const Analysis& analysis);

}  // namespace showwork::cobstacle
