#pragma once

#include "core/base/encoding.hpp"

namespace showwork {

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
using PdfReader = std::function<std::optional<std::string>(std::string_view pdf)>;

/// What a file's bytes are read with.
struct Decoders {
  Encoding encoding;
  /// It may be null.
  PdfReader pdf;
};

/// ".txt", in lower case; empty if it has none.
std::string extension_of(std::string_view path);

/// Whether it is named as a .docx, .odt, RTF, HTML or PDF file is.
bool is_named_as_document(std::string_view path);

/// Reads any of those, or plain text. Throws Error.
Transcript transcribe(std::string_view path, std::string bytes, const Decoders& decoders = {});

Transcript transcribe_html(std::string_view page);

}  // namespace showwork
