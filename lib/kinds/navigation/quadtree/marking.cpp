
#include "kinds/navigation/quadtree/kind.hpp"

namespace showwork::quadtree {
namespace {

std::optional<Number> step_between(const LeafGraph& tree, const Point& from, const Point& to) {
  const NodeId u = tree.leaf_at(from);
  const NodeId v = tree.leaf_at(to);
  if (!u.valid() || !v.valid() || tree.leaf(u).at != from || tree.leaf(v).at != to) {
    return std::nullopt;
  }
  const Number* weight = tree.graph().weight(u, v);
  return weight == nullptr ? std::nullopt : std::optional(*weight);
}

void mark_path(const Instance& instance, Rubric& rubric) {
  const Lazy<LeafGraph> tree([&instance] { return LeafGraph(instance.grid); });
  Part& path = rubric[&Answers::path];
  path.judge = judge::any_shortest(
      {}, [tree](const Point& from, const Point& to) { return step_between(*tree, from, to); });
  // Under --hint, the centres of the leaves would give their sizes away.
  path.illustrate = [&instance, tree](const Value& given, const Value* right) {
    return overlay(question(instance, {}).figure, given, right, [&](const Value& own) {
      Spots way;
      const auto corners = value_as<Points>(own);
      for (const Point& point : right == nullptr ? corners : tree->centers(corners)) {
        way.push_back(on_page(right == nullptr ? point + Point{1, 1} / 2 : point));
      }
      return steps_through(way);
    });
  };
  follow(
      rubric, &Answers::length, from(&Answers::path),
      [tree](const auto& own) { return length_of(tree->centers(own.value())); },
      [tree, ends = *instance.ends](const std::optional<Points>& own) {
        return own && own->size() > 2 && tree->leaf_at(own->front()) == tree->leaf_at(ends.start) &&
               tree->leaf_at(own->back()) == tree->leaf_at(ends.goal);
      });
}

void add_path_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add("diagonal-steps",
            "Leaves that meet only at a corner were joined. They must share a part of a side.",
            [&] {
              const Answers own =
                  answers_for(instance, LeafGraph(instance.grid, LeafGraph::Corners::linked));
              return std::vector{Answers{.path = *own.path, .length = *own.length}};
            });
  found.add("corner-to-corner",
            "The steps were measured between top left cells. Measure them between the "
            "centres of the leaves.",
            [&] {
              const std::optional<Points> path = *solve(instance).path;
              return path ? std::vector{Answers{.length = length_of(*path)}}
                          : std::vector<Answers>();
            });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& leaves = rubric[&Answers::leaves];
  leaves.judge = judge::sequence("leaf");
  leaves.notation.phrases = {{"free", true},     {"open", true},  {"empty", true},
                             {"blocked", false}, {"full", false}, {"occupied", false}};
  leaves.notation.keys = {{"side", "size"}, {"width", "size"}};
  follow(rubric, &Answers::free_count, from(&Answers::leaves), count_free);
  follow(rubric, &Answers::depth, from(&Answers::leaves),
         [&instance](const Leaves& own) { return depth_of(own, instance.grid.width()); });
  if (instance.ends) mark_path(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Grid& grid = instance.grid;
  found.add_slip("quarters-out-of-order",
                 "The quarters are in another order. It should be NW, NE, SW, SE.", [&] {
                   const auto& [nw, ne, sw, se] = usual_quarters;
                   return std::vector{Answers{leaves_of(grid, {nw, ne, se, sw})},
                                      Answers{leaves_of(grid, {nw, sw, ne, se})}};
                 });
  found.add_slip("breadth-first",
                 "The leaves were listed level by level. List all those of one quarter before "
                 "those of the next.",
                 [&] {
                   Leaves leaves = leaves_of(grid);
                   std::ranges::stable_sort(leaves, std::greater(), &Leaf::size);
                   return std::vector{Answers{leaves}};
                 });
  found.add("row-first", "Rows were given before columns. A cell is named (column, row).", [&] {
    Leaves leaves = leaves_of(grid);
    for (Leaf& leaf : leaves) std::swap(leaf.at.x, leaf.at.y);
    return std::vector{Answers{leaves}};
  });
  found.add("cells-counted", "The free cells were counted. Count the free leaves.", [&] {
    std::size_t cells = 0;
    for (const Leaf& leaf : leaves_of(grid)) cells += leaf.free ? leaf.size * leaf.size : 0;
    return std::vector{Answers{.free_count = cells}};
  });
  found.add("levels-counted", "The levels were counted. The root has the depth 0.", [&] {
    return std::vector{Answers{.depth = depth_of(leaves_of(grid), grid.width()) + 1}};
  });
  if (instance.ends) add_path_mistakes(instance, found);
}

}  // namespace showwork::quadtree
