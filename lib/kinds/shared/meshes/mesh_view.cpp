#include "kinds/shared/meshes/mesh_view.hpp"

#include "output/figure/marks.hpp"

namespace showwork {
namespace {

constexpr std::size_t most_named_vertices = 60;
constexpr std::size_t most_rim_steps = 30;
/// The steps of a rim that are left open where there is no face.
constexpr std::size_t opening = 2;

/// The sides of the face on the left of a spoke, from there to the next spoke.
HalfEdges rim_after(const Dcel& mesh, std::span<const HalfEdge> spokes, std::size_t i) {
  return sides_between(mesh, spokes[i], mesh.twin(spokes[(i + 1) % spokes.size()]));
}

/// Around an edge of a tetrahedron the rim is one edge, there and back. It is left out.
bool is_kite(const std::vector<std::size_t>& steps) {
  return steps == std::vector<std::size_t>{0, 1, 1, 2, 2};
}

/// The first step of the rim that belongs to each spoke's face, and then the number of steps. None
/// if the faces cannot go once around a circle.
std::optional<std::vector<std::size_t>> rim_steps(const Dcel& mesh,
                                                  std::span<const HalfEdge> spokes) {
  std::vector<std::size_t> steps{0};
  std::set<Face> seen;
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    const Face f = mesh.left(spokes[i]);
    if (!mesh.is_obstacle(f) && !seen.insert(f).second) return std::nullopt;
    steps.push_back(steps.back() +
                    (mesh.is_obstacle(f) ? opening : rim_after(mesh, spokes, i).size()));
  }
  if (steps.back() > most_rim_steps || (steps.back() < 3 && !is_kite(steps))) return std::nullopt;
  return steps;
}

/// What pulls on a vertex that has spokes.
struct Pull {
  Spot sum{0, 0};
  double count = 0;
};

/// Where each of two adjacent vertices is the mean of its neighbours, so that no spokes cross.
MeshView::Stroke balanced(const Pull& a, const Pull& b) {
  const double determinant = (a.count + 1) * (b.count + 1) - 1;
  return {((b.count + 1) * a.sum + b.sum) / determinant,
          ((a.count + 1) * b.sum + a.sum) / determinant};
}

}  // namespace

std::optional<MeshView> MeshView::whole(const Dcel& mesh) {
  if (!mesh.is_plane() || mesh.vertices().size() > most_named_vertices) return std::nullopt;
  std::optional<MeshView> view = in_place(mesh, mapped(mesh.faces(), std::identity()));
  if (view) view->is_whole_ = true;
  return view;
}

std::optional<MeshView> MeshView::in_place(const Dcel& mesh, std::span<const Face> faces) {
  constexpr double farthest = 1e100;
  MeshView view(mesh);
  std::set<Vertex> vertices;
  for (const Face f : faces) {
    for (const HalfEdge e : mesh.sides(f)) {
      const Spot from = spot(mesh.position(mesh.org(e)));
      vertices.insert(mesh.org(e));
      if (vertices.size() > most_named_vertices || size_of(from) > farthest) return std::nullopt;
      view.place_edge(e, {from, spot(mesh.position(mesh.dest(e)))});
    }
  }
  // Rounding may have put two vertices in one place.
  if (vertices.empty() || view.corners().size() < vertices.size()) return std::nullopt;
  return view;
}

