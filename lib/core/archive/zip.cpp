#include "core/archive/zip.hpp"

#include <ranges>
#include <system_error>

#include <minizip/unzip.h>
#include <minizip/zip.h>

namespace showwork {
namespace {

[[noreturn]] void fail_as_damaged() { throw Error("the zip archive is damaged or cut off"); }
[[noreturn]] void fail_to_unpack() {
  throw Error("it is damaged, or is packed by a method other than deflate");
}

/// Has minizip work on a stream that is open already, and leave it open.
zlib_filefunc64_def borrowed(std::FILE* stream) {
  zlib_filefunc64_def functions{};
  fill_fopen64_filefunc(&functions);
  functions.opaque = stream;
  functions.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
  functions.zclose_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
  return functions;
}

// minizip 1.1, which Debian 12 has, lists a ZIP64 entry but never reads its 64-bit sizes and
// offset. Many servers write such entries, however small they are. See sections 4.3.7, 4.3.12
// and 4.5.3 of PKWARE's APPNOTE.TXT.

/// Short if the archive ends first.
std::string read_at(std::FILE* archive, std::uint64_t offset, std::size_t size) {
  if (fseeko(archive, static_cast<off_t>(offset), SEEK_SET) != 0) return "";
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, size, archive));
  return bytes;
}

/// A little-endian number. What lies past the end counts as 0.
std::uint64_t field(std::string_view bytes, std::size_t offset, std::size_t size) {
  const std::string_view digits = bytes.substr(std::min(offset, bytes.size()), size);
  std::uint64_t value = 0;
  for (const unsigned char byte : std::views::reverse(digits)) value = value << 8 | byte;
  return value;
}

std::string_view zip64_block(std::string_view extra) {
  constexpr std::uint64_t zip64_tag = 1;
  while (extra.size() >= 4) {
    const std::string_view block = take_bytes(extra, 4 + field(extra, 2, 2));
    if (field(block, 0, 2) == zip64_tag) return block.substr(4);
  }
  return {};
}

/// Reads the item's 64-bit fields from the central directory, if it has any.
void widen(ZipReader::Item& item, std::FILE* archive) {
  constexpr std::size_t header_size = 46;
  constexpr std::uint64_t see_block = 0xFFFFFFFF;
  const std::string header = read_at(archive, item.offset, header_size);
  std::array fields{field(header, 24, 4), field(header, 20, 4), field(header, 42, 4)};
  if (!has(fields, see_block)) return;
  const std::string extra =
      read_at(archive, item.offset + header_size + field(header, 28, 2), field(header, 30, 2));
  for (std::size_t taken = 0; std::uint64_t& value : fields) {
    if (value == see_block) value = field(zip64_block(extra), 8 * taken++, 8);
  }
  std::tie(item.size, item.packed_size, item.zip64_header) = std::tuple_cat(fields);
}

std::string inflated(std::string packed, std::size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(size)};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) fail_to_unpack();
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  if (!whole) fail_to_unpack();
  return bytes;
}

std::string unpack_zip64(const ZipReader::Item& item, std::FILE* archive) {
  constexpr std::size_t header_size = 30;
  const std::string header = read_at(archive, *item.zip64_header, header_size);
  const bool is_deflated = item.method == Z_DEFLATED;
  if (!header.starts_with("PK\3\4") || (item.method != 0 && !is_deflated)) fail_to_unpack();
  const auto start = *item.zip64_header + header_size + field(header, 26, 2) + field(header, 28, 2);
  // Deflating never doubles a file, and only the unpacked size has been held to a limit.
  std::string bytes = read_at(archive, start, std::min(item.packed_size, 2 * item.size + 64));
  if (is_deflated) bytes = inflated(std::move(bytes), item.size);
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  if (bytes.size() != item.size || checksum != item.checksum) fail_to_unpack();
  return bytes;
}

ZipReader::Item current_item(unzFile archive, std::FILE* stream) {
  std::array<char, 1'000> buffer{};
  unz_file_info64 info{};
  unz64_file_pos place{};
  const int status =
      unzGetCurrentFileInfo64(archive, &info, buffer.data(), buffer.size(), nullptr, 0, nullptr, 0);
  if (status != UNZ_OK || unzGetFilePos64(archive, &place) != UNZ_OK) fail_as_damaged();
  std::string name(buffer.data(), std::min(info.size_filename, buffer.size()));
  // The format's own encoding. Many tools write UTF-8 without the flag that says so.
  if (!is_utf8(name)) name = to_utf8(name, Encoding("ibm437"));
  ZipReader::Item item{.name = replace_all(name, "\\", "/"),
                       .size = info.uncompressed_size,
                       .packed_size = info.compressed_size,
                       .encrypted = (info.flag & 1U) != 0,
                       .method = info.compression_method,
                       .checksum = info.crc,
                       .offset = place.pos_in_zip_directory,
                       .number = place.num_of_file};
  if (info.size_file_extra > 0) widen(item, stream);
  return item;
}

