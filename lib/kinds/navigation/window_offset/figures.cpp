#include "kinds/navigation/window_offset/kind.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::window_offset {
namespace {

/// Finds the points whose nearest obstacle is exactly r away, in floating point and quadratic time.
/// It follows the curve at distance r from each wall and corner, and keeps what is clear.
class ContourTracer {
 public:
  ContourTracer(const MeshView& view, double radius) : view_(view), r_(radius) {}

  std::vector<Spots> trace() && {
    for (const Face f : obstacle_faces(view_.mesh())) {
      for (const HalfEdge wall : view_.mesh().sides(f)) trace_along(wall);
    }
    return std::move(lines_);
  }

 private:
  using Stroke = MeshView::Stroke;
  using Curve = Callback<Spot(double)>;  // From 0 to 1.

  /// Beside the wall; and then an arc, if the obstacle sticks out between it and the next.
  void trace_along(HalfEdge e) {
    const Stroke wall = view_.stroke(e);
    const Stroke next = view_.stroke(view_.mesh().next(e));
    const auto outwards = [&](Stroke it) { return -r_ * left_of(direction_of(it.to - it.from)); };
    const Spot out = outwards(wall);
    follow([&](double t) { return wall.at(t) + out; }, size_of(wall.to - wall.from), false);
    const double angle = std::atan2(cross(out, outwards(next)), dot(out, outwards(next)));
    if (angle <= 0) return;
    const auto arc = [&](double t) {
      return wall.to + std::cos(t * angle) * out + std::sin(t * angle) * left_of(out);
    };
    follow(arc, angle * r_, true);
  }

  /// The curves are exactly r from their own wall, so this allows for rounding.
  bool is_clear(const Spot& place) const {
    return all_of(walls_, [&](const Stroke& wall) {
      return squared_distance(place, wall.from, wall.to) >= r_ * r_ * (1 - 1e-7);
    });
  }

  /// The last clear point of the curve on the way from one parameter to the other.
  Spot last_clear(const Curve& curve, double clear, double blocked) const {
    constexpr int halvings = 30;
    for (int i = 0; i < halvings; ++i) {
      const double middle = (clear + blocked) / 2;
      (is_clear(curve(middle)) ? clear : blocked) = middle;
    }
    return curve(clear);
  }

  /// Continues the last line if it ends here, so that its dashes stay even.
  void begin_at(const Spot& place) {
    const bool is_apart = lines_.empty() || size_of(lines_.back().back() - place) > r_ / 1000;
    if (is_apart) lines_.push_back({place});
  }

  /// In steps so short that nothing visible lies between them.
  void follow(const Curve& curve, double length, bool bends) {
    const int steps = static_cast<int>(std::clamp(12 * length / r_, 2.0, 400.0));
    bool was_clear = is_clear(curve(0));
    if (was_clear) begin_at(curve(0));
    for (int i = 1; i <= steps; ++i) {
      const double before = static_cast<double>(i - 1) / steps;
      const double now = static_cast<double>(i) / steps;
      const bool clear = is_clear(curve(now));
      if (clear && !was_clear) begin_at(last_clear(curve, now, before));
      if (!clear && was_clear) lines_.back().push_back(last_clear(curve, before, now));
      if (clear && (bends || i == steps)) lines_.back().push_back(curve(now));
      was_clear = clear;
    }
  }

  const MeshView& view_;
  double r_;
  std::vector<Stroke> walls_ =
      mapped(obstacle_sides(view_.mesh()), [&](HalfEdge e) { return view_.stroke(e); });
  std::vector<Spots> lines_;
};

/// The mesh among its shaded obstacles, and what the figures add to that.
class Plan : public MeshView {
 public:
  explicit Plan(MeshView view) : MeshView(std::move(view)) {
    const auto& [low, high] = frame_;
    std::vector<Spots> outlines{{low, {high.x, low.y}, high, {low.x, high.y}}};
    for (const Face f : obstacle_faces(mesh())) outlines.push_back(outline(f));
    drawing.region(outlines, {Line::none, Fill::light});
    for (std::size_t i = 1; i < outlines.size(); ++i) drawing.region({outlines[i]}, {});
    draw_edges(drawing);
  }

  Stroke part_of(const Window& window, const Stretch& part) const {
    const Stroke edge = stroke(window.edge());
    return {edge.at(part.from.fraction.to_double()), edge.at(part.to.fraction.to_double())};
  }

