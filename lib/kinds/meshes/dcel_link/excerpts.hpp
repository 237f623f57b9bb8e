#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "core/base/strings.hpp"
#include "output/solution/steps.hpp"

// The working shows the beginning of what is long; the answers hold all of it.

namespace showwork::dcel_link {

inline constexpr std::size_t most_rows = 200;
inline constexpr std::size_t most_items = 24;
/// A mesh with more edges than this gets no table of its half-edges.
inline constexpr std::size_t most_tabled_edges = 30;

/// `to_text` of the first items, and then "12 more" if there are more.
template <class Range, class ToText>
std::vector<Text> excerpt(const Range& items, ToText to_text) {
  const std::size_t shown = std::min(items.size(), most_items);
  std::vector<Text> texts = each(std::span(items).first(shown), to_text);
  if (shown < items.size()) texts.push_back(verbatim(grouped(items.size() - shown) + " more"));
  return texts;
}

/// A table of the first of `count` steps, a frame each. `row(i)` is called for each of them in
/// order.
template <class MakeRow>
Table table_of_steps(Table::Row header, std::size_t count, MakeRow row) {
  header.insert(header.begin(), "Step");
  Table table(std::move(header));
  const std::size_t shown = std::min(count, most_rows);
  for (std::size_t i = 0; i < shown; ++i) {
    Table::Row cells = row(i);
    cells.insert(cells.begin(), i + 1);
    table.begin_frame();
    table.add_row(std::move(cells));
  }
  table.omit_rows(count - shown);
  return table;
}

}  // namespace showwork::dcel_link
