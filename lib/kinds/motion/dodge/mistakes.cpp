#include <algorithm>

#include "core/base/changed.hpp"
#include "core/base/lazy.hpp"
#include "kinds/motion/dodge/kind.hpp"
#include "kinds/motion/dodge/referee.hpp"

namespace showwork::dodge {
namespace {

/// The method that does `alter` to each C-obstacle.
Method misplacing(const Game& game, std::function<void(Rectangle&)> alter) {
  return [&game, alter = std::move(alter)](std::string_view part,
                                           const Record&) -> std::vector<Value> {
    if (part != "cobstacles") return {};
    std::vector<Rectangle> obstacles = arena_of(game).obstacles;
    for (Rectangle& obstacle : obstacles) alter(obstacle);
    return {rectangles_value(obstacles)};
  };
}

Interval shifted(const Interval& interval, const Number& by) {
  return {interval.low + by, interval.high + by};
}

std::optional<Path> path_given(const Record& given) {
  const Value* path = find(given, "path");
  if (path == nullptr || path->is_none()) return std::nullopt;
  return path_in(*path);
}

/// The method that plays an easier game. Any path that is safe there comes of it.
Method playing(Game easier) {
  const Lazy<Referee> referee([easier = std::move(easier)] { return Referee(arena_of(easier)); });
  const Lazy<std::optional<Path>> found([referee]() -> std::optional<Path> {
    try {
      return sweep(referee->arena()).path;
    } catch (const Error&) {
      return std::nullopt;  // It passes a limit that the real game does not.
    }
  });
  return [referee, found](std::string_view part, const Record& given) -> std::vector<Value> {
    if (part == "cobstacles" || !*found) return {};
    const std::optional<Path> own = path_given(given);
    if (own && referee->objection(*own, {})) return {};
    return {part == "winnable" ? Value(true) : path_value(own ? own : *found)};
  };
}

/// The method of one whose own path has a move that takes no time.
std::vector<Value> jumping(std::string_view part, const Record& given) {
  const std::optional<Path> own = path_given(given);
  const auto is_jump = [](const Corner& a, const Corner& b) { return a.t == b.t && a.x != b.x; };
  if (part == "cobstacles" || !own || std::ranges::adjacent_find(*own, is_jump) == own->end()) {
    return {};
  }
  return {part == "winnable" ? Value(true) : path_value(own)};
}

}  // namespace

std::vector<Mistake> mistakes(const Game& game) {
  const Number& length = game.robot_length;
  std::vector<Mistake> found{
      {"not-reflected",
       "The C-obstacles lie on the wrong side. The robot reaches to the right of $x$, so it is hit "
       "when $x$ is to the left of the missile.",
       misplacing(game, [&length](Rectangle& one) { one.x = shifted(one.x, length); })},
      {"centred", "These are the places of the robot's middle, but $x$ is its left end.",
       misplacing(game, [&length](Rectangle& one) { one.x = shifted(one.x, length / 2); })},
      {"height-as-time", "Heights were taken for times. Divide them by the speed of the fall.",
       misplacing(game,
                  [&game](Rectangle& one) {
                    one.t = {one.t.low * game.fall_speed, one.t.high * game.fall_speed};
                  })},
      {"length-as-time",
       "The missile's length was taken for the time that it needs to pass. Divide it by the speed "
       "of the fall.",
       misplacing(game, [&game](Rectangle& one) { one.t.high = one.t.low + game.missile_length; })},
      {"upper-end", "The given point is the missile's lower end, which arrives first, not last.",
       misplacing(game, [](Rectangle& one) { one.t = shifted(one.t, -one.t.size()); })},
      {"cut-to-range", "The C-obstacles were cut to the range. They are wanted whole.",
       misplacing(game,
                  [room = game.room()](Rectangle& one) {
                    one.x = {std::clamp(one.x.low, room.low, room.high),
                             std::clamp(one.x.high, room.low, room.high)};
                  }),
       true},
      {"moved-in-no-time", "However fast the robot is, $t$ increases while it moves.", jumping}};
  if (game.max_speed) {
    found.push_back({"ignored-speed-limit",
                     "This needs a faster robot. No part of the path may be steeper than its "
                     "greatest speed.",
                     playing(changed(game, &Game::max_speed, std::optional<Number>()))});
  }
  found.push_back(
      {"right-end-outside",
       "This lets the robot's right end leave the range. Its left end must stop a "
       "robot's length short.",
       playing(changed(game, &Game::range, Interval{game.range.low, game.range.high + length}))});
  return found;
}

}  // namespace showwork::dodge
