#pragma once

#include "output/solution/page.hpp"

namespace showwork::grading {

/// How a student's page becomes their file. Any thread may call `render`.
struct PageFormat {
  /// With its dot.
  std::string extension;
  std::function<std::string(const Page&)> render;
};

}  // namespace showwork::grading
