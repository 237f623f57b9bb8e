#pragma once

#include "core/base/lazy.hpp"
#include "output/figure/drawing.hpp"
#include "output/solution/answer.hpp"
#include "output/solution/text.hpp"

namespace showwork {

struct Heading {
  Text text;
  /// 1 is the highest below the title.
  int level = 1;
  /// The answers that its section is needed for, unless it is needed for all.
  std::optional<std::vector<AnswerName>> serves;
};

struct Paragraph {
  Text text;
};

/// An equation on a line of its own. Formulas in a row are set as one block.
struct Formula {
  Text text;
};

/// An item of a list. Items in a row are one list.
struct Item {
  Text text;
  /// Whether it belongs to the last item that is not.
  bool nested = false;
};

/// A warning.
struct Notice {
  Text text;
};

/// Empty space to work in, so many lines high.
struct Room {
  int lines = 0;
};

/// Labels side by side, each with a line to write on: "Name".
struct Blanks {
  std::vector<Text> labels;
};

/// A ruled table to write in. Its first row is its header.
struct TableToFill {
  std::vector<std::vector<Text>> rows;
};

/// Begins a division of the page, which lasts until its DivisionEnd.
struct Division {
  enum class Sort { problem, part, solution, item, quotation };

  Sort sort;
  /// "Problem 1.", "(a)", "2.". An item with none has a bullet.
  Text label;
  /// Its title and points, which come between the label and the first paragraph.
  Text lead;
  /// Of a problem or a part.
  std::string id;
};

struct DivisionEnd {};

struct Bitmap {
  std::string bytes;
  /// "png" or "jpeg".
  std::string_view type;
};

/// An author's picture. It is read only for a format that shows it.
struct Image {
  Lazy<Bitmap> bitmap;
  Text caption;
  /// That of its file, without the folder or the extension.
  std::string name;
  /// As a percentage of the line. With 0 it has its own size.
  int width = 0;
};

struct Figure {
  std::vector<Drawing> panels;
  /// Says what each kind of line and fill means.
  Text caption;
  /// Whether its frames go with those of the last table before it, so that a reader can step
  /// through both. Frame 0 comes before that table's first frame.
  bool follows_table = false;
  /// Its size, relative to the usual one.
  double zoom = 1;
  /// What a statement may call it: the ids of the problems and parts that it is for.
  std::vector<std::string> names;
  /// Whether it is left out unless a statement refers to it.
  bool dispensable = false;
};

/// Nothing if a panel's coordinates are too large or too close together to draw.
std::optional<Figure> if_legible(Figure figure);

/// Pseudocode, line for line.
struct Listing {
  std::string code;
};

struct Cell {
  Cell() = default;
  template <class Content>
    requires std::constructible_from<Text, Content>
  Cell(Content&& content) : text(std::forward<Content>(content)) {}

  Text text;
  bool highlighted = false;
};

/// A cell that draws the eye. Its text must say why, too, as not every page has colour.
Cell highlighted(Text text);

class Table {
 public:
  using Row = std::vector<Cell>;

  explicit Table(Row header) : header_(std::move(header)) {}

  /// A short row ends in empty cells. Past the limit on rows, it is only counted.
  void add_row(Row row);
  /// The rows added from now on belong to the next frame of a figure, counted from 1.
  void begin_frame() { frame_starts_.push_back(rows_.size()); }
  /// Whether further rows would only be counted, so that there is no need to build them.
  bool full() const;
  /// Counts rows that were not built.
  void omit_rows(std::size_t count) { omitted_ += count; }

  /// A line below it that explains its signs.
  void set_caption(Text caption) { caption_ = std::move(caption); }
  /// Calls `change` with each cell's text, but not those of the narrow form.
  void change_cells(const Callback<void(Text&)>& change);
  /// The same content in fewer columns, for a page on which this table does not fit.
  void set_narrow_form(Table table) { narrow_ = std::make_shared<Table>(std::move(table)); }

  const Row& header() const { return header_; }
  const std::vector<Row>& rows() const { return rows_; }
  /// The first row of each frame.
  const std::vector<std::size_t>& frame_starts() const { return frame_starts_; }
  const Text& caption() const { return caption_; }
  std::size_t omitted() const { return omitted_; }
  const Table* narrow_form() const { return narrow_.get(); }