bool add_file(zipFile archive, const ZippedFile& file) {
  constexpr uLong made_on_unix = 3 << 8 | 20;  // Or the file's mode would be ignored.
  constexpr uLong name_is_utf8 = 1 << 11;
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                          .external_fa = (file.executable ? 0100755UL : 0100644UL) << 16};
  const int status = zipOpenNewFileInZip4(
      archive, file.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED,
      0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, name_is_utf8);
  const auto size = static_cast<unsigned>(file.content.size());
  return status == ZIP_OK && zipWriteInFileInZip(archive, file.content.data(), size) == ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

std::unique_ptr<ZipReader> ZipReader::of_file(const std::string& path, std::size_t most_items) {
  std::unique_ptr<ZipReader> reader(new ZipReader);
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) throw Error(std::generic_category().message(errno));
  reader->open(stream, most_items);
  return reader;
}

std::unique_ptr<ZipReader> ZipReader::of_bytes(std::string bytes, std::size_t most_items) {
  std::unique_ptr<ZipReader> reader(new ZipReader);
  reader->bytes_ = std::move(bytes);
  reader->open(fmemopen(reader->bytes_.data(), reader->bytes_.size(), "rb"), most_items);
  return reader;
}

void ZipReader::open(std::FILE* stream, std::size_t most_items) {
  stream_.reset(stream);
  if (!stream_ || fseeko(stream, 0, SEEK_END) != 0) fail_as_damaged();
  auto unclaimed = static_cast<std::uint64_t>(ftello(stream));
  zlib_filefunc64_def functions = borrowed(stream);
  archive_.reset(unzOpen2_64("", &functions), unzClose);
  unz_global_info64 whole{};
  if (!archive_ || unzGetGlobalInfo64(archive_.get(), &whole) != UNZ_OK) fail_as_damaged();

  std::size_t count = 0;
  int status = whole.number_entry == 0 ? UNZ_END_OF_LIST_OF_FILE : unzGoToFirstFile(archive_.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(archive_.get())) {
    if (std::max<std::uint64_t>(++count, whole.number_entry) > most_items) {
      throw Error("the zip archive has more than the limit of {} entries", grouped(most_items));
    }
    Item item = current_item(archive_.get(), stream);
    // Entries that share their bytes make a small archive unpack without end.
    if (item.packed_size > unclaimed) fail_as_damaged();
    unclaimed -= item.packed_size;
    if (!item.name.ends_with('/')) items_.push_back(std::move(item));
  }
  // At a count of 65,535, minizip reads on until something fails.
  if (status != UNZ_END_OF_LIST_OF_FILE && count != whole.number_entry) fail_as_damaged();
}

std::string ZipReader::unpack(const Item& item) const {
  if (item.encrypted) throw Error("it is encrypted; pack it without a password");
  const std::scoped_lock lock(reading_);
  if (item.zip64_header) return unpack_zip64(item, stream_.get());
  unzFile archive = archive_.get();
  const unz64_file_pos place{item.offset, item.number};
  if (unzGoToFilePos64(archive, &place) != UNZ_OK) fail_to_unpack();
  if (unzOpenCurrentFile(archive) != UNZ_OK) fail_to_unpack();
  std::string bytes(item.size, '\0');
  const int count = unzReadCurrentFile(archive, bytes.data(), static_cast<unsigned>(bytes.size()));
  const bool checks = unzCloseCurrentFile(archive) == UNZ_OK;
  if (!checks || count != std::ssize(bytes)) throw Error("it is damaged within its zip archive");
  return bytes;
}

std::string zip_of(const std::vector<ZippedFile>& files) {
  try {
    const Stream scratch(std::tmpfile());
    if (!scratch) throw_last_error();
    zlib_filefunc64_def functions = borrowed(scratch.get());
    zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool whole = archive != nullptr;
    for (const ZippedFile& file : files) whole = whole && add_file(archive, file);
    if (zipClose(archive, nullptr) != ZIP_OK || !whole || fseeko(scratch.get(), 0, SEEK_SET) != 0) {
      throw_last_error();
    }
    return read_all(scratch.get(), limits::output_bytes);
  } catch (const std::system_error& error) {
    throw Error("cannot make the zip archive: {}", error.code().message());
  }
}

}  // namespace showwork
