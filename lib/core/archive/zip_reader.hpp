#pragma once

#include <mutex>

#include "core/archive/zip64.hpp"
#include "core/base/stream.hpp"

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
    /// Where it is listed.
    std::uint64_t offset = 0;
    std::uint64_t number = 0;
    std::optional<Zip64Entry> zip64;
  };

  // Each of these throws Error if the archive is damaged, or lists more than `most_items`.
  static std::unique_ptr<ZipReader> of_file(const std::string& path, std::size_t most_items);
  static std::unique_ptr<ZipReader> of_bytes(std::string bytes, std::size_t most_items);

  /// Its files, without its folders.
  const std::vector<Item>& items() const { return items_; }

  /// Throws Error if it is damaged or encrypted. Look at its size first.
  std::string unpack(const Item& item) const;

 private:
  struct CloseArchive {
    void operator()(void* archive) const;
  };

  ZipReader() = default;
  void open(Stream stream, std::size_t most_items);
  Item current_item(std::string& buffer) const;

  std::string bytes_;
  Stream stream_;
  std::unique_ptr<void, CloseArchive> archive_;
  std::vector<Item> items_;
  mutable std::mutex reading_;
};

}  // namespace showwork
