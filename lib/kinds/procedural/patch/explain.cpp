#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

/// A view that shows no part of the patch edge on, and does not show `arrow` end on.
View view_of(const Net& net, const Spot3& arrow) {
  std::vector<Spot3> normals;
  for (const int s : {1, 3, 5, 7}) {
    for (const int t : {1, 3, 5, 7}) {
      const Evaluation there = evaluate(net, Vector{s, t} / 8);
      normals.push_back(cross(spot3(there.along_s), spot3(there.along_t)));
    }
  }
  return View({&arrow, 1}, normals);
}

/// A patch as it is seen: a parallel projection of it is the patch of its projected net.
struct Wireframe {
  const Instance& instance;
  View view = view_of(instance.net, {});
  std::vector<Spots> net = mapped(instance.net, [this](const std::vector<Vector>& row) {
    return mapped(row, [this](const Vector& point) { return seen(point); });
  });
  Drawing drawing;

  Spot seen(const Vector& point) const { return instance.is_flat() ? spot(point) : view(point); }

  Spot at(const Spot& parameters) const {
    const auto along = [](double t, const Spots& row) { return de_casteljau(row, t).back()[0]; };
    return along(parameters.x, mapped(net, std::bind_front(along, parameters.y)));
  }

  void line(Spots through, Pen pen) {
    through.erase(std::ranges::unique(through).begin(), through.end());
    if (through.size() > 1) drawing.line(std::move(through), pen);
  }

  /// The curve on the patch between two pairs of parameters, one of which is the same in both.
  void trace(const Spot& from, const Spot& to, Pen pen) {
    const int steps = net.size() == 2 ? 1 : 20;
    Spots path;
    for (int i = 0; i <= steps; ++i) path.push_back(at(from + (1.0 * i / steps) * (to - from)));
    line(std::move(path), pen);
  }

  void add_grid(int parts, Pen pen) {
    for (int i = 0; i <= parts; ++i) {
      const double share = 1.0 * i / parts;
      trace({share, 0}, {share, 1}, pen);
      trace({0, share}, {1, share}, pen);
    }
  }

  /// Names its corners, in the order (0, 0), (1, 0), (0, 1), (1, 1). Nothing if it cannot be read.
  std::optional<Figure> finish(const Names& corners, const Text& caption) {
    for (std::size_t k = 0; k < corners.size(); ++k) {
      add_point(drawing, at(spot(Point{k % 2, k / 2})), corners[k], pens::hollow);
    }
    const auto is_one_spot = [&](const Spots& row) { return row == Spots(row.size(), net[0][0]); };
    if (all_of(net, is_one_spot) || !is_legible(drawing)) return std::nullopt;
    drawing.graph_paper = instance.is_flat();
    if (!instance.is_flat()) add_compass(drawing, view);
    return Figure{{drawing}, caption};
  }
};

Names corner_names(Form form) {
  if (form == Form::planar) return {"o", "o + u", "o + v"};
  if (form == Form::bilinear) return {"p₀₀", "p₁₀", "p₀₁", "p₁₁"};
  return {"p₀₀", "p₃₀", "p₀₃", "p₃₃"};
}

std::optional<Figure> place_figure(const Instance& instance, const Evaluation& found) {
  const Spot3 normal = cross(spot3(found.along_s), spot3(found.along_t));
  const Spot at = spot(instance.at.value());
  // Further out, the patch itself would be too small to read.
  if (std::min(at.x, at.y) < -1 || std::max(at.x, at.y) > 2) return std::nullopt;
  constexpr Pen through_point{.line = Line::dashed, .tint = Tint::blue};
  Wireframe frame{instance, view_of(instance.net, normal)};
  frame.add_grid(8, {Line::faint});
  frame.add_grid(1, {});
  frame.trace({at.x, std::min(at.y, 0.0)}, {at.x, std::max(at.y, 1.0)}, through_point);
  frame.trace({std::min(at.x, 0.0), at.y}, {std::max(at.x, 1.0), at.y}, through_point);
  Text caption =
      "The patch. Along each dashed line, either $s$ or $t$ has the same value as at $p$.";
  const Spot point = frame.seen(found.point);
  const Vector exact = normal_of(found.along_s, found.along_t);
  if (const Spot way = frame.seen(exact); !instance.is_flat() && size_of(way) > 0) {
    const Spot tip = point + 0.3 * size_of(extent_of(frame.drawing).size()) * direction_of(way);
    frame.line({point, tip}, {.line = Line::heavy, .tint = Tint::red, .arrow = true});
    frame.drawing.label_near(tip, "N", {Tint::red});
    caption += " The arrow shows the direction of the normal.";
  }
  add_point(frame.drawing, point, "p", {.fill = Fill::solid, .tint = Tint::red});
  return frame.finish(corner_names(instance.form), caption);
}

