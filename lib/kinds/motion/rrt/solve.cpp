
#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {

Tree::Tree(const Instance& instance) : instance_(&instance) { add(to_real(instance.start), 0); }

void Tree::add(const RealPoint& at, std::size_t parent) {
  nodes_.push_back({at, spot(at), parent});
  scale_ = std::max(scale_, size_of(nodes_.back().rough));
}

Growth Tree::nearest(const Point& sample) const {
  // Floating point passes over what is plainly further away.
  const bool by_edges = instance_->nearest == Nearest::edge;
  const Spot rough = spot(sample);
  spend(2 * nodes_.size());
  std::vector<double> distances;
  distances.reserve(nodes_.size());
  for (const Node& node : nodes_) {
    const Spot& other_end = by_edges ? nodes_[node.parent].rough : node.rough;
    distances.push_back(std::sqrt(squared_distance(rough, node.rough, other_end)));
  }
  const double limit = std::ranges::min(distances) + 1e-9 * (scale_ + size_of(rough)) + 1e-140;

  const RealPoint target = to_real(sample);
  std::optional<Growth> best;
  const auto consider = [&](const RealPoint& point, std::size_t node, bool splits) {
    Number squared = squared_length(point - target);
    if (best && std::tie(squared, point) >= std::tie(best->distance, best->from)) return;
    best = Growth{point, node, splits, std::move(squared)};
  };
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if (distances[i] > limit) continue;
    if (size_of(nodes_[i].rough - rough) <= limit) consider(nodes_[i].at, i, false);
    if (!by_edges || i == 0) continue;
    const RealPoint& from = nodes_[nodes_[i].parent].at;
    const RealPoint way = nodes_[i].at - from;
    const Number along = dot(target - from, way);
    if (along > 0 && along < squared_length(way)) {
      consider(carried_on(from + (along / squared_length(way)) * way, scale_), i, true);
    }
  }
  best.value().distance = sqrt(best->distance);
  return *best;
}

Growth Tree::toward(const Point& sample, Slip slip) const {
  const RealPoint target = to_real(sample);
  const RealPoint& newest = nodes_.back().at;
  Growth growth = slip == Slip::from_newest
                      ? Growth{newest, nodes_.size() - 1, false, distance(newest, target)}
                      : nearest(sample);
  growth.to = target;
  if (growth.distance == 0) return growth;
  const std::optional<Number>& step = instance_->step;
  const bool is_cut = step && (growth.distance > *step || slip == Slip::always_full_step);
  growth.stride = is_cut ? *step : growth.distance;
  if (is_cut) {
    growth.to = carried_on(growth.from + (*step / growth.distance) * (target - growth.from),
                           scale_ + step->to_double());
  }
  growth.obstruction = instance_->obstacles.sight.obstruction(
      growth.from, slip == Slip::whole_line_tested ? target : growth.to);
  growth.is_added = !growth.obstruction;
  return growth;
}

void Tree::extend(const Growth& growth, const RealPoint& to) {
  if (growth.splits) {
    add(growth.from, nodes_[growth.node].parent);
    nodes_[growth.node].parent = nodes_.size() - 1;
  }
  add(to, growth.splits ? nodes_.size() - 1 : growth.node);
}

std::vector<Growth> grow(const Instance& instance, Slip slip) {
  Tree tree(instance);
  std::vector<Growth> growths;
  for (const Point& sample : instance.samples) {
    const Growth& growth = growths.emplace_back(tree.toward(sample, slip));
    if (growth.is_added) tree.extend(growth, growth.to);
  }
  return growths;
}

Answers answers_for(const std::vector<Growth>& growths) {
  Answers answers{.nearest_points = std::vector<RealPoint>(), .added = Added(), .length = 0};
  for (const Growth& growth : growths) {
    answers.nearest_points->push_back(growth.from);
    answers.added->push_back(growth.added());
    if (growth.is_added) *answers.length += growth.stride;
  }
  return answers;
}

Answers solve(const Instance& instance) {
  Answers answers = answers_for(grow(instance));
  if (instance.obstacles.hold(instance.start)) {
    answers.warnings.push_back(
        {"start-blocked", compose("The start, {}, is inside an obstacle, so the tree cannot grow.",
                                  instance.start)});
  }
  return answers;
}

}  // namespace showwork::rrt
