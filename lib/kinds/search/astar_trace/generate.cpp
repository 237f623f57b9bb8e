#include <cstdlib>

#include "kinds/search/astar_trace/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::astar_trace {
namespace {

constexpr auto estimates =
    keywords<Heuristic>({{"manhattan", Heuristic::manhattan}, {"table", Heuristic::table}});

struct Options {
  int nodes = 0;
  bool tie = false;
  bool inadmissible = false;
  std::optional<Heuristic> heuristic;
  bool directed = false;
};

using Road = std::pair<std::size_t, std::size_t>;

/// A graph on whole coordinates that is easy to draw: its straight edges do not cross, do not pass
/// close to another node, and meet at wide angles.
struct PlaneMap {
  /// From left to right.
  std::vector<Peg> sites;
  /// In order, each from left to right. Their number depends only on that of the sites.
  std::vector<Road> roads;
};

/// Whether the site lies beside the segment, and within 1.2 of it.
bool grazes(const Peg& from, const Peg& to, const Peg& site) {
  const int area = turn(from, to, site);
  return dot(to - from, site - from) > 0 && dot(from - to, site - to) > 0 &&
         25 * area * area < 36 * squared_length(to - from);
}

/// Whether the angle between them is under 30°.
bool is_narrow(const Peg& a, const Peg& b) {
  return dot(a, b) > 0 && 3 * cross(a, b) * cross(a, b) < dot(a, b) * dot(a, b);
}

/// Whether the segments cross, or leave one end at a narrow angle.
bool clash(const Peg& a, const Peg& b, const Peg& c, const Peg& d) {
  if (a == c || b == d) return is_narrow(b - a, d - c);
  if (a == d || b == c) return is_narrow(b - a, c - d);
  return cut_each_other(a, b, c, d);
}

bool has_room_for(const PlaneMap& map, const Peg& from, const Peg& to) {
  const std::vector<Peg>& at = map.sites;
  const auto clashes = [&](Road road) { return clash(from, to, at[road.first], at[road.second]); };
  return none_of(at, std::bind_front(grazes, from, to)) && none_of(map.roads, clashes);
}

/// One attempt. Every site has at least two roads, but the map may not be connected.
std::optional<PlaneMap> random_map(Random& random, int nodes) {
  constexpr int least_squared_gap = 5;
  const Peg room{4 + 5 * nodes / 8, 3 + nodes / 4};
  PlaneMap map{sorted_distinct(scatter(nodes, room, least_squared_gap, 20 * nodes, random))};
  std::vector<Peg>& sites = map.sites;
  if (std::ssize(sites) < nodes) return std::nullopt;
  const Peg origin = Sketch{sites}.bounds().first;
  for (Peg& site : sites) site = site - origin;

  // Every pair of sites, roughly from the nearest to the farthest.
  std::vector<std::pair<int, Road>> ranked;
  for (std::size_t a = 0; a < sites.size(); ++a) {
    for (std::size_t b = a + 1; b < sites.size(); ++b) {
      ranked.push_back({squared_length(sites[b] - sites[a]) * random.between(2, 5), {a, b}});
    }
  }
  const int wanted = (5 * nodes - 3) / 3;
  std::vector<int> degrees(sites.size());
  for (const auto& [rank, road] : sorted_distinct(ranked)) {
    if (std::ssize(map.roads) == wanted) break;
    if (!has_room_for(map, sites[road.first], sites[road.second])) continue;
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

/// The shortfall for one condition.
int unless(bool met) { return met ? 0 : 1; }

/// There must be one tie or none. A tie with the goal would change the amount of work.
int tie_shortfall(const Trace& trace, bool wanted) {
  int ties = 0;
  int at_goal = 0;
  for (const Stage& stage : trace.stages) {
    ties += std::max(0, static_cast<int>(stage.tied.size()) - 1);
    at_goal += unless(!has(stage.tied, trace.instance.goals[0]));
  }
  return std::abs(ties - (wanted ? 1 : 0)) + at_goal;
}

/// The goal's first d-value must not be its last, or stopping early would cost nothing. Where there
/// is room, the same must hold for some other node. And no path to a node may be as short as the
/// one in the tree, which would make that ambiguous.
int tree_shortfall(const Trace& trace, bool has_room) {
  const Graph& graph = trace.instance.graph();
  bool goal = false;
  bool other = !has_room;
  int equal_ways = 0;
  for (const Stage& stage : trace.stages) {
    for (const Offer& update : stage.updates) {
      if (update.old_d) (trace.instance.is_goal(update.node) ? goal : other) = true;
    }
    for (const Graph::Arc& arc : graph.arcs(stage.node)) {
      const bool is_rival = trace.search.parent(arc.to) != stage.node;
      if (is_rival && stage.d + graph.weight(arc) == trace.d(arc.to)) ++equal_ways;
    }
  }
  return unless(goal) + unless(other) + equal_ways;
}

/// Whether some weights might make it a good problem: every node can be reached, the goal is not
/// next to the start, and best-first search meets no tie.
bool has_promise(const Instance& instance) {
  return !has(distances_from(instance.graph(), instance.start), std::nullopt) &&
         instance.graph().weight(instance.start, instance.goals[0]) == nullptr &&
         tie_shortfall(run(instance, Algorithm::best_first, Recording::full), false) == 0;
}

/// How far the instance is from what the options ask for; 0 if it is a good problem. It stops
/// counting once it is past `ceiling`. The goal must be reachable.
int shortfall(const Instance& instance, const Options& options, int ceiling) {
  const bool has_room = options.nodes >= roomy;
  const auto own_shortfall = [&](const Trace& trace) {
    return tie_shortfall(trace, options.tie) + tree_shortfall(trace, has_room);
  };
  const auto stages = [](const Trace& trace) { return static_cast<int>(trace.stages.size()); };
  // A* takes three quarters of the nodes, and Dijkstra's algorithm all of them, or all but one.
  const int guided_stages = options.nodes - options.nodes / 4;
  const int least_blind_stages = std::max(options.nodes - 1, guided_stages + 1);

  const Trace guided = run(instance, Algorithm::astar, Recording::full);
  int total = own_shortfall(guided) + std::abs(stages(guided) - guided_stages) +
              unless(!has_room || guided.route->nodes.size() > 3);
  if (total > ceiling) return total;

  const Trace blind = run(instance, Algorithm::dijkstra, Recording::full);
  total += own_shortfall(blind) + std::max(0, least_blind_stages - stages(blind)) +
           unless((guided.route->cost > blind.route->cost) == options.inadmissible);
  // An h that is only inconsistent can miss the shortest path too.
  if (options.inadmissible) total += unless(find_overestimate(instance).has_value());
  if (total > ceiling || !has_room) return total;
  return total + unless(run(instance, Algorithm::best_first).route->cost > guided.route->cost);
}

/// Never less than the Manhattan distance between its ends, which keeps that heuristic consistent.
Number random_weight(Random& random, const NamedGraph& map, NodeId from, NodeId to) {
  constexpr int longest_detour = 7;
  const RealPoint offset = map.positions[to] - map.positions[from];
  return abs(offset.x) + abs(offset.y) + random.between(0, longest_detour);
}

Instance instance_on(Random& random, const PlaneMap& plan, bool directed) {
  const std::string letters = "abcdefgijkmnpq";  // Without h, and l and o.
  const auto& [sites, roads] = plan;
  const std::size_t count = sites.size();
  const NodeId start(count - 2);
  const NodeId goal(count - 1);
  Instance instance{.start = start, .goals = {goal}};
  NamedGraph& map = instance.map;
  for (const char letter : letters.substr(0, count - 2) + "st") map.names.add({letter});

  // The node for each site. Letters run from left to right, and the goal is at the far right. The
  // start usually has sites behind it, on which Dijkstra's algorithm wastes stages.
  const std::size_t behind = count < roomy ? random.below(2) : 1 + random.below(count / 4);
  Nodes nodes = filtered(map.names.indices(), [&](NodeId u) { return u != start; });
  nodes.insert(nodes.begin() + static_cast<std::ptrdiff_t>(behind), start);
  map.positions = NodeMap<RealPoint>(count);
  for (std::size_t i = 0; i < count; ++i) map.positions[nodes[i]] = {sites[i].x, sites[i].y};

  const auto edge_on = [&](const Road& road) {
    NodeId from = nodes[road.first];
    NodeId to = nodes[road.second];
    const bool may_turn = directed && from != start && to != goal;
    if (to == start || (may_turn && random.one_in(4))) std::swap(from, to);
    return Graph::Edge{from, to, random_weight(random, map, from, to)};
  };
  map.graph = Graph(count, mapped(roads, edge_on),
                    directed ? Graph::Direction::directed : Graph::Direction::undirected);
  instance.h = estimate(instance, Heuristic::manhattan);
  return instance;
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
  int best = shortfall(instance, options, std::numeric_limits<int>::max());
  constexpr int changes_per_node = 25;
  for (int changes = changes_per_node * options.nodes; changes > 0 && best > 0; --changes) {
    std::vector<Graph::Edge> edges = instance.graph().edges().items();
    Graph::Edge& edge = edges[random.below(edges.size())];
    edge.weight = random_weight(random, instance.map, edge.from, edge.to);
    Graph other(instance.size(), std::move(edges), instance.graph().direction());
    std::swap(instance.map.graph, other);
    const int now = shortfall(instance, options, best);
    if (now > best) std::swap(instance.map.graph, other);
    best = std::min(best, now);
  }
  return best == 0;
}

Record keys_of(const Instance& instance, bool with_table) {
  const NodeMap<std::string>& names = instance.map.names;
  const auto by_node = [&](const auto& values) {
    return mapped(instance.columns(), [&](NodeId u) { return Member{names[u], values[u]}; });
  };
  const auto row = [&](const auto& e) { return List{names[e.from], names[e.to], e.weight}; };
  Record keys{{"nodes", by_node(instance.map.positions)},
              {"edges", list_of(instance.graph().edges(), row)}};
  if (instance.graph().directed()) keys.push_back({"directed", true});
  keys.push_back({"start", names[instance.start]});
  keys.push_back({"goal", names[instance.goals[0]]});
  keys.push_back({"heuristic", with_table ? Value(by_node(instance.h)) : Value("manhattan")});
  return keys;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  // Most maps are not promising, and making another costs far less than tuning one.
  constexpr int most_maps = 100;
  for (int maps = 0; maps < most_maps; ++maps) {
    const std::optional<PlaneMap> plan = random_map(random, options.nodes);
    if (!plan) continue;
    Instance instance = instance_on(random, *plan, options.directed);
    if (options.inadmissible) overestimate_somewhere(random, instance);
    if (!has_promise(instance)) continue;
    if (!tune_weights(random, instance, options)) break;
    // wrong-tie is not listed, as its forms include the right one. A tie always changes the order.
    return Draft{keys_of(instance, options.inadmissible || options.heuristic == Heuristic::table),
                 {"stopped-at-discovery", "ignored-heuristic", "ignored-cost-so-far", "f-as-d"}};
  }
  return std::nullopt;
}

int read_node_count(Node nodes, const Options& options) {
  nodes.require(!options.tie || !options.inadmissible || nodes.integer() >= 6,
                "a tie and an inadmissible heuristic need at least 6 nodes");
  return read_as<int>(nodes);
}

Heuristic read_estimate(Node heuristic, const Options& options) {
  heuristic.require(!options.inadmissible || estimates.read(heuristic) == Heuristic::table,
                    "the Manhattan distance is admissible on these graphs; ask for a table");
  return estimates.read(heuristic);
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("tie", &Options::tie,
           "Whether A* and Dijkstra's algorithm each meet one tie. Otherwise they meet none.");
  k.option("inadmissible", &Options::inadmissible,
           "Whether h overestimates at one node, so that A* misses the shortest path.");
  k.key("nodes", &Options::nodes, type::integer(), read_node_count, "The number of nodes.")
      .between(5, 16)
      .or_default("8");
  k.key("heuristic", &Options::heuristic, estimates.type(), read_estimate,
        "How h is given. By default it is manhattan, or table with `inadmissible`.");
  k.option("directed", &Options::directed, "Whether edges run one way.");
  return generator_of(k, draft, 2'000);
}

}  // namespace showwork::astar_trace
