#include "core/archive/zip.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/documents/transcript.hpp"
#include "fuzz/target.hpp"

namespace showwork::fuzz {
namespace {

void check_transcript(const Transcript& read) {
  require(is_utf8(read.text) && read.text.find('\0') == std::string::npos, "it is text");
}

/// A fuzzer cannot keep a zip's checksums right, so its input is the files, with a form feed
/// between each two.
std::string package_of(std::string_view bytes, const std::vector<std::string>& names) {
  const std::vector<std::string_view> pieces = split(bytes, '\f');
  std::vector<ZippedFile> files;
  for (std::size_t i = 0; i < pieces.size() && i < names.size(); ++i) {
    files.push_back({names[i], std::string(pieces[i])});
  }
  return zip_of(files);
}

}  // namespace

void html(std::string_view bytes) { check_transcript(transcribe("a.html", std::string(bytes))); }

void rtf(std::string_view bytes) { check_transcript(transcribe("a.rtf", std::string(bytes))); }

void docx(std::string_view bytes) {
  check_transcript(transcribe(
      "a.docx", package_of(bytes, {"word/document.xml", "word/styles.xml", "word/numbering.xml"})));
}

void odt(std::string_view bytes) {
  check_transcript(transcribe(
      "a.odt", package_of(bytes, {"content.xml", "styles.xml", "Object 1/content.xml"})));
}

void xlsx(std::string_view bytes) {
  for (const Worksheet& sheet :
       read_workbook(package_of(bytes, {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/a.xml",
                                        "xl/sharedStrings.xml", "xl/styles.xml"}))) {
    check_transcript({sheet.csv});
  }
}

}  // namespace showwork::fuzz