std::optional<Figure> mesh_figure(const Instance& instance, const QuadMesh& mesh) {
  constexpr std::size_t most_drawn = 30;
  constexpr std::size_t most_numbered = 6;
  const Grid grid = instance.samples.value();
  if (std::max(grid.m, grid.n) > most_drawn) return std::nullopt;
  Wireframe frame{instance};
  for (const auto& [from, to] : mesh.edges) {
    frame.line({frame.seen(mesh.vertices[from]), frame.seen(mesh.vertices[to])}, {Line::thin});
  }
  const Names corners{"0", std::to_string(grid.vertex(grid.m, 0)), std::to_string(grid.n),
                      std::to_string(grid.vertices() - 1)};
  auto figure = frame.finish(corners, "The mesh, with the numbers of its corners.");
  if (!figure || std::max(grid.m, grid.n) > most_numbered) return figure;
  const auto place = [&](std::size_t k) { return spot(Point{k / (grid.n + 1), k % (grid.n + 1)}); };
  Drawing& drawing = figure->panels.emplace_back();
  drawing.largest_unit = 45;
  drawing.title = "s to the right, t upwards";
  for (const auto& [from, to] : mesh.edges) drawing.line({place(from), place(to)}, {Line::thin});
  for (std::size_t k = 0; k < grid.vertices(); ++k) drawing.node(place(k), std::to_string(k));
  figure->caption += " The grid beside it shows the number of every vertex.";
  return figure;
}

std::optional<Figure> question_figure(const Instance& instance) {
  const bool is_bicubic = instance.form == Form::bicubic;
  const Pen pen{is_bicubic ? Line::thin : Line::normal};
  Wireframe frame{instance};
  for (std::size_t i = 0; i < frame.net.size(); ++i) {
    frame.line(frame.net[i], pen);
    frame.line(mapped(frame.net, [i](const Spots& row) { return row[i]; }), pen);
  }
  for (const Spots& row : frame.net) {
    for (const Spot& place : row) frame.drawing.dot(place, pens::hollow);
  }
  return frame.finish(corner_names(instance.form),
                      is_bicubic ? "The control points, each joined to its neighbours."
                                 : "The corners and sides of the patch.");
}

/// "q = 1/2·(2, 4, 6) − (0, 1, 0) = (1, 1, 3)".
void add_blend(const Text& symbol, const Vector& weights, const std::vector<Vector>& points,
               Steps& steps) {
  const auto term = [&](const Vector& point, std::size_t i) { return Term{weights[i], point}; };
  steps.formula("{} = {} = {}", symbol, combination(mapped(points, term)), blend(weights, points));
}

void explain_rows(const Net& net, const Vector& at, const Evaluation& found, Steps& steps) {
  steps.section("Blending along $t$", {&Answers::point, &Answers::partials, &Answers::normal});
  steps.say(
      "The patch is the sum of $Bᵢ(s)·Bⱼ(t)·pᵢⱼ$, with the weights {}. At $(s, t) = {}$, the "
      "weights and their derivatives are",
      net.size() == 2
          ? "$B₀(x) = 1 − x$ and $B₁(x) = x$"
          : "$B₀(x) = (1 − x)³$, $B₁(x) = 3x(1 − x)²$, $B₂(x) = 3x²(1 − x)$ and $B₃(x) = x³$",
      at);
  const auto row = [&](std::size_t k) -> Table::Row {
    return {k, found.s_weights[k], found.s_slopes[k], found.t_weights[k], found.t_slopes[k]};
  };
  steps.table({"$k$", "$Bₖ(s)$", "$Bₖ′(s)$", "$Bₖ(t)$", "$Bₖ′(t)$"}, net.size(), row);
  steps.say("Each row $i$ of points is a curve in $t$. Its point $qᵢ$ is the sum of $Bⱼ(t)·pᵢⱼ$.");
  for (std::size_t i = 0; i < net.size(); ++i) {
    add_blend(subscripted("q", i), found.t_weights, net[i], steps);
  }
}

