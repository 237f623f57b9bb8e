#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {
namespace {

constexpr std::size_t most_panels = 6;
constexpr std::size_t most_lettered = 30;
constexpr std::size_t most_lines_drawn = 150;

/// A row of the table: the hidden regions, just after something has happened to them.
struct Scene {
  Text where;
  std::vector<Text> events;
  /// The path so far. It ends at a place that shows these regions.
  Points way;
  Corners anchors;
  Corners contaminated;
};

/// The reflex corners are A, B, C and so on, and after Z comes A2.
std::string letter_of(const Room& room, std::size_t corner) {
  const std::size_t rank = room.reflex().count() - (room.reflex() >> corner).count();
  const std::string letter{static_cast<char>('A' + rank % 26)};
  return rank < 26 ? letter : letter + std::to_string(rank / 26 + 1);
}

std::vector<Text> letters_of(const Room& room, const Corners& corners) {
  return each(members_of(corners), [&](std::size_t i) { return name(letter_of(room, i)); });
}

/// What happens as the pursuer leaves one end of a passage, or arrives at the other.
std::vector<Text> events_at(const Room& room, const Passage& passage, bool leaving) {
  std::map<std::size_t, Corners> parts_of;
  for (const auto& [part, whole] : leaving ? passage.from : passage.to) parts_of[whole].set(part);
  std::vector<Text> events;
  for (const std::size_t whole : members_of(passage.on_the_way)) {
    const Text one = name(letter_of(room, whole));
    if (parts_of[whole].none()) events.push_back(one + (leaving ? " appears" : " vanishes"));
    if (parts_of[whole].count() < 2) continue;
    const Text many = listed(letters_of(room, parts_of[whole]));
    events.push_back(leaving ? many + " merge into " + one : one + " splits into " + many);
  }
  return events;
}

std::vector<Scene> scenes_of(const Room& room, const std::vector<Moment>& moments) {
  Points way{moments[0].at};
  const Corners& all = moments[0].contaminated;
  std::vector<Scene> scenes{{way[0], {"start"}, way, all, all}};
  for (std::size_t i = 1; i < moments.size(); ++i) {
    const Moment& last = moments[i - 1];
    const auto& [at, pockets, dirty, passage] = moments[i];
    if (const auto events = events_at(room, passage, true); !events.empty()) {
      way.push_back((last.at + at) / 2);
      scenes.push_back({"just after " + briefly(last.at), events, way, passage.on_the_way,
                        spread(passage.from, last.contaminated)});
    }
    way.push_back(at);
    way = corners_of(way);
    std::vector<Text> events = events_at(room, passage, false);
    if (i + 1 == moments.size()) events.emplace_back("end");
    if (!events.empty()) scenes.push_back({briefly(at), events, way, anchors_of(pockets), dirty});
  }
  return scenes;
}

Table table_of(const Room& room, const std::vector<Scene>& scenes) {
  const auto some = [&](const Corners& corners) {
    return corners.none() ? Text("none") : joined(letters_of(room, corners));
  };
  const auto row_of = [&](const Scene& scene, std::size_t i) {
    const auto& [where, events, way, anchors, dirty] = scene;
    return Table::Row{i, where, joined(events, "; "), some(dirty), some(anchors & ~dirty)};
  };
  Table table = tabulate({"Step", "Pursuer", "Change", "Contaminated", "Clear"}, scenes, row_of);
  table.set_caption(
      "A region has the letter of the corner that hides it at that step, so its letter can "
      "change.");
  return table;
}

Drawing draw_domain(const Polygon& domain) {
  Drawing drawing;
  drawing.region(outlines_of(domain), {Line::none, Fill::light, Tint::blue});
  add_walls(drawing, domain);
  return drawing;
}

std::optional<Figure> lines_figure(const Room& room) {
  const Ring& ring = room.ring();
  if (room.lines().size() > ring.size() + most_lines_drawn) return std::nullopt;
  Drawing drawing = draw_domain({ring});
  for (const auto& [from, to] : std::span(room.lines()).subspan(ring.size())) {
    drawing.line({spot(from), spot(to)}, {.line = Line::dashed, .tint = Tint::blue});
  }
  for (auto i : members_of(room.reflex())) add_point(drawing, spot(ring[i]), letter_of(room, i));
  return paper_figure(std::move(drawing), "The critical lines are dashed.");
}

Drawing draw_scene(const Room& room, const Scene& scene) {
  constexpr Pen dirty{Line::thin, Fill::dark, Tint::red};
  constexpr Pen clear{Line::thin, Fill::light, Tint::green};
  Drawing drawing;
  const Point& at = scene.way.back();
  for (const Pocket& pocket : room.pockets(at)) {
    const std::size_t anchor = pocket.anchor;
    drawing.region({spots(room.outline(pocket, at))}, scene.contaminated[anchor] ? dirty : clear);
    if (room.ring().size() > most_lettered) continue;
    drawing.label_near(spot(room.ring()[anchor]), letter_of(room, anchor), {.small = true});
  }
  add_walls(drawing, {room.ring()});
  if (scene.way.size() > 1) drawing.line(spots(scene.way), {Line::heavy, Fill::none, Tint::blue});
  drawing.dot(spot(at), pens::hollow);
  return drawing;
}

std::optional<Figure> scenes_figure(const Room& room, const std::vector<Scene>& scenes) {
  const std::size_t count = std::min(scenes.size(), most_panels);
  const auto panel_at = [&](std::size_t panel) {
    const std::size_t i = count == 1 ? 0 : panel * (scenes.size() - 1) / (count - 1);
    return changed(draw_scene(room, scenes[i]), &Drawing::title, "Step " + std::to_string(i));
  };
  return if_legible({mapped_up_to(count, panel_at),
                     "The pursuer is the hollow dot, and its path so far is thick. Contaminated "
                     "regions are dark, clear ones are pale, and what it sees is white."});
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A pursuer and an evader move in the polygon with the corners {}.",
            corners_text(instance.domain));
  steps.say(
      "The pursuer starts where it likes, and may touch the walls. It sees in every direction, "
      "along a wall too. The evader knows the pursuer's whole path, and may move at any speed. The "
      "pursuer wins if it has a path on which it is sure to see the evader.");
}

