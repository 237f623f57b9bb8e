#include "kinds/navigation/quadtree/kind.hpp"

namespace showwork::quadtree {
namespace {

constexpr int side = 8;

struct Options {
  std::size_t splits = 5;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  Names rows(side, std::string(side, '.'));
  for (int blocks = random.between(2, 3); blocks > 0; --blocks) {
    // Blocks on even cells need few splits. They may overlap.
    const int unit = random.one_in(3) ? 1 : 2;
    const int width = unit * random.between(1, 2);
    const int height = unit * random.between(1, 2);
    const int left = unit * random.between(0, (side - width) / unit);
    const int top = unit * random.between(0, (side - height) / unit);
    for (int row = top; row < top + height; ++row) rows[row].replace(left, width, width, '#');
  }
  Grid grid;
  for (const std::string& row : rows) grid.add_row(row);
  const Leaves leaves = leaves_of(grid);
  if (leaves.size() != 1 + 3 * options.splits || depth_of(leaves, side) < 3) return std::nullopt;
  const LeafGraph tree(grid);
  for (int tries = 0; tries < 10; ++tries) {
    const Ends ends{random_point(random, 0, side - 1), random_point(random, 0, side - 1)};
    if (tree.path(ends).value_or(Points()).size() < 5) continue;
    return Draft{{{"rows", list_of(rows)}, {"start", ends.start}, {"goal", ends.goal}},
                 {"diagonal-steps", "corner-to-corner"}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("splits", &Options::splits, {4, 8}, "The number of squares that are split.");
  return generator_of(k, draft);
}

}  // namespace showwork::quadtree
