#pragma once

#include "output/figure/picture.hpp"
#include "output/render/plain.hpp"
#include "output/solution/page.hpp"

// What text, Markdown, LaTeX and HTML share in setting a page as blocks.

namespace showwork {

/// Steps of one sort in a row, which are set as one block.
template <class Sort>
using StepRun = std::vector<std::reference_wrapper<const Sort>>;

/// Calls `write` with each step, but with a StepRun of formulas or of items at once.
template <class Write>
void for_each_block(const Steps& steps, Write write) {
  const std::vector<Step>& all = steps.all();
  for (auto next = all.begin(); next != all.end();) {
    const auto write_block = [&]<class Sort>(const Sort& step) {
      if constexpr (std::is_same_v<Sort, Formula> || std::is_same_v<Sort, Item>) {
        StepRun<Sort> run;
        while (next != all.end() && std::holds_alternative<Sort>(*next)) {
          run.emplace_back(std::get<Sort>(*next++));
        }
        write(run);
      } else {
        ++next;
        write(step);
      }
    };
    std::visit(write_block, *next);
  }
}

/// Whether each begins with a label such as "(a)", and so needs no bullet.
bool are_lettered(const StepRun<Item>& items);

/// Of each column in plain text, with no cell wrapped.
std::vector<std::size_t> natural_widths(const Table& table, const NumberStyle& style);

/// The table, or its narrow form if it is too wide for a page on a screen.
const Table& form_for_screen(const Table& table, const NumberStyle& style);

/// What is said below a table: how many rows it leaves out, and its caption.
Text table_note(const Table& table);

/// With its empty cells, for a format that has no ruled table.
Table as_table(const TableToFill& table);

/// Only what its last frame shows, as a picture that has no frames.
Picture still_of(const Figure& figure);

/// A division that is open in a text without markup for it, from byte `start` on.
struct Nest {
  std::size_t start = 0;
  std::string label;

  /// Puts the label before its first line and as many spaces before the others, or "> " before all.
  void close(std::string& text) const;
};

/// Without the empty lines at its end.
std::vector<std::string_view> lines_of(const Listing& listing);

}  // namespace showwork
