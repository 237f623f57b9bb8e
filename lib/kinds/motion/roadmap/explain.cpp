#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

constexpr std::size_t most_labelled = 40;
constexpr std::size_t most_drawn = 3'000;

void state_data(const Instance& instance, Steps& steps) {
  const auto& [obstacles, samples, radius, neighbors, ends] = instance;
  state_obstacles(obstacles, steps);
  const auto numbered = [](const Point& at, std::size_t i) { return compose("{} at {}", i, at); };
  steps.say("The samples are {}.", joined(each(samples, numbered)));
  if (ends) steps.say("The start is {}, and the goal is {}.", ends->start, ends->goal);
  steps.say("A sample is kept unless it is strictly inside an obstacle. {}", sight_rule());
  const Text near = radius ? compose("that are at most {} away", *radius)
                           : compose("among its {} nearest", *neighbors);
  Text rule = compose("Each kept sample is linked to the kept samples {}, if it sees them.", near);
  if (neighbors) {
    rule +=
        " A hidden one still counts among the nearest, and a tie goes to the lower number. A link "
        "can be used in both directions.";
  }
  const char* of_ends =
      " The start and the goal are linked to kept samples in the same way, but never to each "
      "other.";
  steps.say("{}{}", rule, ends ? of_ends : "");
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, const Indices& dropped,
                             Text caption) {
  if (drawing.marks().size() + instance.samples.size() > most_drawn) return std::nullopt;
  for (std::size_t i = 0; i < instance.point_count(); ++i) {
    const bool is_end = i >= instance.start();
    drawing.dot(spot(instance.point(i)), {.fill = has(dropped, i) ? Fill::white : Fill::solid});
    if (!is_end && instance.samples.size() > most_labelled) continue;
    drawing.label_near(spot(instance.point(i)), instance.label(i), {.bold = is_end});
  }
  label_obstacles(drawing, instance.obstacles);
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> roadmap_figure(const Instance& instance, const Links& links,
                                     const Indices& dropped, const std::optional<Points>& path) {
  Drawing drawing = draw_obstacles(instance.obstacles);
  for (const auto& [i, j] : links) {
    const Pen pen{.line = j < instance.start() ? Line::normal : Line::dashed, .tint = Tint::blue};
    drawing.line({spot(instance.point(i)), spot(instance.point(j))}, pen);
  }
  if (path) drawing.line(spots(*path), path_pen);
  Text caption = "The roadmap. A sample that is dropped is hollow.";
  if (instance.ends) caption += " The links of the start and the goal are dashed.";
  if (path) caption += " The path is thick.";
  return finish(std::move(drawing), instance, dropped, std::move(caption));
}

void explain_links(const Instance& instance, const Roadmap& roadmap, Steps& steps) {
  const auto& [obstacles, samples, r, neighbors, ends] = instance;
  const Sight& sight = obstacles.sight;
  const auto cell = [](const Indices& some, const auto& to_text) {
    return some.empty() ? Text("none") : joined(abridged(some, to_text));
  };
  steps.section("The links", {&Answers::links, &Answers::path, &Answers::length});
  steps.say("Compare squared distances, $d² = Δx² + Δy²${}. Then test each line of sight.",
            r ? compose(", with $r² = {}$", *r * *r) : Text());
  steps.table({"Point", "Near ($d²$)", "Hidden", "Links to"}, roadmap.near, [&](const auto& entry) {
    const auto& [i, near] = entry;
    const auto wall = [&](std::size_t j) { return sight.obstruction(instance.line({i, j})); };
    const auto hidden = [&](auto j) { return compose("{} ({})", j, obstacles.describe(*wall(j))); };
    const auto with_distance = [&](std::size_t j) {
      return compose("{} ({})", j, squared_length(instance.point(j) - instance.point(i)));
    };
    return Table::Row{verbatim(instance.label(i)), cell(near, with_distance),
                      cell(filtered(near, wall), hidden),
                      cell(filtered(near, std::not_fn(wall)), std::identity())};
  });
}

void explain_path(const Instance& instance, const Links& links, const std::optional<Points>& path,
                  Steps& steps) {
  const auto label = [&](NodeId u) { return verbatim(instance.label(u.value())); };
  const auto [start, goal] = std::pair(NodeId(instance.start()), NodeId(instance.goal()));
  steps.section("The shortest path", {&Answers::path, &Answers::length});
  steps.say("Each link costs its length. Dijkstra's algorithm finishes the points in this order.");
  steps.add(dijkstra_table(graph_of(instance, links), start, goal, "Point", label));
  if (!path) return steps.say("It never reaches the goal, so the roadmap has no path.");
  steps.say("The path is {}. Its length is:", route_text(*path));
  add_length("L", *path, steps);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = finish(draw_obstacles(instance.obstacles), instance, {},
                           "Each sample has its number beside it. Obstacles are dark."),
          .room = asked.room(2, 2),
          .drawn_on = asked.has(&Answers::links)};
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Roadmap roadmap = build(instance);
  Answers answers = answers_for(instance, roadmap);
  const std::optional<Points> path = instance.ends ? *answers.path : std::nullopt;
  std::vector is_dropped(instance.samples.size(), true);
  for (const std::size_t i : roadmap.kept) is_dropped[i] = false;
  const Indices dropped = positions_where(is_dropped);
  const bool one = dropped.size() == 1;
  const Text inside = compose("{} {} {} inside an obstacle. The others are kept.",
                              one ? "Sample" : "Samples", some_of(dropped), one ? "is" : "are");
  state_data(instance, steps);
  steps.heading("The samples that are kept");
  steps.say("{}", dropped.empty() ? "No sample is inside an obstacle, so all are kept." : inside);
  explain_links(instance, roadmap, steps);
  steps.illustrate([&] { return roadmap_figure(instance, roadmap.links, dropped, path); });
  if (instance.ends) explain_path(instance, roadmap.links, path, steps);
  return answers;
}

}  // namespace showwork::roadmap
