#include "output/solution/steps.hpp"

#include "output/figure/marks.hpp"

namespace showwork {

std::optional<Figure> if_legible(Figure figure) {
  if (!all_of(figure.panels, is_legible)) return std::nullopt;
  return figure;
}

Cell highlighted(Text text) { return changed(Cell(std::move(text)), &Cell::highlighted, true); }

void Table::add_row(Row row) {
  if (row.size() > header_.size()) throw std::logic_error("a row is wider than its table");
  if (full()) return omit_rows(1);
  row.resize(header_.size());
  rows_.push_back(std::move(row));
}

bool Table::full() const { return rows_.size() >= limits::table_rows; }

void Table::change_cells(const Callback<void(Text&)>& change) {
  for (Cell& cell : header_) change(cell.text);
  for (Row& row : rows_) {
    for (Cell& cell : row) change(cell.text);
  }
}

Table tabulate(Table::Row header, std::size_t rows, const Callback<Table::Row(std::size_t)>& row_at,
               Framing framing, std::size_t most) {
  Table table(std::move(header));
  const std::size_t shown = std::min(rows, most);
  for (std::size_t i = 0; i < shown; ++i) {
    if (framing == Framing::by_row) table.begin_frame();
    table.add_row(row_at(i));
  }
  table.omit_rows(rows - shown);
  return table;
}

void change_texts(Step& step, const Callback<void(Text&)>& change) {
  const auto visit = [&](auto& one) {
    if constexpr (requires { one.text; }) change(one.text);
    if constexpr (requires { change(one.caption); }) change(one.caption);
    if constexpr (requires { one.change_cells(change); }) one.change_cells(change);
  };
  std::visit(visit, step);
}

void Steps::add(Step step) { steps_.push_back(std::move(step)); }

void Steps::section(Text heading, std::vector<AnswerName> answers) {
  add(Heading{.text = std::move(heading), .serves = std::move(answers)});
}

void Steps::only_for(std::vector<AnswerName> answers) {
  std::get<Heading>(steps_.at(steps_.size() - 1)).serves = std::move(answers);
}

void Steps::append(Steps other, int deeper) {
  for (Step& step : other.steps_) {
    if (auto* heading = std::get_if<Heading>(&step)) heading->level += deeper;
    add(std::move(step));
  }
}

}  // namespace showwork
