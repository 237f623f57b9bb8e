#include "kinds/motion/dodge/kind.hpp"

#include <fmt/core.h>

#include "core/number/spelling.hpp"

namespace showwork::dodge {
namespace {

constexpr std::string_view example = R"({
  "kind": "dodge",
  "title": "Three missiles",
  "range": [0, 4],
  "missiles": [[0.8, 1], [1.5, 3], [3, 4]],
  "max_speed": 2
}
)";

struct Keys : KeySet {
  Key range = required("range", type::vector(2, 2).shown_as("[left, right]"),
                       "The stretch of the x-axis that the whole robot must stay in.");
  Key missiles = required(
      "missiles", type::list(type::vector(2, 2).shown_as("[x, y]")).with_at_most(limits::missiles),
      "The lower end of each missile at time 0.");
  Key robot_length =
      defaulted("robot_length", type::number().at_least(0), "1", "The robot's length.");
  Key missile_length =
      defaulted("missile_length", type::number().at_least(0), "0.2", "Each missile's length.");
  Key fall_speed =
      defaulted("fall_speed", type::number(), "2", "How fast the missiles fall; above 0.");
  Key start = optional("start", type::number(),
                       "The robot's left end at time 0. By default, the left end of `range`.");
  Key max_speed = optional("max_speed", type::number().at_least(0),
                           "The robot's greatest speed. Without it, any finite speed will do.");
};

Game read(Node problem) {
  const auto& keys = declared<Keys>();
  const Node range = problem[keys.range];
  Game game{.range = {range[0].number(), range[1].number()},
            .robot_length = problem[keys.robot_length].number(),
            .missile_length = problem[keys.missile_length].number(),
            .fall_speed = problem[keys.fall_speed].positive(),
            .start = range[0].number()};
  if (game.range.size() < 0) range.fail("the ends are the wrong way round; put the left one first");
  if (game.range.size() < game.robot_length) {
    range.fail(fmt::format(
        "the robot, of length {}, does not fit in this; widen it, or lower `robot_length`",
        spell(game.robot_length, {.decimals = true})));
  }
  if (const auto start = problem.find(keys.start)) {
    game.start = start->number();
    const Interval room = game.room();
    if (!room.holds(game.start)) {
      start->fail(
          fmt::format("the robot would stick out of the range; its left end must be from {} to {}",
                      spell(room.low, {.decimals = true}), spell(room.high, {.decimals = true})));
    }
  }
  if (const auto speed = problem.find(keys.max_speed)) game.max_speed = speed->number();
  for (const Node missile : problem[keys.missiles]) {
    game.missiles.push_back({missile[0].number(), missile[1].number()});
  }
  return game;
}

std::vector<LegacyAnswer> answers() {
  return {{"cobstacles", shape::list(shape::record({{"t", shape::point()}, {"x", shape::point()}})),
           "For each missile, the times and the places of the robot's left end at which it hits: "
           "an open rectangle, not cut to the range."},
          {"winnable", shape::truth(), "Whether the robot can avoid every missile."},
          {"path", shape::path(shape::point()).or_else("no path"),
           "The corners (t, x) of a safe path. After the last, the robot stands still."}};
}

Findings solve(const Game& game, Steps* steps) {
  const Arena arena = arena_of(game);
  const Sweep found = sweep(arena);
  if (steps != nullptr) narrate(game, arena, found, *steps);
  Findings findings;
  findings.answer("cobstacles", rectangles_value(arena.obstacles));
  findings.answer("winnable", found.path.has_value());
  findings.answer("path", path_value(found.path));
  if (const auto blocker = arena.blocker()) {
    findings.warn("start-blocked",
                  compose("Missile {} is already hitting the robot at time 0.", *blocker + 1));
  }
  if (!game.missiles.empty() && (game.missile_length == 0 || game.robot_length == 0)) {
    findings.warn("only-touches",
                  "With a length of 0, a missile and the robot can only touch, which is no "
                  "collision. Give each some length if the missiles are to hit.");
  }
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "dodge",
      .subject = "Motion planning",
      .summary = "Dodge falling missiles: C-obstacles in the (t, x) plane, and a safe path",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::dodge
