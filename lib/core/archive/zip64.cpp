#include "core/archive/zip64.hpp"

#include <ranges>

#include <zlib.h>

namespace showwork {
namespace {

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
    const std::string_view block = extra.substr(4, field(extra, 2, 2));
    if (field(extra, 0, 2) == zip64_tag) return block;
    extra.remove_prefix(4 + block.size());
  }
  return {};
}

std::optional<std::string> inflated(std::string packed, std::size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(size)};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return std::nullopt;
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  if (!whole) return std::nullopt;
  return bytes;
}

}  // namespace

std::optional<Zip64Entry> read_zip64_entry(std::FILE* archive, std::uint64_t listed_at) {
  constexpr std::size_t header_size = 46;
  constexpr std::uint64_t see_block = 0xFFFFFFFF;
  const std::string header = read_at(archive, listed_at, header_size);
  Zip64Entry entry{.size = field(header, 24, 4),
                   .packed_size = field(header, 20, 4),
                   .local_header = field(header, 42, 4),
                   .method = field(header, 10, 2),
                   .checksum = field(header, 16, 4)};
  if (std::max({entry.size, entry.packed_size, entry.local_header}) != see_block) {
    return std::nullopt;
  }
  const std::string extra =
      read_at(archive, listed_at + header_size + field(header, 28, 2), field(header, 30, 2));
  std::size_t taken = 0;
  for (std::uint64_t* value : {&entry.size, &entry.packed_size, &entry.local_header}) {
    if (*value == see_block) *value = field(zip64_block(extra), 8 * taken++, 8);
  }
  return entry;
}

std::optional<std::string> unpack_zip64_entry(std::FILE* archive, const Zip64Entry& entry) {
  constexpr std::size_t header_size = 30;
  const std::string header = read_at(archive, entry.local_header, header_size);
  if (!header.starts_with("PK\3\4") || (entry.method != 0 && entry.method != Z_DEFLATED)) {
    return std::nullopt;
  }
  // Deflating never doubles a file, and only the unpacked size has been held to a limit.
  std::optional<std::string> bytes = read_at(
      archive, entry.local_header + header_size + field(header, 26, 2) + field(header, 28, 2),
      std::min(entry.packed_size, 2 * entry.size + 64));
  if (entry.method == Z_DEFLATED) bytes = inflated(*std::move(bytes), entry.size);
  if (!bytes || bytes->size() != entry.size) return std::nullopt;
  const auto* first = reinterpret_cast<const Bytef*>(bytes->data());
  if (crc32_z(0, first, bytes->size()) != entry.checksum) return std::nullopt;
  return bytes;
}

}  // namespace showwork
