#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/base/files.hpp"

namespace showwork {

ScratchFolder::ScratchFolder() {
  std::error_code unusable;
  path_ = std::filesystem::temp_directory_path(unusable) / "showwork-XXXXXX";
  if (!unusable && mkdtemp(path_.data()) == nullptr) unusable = {errno, std::generic_category()};
  if (unusable) throw Error("cannot use the folder for temporary files: " + unusable.message());
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const {
  return std::filesystem::path(path_) / name;
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::error_code left_to_the_write;
  create_directories(std::filesystem::path(path(name)).parent_path(), left_to_the_write);
  write_file(path(name), bytes);
  return path(name);
}

std::string ScratchFolder::read(std::string_view name) const {
  std::ifstream file(path(name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace showwork
