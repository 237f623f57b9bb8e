#include <algorithm>
#include <cmath>

#include "kinds/collisions/separating_axis/kind.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/marks.hpp"
#include "output/figure/view.hpp"

namespace showwork::separating_axis {
namespace {

constexpr Pen pen_of_a{.line = Line::thin, .fill = Fill::light};
constexpr Pen pen_of_b{.line = Line::heavy, .tint = Tint::blue};

/// The least and the greatest of the corners, along a direction.
std::ranges::minmax_result<Spot> extremes(const Spots& corners, const Spot& way) {
  return std::ranges::minmax(corners, {}, [&](const Spot& corner) { return dot(corner, way); });
}

/// The axis, laid beside the shapes, with their shadows on either side of it.
void add_shadows(Drawing& drawing, const Spots& a, const Spots& b, const Spot& way,
                 bool separates) {
  Spots both = a;
  both.insert(both.end(), b.begin(), b.end());
  const Spot across = left_of(way);
  const auto [first, last] = extremes(both, way);
  const auto [near, far] = extremes(both, across);
  const double margin = 0.05 * std::max(dot(last - first, way), dot(far - near, across));
  const double level = dot(near, across) - 3.5 * margin;
  const auto at = [&](const Spot& corner, double height) {
    return dot(corner, way) * way + height * across;
  };
  const Spot tip = at(last, level) + 3 * margin * way;
  drawing.line({at(first, level) - margin * way, tip}, {.line = Line::thin, .arrow = true});
  drawing.label_near(tip, "n");
  const auto add_shadow = [&](const Spots& corners, double height, Tint tint, const char* name) {
    const auto [low, high] = extremes(corners, way);
    for (const Spot& end : {low, high}) {
      drawing.line({end, at(end, height)}, {Line::dotted, {}, tint});
    }
    drawing.line({at(low, height), at(high, height)}, {Line::heavy, {}, tint});
    drawing.label_along(at(low, height), at(high, height), name, {.tint = tint, .small = true});
  };
  add_shadow(a, level + margin / 2, Tint::black, "A");
  add_shadow(b, level - margin / 2, Tint::blue, "B");
  if (!separates) return;
  const auto [low_a, high_a] = extremes(a, way);
  const auto [low_b, high_b] = extremes(b, way);
  const bool a_is_first = dot(low_a + high_a, way) < dot(low_b + high_b, way);
  const Spot between = (a_is_first ? high_a + low_b : high_b + low_a) / 2;
  drawing.line({at(between, level - 2 * margin), at(between, dot(far, across) + 2 * margin)},
               {.line = Line::dashed, .tint = Tint::red});
}

void add_ring(Drawing& drawing, const Ring& ring, Pen pen, const char* name) {
  add_polygon(drawing, {ring}, pen);
  const Lettering lettering{.tint = pen.tint, .bold = true};
  if (ring.size() == 2) return drawing.label_along(spot(ring[0]), spot(ring[1]), name, lettering);
  drawing.label_within({spots(ring)}, name, lettering);
}

Figure polygons_figure(const Ring& a, const Ring& b, const std::vector<Trial>& shown) {
  const Trial& last = shown.back();
  const bool has_frames = shown.size() <= limits::axes_drawn;
  Drawing drawing;
  add_ring(drawing, a, pen_of_a, "A");
  add_ring(drawing, b, pen_of_b, "B");
  for (std::size_t i = has_frames ? 0 : shown.size() - 1; i < shown.size(); ++i) {
    const int frame = static_cast<int>(i) + 1;
    if (has_frames) drawing.during({frame, &shown[i] == &last ? Frames::last : frame});
    add_shadows(drawing, spots(a), spots(b), direction_of(spot(shown[i].axis())),
                shown[i].separates());
  }
  if (!last.separates()) {
    Spots moved = spots(b);
    for (Spot& corner : moved) corner = corner + spot(parting_move(last));
    drawing.region({moved}, {.line = Line::dashed, .tint = Tint::red});
  }
  return {{on_paper(std::move(drawing))},
          compose("$A$ is shaded, and $B$ is outlined. The bars are their shadows on the axis $n$. "
                  "The dashed {}.",
                  last.separates() ? "line parts them" : "outline is $B$ after the shortest move"),
          has_frames};
}

/// Turns space so that `view` sees `axis` at its full length, pointing to the right.
class Turn {
 public:
  Turn(const View& view, const Spot3& axis) {
    const Spot3 right = direction_of(axis);
    const Spot3 upward = std::abs(right.z) < 0.9 ? Spot3{0, 0, 1} : Spot3{0, 1, 0};
    const Spot3 level = direction_of(cross(right, upward));
    // From a little above, so that a box along the axes shows two faces.
    const Spot3 eye = direction_of(level + 0.45 * cross(level, right));
    const auto [x, y, z] =
        std::array{view(Spot3{1, 0, 0}), view(Spot3{0, 1, 0}), view(Spot3{0, 0, 1})};
    from_ = {right, cross(eye, right), eye};
    to_ = {Spot3{x.x, y.x, z.x}, Spot3{x.y, y.y, z.y}, view.toward_viewer()};
  }

