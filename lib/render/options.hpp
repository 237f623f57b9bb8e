#pragma once

#include <cstddef>

namespace showwork {

struct RenderOptions {
  bool ascii = false;
  bool color = false;
  std::size_t width = 100;
};

/// Throws Error if an output of this size is past the limit.
void check_output_size(std::size_t bytes);

}  // namespace showwork
