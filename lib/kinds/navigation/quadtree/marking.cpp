#include "kinds/navigation/quadtree/kind.hpp"

namespace showwork::quadtree {

void marking(const Instance& instance, Rubric& rubric) {
  Part& leaves = rubric[&Answers::leaves];
  leaves.judge = judge::sequence("leaf");
  leaves.notation.phrases = {{"free", true},     {"open", true},  {"empty", true},
                             {"blocked", false}, {"full", false}, {"occupied", false}};
  leaves.notation.keys = {{"side", "size"}, {"width", "size"}};
  follow(rubric, &Answers::free_count, from(&Answers::leaves), count_free);
  const auto depth = [&](const Leaves& own) { return depth_of(own, instance.grid.width()); };
  follow(rubric, &Answers::depth, from(&Answers::leaves), depth);
  if (!instance.ends) return;

  const Lazy<LeafGraph> tree([&] { return LeafGraph(instance.grid); });
  Part& path = rubric[&Answers::path];
  path.judge = judge::any_shortest({}, [tree](auto& from, auto& to) -> std::optional<Number> {
    if (!tree->begins_leaf(from) || !tree->begins_leaf(to)) return std::nullopt;
    const Number* weight = tree->graph.weight(tree->leaf_at(from), tree->leaf_at(to));
    return weight == nullptr ? std::nullopt : std::optional(*weight);
  });
  path.illustrate = [&instance, tree](const Value& given, const Value* right) {
    return overlay(question(instance, {}).figure, given, right, [&](const Value& own) {
      const auto cells = value_as<Points>(own);
      // Under --hint, the centres of the leaves would give their sizes away.
      const Points middles = mapped(cells, [](const Point& at) { return Leaf{at, 1}.center(); });
      return steps_through(mapped(right == nullptr ? middles : tree->centers(cells), on_page));
    });
  };
  const auto joins_ends = [tree, &ends = *instance.ends](const std::optional<Points>& own) {
    return own && own->size() > 2 && tree->leaf_at(own->front()) == tree->leaf_at(ends.start) &&
           tree->leaf_at(own->back()) == tree->leaf_at(ends.goal);
  };
  const auto length = [tree](const auto& own) { return length_of(tree->centers(*own)); };
  follow(rubric, &Answers::length, from(&Answers::path), length, joins_ends);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Grid& grid = instance.grid;
  const auto out_of_order = [&] {
    const auto& [nw, ne, sw, se] = usual_quarters;
    return std::vector<Answers>{{leaves_of(grid, {nw, ne, se, sw})},
                                {leaves_of(grid, {nw, sw, ne, se})}};
  };
  found.add_slip("quarters-out-of-order",
                 "The quarters are in another order. It should be NW, NE, SW, SE.", out_of_order);
  const char* by_levels =
      "The leaves were listed level by level. List all those of one quarter before those of the "
      "next.";
  found.add_slip("breadth-first", by_levels, [&] {
    Leaves leaves = leaves_of(grid);
    std::ranges::stable_sort(leaves, std::greater(), &Leaf::size);
    return Answers{leaves};
  });
  found.add("row-first", "Rows were given before columns. A cell is named (column, row).", [&] {
    Leaves leaves = leaves_of(grid);
    for (Leaf& leaf : leaves) std::swap(leaf.at.x, leaf.at.y);
    return Answers{leaves};
  });
  const auto cells = [](const Leaf& leaf) { return leaf.free ? leaf.size * leaf.size : 0; };
  found.add("cells-counted", "The free cells were counted. Count the free leaves.",
            [&, cells] { return Answers{.free_count = total_of(leaves_of(grid), cells)}; });
  found.add("levels-counted", "The levels were counted. The root has the depth 0.",
            [&] { return Answers{.depth = depth_of(leaves_of(grid), grid.width()) + 1}; });
  if (!instance.ends) return;
  found.add("diagonal-steps",
            "Leaves that meet only at a corner were joined. They must share a part of a side.",
            [&] {
              const Answers own = answers_for(instance, LeafGraph(grid, Moves::eight));
              return Answers{.path = own.path, .length = own.length};
            });
  const char* by_corners =
      "The steps were measured between top left cells. Measure them between the centres of the "
      "leaves.";
  found.add("corner-to-corner", by_corners, [&] {
    const std::optional<Points> path = LeafGraph(grid).path(*instance.ends);
    return path ? Answers{.length = length_of(*path)} : Answers();
  });
}

}  // namespace showwork::quadtree
