#pragma once

#include "kinds/motion/cobstacle/analysis.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// The sentences in which feedback says why the key is as it is. A `corner` may be "none".

namespace showwork::cobstacle {

Text why_reflected(const Instance& instance, const Value& corner);
Text why_cobstacle(const Instance& instance, const Analysis& analysis, const std::string& obstacle,
                   const Value& corner);
Text why_free_area(const Analysis& analysis);
Text why_collides(const Instance& instance, const Analysis& analysis, std::size_t query);
Text why_reachable(const Instance& instance, const Journey& journey);
Text why_path(const Instance& instance, const Journey& journey);
Text why_length(const Instance& instance, const Journey& journey);

}  // namespace showwork::cobstacle
