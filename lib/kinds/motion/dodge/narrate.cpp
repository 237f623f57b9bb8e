#include "kinds/motion/dodge/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::dodge {
namespace {

Text closed_text(const Interval& interval) {
  if (interval.low == interval.high) return interval.low;
  return compose("$[{}, {}]$", interval.low, interval.high);
}

Text open_text(const Interval& interval) {
  return compose("{} to {}", interval.low, interval.high);
}

Text corner_text(const Corner& corner) { return RealPoint{corner.t, corner.x}; }

/// For a cell of a table.
template <class Item, class ToText>
Text few_of(const std::vector<Item>& items, ToText to_text, const char* if_empty) {
  constexpr std::size_t most = 4;
  if (items.empty()) return if_empty;
  Text text = joined(each(std::span(items).first(std::min(most, items.size())), to_text));
  return items.size() > most ? compose("{} and {} more", text, items.size() - most) : text;
}

Text harmless_because(const Arena& arena, const Rectangle& obstacle) {
  if (obstacle.is_empty()) return "only touches";
  if (obstacle.t.high <= 0) return "already past";
  if (obstacle.x.high <= arena.room.low || obstacle.x.low >= arena.room.high) {
    return "out of the way";
  }
  return {};
}

void narrate_obstacles(const Game& game, const Arena& arena, Steps& steps) {
  steps.heading("The C-obstacles");
  if (game.missiles.empty()) return steps.say("There are no missiles, and so no C-obstacles.");
  steps.say(
      "A configuration is $(t, x)$: the time, and the left end of the robot, whose length is $ℓ = "
      "{}$. A missile of length $m = {}$ starts with its lower end at $(xᵢ, yᵢ)$, and falls at "
      "speed $v = {}$. It crosses the axis from when its lower end arrives until its upper end "
      "does. It hits if $x < xᵢ < x + ℓ$ then. So its C-obstacle is a rectangle, without its "
      "boundary:",
      game.robot_length, game.missile_length, game.fall_speed);
  steps.formula("{} < t < {}, that is, {} < t < {}", fraction("yᵢ", "v"), fraction("yᵢ + m", "v"),
                fraction("yᵢ", game.fall_speed),
                fraction(compose("yᵢ + {}", game.missile_length), game.fall_speed));
  steps.formula("xᵢ − ℓ < x < xᵢ, that is, xᵢ − {} < x < xᵢ", factor(game.robot_length));

  Table::Row header{"Missile", "$(xᵢ, yᵢ)$", "$t$", "$x$"};
  const bool has_notes = arena.threats().size() < arena.obstacles.size();
  if (has_notes) header.emplace_back("Why it is harmless");
  steps.add(tabulate(std::move(header), game.missiles.size(), [&](std::size_t i) {
    const Rectangle& obstacle = arena.obstacles[i];
    Table::Row row{i + 1, game.missiles[i], open_text(obstacle.t), open_text(obstacle.x)};
    if (has_notes) row.emplace_back(harmless_because(arena, obstacle));
    return row;
  }));
  steps.illustrate([&] { return obstacle_figure(arena); });
}

void narrate_stages(const Arena& arena, const Sweep& found, Steps& steps) {
  steps.say(
      "Cut time into stages wherever a C-obstacle begins or ends. Within a stage the robot cannot "
      "leave its gap between the C-obstacles. {}",
      arena.max_speed
          ? compose("In a stage of length $Δt$, it can get up to ${}·Δt$ from wherever in that gap "
                    "it could be before.",
                    factor(*arena.max_speed))
          : Text("It can get to all of a gap, if it could be anywhere in that gap before."));
  const auto row_at = [&](std::size_t k) -> Table::Row {
    const Stage& stage = found.stages[k];
    return {open_text(stage.time),
            few_of(
                stage.passing, [](std::size_t i) { return i + 1; }, "none"),
            few_of(stage.gaps, closed_text, "none"), few_of(stage.reach, closed_text, "nowhere")};
  };
  steps.add(tabulate({"$t$", "Missiles", "Gaps", "Can be, at the end"}, found.stages.size(), row_at,
                     Framing::by_row));
  steps.illustrate([&] { return sweep_figure(arena, found); });
}

void narrate_path(const Path& path, Steps& steps) {
  steps.say(
      "The robot can get through every stage, so the game can be won. This path puts off each move "
      "for as long as the stages allow; any other safe path is as good.");
  steps.add(tabulate({"From", "To", "Speed"}, path.size() - 1, [&](std::size_t i) -> Table::Row {
    const Corner& from = path[i];
    const Corner& to = path[i + 1];
    return {corner_text(from), corner_text(to), abs(to.x - from.x) / (to.t - from.t)};
  }));
}

}  // namespace

void narrate(const Game& game, const Arena& arena, const Sweep& found, Steps& steps) {
  narrate_obstacles(game, arena, steps);
  steps.heading("Where the robot can be");
  steps.only_for({"winnable", "path"});
  steps.say(
      "The game can be won if a path from $(0, {})$ gets past every C-obstacle without entering "
      "one. It must keep to ${} ≤ x ≤ {}$, so that the whole robot is in the range. Its $t$ must "
      "always increase{}.",
      arena.start, arena.room.low, arena.room.high,
      arena.max_speed ? compose(", and its slope, the robot's speed, may be at most {} either way",
                                *arena.max_speed)
                      : Text(", since even the fastest move takes some time"));
  if (found.stages.empty()) {
    return steps.say("Nothing is in its way, so the robot wins by standing still.");
  }
  narrate_stages(arena, found, steps);
  if (found.path) return narrate_path(*found.path, steps);
  steps.say(
      "At $t = {}$ the robot cannot be in any gap of the stage that begins then. So the game "
      "cannot be won.",
      found.stages.back().time.low);
}

}  // namespace showwork::dodge
