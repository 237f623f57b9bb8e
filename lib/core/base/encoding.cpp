#include <unicode/ucnv.h>

#include "core/base/error.hpp"

namespace showwork {
namespace {

// The C library's iconv loads its tables at run time, which a static program cannot rely on.
icu::LocalUConverterPointer converter_for(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  return converter;
}

std::string converted(std::string_view bytes, const char* encoding) {
  std::string text(4 * bytes.size(), '\0');
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t size =
      ucnv_toAlgorithmic(UCNV_UTF8, converter_for(encoding).getAlias(), text.data(),
                         static_cast<std::int32_t>(text.size()), bytes.data(),
                         static_cast<std::int32_t>(bytes.size()), &status);
  if (U_SUCCESS(status) != 0) return text.substr(0, size);
  throw Error("the file is not valid {}; save it as UTF-8", printable(encoding));
}

/// The encoding that a byte-order mark names, or null.
const char* marked_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
  // The other marks that ICU knows are obsolete, and plain text can begin with them.
  return name != nullptr && bytes.find_first_of("\xEF\xFE\xFF") <= 2 ? name : nullptr;
}

bool is_utf8_text(std::string_view bytes) { return bytes.find('\0') == nowhere && is_utf8(bytes); }

[[noreturn]] void refuse_unknown_encoding(std::string_view bytes) {
  const std::size_t line = 1 + *position_where(split(bytes, '\n'), std::not_fn(is_utf8_text));
  throw Error(
      "line {} is not UTF-8 text; save the file as UTF-8, or name its encoding, as in "
      "--encoding {}",
      line, bytes.find('\0') == nowhere ? "windows-1252" : "utf-16le");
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
    if (bytes.starts_with(signature)) throw Error("the file is {}; save it as plain text", format);
  }
}

void unify_line_ends(std::string& text) {
  if (text.find('\r') == nowhere) return;
  std::size_t size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[size++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(size);
}

}  // namespace

Encoding::Encoding(std::string_view name) : name_(name) {
  if (name.empty() || converter_for(name_.c_str()).isNull() != 0) {
    throw Error("no encoding is named {}; use a name such as windows-1250 or shift_jis",
                in_quotes(name));
  }
}

std::string to_utf8(std::string_view bytes, const Encoding& encoding) {
  return converted(bytes, encoding.name().c_str());
}

std::string decode_text(std::string bytes, const Encoding& encoding) {
  refuse_documents(bytes);
  if (const char* marked = marked_encoding(bytes)) {
    bytes = converted(bytes, marked);
  } else if (!is_utf8_text(bytes)) {
    if (encoding.name().empty()) refuse_unknown_encoding(bytes);
    bytes = to_utf8(bytes, encoding);
  }
  constexpr std::string_view byte_order_mark = "\uFEFF";
  while (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (bytes.find('\0') != nowhere) throw Error("the file holds binary data; save it as plain text");
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end-of-file mark that `copy` appends.
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace showwork
