#pragma once

#include <span>
#include <string_view>

#include "kinds/motion/cobstacle/analysis.hpp"
#include "output/solution/value.hpp"

// Single answers, for a problem as a student or a wrong method has changed it.

namespace showwork::cobstacle {

Value cobstacles_value(const Instance& instance, std::span<const Polygon> cobstacles);

/// Whether it is small enough to solve again for each sheet, with a robot of so many corners.
bool is_quick_to_redo(const Instance& instance, std::size_t robot_corners);

/// `reflected`, `cobstacles`, `inside` or `free_area`.
Value outline_answer(const Instance& instance, std::string_view part);

/// The shortest path that is found when the plane is turned upside down. Where there is as short a
/// way round either side, it is the one that the key does not take.
std::optional<Path> path_by_other_side(const Instance& instance);

}  // namespace showwork::cobstacle