 private:
  Row header_;
  std::vector<Row> rows_;
  Text caption_;
  std::vector<std::size_t> frame_starts_;
  std::size_t omitted_ = 0;
  std::shared_ptr<const Table> narrow_;
};

/// Whether each row of a table is a frame of the figure after it.
enum class Framing { none, by_row };

/// A table of `row_at(0)` to `row_at(rows - 1)`, or of the first few if they are many. So it is for
/// working, and not for the data of a question.
Table tabulate(Table::Row header, std::size_t rows, const Callback<Table::Row(std::size_t)>& row_at,
               Framing framing = Framing::none, std::size_t most = limits::working_rows);

/// The same, with a row for each item. `row_of` may take the item's position too.
template <std::ranges::random_access_range Range, class RowOf>
Table tabulate(Table::Row header, const Range& items, RowOf row_of,
               Framing framing = Framing::none) {
  const auto row_at = [&](std::size_t i) { return apply_at(row_of, std::begin(items)[i], i); };
  return tabulate(std::move(header), std::size(items), row_at, framing);
}

/// The same for the data of a question, so it leaves out only the rows past `most`.
template <class Item, class RowOf>
Table table_of_data(Table::Row header, const std::vector<Item>& items, RowOf row_of,
                    std::size_t most = limits::table_rows) {
  const auto row_at = [&](std::size_t i) { return apply_at(row_of, items[i], i); };
  return tabulate(std::move(header), items.size(), row_at, Framing::none, most);
}

using Step = std::variant<Heading, Paragraph, Formula, Item, Listing, Table, Figure, Image, Notice,
                          Room, Blanks, TableToFill, Division, DivisionEnd>;

/// Calls `change` with each Text of the step.
void change_texts(Step& step, const Callback<void(Text&)>& change);

/// The working of a solution, in the order that it is read. Arguments are as for `compose`.
class Steps {
 public:
  /// Figures take time to make, and not every format shows them.
  enum class Figures { unwanted, wanted };

  /// Brief working is what a lecturer's solution has: the idea, the main table and a figure, with
  /// one of several like cases worked.
  enum class Length { full, brief };

  Steps() = default;
  explicit Steps(Figures figures, Length length = Length::full)
      : figures_(figures), length_(length) {}

  bool wants_figures() const { return figures_ == Figures::wanted; }
  bool is_brief() const { return length_ == Length::brief; }

  template <class... Arguments>
  void heading(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    add(Heading{compose(pattern, arguments...)});
  }

  template <class... Arguments>
  void say(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    add(Paragraph{compose(pattern, arguments...)});
  }

  /// All of it is mathematics, with no need of `$`.
  template <class... Arguments>
  void formula(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    add(Formula{in_math(compose(pattern, arguments...))});
  }

  template <class... Arguments>
  void item(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
    add(Item{compose(pattern, arguments...)});
  }

  /// Arguments are as for `tabulate`.
  template <class Rows, class RowOf>
  void table(Table::Row header, const Rows& rows, RowOf row_of, Framing framing = Framing::none) {
    add(tabulate(std::move(header), rows, row_of, framing));
  }

  /// A heading, with `only_for` those answers.
  void section(Text heading, std::vector<AnswerName> answers);
  /// Says that the section just begun is only for these answers. A key leaves it out unless one of
  /// them is asked.
  void only_for(std::vector<AnswerName> answers);

  /// Says that the working sets out this answer in full, so that a key need not repeat it.
  void sets_out(AnswerName answer) { set_out_.push_back(answer); }
  const std::vector<AnswerName>& answers_set_out() const { return set_out_; }

  /// Adds the Figure that `draw` gives, if figures are wanted and it gives one.
  template <class Draw>
  void illustrate(Draw draw) {
    if (!wants_figures()) return;
    if (std::optional<Figure> figure = draw()) add(*std::move(figure));
  }

  void add(Step step);
  /// With its headings `deeper` levels down.
  void append(Steps other, int deeper = 0);

  const std::vector<Step>& all() const { return steps_; }
  std::vector<Step>& all() { return steps_; }
  bool empty() const { return steps_.empty(); }

 private:
  Figures figures_ = Figures::unwanted;
  Length length_ = Length::full;
  std::vector<Step> steps_;
  std::vector<AnswerName> set_out_;
};

/// What `write(arguments..., steps)` adds.
Steps steps_of(auto write, const auto&... arguments) {
  Steps steps;
  write(arguments..., steps);
  return steps;
}

}  // namespace showwork
