
#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

/// The sides of some shapes, for finding those near a place.
struct Outlines {
  template <class Shapes, class ShapeOf>
  static Outlines of(const Shapes& shapes, ShapeOf shape_of) {
    std::vector<Segment> all;
    std::vector<std::size_t> owners;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      std::ranges::copy(showwork::sides(std::invoke(shape_of, shapes[i])), std::back_inserter(all));
      owners.resize(all.size(), i);
    }
    return {all, owners, BoxTree(all)};
  }

  std::vector<Segment> sides;
  std::vector<std::size_t> owners;
  BoxTree tree;
};

/// At a point that is in a patch, on open ground, or on a border that the path runs along.
Number rate_at(const Point& point, const Terrain& terrain, const BoxTree& patches) {
  std::vector<Number> beside;
  for (const std::size_t i : patches.meeting(Box::around(Segment{point, point}))) {
    spend(5 * corner_count(terrain[i].shape));
    const Containment where = locate(terrain[i].shape, point);
    if (where == Containment::inside) return terrain[i].cost;
    if (where == Containment::boundary) beside.push_back(terrain[i].cost);
  }
  beside.resize(2, 1);
  return std::ranges::min(beside);
}

/// From the first to the second.
Segment gap_between(const Segment& a, const Segment& b) {
  if (cross_properly(a, b)) {
    const Point crossing = a.at(crossing_fraction(a, b).value());
    return {crossing, crossing};
  }
  return std::ranges::min(
      {Segment{a.from, nearest_point(b, a.from)}, Segment{a.to, nearest_point(b, a.to)},
       Segment{nearest_point(a, b.from), b.from}, Segment{nearest_point(a, b.to), b.to}},
      {}, [](const Segment& gap) { return squared_length(gap.to - gap.from); });
}

}  // namespace

std::vector<Segment> legs_of(const Points& path) {
  std::vector<Segment> legs;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] != path[i]) legs.push_back({path[i - 1], path[i]});
  }
  return legs;
}

Points turns_of(const Points& path) {
  const std::vector<Segment> legs = legs_of(path);
  Points turns;
  for (std::size_t i = 1; i < legs.size(); ++i) {
    const Point in = legs[i - 1].to - legs[i - 1].from;
    const Point out = legs[i].to - legs[i].from;
    turns.push_back({dot(in, out), cross(in, out)});
  }
  return turns;
}

// Angles add when complex numbers are multiplied. So two turns that make just 45° give just 45, and
// equal sums give the very same approximation.
Number total_turning(const Points& turns) {
  constexpr std::size_t most_multiplied = 200;
  Number sum;
  for (const Point& turn : turns) sum += atan2_degrees(abs(turn.y), turn.x);
  if (sum.is_exact() || turns.size() > most_multiplied) return sum;
  Point product{1, 0};
  for (const Point& turn : turns) {
    product = turn.x * product + abs(turn.y) * Point{-product.y, product.x};
    product = product / std::max(abs(product.x), abs(product.y));
  }
  const Number rest = atan2_degrees(product.y, product.x);
  return rest + 360 * std::lround((sum.to_double() - rest.to_double()) / 360);
}

std::vector<Stretch> stretches_of(const Points& path, const Terrain& terrain) {
  const Outlines borders = Outlines::of(terrain, &Patch::shape);
  spend(50 * borders.sides.size());
  std::vector<Box> boxes;
  for (const Patch& patch : terrain) boxes.push_back(Box::around(patch.shape.outer));
  const BoxTree patches(boxes);
  std::vector<Stretch> stretches;
  for (const Segment& leg : legs_of(path)) {
    std::vector<Rational> cuts{0, 1};
    for (const std::size_t i : borders.tree.meeting(Box::around(leg))) {
      spend(30);
      const Segment& border = borders.sides[i];
      if (meet(leg, border)) cuts.push_back(crossing_fraction(leg, border).value_or(0));
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
      if (cuts[i - 1] == cuts[i]) continue;
      spend(200);
      const Number rate = rate_at(leg.at((cuts[i - 1] + cuts[i]) / 2), terrain, patches);
      if (cuts[i - 1] == 0 || rate != stretches.back().rate) {
        stretches.push_back({{leg.at(cuts[i - 1]), {}}, rate});
      }
      stretches.back().part.to = leg.at(cuts[i]);
    }
  }
  return stretches;
}

Approach closest_approach(const Points& path, const Obstacles& obstacles) {
  const Segment first{path.front(), path.front()};
  for (const ObstacleId id : obstacles.sight.near(path.front())) {
    const Polygon& shape = obstacles.shapes[id.value()];
    if (locate(shape, path.front()) != Containment::outside) return {first, id.value()};
  }
  const Outlines walls = Outlines::of(obstacles.shapes, std::identity());
  spend(50 * walls.sides.size());
  Approach best{gap_between(first, walls.sides.front()), 0};
  std::vector<Segment> legs = legs_of(path);
  legs.push_back(first);
  for (const Segment& leg : legs) {
    const Box reach = Box::around(leg).grown(distance(best.gap.from, best.gap.to));
    for (const std::size_t i : walls.tree.meeting(reach)) {
      spend(150);
      const Segment gap = gap_between(leg, walls.sides[i]);
      if (squared_length(gap.to - gap.from) < squared_length(best.gap.to - best.gap.from)) {
        best = {gap, walls.owners[i]};
      }
    }
  }
  return best;
}

Scores score_each(const Instance& instance, const std::function<Number(const Points&)>& score) {
  Scores scores;
  for (const auto& [label, path] : instance.paths) scores.push_back({label, score(path)});
  return scores;
}

Names best_of(const Scores& scores, bool most) {
  Names best;
  const Number* record = nullptr;
  for (const auto& [label, score] : scores) {
    // The very same approximation is no doubtful tie.
    const bool is_copy =
        record != nullptr && !score.is_exact() && score.to_double() == record->to_double();
    if (record == nullptr || (!is_copy && (most ? score > *record : score < *record))) {
      best = {label};
      record = &score;
    } else if (is_copy || score == *record) {
      best.push_back(label);
    }
  }
  std::ranges::sort(best, alphabetically_before);
  return best;
}

Answers solve(const Instance& instance) {
  Answers answers{.length = score_each(instance, length_of), .best = Best()};
  ByName<Names>& best = answers.best->by_measure;
  const auto rank = [&](AnswerName measure, const Scores& scores) {
    best.push_back({std::string(measure.text()), best_of(scores, measure == &Answers::clearance)});
  };
  rank(&Answers::length, *answers.length);
  answers.turning = score_each(instance, [](auto& path) { return total_turning(turns_of(path)); });
  rank(&Answers::turning, *answers.turning);
  if (instance.terrain) {
    answers.cost = score_each(instance, [&](const Points& path) {
      Number cost;
      for (const auto& [part, rate] : stretches_of(path, *instance.terrain)) {
        cost += rate * distance(part.from, part.to);
      }
      return cost;
    });
    rank(&Answers::cost, *answers.cost);
  }
  if (!instance.obstacles.shapes.empty()) {
    answers.clearance = score_each(instance, [&](const Points& path) {
      const Segment gap = closest_approach(path, instance.obstacles).gap;
      return distance(gap.from, gap.to);
    });
    rank(&Answers::clearance, *answers.clearance);
  }
  return answers;
}

}  // namespace showwork::path_quality
