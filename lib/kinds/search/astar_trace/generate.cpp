#include <cstdlib>

#include "kinds/search/astar_trace/solve.hpp"

namespace showwork::astar_trace {
namespace {

constexpr Keywords<Heuristic, 2> estimates{{{
    {"manhattan", Heuristic::manhattan},
    {"table", Heuristic::table},
}}};

struct Options {
  int nodes = 0;
  bool tie = false;
  bool inadmissible = false;
  std::optional<Heuristic> heuristic;
  bool directed = false;
};

using Site = Vector2<int>;
using Road = std::pair<std::size_t, std::size_t>;

/// A graph on whole coordinates that is easy to draw: its straight edges do not cross, do not pass
/// close to another node, and meet at wide angles.
struct PlaneMap {
  /// From left to right.
  std::vector<Site> sites;
  /// In order, each from left to right. Their number depends only on that of the sites.
  std::vector<Road> roads;
};

/// Fewer than `count` if there is no room left.
std::vector<Site> scatter(Random& random, int count) {
  constexpr int least_squared_gap = 5;
  const int width = 4 + 5 * count / 8;
  const int height = 3 + count / 4;
  std::vector<Site> sites;
  for (int attempt = 0; attempt < 20 * count && std::ssize(sites) < count; ++attempt) {
    const int x = random.between(0, width);
    const Site site{x, random.between(0, height)};
    const auto is_near = [&](const Site& other) {
      return squared_length(other - site) < least_squared_gap;
    };
    if (none_of(sites, is_near)) sites.push_back(site);
  }
  std::ranges::sort(sites);
  const Site corner{sites.front().x, std::ranges::min(sites, {}, &Site::y).y};
  for (Site& site : sites) site = site - corner;
  return sites;
}

/// Whether the site lies beside the segment, and within 1.2 of it.
bool grazes(const Site& from, const Site& to, const Site& site) {
  const int area = cross(to - from, site - from);
  return dot(to - from, site - from) > 0 && dot(from - to, site - to) > 0 &&
         25 * area * area < 36 * squared_length(to - from);
}

/// Whether the angle between them is under 30°.
bool is_narrow(const Site& a, const Site& b) {
  return dot(a, b) > 0 && 3 * cross(a, b) * cross(a, b) < dot(a, b) * dot(a, b);
}

/// Whether the segments cross, or leave one end at a narrow angle.
bool clash(const Site& a, const Site& b, const Site& c, const Site& d) {
  if (a == c || b == d) return is_narrow(b - a, d - c);
  if (a == d || b == c) return is_narrow(b - a, c - d);
  return cross(b - a, c - a) * cross(b - a, d - a) < 0 &&
         cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

bool has_room_for(const PlaneMap& map, const Road& road) {
  const Site& from = map.sites[road.first];
  const Site& to = map.sites[road.second];
  return none_of(map.sites, [&](const Site& site) { return grazes(from, to, site); }) &&
         none_of(map.roads, [&](const Road& other) {
           return clash(from, to, map.sites[other.first], map.sites[other.second]);
         });
}

/// Every pair of sites, roughly from the nearest to the farthest.
std::vector<Road> candidate_roads(Random& random, const std::vector<Site>& sites) {
  std::vector<std::pair<int, Road>> ranked;
  for (std::size_t a = 0; a < sites.size(); ++a) {
    for (std::size_t b = a + 1; b < sites.size(); ++b) {
      ranked.push_back({squared_length(sites[b] - sites[a]) * random.between(2, 5), {a, b}});
    }
  }
  std::ranges::sort(ranked);
  std::vector<Road> roads;
  roads.reserve(ranked.size());
  for (const auto& [rank, road] : ranked) roads.push_back(road);
  return roads;
}

/// One attempt. Every site has at least two roads, but the map may not be connected.
std::optional<PlaneMap> random_map(Random& random, int nodes) {
  PlaneMap map{.sites = scatter(random, nodes)};
  if (std::ssize(map.sites) < nodes) return std::nullopt;

  const int wanted = (5 * nodes - 3) / 3;
  std::vector<int> degrees(map.sites.size());
  for (const Road& road : candidate_roads(random, map.sites)) {
    if (std::ssize(map.roads) == wanted) break;
    if (!has_room_for(map, road)) continue;
    map.roads.push_back(road);
    ++degrees[road.first];
    ++degrees[road.second];
  }
  if (std::ssize(map.roads) < wanted || std::ranges::min(degrees) < 2) return std::nullopt;
  std::ranges::sort(map.roads);
  return map;
}

/// A smaller graph cannot meet every condition at once.
constexpr int roomy = 7;

Trace trace_by(const Instance& instance, Algorithm algorithm) {
  return run(instance, {.algorithm = algorithm}, Recording::full);
}

/// The shortfall for one condition.
int unless(bool met) { return met ? 0 : 1; }

/// There must be one tie or none. A tie with the goal would change the amount of work.
int tie_shortfall(const Instance& instance, const Trace& trace, bool wanted) {
  int ties = 0;
  int at_goal = 0;
  for (const Stage& stage : trace.stages) {
    if (stage.tied.empty()) continue;
    ties += static_cast<int>(stage.tied.size()) - 1;
    at_goal += static_cast<int>(std::ranges::count(stage.tied, instance.goals[0]));
  }
  return std::abs(ties - (wanted ? 1 : 0)) + at_goal;
}

/// The goal's first d-value must not be its last, or stopping early would cost nothing. Where there
/// is room, the same must hold for some other node.
int lowering_shortfall(const Instance& instance, const Trace& trace, const Options& options) {
  bool goal = false;
  bool other = options.nodes < roomy;
  for (const Stage& stage : trace.stages) {
    for (const Offer& update : stage.updates) {
      if (update.old_d) (instance.is_goal(update.node) ? goal : other) = true;
    }
  }
  return unless(goal) + unless(other);
}

/// Counts the paths to a node that are as short as the one in the tree. They make it ambiguous.
int equal_ways(const Graph& graph, const Trace& trace) {
  const Search& search = trace.search;
  int count = 0;
  for (const Stage& stage : trace.stages) {
    for (const Graph::Arc& arc : graph.arcs(stage.node)) {
      const bool rival = search.discovered(arc.to) && search.parent(arc.to) != stage.node;
      if (rival && stage.d + graph.weight(arc) == search.d(arc.to)) ++count;
    }
  }
  return count;
}

int stage_count(const Trace& trace) { return static_cast<int>(trace.stages.size()); }

/// Whether some weights might make it a good problem: every node can be reached, the goal is not
/// next to the start, and best-first search meets no tie.
bool has_promise(const Instance& instance) {
  const auto distances = distances_from(instance.graph(), instance.start);
  return all_of(distances, [](const auto& d) { return d.has_value(); }) &&
         instance.graph().weight(instance.start, instance.goals[0]) == nullptr &&
         tie_shortfall(instance, trace_by(instance, Algorithm::best_first), false) == 0;
}

/// How far the instance is from what the options ask for; 0 if it is a good problem. It stops
/// counting once it is past `ceiling`. The goal must be reachable.
int shortfall(const Instance& instance, const Options& options,
              int ceiling = std::numeric_limits<int>::max()) {
  const auto own_shortfall = [&](const Trace& trace) {
    return tie_shortfall(instance, trace, options.tie) +
           lowering_shortfall(instance, trace, options) + equal_ways(instance.graph(), trace);
  };
  const bool has_room = options.nodes >= roomy;
  // A* takes three quarters of the nodes, and Dijkstra's algorithm all of them, or all but one.
  const int guided_stages = options.nodes - options.nodes / 4;
  const int least_blind_stages = std::max(options.nodes - 1, guided_stages + 1);

  const Trace guided = trace_by(instance, Algorithm::astar);
  int total = own_shortfall(guided) + std::abs(stage_count(guided) - guided_stages) +
              unless(!has_room || guided.route->nodes.size() > 3);
  if (total > ceiling) return total;

  const Trace blind = trace_by(instance, Algorithm::dijkstra);
  total += own_shortfall(blind) + std::max(0, least_blind_stages - stage_count(blind)) +
           unless((guided.route->cost > blind.route->cost) == options.inadmissible);
  // An h that is only inconsistent can miss the shortest path too.
  if (options.inadmissible) total += unless(find_overestimate(instance).has_value());
  if (total > ceiling || !has_room) return total;

  const Trace greedy = run(instance, {.algorithm = Algorithm::best_first}, Recording::brief);
  return total + unless(greedy.route->cost > guided.route->cost);
}

/// Never less than the Manhattan distance between its ends, which keeps that heuristic consistent.
Number random_weight(Random& random, const NamedGraph& map, NodeId from, NodeId to) {
  constexpr int longest_detour = 7;
  const RealPoint offset = map.positions[to] - map.positions[from];
  return abs(offset.x) + abs(offset.y) + random.between(0, longest_detour);
}

/// The node for each site. Letters run from left to right, and the goal is at the far right. The
/// start usually has sites behind it, on which Dijkstra's algorithm wastes stages.
std::vector<NodeId> number_sites(Random& random, std::size_t count) {
  const std::size_t start = count < 7 ? random.below(2) : 1 + random.below(count / 4);
  std::vector<NodeId> nodes;
  for (const NodeId u : IndexRange<NodeId>(count - 2)) nodes.push_back(u);
  nodes.emplace(nodes.begin() + static_cast<std::ptrdiff_t>(start), count - 2);
  nodes.emplace_back(count - 1);
  return nodes;
}

Instance instance_on(Random& random, const PlaneMap& plan, Graph::Direction direction) {
  constexpr std::string_view letters = "abcdefgijkmnpq";  // Without h, and l and o.
  const std::size_t count = plan.sites.size();
  const NodeId start(count - 2);
  const NodeId goal(count - 1);
  const std::vector<NodeId> nodes = number_sites(random, count);

  NamedGraph map{Graph(count, {}, direction), {}, NodeMap<RealPoint>(count)};
  for (const char letter : letters.substr(0, count - 2)) map.names.add({letter});
  map.names.add("s");
  map.names.add("t");
  for (std::size_t i = 0; i < count; ++i) {
    map.positions[nodes[i]] = {plan.sites[i].x, plan.sites[i].y};
  }

  std::vector<Graph::Edge> edges;
  for (const auto& [left, right] : plan.roads) {
    NodeId from = nodes[left];
    NodeId to = nodes[right];
    const bool may_turn = direction == Graph::Direction::directed && from != start && to != goal;
    if (to == start || (may_turn && random.one_in(4))) std::swap(from, to);
    edges.push_back({from, to, random_weight(random, map, from, to)});
  }
  map.graph = Graph(count, std::move(edges), direction);
  NodeMap<Number> h = estimate(Heuristic::manhattan, map.positions, {&goal, 1}, {});
  return {.map = std::move(map), .start = start, .goals = {goal}, .h = std::move(h)};
}

/// Raises h above the true cost at one inner node of the shortest path, if it has any.
void overestimate_somewhere(Random& random, Instance& instance) {
  const auto route = shortest_route(instance.graph(), instance.start, instance.goals);
  if (!route || route->nodes.size() < 3) return;
  const NodeId u = route->nodes[1 + random.below(route->nodes.size() - 2)];
  instance.h[u] = shortest_route(instance.graph(), u, instance.goals)->cost + random.between(2, 6);
}

/// Changes one weight at a time, and keeps each change that does no harm. Returns whether that gave
/// a good problem.
bool tune_weights(Random& random, Instance& instance, const Options& options) {
  int best = shortfall(instance, options);
  constexpr int changes_per_node = 25;
  for (int changes = changes_per_node * options.nodes; changes > 0 && best > 0; --changes) {
    std::vector<Graph::Edge> edges = instance.graph().edges().items();
    Graph::Edge& edge = edges[random.below(edges.size())];
    edge.weight = random_weight(random, instance.map, edge.from, edge.to);
    Graph other(instance.map.names.size(), std::move(edges), instance.graph().direction());
    std::swap(instance.map.graph, other);
    if (const int now = shortfall(instance, options, best); now <= best) {
      best = now;
    } else {
      std::swap(instance.map.graph, other);
    }
  }
  return best == 0;
}

Record keys_of(const Instance& instance, bool with_table) {
  const auto& [graph, names, positions] = instance.map;
  Record nodes;
  Record h;
  for (const NodeId u : instance.columns()) {
    nodes.push_back({names[u], positions[u]});
    h.push_back({names[u], instance.h[u]});
  }
  Record keys{{"nodes", nodes}, {"edges", list_of(graph.edges(), [&](const Graph::Edge& edge) {
                                   return List{instance.map.names[edge.from],
                                               instance.map.names[edge.to], edge.weight};
                                 })}};
  if (graph.directed()) keys.push_back({"directed", true});
  keys.push_back({"start", names[instance.start]});
  keys.push_back({"goal", names[instance.goals[0]]});
  keys.push_back({"heuristic", with_table ? Value(h) : Value("manhattan")});
  return keys;
}

/// Most maps are not promising, and making another costs far less than tuning one.
std::optional<Instance> promising_instance(Random& random, const Options& options) {
  constexpr int most_maps = 100;
  for (int maps = 0; maps < most_maps; ++maps) {
    const std::optional<PlaneMap> plan = random_map(random, options.nodes);
    if (!plan) continue;
    Instance instance =
        instance_on(random, *plan,
                    options.directed ? Graph::Direction::directed : Graph::Direction::undirected);
    if (options.inadmissible) overestimate_somewhere(random, instance);
    if (has_promise(instance)) return instance;
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  std::optional<Instance> instance = promising_instance(random, options);
  if (!instance || !tune_weights(random, *instance, options)) return std::nullopt;
  // wrong-tie is not listed, because its forms include the right one. A tie always changes the
  // order.
  return Draft{keys_of(*instance, options.inadmissible || options.heuristic == Heuristic::table),
               {"stopped-at-discovery", "ignored-heuristic", "ignored-cost-so-far", "f-as-d"}};
}

int read_node_count(Node nodes, const Options& options) {
  if (options.tie && options.inadmissible && nodes.integer() < 6) {
    nodes.fail("a tie and an inadmissible heuristic need at least 6 nodes");
  }
  return read_as<int>(nodes);
}

Heuristic read_estimate(Node heuristic, const Options& options) {
  if (options.inadmissible && estimates.read(heuristic) != Heuristic::table) {
    heuristic.fail("the Manhattan distance is admissible on these graphs; ask for a table");
  }
  return estimates.read(heuristic);
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("tie", &Options::tie,
           "Whether A* and Dijkstra's algorithm each meet one tie. Otherwise they meet none.")
      .or_default("false");
  options
      .key("inadmissible", &Options::inadmissible,
           "Whether h overestimates at one node, so that A* misses the shortest path.")
      .or_default("false");
  options.key("nodes", &Options::nodes, type::integer(), read_node_count, "The number of nodes.")
      .between(5, 16)
      .or_default("8");
  options.key("heuristic", &Options::heuristic, estimates.type(), read_estimate,
              "How h is given. By default it is manhattan, or table with `inadmissible`.");
  options.key("directed", &Options::directed, "Whether edges run one way.").or_default("false");
  return generator_of(options, draft, 2'000);
}

}  // namespace showwork::astar_trace
