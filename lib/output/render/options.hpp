#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

struct RenderOptions {
  bool ascii = false;
  bool color = false;
  std::size_t width = 100;
};

}  // namespace showwork