void explain_point(const Instance& instance, const Evaluation& found, Steps& steps) {
  const Vector& at = *instance.at;
  steps.section("The point", {&Answers::point});
  if (any_of(at, [](const Number& x) { return x < 0 || x > 1; })) {
    steps.say(
        "The pair $(s, t) = {}$ is outside the unit square, so the surface is extended past its "
        "edge.",
        at);
  }
  if (instance.form == Form::planar) {
    return steps.formula("p{} = {} + {}·{} + {}·{} = {}", at, instance.origin(), factor(at[0]),
                         instance.u(), factor(at[1]), instance.v(), found.point);
  }
  steps.say("Blend the points $qᵢ$ along $s$: the point is the sum of $Bᵢ(s)·qᵢ$.");
  add_blend(compose("p{}", at), found.s_weights, found.row_points, steps);
}

void explain_normal(const Evaluation& found, Steps& steps) {
  const Vector a = found.along_s.resized(3);
  const Vector b = found.along_t.resized(3);
  const auto minor = [&](std::size_t i, std::size_t j) {
    return compose("{}·{} − {}·{}", factor(a[i]), factor(b[j]), factor(a[j]), factor(b[i]));
  };
  steps.section("The normal", {&Answers::normal});
  if (found.point.size() == 2) steps.say("The patch lies in the plane $z = 0$.");
  steps.formula("N = ∂p/∂s × ∂p/∂t = {} × {}", a, b);
  steps.formula("N = ({}, {}, {}) = {}", minor(1, 2), minor(2, 0), minor(0, 1), cross(a, b));
  if (!cross(a, b).is_zero()) return;
  steps.say("{}, so the normal is zero: the derivatives do not span a plane here.",
            a.is_zero() || b.is_zero() ? "A derivative is zero" : "The derivatives are parallel");
}

/// Says what the patch is, with all its data.
void state_patch(const Instance& instance, Steps& steps) {
  if (instance.form == Form::planar) {
    return steps.say(
        "The planar patch $p(s, t) = o + s·u + t·v$ has $o = {}$, $u = {}$ and $v = {}$.",
        instance.origin(), instance.u(), instance.v());
  }
  const Net& net = instance.net;
  steps.say("The {} points $pᵢⱼ$, with $i$ along $s$ and $j$ along $t$.",
            instance.form == Form::bilinear ? "bilinear patch $p(s, t)$ joins these corner"
                                            : "bicubic Bézier patch $p(s, t)$ has these control");
  Table::Row header{""};
  for (std::size_t j = 0; j < net.size(); ++j) header.emplace_back(compose("$j = {}$", j));
  steps.table(std::move(header), net.size(), [&](std::size_t i) {
    Table::Row row{compose("$i = {}$", i)};
    append(row, net[i]);
    return row;
  });
}

