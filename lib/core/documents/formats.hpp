#pragma once

#include "core/archive/zip.hpp"
#include "core/documents/transcript.hpp"

// What the readers of all formats share: a tree to walk through, and a Transcriber to write to.

namespace showwork::documents {

/// An element of XML or HTML, or a piece of text, which has no name. Names have no prefix.
struct Element {
  std::string name;
  std::string text;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Element> children;

  bool exists() const { return !name.empty(); }
  /// Whether its name is one of these, which have spaces between them.
  bool is_any(std::string_view names) const { return is_word_in(name, names); }
  /// Empty if it has none.
  std::string_view attribute(std::string_view key) const;
  /// An attribute that is a count. It is capped, so that it is safe to repeat something so often.
  std::size_t count(std::string_view key, std::size_t otherwise) const;
  /// Its first child of that name, or an element that does not exist.
  const Element& operator[](std::string_view child) const;
  std::string all_text() const;
  /// Visits the outermost elements of that name within it.
  void for_each(std::string_view wanted, const Callback<void(const Element&)>& visit) const;
};

/// That element, or for null one that does not exist.
const Element& or_absent(const Element* element);

/// The `html` element. Throws Error past a limit.
Element parse_html(std::string_view page);

/// A zip archive of XML files, as an office document is. Everything here throws Error.
class Package {
 public:
  explicit Package(std::string bytes)
      : zip_(ZipReader::of_bytes(std::move(bytes), limits::document_files)) {}

  bool holds(std::string_view path) const {
    return has(zip_->items(), path, &ZipReader::Item::name);
  }
  /// The root of that file. It does not exist if the file does not.
  Element xml(std::string_view path);

 private:
  std::unique_ptr<ZipReader> zip_;
  std::size_t bytes_left_ = limits::xml_bytes;
  std::size_t elements_left_ = limits::xml_elements;
};

/// How a piece of text is set, from the outside in: `~` struck out, `^` raised, `_` lowered.
using Marks = std::string;

/// How a word processor sets a run of text.
struct Look {
  bool struck = false;
  bool hidden = false;
  int rise = 0;  // Above 0 if it is raised, and below if it is lowered.

  Marks marks() const;
};

/// 0 if `digits` does not begin with one.
unsigned hexadecimal(std::string_view digits);

/// The number of a list's item, in the style `1`, `a`, `A`, `i` or `I`.
std::string list_number(std::size_t number, std::string_view style);

/// Builds a Transcript, as a reader of any format walks through its document. Throws Error if the
/// text grows past its limit.
class Transcriber {
 public:
  void write(std::string_view text, const Marks& marks = "");
  /// A character of the Symbol or Wingdings font, by its code there.
  void write_symbol(unsigned code, const Marks& marks);
  void break_line();
  /// The same, unless the line is empty.
  void end_line();
  bool ends_in_space() const { return text_.empty() || is_space(text_.back()); }

  /// Tables may be nested. Their cells are written one after another.
  void open_table();
  void end_cell(std::size_t columns = 1);
  void end_row();
  void close_table();

  /// Records that something, such as "a picture", cannot become text.
  void leave_out(std::string_view what);

  Transcript finish() &&;

 private:
  using Row = std::vector<std::string>;

  struct Table {
    std::string text_before;
    std::vector<Row> rows{1};
  };

  void set_marks(const Marks& marks);
  void close_mark();
  void count(std::size_t bytes);

  /// In a table, only the text of the present cell.
  std::string text_;
  Marks marks_;
  std::vector<std::size_t> starts_;  // Where each of `marks_` begins.
  /// Whether the text ends in a power or subscript that has no brackets.
  bool ends_in_script_ = false;
  std::vector<Table> tables_;
  std::vector<std::string> unread_;
  std::size_t written_ = 0;
};

// Each of these throws Error if the document is damaged or past a limit.

Transcript transcribe_docx(Package& package);
Transcript transcribe_odt(Package& package);
Transcript transcribe_rtf(std::string_view bytes);

/// An equation in MathML, as web pages and .odt files have them.
void write_mathml(Transcriber& out, const Element& math, const Marks& marks);
/// An equation in LaTeX, as an LMS's equation editor writes it.
void write_latex(Transcriber& out, std::string_view latex, const Marks& marks);
/// An equation in Word's own markup.
void write_word_math(Transcriber& out, const Element& math, const Marks& marks);

}  // namespace showwork::documents
