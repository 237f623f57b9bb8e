#include "kinds/navigation/quadtree/kind.hpp"
#include "output/figure/chart.hpp"

namespace showwork::quadtree {
namespace {

constexpr std::int64_t longest_stated = 64;
constexpr std::int64_t longest_numbered = 16;
constexpr std::size_t most_charted = 45;

/// A node of the tree. Each comes before its children.
struct Branch : Leaf {
  std::vector<std::size_t> children;

  bool is_split() const { return !children.empty(); }
};

/// Adds the node for this square, which begins with the first of `rest`, and those within it.
void add_nodes(std::span<const Leaf>& rest, std::size_t size, std::vector<Branch>& nodes) {
  const std::size_t position = nodes.size();
  nodes.push_back({{rest.front().at, size, rest.front().free}});
  const bool is_leaf = rest.front().size == size;
  if (is_leaf) rest = rest.subspan(1);
  while (!is_leaf && nodes[position].children.size() < 4) {
    nodes[position].children.push_back(nodes.size());
    add_nodes(rest, size / 2, nodes);
  }
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [grid, ends] = instance;
  const std::int64_t side = grid.width();
  steps.say(
      "A map has {} by {} cells. A cell is named (column, row), counted from 0 at the top left. {}",
      side, side,
      side > longest_stated ? "It is too large to print here. Use its file."
                            : "Here `.` is free and `#` is blocked:");
  Names rows(side > longest_stated ? 0 : side);
  for (std::int64_t y = 0; y < std::ssize(rows); ++y) {
    for (std::int64_t x = 0; x < side; ++x) rows[y] += grid.is_open(x, y) ? '.' : '#';
  }
  if (!rows.empty()) steps.add(Listing{join(rows, "\n")});
  steps.say("Its quadtree splits a square into four if it has both free and blocked cells.");
  if (!ends) return;
  steps.say(
      "A path goes from the leaf that holds {} to the leaf that holds {}. Each step goes from the "
      "centre of a free leaf to the centre of another that shares a part of a side with it.",
      ends->start, ends->goal);
}

Spots outline_of(const Leaf& leaf) {
  return mapped(rectangle(leaf.at, leaf.at + Point{leaf.size, leaf.size}), on_page);
}

/// The map must be small enough to state.
Drawing draw_map(const Grid& grid) {
  const std::int64_t side = grid.width();
  Drawing drawing;
  drawing.largest_unit = 24;
  for (std::int64_t i = 0; i < side * side; ++i) {
    if (grid.is_open(i % side, i / side)) continue;
    drawing.region({outline_of({{i % side, i / side}, 1})}, {Line::none, Fill::dark});
  }
  for (std::int64_t i = 0; i <= side; ++i) {
    const Pen pen{i % side == 0 ? Line::normal : Line::faint};
    drawing.line({on_page({i, 0}), on_page({i, side})}, pen);
    drawing.line({on_page({0, i}), on_page({side, i})}, pen);
    if (i == side || side > longest_numbered) continue;
    const double middle = static_cast<double>(i) + 0.5;
    drawing.label_at({middle, 0.5}, std::to_string(i), {Tint::grey, true});
    drawing.label_at({-0.5, -middle}, std::to_string(i), {Tint::grey, true});
  }
  return drawing;
}

Figure question_figure(const Instance& instance) {
  Drawing drawing = draw_map(instance.grid);
  if (!instance.ends) return {{drawing}, "Blocked cells are dark."};
  const auto& [start, goal] = *instance.ends;
  drawing.label_at(on_page(Leaf{start, 1}.center()), start == goal ? "SG" : "S", {.bold = true});
  if (start != goal) drawing.label_at(on_page(Leaf{goal, 1}.center()), "G", {.bold = true});
  return {{drawing}, "Blocked cells are dark. S is the start, and G the goal."};
}

std::optional<Figure> leaves_figure(const Grid& grid, const Leaves& leaves, const Points& centers) {
  if (grid.width() > longest_stated) return std::nullopt;
  Drawing drawing = draw_map(grid);
  for (const Leaf& leaf : leaves) drawing.region({outline_of(leaf)}, {});
  const Text caption = "The leaves. Blocked ones are dark.";
  if (centers.empty()) return Figure{{drawing}, caption};
  const Spots way = mapped(centers, on_page);
  drawing.line(way, path_pen);
  for (const Spot& center : way) drawing.dot(center, {.fill = Fill::solid, .tint = Tint::red});
  drawing.label_near(way.front(), "start", {.small = true});
  if (way.size() > 1) drawing.label_near(way.back(), "goal", {.small = true});
  return Figure{{drawing}, caption + " The path is thick."};
}

std::optional<Figure> tree_figure(const std::vector<Branch>& nodes) {
  if (nodes.size() > most_charted) return std::nullopt;
  const auto outline = [](auto& one) { return TreeNode{std::to_string(one.size), one.children}; };
  const std::optional<TreeChart> chart = chart_tree(mapped(nodes, outline));
  if (!chart) return std::nullopt;
  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Fill fill = nodes[i].is_split() || nodes[i].free ? Fill::white : Fill::dark;
    drawing.line(chart->branches[i], {Line::thin});
    drawing.node(chart->places[i], std::to_string(nodes[i].size), {Line::thin, fill});
  }
  return Figure{{drawing},
                "The tree. Each node shows its size, and its children are in the order NW, NE, SW, "
                "SE. Blocked leaves are dark."};
}

void explain_tree(const Instance& instance, const Answers& answers, Steps& steps) {
  std::vector<Branch> nodes;
  std::span<const Leaf> rest = *answers.leaves;
  add_nodes(rest, instance.grid.width(), nodes);
  const std::vector<std::size_t> splits = positions_where(nodes, &Branch::is_split);
  steps.heading("The tree");
  if (splits.empty()) return steps.say("All the cells are alike, so the root is the only leaf.");
  steps.say("These squares have both sorts of cell, and are split, depth first.");
  steps.table({"Square at", "Size", "NW", "NE", "SW", "SE"}, splits, [&](std::size_t i) {
    Table::Row row{nodes[i].at, nodes[i].size};
    for (const std::size_t child : nodes[i].children) {
      const char* whole = nodes[child].free ? "free" : "blocked";
      row.emplace_back(nodes[child].is_split() ? "split" : whole);
    }
    return row;
  });
  steps.illustrate([&] { return tree_figure(nodes); });
  steps.say(
      "That gives $1 + 3·{} = {}$ leaves. The number of free ones is {}, and the depth is {}.",
      splits.size(), answers.leaves->size(), *answers.free_count, *answers.depth);
}

void explain_path(const Ends& ends, const LeafGraph& tree, const Points& way, Steps& steps) {
  const NodeId start = tree.leaf_at(ends.start);
  steps.section("The path", {&Answers::path, &Answers::length});
  if (!tree.leaf(start).free) return steps.say("The start is blocked, so there is no path.");
  steps.say(
      "A leaf of size $s$ at $(c, r)$ has its centre at $(c + s/2, r + s/2)$. Dijkstra's algorithm "
      "finishes the free leaves in this order.");
  const auto label = [&](NodeId u) { return tree.leaf(u).at; };
  steps.add(dijkstra_table(tree.graph, start, tree.leaf_at(ends.goal), "Leaf at", label));
  if (way.empty()) return steps.say("It never reaches the leaf of the goal, so there is no path.");
  steps.say("The path goes through the centres {}. Its length is:", route_text(way));
  add_length("L", way, steps);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = asked.room(2, 3), .drawn_on = true};
  if (instance.grid.width() <= longest_stated) result.figure = question_figure(instance);
  state_data(instance, result.data);
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const LeafGraph tree(instance.grid);
  Answers answers = answers_for(instance, tree);
  const Points centers = instance.ends && *answers.path ? tree.centers(**answers.path) : Points();
  state_data(instance, steps);
  explain_tree(instance, answers, steps);
  steps.illustrate([&] { return leaves_figure(instance.grid, tree.leaves, centers); });
  if (instance.ends) explain_path(*instance.ends, tree, centers, steps);
  return answers;
}

}  // namespace showwork::quadtree
