#pragma once

#include "core/base/prelude.hpp"

/// docs/limits.md states these.
namespace showwork::limits {

// Past one of these, the whole run is refused.
inline constexpr std::size_t submissions = 250'000;
/// All that is to be read from zip archives.
inline constexpr std::size_t unpacked_bytes = std::size_t{512} << 20;
inline constexpr std::size_t jobs = 256;

// Past one of these, one submission is unreadable.
inline constexpr std::size_t own_zip_entries = 100;
inline constexpr std::size_t own_zip_bytes = std::size_t{32} << 20;
/// How many times smaller a zip archive may make a file that is larger than `freely_packed_bytes`.
inline constexpr std::size_t packing = 400;
inline constexpr std::size_t freely_packed_bytes = std::size_t{64} << 10;
inline constexpr std::size_t sheet_lines = 20'000;

/// In a larger class, a sheet is not compared with every student's variant.
inline constexpr std::size_t compared_variants = 2'000;

/// `to-mark.csv` quotes at most this much of a student's text.
inline constexpr std::size_t quoted_bytes = 4'000;

}  // namespace showwork::limits
