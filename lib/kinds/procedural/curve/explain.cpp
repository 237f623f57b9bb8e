#include "kinds/procedural/curve/kind.hpp"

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

  void draw_on(Drawing& drawing, const Callback<Spot(const Spot3&)>& project) const {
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

/// Above this degree, the working has no room for the matrices or for de Casteljau's rounds.
constexpr std::size_t highest_in_full = 6;
constexpr std::array<const char*, 3> axis_letters{"x", "y", "z"};

/// The polynomial in `variable` with these coefficients, highest power first.
Text polynomial(const Vector& coefficients, const Text& variable) {
  return combination(mapped(coefficients, [&](const Number& coefficient, std::size_t i) {
    return Term{coefficient, power(variable, coefficients.size() - 1 - i)};
  }));
}

void derive_from_conditions(const Curve& curve, Steps& steps) {
  steps.say(
      "Write $p(t) = {}${}. Each condition on the curve is a row of $A·C = G$, where $C$ holds the "
      "coefficients and $G$ holds the given data.",
      general_polynomial(curve.degree()),
      curve.form == Form::hermite ? ", so that $p′(t) = 3a·t² + 2b·t + c$" : "");
  const Text unknowns =
      curve.degree() == 1 ? array({{"a"}, {"b"}}) : array({{"a"}, {"b"}, {"c"}, {"d"}});
  const auto name_of_row = [points = curve.points.size()](std::size_t i) {
    return std::vector{i < points ? subscripted("p", i) : subscripted("v", i - points)};
  };
  steps.formula("{} {} = {}", conditions(curve), unknowns,
                array(mapped_up_to(curve.degree() + 1, name_of_row)));
  steps.say("So $C = M·G$, with");
  steps.formula("M = A⁻¹ = {}", basis_matrix(curve));
}

void derive_from_bernstein(std::size_t degree, Steps& steps) {
  steps.say(
      "The curve is the sum of $Bᵢ(t)·pᵢ$, where $Bᵢ(t)$ is $(1 − t)ⁿ⁻ⁱ·tⁱ$ times the binomial "
      "coefficient of $n$ and $i$, and $n = {}$.",
      degree);
  const Matrix matrix = bernstein_matrix(degree);
  const Matrix columns = transposed(matrix);
  for (std::size_t i = 0; i <= degree && degree <= highest_in_full; ++i) {
    const Term product{binomials(degree)[i], power("(1 − t)", degree - i) + power("t", i)};
    steps.formula("{}(t) = {}{}", subscripted("B", i),
                  when(i < degree && degree > 1, combination({product}) + " = "),
                  polynomial(columns[i], "t"));
  }
  steps.say(
      "Column $i$ of the matrix $M$ holds the coefficients of $Bᵢ$, highest power first. "
      "Multiplying $M$ by the points $G$ gives the curve's coefficients $C$.");
  if (degree <= highest_in_full) steps.formula("M = {}", matrix);
}

/// "x(1/2) = 4(1/2)² + 1 = 2", without the middle part if it is constant or too long.
Text evaluation(const Text& function, const Vector& coefficients, const Number& t,
                const Number& result) {
  const bool varies = !coefficients.resized(coefficients.size() - 1).is_zero();
  const bool is_shown = varies && coefficients.size() <= highest_in_full + 1;
  const Text middle = "= " + polynomial(coefficients, compose("({})", t)) + " ";
  return compose("{}({}) {}{}", function, t, when(is_shown, middle), equals(result));
}

void explain_motion(const Motion& motion, const Matrix& coefficients, const Number& t,
                    Steps& steps) {
  const Matrix by_axis = transposed(coefficients);
  steps.section("The point", {&Answers::point});
  if (t < 0 || t > 1) {
    steps.say(
        "Because $t = {}$ is outside $[0, 1]$, the same polynomials extend the curve past its end.",
        t);
  }
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    steps.formula("{}", evaluation(axis_letters.at(axis), by_axis[axis], t, motion.point[axis]));
  }
  steps.say("So $p({}) = {}$.", t, spelled(motion.point));

  steps.section("The tangent", {&Answers::tangent});
  steps.say("Differentiate each coordinate, and then substitute $t$.");
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    const Text function = compose("{}′", axis_letters.at(axis));
    Vector slope = by_axis[axis].resized(coefficients.size() - 1);
    for (std::size_t i = 0; i < slope.size(); ++i) slope[i] *= slope.size() - i;
    steps.formula("{}(t) = {}", function, polynomial(slope, "t"));
    steps.formula("{}", evaluation(function, slope, t, motion.tangent[axis]));
  }
  steps.say("So $p′({}) = {}$.{}", t, spelled(motion.tangent),
            motion.tangent.is_zero() ? " The point is at rest there." : "");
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

