#include "kinds/procedural/curve/kind.hpp"
#include "output/figure/plot.hpp"

namespace showwork::curve {
namespace {

using Places = std::vector<Spot3>;

constexpr Pen found_pen{.fill = Fill::solid, .tint = Tint::red};
constexpr const char* tangents_caption = " Arrows are tangents, drawn at a third of their length.";

/// A curve of one coordinate becomes its graph, (t, x(t)), which is a curve of the same form.
Curve drawable(Curve curve) {
  if (curve.dimensions() > 1) return curve;
  for (std::size_t i = 0; i < curve.points.size(); ++i) {
    curve.points[i] = {Number(i) / (curve.points.size() - 1), curve.points[i][0]};
  }
  for (Vector& tangent : curve.tangents) tangent = {1, tangent[0]};
  return curve;
}

/// The control points of the same curve as a Bézier curve.
std::vector<Vector> bezier_points(const Curve& curve) {
  if (curve.form != Form::hermite && curve.form != Form::cubic) return curve.points;
  const Motion start = motion_at(curve, 0);
  const Motion end = motion_at(curve, 1);
  return {start.point, start.point + start.tangent / 3, end.point - end.tangent / 3, end.point};
}

/// For a t further out, the rest of the figure would be too small to read.
bool is_in_sight(const Number& t) { return t >= -1 && t <= 2; }

/// A line, or a dot if it has only one place. The label is next to the last place.
struct SceneMark {
  Places places;
  Pen pen;
  std::string label;
  Frames frames;
};

/// Collects marks in space, and then draws them on a plot, on graph paper or in a 3D view.
struct Scene {
  const Curve& given;
  Curve curve = drawable(given);
  Places control = mapped(bezier_points(curve), spot3);
  std::vector<SceneMark> marks;
  Text caption;

  /// At a third of their length, a cubic's tangents end at its Bézier control points.
  void add_tangent(const Vector& from, const Vector& way, const std::string& label, Tint tint) {
    const Places ends{spot3(from), spot3(from) + 1.0 / 3 * spot3(way)};
    if (!way.is_zero()) marks.push_back({ends, {.tint = tint, .arrow = true}, label});
  }

  /// Extends it as far as `t`.
  void add_curve(const std::optional<Number>& t) {
    const auto trace = [&](double from, double to, Line line) {
      constexpr int steps = 64;
      Places& path = marks.emplace_back(SceneMark{.pen = {line}}).places;
      for (int i = 0; i <= steps; ++i) {
        path.push_back(de_casteljau(control, from + (to - from) * i / steps).back().front());
      }
    };
    trace(0, 1, Line::heavy);
    const bool is_extended = t && is_in_sight(*t) && (*t < 0 || *t > 1);
    if (is_extended) trace(*t < 0 ? 0 : 1, t->to_double(), Line::dotted);
    caption += is_extended ? "The heavy line is the curve, and the dotted line extends it. "
                           : "The heavy line is the curve. ";
  }

  /// The given points, with any control polygon or tangents.
  void add_data() {
    constexpr std::size_t most_named = 10;
    const auto& [form, points, tangents] = curve;
    if (form == Form::bezier) marks.push_back({control, {Line::dashed, Fill::none, Tint::grey}});
    for (std::size_t i = 0; i < points.size(); ++i) {
      const std::string label = points.size() <= most_named ? "p" + subscript(i) : "";
      marks.push_back({{spot3(points[i])}, pens::hollow, label});
    }
    for (std::size_t i = 0; i < tangents.size(); ++i) {
      add_tangent(points[i], tangents[i], "v" + subscript(i), Tint::blue);
    }
    caption += form == Form::bezier ? "Hollow dots are the control points, joined by dashes."
                                    : "Hollow dots are the given points.";
  }

  void draw_on(Drawing& drawing, const std::function<Spot(const Spot3&)>& project) const {
    // Lines first, so that dots cover them.
    for (const bool dots : {false, true}) {
      for (const auto& [places, pen, label, frames] : marks) {
        if ((places.size() == 1) != dots) continue;
        Spots seen = mapped(places, project);
        drawing.during(frames);
        if (!label.empty()) drawing.label_near(seen.back(), label, {pen.tint});
        if (dots) drawing.dot(seen.front(), pen);
        seen.erase(std::ranges::unique(seen).begin(), seen.end());
        if (seen.size() > 1) drawing.line(std::move(seen), pen);
      }
    }
    drawing.during({});
  }

  std::optional<Figure> figure(bool follows_table = false) const {
    constexpr double farthest = 1e9;
    const auto flat = [](const Spot3& place) { return Spot{place.x, place.y}; };
    Extent range;
    for (const SceneMark& mark : marks) {
      for (const Spot3& place : mark.places) {
        if (!(dot(place, place) < farthest * farthest)) return std::nullopt;  // NaN too.
        range.add(flat(place));
      }
    }
    const auto leg_at = [&](std::size_t i) { return control[i + 1] - control[i]; };
    const Places legs = mapped_up_to(control.size() - 1, leg_at);
    Drawing drawing;
    if (given.dimensions() == 1) {
      const Plot plot(range, "t", "x");
      drawing = plot.axes();
      draw_on(drawing, [&](const Spot3& place) { return plot(flat(place)); });
    } else if (given.dimensions() == 2) {
      drawing.graph_paper = true;
      draw_on(drawing, flat);
    } else {
      const View view(legs, Places{cross(legs.front(), legs.back())});
      draw_on(drawing, view);
      add_compass(drawing, view);
    }
    if (all_of(legs, [](const Spot3& leg) { return dot(leg, leg) == 0; })) return std::nullopt;
    return if_legible({{std::move(drawing)}, caption, follows_table});
  }
};

}  // namespace

std::optional<Figure> curve_figure(const Instance& instance) {
  const auto& [curve, t] = instance;
  Scene scene{curve};
  scene.add_curve(t);
  scene.add_data();
  const bool shows_t = t && is_in_sight(*t);
  if (shows_t) {
    const auto [point, tangent] = motion_at(scene.curve, *t);
    scene.marks.push_back({{spot3(point)}, found_pen, "p(t)"});
    scene.add_tangent(point, tangent, "p′(t)", Tint::red);
  }
  if (shows_t || curve.form == Form::hermite) scene.caption += tangents_caption;
  return scene.figure();
}

std::optional<Figure> casteljau_figure(const Curve& curve, const Number& t) {
  if (!is_in_sight(t)) return std::nullopt;
  Scene scene{curve};
  scene.add_curve(t);
  scene.add_data();
  const auto rounds = de_casteljau(scene.control, t.to_double());
  const int last = static_cast<int>(curve.degree());
  for (int round = 1; round < last; ++round) {
    const Tint tint = round % 2 == 1 ? Tint::blue : Tint::green;
    scene.marks.push_back({rounds[round], {.line = Line::thin, .tint = tint}, "", {round}});
    for (const Spot3& place : rounds[round]) {
      scene.marks.push_back({{place}, {.fill = Fill::solid, .tint = tint}, "", {round}});
    }
  }
  scene.marks.push_back({rounds.back(), found_pen, "p(t)", {last}});
  if (last > 1) scene.caption += " A thin line joins the points of each round.";
  return scene.figure(/*follows_table=*/true);
}

std::optional<Figure> question_figure(const Curve& curve) {
  Scene scene{curve};
  scene.add_data();
  if (curve.form == Form::hermite) scene.caption += tangents_caption;
  return scene.figure();
}

}  // namespace showwork::curve
