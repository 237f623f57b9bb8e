#pragma once

#include "core/base/prelude.hpp"

/// docs/limits.md states these.
namespace showwork::limits {

/// With its pictures.
inline constexpr std::size_t document_bytes = std::size_t{32} << 20;
inline constexpr std::size_t document_files = 5'000;
/// All the XML that is read from one document or workbook.
inline constexpr std::size_t xml_bytes = std::size_t{32} << 20;
inline constexpr std::size_t xml_elements = 1'000'000;
inline constexpr std::size_t html_tags = 20'000;
inline constexpr std::size_t html_memory = std::size_t{256} << 20;
inline constexpr std::size_t transcript_bytes = std::size_t{2} << 20;

}  // namespace showwork::limits
