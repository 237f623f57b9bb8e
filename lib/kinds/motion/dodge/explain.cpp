#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

constexpr std::size_t most_missiles_drawn = 20;
constexpr Pen wall_pen{.line = Line::dashed};

Spot spot_of(const Number& across, const Number& up) { return spot(RealPoint{across, up}); }

Spots outline_of(const Rectangle& rectangle) {
  const auto& [t, x] = rectangle;
  return {spot_of(t.low, x.low), spot_of(t.high, x.low), spot_of(t.high, x.high),
          spot_of(t.low, x.high)};
}

/// With some room at the top and on the right. None if doubles cannot tell the places apart.
std::optional<Plot> plot_of(const Spots& places, const char* across, const char* up) {
  Drawing trial;
  trial.line(places);
  if (!is_legible(trial)) return std::nullopt;
  Extent range;
  for (const Spot& place : places) range.add(place);
  const Spot margin = 0.04 * range.size();
  const Spot far{std::max(-range.low.x, range.high.x), std::max(-range.low.y, range.high.y)};
  if (margin.x < far.x * 1e-5 || margin.y < far.y * 1e-5) return std::nullopt;
  range.add(range.high + margin);
  range.low.y -= margin.y;
  return Plot(range, across, up);
}

/// It holds the room, the obstacles that are `shown`, and `places`.
std::optional<Plot> plot_of(const Arena& arena, const std::vector<std::size_t>& shown,
                            Spots places = {}) {
  if (shown.size() > most_missiles_drawn) return std::nullopt;
  append(places, {spot_of(0, arena.room.low), spot_of(0, arena.room.high)});
  for (const std::size_t i : shown) append(places, outline_of(arena.obstacles[i]));
  return plot_of(places, "t", "x");
}

void add_arena(Drawing& drawing, const Plot& plot, const Arena& arena,
               const std::vector<std::size_t>& shown) {
  const auto outline = [&](std::size_t i) { return plot(outline_of(arena.obstacles[i])); };
  for (const std::size_t i : shown) drawing.region({outline(i)}, pens::obstacle);
  for (const std::size_t i : shown) {
    // Where two overlap, the later one's fill hides the other's sides.
    drawing.region({outline(i)}, {.line = Line::thin});
    drawing.label_within({outline(i)}, std::to_string(i + 1));
  }
  for (const Number& wall : {arena.room.low, arena.room.high}) {
    drawing.line(plot(Spots{spot_of(0, wall), {plot.range().high.x, wall.to_double()}}), wall_pen);
  }
  drawing.dot(plot(spot_of(0, arena.start)));
}

Spots spots_of(const Path& path) {
  return mapped(path, [](const Corner& corner) { return spot_of(corner.t, corner.x); });
}

/// Everything that can be reached in a stage from one piece of a gap.
Spots fan_of(const Interval& piece, const Interval& gap, const Interval& time,
             const std::optional<Number>& speed) {
  if (!speed) return outline_of({time, gap});
  const auto edge = [&](const Number& from, const Number& wall) -> Spots {
    const Number stride = *speed * time.size();
    const Number way = std::clamp(wall - from, -stride, stride);
    const Number arrival = way == 0 ? time.high : time.low + abs(way) / *speed;
    return {spot_of(time.low, from), spot_of(arrival, from + way), spot_of(time.high, from + way)};
  };
  Spots outline = edge(piece.low, gap.low);
  std::ranges::reverse_copy(edge(piece.high, gap.high), std::back_inserter(outline));
  return outline;
}

