#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

/// This includes the memory that an interval takes.
constexpr std::size_t steps_per_interval = 80;

/// Two obstacles that only touch leave a gap of one point.
Intervals gaps_between(const Arena& arena, const std::vector<std::size_t>& passing) {
  Intervals gaps;
  Number left = arena.room.low;
  for (const std::size_t i : passing) {
    const auto& [low, high] = arena.obstacles[i].x;
    if (left <= low) gaps.push_back({left, low});
    left = std::max(left, high);
  }
  if (left <= arena.room.high) gaps.push_back({left, arena.room.high});
  return gaps;
}

/// Where the robot can be at one end of the stage, if it is in `places` at the other.
Intervals spread(const Intervals& places, const Stage& stage, const std::optional<Number>& speed) {
  spend(steps_per_interval * places.size());
  const Number stride = speed.value_or(0) * stage.time.size();
  Intervals result;
  for (const Interval& gap : stage.gaps) {
    for (const auto& [low, high] : within(places, gap)) {
      const Interval grown =
          speed ? Interval{std::max(gap.low, low - stride), std::min(gap.high, high + stride)}
                : gap;
      if (result.empty() || result.back().high < grown.low) result.push_back(grown);
      result.back().high = grown.high;
    }
  }
  return result;
}

std::vector<Stage> stages_of(const Arena& arena) {
  const std::vector<std::size_t> threats = arena.threats();
  std::vector<Number> times{0};
  for (const std::size_t i : threats) {
    append(times, {std::max(Number(), arena.obstacles[i].t.low), arena.obstacles[i].t.high});
  }
  times = sorted_distinct(std::move(times));
  std::set<std::pair<Number, std::size_t>> passing;
  auto next = threats.begin();
  const Intervals start{{arena.start, arena.start}};
  std::vector<Stage> stages;
  for (std::size_t k = 1; k < times.size(); ++k) {
    const Number& now = times[k - 1];
    std::erase_if(passing, [&](auto& one) { return arena.obstacles[one.second].t.high <= now; });
    for (; next != threats.end() && arena.obstacles[*next].t.low <= now; ++next) {
      passing.emplace(arena.obstacles[*next].x.low, *next);
    }
    Stage stage{{now, times[k]}};
    spend(steps_per_interval * passing.size());
    for (const auto& [left, i] : passing) stage.passing.push_back(i);
    stage.gaps = gaps_between(arena, stage.passing);
    stage.reach = spread(stages.empty() ? start : stages.back().reach, stage, arena.max_speed);
    if (stages.emplace_back(std::move(stage)).reach.empty()) break;
  }
  return stages;
}

void extend_path(Path& path, Corner next) {
  if (path.size() > 1) {
    const Corner& from = path[path.size() - 2];
    const Corner& via = path.back();
    if ((via.x - from.x) * (next.t - via.t) == (next.x - via.x) * (via.t - from.t)) path.pop_back();
  }
  path.push_back(std::move(next));
}

/// The same sweep, backward, gives the places at the end of each stage from which the game can
/// still be won. The robot goes to the nearest.
Path safe_path(const Arena& arena, const std::vector<Stage>& stages) {
  std::vector<Intervals> winning(stages.size(), {arena.room});
  for (std::size_t k = stages.size(); k-- > 1;) {
    winning[k - 1] = spread(winning[k], stages[k], arena.max_speed);
  }
  Path path{{0, arena.start}};
  for (std::size_t k = 0; k < stages.size(); ++k) {
    const Number x = path.back().x;
    const auto* gap = first_where(stages[k].gaps, [&](const auto& one) { return one.holds(x); });
    const Intervals choices = gap == nullptr ? Intervals() : within(winning[k], *gap);
    if (choices.empty()) {
      throw Error("the numbers are too close to tell whether there is a path; write them exactly");
    }
    const auto place_in = [&](const Interval& one) { return std::clamp(x, one.low, one.high); };
    const auto distance_to = [&](const Interval& one) { return abs(place_in(one) - x); };
    extend_path(path, {stages[k].time.high, place_in(std::ranges::min(choices, {}, distance_to))});
  }
  return path;
}

}  // namespace

std::vector<std::size_t> Arena::threats() const {
  std::vector<std::size_t> found = positions_where(obstacles, [&](const Rectangle& one) {
    return !one.is_empty() && one.t.high > 0 && one.x.high > room.low && one.x.low < room.high;
  });
  std::ranges::stable_sort(found, {}, [&](std::size_t i) { return obstacles[i].t.low; });
  return found;
}

Arena arena_of(const Instance& instance) {
  const auto obstacle_of = [&](const RealPoint& missile) -> Rectangle {
    const auto& [x, y] = missile;
    const Interval t{y / instance.fall_speed, (y + instance.missile_length) / instance.fall_speed};
    return {t, {x - instance.robot_length, x}};
  };
  return {instance.room(), instance.start, instance.max_speed,
          mapped(instance.missiles, obstacle_of)};
}

Intervals within(const Intervals& places, const Interval& gap) {
  Intervals pieces;
  auto place = std::ranges::lower_bound(places, gap.low, {}, &Interval::high);
  for (; place != places.end() && place->low <= gap.high; ++place) {
    pieces.push_back({std::max(place->low, gap.low), std::min(place->high, gap.high)});
  }
  return pieces;
}

Sweep sweep(const Arena& arena) {
  Sweep result{stages_of(arena)};
  const bool is_won = result.stages.empty() || !result.stages.back().reach.empty();
  if (is_won) result.path = safe_path(arena, result.stages);
  return result;
}

Answers answers_of(const Instance& instance, const Arena& arena, const Sweep& found) {
  Answers answers{arena.obstacles, found.path.has_value(), found.path};
  const auto holds_start = [&start = arena.start](const Rectangle& one) {
    return one.t.low < 0 && one.t.high > 0 && one.x.low < start && start < one.x.high;
  };
  if (const auto i = position_where(arena.obstacles, holds_start)) {
    warn(answers, "start-blocked", "Missile {} is already hitting the robot at time 0.", *i + 1);
  }
  if (!instance.missiles.empty() && (instance.missile_length == 0 || instance.robot_length == 0)) {
    warn(answers, "only-touches",
         "With a length of 0, a missile can only touch the robot, and touching is not a collision. "
         "Make both lengths positive if the missiles should hit.");
  }
  return answers;
}

Answers solve(const Instance& instance) {
  const Arena arena = arena_of(instance);
  return answers_of(instance, arena, sweep(arena));
}

}  // namespace showwork::dodge
