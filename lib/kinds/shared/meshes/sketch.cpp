#include "kinds/shared/meshes/sketch.hpp"

namespace showwork {
namespace {

/// Without the letters that look like digits or that questions use: e, f, p and q. Those that the
/// working uses, or that look alike, come last.
constexpr std::string_view letters = "abcdghkmntuzxywjsvir";
static_assert(letters.size() == Sketch::most_pegs);

using Corners = Sketch::Corners;
using Side = Sketch::Side;

/// As many edges as fit without crossing, the shortest first. Each runs to its later peg.
std::set<Side> greedy_edges(const std::vector<Peg>& pegs) {
  std::set<std::tuple<int, std::size_t, std::size_t>> by_length;
  for (std::size_t j = 0; j < pegs.size(); ++j) {
    for (std::size_t i = 0; i < j; ++i) by_length.emplace(squared_length(pegs[j] - pegs[i]), i, j);
  }
  std::set<Side> edges;
  for (const auto& [size, i, j] : by_length) {
    const Peg& a = pegs[i];
    const Peg& b = pegs[j];
    const auto is_on_it = [&](const Peg& c) { return turn(a, b, c) == 0 && dot(a - c, b - c) < 0; };
    const auto cuts_it = [&](Side e) {
      return cut_each_other(a, b, pegs[e.first], pegs[e.second]);
    };
    if (none_of(pegs, is_on_it) && none_of(edges, cuts_it)) edges.emplace(i, j);
  }
  return edges;
}

std::vector<Corners> triangulate(const std::vector<Peg>& pegs) {
  const std::set<Side> edges = greedy_edges(pegs);
  std::vector<Corners> triangles;
  for (const auto& [i, j] : edges) {
    for (std::size_t k = j + 1; k < pegs.size(); ++k) {
      if (!edges.contains({i, k}) || !edges.contains({j, k})) continue;
      const Corners t = turn(pegs[i], pegs[j], pegs[k]) > 0 ? Corners{i, j, k} : Corners{i, k, j};
      const auto is_inside = [&](const Peg& peg) {
        return turn(pegs[t[0]], pegs[t[1]], peg) > 0 && turn(pegs[t[1]], pegs[t[2]], peg) > 0 &&
               turn(pegs[t[2]], pegs[t[0]], peg) > 0;
      };
      if (none_of(pegs, is_inside)) triangles.push_back(t);
    }
  }
  return triangles;
}

/// The corner of a triangle that is too near the far side for a label to fit between them.
std::optional<std::size_t> squeezed_corner(const std::vector<Peg>& pegs, const Corners& t) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (!keeps_off(pegs[t[i]], pegs[t[(i + 1) % 3]], pegs[t[(i + 2) % 3]], 4)) return i;
  }
  return std::nullopt;
}

/// Takes slivers off the rim, as long as a disk is left. Returns whether none remains.
bool peel_slivers(Sketch& sketch) {
  for (;;) {
    const std::vector<Side> rim = sketch.boundary();
    const auto can_go = [&](const Corners& t) {
      const auto i = squeezed_corner(sketch.pegs, t);
      return i && has(rim, Side(t[(*i + 1) % 3], t[(*i + 2) % 3])) &&
             !has(rim, t[*i], &Side::first);
    };
    const auto sliver = std::ranges::find_if(sketch.faces, can_go);
    if (sliver == sketch.faces.end()) break;
    sketch.faces.erase(sliver);
  }
  return none_of(sketch.faces,
                 [&](const Corners& t) { return squeezed_corner(sketch.pegs, t).has_value(); });
}

/// The face on the left of `side`, turned so that the side runs from its last corner to its first.
std::vector<Corners>::iterator open_at(std::vector<Corners>& faces, const Side& side) {
  for (auto face = faces.begin(); face != faces.end(); ++face) {
    const auto first = std::ranges::find(*face, side.second);
    if (first == face->end()) continue;
    std::ranges::rotate(*face, first);
    if (face->back() == side.first) return face;
  }
  return faces.end();
}

/// Removes an edge, if that leaves a face of at most five corners that turns left at each.
bool merge_across(Sketch& sketch, const Side& side) {
  const auto left = open_at(sketch.faces, side);
  if (left == sketch.faces.end()) return false;
  Corners merged = *left;
  const auto right = open_at(sketch.faces, {side.second, side.first});
  if (right == sketch.faces.end()) return false;
  merged.insert(merged.end(), right->begin() + 1, right->end() - 1);

  if (merged.size() > 5) return false;
  const auto corner = [&](std::size_t i) { return sketch.pegs[merged[i % merged.size()]]; };
  for (std::size_t i = 0; i < merged.size(); ++i) {
    if (turn(corner(i), corner(i + 1), corner(i + 2)) <= 0) return false;
  }
  *left = std::move(merged);
  sketch.faces.erase(right);
  return true;
}

}  // namespace

