
#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

constexpr std::size_t most_labelled = 40;
constexpr std::size_t most_drawn = 3'000;

void state_data(const Instance& instance, Steps& steps) {
  state_obstacles(instance.obstacles, steps);
  std::size_t i = 0;
  steps.say("The samples are {}.", joined(each(instance.samples, [&](const Point& sample) {
              return compose("{} at {}", i++, sample);
            })));
  if (instance.ends) {
    steps.say("The start is {}, and the goal is {}.", instance.ends->start, instance.ends->goal);
  }
  steps.say("A sample is kept unless it is strictly inside an obstacle. {}", sight_rule());
  const Text near = instance.radius ? compose("that are at most {} away", *instance.radius)
                                    : compose("among its {} nearest", *instance.neighbors);
  steps.say("Each kept sample is linked to the kept samples {}, if it sees them.{}{}", near,
            instance.radius ? ""
                            : " A hidden one still counts among the nearest, and a tie goes to the "
                              "lower number. A link can be used in both directions.",
            instance.ends ? " The start and the goal are linked to kept samples in the same way, "
                            "but never to each other."
                          : "");
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, const Indices* kept,
                             Text caption) {
  if (drawing.marks().size() + instance.samples.size() > most_drawn) return std::nullopt;
  for (std::size_t i = 0; i < instance.point_count(); ++i) {
    const bool is_end = i >= instance.start();
    const bool is_dropped = kept != nullptr && !is_end && !std::ranges::binary_search(*kept, i);
    const Spot place = spot(instance.point(i));
    drawing.dot(place, is_dropped ? pens::hollow : Pen{.fill = Fill::solid});
    if (is_end || instance.samples.size() <= most_labelled) {
      drawing.label_near(place, point_label(instance, i), {.bold = is_end});
    }
  }
  label_obstacles(drawing, instance.obstacles);
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> roadmap_figure(const Instance& instance, const Roadmap& roadmap,
                                     const Answers& answers) {
  Drawing drawing = draw_obstacles(instance.obstacles);
  for (const auto& [i, j] : roadmap.links) {
    drawing.line({spot(instance.point(i)), spot(instance.point(j))},
                 {j < instance.start() ? Line::normal : Line::dashed, Fill::none, Tint::blue});
  }
  Text caption = "The roadmap. A sample that is dropped is hollow.";
  if (instance.ends) caption += " The links of the start and the goal are dashed.";
  if (instance.ends && *answers.path) {
    drawing.line(spots(**answers.path), path_pen);
    caption += " The path is thick.";
  }
  return finish(std::move(drawing), instance, &roadmap.kept, std::move(caption));
}

void explain_kept(const Instance& instance, const Indices& kept, Steps& steps) {
  Indices dropped;
  for (std::size_t i = 0; i < instance.samples.size(); ++i) {
    if (!std::ranges::binary_search(kept, i)) dropped.push_back(i);
  }
  steps.heading("The samples that are kept");
  if (dropped.empty()) return steps.say("No sample is inside an obstacle, so all are kept.");
  const bool one = dropped.size() == 1;
  steps.say("{} {} {} inside an obstacle. The others are kept.", one ? "Sample" : "Samples",
            some_of(dropped, [](std::size_t i) { return Text(i); }), one ? "is" : "are");
}

void explain_links(const Instance& instance, const Roadmap& roadmap, Steps& steps) {
  steps.section("The links", {&Answers::links, &Answers::path, &Answers::length});
  steps.say(
      "Compare squared distances, $d² = Δx² + Δy²${}. Then test each line of sight.",
      instance.radius ? compose(", with $r² = {}$", *instance.radius * *instance.radius) : Text());
  Indices centers = roadmap.kept;
  if (instance.ends) centers.insert(centers.end(), {instance.start(), instance.goal()});
  const auto all_of = [](const Indices& some, const auto& to_text) {
    return some.empty() ? Text("none") : joined(abridged(some, to_text));
  };
  const auto row_at = [&](std::size_t row) {
    const std::size_t i = centers[row];
    const auto line_to = [&](std::size_t j) {
      return Segment{instance.point(i), instance.point(j)};
    };
    Indices seen;
    Indices hidden;
    for (const std::size_t j : roadmap.near[i]) {
      (instance.obstacles.sight.is_clear(line_to(j)) ? seen : hidden).push_back(j);
    }
    const auto with_distance = [&](std::size_t j) {
      return compose("{} ({})", j, squared_length(instance.point(j) - instance.point(i)));
    };
    const auto with_reason = [&](std::size_t j) {
      const Obstruction found = instance.obstacles.sight.obstruction(line_to(j)).value();
      return compose("{} ({})", j, instance.obstacles.describe(found));
    };
    return Table::Row{verbatim(point_label(instance, i)), all_of(roadmap.near[i], with_distance),
                      all_of(hidden, with_reason),
                      all_of(seen, [](std::size_t j) { return Text(j); })};
  };
  steps.table({"Point", "Near ($d²$)", "Hidden", "Links to"}, centers.size(), row_at);
}

void explain_path(const Instance& instance, const Roadmap& roadmap,
                  const std::optional<Points>& path, Steps& steps) {
  steps.section("The shortest path", {&Answers::path, &Answers::length});
  steps.say("Each link costs its length. Dijkstra's algorithm finishes the points in this order.");
  steps.add(dijkstra_table(graph_of(instance, roadmap.links), NodeId(instance.start()),
                           NodeId(instance.goal()), "Point",
                           [&](NodeId u) { return verbatim(point_label(instance, u.value())); }));
  if (!path) return steps.say("It never reaches the goal, so the roadmap has no path.");
  steps.say("The path is {}. Its length is:", route_text(*path));
  add_length("L", *path, steps);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = finish(draw_obstacles(instance.obstacles), instance, nullptr,
                                   "Each sample has its number beside it. Obstacles are dark."),
                  .room = 2 + 2 * static_cast<int>(asked.size()),
                  .drawn_on = asked.has(&Answers::links)};
  state_data(instance, result.data);
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Roadmap roadmap = build(instance, kept_samples(instance));
  Answers answers = answers_for(instance, roadmap);
  state_data(instance, steps);
  explain_kept(instance, roadmap.kept, steps);
  explain_links(instance, roadmap, steps);
  steps.illustrate([&] { return roadmap_figure(instance, roadmap, answers); });
  if (instance.ends) explain_path(instance, roadmap, *answers.path, steps);
  return answers;
}

}  // namespace showwork::roadmap
