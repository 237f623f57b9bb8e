#include "core/archive/zip_reader.hpp"

#include <cstdio>
#include <system_error>

#include <minizip/unzip.h>

#include "core/archive/borrowed_stream.hpp"
#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr std::size_t longest_item_name = 1'000;

[[noreturn]] void fail_as_damaged() { throw Error("the zip archive is damaged or cut off"); }
[[noreturn]] void fail_to_unpack() {
  throw Error("it is damaged, or is packed by a method other than deflate");
}

}  // namespace

void ZipReader::CloseArchive::operator()(void* archive) const { unzClose(archive); }

std::unique_ptr<ZipReader> ZipReader::of_file(const std::string& path, std::size_t most_items) {
  std::unique_ptr<ZipReader> reader(new ZipReader);
  try {
    reader->open(open_stream(path, "rb"), most_items);
  } catch (const std::system_error& error) {
    throw Error(error.code().message());
  }
  return reader;
}

std::unique_ptr<ZipReader> ZipReader::of_bytes(std::string bytes, std::size_t most_items) {
  std::unique_ptr<ZipReader> reader(new ZipReader);
  reader->bytes_ = std::move(bytes);
  reader->open(Stream(fmemopen(reader->bytes_.data(), reader->bytes_.size(), "rb")), most_items);
  return reader;
}

void ZipReader::open(Stream stream, std::size_t most_items) {
  stream_ = std::move(stream);
  if (!stream_ || fseeko(stream_.get(), 0, SEEK_END) != 0) fail_as_damaged();
  auto unclaimed = static_cast<std::uint64_t>(ftello(stream_.get()));
  zlib_filefunc64_def functions = borrowed(stream_.get());
  archive_.reset(unzOpen2_64("", &functions));
  unz_global_info64 whole{};
  if (!archive_ || unzGetGlobalInfo64(archive_.get(), &whole) != UNZ_OK) fail_as_damaged();

  std::string buffer(longest_item_name, '\0');
  std::size_t count = 0;
  int status = whole.number_entry == 0 ? UNZ_END_OF_LIST_OF_FILE : unzGoToFirstFile(archive_.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(archive_.get())) {
    if (std::max<std::uint64_t>(++count, whole.number_entry) > most_items) {
      throw Error("the zip archive has more than the limit of {} entries", grouped(most_items));
    }
    Item item = current_item(buffer);
    // Entries that share their bytes make a small archive unpack without end.
    if (item.packed_size > unclaimed) fail_as_damaged();
    unclaimed -= item.packed_size;
    if (!item.name.ends_with('/')) items_.push_back(std::move(item));
  }
  // At a count of 65,535, minizip reads on until something fails.
  if (status != UNZ_END_OF_LIST_OF_FILE && count != whole.number_entry) fail_as_damaged();
}

ZipReader::Item ZipReader::current_item(std::string& buffer) const {
  unz_file_info64 info{};
  unz64_file_pos place{};
  if (unzGetCurrentFileInfo64(archive_.get(), &info, buffer.data(), buffer.size(), nullptr, 0,
                              nullptr, 0) != UNZ_OK ||
      unzGetFilePos64(archive_.get(), &place) != UNZ_OK) {
    fail_as_damaged();
  }
  std::string name = buffer.substr(0, info.size_filename);
  // The format's own encoding. Many tools write UTF-8 without the flag that says so.
  if (!is_utf8(name)) name = to_utf8(name, Encoding("ibm437"));
  std::ranges::replace(name, '\\', '/');
  const auto zip64 = info.size_file_extra == 0
                         ? std::nullopt
                         : read_zip64_entry(stream_.get(), place.pos_in_zip_directory);
  return {.name = std::move(name),
          .size = zip64 ? zip64->size : info.uncompressed_size,
          .packed_size = zip64 ? zip64->packed_size : info.compressed_size,
          .encrypted = (info.flag & 1U) != 0,
          .offset = place.pos_in_zip_directory,
          .number = place.num_of_file,
          .zip64 = zip64};
}

std::string ZipReader::unpack(const Item& item) const {
  if (item.encrypted) throw Error("it is encrypted; pack it without a password");
  const std::scoped_lock lock(reading_);
  if (item.zip64) {
    if (auto bytes = unpack_zip64_entry(stream_.get(), *item.zip64)) return *std::move(bytes);
    fail_to_unpack();
  }
  const unz64_file_pos place{item.offset, item.number};
  if (unzGoToFilePos64(archive_.get(), &place) != UNZ_OK ||
      unzOpenCurrentFile(archive_.get()) != UNZ_OK) {
    fail_to_unpack();
  }
  std::string bytes(item.size, '\0');
  const int count =
      unzReadCurrentFile(archive_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
  const bool checks = unzCloseCurrentFile(archive_.get()) == UNZ_OK;
  if (!checks || count != std::ssize(bytes)) throw Error("it is damaged within its zip archive");
  return bytes;
}

}  // namespace showwork
