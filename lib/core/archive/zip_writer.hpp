#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

struct ZippedFile {
  std::string name;
  std::string content;
  bool executable = false;
};

/// The bytes of a zip archive. The same files always give the same bytes. Throws Error.
std::string zip_of(const std::vector<ZippedFile>& files);

}  // namespace showwork
