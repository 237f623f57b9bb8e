
#include "kinds/navigation/window_offset/solve.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::window_offset {
namespace {

/// Finds the points whose nearest obstacle is exactly r away, in floating point and quadratic time.
/// It follows the curve at distance r from each wall and corner, and keeps the parts that are
/// clear.
class ContourTracer {
 public:
  ContourTracer(const Obstacles& obstacles, double radius) : mesh_(obstacles.mesh()), r_(radius) {
    for (const HalfEdge wall : obstacles.walls()) walls_.push_back(stroke_of(wall));
  }

  std::vector<Spots> trace() && {
    for (const Face f : mesh_.all_faces()) {
      if (!mesh_.is_obstacle(f)) continue;
      for (const HalfEdge wall : mesh_.sides(f)) {
        trace_beside(stroke_of(wall));
        trace_around(stroke_of(wall), stroke_of(mesh_.next(wall)));
      }
    }
    return std::move(lines_);
  }

 private:
  using Stroke = MeshView::Stroke;
  /// From 0 to 1.
  using Curve = std::function<Spot(double)>;

  Stroke stroke_of(HalfEdge wall) const {
    return {spot(mesh_.position(mesh_.org(wall))), spot(mesh_.position(mesh_.dest(wall)))};
  }

  Spot outwards(const Stroke& wall) const {
    return -r_ * left_of(direction_of(wall.to - wall.from));
  }

  void trace_beside(const Stroke& wall) {
    const Spot out = outwards(wall);
    follow([&](double t) { return wall.at(t) + out; }, size_of(wall.to - wall.from), false);
  }

  /// An arc, if the obstacle sticks out between the two walls.
  void trace_around(const Stroke& wall, const Stroke& next) {
    const Spot out = outwards(wall);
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
    if (lines_.empty() || size_of(lines_.back().back() - place) > r_ / 1000) {
      lines_.push_back({place});
    }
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

  const Dcel& mesh_;
  double r_;
  std::vector<Stroke> walls_;
  std::vector<Spots> lines_;
};

/// The mesh among its shaded obstacles, and what the figures add to that.
class Plan {
 public:
  explicit Plan(MeshView view) : view_(std::move(view)) {
    const Spot size = view_.extent().size();
    frame_ = view_.extent().grown(std::max(size.x, size.y) / 14);
    const auto& [low, high] = frame_;
    std::vector<Spots> outlines{{low, {high.x, low.y}, high, {low.x, high.y}}};
    for (const Face f : mesh().all_faces()) {
      if (mesh().is_obstacle(f)) outlines.push_back(view_.outline(f));
    }
    drawing.region(outlines, {Line::none, Fill::light});
    for (std::size_t i = 1; i < outlines.size(); ++i) drawing.region({outlines[i]}, {});
    view_.draw_edges(drawing);
  }

  static std::optional<Plan> of(const Dcel& mesh) {
    auto view = MeshView::whole(mesh);
    if (!view) return std::nullopt;
    return Plan(*std::move(view));
  }

  const Dcel& mesh() const { return view_.mesh(); }
  const MeshView& view() const { return view_; }

  Spot along(HalfEdge e, const Mark& mark) const {
    return view_.stroke(e).at(mark.fraction.to_double());
  }

  Spot middle(const Window& window) const {
    return (along(window.edge(), window.stretch.from) + along(window.edge(), window.stretch.to)) /
           2;
  }

  Spot centroid(Face triangle) const {
    const Spots corners = view_.outline(triangle);
    return (corners[0] + corners[1] + corners[2]) / 3;
  }

  void contour(const Analysis& analysis) {
    const double radius = analysis.radius.to_double();
    // A larger radius leaves no contour, and rounding errors would swamp the mesh.
    if (radius <= 0 || radius > diagonal()) return;
    for (Spots& line : ContourTracer(analysis.obstacles, radius).trace()) {
      drawing.line(std::move(line), {.line = Line::dashed, .tint = Tint::grey});
    }
  }