std::optional<MeshView> MeshView::laid_flat(const Dcel& mesh, std::span<const HalfEdge> spokes) {
  const auto steps = rim_steps(mesh, spokes);
  if (!steps) return std::nullopt;
  const auto on_rim = [whole = steps->back()](std::size_t step) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(step % whole) / static_cast<double>(whole);
    return Spot{std::cos(angle), std::sin(angle)};
  };

  MeshView view(mesh);
  const Vertex first = mesh.org(spokes.front());
  const Vertex last = mesh.org(spokes.back());
  Stroke hub{{0, 0}, {0, 0}};
  if (first != last) {
    std::map<Vertex, Pull> pulls;
    for (std::size_t i = 0; i < spokes.size(); ++i) {
      Pull& pull = pulls[mesh.org(spokes[i])];
      pull = {pull.sum + on_rim((*steps)[i]), pull.count + 1};
    }
    hub = is_kite(*steps) ? Stroke{{0, 0.6}, {0, -0.6}} : balanced(pulls[first], pulls[last]);
    view.place_edge(mesh.find_half_edge(first, last).value(), hub);
  }
  for (std::size_t i = 0; i < spokes.size(); ++i) {
    std::size_t step = (*steps)[i];
    view.place_edge(spokes[i], {mesh.org(spokes[i]) == first ? hub.from : hub.to, on_rim(step)});
    if (is_kite(*steps) || mesh.is_obstacle(mesh.left(spokes[i]))) continue;
    for (const HalfEdge e : rim_after(mesh, spokes, i)) {
      view.strokes_[e] = {on_rim(step), on_rim(step + 1)};
      ++step;
    }
  }
  return view;
}

void MeshView::place_edge(HalfEdge e, const Stroke& stroke) {
  strokes_[e] = stroke;
  strokes_[mesh_->twin(e)] = stroke.reversed();
}

std::map<Spot, Vertex> MeshView::corners() const {
  std::map<Spot, Vertex> found;
  for (const auto& [e, stroke] : strokes_) found.emplace(stroke.from, mesh_->org(e));
  return found;
}

Extent MeshView::extent() const {
  Extent whole;
  for (const auto& [e, stroke] : strokes_) whole.add(stroke.from);
  return whole;
}

MeshView::Stroke MeshView::stroke(HalfEdge e) const {
  const auto found = strokes_.find(e);
  return found != strokes_.end() ? found->second : strokes_.at(mesh_->twin(e)).reversed();
}

Spots MeshView::outline(Face f) const {
  return mapped(mesh_->sides(f), [&](HalfEdge e) { return stroke(e).from; });
}

void MeshView::draw_holes(Drawing& drawing) const {
  if (!is_whole_) return;
  for (const Face f : obstacle_faces(*mesh_)) {
    const auto ring = mapped(mesh_->corners(f), [&](Vertex v) { return mesh_->position(v); });
    if (signed_area(ring) > 0) {
      drawing.region({spots(ring)}, {Line::none, Fill::hatched, Tint::grey});
    }
  }
}

void MeshView::draw_edges(Drawing& drawing) const {
  for (const auto& [e, own] : strokes_) {
    const HalfEdge twin = mesh_->twin(e);
    const bool is_drawn = twin < e && strokes_.contains(twin) && stroke(twin) == own.reversed();
    if (!is_drawn) drawing.line(line(e), {Line::thin});
  }
  for (const auto& [e, label] : mesh_->labels()) {
    if (!strokes_.contains(e) && !strokes_.contains(mesh_->twin(e))) continue;
    drawing.line({stroke(e).from, stroke(e).at(0.7)}, {.line = Line::thin, .arrow = true});
    drawing.label_along(stroke(e).to, stroke(e).from, label, {.small = true});
  }
}

void MeshView::draw_vertices(Drawing& drawing, std::optional<Vertex> ringed) const {
  for (const auto& [place, v] : corners()) {
    if (v == ringed) {
      drawing.node(place, mesh_->name(v));
    } else {
      add_point(drawing, place, mesh_->name(v));
    }
  }
}

void MeshView::draw_half_edge(Drawing& drawing, HalfEdge e, std::string text, Pen pen) const {
  const auto [from, to] = stroke(e);
  pen.arrow = true;
  pen.aside = 4;
  drawing.line({from, to}, pen);
  if (!text.empty()) drawing.label_along(from, to, std::move(text), {pen.tint, true, true});
}

void MeshView::draw_spoke(Drawing& drawing, HalfEdge e, std::size_t position, Line weight) const {
  const auto [from, to] = stroke(e);
  drawing.line({from, to}, {.line = weight, .tint = Tint::blue, .arrow = true});
  drawing.label_along(from, to, ordinal_label(position), {Tint::blue, true, true});
}

std::string ordinal_label(std::size_t position) { return fmt::format("({})", position + 1); }

}  // namespace showwork
