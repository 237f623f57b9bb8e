#include "kinds/navigation/quadtree/kind.hpp"
#include "output/figure/tree_layout.hpp"

namespace showwork::quadtree {
namespace {

constexpr std::int64_t longest_stated = 64;
constexpr std::int64_t longest_numbered = 16;
constexpr std::size_t most_charted = 45;

/// A node of the tree. Each comes before its children.
struct Branch {
  Leaf square;
  std::vector<std::size_t> children;
};

/// Adds the node for this square, which begins with the first of `rest`, and returns its position.
std::size_t add_nodes(std::span<const Leaf>& rest, std::size_t size, std::vector<Branch>& nodes) {
  const std::size_t position = nodes.size();
  nodes.push_back({{rest.front().at, size, rest.front().free}});
  if (rest.front().size == size) {
    rest = rest.subspan(1);
    return position;
  }
  for (int quarter = 0; quarter < 4; ++quarter) {
    const std::size_t child = add_nodes(rest, size / 2, nodes);
    nodes[position].children.push_back(child);
  }
  return position;
}

void state_data(const Instance& instance, Steps& steps) {
  const Grid& grid = instance.grid;
  steps.say(
      "A map has {} by {} cells. A cell is named (column, row), counted from 0 at the top left. {}",
      grid.width(), grid.width(),
      grid.width() > longest_stated ? "It is too large to print here. Use its file."
                                    : "Here `.` is free and `#` is blocked:");
  if (grid.width() <= longest_stated) {
    std::string rows;
    for (std::int64_t row = 0; row < grid.width(); ++row) {
      if (row > 0) rows += '\n';
      for (std::int64_t i = 0; i < grid.width(); ++i) rows += grid.is_open(i, row) ? '.' : '#';
    }
    steps.add(Listing{rows});
  }
  steps.say("Its quadtree splits a square into four if it has both free and blocked cells.");
  if (!instance.ends) return;
  steps.say(
      "A path goes from the leaf that holds {} to the leaf that holds {}. Each step goes from the "
      "centre of a free leaf to the centre of another that shares a part of a side with it.",
      instance.ends->start, instance.ends->goal);
}

Spots outline_of(const Leaf& leaf) {
  Spots outline;
  for (const Point& corner : rectangle(leaf.at, leaf.at + Point{leaf.size, leaf.size})) {
    outline.push_back(on_page(corner));
  }
  return outline;
}

/// The map must be small enough to state.
Drawing draw_map(const Instance& instance) {
  const std::int64_t side = instance.grid.width();
  Drawing drawing;
  drawing.largest_unit = 24;
  for (std::int64_t i = 0; i < side * side; ++i) {
    const Leaf cell{{i % side, i / side}, 1};
    if (!instance.is_free(cell.at)) drawing.region({outline_of(cell)}, {Line::none, Fill::dark});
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

void add_ends(Drawing& drawing, const Ends& ends) {
  const Point half = Point{1, 1} / 2;
  drawing.label_at(on_page(ends.start + half), ends.start == ends.goal ? "SG" : "S",
                   {.bold = true});
  if (ends.start != ends.goal) drawing.label_at(on_page(ends.goal + half), "G", {.bold = true});
}

std::optional<Figure> leaves_figure(const Instance& instance, const LeafGraph& tree,
                                    const std::optional<Points>& path) {
  if (instance.grid.width() > longest_stated) return std::nullopt;
  Drawing drawing = draw_map(instance);
  for (const Leaf& leaf : tree.leaves()) drawing.region({outline_of(leaf)}, {});
  Text caption = "The leaves. Blocked ones are dark.";
  if (path) {
    Spots way;
    for (const Point& center : tree.centers(*path)) way.push_back(on_page(center));
    drawing.line(way, path_pen);
    for (const Spot& center : way) drawing.dot(center, {.fill = Fill::solid, .tint = Tint::red});
    drawing.label_near(way.front(), "start", {.small = true});
    if (way.size() > 1) drawing.label_near(way.back(), "goal", {.small = true});
    caption += " The path is thick.";
  }
  return Figure{{std::move(drawing)}, std::move(caption)};
}

std::optional<Figure> tree_figure(const std::vector<Branch>& nodes) {
  if (nodes.size() == 1 || nodes.size() > most_charted) return std::nullopt;
  std::vector<TreeNode> outline;
  outline.reserve(nodes.size());
  for (const Branch& node : nodes) {
    outline.push_back({std::to_string(node.square.size), node.children});
  }
  const std::optional<TreeChart> chart = chart_tree(outline);
  if (!chart) return std::nullopt;
  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const bool is_blocked = nodes[i].children.empty() && !nodes[i].square.free;
    drawing.line(chart->branches[i], {Line::thin});
    drawing.node(chart->places[i], outline[i].text,
                 {Line::thin, is_blocked ? Fill::dark : Fill::white});
  }
  return Figure{{std::move(drawing)},
                "The tree. Each node shows its size, and its children are in the order NW, NE, SW, "
                "SE. Blocked leaves are dark."};
}

void explain_tree(const Instance& instance, const Answers& answers, Steps& steps) {
  std::vector<Branch> nodes;
  std::span<const Leaf> rest = *answers.leaves;
  add_nodes(rest, instance.grid.width(), nodes);
  std::vector<const Branch*> splits;
  for (const Branch& node : nodes) {
    if (!node.children.empty()) splits.push_back(&node);
  }
  steps.heading("The tree");
  if (splits.empty()) return steps.say("All the cells are alike, so the root is the only leaf.");
  steps.say("These squares have both sorts of cell, and are split, depth first.");
  steps.table({"Square at", "Size", "NW", "NE", "SW", "SE"}, splits.size(), [&](auto i) {
    Table::Row row{splits[i]->square.at, splits[i]->square.size};
    for (const std::size_t child : splits[i]->children) {
      const char* whole = nodes[child].square.free ? "free" : "blocked";
      row.emplace_back(nodes[child].children.empty() ? whole : "split");
    }
    return row;
  });
  steps.illustrate([&] { return tree_figure(nodes); });
  steps.say(
      "That gives $1 + 3·{} = {}$ leaves. The number of free ones is {}, and the depth is {}.",
      splits.size(), answers.leaves->size(), *answers.free_count, *answers.depth);
}

void explain_path(const Ends& ends, const LeafGraph& tree, const std::optional<Points>& path,
                  Steps& steps) {
  const NodeId start = tree.leaf_at(ends.start);
  steps.section("The path", {&Answers::path, &Answers::length});
  if (!tree.leaf(start).free) return steps.say("The start is blocked, so there is no path.");
  steps.say(
      "A leaf of size $s$ at $(c, r)$ has its centre at $(c + s/2, r + s/2)$. Dijkstra's algorithm "
      "finishes the free leaves in this order.");
  steps.add(dijkstra_table(tree.graph(), start, tree.leaf_at(ends.goal), "Leaf at",
                           [&](NodeId u) { return Text(tree.leaf(u).at); }));
  if (!path) return steps.say("It never reaches the leaf of the goal, so there is no path.");
  const Points centers = tree.centers(*path);
  steps.say("The path goes through the centres {}. Its length is:", route_text(centers));
  add_length("L", centers, steps);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = 2 + 3 * static_cast<int>(asked.size()), .drawn_on = true};
  if (instance.grid.width() <= longest_stated) {
    Drawing drawing = draw_map(instance);
    if (instance.ends) add_ends(drawing, *instance.ends);
    result.figure = Figure{{std::move(drawing)},
                           instance.ends ? "Blocked cells are dark. S is the start, and G the goal."
                                         : "Blocked cells are dark."};
  }
  state_data(instance, result.data);
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const LeafGraph tree(instance.grid);
  Answers answers = answers_for(instance, tree);
  const std::optional<Points> path = instance.ends ? *answers.path : std::nullopt;
  state_data(instance, steps);
  explain_tree(instance, answers, steps);
  steps.illustrate([&] { return leaves_figure(instance, tree, path); });
  if (instance.ends) explain_path(*instance.ends, tree, path, steps);
  return answers;
}

}  // namespace showwork::quadtree
