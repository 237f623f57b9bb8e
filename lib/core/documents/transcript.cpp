#include "core/documents/transcript.hpp"

#include "core/documents/formats.hpp"

namespace showwork {
namespace {

bool is_web_page(std::string_view path, std::string_view bytes) {
  const auto opens_with = [start = trim(bytes.substr(0, 100))](std::string_view tag) {
    return std::ranges::equal(start.substr(0, tag.size()), tag, {}, to_lower);
  };
  return opens_with("<!doctype html") || opens_with("<html") ||
         extension_of(path).starts_with(".htm");
}

/// A word processor's page says which encoding it has.
Encoding encoding_of_page(std::string_view page, const Encoding& otherwise) {
  constexpr std::string_view label = "charset=";
  const std::size_t at = page.substr(0, 2'000).find(label);
  if (at == nowhere || is_utf8(page)) return otherwise;
  const std::string_view rest = strip(page.substr(at + label.size(), 40), "\"'");
  return Encoding(rest.substr(0, rest.find_first_of("\"'>; ")));
}

Transcript transcribe_package(std::string bytes) {
  documents::Package package(std::move(bytes));
  if (package.holds("word/document.xml")) return documents::transcribe_docx(package);
  if (package.holds("content.xml")) return documents::transcribe_odt(package);
  throw Error(
      "the file is a zip archive, or an office document other than .docx or .odt; save it as one "
      "of those, or as plain text");
}

Transcript transcribe_pdf(std::string_view bytes, const Decoders& decoders) {
  std::string text = (decoders.pdf ? decoders.pdf(bytes) : std::nullopt).value_or("");
  std::ranges::replace(text, '\f', '\n');
  if (trim(text).empty()) {
    throw Error(decoders.pdf ? "the file is a PDF with no text that can be read"
                             : "the file is a PDF, and pdftotext is not available to read it");
  }
  return {.text = decode_text(std::move(text)), .from_pdf = true};
}

}  // namespace

std::string extension_of(std::string_view path) {
  const std::string_view leaf = path.substr(path.rfind('/') + 1);
  return fold_case(leaf.substr(std::min(leaf.rfind('.'), leaf.size())));
}

bool is_named_as_document(std::string_view path) {
  const std::string type = extension_of(path);
  return is_word_in(type, ".docx .odt .rtf .pdf") || type.starts_with(".htm");
}

Transcript transcribe(std::string_view path, std::string bytes, const Decoders& decoders) {
  if (bytes.size() > limits::document_bytes) {
    throw Error("it is larger than the limit of {} MiB", limits::document_bytes >> 20);
  }
  if (bytes.starts_with("%PDF-")) return transcribe_pdf(bytes, decoders);
  if (bytes.starts_with("PK\x03\x04")) return transcribe_package(std::move(bytes));
  if (bytes.starts_with("{\\rtf")) return documents::transcribe_rtf(bytes);
  if (!is_web_page(path, bytes)) return {decode_text(std::move(bytes), decoders.encoding)};
  const Encoding encoding = encoding_of_page(bytes, decoders.encoding);
  return transcribe_html(decode_text(std::move(bytes), encoding));
}

}  // namespace showwork
