#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A new temporary folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  /// Throws Error if it cannot be made.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path(std::string_view name = "") const;
  /// Writes these very bytes, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  /// Empty if there is no such file.
  std::string read(std::string_view name) const;

 private:
  std::string path_;
};

}  // namespace showwork
