#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::dcel_link {
namespace {

constexpr Pen given_pen{.line = Line::heavy, .arrow = true};
constexpr Pen found_pen{.tint = Tint::blue};
constexpr Pen visited_pen{Line::none, Fill::light, Tint::blue};
constexpr std::size_t most_drawn_crossings = 16;

Frames from_step(std::size_t position) { return {static_cast<int>(position) + 1}; }

void draw_mesh(const MeshView& view, Drawing& drawing, std::optional<Vertex> ringed = {}) {
  drawing.during({});
  view.draw_holes(drawing);
  view.draw_edges(drawing);
  view.draw_vertices(drawing, ringed);
}

/// The part of the caption that every figure of a whole mesh shares.
Text mesh_legend(const Dcel& mesh) {
  const EulerCounts counts = euler_counts(mesh);
  return when(counts.boundaries > counts.components, " A hatched region is a hole.") +
         when(!mesh.labels().empty(), " An arrowhead shows the direction of a labelled half-edge.");
}

Text ring_legend(const MeshView& view) {
  if (view.is_whole()) return mesh_legend(view.mesh());
  return " Only the relevant faces are shown, laid flat and not to scale.";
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
  const Pen pen{.line = Line::dashed, .tint = Tint::red, .arrow = true};
  if (size_of(way) > 0) drawing.line({line.at(first), end}, pen);
  const auto mark_end = [&](const Spot& place, const char* text) {
    drawing.dot(place, {Line::normal, Fill::white, Tint::red});
    drawing.label_near(place, text, {.tint = Tint::red, .bold = true});
  };
  if (first == 0) mark_end(line.from, "p");
  if (last == 1) mark_end(line.to, "q");
}

}  // namespace

std::optional<Figure> question_figure(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  const auto view = MeshView::whole(mesh);
  if (!view) return std::nullopt;
  Drawing drawing;
  Text caption = "The mesh.";
  draw_mesh(*view, drawing, instance.link);
  if (instance.link) caption += " Vertex " + vertex_text(mesh, *instance.link) + " is circled.";
  if (instance.edge) {
    drawing.line(view->line(*instance.edge), given_pen);
    caption += compose(" The heavy arrow is {}.", half_edge_in_full(mesh, *instance.edge));
  }
  if (instance.segment) {
    draw_segment(*view, *instance.segment, 1, drawing);
    caption += " The dashed arrow runs from $p$ to $q$.";
  }
  return Figure{{std::move(drawing)}, caption + mesh_legend(mesh)};
}

std::optional<Figure> link_figure(const Dcel& mesh, Vertex v) {
  const HalfEdges spokes = mesh.outgoing(v);
  auto view = MeshView::whole(mesh);
  if (!view) view = MeshView::laid_flat(mesh, spokes);
  if (!view) return std::nullopt;

  Drawing drawing;
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    const Face f = mesh.left(spokes[i]);
    drawing.during(from_step(i));
    if (!mesh.is_obstacle(f)) drawing.region({view->outline(f)}, visited_pen);
  }
  draw_mesh(*view, drawing, v);
  std::size_t listed = 0;
  for (int step = 0; const HalfEdge spoke : spokes) {
    ++step;
    drawing.during({step, step});
    drawing.line(view->line(spoke), {.line = Line::heavy, .tint = Tint::red, .arrow = true});
    drawing.during({step});
    for (const HalfEdge side : far_sides(mesh, spoke)) {
      view->draw_half_edge(drawing, side, ordinal_label(listed++), found_pen);
    }
  }
  const Text caption =
      compose("The faces at {} are shaded. The numbered arrows are its link, in order.",
              vertex_text(mesh, v));
  return Figure{{std::move(drawing)}, caption + ring_legend(*view), true};
}

std::optional<Figure> neighbors_figure(const Dcel& mesh, HalfEdge e) {
  const HalfEdges spokes = neighbor_spokes(mesh, e);
  auto view = MeshView::whole(mesh);
  if (!view) view = MeshView::laid_flat(mesh, spokes);
  if (!view) return std::nullopt;

  Drawing drawing;
  draw_mesh(*view, drawing);
  drawing.line(view->line(e), given_pen);
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    drawing.during(from_step(i));
    view->draw_spoke(drawing, spokes[i], i, Line::normal);
  }
  const Text caption =
      compose("The heavy arrow is {}. The numbered arrows point to its neighbours, in order.",
              half_edge_in_full(mesh, e));
  return Figure{{std::move(drawing)}, caption + ring_legend(*view), true};
}

std::optional<Figure> walk_figure(const Dcel& mesh, const Walk& walk) {
  const bool is_cut_short = walk.crossings.size() > most_drawn_crossings;
  const std::span shown(walk.crossings.data(),
                        std::min(walk.crossings.size(), most_drawn_crossings));
  std::vector<Region> passed{walk.start};
  append(passed, mapped(shown, &Crossing::entered));
  const auto faces = filtered(passed, std::identity(), [](Region region) { return *region; });
  auto view = MeshView::whole(mesh);
  if (!view) view = MeshView::in_place(mesh, faces);
  if (!view) return std::nullopt;

  Drawing drawing;
  for (int step = 0; const Region region : passed) {
    drawing.during({step++});
    if (region) drawing.region({view->outline(*region)}, visited_pen);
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
        when(is_cut_short, compose("first {} ", shown.size())));
  }
  caption += view->is_whole() ? mesh_legend(mesh) : " The rest of the mesh is not shown.";
  return Figure{{std::move(drawing)}, std::move(caption), !shown.empty()};
}

}  // namespace showwork::dcel_link