  void stretch(HalfEdge e, const Stretch& part, Tint tint) {
    const Spot from = along(e, part.from);
    const Spot to = along(e, part.to);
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
  void ends(const Ends& trip, const Number& radius) {
    for (const auto& [center, text] :
         {std::pair{spot(trip.start), "start"}, {spot(trip.goal), "goal"}}) {
      if (!frame_.meets({center, center})) continue;
      if (radius > 0 && radius.to_double() < diagonal() / 2) {
        drawing.disk(center, radius.to_double(), {.line = Line::thin, .tint = Tint::red});
      }
      drawing.dot(center, {.fill = Fill::solid, .tint = Tint::red});
      drawing.label_near(center, text, {.tint = Tint::red, .small = true});
    }
  }

  Figure finish(const Text& caption, Framing framing = Framing::none) && {
    drawing.during({});
    view_.draw_vertices(drawing);
    return {{std::move(drawing)}, "Obstacles are shaded. " + caption, framing == Framing::by_row};
  }

  Drawing drawing;

 private:
  double diagonal() const { return size_of(frame_.size()); }

  MeshView view_;
  Extent frame_;
};

Ends trip_of(const Verdicts& verdicts) { return {verdicts.start.center, verdicts.goal.center}; }

Text contour_legend(const Analysis& analysis) {
  return analysis.radius > 0 ? "The dashed contour is $r$ from the nearest obstacle. " : "";
}

void draw_route(const Analysis& analysis, const Corridor& route, Plan& plan) {
  Spots way{spot(analysis.verdicts->start.center)};
  for (std::size_t i = 0; i < route.edges.size(); ++i) {
    const Spot door =
        plan.middle(*std::ranges::find(analysis.windows, route.edges[i], &Window::edge));
    if (i > 0) way.push_back(plan.centroid(route.triangles[i]));
    way.push_back(door);
    plan.drawing.label_near(door, ordinal_label(i),
                            {.tint = Tint::red, .small = true, .bold = true});
  }
  way.push_back(spot(analysis.verdicts->goal.center));
  if (way.front() == way.back()) return;
  plan.drawing.line(std::move(way), {.tint = Tint::red, .arrow = true});
}

}  // namespace

std::optional<Figure> question_figure(const Instance& instance) {
  auto plan = Plan::of(instance.mesh.dcel);
  if (!plan) return std::nullopt;
  plan->drawing.graph_paper = true;
  // Drawn thin, an edge along a line of the paper would be lost.
  for (const HalfEdge e : plan->mesh().edges()) {
    const auto [from, to] = plan->view().stroke(e);
    if (!plan->mesh().on_boundary(e)) plan->drawing.line({from, to});
  }
  Text caption = "The white triangles are the mesh.";
  if (instance.edge) {
    plan->view().draw_half_edge(plan->drawing, *instance.edge, "e", {});
    caption += " The arrow is the half-edge $e$.";
  }
  if (instance.trip) {
    plan->ends(*instance.trip, 0);
    caption += " The start and the goal are positions of the disk's centre.";
  }
  return std::move(*plan).finish(caption);
}

std::optional<Figure> spokes_figure(const Dcel& mesh, HalfEdge e) {
  auto plan = Plan::of(mesh);
  if (!plan) return std::nullopt;
  Drawing& drawing = plan->drawing;
  plan->view().draw_half_edge(drawing, e, "e", {});
  plan->view().draw_half_edge(drawing, mesh.prev(e), "e′", {});
  plan->view().draw_half_edge(drawing, mesh.next(e), "e″", {});
  const Spokes found = spokes(mesh, e);
  const std::vector<HalfEdge> list = found.all();
  for (std::size_t i = 0; i < list.size(); ++i) {
    const auto [from, to] = plan->view().stroke(list[i]);
    // The first loop's last row adds nothing.
    drawing.during({static_cast<int>(i) + (i < found.of_origin.size() ? 1 : 2)});
    drawing.line({from, to}, {.line = Line::heavy, .tint = Tint::blue, .arrow = true});
    drawing.label_along(from, to, ordinal_label(i),
                        {.tint = Tint::blue, .small = true, .bold = true});
  }
  Text caption = "The half-edges $e′$, $e$ and $e″$ are drawn on the obstacle's side.";
  if (!list.empty()) caption += " The heavy numbered arrows are $L$.";
  return std::move(*plan).finish(caption, Framing::by_row);
}

std::optional<Figure> windows_figure(const Analysis& analysis) {
  auto plan = Plan::of(analysis.mesh());
  if (!plan) return std::nullopt;
  plan->contour(analysis);
  int frame = 0;
  for (const Window& window : analysis.windows) {
    plan->drawing.during({++frame});
    if (window.open) {
      plan->stretch(window.edge(), window.stretch, Tint::blue);
    } else {
      plan->cross_out(plan->view().stroke(window.edge()).at(0.5));
    }
  }
  Text caption = contour_legend(analysis) + "Windows are heavy.";
  if (!all_of(analysis.windows, &Window::open)) {
    caption += " A cross marks an edge that has no window.";
  }
  return std::move(*plan).finish(caption, Framing::by_row);
}

std::optional<Figure> route_figure(const Analysis& analysis) {
  auto plan = Plan::of(analysis.mesh());
  if (!plan) return std::nullopt;
  const Dcel& mesh = analysis.mesh();
  for (const Window& window : analysis.windows) {
    if (!window.open) continue;
    const HalfEdge e = window.edge();
    plan->stretch(e, window.stretch, Tint::blue);
    plan->drawing.line({plan->centroid(mesh.left(e)), plan->middle(window),
                        plan->centroid(mesh.left(mesh.twin(e)))},
                       {Line::dotted});
  }
  const bool ends_fit = analysis.verdicts->ends_fit();
  Text caption = "Windows are heavy. The dual graph has hollow nodes and dotted links.";
  if (!ends_fit) caption += " A circle is the disk at an end of its trip.";
  if (const auto& route = analysis.verdicts->route) {
    draw_route(analysis, *route, *plan);
    caption += " The arrow is the route: it gives the order of the windows, not the disk's path.";
  }
  for (const Face f : mesh.faces()) plan->drawing.dot(plan->centroid(f), {.fill = Fill::white});
  plan->ends(trip_of(*analysis.verdicts), ends_fit ? 0 : analysis.radius);
  return std::move(*plan).finish(caption);
}

std::optional<Figure> truth_figure(const Analysis& analysis) {
  auto plan = Plan::of(analysis.mesh());
  if (!plan) return std::nullopt;
  plan->contour(analysis);
  bool is_any_blocked = false;
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    const HalfEdge e = analysis.windows[i].edge();
    for (const Stretch& part : analysis.clear[i]) plan->stretch(e, part, Tint::green);
    for (const Stretch& part : blocked_parts(analysis.windows[i], analysis.clear[i])) {
      plan->cross_out((plan->along(e, part.from) + plan->along(e, part.to)) / 2);
      is_any_blocked = true;
    }
  }
  Text caption = contour_legend(analysis) + "The stretches that really are clear are heavy.";
  for (const std::size_t i : analysis.wrong) {
    const auto [from, to] = plan->view().stroke(analysis.windows[i].edge());
    plan->drawing.label_along(from, to, "!", {.tint = Tint::red, .bold = true});
  }
  if (!analysis.wrong.empty()) caption += " An edge marked ! has the wrong window.";
  if (is_any_blocked) caption += " A cross marks a part of a window that is not clear.";
  if (const auto& verdicts = analysis.verdicts) {
    plan->ends(trip_of(*verdicts), 0);
    if (verdicts->barrier && !verdicts->barrier->gaps.empty()) {
      for (const Gap& gap : verdicts->barrier->gaps) {
        plan->drawing.line({spot(analysis.mesh().position(gap.corner)), spot(gap.foot)},
                           {.line = Line::dotted, .tint = Tint::red});
      }
      caption += " A dotted gap is narrower than the disk, and blocks its way.";
    }
  }
  return std::move(*plan).finish(caption);
}

}  // namespace showwork::window_offset
