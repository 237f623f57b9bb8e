#include "course/grading/unpacking.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "course/grading/limits.hpp"

namespace showwork::grading {
namespace {

/// The archive may have been replaced since it was listed, so the item is checked again.
std::string unpack_item(const ZipReader& zip, std::size_t position) {
  if (position >= zip.items().size()) throw Error("its zip archive changed while it was read");
  check_size(zip.items()[position], limits::own_zip_bytes);
  return zip.unpack(zip.items()[position]);
}

}  // namespace

Opener opener_of(const std::string& path, std::size_t most_items) {
  return [=] { return ZipReader::of_file(path, most_items); };
}

Opener opener_within(const Opener& outer, std::size_t position) {
  return
      [=] { return ZipReader::of_bytes(unpack_item(*outer(), position), limits::own_zip_entries); };
}

Bytes item_of(const Archive& zip, const ZipReader::Item& item) {
  return [zip, &item] { return zip->unpack(item); };
}

void check_size(const ZipReader::Item& item, std::size_t most_bytes) {
  if (item.size > most_bytes) {
    throw Error(fmt::format("it is larger than the limit of {} MiB", most_bytes >> 20));
  }
  if (item.size > limits::answer_bytes && item.size / limits::packing > item.packed_size) {
    throw Error(fmt::format("it unpacks to more than the limit of {} times its size in the archive",
                            limits::packing));
  }
}

void unpack_into(std::span<SubmittedFile> submissions, const SmallArchive& archive) {
  Archive zip;
  for (const SmallArchive::Item& entry : archive.items) {
    submissions[entry.submission].bytes = held([&] {
      if (!zip) zip = archive.open();
      return unpack_item(*zip, entry.item);
    });
  }
}

}  // namespace showwork::grading