  Spot middle(const Window& window, const Stretch& part) const {
    const auto [from, to] = part_of(window, part);
    return (from + to) / 2;
  }

  Spot centroid(Face triangle) const {
    const Spots corners = outline(triangle);
    return (corners[0] + corners[1] + corners[2]) / 3;
  }

  /// Returns what a caption says of it.
  Text contour(const Number& radius) {
    // A larger radius leaves no contour, and rounding errors would swamp the mesh.
    if (const double r = radius.to_double(); r > 0 && r <= diagonal()) {
      const Pen pen{.line = Line::dashed, .tint = Tint::grey};
      for (const Spots& run : ContourTracer(*this, r).trace()) drawing.line(run, pen);
    }
    return when(radius > 0, "The dashed contour is $r$ from the nearest obstacle. ");
  }

  void stretch(const Window& window, const Stretch& part, Tint tint) {
    const auto [from, to] = part_of(window, part);
    if (size_of(to - from) < diagonal() / 200) {
      return drawing.disk(from, diagonal() / 120, {Line::none, Fill::solid, tint});
    }
    drawing.line({from, to}, {.line = Line::heavy, .tint = tint});
  }

  void cross_out(const Spot& place) {
    const double arm = diagonal() / 90;
    for (const Spot& way : {Spot{arm, arm}, Spot{arm, -arm}}) {
      drawing.line({place - way, place + way}, {.tint = Tint::red});
    }
  }

  /// An end that is off the figure is left out, and so is a disk that is too large for it.
  void ends(const Ends& trip, const Number& radius = 0) {
    for (const auto& [end, text] : {std::pair{trip.start, "start"}, {trip.goal, "goal"}}) {
      const Spot center = spot(end);
      if (!frame_.meets({center, center})) continue;
      if (radius > 0 && radius.to_double() < diagonal() / 2) {
        drawing.disk(center, radius.to_double(), {.line = Line::thin, .tint = Tint::red});
      }
      drawing.dot(center, {.fill = Fill::solid, .tint = Tint::red});
      drawing.label_near(center, text, {.tint = Tint::red, .small = true});
    }
  }

  Figure finish(const Text& caption, Framing framing = Framing::none) {
    drawing.during({});
    draw_vertices(drawing);
    return {{std::move(drawing)}, "Obstacles are shaded. " + caption, framing == Framing::by_row};
  }

  Drawing drawing;

 private:
  double diagonal() const { return size_of(frame_.size()); }

  Extent frame_ = extent().grown(std::max(extent().size().x, extent().size().y) / 14);
};

void draw_route(const Analysis& analysis, const Corridor& route, Plan& plan) {
  Spots way{spot(analysis.instance.trip->start)};
  for (std::size_t i = 0; i < route.edges.size(); ++i) {
    const Window& window = analysis.window(route.edges[i]);
    if (i > 0) way.push_back(plan.centroid(route.triangles[i]));
    way.push_back(plan.middle(window, window.stretch));
    plan.drawing.label_near(way.back(), ordinal_label(i),
                            {.tint = Tint::red, .small = true, .bold = true});
  }
  way.push_back(spot(analysis.instance.trip->goal));
  if (way.front() != way.back()) plan.drawing.line(way, {.tint = Tint::red, .arrow = true});
}

}  // namespace

std::optional<Figure> question_figure(const Instance& instance) {
  std::optional<Plan> plan(MeshView::whole(instance.mesh.dcel));
  if (!plan) return std::nullopt;
  plan->drawing.graph_paper = true;
  // Drawn thin, an edge along a line of the paper would be lost.
  for (const HalfEdge e : inner_edges(plan->mesh())) plan->drawing.line(plan->line(e));
  Text caption = "The white triangles are the mesh.";
  if (instance.edge) {
    plan->draw_half_edge(plan->drawing, *instance.edge, "e", {});
    caption += " The arrow is the half-edge $e$.";
  }
  if (instance.trip) {
    plan->ends(*instance.trip);
    caption += " The start and the goal are positions of the disk's centre.";
  }
  return plan->finish(caption);
}