void explain_casteljau(const Curve& curve, const Number& t, Steps& steps) {
  const auto rounds = de_casteljau(curve.points, t);
  const std::size_t degree = curve.degree();
  steps.section("A check by de Casteljau's method", {&Answers::point, &Answers::tangent});
  steps.say(
      "Each round replaces each pair of neighbours $q$ and $r$ with $(1 − t)·q + t·r = {}·q + "
      "{}·r$, until one point is left.",
      factor(1 - t), factor(t));
  Table::Row header{"Round"};
  for (std::size_t i = 0; i <= degree; ++i) header.emplace_back(compose("Point {}", i));
  Table table(std::move(header));
  for (std::size_t round = 0; round <= degree; ++round) {
    if (round > 0) table.begin_frame();
    Table::Row row{round};
    append(row, each(rounds[round], spelled));
    table.add_row(std::move(row));
  }
  steps.add(std::move(table));
  steps.illustrate([&] { return casteljau_figure(curve, t); });
  const std::vector<Vector>& pair = rounds[degree - 1];
  steps.say(
      "This gives the same point. The tangent is $n$ times the difference between the two points "
      "of the previous round.");
  steps.formula("p′({}) = {}·({} − {}) = {}", t, degree, spelled(pair[1]),
                curve.dimensions() == 1 ? factor(pair[0][0]) : Text(pair[0]),
                spelled(degree * (pair[1] - pair[0])));
}

void state_curve(const Curve& curve, Steps& steps) {
  const std::vector<Text> points = each(curve.points, [](const Vector& point, std::size_t i) {
    return compose("${} = {}$", subscripted("p", i), spelled(point));
  });
  const Text all = listed(points, points.size());
  switch (curve.form) {
    case Form::linear:
      return steps.say("The line $p(t)$ runs from {} at $t = 0$ to {} at $t = 1$.", points[0],
                       points[1]);
    case Form::hermite:
      return steps.say(
          "The Hermite cubic $p(t)$ runs from {} at $t = 0$ to {} at $t = 1$. Its tangents there "
          "are $p′(0) = v₀ = {}$ and $p′(1) = v₁ = {}$.",
          points[0], points[1], spelled(curve.tangents[0]), spelled(curve.tangents[1]));
    case Form::bezier:
      return steps.say("The Bézier curve $p(t)$ of degree {} has the control points {}.",
                       curve.degree(), all);
    case Form::cubic:
      return steps.say(
          "The cubic $p(t)$ passes through {}, at $t = 0$, {}, {} and 1, in that order.", all,
          Rational(1, 3), Rational(2, 3));
  }
}

}  // namespace

Text general_polynomial(std::size_t degree) {
  constexpr std::array<const char*, 3> low{"$a·t + b$", "$a·t² + b·t + c$",
                                           "$a·t³ + b·t² + c·t + d$"};
  if (degree <= low.size()) return low.at(degree - 1);
  return compose("${}·{} + … + c₁·t + c₀$", subscripted("c", degree), power("t", degree));
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  const Curve& curve = instance.curve;
  Scene scene{curve};
  scene.add_data();
  if (curve.form == Form::hermite) scene.caption += tangents_caption;
  return {.data = steps_of(state_curve, curve),
          .figure = scene.figure(),
          .room = curve.degree() == 1 ? 6 : 16};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [curve, t] = instance;
  steps.heading("The curve and its matrix");
  state_curve(curve, steps);
  steps.illustrate([&] {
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
  });
  const bool is_bezier = curve.form == Form::bezier;
  is_bezier ? derive_from_bernstein(curve.degree(), steps) : derive_from_conditions(curve, steps);
  const Matrix coefficients{*answers.coefficients};
  steps.section("The coefficients", {&Answers::coefficients, &Answers::point, &Answers::tangent});
  if (curve.degree() <= highest_in_full) {
    steps.formula("C = M·G = {} {} = {}", basis_matrix(curve), curve.geometry(), coefficients);
  }
  steps.say(
      "Each row of $C = M·G$ is for one power of $t$, and each column is for one coordinate.");
  const Matrix by_axis = transposed(coefficients);
  for (std::size_t axis = 0; axis < by_axis.size(); ++axis) {
    steps.formula("{}(t) = {}", axis_letters.at(axis), polynomial(by_axis[axis], "t"));
  }
  if (!t) return;
  explain_motion({*answers.point, *answers.tangent}, coefficients, *t, steps);
  if (is_bezier && curve.degree() <= highest_in_full) explain_casteljau(curve, *t, steps);
}

}  // namespace showwork::curve
