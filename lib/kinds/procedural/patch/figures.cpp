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

/// The (s, t) square with the number of each vertex.
Drawing numbering(const Grid& grid, const QuadMesh& mesh) {
  const auto place = [&](std::size_t k) { return spot(Point{k / (grid.n + 1), k % (grid.n + 1)}); };
  Drawing drawing;
  drawing.largest_unit = 45;
  drawing.title = "s to the right, t upwards";
  for (const auto& [from, to] : mesh.edges) drawing.line({place(from), place(to)}, {Line::thin});
  for (std::size_t k = 0; k < grid.vertices(); ++k) drawing.node(place(k), std::to_string(k));
  return drawing;
}

}  // namespace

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
  if (figure && std::max(grid.m, grid.n) <= most_numbered) {
    figure->panels.push_back(numbering(grid, mesh));
    figure->caption += " The grid beside it shows the number of every vertex.";
  }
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

}  // namespace showwork::patch
