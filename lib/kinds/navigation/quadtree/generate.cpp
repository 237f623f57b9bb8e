
#include "kinds/navigation/quadtree/kind.hpp"

namespace showwork::quadtree {
namespace {

constexpr int side = 8;

struct Options {
  std::size_t splits = 0;
};

/// Two or three blocks, which may overlap.
Names random_rows(Random& random) {
  Names rows(side, std::string(side, '.'));
  for (int blocks = random.between(2, 3); blocks > 0; --blocks) {
    // Blocks on even cells need few splits.
    const int unit = random.one_in(3) ? 1 : 2;
    const int width = unit * random.between(1, 2);
    const int height = unit * random.between(1, 2);
    const int left = unit * random.between(0, (side - width) / unit);
    const int top = unit * random.between(0, (side - height) / unit);
    for (int row = top; row < top + height; ++row) rows[row].replace(left, width, width, '#');
  }
  return rows;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Names rows = random_rows(random);
  Instance instance;
  for (const std::string& row : rows) instance.grid.add_row(row);
  const Leaves leaves = leaves_of(instance.grid);
  if (leaves.size() != 1 + 3 * options.splits || depth_of(leaves, side) < 3) return std::nullopt;
  const auto any_cell = [&] {
    return Point{random.between(0, side - 1), random.between(0, side - 1)};
  };
  const LeafGraph tree(instance.grid);
  for (int tries = 0; tries < 10; ++tries) {
    const Ends ends{any_cell(), any_cell()};
    const std::optional<Points> path = tree.path(ends);
    if (!path || path->size() < 5) continue;
    return Draft{{{"rows", list_of(rows)}, {"start", ends.start}, {"goal", ends.goal}},
                 {"diagonal-steps", "corner-to-corner"}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("splits", &Options::splits, "The number of squares that are split.")
      .between(4, 8)
      .or_default("5");
  return generator_of(options, draft, 20'000);
}

}  // namespace showwork::quadtree
