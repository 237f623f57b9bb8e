#pragma once

#include <mutex>

#include "core/base/files.hpp"

namespace showwork {

/// A zip archive, from which any number of threads may read. Nothing is ever unpacked to disk.
class ZipReader {
 public:
  struct Item {
    /// As the archive has it, with `/` between folders. It may be any bytes.
    std::string name;
    /// What the archive says. No more than this is ever unpacked.
    std::uint64_t size = 0;
    std::uint64_t packed_size = 0;
    bool encrypted = false;
    std::uint64_t method = 0;
    std::uint64_t checksum = 0;
    /// Where it is listed.
    std::uint64_t offset = 0;
    std::uint64_t number = 0;
    /// Where its local header is, if it has any 64-bit field.
    std::optional<std::uint64_t> zip64_header;
  };

  // Each of these throws Error if the archive is damaged, or lists more than `most_items`.
  static std::unique_ptr<ZipReader> of_file(const std::string& path, std::size_t most_items);
  static std::unique_ptr<ZipReader> of_bytes(std::string bytes, std::size_t most_items);

  /// Its files, without its folders.
  const std::vector<Item>& items() const { return items_; }

  /// Throws Error if it is damaged or encrypted. Look at its size first.
  std::string unpack(const Item& item) const;

 private:
  ZipReader() = default;
  void open(std::FILE* stream, std::size_t most_items);

  std::string bytes_;
  Stream stream_;
  std::shared_ptr<void> archive_;
  std::vector<Item> items_;
  mutable std::mutex reading_;
};

struct ZippedFile {
  std::string name;
  std::string content;
  bool executable = false;
};

/// The bytes of a zip archive. The same files always give the same bytes. Throws Error.
std::string zip_of(const std::vector<ZippedFile>& files);

}  // namespace showwork
