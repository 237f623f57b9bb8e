#pragma once

#include <cstdio>

#include "core/base/prelude.hpp"

// minizip 1.1, which Debian 12 has, lists a ZIP64 entry but never reads its 64-bit sizes and
// offset. Many servers write such entries, however small they are. See sections 4.3.7, 4.3.12
// and 4.5.3 of PKWARE's APPNOTE.TXT.

namespace showwork {

struct Zip64Entry {
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t local_header = 0;
  std::uint64_t method = 0;
  std::uint64_t checksum = 0;
};

/// The entry at that offset of the central directory, if it has any 64-bit field.
std::optional<Zip64Entry> read_zip64_entry(std::FILE* archive, std::uint64_t listed_at);

/// Nothing if it is damaged, or is neither stored nor deflated.
std::optional<std::string> unpack_zip64_entry(std::FILE* archive, const Zip64Entry& entry);

}  // namespace showwork
