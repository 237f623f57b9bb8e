
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::dcel_link {
namespace {

enum class Topic { link, edge, segment };

constexpr Keywords<Topic, 3> topics{
    {{{"link", Topic::link}, {"edge", Topic::edge}, {"segment", Topic::segment}}}};

struct Options {
  std::size_t vertices = 0;
  std::set<Topic> topics;
  bool boundary = false;
};

// The length of each answer is the same for every seed, and so is the work.

std::size_t link_length(const Options& options) {
  return (options.boundary ? 4 : 6) + options.vertices / 16;
}
std::size_t neighbor_count(const Options& options) {
  return (options.boundary ? 5 : 7) + options.vertices / 16;
}
std::size_t crossing_count(const Options& options) { return 2 + options.vertices / 4; }

/// Whether their destinations are nearly in alphabetical order, forwards or backwards.
bool is_guessable(const Dcel& mesh, const std::vector<HalfEdge>& edges) {
  std::size_t rises = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    rises += mesh.dest(edges[i]) < mesh.dest(edges[(i + 1) % edges.size()]) ? 1 : 0;
  }
  return rises <= 1 || rises + 1 >= edges.size();
}

template <class T>
std::optional<T> any_of_these(const std::vector<T>& items, Random& random) {
  if (items.empty()) return std::nullopt;
  return random.pick(items);
}

/// Not all of its faces are triangles, so that its link is more than its neighbours.
std::optional<Vertex> pick_vertex(const Dcel& mesh, const Options& options, Random& random) {
  std::vector<Vertex> fit;
  for (const Vertex v : mesh.vertices()) {
    if (mesh.on_boundary(v) != options.boundary) continue;
    const std::vector<HalfEdge> edges = link(mesh, v).edges;
    const std::size_t faces = mesh.outgoing(v).size() - (options.boundary ? 1 : 0);
    if (edges.size() == link_length(options) && faces >= 3 && faces < edges.size() &&
        !is_guessable(mesh, edges)) {
      fit.push_back(v);
    }
  }
  return any_of_these(fit, random);
}

/// It does not touch the vertex whose link is asked, so that neither answer gives the other.
std::optional<HalfEdge> pick_edge(const Dcel& mesh, const Options& options,
                                  std::optional<Vertex> taken, Random& random) {
  std::vector<HalfEdge> fit;
  for (const HalfEdge e : mesh.half_edges()) {
    const bool is_inside = !mesh.on_boundary(mesh.org(e)) && !mesh.on_boundary(mesh.dest(e));
    const bool is_placed = options.boundary ? mesh.on_boundary(e) : is_inside;
    if (!is_placed || mesh.org(e) == taken || mesh.dest(e) == taken) continue;
    const std::vector<HalfEdge> spokes = edge_neighbors(mesh, e).spokes;
    if (spokes.size() == neighbor_count(options) && !is_guessable(mesh, spokes)) fit.push_back(e);
  }
  return any_of_these(fit, random);
}

/// Finds a segment whose crossings can be read off the figure without doubt.
class SegmentPicker {
 public:
  SegmentPicker(const Dcel& mesh, const Options& options) : mesh_(mesh), options_(options) {
    for (const Face f : mesh.faces()) faces_.push_back(mesh.sides(f));
    Peg high{0, 0};
    for (const Vertex v : mesh.vertices()) {
      const Peg& peg = pegs_[pegs_.add(to_peg(mesh.position(v)))];
      high = {std::max(high.x, peg.x), std::max(high.y, peg.y)};
    }
    for (int x = -1; x <= high.x + 1; ++x) {
      for (int y = -1; y <= high.y + 1; ++y) {
        if (is_in_the_open({x, y})) (is_inside({x, y}) ? inside_ : outside_).push_back({x, y});
      }
    }
  }

  std::optional<Value> pick(Random& random) const {
    constexpr int tries = 200;
    for (int i = 0; i < tries; ++i) {
      const auto p = any_of_these(options_.boundary ? outside_ : inside_, random);
      const auto q = any_of_these(inside_, random);
      if (p && q && suits(*p, *q)) return List{to_point(*p), to_point(*q)};
    }
    return std::nullopt;
  }

 private:
  /// In halves, as `keeps_off` takes it.
  static constexpr int clearance = 2;

  const Peg& org(HalfEdge e) const { return pegs_[mesh_.org(e)]; }
  const Peg& dest(HalfEdge e) const { return pegs_[mesh_.dest(e)]; }

  bool is_in_the_open(const Peg& peg) const {
    return all_of(edges_, [&](HalfEdge e) { return keeps_off(peg, org(e), dest(e), clearance); });
  }

  bool is_inside(const Peg& peg) const {
    const auto has_it_on_the_left = [&](HalfEdge e) { return turn(org(e), dest(e), peg) > 0; };
    return any_of(faces_, [&](const auto& sides) { return all_of(sides, has_it_on_the_left); });
  }

  bool suits(const Peg& p, const Peg& q) const {
    std::size_t crossed = 0;
    std::size_t on_boundary = 0;
    for (const HalfEdge e : edges_) {
      if (!cut_each_other(p, q, org(e), dest(e))) continue;
      ++crossed;
      on_boundary += mesh_.on_boundary(e) ? 1 : 0;
    }
    return crossed == crossing_count(options_) && on_boundary == (options_.boundary ? 1U : 0U) &&
           all_of(pegs_, [&](const Peg& peg) { return keeps_off(peg, p, q, clearance); });
  }

  const Dcel& mesh_;
  const Options& options_;
  std::vector<HalfEdge> edges_ = mesh_.edges();
  std::vector<std::vector<HalfEdge>> faces_;
  IndexedVector<Vertex, Peg> pegs_;
  std::vector<Peg> inside_;
  std::vector<Peg> outside_;
};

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
    auto segment = SegmentPicker(mesh, options).pick(random);
    if (!segment) return std::nullopt;
    result.problem.push_back({"segment", *std::move(segment)});
  }
  return result;
}

std::set<Topic> read_topics(Node walks) {
  std::set<Topic> chosen;
  if (!walks.is_list()) chosen.insert(topics.read(walks));
  for (const Node walk : walks) chosen.insert(topics.read(walk));
  return chosen;
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("vertices", &Options::vertices, "The number of vertices.")
      .between(10, Sketch::most_pegs)
      .or_default("12");
  options
      .key("walks", &Options::topics,
           type::either({topics.type(), type::list(topics.type()).with_at_least(1)}), read_topics,
           "What is asked: a vertex's link, an edge's neighbours, a segment's crossings, or "
           "several.")
      .or_default(R"(["link", "edge", "segment"])");
  options
      .key("boundary", &Options::boundary,
           "Whether the vertex and the edge are on the boundary, and the segment starts outside "
           "the mesh. Otherwise none of them touches the boundary.")
      .or_default("false");
  return generator_of(options, draft);
}

}  // namespace showwork::dcel_link
