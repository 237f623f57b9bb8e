#pragma once

#include "core/base/unicode.hpp"

namespace showwork {

/// docs/limits.md states these.
namespace limits {
/// With its pictures.
inline constexpr std::size_t document_bytes = std::size_t{32} << 20;
inline constexpr std::size_t document_files = 5'000;
/// All the XML that is read from one document or workbook.
inline constexpr std::size_t xml_bytes = std::size_t{32} << 20;
inline constexpr std::size_t xml_elements = 1'000'000;
inline constexpr std::size_t html_tags = 20'000;
inline constexpr std::size_t html_memory = std::size_t{256} << 20;
inline constexpr std::size_t transcript_bytes = std::size_t{2} << 20;
}  // namespace limits

/// A document as plain text: `~~9~~` is struck out, `2^3` is a power, `log_2` has a subscript,
/// `(a)/(b)` is a fraction, and a table has ` | ` between its cells.
struct Transcript {
  std::string text;
  /// Each sort of thing in it that did not become text: "a picture".
  std::vector<std::string> unread;
  /// A PDF's text has lost its powers and strike-outs, so it may say something else.
  bool from_pdf = false;
};

/// The text of a PDF, or nothing if it cannot be had. Any thread may call it.
using PdfReader = Callback<std::optional<std::string>(std::string_view pdf)>;

/// What a file's bytes are read with.
struct Decoders {
  Encoding encoding;
  PdfReader pdf;  // It may be null.
};

/// ".txt", in lower case; empty if it has none.
std::string extension_of(std::string_view path);

/// Whether it is named as a .docx, .odt, RTF, HTML or PDF file is.
bool is_named_as_document(std::string_view path);

/// Reads any of those, or plain text. Throws Error.
Transcript transcribe(std::string_view path, std::string bytes, const Decoders& decoders = {});

Transcript transcribe_html(std::string_view page);

struct Worksheet {
  std::string name;
  /// Its cells as a spreadsheet shows them, with each row on the line of its number.
  std::string csv;
};

/// The sheets of an .xlsx file that are neither hidden nor empty. Throws Error.
std::vector<Worksheet> read_workbook(std::string bytes);

}  // namespace showwork
