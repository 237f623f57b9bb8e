#pragma once

#include "core/base/error.hpp"
#include "math/graph/graph.hpp"

namespace showwork {

/// Square cells, each open or blocked. Columns and rows count from 0 at the top left.
class Grid {
 public:
  static constexpr std::size_t most_cells = std::size_t{2048} * 1024;

  /// Adds a row below. `.`, `G` and `S` are open; `#`, `@`, `O`, `T` and `W` are blocked. Throws
  /// Error.
  void add_row(std::string_view cells);

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return width_ == 0 ? 0 : std::ssize(open_) / width_; }
  bool contains(std::int64_t column, std::int64_t row) const {
    return column >= 0 && column < width() && row >= 0 && row < height();
  }
  bool is_open(std::int64_t column, std::int64_t row) const {
    return contains(column, row) && open_[row * width_ + column];
  }

 private:
  std::int64_t width_ = 0;
  std::vector<bool> open_;
};

/// Reads a map of the Moving AI benchmarks. Throws LocatedError.
Grid read_moving_ai_map(const Source& source);

enum class Moves { four = 4, eight = 8 };

/// "3,4".
std::string cell_name(std::int64_t column, std::int64_t row);

/// A node for each open cell. A step costs 1, or √2 on a diagonal, which may not cut a corner.
NamedGraph graph_of(const Grid& grid, Moves moves);

}  // namespace showwork