std::optional<Figure> question_figure(const Instance& instance) {
  const auto& missiles = instance.missiles;
  if (missiles.empty() || missiles.size() > most_missiles_drawn) return std::nullopt;
  const auto ends_of = [&](const RealPoint& low) {
    return Spots{spot_of(low.x, low.y + instance.missile_length), spot(low)};
  };
  const Spot left = spot_of(instance.range.low, 0);
  const Spot right = spot_of(instance.range.high, 0);
  Spots places{left, right, left - 0.04 * (right - left)};
  for (const RealPoint& missile : missiles) append(places, ends_of(missile));
  const std::optional<Plot> fitted = plot_of(places, "x", "y");
  if (!fitted) return std::nullopt;

  const Plot& plot = *fitted;
  Drawing drawing = plot.axes();
  drawing.line(plot(Spots{left, right}), {.line = Line::thin});
  for (const Spot& wall : {left, right}) {
    drawing.line(plot(Spots{wall, {wall.x, plot.range().high.y}}), wall_pen);
  }
  const Spot back = plot(spot_of(instance.start, 0));
  const Spot front = plot(spot_of(instance.start + instance.robot_length, 0));
  drawing.line({back, front}, {.line = Line::heavy, .tint = Tint::blue});
  drawing.dot(back);
  drawing.label_along(back, front, "robot", {.tint = Tint::blue});
  for (std::size_t i = 0; i < missiles.size(); ++i) {
    const Spots ends = plot(ends_of(missiles[i]));
    drawing.line(ends, {.line = Line::heavy, .tint = Tint::red});
    drawing.label_near((ends[0] + ends[1]) / 2, std::to_string(i + 1));
  }
  return Figure{{std::move(drawing)},
                "The game at time 0. The missiles are numbered, the ends of the range are dashed, "
                "and the dot is the robot's left end."};
}

std::optional<Figure> sweep_figure(const Arena& arena, const Sweep& found) {
  const std::vector<std::size_t> threats = arena.threats();
  const std::optional<Plot> plot = plot_of(arena, threats);
  if (!plot) return std::nullopt;
  Drawing drawing = plot->axes();
  constexpr Pen reach_pen{.line = Line::none, .fill = Fill::hatched, .tint = Tint::blue};
  Intervals before{{arena.start, arena.start}};
  for (int frame = 0; const Stage& stage : found.stages) {
    drawing.during({.from = ++frame});
    for (const Interval& gap : stage.gaps) {
      for (const Interval& piece : within(before, gap)) {
        drawing.region({(*plot)(fan_of(piece, gap, stage.time, arena.max_speed))}, reach_pen);
      }
    }
    before = stage.reach;
  }
  drawing.during({});
  add_arena(drawing, *plot, arena, threats);
  Text caption =
      "The C-obstacles are grey, and the area that the robot can reach from the dot is hatched.";
  if (found.path) {
    drawing.during({.from = static_cast<int>(found.stages.size())});
    drawing.line((*plot)(spots_of(*found.path)), {.line = Line::heavy, .tint = Tint::red});
    caption += " The heavy line is a safe path.";
  }
  return Figure{{std::move(drawing)}, std::move(caption), true};
}

Text closed_text(const Interval& ends) {
  return ends.low == ends.high ? ends.low : compose("$[{}, {}]$", ends.low, ends.high);
}

Text open_text(const Interval& ends) { return compose("{} to {}", ends.low, ends.high); }

/// For a cell of a table.
template <class Item, class ToText>
Text few_of(const std::vector<Item>& items, ToText to_text, const char* if_empty = "none") {
  constexpr std::size_t most = 4;
  if (items.empty()) return if_empty;
  Text text = joined(each(std::span(items).first(std::min(most, items.size())), to_text));
  return items.size() > most ? compose("{} and {} more", text, items.size() - most) : text;
}

Text harmless_because(const Interval& room, const Rectangle& obstacle) {
  if (obstacle.is_empty()) return "only touches";
  if (obstacle.t.high <= 0) return "already past";
  return when(obstacle.x.high <= room.low || obstacle.x.low >= room.high, "out of the way");
}

