#pragma once

#include <string>
#include <string_view>

namespace showwork::testing {

/// A path within the source tree.
std::string source_path(std::string_view relative);

/// A new folder that is removed with all it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path(std::string_view name = "") const;
  /// Writes these very bytes, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;

 private:
  std::string path_;
};

}  // namespace showwork::testing
