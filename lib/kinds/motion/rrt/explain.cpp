#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {
namespace {

/// Past this, only the tree is drawn.
constexpr std::size_t most_samples_drawn = 20;

std::string sample_label(std::size_t i) { return "q" + std::to_string(i + 1); }

void state_data(const Instance& instance, Steps& steps) {
  std::size_t i = 0;
  steps.say(
      "A rapidly-exploring random tree begins as the point {}. The samples, in order, are {}.",
      instance.start, joined(each(instance.samples, [&](const Point& sample) {
        return compose("${} = {}$", name(sample_label(i++)), sample);
      })));
  state_obstacles(instance.obstacles, steps);
  steps.say(
      "For each sample $q$, find $p$, {}. A tie goes to the least $x$, and then to the least $y$. "
      "{} Add that edge and its end to the tree, unless it has no length{}.",
      instance.nearest == Nearest::vertex
          ? "the nearest vertex of the tree"
          : "the nearest point of the tree, which may be inside an edge",
      instance.step ? compose("Go from $p$ toward $q$, by at most $s = {}$.", *instance.step)
                    : Text("Go from $p$ to $q$."),
      instance.obstacles.shapes.empty() ? "" : " or enters an obstacle. It may touch one");
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, Text caption) {
  add_point(drawing, spot(instance.start), "start");
  const Points& samples = instance.samples;
  for (std::size_t i = 0; i < samples.size() && samples.size() <= most_samples_drawn; ++i) {
    add_point(drawing, spot(samples[i]), sample_label(i), pens::hollow);
  }
  label_obstacles(drawing, instance.obstacles);
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> tree_figure(const Instance& instance, const std::vector<Growth>& growths) {
  Drawing drawing = draw_obstacles(instance.obstacles);
  const bool is_small = growths.size() <= most_samples_drawn;
  for (std::size_t i = 0; i < growths.size(); ++i) {
    const Growth& growth = growths[i];
    const Spots step{spot(growth.from), spot(growth.to)};
    drawing.during({.from = static_cast<int>(std::min(i + 1, limits::working_rows))});
    if (growth.is_added) {
      drawing.line(step, {is_small ? Line::heavy : Line::normal, Fill::none, Tint::blue});
    }
    if (!is_small) continue;
    if (growth.obstruction) drawing.line(step, {.line = Line::dashed, .tint = Tint::red});
    if (const Spot sample = spot(instance.samples[i]); sample != step[1]) {
      drawing.line({step[1], sample}, {.line = Line::dotted, .tint = Tint::grey});
    }
    if (growth.is_added && growth.splits) drawing.dot(step[0]);
    if (growth.is_added) drawing.dot(step[1]);
  }
  drawing.during({});
  std::optional<Figure> figure =
      finish(std::move(drawing), instance,
             is_small ? "The tree is thick, and the samples are hollow. A step that is blocked is "
                        "dashed, and the rest of the way to a sample is dotted."
                      : "The finished tree.");
  if (figure) figure->follows_table = true;
  return figure;
}

Text outcome_of(const Instance& instance, const Growth& growth) {
  if (growth.obstruction) return "no: the step " + instance.obstacles.describe(*growth.obstruction);
  if (!growth.is_added) return "no: the sample is on the tree";
  return growth.splits ? "yes, and an edge is split" : "yes";
}

void explain_step(const Instance& instance, const std::vector<Growth>& growths, Steps& steps) {
  const Text formula = compose("p + ({})·(q − p)", fraction("s", "d"));
  steps.say("Let $d = |q − p|$. If $d ≤ s$, the step ends at $q$. Otherwise it ends at ${}$.",
            formula);
  for (std::size_t i = 0; i < growths.size(); ++i) {
    const Growth& growth = growths[i];
    if (growth.distance.to_double() <= instance.step->to_double()) continue;
    steps.say("For {}, that is:", name(sample_label(i)));
    return steps.formula("{} + ({})·{} = {}", briefly(growth.from),
                         fraction(*instance.step, briefly(growth.distance)),
                         briefly(to_real(instance.samples[i]) - growth.from), briefly(growth.to));
  }
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{
      .figure =
          finish(draw_obstacles(instance.obstacles), instance, "The samples are hollow dots."),
      .room = 2 + static_cast<int>(std::min(instance.samples.size(), most_samples_drawn)),
      .drawn_on = true};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const std::vector<Growth> growths = grow(instance);
  state_data(instance, steps);
  steps.heading("Growing the tree");
  if (instance.step) explain_step(instance, growths, steps);
  const auto row_at = [&](std::size_t i) {
    const Growth& growth = growths[i];
    return Table::Row{compose("{} {}", name(sample_label(i)), instance.samples[i]),
                      briefly(growth.from), briefly(growth.distance), briefly(growth.to),
                      outcome_of(instance, growth)};
  };
  steps.table({"Sample", "Nearest", "Distance", "Step ends at", "Added"}, growths.size(), row_at,
              Framing::by_row);
  steps.illustrate([&] { return tree_figure(instance, growths); });

  std::vector<Number> strides;
  for (const Growth& growth : growths) {
    if (growth.is_added) strides.push_back(growth.stride);
  }
  steps.section("The length of the tree", {&Answers::length});
  if (strides.size() < 2) return steps.formula("L {}", equals(*answers.length));
  steps.formula("L = {} {}",
                joined(abridged(strides, [](const Number& one) { return briefly(one); }), " + "),
                equals(*answers.length));
}

}  // namespace showwork::rrt
