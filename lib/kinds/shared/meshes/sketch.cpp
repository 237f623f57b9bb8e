#include "kinds/shared/meshes/sketch.hpp"

namespace showwork {
namespace {

/// Without the letters that look like digits or that questions use: e, f, p and q. Those that the
/// working uses, or that look alike, come last.
constexpr std::string_view letters = "abcdghkmntuzxywjsvir";
static_assert(letters.size() == Sketch::most_pegs);

bool opposed(int a, int b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

}  // namespace

bool cut_each_other(const Peg& a, const Peg& b, const Peg& c, const Peg& d) {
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

std::size_t Sketch::add(const Peg& peg) {
  pegs.push_back(peg);
  return pegs.size() - 1;
}

std::vector<Sketch::Side> Sketch::sides() const {
  std::vector<Side> all;
  for (const Corners& face : faces) {
    for (std::size_t i = 0; i < face.size(); ++i) {
      all.emplace_back(face[i], face[(i + 1) % face.size()]);
    }
  }
  return all;
}

std::vector<Sketch::Side> Sketch::boundary() const {
  const std::vector<Side> all = sides();
  std::vector<Side> outer;
  for (const auto& [from, to] : all) {
    if (std::ranges::find(all, Side(to, from)) == all.end()) outer.emplace_back(from, to);
  }
  return outer;
}

std::pair<Peg, Peg> Sketch::bounds() const {
  const auto [left, right] = std::ranges::minmax(pegs, {}, &Peg::x);
  const auto [bottom, top] = std::ranges::minmax(pegs, {}, &Peg::y);
  return {{left.x, bottom.y}, {right.x, top.y}};
}

BuiltMesh named_at_random(const Sketch& sketch, Random& random) {
  const std::size_t count = sketch.pegs.size();
  std::string names(letters.substr(0, count));
  std::ranges::sort(names);
  MeshListing listing;
  std::vector<Vertex> vertex_of;
  for (const char letter : names) vertex_of.push_back(listing.vertices.names.add({letter}));
  random.shuffle(vertex_of);

  const Peg origin = sketch.bounds().first;
  listing.vertices.points = IndexedVector<Vertex, Point>(count);
  for (std::size_t i = 0; i < count; ++i) {
    listing.vertices.points[vertex_of[i]] = to_point(sketch.pegs[i] - origin);
  }

  std::vector<std::vector<Vertex>> faces;
  for (const Sketch::Corners& corners : sketch.faces) {
    std::vector<Vertex>& face = faces.emplace_back();
    for (const std::size_t corner : corners) face.push_back(vertex_of[corner]);
    std::ranges::rotate(face, std::ranges::min_element(face));
  }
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