void explain_obstacles(const Instance& instance, const Arena& arena, Steps& steps) {
  steps.heading("The C-obstacles");
  if (instance.missiles.empty()) return steps.say("There are no missiles, and so no C-obstacles.");
  steps.say(
      "A configuration is $(t, x)$: the time, and the left end of the robot, whose length is $ℓ = "
      "{}$. A missile of length $m = {}$ starts with its lower end at $(xᵢ, yᵢ)$, and falls at "
      "speed $v = {}$. It crosses the axis from the time when its lower end arrives until its "
      "upper end arrives. It hits the robot if $x < xᵢ < x + ℓ$ during that time. So its "
      "C-obstacle is a rectangle, without its boundary:",
      instance.robot_length, instance.missile_length, instance.fall_speed);
  steps.formula("{} < t < {}, that is, {} < t < {}", fraction("yᵢ", "v"), fraction("yᵢ + m", "v"),
                fraction("yᵢ", instance.fall_speed),
                fraction(compose("yᵢ + {}", instance.missile_length), instance.fall_speed));
  steps.formula("xᵢ − ℓ < x < xᵢ, that is, xᵢ − {} < x < xᵢ", factor(instance.robot_length));

  Table::Row header{"Missile", "$(xᵢ, yᵢ)$", "$t$", "$x$"};
  const bool has_notes = arena.threats().size() < arena.obstacles.size();
  if (has_notes) header.emplace_back("Why it is harmless");
  steps.table(std::move(header), arena.obstacles, [&](const Rectangle& obstacle, std::size_t i) {
    Table::Row row{i + 1, instance.missiles[i], open_text(obstacle.t), open_text(obstacle.x)};
    if (has_notes) row.emplace_back(harmless_because(arena.room, obstacle));
    return row;
  });
  steps.illustrate([&]() -> std::optional<Figure> {
    const auto all = mapped_up_to(arena.obstacles.size(), std::identity());
    const std::optional<Plot> plot = plot_of(arena, all);
    if (!plot) return std::nullopt;
    Drawing drawing = plot->axes();
    add_arena(drawing, *plot, arena, all);
    return Figure{{std::move(drawing)},
                  "The C-obstacles, with the numbers of their missiles. The robot's left end "
                  "starts at the dot, and must stay between the dashed lines."};
  });
}

void explain_sweep(const Arena& arena, const Sweep& found, Steps& steps) {
  steps.section("Where the robot can be", {&Answers::winnable, &Answers::path});
  steps.say(
      "The game can be won if a path from $(0, {})$ gets past every C-obstacle without entering "
      "one. It must stay within ${} ≤ x ≤ {}$, so that the whole robot is in the range. Its $t$ "
      "must always increase{}.",
      arena.start, arena.room.low, arena.room.high,
      arena.max_speed
          ? compose(", and its slope, the robot's speed, may be at most {} in either direction",
                    *arena.max_speed)
          : Text(", because even the fastest move takes some time"));
  if (found.stages.empty()) {
    return steps.say("Nothing is in its way, so the robot wins by standing still.");
  }
  steps.say(
      "Cut time into stages wherever a C-obstacle begins or ends. Within a stage the robot cannot "
      "leave its gap between the C-obstacles. {}",
      arena.max_speed ? compose("In a stage of length $Δt$, it can move up to ${}·Δt$ from any "
                                "position that it could reach in that gap.",
                                factor(*arena.max_speed))
                      : Text("If it can reach one point of a gap, it can reach the whole gap."));
  const auto row = [](const Stage& stage) -> Table::Row {
    return {open_text(stage.time), few_of(stage.passing, [](std::size_t i) { return i + 1; }),
            few_of(stage.gaps, closed_text), few_of(stage.reach, closed_text, "nowhere")};
  };
  steps.table({"$t$", "Missiles", "Gaps", "Reachable at the end"}, found.stages, row,
              Framing::by_row);
  steps.illustrate([&] { return sweep_figure(arena, found); });
  if (!found.path) {
    return steps.say(
        "At $t = {}$ the robot cannot be in any gap of the next stage. So the game cannot be won.",
        found.stages.back().time.low);
  }
  const Path& path = *found.path;
  steps.say(
      "The robot can get through every stage, so the game can be won. This path delays each move "
      "for as long as the stages allow. Any other safe path is also correct.");
  steps.table({"From", "To", "Speed"}, path.size() - 1, [&](std::size_t i) -> Table::Row {
    const auto& [t, x] = path[i];
    const auto& [next_t, next_x] = path[i + 1];
    return {RealPoint{t, x}, RealPoint{next_t, next_x}, abs(next_x - x) / (next_t - t)};
  });
}

