
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::dcel_link {
namespace {

constexpr Pen found_pen{.tint = Tint::blue};
constexpr Pen visited_pen{Line::none, Fill::light, Tint::blue};
constexpr std::size_t most_drawn_crossings = 16;

Frames from_step(std::size_t position) { return {static_cast<int>(position) + 1}; }
Frames only_at_step(std::size_t position) {
  return {from_step(position).from, from_step(position).from};
}

void draw_mesh(const MeshView& view, Drawing& drawing, std::optional<Vertex> ringed = {}) {
  drawing.during({});
  view.draw_holes(drawing);
  view.draw_edges(drawing);
  view.draw_vertices(drawing, ringed);
}

/// The part of the caption that every figure of a whole mesh shares.
Text mesh_legend(const Dcel& mesh) {
  const EulerCounts counts = euler_counts(mesh);
  Text legend;
  if (counts.boundaries > counts.components) legend += " A hatched region is a hole.";
  if (!mesh.labels().empty()) {
    legend += " An arrowhead shows the direction of a labelled half-edge.";
  }
  return legend;
}

Text ring_legend(const MeshView& view) {
  if (view.is_whole()) return mesh_legend(view.mesh());
  return " Only the relevant faces are shown, laid flat and not to scale.";
}

void draw_given_edge(const MeshView& view, HalfEdge e, Drawing& drawing) {
  const auto [from, to] = view.stroke(e);
  drawing.line({from, to}, {.line = Line::heavy, .arrow = true});
}

/// Draws as much of the segment as is near the view, up to the fraction `last` of its way.
void draw_segment(const MeshView& view, const Segment& segment, double last, Drawing& drawing) {
  const MeshView::Stroke line{spot(segment.from), spot(segment.to)};
  const Spot way = line.to - line.from;
  if (!std::isfinite(size_of(way))) return;
  const Extent near = view.extent().grown(size_of(view.extent().size()) / 3);
  double first = 0;
  for (const auto axis : {&Spot::x, &Spot::y}) {
    const double to_low = near.low.*axis - line.from.*axis;
    const double to_high = near.high.*axis - line.from.*axis;
    if (way.*axis != 0) {
      first = std::max(first, std::min(to_low / way.*axis, to_high / way.*axis));
      last = std::min(last, std::max(to_low / way.*axis, to_high / way.*axis));
    } else if (to_low > 0 || to_high < 0) {
      return;
    }
  }
  if (first > last) return;

  const Spot end = last == 1 ? line.to : line.at(last);
  if (size_of(way) > 0) {
    drawing.line({line.at(first), end}, {.line = Line::dashed, .tint = Tint::red, .arrow = true});
  }
  const auto mark_end = [&](const Spot& place, const char* text) {
    drawing.dot(place, {Line::normal, Fill::white, Tint::red});
    drawing.label_near(place, text, {.tint = Tint::red, .bold = true});
  };
  if (first == 0) mark_end(line.from, "p");
  if (last == 1) mark_end(line.to, "q");
}

/// The faces on both sides of the crossings, and the one where the walk starts.
std::vector<Face> faces_passed(const Dcel& mesh, Region start,
                               std::span<const Crossing> crossings) {
  std::vector<Face> faces;
  if (start) faces.push_back(*start);
  for (const Crossing& crossing : crossings) {
    if (const Region next = region_left_of(mesh, mesh.twin(crossing.edge))) faces.push_back(*next);
  }
  return faces;
}

}  // namespace

Illustrator edges_drawn(const Instance& instance) {
  return drawn_on(
      [&instance] { return question_figure(instance); },
      [&instance](const Value& edges) { return MeshNames(instance.mesh.dcel).strokes(edges); });
}

std::optional<Figure> question_figure(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  const auto view = MeshView::whole(mesh);
  if (!view) return std::nullopt;
  Drawing drawing;
  Text caption = "The mesh.";
  draw_mesh(*view, drawing, instance.link);
  if (instance.link) {
    caption += compose(" Vertex {} is circled.", vertex_text(mesh, *instance.link));
  }
  if (instance.edge) {
    draw_given_edge(*view, *instance.edge, drawing);
    caption += compose(" The heavy arrow is {}.", half_edge_in_full(mesh, *instance.edge));
  }
  if (instance.segment) {
    draw_segment(*view, *instance.segment, 1, drawing);
    caption += " The dashed arrow runs from $p$ to $q$.";
  }
  return Figure{{std::move(drawing)}, caption + mesh_legend(mesh)};
}

std::optional<Figure> mesh_figure(const Dcel& mesh) {
  const auto view = MeshView::whole(mesh);
  if (!view) return std::nullopt;
  Drawing drawing;
  draw_mesh(*view, drawing);
  return Figure{{std::move(drawing)}, "The mesh." + mesh_legend(mesh)};
}

std::optional<Figure> link_figure(const Dcel& mesh, const Link& link) {
  auto view = MeshView::whole(mesh);
  if (!view) view = MeshView::laid_flat(mesh, mesh.outgoing(link.center));
  if (!view) return std::nullopt;

  Drawing drawing;
  for (std::size_t i = 0; i < link.stages.size(); ++i) {
    const Face f = mesh.left(link.stages[i].spoke);
    drawing.during(from_step(i));
    if (!mesh.is_obstacle(f)) drawing.region({view->outline(f)}, visited_pen);
  }
  draw_mesh(*view, drawing, link.center);
  std::size_t listed = 0;
  for (std::size_t i = 0; i < link.stages.size(); ++i) {
    const auto [from, to] = view->stroke(link.stages[i].spoke);
    drawing.during(only_at_step(i));
    drawing.line({from, to}, {.line = Line::heavy, .tint = Tint::red, .arrow = true});
    drawing.during(from_step(i));
    for (const std::size_t end = listed + link.stages[i].added; listed < end; ++listed) {
      view->draw_half_edge(drawing, link.edges[listed], ordinal_label(listed), found_pen);
    }
  }
  return Figure{{std::move(drawing)},
                compose("The faces at {} are shaded. The numbered arrows are its link, in order.{}",
                        vertex_text(mesh, link.center), ring_legend(*view)),
                true};
}

std::optional<Figure> neighbors_figure(const Dcel& mesh, const EdgeNeighbors& neighbors) {
  auto view = MeshView::whole(mesh);
  if (!view) view = MeshView::laid_flat(mesh, neighbors.spokes);
  if (!view) return std::nullopt;

  Drawing drawing;
  draw_mesh(*view, drawing);
  draw_given_edge(*view, neighbors.edge, drawing);
  for (std::size_t i = 0; i < neighbors.spokes.size(); ++i) {
    const auto [from, to] = view->stroke(neighbors.spokes[i]);
    drawing.during(from_step(i));
    drawing.line({from, to}, {.tint = Tint::blue, .arrow = true});
    drawing.label_along(from, to, ordinal_label(i), {Tint::blue, true, true});
  }
  return Figure{{std::move(drawing)},
                compose("The heavy arrow is {}. The numbered arrows point to its neighbours, in "
                        "order.{}",
                        half_edge_in_full(mesh, neighbors.edge), ring_legend(*view)),
                true};
}

std::optional<Figure> walk_figure(const Dcel& mesh, const Walk& walk) {
  auto view = MeshView::whole(mesh);
  const bool is_cut_short = walk.crossings.size() > most_drawn_crossings;
  const auto shown =
      std::span(walk.crossings).first(std::min(walk.crossings.size(), most_drawn_crossings));
  if (!view) view = MeshView::in_place(mesh, faces_passed(mesh, walk.start, shown));
  if (!view) return std::nullopt;

  Drawing drawing;
  if (walk.start) drawing.region({view->outline(*walk.start)}, visited_pen);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Region entered = region_left_of(mesh, mesh.twin(shown[i].edge));
    drawing.during(from_step(i));
    if (entered) drawing.region({view->outline(*entered)}, visited_pen);
  }
  draw_mesh(*view, drawing);
  const double last =
      is_cut_short && !view->is_whole() ? walk.crossings[shown.size()].fraction.to_double() : 1;
  draw_segment(*view, walk.segment, last, drawing);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    drawing.during(from_step(i));
    view->draw_half_edge(drawing, shown[i].edge, ordinal_label(i), found_pen);
  }

  Text caption = "The dashed arrow runs from $p$ to $q$.";
  if (!shown.empty()) {
    caption += compose(
        " The numbered arrows are the {}half-edges that it crosses, in order, each drawn on the "
        "side that is being left. The faces on the way are shaded.",
        is_cut_short ? compose("first {} ", shown.size()) : Text());
  }
  caption += view->is_whole() ? mesh_legend(mesh) : " The rest of the mesh is not shown.";
  return Figure{{std::move(drawing)}, std::move(caption), !shown.empty()};
}

}  // namespace showwork::dcel_link
