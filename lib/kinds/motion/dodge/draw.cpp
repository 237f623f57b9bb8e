#include <algorithm>
#include <numeric>

#include "kinds/motion/dodge/kind.hpp"
#include "output/figure/marks.hpp"
#include "output/figure/plot.hpp"

namespace showwork::dodge {
namespace {

constexpr Pen wall_pen{.line = Line::dashed};

Spot spot_of(const Number& across, const Number& up) {
  return {across.to_double(), up.to_double()};
}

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

std::optional<Plot> plot_of(const Arena& arena, const std::vector<std::size_t>& shown) {
  if (shown.size() > limits::drawn_missiles) return std::nullopt;
  Spots places{spot_of(0, arena.room.low), spot_of(0, arena.room.high)};
  for (const std::size_t i : shown) {
    std::ranges::copy(outline_of(arena.obstacles[i]), std::back_inserter(places));
  }
  return plot_of(places, "t", "x");
}

void add_arena(Drawing& drawing, const Plot& plot, const Arena& arena,
               const std::vector<std::size_t>& shown) {
  for (const std::size_t i : shown) {
    drawing.region({plot(outline_of(arena.obstacles[i]))}, pens::obstacle);
  }
  for (const std::size_t i : shown) {
    // Where two overlap, the later one's fill hides the other's sides.
    drawing.region({plot(outline_of(arena.obstacles[i]))}, {.line = Line::thin});
    drawing.label_within({plot(outline_of(arena.obstacles[i]))}, std::to_string(i + 1));
  }
  for (const Number& wall : {arena.room.low, arena.room.high}) {
    drawing.line(plot(Spots{spot_of(0, wall), {plot.range().high.x, wall.to_double()}}), wall_pen);
  }
  drawing.dot(plot(spot_of(0, arena.start)));
}

/// All that can be reached in a stage from one piece of a gap.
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

void add_reach(Drawing& drawing, const Plot& plot, const Arena& arena, const Sweep& found) {
  Intervals before{{arena.start, arena.start}};
  int frame = 0;
  for (const Stage& stage : found.stages) {
    drawing.during({.from = ++frame});
    for (const Interval& gap : stage.gaps) {
      for (const Interval& piece : within(before, gap)) {
        drawing.region({plot(fan_of(piece, gap, stage.time, arena.max_speed))},
                       {.line = Line::none, .fill = Fill::hatched, .tint = Tint::blue});
      }
    }
    before = stage.reach;
  }
  drawing.during({});
}

}  // namespace

std::optional<Figure> question_figure(const Game& game) {
  if (game.missiles.empty() || game.missiles.size() > limits::drawn_missiles) return std::nullopt;
  Spots places{spot_of(game.range.low, 0), spot_of(game.range.high, 0)};
  places.push_back(places[0] - 0.04 * (places[1] - places[0]));
  for (const auto& [x, y] : game.missiles) {
    places.insert(places.end(), {spot_of(x, y), spot_of(x, y + game.missile_length)});
  }
  const std::optional<Plot> plot = plot_of(places, "x", "y");
  if (!plot) return std::nullopt;

  Drawing drawing = plot->axes();
  drawing.line((*plot)(Spots{places[0], places[1]}), {.line = Line::thin});
  for (const double wall : {places[0].x, places[1].x}) {
    drawing.line((*plot)(Spots{{wall, 0}, {wall, plot->range().high.y}}), wall_pen);
  }
  const Spots robot =
      (*plot)(Spots{spot_of(game.start, 0), spot_of(game.start + game.robot_length, 0)});
  drawing.line(robot, {.line = Line::heavy, .tint = Tint::blue});
  drawing.dot(robot[0]);
  drawing.label_along(robot[0], robot[1], "robot", {.tint = Tint::blue});
  for (std::size_t i = 0; i < game.missiles.size(); ++i) {
    const auto& [x, y] = game.missiles[i];
    const Spots ends = (*plot)(Spots{spot_of(x, y + game.missile_length), spot_of(x, y)});
    drawing.line(ends, {.line = Line::heavy, .tint = Tint::red});
    drawing.label_near((ends[0] + ends[1]) / 2, std::to_string(i + 1));
  }
  return Figure{{std::move(drawing)},
                "The game at time 0. The missiles are numbered, the ends of the range are dashed, "
                "and the dot is the robot's left end."};
}

std::optional<Figure> obstacle_figure(const Arena& arena) {
  std::vector<std::size_t> all(arena.obstacles.size());
  std::iota(all.begin(), all.end(), 0);
  const std::optional<Plot> plot = plot_of(arena, all);
  if (!plot) return std::nullopt;
  Drawing drawing = plot->axes();
  add_arena(drawing, *plot, arena, all);
  return Figure{{std::move(drawing)},
                "The C-obstacles, numbered as the missiles are. The robot's left end starts at the "
                "dot, and must keep between the dashed lines."};
}

std::optional<Figure> sweep_figure(const Arena& arena, const Sweep& found) {
  const std::vector<std::size_t> threats = arena.threats();
  const std::optional<Plot> plot = plot_of(arena, threats);
  if (!plot) return std::nullopt;
  Drawing drawing = plot->axes();
  add_reach(drawing, *plot, arena, found);
  add_arena(drawing, *plot, arena, threats);
  Text caption =
      "The C-obstacles are grey, and all that the robot can reach from the dot is hatched.";
  if (found.path) {
    Spots corners;
    for (const auto& [t, x] : *found.path) corners.push_back((*plot)(spot_of(t, x)));
    drawing.during({.from = static_cast<int>(found.stages.size())});
    drawing.line(std::move(corners), {.line = Line::heavy, .tint = Tint::red});
    caption += " The heavy line is a safe path.";
  }
  return Figure{{std::move(drawing)}, std::move(caption), true};
}

}  // namespace showwork::dodge
