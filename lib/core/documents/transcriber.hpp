#pragma once

#include "core/documents/transcript.hpp"

namespace showwork::documents {

/// How a piece of text is set, from the outside in: `~` struck out, `^` raised, `_` lowered.
using Marks = std::string;

/// How a word processor sets a run of text.
struct Look {
  bool struck = false;
  bool hidden = false;
  /// Above 0 if it is raised, and below if it is lowered.
  int rise = 0;

  Marks marks() const;
};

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
  bool ends_in_space() const;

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
  /// Where each of `marks_` begins.
  std::vector<std::size_t> starts_;
  /// Whether the text ends in a power or subscript that has no brackets.
  bool ends_in_script_ = false;
  std::vector<Table> tables_;
  std::vector<std::string> unread_;
  std::size_t written_ = 0;
};

}  // namespace showwork::documents
