#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {

Growth Tree::nearest(const Point& sample) const {
  // Floating point passes over what is plainly further away.
  const bool by_edges = instance.nearest == Nearest::edge;
  const Spot rough = spot(sample);
  spend(2 * nodes.size());
  const std::vector<double> distances = mapped(nodes, [&](const Node& node) {
    const Spot& other_end = by_edges ? nodes[node.parent].rough : node.rough;
    return std::sqrt(squared_distance(rough, node.rough, other_end));
  });
  const double limit = std::ranges::min(distances) + 1e-9 * (scale + size_of(rough)) + 1e-140;
  const RealPoint target = to_real(sample);
  std::optional<Growth> best;
  const auto consider = [&](const RealPoint& point, std::size_t node, bool splits) {
    const Number squared = squared_length(point - target);
    if (best && std::tie(squared, point) >= std::tie(best->distance, best->from)) return;
    best = Growth{point, node, splits, squared};
  };
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (distances[i] > limit) continue;
    if (size_of(nodes[i].rough - rough) <= limit) consider(nodes[i].at, i, false);
    if (!by_edges || i == 0) continue;
    const RealPoint& from = nodes[nodes[i].parent].at;
    const RealPoint way = nodes[i].at - from;
    const Number along = dot(target - from, way);
    if (along <= 0 || along >= squared_length(way)) continue;
    consider(carried_on(from + (along / squared_length(way)) * way, scale), i, true);
  }
  return changed(best.value(), &Growth::distance, sqrt(best.value().distance));
}

Growth Tree::toward(const Point& sample, Slip slip) const {
  const RealPoint target = to_real(sample);
  const RealPoint& newest = nodes.back().at;
  Growth growth = slip == Slip::from_newest
                      ? Growth{newest, nodes.size() - 1, false, distance(newest, target)}
                      : nearest(sample);
  auto& [from, node, splits, gap, stride, to, obstruction, is_added] = growth;
  to = target;
  if (gap == 0) return growth;
  const std::optional<Number>& step = instance.step;
  const bool is_cut = step && (gap > *step || slip == Slip::always_full_step);
  stride = is_cut ? *step : gap;
  if (is_cut) to = carried_on(from + (stride / gap) * (to - from), scale + stride.to_double());
  const RealPoint& tested = slip == Slip::whole_line_tested ? target : to;
  obstruction = instance.obstacles.sight.obstruction(from, tested);
  is_added = !obstruction;
  return growth;
}

Growth Tree::extend(Growth growth) {
  if (!growth.is_added) return growth;
  if (growth.splits) {
    const std::size_t parent = std::exchange(nodes[growth.node].parent, nodes.size());
    nodes.push_back({growth.from, spot(growth.from), parent});
  }
  nodes.push_back({growth.to, spot(growth.to), growth.splits ? nodes.size() - 1 : growth.node});
  scale = std::max({scale, size_of(spot(growth.from)), size_of(nodes.back().rough)});
  return growth;
}

std::vector<Growth> grow(const Instance& instance, Slip slip) {
  Tree tree{instance};
  return mapped(instance.samples, [&](auto& at) { return tree.extend(tree.toward(at, slip)); });
}

Answers answers_for(const std::vector<Growth>& growths) {
  return {mapped(growths, &Growth::from), mapped(growths, &Growth::added),
          total_of(filtered(growths, &Growth::is_added, &Growth::stride))};
}

Answers solve(const Instance& instance) {
  Answers answers = answers_for(grow(instance));
  if (instance.obstacles.hold(instance.start)) {
    warn(answers, "start-blocked", "The start, {}, is inside an obstacle, so the tree cannot grow.",
         instance.start);
  }
  return answers;
}

}  // namespace showwork::rrt
