#include "kinds/navigation/ear_clip/kind.hpp"

namespace showwork::ear_clip {
namespace {

constexpr std::size_t most_vertices_drawn = 300;
constexpr std::size_t most_vertices_named = 30;

Spots places_of(const Instance& instance, std::span<const std::size_t> vertices) {
  return mapped(vertices, [&](std::size_t vertex) { return spot(instance.vertices[vertex]); });
}

void name_vertices(Drawing& drawing, const Instance& instance) {
  for (std::size_t i = 0; i < instance.vertices.size(); ++i) {
    add_point(drawing, spot(instance.vertices[i]), instance.labels[i]);
  }
}

Drawing holes_hatched(const Instance& instance) {
  Drawing drawing;
  const Pen hatching{Line::none, Fill::hatched};
  for (const Ring& hole : instance.polygon.holes) drawing.region({spots(hole)}, hatching);
  return drawing;
}

std::optional<Figure> polygon_figure(const Instance& instance) {
  if (instance.vertices.size() > most_vertices_named) return std::nullopt;
  Drawing drawing = holes_hatched(instance);
  drawing.graph_paper = true;
  add_polygon(drawing, instance.polygon, {.fill = Fill::light});
  name_vertices(drawing, instance);
  const Text holed = "The polygon is shaded, and each hole is hatched.";
  return if_legible({{std::move(drawing)}, instance.has_holes() ? holed : "The polygon."});
}

std::optional<Figure> cuts_figure(const Instance& instance, const Clipping& clipping) {
  if (instance.vertices.size() > most_vertices_drawn) return std::nullopt;
  const bool is_named = instance.vertices.size() <= most_vertices_named;
  Drawing drawing = holes_hatched(instance);
  const Lettering bold_blue{.tint = Tint::blue, .bold = true};
  // All the fills first, so that none covers a line.
  for (int step = 0; const Clip& clip : clipping.clips) {
    const std::vector<Spots> triangle{places_of(instance, clip.ear().triangle())};
    drawing.during({++step});
    drawing.region(triangle, {Line::none, Fill::light, Tint::blue});
    if (is_named) drawing.label_within(triangle, std::to_string(step), bold_blue);
  }
  for (int step = 0; const Clip& clip : clipping.clips) {
    drawing.during({++step});
    drawing.line(places_of(instance, clip.ear().cut()), {.line = Line::dashed, .tint = Tint::blue});
  }
  drawing.during({});
  for (const Chord& chord : clipping.bridges) {
    drawing.line(places_of(instance, chord), {.line = Line::heavy, .tint = Tint::red});
  }
  add_polygon(drawing, instance.polygon, {});
  if (is_named) name_vertices(drawing, instance);

  Text caption = compose("Cuts are dashed. Each ear is shaded{}. The last triangle is white.",
                         when(is_named, ", and has the number of its step"));
  if (instance.has_holes()) caption += " Holes are hatched, and bridges are heavy lines.";
  return if_legible({.panels = {std::move(drawing)}, .caption = caption, .follows_table = true});
}

constexpr const char* bridge_rule =
    "A bridge is a chord between vertices of two rings (the outline and the holes) that are not "
    "yet joined. It runs through the inside and meets nothing on its way. Keep adding the shortest "
    "bridge until all the rings are joined. In a tie, choose the lowest pair of indices.";
constexpr const char* ear_rule =
    "An ear is a strictly convex corner whose triangle contains no other vertex, not even on its "
    "boundary. Its cutting edge joins the two neighbours of its tip.";
constexpr const char* cut_rule =
    "Each step cuts off the ear with the shortest cutting edge, until a triangle is left. In a "
    "tie, choose the tip with the lowest index.";

/// The vertices of each ring, with their indices where their names do not show them.
void state_polygon(const Instance& instance, Steps& steps) {
  std::size_t next = 0;
  const auto vertex = [&](const Point& point) {
    const std::size_t index = next++;
    const bool shows_index = instance.labels[index] == "v" + std::to_string(index);
    return compose("${} = {}${}", instance.name_of(index), point,
                   when(!shows_index, compose(" (index {})", index)));
  };
  const auto stated = [&](const Ring& ring) { return listed(each(ring, vertex), ring.size()); };
  steps.say("A polygon has the vertices {}.", stated(instance.polygon.outer));
  for (const Ring& hole : instance.polygon.holes) steps.say("It has the hole {}.", stated(hole));
}

void explain_bridges(const Instance& instance, const Clipping& clipping, Steps& steps) {
  steps.heading("Bridges");
  steps.add(Paragraph{bridge_rule});
  steps.table({"Bridge", "Length"}, clipping.bridges, [&](const Chord& chord) {
    return Table::Row{tuple_text(instance, chord), with_decimal(sqrt(instance.square_of(chord)))};
  });
  const auto tip = [&](const EarTest& test) { return instance.name_of(test.tip); };
  steps.say(
      "The boundary now crosses each bridge once in each direction, and is one ring of {} corners: "
      "{}. The end of a bridge is one vertex with several corners, and does not block its own "
      "triangles.",
      clipping.start.size(), joined(abridged(clipping.start, tip)));
}

void explain_ears(const Instance& instance, const Clipping& clipping, Steps& steps) {
  steps.section("Ears", {&Answers::ears, &Answers::cuts, &Answers::triangles});
  steps.add(Paragraph{ear_rule});
  const std::vector<Point>& at = instance.vertices;
  const EarTest& first = clipping.start.front();
  steps.say(
      "Walk with the inside on the left{}. The corner $v$ between $u$ and $w$ is strictly convex "
      "if its turn $(v − u) × (w − v)$ is positive. At {}, the turn is",
      when(signed_area(instance.polygon.outer) < 0, ", which is opposite to the order of the list"),
      instance.name_of(first.tip));
  const Point in = at[first.tip] - at[first.before];
  const Point out = at[first.after] - at[first.tip];
  steps.formula("{} × {} = {}·{} − {}·{} = {}", in, out, factor(in.x), factor(out.y), factor(in.y),
                factor(out.x), first.turn);
  steps.table({"Corner", "Between", "Turn", "Verdict"}, clipping.start, [&](const EarTest& test) {
    const Text between = instance.name_of(test.before) + " and " + instance.name_of(test.after);
    const Text verdict = verdict_text(instance, test);
    return Table::Row{instance.name_of(test.tip), between, test.turn,
                      test.is_ear() ? highlighted(verdict) : Cell(verdict)};
  });
}

Table::Row clip_row(const Instance& instance, const Clip& clip, std::size_t step) {
  std::vector<Text> ears = each(clip.ears, [&](const EarTest& ear) {
    return compose("{}: {}", instance.name_of(ear.tip), ear.squared);
  });
  if (clip.ear_count > ears.size()) ears.emplace_back("…");
  const auto lost = filtered(clip.changed, std::not_fn(&EarTest::is_ear), [&](const EarTest& test) {
    const Text reason =
        test.blocker ? "contains " + instance.name_of(*test.blocker) : verdict_text(instance, test);
    return compose("{} ({})", instance.name_of(test.tip), reason);
  });
  return {step + 1, joined(ears), tuple_text(instance, clip.ear().cut()),
          tuple_text(instance, clip.ear().triangle()), joined(lost)};
}

void explain_cuts(const Instance& instance, const Clipping& clipping, Steps& steps) {
  steps.section("Cuts", {&Answers::cuts, &Answers::triangles});
  if (clipping.clips.empty()) {
    steps.say("The polygon is already a triangle, so nothing is cut.");
    return steps.illustrate([&] { return polygon_figure(instance); });
  }
  steps.say(
      "{} Lengths are compared by their squares, $‖w − u‖²$. After a cut, only the two corners "
      "beside it must be tested again.",
      cut_rule);
  const auto row = [&](const Clip& clip, std::size_t i) { return clip_row(instance, clip, i); };
  Table table = tabulate({"Step", "Ears", "Cut", "Triangle", "Not an ear afterwards"},
                         clipping.clips, row, Framing::by_row);
  table.set_caption(
      "Each ear is given by its tip and the squared length of its cutting edge, shortest first. "
      "The last column lists each corner beside the cut that is not an ear afterwards.");
  steps.add(std::move(table));
  steps.illustrate([&] { return cuts_figure(instance, clipping); });
  steps.say("The triangle {} is left. A ring of {} corners gives ${} − 2 = {}$ triangles.",
            tuple_text(instance, clipping.last), clipping.start.size(), clipping.start.size(),
            clipping.clips.size() + 1);
}

}  // namespace

Text tuple_text(const Instance& instance, std::span<const std::size_t> vertices) {
  return compose("$({})$", joined(each(vertices, [&](auto v) { return instance.name_of(v); })));
}

Text verdict_text(const Instance& instance, const EarTest& test) {
  if (test.turn <= 0) return test.turn == 0 ? "straight" : "reflex";
  if (!test.blocker) return "an ear";
  return compose("convex, but its triangle contains {}", instance.name_of(*test.blocker));
}

std::vector<Text> conventions(const Instance& instance) {
  const Text cutting = compose("{} {}", ear_rule, cut_rule);
  if (!instance.has_holes()) return {cutting};
  return {compose("The holes are bridged first. {}", bridge_rule), cutting};
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Clipping clipping = clipped(instance, shortest_bridges(instance));
  constexpr std::size_t most_stated = 60;
  if (instance.vertices.size() <= most_stated) state_polygon(instance, steps);
  if (instance.has_holes()) explain_bridges(instance, clipping, steps);
  explain_ears(instance, clipping, steps);
  explain_cuts(instance, clipping, steps);
  return answers_of(instance, clipping);
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  const int room = 6 + static_cast<int>(std::min<std::size_t>(2 * instance.cut_count(), 24));
  Question result{.figure = polygon_figure(instance), .room = room};
  state_polygon(instance, result.data);
  result.data.say("Triangulate it by cutting ears. {}", joined(conventions(instance), " "));
  return result;
}

}  // namespace showwork::ear_clip
