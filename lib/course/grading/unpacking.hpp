#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/archive/zip_reader.hpp"
#include "course/grading/submitted_file.hpp"

namespace showwork::grading {

using Archive = std::shared_ptr<const ZipReader>;
/// Throws Error if the archive is damaged, or has too many entries.
using Opener = std::function<Archive()>;

Opener opener_of(const std::string& path, std::size_t most_items);
/// For a student's own archive, which is the item at `position` of another.
Opener opener_within(const Opener& outer, std::size_t position);

/// The bytes are unpacked when needed, so the archive is kept open.
Bytes item_of(const Archive& zip, const ZipReader::Item& item);

/// Throws Error if an archive's file is too large to unpack.
void check_size(const ZipReader::Item& item, std::size_t most_bytes);

/// A folder may hold more small archives than can be kept open. So each is closed once it is
/// listed, and is opened again when the whole class has proved to be within the limits.
struct SmallArchive {
  struct Item {
    std::size_t item;
    std::size_t submission;
  };

  Opener open;
  std::vector<Item> items;
};

/// Gives its entries' submissions their bytes.
void unpack_into(std::span<SubmittedFile> submissions, const SmallArchive& archive);

}  // namespace showwork::grading