void explain_place(const Instance& instance, const Vector& at, Steps& steps) {
  const Evaluation found = evaluate(instance.net, at);
  steps.illustrate([&] { return place_figure(instance, found); });
  if (instance.form != Form::planar) explain_rows(instance.net, at, found, steps);
  explain_point(instance, found, steps);
  steps.section("The derivatives", {&Answers::partials, &Answers::normal});
  if (instance.form == Form::planar) {
    steps.say("Everywhere, $∂p/∂s = u = {}$ and $∂p/∂t = v = {}$.", found.along_s, found.along_t);
  } else {
    steps.say("The derivative with respect to $s$ is the sum of $Bᵢ′(s)·qᵢ$.");
    add_blend("∂p/∂s", found.s_slopes, found.row_points, steps);
    steps.say(
        "The derivative with respect to $t$ is the sum of $Bᵢ(s)·qᵢ′$, where $qᵢ′$ is the sum of "
        "$Bⱼ′(t)·pᵢⱼ$.");
    for (std::size_t i = 0; i < instance.net.size(); ++i) {
      add_blend(subscripted("q", i) + "′", found.t_slopes, instance.net[i], steps);
    }
    add_blend("∂p/∂t", found.s_weights, found.row_slopes, steps);
  }
  explain_normal(found, steps);
}

void explain_mesh(const Instance& instance, const QuadMesh& mesh, Steps& steps) {
  constexpr std::size_t most_rows = 40;
  const Grid grid = instance.samples.value();
  steps.section("The size of the mesh", {&Answers::mesh, &Answers::counts});
  steps.say(
      "The mesh has $m = {}$ by $n = {}$ quadrilaterals. In each direction, there is one more line "
      "of vertices than of faces. Edges run along $s$ or along $t$, and an edge that two faces "
      "share counts once.",
      grid.m, grid.n);
  steps.formula("V = (m + 1)(n + 1) = {}·{} = {}", grid.m + 1, grid.n + 1, grid.vertices());
  steps.formula("E = m(n + 1) + (m + 1)n = {}·{} + {}·{} = {}", grid.m, grid.n + 1, grid.m + 1,
                grid.n, grid.edges());
  steps.formula("F = m·n = {}·{} = {}", grid.m, grid.n, grid.faces());
  steps.say("As a check, $V − E + F = 1$, as for any disk.");

  steps.section("The mesh", {&Answers::mesh});
  steps.say(
      "For $i$ from 0 to $m$ and $j$ from 0 to $n$, vertex $k = i(n + 1) + j$ is $p(i/m, j/n)$. It "
      "has an edge to $k + 1$ unless $j = n$, and an edge to $k + n + 1$ unless $i = m$. If it has "
      "both edges, it is the first corner of a face. Vertices at the same position are not "
      "merged.");
  const auto row = [&](std::size_t k) -> Table::Row {
    const std::size_t i = k / (grid.n + 1);
    const std::size_t j = k % (grid.n + 1);
    std::vector<Text> ends;
    if (j < grid.n) ends.emplace_back(k + 1);
    if (i < grid.m) ends.emplace_back(grid.vertex(i + 1, j));
    const Text face =
        ends.size() < 2 ? Text() : compose("$({})$", joined(each(mesh.faces[i * grid.n + j])));
    return {k, Vector{Number(i) / grid.m, Number(j) / grid.n}, mesh.vertices[k], joined(ends),
            face};
  };
  const std::size_t shown = std::min(grid.vertices(), most_rows);
  Table table = tabulate({"$k$", "$(s, t)$", "Vertex", "Edges to", "Face"}, shown, row);
  table.omit_rows(grid.vertices() - shown);
  steps.add(std::move(table));
  steps.illustrate([&] { return mesh_figure(instance, mesh); });
}

}  // namespace

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  steps.heading("The patch");
  state_patch(instance, steps);
  if (instance.at) explain_place(instance, *instance.at, steps);
  if (instance.samples) explain_mesh(instance, *answers.mesh, steps);
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = question_figure(instance), .room = instance.net.size() > 2 ? 24 : 14};
  state_patch(instance, result.data);
  if (const auto& grid = instance.samples) {
    result.data.say(
        "Equal steps of $s$ and $t$ from 0 to 1 cut the patch into a mesh of quadrilaterals, {} "
        "along $s$ by {} along $t$. Vertices are not merged, even if they are at the same "
        "position.",
        grid->m, grid->n);
  }
  if (asked.has_any({&Answers::point, &Answers::partials, &Answers::normal})) {
    result.data.say("The given parameters are $(s, t) = {}$.", instance.at.value());
  }
  return result;
}

}  // namespace showwork::patch
