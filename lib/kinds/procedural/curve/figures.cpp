
#include "kinds/procedural/curve/kind.hpp"
#include "math/geometry/bernstein.hpp"
#include "output/figure/compass.hpp"
#include "output/figure/plot.hpp"

namespace showwork::curve {
namespace {

using Places = std::vector<Spot3>;

constexpr Pen curve_pen{Line::heavy};
constexpr Pen found_pen{.fill = Fill::solid, .tint = Tint::red};
/// At this scale, a cubic's tangents end at its Bézier control points.
constexpr double tangent_scale = 1.0 / 3;

Places places_of(const std::vector<Vector>& points) {
  Places places(points.size());
  std::ranges::transform(points, places.begin(), [](const Vector& point) { return spot3(point); });
  return places;
}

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
Places bezier_points(const Curve& curve) {
  if (curve.form != Form::hermite && curve.form != Form::cubic) return places_of(curve.points);
  const Motion start = motion_at(curve, 0);
  const Motion end = motion_at(curve, 1);
  return places_of(
      {start.point, start.point + start.tangent / 3, end.point - end.tangent / 3, end.point});
}

/// Collects marks in space, and then draws them on a plot, on graph paper or in a 3D view.
class Scene {
 public:
  explicit Scene(const Curve& curve)
      : curve_(drawable(curve)), control_(bezier_points(curve_)), dimensions_(curve.dimensions()) {}

  const Curve& curve() const { return curve_; }
  const Places& control() const { return control_; }

  void line(Places through, Pen pen, Frames frames = {}) {
    items_.push_back({std::move(through), pen, frames});
  }
  void point(const Spot3& place, std::string label, Pen pen, Frames frames = {}) {
    items_.push_back({{place}, pen, frames, std::move(label)});
  }
  void tangent(const Vector& from, const Vector& way, std::string label, Tint tint) {
    if (way.is_zero()) return;
    items_.push_back({{spot3(from), spot3(from) + tangent_scale * spot3(way)},
                      {.tint = tint, .arrow = true},
                      {},
                      std::move(label)});
  }
  void trace(double from, double to, Pen pen) {
    constexpr int steps = 64;
    Places path;
    for (int i = 0; i <= steps; ++i) {
      path.push_back(de_casteljau(control_, from + (to - from) * i / steps).back().front());
    }
    line(std::move(path), pen);
  }
  /// Adds the given points, with any control polygon or tangents. Returns text for the caption.
  Text add_data();

  std::optional<Figure> figure(Text caption) const;

 private:
  /// A line, or a dot if it has only one place. The label is next to the last place.
  struct Item {
    Places places;
    Pen pen;
    Frames frames;
    std::string label;
  };

  template <class Project>
  Drawing drawn_on(Drawing drawing, const Project& project) const;

