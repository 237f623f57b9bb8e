#include "fuzz/target.hpp"
#include "math/graph/grid.hpp"

namespace showwork::fuzz {

void map(std::string_view bytes) {
  const Grid grid = read_moving_ai_map(as_file(bytes));
  const NamedGraph cells = graph_of(grid, Moves::eight);
  for (std::int64_t row = 0; row < grid.height(); ++row) {
    for (std::int64_t column = 0; column < grid.width(); ++column) {
      require(cells.find(cell_name(column, row)).valid() == grid.is_open(column, row),
              "just the open cells are nodes");
    }
  }
}

}  // namespace showwork::fuzz
