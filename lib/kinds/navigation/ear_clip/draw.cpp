#include "kinds/navigation/ear_clip/kind.hpp"
#include "output/figure/marks.hpp"

namespace showwork::ear_clip {
namespace {

constexpr std::size_t most_vertices_drawn = 300;
constexpr std::size_t most_vertices_named = 30;

Spots places_of(const Instance& instance, std::span<const std::size_t> vertices) {
  Spots places;
  for (const std::size_t vertex : vertices) places.push_back(spot(instance.vertices[vertex]));
  return places;
}

void name_vertices(Drawing& drawing, const Instance& instance) {
  for (std::size_t i = 0; i < instance.vertices.size(); ++i) {
    add_point(drawing, spot(instance.vertices[i]), instance.labels[i]);
  }
}

void hatch_holes(Drawing& drawing, const Instance& instance) {
  for (const Ring& hole : instance.polygon.holes) {
    drawing.region({spots(hole)}, {.line = Line::none, .fill = Fill::hatched});
  }
}

}  // namespace

std::optional<Figure> polygon_figure(const Instance& instance) {
  if (instance.vertices.size() > most_vertices_named) return std::nullopt;
  Drawing drawing;
  drawing.graph_paper = true;
  hatch_holes(drawing, instance);
  add_polygon(drawing, instance.polygon, {.fill = Fill::light});
  name_vertices(drawing, instance);

  return if_legible(
      {{std::move(drawing)},
       instance.has_holes() ? "The polygon is shaded, and a hole hatched." : "The polygon."});
}

std::optional<Figure> cuts_figure(const Instance& instance, const Clipping& clipping) {
  if (instance.vertices.size() > most_vertices_drawn) return std::nullopt;
  const bool is_named = instance.vertices.size() <= most_vertices_named;
  Drawing drawing;
  hatch_holes(drawing, instance);
  // All the fills first, so that none covers a line.
  int step = 0;
  for (const Clip& clip : clipping.clips) {
    const Spots triangle = places_of(instance, clip.ear().triangle());
    drawing.during({++step});
    drawing.region({triangle}, {.line = Line::none, .fill = Fill::light, .tint = Tint::blue});
    if (is_named) {
      drawing.label_within({triangle}, std::to_string(step), {.tint = Tint::blue, .bold = true});
    }
  }
  step = 0;
  for (const Clip& clip : clipping.clips) {
    drawing.during({++step});
    drawing.line(places_of(instance, clip.ear().cut()), {.line = Line::dashed, .tint = Tint::blue});
  }
  drawing.during({});
  for (const Chord& chord : clipping.bridges) {
    drawing.line(places_of(instance, chord), {.line = Line::heavy, .tint = Tint::red});
  }
  add_polygon(drawing, instance.polygon, {});
  if (is_named) name_vertices(drawing, instance);

  Text caption = compose("Cuts are dashed. Each ear is shaded{}; the last triangle is white.",
                         is_named ? ", and has the number of its step" : "");
  if (instance.has_holes()) caption += " A hole is hatched, and a bridge heavy.";
  return if_legible(
      {.panels = {std::move(drawing)}, .caption = std::move(caption), .follows_table = true});
}

}  // namespace showwork::ear_clip
