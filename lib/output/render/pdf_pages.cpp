#include "output/render/pdf_pages.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

[[noreturn]] void refuse_pdf() {
  throw Error(
      "the PDF that pdflatex wrote cannot be split into papers; remove any setting of PDF "
      "compression from the preamble");
}

std::string_view after_word(std::string_view text, std::string_view word) {
  const std::size_t at = text.find(word);
  if (at == nowhere) refuse_pdf();
  return text.substr(at + word.size());
}

std::size_t take_count(std::string_view& text) {
  text = trim(text);
  const auto count = whole_number(take_digits(text));
  if (!count) refuse_pdf();
  return *count;
}

std::size_t count_after(std::string_view text, std::string_view word) {
  text = after_word(text, word);
  return take_count(text);
}

}  // namespace

PdfPages::PdfPages(std::string_view pdf) {
  const std::size_t last = pdf.rfind("startxref");
  if (last == nowhere) refuse_pdf();
  const std::size_t table = count_after(pdf.substr(last), "startxref");
  if (table >= pdf.size() || !pdf.substr(table).starts_with("xref")) refuse_pdf();

  std::string_view rest = after_word(pdf.substr(table), "xref\n0");
  const std::size_t count = take_count(rest);
  std::map<std::size_t, std::size_t, std::greater<>> numbers_by_offset;
  for (std::size_t number = 0; number < count; ++number) {
    const std::size_t offset = take_count(rest);
    take_count(rest);
    if (rest.starts_with(" n")) numbers_by_offset[offset] = number;
    rest = after_word(rest, "\n");
  }
  for (std::size_t end = table; const auto& [offset, number] : numbers_by_offset) {
    const std::string_view object = after_word(pdf.substr(offset, end - offset), "obj");
    objects_[number] = object.substr(0, object.rfind("endobj"));
    end = offset;
  }
  find_pages(count_after(objects_.at(count_after(rest, "/Root")), "/Pages"));
}

void PdfPages::find_pages(std::size_t tree) {
  const std::string_view object = objects_.at(tree);
  if (object.find("/Kids") == nowhere) return pages_.push_back(tree);
  std::string_view kids = after_word(after_word(object, "/Kids"), "[");
  for (; !trim(kids).starts_with(']'); kids = after_word(kids, "R")) find_pages(take_count(kids));
}

/// With each "12 0 R" before its stream made to refer to a copy.
std::string PdfBinder::renumbered(const PdfPages& source, std::string_view object, Copies& copies) {
  constexpr std::string_view ending = " 0 R";
  const std::size_t stream = std::min(object.find("stream\n"), object.size());
  std::string_view head = object.substr(0, stream);
  std::string result;
  for (std::size_t at = 0; (at = head.find(ending)) != nowhere;) {
    const std::size_t begin = head.substr(0, at).find_last_not_of("0123456789") + 1;
    const auto number = whole_number(head.substr(begin, at - begin));
    result += head.substr(0, begin);
    const bool is_parent = result.ends_with("/Parent ");
    const std::size_t copied = is_parent ? 2 : copy(source, number.value_or(0), copies);
    result += copied == 0 ? "null" : fmt::format("{}{}", copied, ending);
    head.remove_prefix(at + ending.size());
  }
  return result.append(head).append(object.substr(stream));
}

/// 0 for a page, so that no link can bring another student's page along.
std::size_t PdfBinder::copy(const PdfPages& source, std::size_t number, Copies& copies) {
  if (const auto [known, fresh] = copies.try_emplace(number, 0); !fresh) return known->second;
  if (!source.objects_.contains(number) || has(source.pages_, number)) return 0;
  std::string object = renumbered(source, source.objects_.at(number), copies);
  const std::size_t hash = std::hash<std::string>()(object);
  for (auto [same, end] = numbers_by_hash_.equal_range(hash); same != end; ++same) {
    if (objects_[same->second - 1] == object) return copies[number] = same->second;
  }
  objects_.push_back(std::move(object));
  numbers_by_hash_.emplace(hash, objects_.size());
  return copies[number] = objects_.size();
}

void PdfBinder::add(const PdfPages& source, std::size_t first, std::size_t count) {
  if (first + count > source.size()) refuse_pdf();
  Copies copies;
  for (std::size_t i = first; i < first + count; ++i) {
    objects_.push_back(renumbered(source, source.objects_.at(source.pages_[i]), copies));
    pages_.push_back(objects_.size());
  }
}

void PdfBinder::finish_leaf() {
  if (pages_.size() % 2 == 0) return;
  const std::string_view box = after_word(objects_[pages_.back() - 1], "/MediaBox");
  objects_.push_back(
      fmt::format("\n<< /Type /Page /Parent 2 0 R /Resources << >> /MediaBox{}] >>\n",
                  box.substr(0, box.find(']'))));
  pages_.push_back(objects_.size());
}

std::string PdfBinder::finish() const {
  std::string kids;
  for (const std::size_t page : pages_) kids += fmt::format("{} 0 R\n", page);
  std::string pdf = "%PDF-1.5\n%\xD0\xD4\xC5\xD8\n";
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects_.size() + 1);
  std::size_t number = 0;
  const auto write = [&](std::string_view object) {
    table += fmt::format("{:010} 00000 n \n", pdf.size());
    pdf.append(fmt::format("{} 0 obj", ++number)).append(object).append("endobj\n");
  };
  write("\n<< /Type /Catalog /Pages 2 0 R >>\n");
  write(fmt::format("\n<< /Type /Pages /Count {} /Kids [{}] >>\n", pages_.size(), kids));
  std::for_each(objects_.begin() + 2, objects_.end(), write);
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", pdf, table,
                     number + 1, pdf.size());
}

}  // namespace showwork
