#pragma once

#include <cstddef>

#include "output/solution/output_limit.hpp"

namespace showwork {

struct RenderOptions {
  bool ascii = false;
  bool color = false;
  std::size_t width = 100;
  OutputLimit limit;
};

/// For an output that holds something with that limit.
inline RenderOptions allowing(RenderOptions options, OutputLimit limit) {
  options.limit |= limit;
  return options;
}

}  // namespace showwork