  Curve curve_;
  Places control_;
  std::size_t dimensions_;
  std::vector<Item> items_;
};

Text Scene::add_data() {
  constexpr std::size_t most_named = 10;
  const std::vector<Vector>& points = curve_.points;
  if (curve_.form == Form::bezier) line(control_, {.line = Line::dashed, .tint = Tint::grey});
  for (std::size_t i = 0; i < points.size(); ++i) {
    point(spot3(points[i]), points.size() <= most_named ? "p" + subscript(i) : "", pens::hollow);
  }
  for (std::size_t i = 0; i < curve_.tangents.size(); ++i) {
    tangent(points[i], curve_.tangents[i], "v" + subscript(i), Tint::blue);
  }
  return curve_.form == Form::bezier ? "Hollow dots are the control points, joined by dashes."
                                     : "Hollow dots are the given points.";
}

template <class Project>
Drawing Scene::drawn_on(Drawing drawing, const Project& project) const {
  // Lines first, so that dots cover them.
  for (const bool dots : {false, true}) {
    for (const Item& item : items_) {
      if ((item.places.size() == 1) != dots) continue;
      Spots places(item.places.size());
      std::ranges::transform(item.places, places.begin(), project);
      drawing.during(item.frames);
      if (!item.label.empty()) drawing.label_near(places.back(), item.label, {item.pen.tint});
      if (dots) drawing.dot(places.front(), item.pen);
      places.erase(std::ranges::unique(places).begin(), places.end());
      if (places.size() > 1) drawing.line(std::move(places), item.pen);
    }
  }
  drawing.during({});
  return drawing;
}

std::optional<Figure> Scene::figure(Text caption) const {
  constexpr double farthest = 1e9;
  const auto flat = [](const Spot3& place) { return Spot{place.x, place.y}; };
  Extent range;
  for (const Item& item : items_) {
    for (const Spot3& place : item.places) {
      if (!(dot(place, place) < farthest * farthest)) return std::nullopt;  // NaN too.
      range.add(flat(place));
    }
  }
  Drawing drawing;
  if (dimensions_ == 1) {
    const Plot plot(range, "t", "x");
    drawing = drawn_on(plot.axes(), [&](const Spot3& place) { return plot(flat(place)); });
  } else if (dimensions_ == 2) {
    drawing = drawn_on({}, flat);
    drawing.graph_paper = true;
  } else {
    Places legs;
    for (std::size_t i = 1; i < control_.size(); ++i) legs.push_back(control_[i] - control_[i - 1]);
    const Places normals{cross(legs.front(), legs.back())};
    const View view(legs, normals);
    drawing = drawn_on({}, [&](const Spot3& place) { return view(place); });
    add_compass(drawing, view);
  }
  const auto is_first = [&](const Spot3& place) {
    return dot(place - control_.front(), place - control_.front()) == 0;
  };
  if (all_of(control_, is_first) || !is_legible(drawing)) return std::nullopt;
  return Figure{{std::move(drawing)}, std::move(caption)};
}

/// For a t further out, the rest of the figure would be too small to read.
bool is_in_sight(const Number& t) { return t >= -1 && t <= 2; }

/// Returns text for the caption.
Text add_curve(Scene& scene, const std::optional<Number>& t) {
  scene.trace(0, 1, curve_pen);
  if (!t || !is_in_sight(*t) || (*t >= 0 && *t <= 1)) return "The heavy line is the curve. ";
  scene.trace(*t < 0 ? 0 : 1, t->to_double(), {Line::dotted});
  return "The heavy line is the curve, and the dotted line extends it. ";
}

constexpr const char* tangents_caption = " Arrows are tangents, drawn at a third of their length.";

}  // namespace

std::optional<Figure> curve_figure(const Instance& instance) {
  Scene scene(instance.curve);
  Text caption = add_curve(scene, instance.t);
  caption += scene.add_data();
  const bool shows_t = instance.t && is_in_sight(*instance.t);
  if (shows_t) {
    const Motion motion = motion_at(scene.curve(), *instance.t);
    scene.point(spot3(motion.point), "p(t)", found_pen);
    scene.tangent(motion.point, motion.tangent, "p′(t)", Tint::red);
  }
  if (shows_t || instance.curve.form == Form::hermite) caption += tangents_caption;
  return scene.figure(std::move(caption));
}

std::optional<Figure> casteljau_figure(const Curve& curve, const Number& t) {
  if (!is_in_sight(t)) return std::nullopt;
  Scene scene(curve);
  Text caption = add_curve(scene, t);
  caption += scene.add_data();
  const auto rounds = de_casteljau(scene.control(), t.to_double());
  const int last = static_cast<int>(curve.degree());
  for (int round = 1; round < last; ++round) {
    const Tint tint = round % 2 == 1 ? Tint::blue : Tint::green;
    scene.line(rounds[round], {.line = Line::thin, .tint = tint}, {round});
    for (const Spot3& place : rounds[round]) {
      scene.point(place, "", {.fill = Fill::solid, .tint = tint}, {round});
    }
  }
  scene.point(rounds.back().front(), "p(t)", found_pen, {last});
  if (last > 1) caption += " A thin line joins the points of each round.";
  std::optional<Figure> figure = scene.figure(std::move(caption));
  if (figure) figure->follows_table = true;
  return figure;
}

std::optional<Figure> question_figure(const Curve& curve) {
  Scene scene(curve);
  return scene.figure(scene.add_data() + (curve.form == Form::hermite ? tangents_caption : ""));
}

}  // namespace showwork::curve