bool cut_each_other(const Peg& a, const Peg& b, const Peg& c, const Peg& d) {
  const auto opposed = [](int x, int y) { return (x < 0 && y > 0) || (x > 0 && y < 0); };
  return opposed(turn(a, b, c), turn(a, b, d)) && opposed(turn(c, d, a), turn(c, d, b));
}

bool keeps_off(const Peg& point, const Peg& a, const Peg& b, int halves) {
  const int least = halves * halves;
  if (dot(point - a, b - a) <= 0) return 4 * squared_length(point - a) >= least;
  if (dot(point - b, a - b) <= 0) return 4 * squared_length(point - b) >= least;
  const int area = turn(a, b, point);
  return 4 * area * area >= least * squared_length(b - a);
}

Peg to_peg(const Point& point) {
  return {static_cast<int>(point.x.to_integer().value()),
          static_cast<int>(point.y.to_integer().value())};
}

std::vector<Peg> scatter(std::size_t count, Peg corner, int apart, int throws, Random& random) {
  std::vector<Peg> pegs;
  for (int i = 0; i < throws && pegs.size() < count; ++i) {
    const Peg peg{random.between(0, corner.x), random.between(0, corner.y)};
    const auto is_near = [&](const Peg& other) { return squared_length(other - peg) < apart; };
    if (none_of(pegs, is_near)) pegs.push_back(peg);
  }
  return pegs;
}

std::size_t Sketch::add(const Peg& peg) {
  pegs.push_back(peg);
  return pegs.size() - 1;
}

std::vector<Sketch::Side> Sketch::sides() const {
  std::vector<Side> all;
  for (const Corners& face : faces) {
    const std::size_t size = face.size();
    for (std::size_t i = 0; i < size; ++i) all.emplace_back(face[i], face[(i + 1) % size]);
  }
  return all;
}

std::vector<Sketch::Side> Sketch::boundary() const {
  const std::vector<Side> all = sides();
  return filtered(all, [&](const Side& side) { return !has(all, Side(side.second, side.first)); });
}

std::pair<Peg, Peg> Sketch::bounds() const {
  const auto [left, right] = std::ranges::minmax(pegs, {}, &Peg::x);
  const auto [bottom, top] = std::ranges::minmax(pegs, {}, &Peg::y);
  return {{left.x, bottom.y}, {right.x, top.y}};
}

std::optional<Sketch> random_mesh(std::size_t vertices, Random& random) {
  // The pegs are at least 3 apart, in a box that they nearly fill.
  constexpr int area_each = 10;
  constexpr int throws = 400;
  int height = 1;
  while (height * (3 * height / 2) < area_each * static_cast<int>(vertices)) ++height;
  Sketch sketch{scatter(vertices, {3 * height / 2, height}, 3 * 3, throws, random)};
  if (sketch.pegs.size() < vertices) return std::nullopt;
  sketch.faces = triangulate(sketch.pegs);
  if (!peel_slivers(sketch)) return std::nullopt;

  std::vector<Side> sides = sketch.sides();
  random.shuffle(sides);
  std::size_t merges = vertices / 4;
  for (const Side& side : sides) {
    if (merges > 0 && merge_across(sketch, side)) --merges;
  }
  return sketch;
}

BuiltMesh named_at_random(const Sketch& sketch, Random& random) {
  const std::size_t count = sketch.pegs.size();
  std::string names(letters.substr(0, count));
  std::ranges::sort(names);
  MeshListing listing;
  auto vertex_of = mapped(names, [&](char letter) { return listing.vertices.names.add({letter}); });
  random.shuffle(vertex_of);

  const Peg origin = sketch.bounds().first;
  auto& points = listing.vertices.points = IndexedVector<Vertex, Point>(count);
  for (std::size_t i = 0; i < count; ++i) points[vertex_of[i]] = to_point(sketch.pegs[i] - origin);

  auto faces = mapped(sketch.faces, [&](const Corners& corners) {
    auto face = mapped(corners, [&](std::size_t corner) { return vertex_of[corner]; });
    std::ranges::rotate(face, std::ranges::min_element(face));
    return face;
  });
  std::ranges::sort(faces);
  for (const std::vector<Vertex>& face : faces) listing.faces.add(face);
  return build_mesh(std::move(listing));
}

Value mesh_value(const Dcel& mesh) {
  Record vertices;
  for (const Vertex v : mesh.vertices()) vertices.push_back({mesh.name(v), mesh.position(v)});
  const auto corners = [&](Face f) {
    return list_of(mesh.corners(f), [&](Vertex v) { return mesh.name(v); });
  };
  return Record{{"vertices", std::move(vertices)}, {"faces", list_of(mesh.faces(), corners)}};
}

}  // namespace showwork
