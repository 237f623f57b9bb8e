#pragma once

#include "kinds/motion/cobstacle/path_judge.hpp"
#include "marking/marker/part.hpp"

namespace showwork::cobstacle {

/// Lets `part` follow from the student's own polygons, whether they are wrong or only rounded.
void follow_polygons(Part& part, const Instance& instance, const Lazy<Analysis>& analysis);

/// The same for `length`, and their own path.
void follow_path(Part& length, const PathJudge& paths);

}  // namespace showwork::cobstacle
