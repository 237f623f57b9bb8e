
#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

constexpr std::size_t most_labelled = 12;

void state_data(const Instance& instance, Steps& steps) {
  steps.table({"Path", "Points"}, instance.paths.size(), [&](std::size_t i) {
    const auto& [label, path] = instance.paths[i];
    return Table::Row{name(label),
                      joined(each(path, [](const Point& point) { return Text(point); }), " → ")};
  });
  steps.say(
      "The turning of a path is the sum of the angles by which it changes direction, each from 0° "
      "to 180°, whether to the left or to the right.");
  if (const auto& terrain = instance.terrain) {
    steps.say(
        "A unit of length costs 1, except in the terrain below. Along a border, the lower of the "
        "two costs counts.");
    steps.table({"Terrain", "Cost", "Corners"}, terrain->size(), [&](std::size_t i) {
      const Patch& patch = (*terrain)[i];
      return Table::Row{name(patch.name), patch.cost, corners_text(patch.shape)};
    });
  }
  if (instance.obstacles.shapes.empty()) return;
  steps.say(
      "The clearance of a path is its least distance to an obstacle, or 0 if it meets one. More "
      "clearance is better.");
  state_obstacles(instance.obstacles, steps);
}

std::optional<Figure> paths_figure(const Instance& instance, bool with_gaps) {
  constexpr std::array tints{Tint::blue, Tint::red, Tint::black};
  constexpr std::array lines{Line::heavy, Line::normal, Line::dashed};
  Drawing drawing = draw_obstacles(instance.obstacles);
  const Terrain terrain = instance.terrain.value_or(Terrain());
  for (const Patch& patch : terrain) {
    add_polygon(drawing, patch.shape, {Line::thin, Fill::light, Tint::green});
  }
  for (std::size_t i = 0; i < instance.paths.size(); ++i) {
    const auto& [label, path] = instance.paths[i];
    const Tint tint = tints[i % 3];
    drawing.line(spots(path), {.line = lines[(i + i / 3) % 3], .tint = tint});
    for (const Point& end : {path.front(), path.back()}) drawing.dot(spot(end));
    const std::vector<Segment> legs = legs_of(path);
    if (instance.paths.size() > most_labelled) continue;
    if (legs.empty()) {
      drawing.label_near(spot(path[0]), label, {tint, false, true});
    } else {
      const Segment& leg = legs.size() == 1 ? Segment{legs[0].from, legs[0].at(Rational(1, 2))}
                                            : legs[(legs.size() - 1) / 2];
      drawing.label_along(spot(leg.from), spot(leg.to), label, {tint, false, true});
    }
    if (!with_gaps) continue;
    const Segment gap = closest_approach(path, instance.obstacles).gap;
    drawing.line({spot(gap.from), spot(gap.to)}, {.line = Line::dotted, .tint = tint});
  }
  for (std::size_t i = 0; i < terrain.size() && terrain.size() <= most_labelled; ++i) {
    drawing.label_within(outlines_of(terrain[i].shape), terrain[i].name, {Tint::green});
  }
  label_obstacles(drawing, instance.obstacles);
  Text caption = "The paths.";
  if (!terrain.empty()) caption += " Terrain is pale.";
  if (!instance.obstacles.shapes.empty()) caption += " Obstacles are dark.";
  if (with_gaps) caption += " A dotted line shows where a path comes nearest to one.";
  return paper_figure(std::move(drawing), std::move(caption));
}

void explain_turning(const Instance& instance, const Scores& totals, Steps& steps) {
  steps.section("Turning", {&Answers::turning, &Answers::best});
  steps.say("Between a step $u$ and the next step $v$, the path turns by $θ$, where $cos θ = {}$.",
            fraction("u·v", "|u|·|v|"));
  const auto angle = [](const Point& turn) { return degrees(atan2_degrees(abs(turn.y), turn.x)); };
  const auto cosine = [](const Point& turn) { return briefly(turn.x / length(turn)); };
  steps.table({"Path", "$cos θ$", "Turns", "Total"}, totals.size(), [&](std::size_t i) {
    const Points turns = turns_of(instance.paths[i].value);
    return Table::Row{name(totals[i].name), joined(abridged(turns, cosine)),
                      turns.empty() ? "none" : joined(abridged(turns, angle)),
                      degrees(totals[i].value)};
  });
}

void explain_cost(const Instance& instance, const Scores& costs, Steps& steps) {
  steps.section("Cost", {&Answers::cost, &Answers::best});
  steps.say(
      "Cut each step where the cost changes. Multiply the cost of each piece by its length, and "
      "add.");
  const auto term = [](const Stretch& one) {
    return compose("{}·{}", factor(one.rate), factor(distance(one.part.from, one.part.to)));
  };
  for (std::size_t i = 0; i < costs.size(); ++i) {
    const std::vector<Stretch> stretches = stretches_of(instance.paths[i].value, *instance.terrain);
    steps.formula(
        "C({}) {}{}", name(costs[i].name),
        stretches.empty() ? Text() : "= " + joined(abridged(stretches, term), " + ") + " ",
        equals(costs[i].value));
  }
}

void explain_clearance(const Instance& instance, const Scores& clearances, Steps& steps) {
  steps.section("Clearance", {&Answers::clearance, &Answers::best});
  steps.say(
      "Unless they meet, a path and an obstacle are nearest at a corner of one or of the other.");
  const auto row_at = [&](std::size_t i) {
    const auto [gap, obstacle] = closest_approach(instance.paths[i].value, instance.obstacles);
    return Table::Row{
        name(clearances[i].name), briefly(to_real(gap.from)),
        compose("{} of {}", briefly(to_real(gap.to)), name(instance.obstacles.names[obstacle])),
        with_decimal(clearances[i].value)};
  };
  steps.table({"Path", "Nearest at", "To", "Clearance"}, clearances.size(), row_at);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = paths_figure(instance, false),
                  .room = 1 + 2 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.illustrate([&] { return paths_figure(instance, answers.clearance.is_given()); });
  steps.section("Length", {&Answers::length, &Answers::best});
  steps.say("Each step has the length ${}$.", square_root("Δx² + Δy²"));
  for (const auto& [label, path] : instance.paths) {
    add_length(compose("L({})", name(label)), path, steps);
  }
  explain_turning(instance, *answers.turning, steps);
  if (answers.cost.is_given()) explain_cost(instance, *answers.cost, steps);
  if (answers.clearance.is_given()) explain_clearance(instance, *answers.clearance, steps);
  steps.section("The best paths", {&Answers::best});
  for (const auto& [measure, best] : answers.best->by_measure) {
    steps.item("{} {}: {}.", measure == name_of(&Answers::clearance) ? "Most" : "Least",
               verbatim(measure), some_of(best, name));
  }
}

}  // namespace showwork::path_quality
