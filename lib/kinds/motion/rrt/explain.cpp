#include "kinds/motion/rrt/kind.hpp"

namespace showwork::rrt {
namespace {

/// Past this, only the tree is drawn.
constexpr std::size_t most_samples_drawn = 20;

void state_data(const Instance& instance, Steps& steps) {
  const auto& [obstacles, start, samples, step, nearest] = instance;
  steps.say(
      "A rapidly-exploring random tree begins as the point {}. The samples, in order, are {}.",
      start, queries_text(samples));
  state_obstacles(obstacles, steps);
  const char* on_edges = "point of the tree, which may be inside an edge";
  steps.say(
      "For each sample $q$, find $p$, the nearest {}. A tie goes to the least $x$, and then to the "
      "least $y$. {} Add that edge and its end to the tree, unless it has no length{}.",
      nearest == Nearest::vertex ? "vertex of the tree" : on_edges,
      step ? compose("Go from $p$ toward $q$, by at most $s = {}$.", *step) : "Go from $p$ to $q$.",
      obstacles.shapes.empty() ? "" : " or enters an obstacle. It may touch one");
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, Text caption) {
  add_point(drawing, spot(instance.start), "start");
  add_queries(drawing, instance.samples, most_samples_drawn);
  label_obstacles(drawing, instance.obstacles);
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> tree_figure(const Instance& instance, const std::vector<Growth>& growths) {
  Drawing drawing = draw_obstacles(instance.obstacles);
  const bool is_small = growths.size() <= most_samples_drawn;
  const Pen edge{.line = is_small ? Line::heavy : Line::normal, .tint = Tint::blue};
  for (std::size_t i = 0; const Growth& growth : growths) {
    const Spots step{spot(growth.from), spot(growth.to)};
    const Spot sample = spot(instance.samples[i++]);
    drawing.during({.from = static_cast<int>(std::min(i, limits::working_rows))});
    if (growth.is_added) drawing.line(step, edge);
    if (!is_small) continue;
    if (growth.obstruction) drawing.line(step, {.line = Line::dashed, .tint = Tint::red});
    if (sample != step[1]) drawing.line({step[1], sample}, {Line::dotted, Fill::none, Tint::grey});
    if (growth.is_added && growth.splits) drawing.dot(step[0]);
    if (growth.is_added) drawing.dot(step[1]);
  }
  drawing.during({});
  const char* legend =
      "The tree is thick, and the samples are hollow. A step that is blocked is dashed, and the "
      "rest of the way to a sample is dotted.";
  auto figure = finish(std::move(drawing), instance, is_small ? legend : "The finished tree.");
  if (figure) figure->follows_table = true;
  return figure;
}

Text outcome_of(const Instance& instance, const Growth& growth) {
  if (growth.obstruction) return "no: the step " + instance.obstacles.describe(*growth.obstruction);
  if (!growth.is_added) return "no: the sample is on the tree";
  return growth.splits ? "yes, and an edge is split" : "yes";
}

void explain_step(const Instance& instance, const std::vector<Growth>& growths, Steps& steps) {
  steps.say(
      "Let $d = |q − p|$. If $d ≤ s$, the step ends at $q$. Otherwise it ends at $p + ({})·(q − "
      "p)$.",
      fraction("s", "d"));
  const Number& s = *instance.step;
  const auto is_cut = [&](const Growth& one) { return one.distance.to_double() > s.to_double(); };
  const std::optional<std::size_t> i = position_where(growths, is_cut);
  if (!i) return;
  const Growth& cut = growths[*i];
  steps.say("For {}, that is:", name(query_label(*i)));
  steps.formula("{} + ({})·{} = {}", briefly(cut.from), fraction(s, briefly(cut.distance)),
                briefly(to_real(instance.samples[*i]) - cut.from), briefly(cut.to));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  const char* caption = "The samples are hollow dots.";
  return {.data = steps_of(state_data, instance),
          .figure = finish(draw_obstacles(instance.obstacles), instance, caption),
          .room = 2 + static_cast<int>(std::min(instance.samples.size(), most_samples_drawn)),
          .drawn_on = true};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const std::vector<Growth> growths = grow(instance);
  state_data(instance, steps);
  steps.heading("Growing the tree");
  if (instance.step) explain_step(instance, growths, steps);
  const auto row_of = [&](const Growth& one, std::size_t i) {
    return Table::Row{name(query_label(i)) + " " + instance.samples[i], briefly(one.from),
                      briefly(one.distance), briefly(one.to), outcome_of(instance, one)};
  };
  steps.table({"Sample", "Nearest", "Distance", "Step ends at", "Added"}, growths, row_of,
              Framing::by_row);
  steps.illustrate([&] { return tree_figure(instance, growths); });
  const std::vector<Number> strides = filtered(growths, &Growth::is_added, &Growth::stride);
  const Text sum = joined(abridged(strides, [](auto& stride) { return briefly(stride); }), " + ");
  steps.section("The length of the tree", {&Answers::length});
  steps.formula("L {}{}", when(strides.size() > 1, "= " + sum + " "), equals(*answers.length));
}

}  // namespace showwork::rrt