/// The axes fit what is shown, so that they say nothing of what is not.
std::optional<Overlay> in_arena(const Arena& arena, const std::vector<std::size_t>& shown,
                                const Value& given, const Value* right,
                                const ToPolylines& strokes) {
  std::optional<Overlay> parts = overlay(Figure(), given, right, strokes);
  Spots places{spot_of(1, arena.room.high)};
  for (const Polylines* all : {&parts->given, &parts->right}) {
    for (const Spots& stroke : *all) append(places, stroke);
  }
  const std::optional<Plot> plot = plot_of(arena, shown, places);
  if (!plot || arena.obstacles.size() > most_missiles_drawn) return std::nullopt;
  for (Polylines* all : {&parts->given, &parts->right}) {
    for (Spots& stroke : *all) stroke = (*plot)(stroke);
  }
  add_arena(parts->backdrop.panels.emplace_back(plot->axes()), *plot, arena, shown);
  parts->backdrop.caption = compose("{}The robot's left end must stay between the dashed lines.",
                                    shown.empty() ? "" : "The C-obstacles are grey. ");
  return parts;
}

Polylines rectangle_strokes(const Value& all) {
  Polylines strokes;
  for (const auto& one : value_as<Rectangles>(all)) append(strokes, sides_around(outline_of(one)));
  return strokes;
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.figure = question_figure(instance), .room = 16};
  result.data.say(
      "A robot is a segment of length {} on the $x$-axis. It slides left and right at {}, and must "
      "stay completely between {} and {}. Its configuration is $(t, x)$: the time, and the "
      "position of its left end. It starts at $(0, {})$.",
      instance.robot_length,
      instance.max_speed ? compose("a speed of at most {}", *instance.max_speed)
                         : Text("any finite speed"),
      instance.range.low, instance.range.high, instance.start);
  if (instance.missiles.empty()) {
    result.data.say("There are no missiles.");
    return result;
  }
  result.data.say(
      "Each missile is a vertical segment of length {}, which falls at speed {}. A missile does "
      "not hit the robot if they only touch, at an end of the missile or of the robot.",
      instance.missile_length, instance.fall_speed);
  Table table({"Missile", "Lower end at time 0"});
  for (int number = 0; const RealPoint& end : instance.missiles) table.add_row({++number, end});
  result.data.add(std::move(table));
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Arena arena = arena_of(instance);
  const Sweep found = sweep(arena);
  explain_obstacles(instance, arena, steps);
  explain_sweep(arena, found, steps);
  return answers_of(instance, arena, found);
}

void illustrate(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::cobstacles].illustrate = [&instance](const Value& given, const Value* right) {
    return in_arena(arena_of(instance), {}, given, right, rectangle_strokes);
  };
  rubric[&Answers::path].illustrate = [&instance](const Value& given, const Value* right) {
    const Arena arena = arena_of(instance);
    // The C-obstacles are the answer to another part.
    const auto shown = right != nullptr ? arena.threats() : std::vector<std::size_t>();
    const auto legs = [](const Value& own) { return steps_through(spots_of(value_as<Path>(own))); };
    return in_arena(arena, shown, given, right, legs);
  };
}

}  // namespace showwork::dodge
