
#include "kinds/motion/potential_field/kind.hpp"
#include "output/figure/panel.hpp"

namespace showwork::potential_field {
namespace {

constexpr std::size_t most_labelled = 20;

Text reciprocal(const Text& bottom) { return compose("({})", fraction(1, bottom)); }
Text half() { return reciprocal(2); }
Text excess(const Text& rho, const Text& range) {
  return compose("({} − {})", fraction(1, rho), fraction(1, range));
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A point robot starts at {}, and its goal is $g = {}$.", instance.start, instance.goal);
  const auto row_at = [&](std::size_t i) {
    const Obstacle& one = instance.obstacles[i];
    return Table::Row{name(one.name), one.is_disk() ? compose("centre {}, radius {}",
                                                              one.shape.outer[0], one.radius)
                                                    : "corners " + corners_text(one.shape)};
  };
  if (!instance.obstacles.empty()) {
    steps.table({"Obstacle", "Shape"}, instance.obstacles.size(), row_at);
  }
  steps.say(
      "The potential $U$ at a point $p$ is ${}·k·|p − g|²$, plus ${}·η·{}²$ for each obstacle "
      "whose distance $ρ$ from $p$ is at most $ρ₀$. The force is $F = −∇U$. Here $k = {}$, "
      "$η = {}$ and $ρ₀ = {}$.",
      half(), half(), excess("ρ", "ρ₀"), instance.attraction, instance.repulsion, instance.range);
  if (!instance.step) return;
  steps.say("The robot takes {}. A step moves it from $p$ to $p + s·F$, where $s = {}$.",
            amount(instance.steps, "step"), *instance.step);
}

Drawing draw_scene(const Instance& instance) {
  Drawing drawing;
  for (const Obstacle& one : instance.obstacles) {
    if (!one.is_disk()) {
      add_polygon(drawing, one.shape, pens::obstacle);
    } else if (one.radius == 0) {
      drawing.dot(spot(one.shape.outer[0]), pens::obstacle);
    } else {
      drawing.disk(spot(one.shape.outer[0]), one.radius.to_double(), pens::obstacle);
    }
  }
  drawing.dot(spot(instance.start));
  drawing.dot(spot(instance.goal), pens::hollow);
  return drawing;
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, Text caption) {
  drawing.label_near(spot(instance.start), "start");
  drawing.label_near(spot(instance.goal), "goal");
  for (const Obstacle& one : instance.obstacles) {
    if (instance.obstacles.size() > most_labelled) break;
    const Spot center = spot(one.shape.outer[0]);
    if (one.is_disk() && one.radius == 0) {
      drawing.label_near(center, one.name);
    } else {
      drawing.label_within(one.is_disk()
                               ? std::vector<Spots>{arc(center, one.radius.to_double(), 0, 360)}
                               : outlines_of(one.shape),
                           one.name);
    }
  }
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> field_figure(const Instance& instance, const std::vector<Sample>& samples) {
  Drawing drawing = draw_scene(instance);
  const Sample& first = samples.front();
  const Spot start = spot(first.at);
  const Spot size = extent_of(drawing).size();
  const double longest = std::max({size_of(spot(first.attractive)), size_of(spot(first.repulsive)),
                                   size_of(spot(first.force()))});
  const double scale = longest == 0 ? 0 : 0.3 * std::max(size.x, size.y) / longest;
  for (const Push& push : first.pushes) {
    drawing.line({start, spot(first.at - push.gap.distance * push.gap.direction)}, {Line::dotted});
  }
  const auto arrow = [&](const RealPoint& force, const char* label, Line line, Tint tint) {
    if (size_of(spot(force)) <= longest / 50) return;
    const Spot tip = start + scale * spot(force);
    drawing.line({start, tip}, {.line = line, .tint = tint, .arrow = true});
    drawing.label_near(tip, label, {.tint = tint, .small = true});
  };
  arrow(first.attractive, "pull", Line::normal, Tint::green);
  arrow(first.repulsive, "push", Line::normal, Tint::red);
  arrow(first.force(), "F", Line::heavy, Tint::black);
  Text caption =
      "The arrows are the forces at the start, all to one scale. A dotted line leads to the "
      "nearest point of each obstacle in range.";
  if (samples.size() > 1) {
    Spots way;
    for (const Sample& sample : samples) way.push_back(spot(sample.at));
    drawing.line(way, {.tint = Tint::blue});
    for (std::size_t i = way.size() > most_labelled ? way.size() - 1 : 1; i < way.size(); ++i) {
      drawing.dot(way[i], {.fill = Fill::solid, .tint = Tint::blue});
    }
    caption += " The dots that follow the start are the robot's positions.";
  }
  return finish(std::move(drawing), instance, std::move(caption));
}

void explain_pushes(const Instance& instance, const Sample& first, Steps& steps) {
  steps.say(
      "An obstacle in range pushes along $u$, the unit vector from its nearest point to $p$, with "
      "the force $η·{}·{}·u$.",
      excess("ρ", "ρ₀"), reciprocal("ρ²"));
  const auto row_at = [&](std::size_t i) {
    const Obstacle& one = instance.obstacles[i];
    const Gap gap = gap_to(one, first.at);
    if (gap.distance > instance.range) {
      return Table::Row{name(one.name), "out of range", decimal(gap.distance)};
    }
    return Table::Row{name(one.name), briefly(first.at - gap.distance * gap.direction),
                      briefly(gap.distance), briefly(gap.direction)};
  };
  steps.table({"Obstacle", "Nearest point", "$ρ$", "$u$"}, instance.obstacles.size(), row_at);
  for (std::size_t i = 0; i < std::min(first.pushes.size(), most_labelled); ++i) {
    const auto& [obstacle, gap, potential, force] = first.pushes[i];
    const Text difference = excess(briefly(gap.distance), instance.range);
    steps.formula("U({}) = {}·{}·{}² = {}", name(obstacle->name), half(),
                  factor(instance.repulsion), difference, briefly(potential));
    steps.formula("F({}) = {}·{}·{}·{} = {}", name(obstacle->name), factor(instance.repulsion),
                  difference, reciprocal(briefly(gap.distance * gap.distance)),
                  briefly(gap.direction), briefly(force));
  }
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = finish(draw_scene(instance), instance, "Obstacles are dark."),
                  .room = 2 + 2 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& /*answers*/, Steps& steps) {
  const std::vector<Sample> samples =
      descend(instance, to_real(instance.start), steps_of(instance));
  const Sample& first = samples.front();
  const Point to_goal = instance.goal - instance.start;
  const Number pull = instance.attraction * squared_length(to_goal) / 2;
  state_data(instance, steps);
  steps.heading("The field at the start");
  steps.say("The goal pulls with the force $k·(g − p)$.");
  steps.formula("U(g) = {}·{}·({}) = {}", half(), factor(instance.attraction),
                sum_of_squares(Vector(to_goal)), pull);
  steps.formula("F(g) = {}·{} = {}", factor(instance.attraction), to_goal, first.attractive);
  if (!instance.obstacles.empty()) explain_pushes(instance, first, steps);
  steps.say("The obstacles together push with {}. So:", briefly(first.repulsive));
  steps.formula("U = {} + {} = {}", pull, briefly(first.potential - pull),
                briefly(first.potential));
  steps.formula("F = {} + {} = {}", first.attractive, briefly(first.repulsive),
                briefly(first.force()));
  steps.illustrate([&] { return field_figure(instance, samples); });
  if (!instance.step) return;
  steps.section("The steps", {&Answers::positions});
  steps.table({"Step", "$p$", "$F$", "$p + s·F$"}, instance.steps, [&](std::size_t i) {
    return Table::Row{i + 1, briefly(samples[i].at), briefly(samples[i].force()),
                      briefly(samples[i + 1].at)};
  });
}

}  // namespace showwork::potential_field