std::optional<Figure> spokes_figure(const Dcel& mesh, HalfEdge e) {
  std::optional<Plan> plan(MeshView::whole(mesh));
  if (!plan) return std::nullopt;
  Drawing& drawing = plan->drawing;
  plan->draw_half_edge(drawing, e, "e", {});
  plan->draw_half_edge(drawing, mesh.prev(e), "e′", {});
  plan->draw_half_edge(drawing, mesh.next(e), "e″", {});
  const HalfEdges list = spokes(mesh, e);
  for (std::size_t i = 0; i < list.size(); ++i) {
    // The first loop's last row adds nothing.
    drawing.during({static_cast<int>(i) + (mesh.org(list[i]) == mesh.org(e) ? 1 : 2)});
    plan->draw_spoke(drawing, list[i], i, Line::heavy);
  }
  Text caption = "The half-edges $e′$, $e$ and $e″$ are drawn on the obstacle's side.";
  if (!list.empty()) caption += " The heavy numbered arrows are $L$.";
  return plan->finish(caption, Framing::by_row);
}

std::optional<Figure> windows_figure(const Analysis& analysis) {
  std::optional<Plan> plan(MeshView::whole(analysis.mesh()));
  if (!plan) return std::nullopt;
  Text caption = plan->contour(analysis.radius()) + "Windows are heavy.";
  for (int frame = 0; const Window& window : analysis.windows) {
    plan->drawing.during({++frame});
    if (window.open) {
      plan->stretch(window, window.stretch, Tint::blue);
    } else {
      plan->cross_out(plan->stroke(window.edge()).at(0.5));
    }
  }
  const bool are_all_open = all_of(analysis.windows, &Window::open);
  if (!are_all_open) caption += " A cross marks an edge that has no window.";
  return plan->finish(caption, Framing::by_row);
}

std::optional<Figure> route_figure(const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  std::optional<Plan> plan(MeshView::whole(mesh));
  if (!plan) return std::nullopt;
  const auto node = [&](HalfEdge e) { return plan->centroid(mesh.left(e)); };
  for (const Window& window : filtered(analysis.windows, &Window::open)) {
    plan->stretch(window, window.stretch, Tint::blue);
    const Spot door = plan->middle(window, window.stretch);
    plan->drawing.line({node(window.first.edge), door, node(window.last.edge)}, {Line::dotted});
  }
  const bool ends_fit = analysis.verdicts->ends_fit();
  Text caption = "Windows are heavy. The dual graph has hollow nodes and dotted links.";
  if (!ends_fit) caption += " A circle is the disk at an end of its trip.";
  if (const auto& route = analysis.verdicts->route) {
    draw_route(analysis, *route, *plan);
    caption += " The arrow is the route: it gives the order of the windows, not the disk's path.";
  }
  for (const Face f : mesh.faces()) plan->drawing.dot(plan->centroid(f), pens::hollow);
  plan->ends(*analysis.instance.trip, ends_fit ? 0 : analysis.radius());
  return plan->finish(caption);
}

std::optional<Figure> truth_figure(const Analysis& analysis) {
  std::optional<Plan> plan(MeshView::whole(analysis.mesh()));
  if (!plan) return std::nullopt;
  Text caption =
      plan->contour(analysis.radius()) + "The stretches that really are clear are heavy.";
  bool is_any_blocked = false;
  for (const Window& window : analysis.windows) {
    for (const Stretch& part : window.clear) plan->stretch(window, part, Tint::green);
    for (const Stretch& part : blocked_parts(window)) {
      plan->cross_out(plan->middle(window, part));
      is_any_blocked = true;
    }
    if (!window.is_wrong) continue;
    const auto [from, to] = plan->stroke(window.edge());
    plan->drawing.label_along(from, to, "!", {.tint = Tint::red, .bold = true});
  }
  if (!analysis.wrong().empty()) caption += " An edge marked ! has the wrong window.";
  if (is_any_blocked) caption += " A cross marks a part of a window that is not clear.";
  if (analysis.verdicts) {
    plan->ends(*analysis.instance.trip);
    const Barrier gaps = analysis.verdicts->barrier.value_or(Barrier());
    for (const Gap& gap : gaps) {
      const Spots ends = spots({analysis.mesh().position(gap.corner), gap.foot});
      plan->drawing.line(ends, {.line = Line::dotted, .tint = Tint::red});
    }
    if (!gaps.empty()) caption += " A dotted gap is narrower than the disk, and blocks its way.";
  }
  return plan->finish(caption);
}

}  // namespace showwork::window_offset