void explain_method(const Room& room, Steps& steps) {
  const auto with_place = [&](std::size_t i) {
    return compose("${} = {}$", name(letter_of(room, i)), room.ring()[i]);
  };
  steps.heading("Hidden regions");
  steps.say(
      "Each region that the pursuer cannot see lies behind a reflex corner: {}. A region is "
      "contaminated if the evader may be in it, and otherwise clear. At the start all are "
      "contaminated. After that:",
      listed(each(members_of(room.reflex()), with_place), most_corners));
  steps.item("A region that appears is clear, because the pursuer has just seen it.");
  steps.item("If a region splits, each part keeps its label.");
  steps.item("If regions merge, the whole is contaminated if any of them was.");
  steps.say(
      "Regions appear, vanish, split and merge only at a critical line. That is the extension, "
      "past a reflex corner, of one of its sides or of a line that grazes it and another reflex "
      "corner. So a search over the pursuer's place among these lines, together with the labels, "
      "tries every strategy.");
  steps.illustrate([&] { return lines_figure(room); });
}

void explain_plan(const Room& room, const Plan& plan, Steps& steps) {
  const auto& [wins, path] = plan;
  const std::vector<Moment> moments = walk(room, path);
  const std::vector<Scene> scenes = scenes_of(room, moments);
  if (wins && path.size() == 1) {
    steps.say("From {} the pursuer sees the whole polygon, so it wins without moving.", path[0]);
    return steps.illustrate([&] { return scenes_figure(room, scenes); });
  }
  explain_method(room, steps);
  if (wins) {
    steps.heading("A path that wins");
    steps.say("The search finds {}.", route_text(path));
  } else {
    steps.heading("Why no path wins");
    steps.say(
        "The search reaches no state in which every region is clear, so the evader wins. To see "
        "where the trouble is, try {}. On this path the pursuer sees every corner.",
        route_text(path));
  }
  steps.add(table_of(room, scenes));
  steps.illustrate([&] { return scenes_figure(room, scenes); });
  if (wins) return steps.say("No contaminated region is left, so the pursuer wins.");
  steps.say("A region that was clear is contaminated again, and {}.",
            escape_text(find_escape(room, moments).value()));
}

}  // namespace

Text escape_text(const Escape& escape) {
  const auto& [start, runs] = escape;
  if (runs.empty()) return compose("the evader waits at {}, which the pursuer never sees", start);
  const auto run_text = [](const auto& run) {
    return compose("runs to {} while the pursuer goes from {} to {}", run.first,
                   briefly(run.second.from), briefly(run.second.to));
  };
  return compose("the evader ends up unseen at {}. It starts at {}, and {}", escape.end(), start,
                 joined(abridged(runs, run_text), "; then it "));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = 5, .drawn_on = asked.has(&Answers::path)};
  result.figure = paper_figure(draw_domain(instance.domain), "The two move in the pale region.");
  state_data(instance, result.data);
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  state_data(instance, steps);
  if (instance.domain.holes.empty()) {
    const Plan plan = plan_pursuit(*instance.room);
    explain_plan(*instance.room, plan, steps);
    return answers_for(plan);
  }
  steps.say(
      "The polygon has a hole. Wherever the pursuer is, the hole hides a region on its far side. "
      "That region moves round the hole as the pursuer does, and never vanishes. The evader is "
      "fast enough to stay in it, so the evader wins.");
  const char* caption = "The evader circles a dark hole.";
  steps.illustrate([&] { return paper_figure(draw_domain(instance.domain), caption); });
  return solve(instance);
}

}  // namespace showwork::pursuit