  Spot3 operator()(const Spot3& p) const {
    return dot(p, from_[0]) * to_[0] + dot(p, from_[1]) * to_[1] + dot(p, from_[2]) * to_[2];
  }

 private:
  std::array<Spot3, 3> from_;
  std::array<Spot3, 3> to_;
};

/// Gives its corners as they are seen.
template <class Place>
Spots add_box(Drawing& drawing, const View& view, const Box& box, Pen pen, const Place& place) {
  const Spot3 center = place(spot3(box.center));
  const std::array reach{place(spot3(box.reach(0))), place(spot3(box.reach(1))),
                         place(spot3(box.reach(2)))};
  view.add_box(drawing, center, reach, pen);
  Spots corners{view(center)};
  for (const Spot3& step : reach) {
    for (const Spot& corner : std::exchange(corners, {})) {
      corners.insert(corners.end(), {corner - view(step), corner + view(step)});
    }
  }
  return corners;
}

Figure boxes_figure(const Box& a, const Box& b, const Trial& trial) {
  const View view;
  const Turn turn(view, spot3(trial.axis()));
  Drawing drawing;
  const Spots of_a = add_box(drawing, view, a, {Line::thin}, turn);
  const Spots of_b = add_box(drawing, view, b, pen_of_b, turn);
  add_shadows(drawing, of_a, of_b, {1, 0}, trial.separates());
  return {{drawing},
          compose("The boxes, seen at right angles to the axis $n = {}$: $A$ is thin, and $B$ is "
                  "heavy. The bars are their shadows on it.{}",
                  trial.axis(),
                  trial.separates() ? " The dashed line is a plane that parts them." : "")};
}

Drawing portrait(const Body& body, const char* name) {
  Drawing drawing;
  if (const auto* ring = std::get_if<Ring>(&body)) {
    add_polygon(drawing, {*ring}, pen_of_a);
    return on_paper(std::move(drawing), name);
  }
  const auto& box = std::get<Box>(body);
  const std::array ways{spot3(box.axes[0]), spot3(box.axes[1]), spot3(box.axes[2])};
  const View view(ways, ways);
  add_box(drawing, view, box, {}, std::identity());
  view.add_axes(drawing, spot3(box.center), 1.4 * length(box.half_sizes).to_double());
  drawing.title = name;
  return drawing;
}

bool is_too_intricate(const Instance& instance) {
  return instance.is_flat() && std::max(std::get<Ring>(instance.a).size(),
                                        std::get<Ring>(instance.b).size()) > limits::corners_drawn;
}

}  // namespace

std::optional<Figure> question_figure(const Instance& instance) {
  if (is_too_intricate(instance)) return std::nullopt;
  return if_legible({{portrait(instance.a, "A"), portrait(instance.b, "B")},
                     instance.is_flat() ? "Each shape by itself."
                                        : "Each box by itself, to a scale of its own. Hidden edges "
                                          "are dotted."});
}

std::optional<Figure> solution_figure(const Instance& instance, const std::vector<Trial>& shown) {
  if (is_too_intricate(instance)) return std::nullopt;
  return if_legible(
      instance.is_flat()
          ? polygons_figure(std::get<Ring>(instance.a), std::get<Ring>(instance.b), shown)
          : boxes_figure(std::get<Box>(instance.a), std::get<Box>(instance.b), shown.back()));
}

}  // namespace showwork::separating_axis
