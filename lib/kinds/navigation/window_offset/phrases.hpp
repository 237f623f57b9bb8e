#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "kinds/navigation/window_offset/limits.hpp"
#include "kinds/navigation/window_offset/stretch.hpp"
#include "mesh_problem/elements.hpp"
#include "solution/steps.hpp"

// What the parts of the working share.

namespace showwork::window_offset {

/// "the obstacle vertex c", "the obstacle edge (a, b)".
inline Text feature_text(const Dcel& mesh, Feature feature) {
  return feature.corner.valid() ? "the obstacle vertex " + vertex_text(mesh, feature.corner)
                                : "the obstacle edge " + half_edge_text(mesh, feature.wall);
}

/// Whether each row of a table is a frame of the figure after it.
enum class Framing { none, by_row };

/// Builds only the rows that will be shown: `row_at(0)`, `row_at(1)` and so on.
template <class RowAt>
Table tabulate(Table::Row header, std::size_t rows, RowAt row_at, Framing framing = Framing::none) {
  Table table(std::move(header));
  const std::size_t shown = std::min(rows, working_rows);
  for (std::size_t i = 0; i < shown; ++i) {
    if (framing == Framing::by_row) table.begin_frame();
    table.add_row(row_at(i));
  }
  table.omit_rows(rows - shown);
  return table;
}

/// As `listed`, but builds only the items that will be shown.
template <class Item, class ToText>
Text some_of(const std::vector<Item>& items, ToText to_text) {
  constexpr std::size_t most = 12;
  std::vector<Text> texts(items.size());
  for (std::size_t i = 0; i < std::min(items.size(), most + 1); ++i) texts[i] = to_text(items[i]);
  return listed(std::move(texts), most);
}

inline Text some_edges(const Dcel& mesh, const std::vector<HalfEdge>& edges) {
  return some_of(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); });
}

/// `to_text` of each item; of a long sequence, only the two ends, with "…" between.
template <class Item, class ToText>
std::vector<Text> abridged(const std::vector<Item>& items, ToText to_text) {
  constexpr std::size_t at_each_end = 20;
  if (items.size() <= 2 * at_each_end) return each(items, to_text);
  std::vector<Text> texts = each(std::span(items).first(at_each_end), to_text);
  texts.emplace_back("…");
  for (const Item& item : std::span(items).last(at_each_end)) texts.push_back(to_text(item));
  return texts;
}

}  // namespace showwork::window_offset
