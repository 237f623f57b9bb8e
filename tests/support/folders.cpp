#include "support/folders.hpp"

#include <filesystem>

namespace showwork::testing {

std::string source_path(std::string_view relative) {
  return std::filesystem::path(SHOWWORK_SOURCE_DIR) / relative;
}

}  // namespace showwork::testing
