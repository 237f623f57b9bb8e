#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::dcel_link {
namespace {

enum class Topic { link, edge, segment };

constexpr auto topics =
    keywords<Topic>({{"link", Topic::link}, {"edge", Topic::edge}, {"segment", Topic::segment}});

struct Options {
  std::size_t vertices = 12;
  std::set<Topic> topics;
  bool boundary = false;

  // The length of each answer is the same for every seed, and so is the work.
  std::size_t link_length() const { return (boundary ? 4 : 6) + vertices / 16; }
  std::size_t neighbor_count() const { return (boundary ? 5 : 7) + vertices / 16; }
  std::size_t crossing_count() const { return 2 + vertices / 4; }
};

/// Whether their destinations are nearly in alphabetical order, forwards or backwards.
bool is_guessable(const Dcel& mesh, const HalfEdges& edges) {
  std::size_t rises = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    rises += mesh.dest(edges[i]) < mesh.dest(edges[(i + 1) % edges.size()]) ? 1 : 0;
  }
  return rises <= 1 || rises + 1 >= edges.size();
}

template <class T>
std::optional<T> any_of_these(const std::vector<T>& items, Random& random) {
  return items.empty() ? std::nullopt : std::optional(random.pick(items));
}

/// Not all of its faces are triangles, so that its link is more than its neighbours.
std::optional<Vertex> pick_vertex(const Dcel& mesh, const Options& options, Random& random) {
  const auto suits = [&](Vertex v) {
    const HalfEdges edges = link(mesh, v);
    const std::size_t faces = mesh.outgoing(v).size() - (options.boundary ? 1 : 0);
    return mesh.on_boundary(v) == options.boundary && edges.size() == options.link_length() &&
           faces >= 3 && faces < edges.size() && !is_guessable(mesh, edges);
  };
  return any_of_these(filtered(mesh.vertices(), suits), random);
}

/// It does not touch the vertex whose link is asked, so that neither answer gives the other.
std::optional<HalfEdge> pick_edge(const Dcel& mesh, const Options& options,
                                  std::optional<Vertex> taken, Random& random) {
  const auto suits = [&](HalfEdge e) {
    const bool is_inside = !mesh.on_boundary(mesh.org(e)) && !mesh.on_boundary(mesh.dest(e));
    const bool is_placed = options.boundary ? mesh.on_boundary(e) : is_inside;
    if (!is_placed || mesh.org(e) == taken || mesh.dest(e) == taken) return false;
    const HalfEdges spokes = neighbor_spokes(mesh, e);
    return spokes.size() == options.neighbor_count() && !is_guessable(mesh, spokes);
  };
  return any_of_these(filtered(mesh.half_edges(), suits), random);
}

/// One whose crossings can be read off the figure without doubt.
std::optional<Value> pick_segment(const Dcel& mesh, const Options& options, Random& random) {
  constexpr int tries = 200;
  constexpr int clearance = 2;  // In halves, as `keeps_off` takes it.
  const Sketch corners{mapped(mesh.vertex_list().points, to_peg)};
  const auto org = [&](HalfEdge e) { return corners.pegs[mesh.org(e).value()]; };
  const auto dest = [&](HalfEdge e) { return org(mesh.twin(e)); };
  const HalfEdges edges = mesh.edges();
  const auto faces = mapped(mesh.faces(), [&](Face f) { return mesh.sides(f); });

  std::vector<Peg> inside;
  std::vector<Peg> outside;
  const Peg high = corners.bounds().second;
  for (int x = -1; x <= high.x + 1; ++x) {
    for (int y = -1; y <= high.y + 1; ++y) {
      const Peg peg{x, y};
      const auto is_away = [&](HalfEdge e) { return keeps_off(peg, org(e), dest(e), clearance); };
      const auto faces_it = [&](HalfEdge e) { return turn(org(e), dest(e), peg) > 0; };
      const auto holds_it = [&](const HalfEdges& sides) { return all_of(sides, faces_it); };
      if (all_of(edges, is_away)) (any_of(faces, holds_it) ? inside : outside).push_back(peg);
    }
  }

  for (int i = 0; i < tries; ++i) {
    const auto p = any_of_these(options.boundary ? outside : inside, random);
    const auto q = any_of_these(inside, random);
    if (!p || !q) continue;
    const HalfEdges cut =
        filtered(edges, [&](HalfEdge e) { return cut_each_other(*p, *q, org(e), dest(e)); });
    const auto on_boundary = count_if(cut, [&](HalfEdge e) { return mesh.on_boundary(e); });
    const auto is_away = [&](const Peg& peg) { return keeps_off(peg, *p, *q, clearance); };
    const bool suits =
        cut.size() == options.crossing_count() && on_boundary == (options.boundary ? 1 : 0);
    if (suits && all_of(corners.pegs, is_away)) return List{to_point(*p), to_point(*q)};
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Sketch> sketch = random_mesh(options.vertices, random);
  if (!sketch) return std::nullopt;
  const Dcel mesh = named_at_random(*sketch, random).dcel;
  Draft result{{{"mesh", mesh_value(mesh)}}};
  result.comparisons = {{&Answers::edge_neighbors, alike::as_cycles()}};
  if (!options.boundary) result.comparisons.emplace_back(&Answers::link, alike::as_cycles());

  std::optional<Vertex> center;
  if (options.topics.contains(Topic::link)) {
    center = pick_vertex(mesh, options, random);
    if (!center) return std::nullopt;
    result.problem.push_back({"link", mesh.name(*center)});
    result.exposes = {"clockwise", "included-spokes"};
  }
  if (options.topics.contains(Topic::edge)) {
    const auto e = pick_edge(mesh, options, center, random);
    if (!e) return std::nullopt;
    result.problem.push_back({"edge", half_edge_value(mesh, *e)});
    if (!center) result.exposes = {"clockwise"};
  }
  if (options.topics.contains(Topic::segment)) {
    auto segment = pick_segment(mesh, options, random);
    if (!segment) return std::nullopt;
    result.problem.push_back({"segment", *std::move(segment)});
  }
  return result;
}

std::set<Topic> read_topics(Node walks) {
  if (!walks.is_list()) return {topics.read(walks)};
  const auto chosen = mapped(walks, [](Node walk) { return topics.read(walk); });
  return {chosen.begin(), chosen.end()};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("vertices", &Options::vertices, {10, Sketch::most_pegs}, "The number of vertices.");
  k.key("walks", &Options::topics,
        type::either({topics.type(), type::list(topics.type()).with_at_least(1)}), read_topics,
        "What is asked: a vertex's link, an edge's neighbours, a segment's crossings, or several.")
      .or_default(R"(["link", "edge", "segment"])");
  k.option("boundary", &Options::boundary,
           "Whether the vertex and the edge are on the boundary, and the segment starts outside "
           "the mesh. Otherwise none of them touches the boundary.");
  return generator_of(k, draft);
}

}  // namespace showwork::dcel_link
