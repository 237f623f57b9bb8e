#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

/// The sum of the angles of the turns, each without its sign. Angles add when complex numbers are
/// multiplied. So two that make just 45° give just 45, and equal sums the very same approximation.
Number total_turning(const Points& path) {
  constexpr std::size_t most_multiplied = 200;
  const Points turns = turns_of(path);
  Number sum = total_of(turns, [](const Point& to) { return atan2_degrees(abs(to.y), to.x); });
  if (sum.is_exact() || turns.size() > most_multiplied) return sum;
  Point product{1, 0};
  for (const Point& turn : turns) {
    product = turn.x * product + abs(turn.y) * Point{-product.y, product.x};
    product = product / std::max(abs(product.x), abs(product.y));
  }
  const Number rest = atan2_degrees(product.y, product.x);
  return rest + 360 * std::lround((sum.to_double() - rest.to_double()) / 360);
}

/// At a point that is in a patch, on open ground, or on a border that the path runs along.
Number rate_at(const Point& point, const Terrain& terrain, const BoxTree& patches) {
  std::vector<Number> beside;
  for (const std::size_t i : patches.meeting(Box::around(Segment{point, point}))) {
    spend(5 * corner_count(terrain[i].shape));
    const Containment where = locate(terrain[i].shape, point);
    if (where == Containment::inside) return terrain[i].cost;
    if (where == Containment::boundary) beside.push_back(terrain[i].cost);
  }
  beside.resize(2, 1);  // A side that has no patch is open ground.
  return std::ranges::min(beside);
}

Rational squared_size(const Segment& gap) { return squared_length(gap.to - gap.from); }

/// From the first to the second.
Segment gap_between(const Segment& a, const Segment& b) {
  if (cross_properly(a, b)) {
    const Point crossing = a.at(crossing_fraction(a, b).value());
    return {crossing, crossing};
  }
  const auto from_a = [&](const Point& end) { return Segment{end, nearest_point(b, end)}; };
  const auto to_b = [&](const Point& end) { return Segment{nearest_point(a, end), end}; };
  const std::array gaps{from_a(a.from), from_a(a.to), to_b(b.from), to_b(b.to)};
  return std::ranges::min(gaps, {}, squared_size);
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
  const Points ways = mapped(legs_of(path), [](const Segment& leg) { return leg.to - leg.from; });
  return mapped_up_to(ways.empty() ? 0 : ways.size() - 1, [&](std::size_t i) {
    return Point{dot(ways[i], ways[i + 1]), cross(ways[i], ways[i + 1])};
  });
}

std::vector<Stretch> stretches_of(const Points& path, const Terrain& terrain) {
  std::vector<Segment> borders;
  for (const Patch& patch : terrain) append(borders, sides(patch.shape));
  spend(50 * borders.size());
  const BoxTree tree(borders);
  const BoxTree patches(mapped(terrain, [](auto& one) { return Box::around(one.shape.outer); }));
  std::vector<Stretch> stretches;
  for (const Segment& leg : legs_of(path)) {
    std::set<Rational> cuts{1};
    for (const std::size_t i : tree.meeting(Box::around(leg))) {
      spend(30);
      if (meet(leg, borders[i])) cuts.insert(crossing_fraction(leg, borders[i]).value_or(1));
    }
    cuts.erase(0);
    for (Rational last = 0; const Rational& cut : cuts) {
      spend(200);
      const Number rate = rate_at(leg.at((last + cut) / 2), terrain, patches);
      if (last == 0 || rate != stretches.back().rate) stretches.push_back({{leg.at(last)}, rate});
      stretches.back().part.to = leg.at(cut);
      last = cut;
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
  std::vector<Segment> walls;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; const Polygon& shape : obstacles.shapes) {
    append(walls, sides(shape));
    owners.resize(walls.size(), i++);
  }
  spend(50 * walls.size());
  const BoxTree tree(walls);
  Approach best{gap_between(first, walls.front()), 0};
  std::vector<Segment> legs = legs_of(path);
  legs.push_back(first);
  for (const Segment& leg : legs) {
    for (const std::size_t i : tree.meeting(Box::around(leg).grown(best.clearance()))) {
      spend(150);
      const Segment gap = gap_between(leg, walls[i]);
      if (squared_size(gap) < squared_size(best.gap)) best = {gap, owners[i]};
    }
  }
  return best;
}

Scores score_each(const Instance& instance, const Callback<Number(const Points&)>& score) {
  return mapped(instance.paths, [&](auto& it) { return Named<Number>{it.name, score(it.value)}; });
}

Named<Names> best_by(std::string_view measure, const Scores& scores) {
  const bool most = measure == name_of(&Answers::clearance);
  Names best{scores.at(0).name};
  Number record = scores[0].value;
  for (const auto& [label, score] : std::span(scores).subspan(1)) {
    // The very same approximation is no doubtful tie.
    const bool is_copy = !score.is_exact() && score.to_double() == record.to_double();
    if (!is_copy && (most ? score > record : score < record)) best.clear();
    if (best.empty()) record = score;
    if (best.empty() || is_copy || score == record) best.push_back(label);
  }
  std::ranges::sort(best, alphabetically_before);
  return {std::string(measure), best};
}

Answers solve(const Instance& instance) {
  Answers answers{.best = ByName<Names>()};
  const auto measure = [&](auto member, const auto& score) {
    answers.*member = score_each(instance, score);
    answers.best->push_back(best_by(name_of(member), *(answers.*member)));
  };
  const auto& [paths, obstacles, terrain] = instance;
  const auto cost = [&](auto& way) {
    return total_of(stretches_of(way, *terrain), &Stretch::cost);
  };
  const auto clearance = [&](auto& way) { return closest_approach(way, obstacles).clearance(); };
  measure(&Answers::length, length_of);
  measure(&Answers::turning, total_turning);
  if (terrain) measure(&Answers::cost, cost);
  if (instance.has_obstacles()) measure(&Answers::clearance, clearance);
  return answers;
}

}  // namespace showwork::path_quality
