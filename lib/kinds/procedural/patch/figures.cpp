
#include "kinds/procedural/patch/kind.hpp"
#include "math/geometry/bernstein.hpp"
#include "output/figure/compass.hpp"
#include "output/figure/panel.hpp"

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

/// A patch as it is seen. A parallel projection of a Bézier patch is the patch of its projected
/// net.
class Wireframe {
 public:
  explicit Wireframe(const Instance& instance, const Spot3& arrow = {})
      : view_(view_of(instance.net, arrow)), flat_(instance.is_flat()) {
    for (const std::vector<Vector>& row : instance.net) {
      net_.emplace_back();
      for (const Vector& point : row) net_.back().push_back(seen(point));
    }
  }

  Spot seen(const Vector& point) const { return flat_ ? spot(point) : view_(point); }

  Spot at(const Spot& parameters) const {
    Spots points;
    for (const Spots& row : net_) points.push_back(de_casteljau(row, parameters.y).back().front());
    return de_casteljau(points, parameters.x).back().front();
  }

  void line(Spots through, Pen pen) {
    through.erase(std::ranges::unique(through).begin(), through.end());
    if (through.size() > 1) drawing.line(std::move(through), pen);
  }

  /// The curve on the patch between two pairs of parameters, one of which is the same in both.
  void trace(const Spot& from, const Spot& to, Pen pen) {
    const int steps = net_.size() == 2 ? 1 : 20;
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

  void add_net(Pen pen) {
    for (std::size_t i = 0; i < net_.size(); ++i) {
      Spots column;
      for (const Spots& row : net_) column.push_back(row[i]);
      line(net_[i], pen);
      line(std::move(column), pen);
    }
    for (const Spots& row : net_) {
      for (const Spot& place : row) drawing.dot(place, pens::hollow);
    }
  }

  /// In the order (0, 0), (1, 0), (0, 1), (1, 1).
  void name_corners(const std::array<std::string, 4>& names) {
    for (std::size_t k = 0; k < names.size(); ++k) {
      const Spot corner = at({k % 2 == 1 ? 1.0 : 0.0, k >= 2 ? 1.0 : 0.0});
      if (!names[k].empty()) add_point(drawing, corner, names[k], pens::hollow);
    }
  }

  /// Nothing if it cannot be read.
  std::optional<Figure> figure(Text caption) && {
    const auto is_one_spot = [&](const Spots& row) { return row == Spots(row.size(), net_[0][0]); };
    if (all_of(net_, is_one_spot) || !is_legible(drawing)) return std::nullopt;
    drawing.graph_paper = flat_;
    if (!flat_) add_compass(drawing, view_);
    return Figure{{std::move(drawing)}, std::move(caption)};
  }

  Drawing drawing;

 private:
  View view_;
  bool flat_;
  std::vector<Spots> net_;
};

void name_data(Wireframe& frame, Form form) {
  if (form == Form::bicubic) return frame.name_corners({"p₀₀", "p₃₀", "p₀₃", "p₃₃"});
  if (form == Form::bilinear) return frame.name_corners({"p₀₀", "p₁₀", "p₀₁", "p₁₁"});
  frame.name_corners({"o", "o + u", "o + v", ""});
}

/// The (s, t) square with the number of each vertex.
Drawing numbering(const Grid& grid, const QuadMesh& mesh) {
  Spots places;
  for (std::size_t i = 0; i <= grid.m; ++i) {
    for (std::size_t j = 0; j <= grid.n; ++j) {
      places.push_back({static_cast<double>(i), static_cast<double>(j)});
    }
  }
  Drawing drawing;
  drawing.largest_unit = 45;
  drawing.title = "s to the right, t upwards";
  for (const auto& [from, to] : mesh.edges) drawing.line({places[from], places[to]}, {Line::thin});
  for (std::size_t k = 0; k < places.size(); ++k) drawing.node(places[k], std::to_string(k));
  return drawing;
}

}  // namespace

std::optional<Figure> place_figure(const Instance& instance, const Evaluation& found) {
  const Spot3 normal = cross(spot3(found.along_s), spot3(found.along_t));
  const Spot at = spot(instance.at.value());
  // Further out, the patch itself would be too small to read.
  if (std::min(at.x, at.y) < -1 || std::max(at.x, at.y) > 2) return std::nullopt;
  constexpr Pen through_point{.line = Line::dashed, .tint = Tint::blue};
  Wireframe frame(instance, normal);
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
  name_data(frame, instance.form);
  return std::move(frame).figure(std::move(caption));
}

std::optional<Figure> mesh_figure(const Instance& instance, const QuadMesh& mesh) {
  constexpr std::size_t most_drawn = 30;
  constexpr std::size_t most_numbered = 6;
  const Grid grid = instance.samples.value();
  if (std::max(grid.m, grid.n) > most_drawn) return std::nullopt;
  Wireframe frame(instance);
  for (const auto& [from, to] : mesh.edges) {
    frame.line({frame.seen(mesh.vertices[from]), frame.seen(mesh.vertices[to])}, {Line::thin});
  }
  frame.name_corners({"0", std::to_string(grid.vertex(grid.m, 0)), std::to_string(grid.n),
                      std::to_string(grid.vertices() - 1)});
  std::optional<Figure> figure =
      std::move(frame).figure("The mesh, with the numbers of its corners.");
  if (figure && std::max(grid.m, grid.n) <= most_numbered) {
    figure->panels.push_back(numbering(grid, mesh));
    figure->caption += " The grid beside it shows the number of every vertex.";
  }
  return figure;
}

std::optional<Figure> question_figure(const Instance& instance) {
  Wireframe frame(instance);
  frame.add_net({.line = instance.form == Form::bicubic ? Line::thin : Line::normal});
  name_data(frame, instance.form);
  return std::move(frame).figure(instance.form == Form::bicubic
                                     ? "The control points, each joined to its neighbours."
                                     : "The corners and sides of the patch.");
}

}  // namespace showwork::patch
