#include "core/base/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::string_view mark;
  std::endian order;

  std::size_t unit_size() const { return mark.size(); }
};

// UTF-32's little-endian mark begins with UTF-16's, so it comes first.
constexpr std::array<WideEncoding, 4> wide_encodings{{
    {"\xFF\xFE\0\0"sv, std::endian::little},
    {"\0\0\xFE\xFF"sv, std::endian::big},
    {"\xFF\xFE"sv, std::endian::little},
    {"\xFE\xFF"sv, std::endian::big},
}};

std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) return encoding;
  }
  if (bytes.size() < 4 || bytes.size() % 2 != 0) return std::nullopt;
  const auto zero = [&](std::size_t i) { return bytes[i] == '\0'; };
  if (!zero(0) && zero(1) && !zero(2) && zero(3)) return wide_encodings[2];
  if (zero(0) && !zero(1) && zero(2) && !zero(3)) return wide_encodings[3];
  return std::nullopt;
}

char32_t take_unit(std::string_view& bytes, const WideEncoding& encoding) {
  const std::size_t size = encoding.unit_size();
  if (bytes.size() < size) throw Error("the file is cut off in the middle of a character");
  char32_t unit = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t at = encoding.order == std::endian::big ? i : size - 1 - i;
    unit = unit << 8 | static_cast<unsigned char>(bytes[at]);
  }
  bytes.remove_prefix(size);
  return unit;
}

std::string from_wide(std::string_view bytes, const WideEncoding& encoding) {
  std::string text;
  while (!bytes.empty()) {
    char32_t character = take_unit(bytes, encoding);
    if (character >= 0xD800 && character < 0xDC00) {
      character = 0x10000 + ((character & 0x3FF) << 10 | (take_unit(bytes, encoding) & 0x3FF));
    }
    append_character(text, character);
  }
  return text;
}

// The characters of the bytes from 0x80 on. Those past a table's end are their own code points.
constexpr std::u32string_view windows_1252 =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
constexpr std::u32string_view mac_roman =
    U"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
    U"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uFFFDÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

std::string from_code_page(std::string_view bytes) {
  // Excel's "CSV (Macintosh)" is all that still ends its lines with a bare CR.
  const bool is_mac =
      bytes.find('\r') != std::string_view::npos && bytes.find('\n') == std::string_view::npos;
  const std::u32string_view high = is_mac ? mac_roman : windows_1252;
  std::string text;
  for (const unsigned char byte : bytes) {
    const bool listed = byte >= 0x80 && byte < 0x80 + high.size();
    append_character(text, listed ? high[byte - 0x80] : byte);
  }
  return text;
}

void refuse_documents(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signatures{{
      {"%PDF-", "a PDF"},
      {"PK\x03\x04", "a zip archive or an office document"},
      {"\xD0\xCF\x11\xE0", "an office document"},
      {"{\\rtf", "rich text (RTF)"},
      {"\x89PNG", "a PNG image"},
      {"\xFF\xD8\xFF", "a JPEG image"},
      {"\x1F\x8B", "compressed with gzip"},
  }};
  for (const auto& [signature, format] : signatures) {
    if (bytes.starts_with(signature)) {
      throw Error(fmt::format("the file is {}; save it as plain text", format));
    }
  }
}

void unify_line_ends(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  std::size_t size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[size++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(size);
}

}  // namespace

std::string decode_text(std::string bytes) {
  refuse_documents(bytes);
  if (const auto encoding = wide_encoding_of(bytes)) bytes = from_wide(bytes, *encoding);
  constexpr std::string_view byte_order_mark = "\uFEFF";
  while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (bytes.find('\0') != std::string::npos) {
    throw Error("the file holds binary data; save it as plain text");
  }
  if (!is_utf8(bytes)) bytes = from_code_page(bytes);
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end-of-file mark that `copy` appends.
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace showwork
