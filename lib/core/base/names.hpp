#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Alphabetical order: case and accents are ignored, and runs of digits are read by value, so v2
/// comes before V10. Names that differ in nothing else go by their bytes.
bool alphabetically_before(std::string_view a, std::string_view b);

/// The positions of `names`, alphabetically. Faster than sorting with `alphabetically_before`.
std::vector<std::size_t> alphabetical_order(const std::vector<std::string>& names);

/// Whether `word` could be a typing slip for `meant`: one edit, or one in every four letters.
bool is_slip_for(std::string_view word, std::string_view meant);

/// ` (did you mean "x"?)` for the nearest candidate, if `word` could be a slip for it.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn one sequence
/// into another. `match(i, j)` says whether item i of the first is item j of the second.
template <class Match>
std::size_t edit_distance(std::size_t first_size, std::size_t second_size, const Match& match) {
  std::vector<std::size_t> row = mapped_up_to(second_size + 1, std::identity());
  std::vector<std::size_t> old = row;
  std::vector<std::size_t> older = row;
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

/// Numbers names in the order that they are first met. Its slots lie in one array, which on a
/// million names is several times faster than std::unordered_map.
class NameTable {
 public:
  /// The number of `name`; it is `size()` as it was before, if the name is new.
  std::size_t add(std::string_view name);

  std::size_t size() const { return names_.size(); }
  const std::vector<std::string>& names() const& { return names_; }
  std::vector<std::string> names() && { return std::move(names_); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };

  /// The one that holds `name`, or the vacant one where it belongs.
  Slot& slot_of(std::string_view name, std::uint32_t hash);

  std::vector<std::string> names_;
  std::vector<Slot> slots_;  // A power of two of them, at most half of which are taken.
};

}  // namespace showwork
