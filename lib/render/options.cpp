#include "render/options.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace showwork {

void check_output_size(std::size_t bytes) {
  if (bytes <= limits::output_bytes) return;
  throw Error(fmt::format("the output is past the limit of {} MiB; try --answers-only",
                          limits::output_bytes >> 20));
}

}  // namespace showwork
