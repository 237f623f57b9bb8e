#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one sequence
/// into another. `match(i, j)` says whether item i of the first is item j of the second.
template <class Match>
std::size_t edit_distance(std::size_t first_size, std::size_t second_size, const Match& match) {
  std::vector<std::size_t> older(second_size + 1);
  std::vector<std::size_t> old(second_size + 1);
  std::vector<std::size_t> row(second_size + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= first_size; ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= second_size; ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (match(i - 1, j - 1) ? 0 : 1)});
      if (i > 1 && j > 1 && older[j - 2] + 1 < row[j] && match(i - 1, j - 2) &&
          match(i - 2, j - 1)) {
        row[j] = older[j - 2] + 1;
      }
    }
  }
  return row.back();
}

}  // namespace showwork
