#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

constexpr std::size_t most_labelled = 12;

void state_data(const Instance& instance, Steps& steps) {
  steps.add(table_of_data({"Path", "Points"}, instance.paths, [](const Named<Points>& path) {
    return Table::Row{name(path.name), joined(each(path.value), " → ")};
  }));
  steps.say(
      "The turning of a path is the sum of the angles by which it changes direction, each from 0° "
      "to 180°, whether to the left or to the right.");
  if (instance.terrain) {
    steps.say(
        "A unit of length costs 1, except in the terrain below. Along a border, the lower of the "
        "two costs counts.");
    steps.add(table_of_data({"Terrain", "Cost", "Corners"}, *instance.terrain, [](auto& patch) {
      return Table::Row{name(patch.name), patch.cost, corners_text(patch.shape)};
    }));
  }
  if (!instance.has_obstacles()) return;
  steps.say(
      "The clearance of a path is its least distance to an obstacle, or 0 if it meets one. More "
      "clearance is better.");
  state_obstacles(instance.obstacles, steps);
}

void label_path(Drawing& drawing, const Named<Points>& path, const Lettering& lettering) {
  const std::vector<Segment> legs = legs_of(path.value);
  if (legs.empty()) return drawing.label_near(spot(path.value[0]), path.name, lettering);
  const Segment& leg = legs[(legs.size() - 1) / 2];
  const Point end = legs.size() == 1 ? leg.at(Rational(1, 2)) : leg.to;
  drawing.label_along(spot(leg.from), spot(end), path.name, lettering);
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
    const Points& path = instance.paths[i].value;
    drawing.line(spots(path), {.line = lines[(i + i / 3) % 3], .tint = tints[i % 3]});
    for (const Point& end : {path.front(), path.back()}) drawing.dot(spot(end));
    if (instance.paths.size() > most_labelled) continue;
    label_path(drawing, instance.paths[i], {.tint = tints[i % 3], .bold = true});
    if (!with_gaps) continue;
    const Segment gap = closest_approach(path, instance.obstacles).gap;
    drawing.line({spot(gap.from), spot(gap.to)}, {.line = Line::dotted, .tint = tints[i % 3]});
  }
  for (std::size_t i = 0; i < terrain.size() && terrain.size() <= most_labelled; ++i) {
    drawing.label_within(outlines_of(terrain[i].shape), terrain[i].name, {Tint::green});
  }
  label_obstacles(drawing, instance.obstacles);
  Text caption = "The paths." + when(!terrain.empty(), " Terrain is pale.");
  if (instance.has_obstacles()) caption += " Obstacles are dark.";
  if (with_gaps) caption += " A dotted line shows where a path comes nearest to one.";
  return paper_figure(std::move(drawing), std::move(caption));
}

void explain_turning(const Instance& instance, const Scores& totals, Steps& steps) {
  steps.section("Turning", {&Answers::turning, &Answers::best});
  steps.say("Between a step $u$ and the next step $v$, the path turns by $θ$, where $cos θ = {}$.",
            fraction("u·v", "|u|·|v|"));
  const auto angle = [](const Point& turn) { return degrees(atan2_degrees(abs(turn.y), turn.x)); };
  const auto cosine = [](const Point& turn) { return briefly(turn.x / length(turn)); };
  steps.table({"Path", "$cos θ$", "Turns", "Total"}, totals, [&](auto& total, std::size_t i) {
    const Points turns = turns_of(instance.paths[i].value);
    return Table::Row{name(total.name), joined(abridged(turns, cosine)),
                      turns.empty() ? "none" : joined(abridged(turns, angle)),
                      degrees(total.value)};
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
  for (std::size_t i = 0; const auto& [label, path] : instance.paths) {
    const Text sum = joined(abridged(stretches_of(path, *instance.terrain), term), " + ");
    steps.formula("C({}) {}{}", name(label), when(!sum.empty(), "= " + sum + " "),
                  equals(costs[i++].value));
  }
}

void explain_clearance(const Instance& instance, Steps& steps) {
  steps.section("Clearance", {&Answers::clearance, &Answers::best});
  steps.say(
      "Unless they meet, a path and an obstacle are nearest at a corner of one or of the other.");
  steps.table({"Path", "Nearest at", "To", "Clearance"}, instance.paths, [&](const auto& path) {
    const Approach near = closest_approach(path.value, instance.obstacles);
    const Text to = briefly(near.gap.to) + " of " + name(instance.obstacles.names[near.obstacle]);
    return Table::Row{name(path.name), briefly(near.gap.from), to, with_decimal(near.clearance())};
  });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = paths_figure(instance, false),
          .room = asked.room(1, 2)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.illustrate([&] { return paths_figure(instance, instance.has_obstacles()); });
  steps.section("Length", {&Answers::length, &Answers::best});
  steps.say("Each step has the length ${}$.", square_root("Δx² + Δy²"));
  for (const auto& [key, path] : instance.paths) add_length("L(" + name(key) + ")", path, steps);
  explain_turning(instance, *answers.turning, steps);
  if (instance.terrain) explain_cost(instance, *answers.cost, steps);
  if (instance.has_obstacles()) explain_clearance(instance, steps);
  steps.section("The best paths", {&Answers::best});
  for (const auto& [measure, best] : *answers.best) {
    const char* most = measure == name_of(&Answers::clearance) ? "Most" : "Least";
    steps.item("{} {}: {}.", most, verbatim(measure), some_of(best, name));
  }
}

}  // namespace showwork::path_quality
