#include "kinds/search/astar_trace/generate.hpp"

#include "kinds/search/astar_trace/heuristics.hpp"
#include "kinds/search/astar_trace/lesson.hpp"
#include "kinds/search/astar_trace/random_map.hpp"

namespace showwork::astar_trace {
namespace {

constexpr Keywords<Heuristic, 2> estimates{{{
    {"manhattan", Heuristic::manhattan},
    {"table", Heuristic::table},
}}};

struct Options : KeySet {
  Key nodes =
      defaulted("nodes", type::integer().at_least(5).at_most(16), "8", "The number of nodes.");
  Key tie = defaulted("tie", type::truth(), "false",
                      "Whether A* and Dijkstra's algorithm each meet one tie, or else none.");
  Key inadmissible =
      defaulted("inadmissible", type::truth(), "false",
                "Whether h overestimates at one node, so that A* misses the shortest path.");
  Key heuristic = optional("heuristic", estimates.type(),
                           "How h is given. By default manhattan, or table if it is inadmissible.");
  Key directed = defaulted("directed", type::truth(), "false", "Whether edges run one way.");
};

struct Request {
  Lesson lesson;
  Heuristic heuristic;
  Graph::Direction direction;
};

Request read_request(Node options) {
  const auto& keys = declared<Options>();
  const Lesson lesson{.nodes = static_cast<int>(options[keys.nodes].integer()),
                      .tie = options[keys.tie].truth(),
                      .inadmissible = options[keys.inadmissible].truth()};
  if (lesson.tie && lesson.inadmissible && lesson.nodes < 6) {
    options.fail_at(keys.nodes, "a tie and an inadmissible heuristic need at least 6 nodes");
  }
  Heuristic heuristic = lesson.inadmissible ? Heuristic::table : Heuristic::manhattan;
  if (const auto given = options.find(keys.heuristic)) heuristic = estimates.read(*given);
  if (lesson.inadmissible && heuristic != Heuristic::table) {
    options.fail_at(keys.heuristic,
                    "the Manhattan distance is admissible on these graphs; ask for a table");
  }
  return {
      lesson, heuristic,
      options[keys.directed].truth() ? Graph::Direction::directed : Graph::Direction::undirected};
}

/// Never less than the Manhattan distance between its ends, which keeps that heuristic consistent.
Number random_weight(Random& random, const NamedGraph& map, NodeId from, NodeId to) {
  constexpr int longest_detour = 7;
  const RealPoint offset = map.positions[to] - map.positions[from];
  return abs(offset.x) + abs(offset.y) + random.between(0, longest_detour);
}

/// The node for each site. Letters run from left to right, and the goal is at the far right. The
/// start has a site or more behind it, on which a blind search wastes its time.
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
  NodeMap<Number> h = estimate(Heuristic::manhattan, map.positions, goal, {});
  return {.map = std::move(map), .start = start, .goal = goal, .h = std::move(h)};
}

/// Raises h above the true cost at one node of the shortest path, if there is any within it.
void overestimate_somewhere(Random& random, Instance& instance) {
  const auto route = shortest_route(instance.graph(), instance.start, instance.goal);
  if (!route || route->nodes.size() < 3) return;
  const NodeId u = route->nodes[1 + random.below(route->nodes.size() - 2)];
  instance.h[u] = shortest_route(instance.graph(), u, instance.goal)->cost + random.between(2, 6);
}

/// Draws one weight again at a time, and keeps each change that does no harm. Whether that led to
/// the lesson.
bool tune_weights(Random& random, Instance& instance, const Lesson& lesson) {
  int best = shortfall(instance, lesson);
  constexpr int changes_per_node = 25;
  for (int changes = changes_per_node * lesson.nodes; changes > 0 && best > 0; --changes) {
    std::vector<Graph::Edge> edges = instance.graph().edges().items();
    Graph::Edge& edge = edges[random.below(edges.size())];
    edge.weight = random_weight(random, instance.map, edge.from, edge.to);
    Graph other(instance.map.names.size(), std::move(edges), instance.graph().direction());
    std::swap(instance.map.graph, other);
    if (const int now = shortfall(instance, lesson, best); now <= best) {
      best = now;
    } else {
      std::swap(instance.map.graph, other);
    }
  }
  return best == 0;
}

Record keys_of(const Instance& instance, Heuristic heuristic) {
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
  keys.push_back({"goal", names[instance.goal]});
  keys.push_back({"heuristic", heuristic == Heuristic::table ? Value(h) : Value("manhattan")});
  return keys;
}

/// A map that has promise. Most have none, and cost far less to find than to tune.
std::optional<Instance> promising_instance(Random& random, const Request& request) {
  constexpr int most_maps = 100;
  for (int maps = 0; maps < most_maps; ++maps) {
    const std::optional<PlaneMap> plan = random_map(random, request.lesson.nodes);
    if (!plan) continue;
    Instance instance = instance_on(random, *plan, request.direction);
    if (request.lesson.inadmissible) overestimate_somewhere(random, instance);
    if (has_promise(instance)) return instance;
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Request& request) {
  std::optional<Instance> instance = promising_instance(random, request);
  if (!instance || !tune_weights(random, *instance, request.lesson)) return std::nullopt;
  // wrong-tie is not named, as its forms include the right one. A tie always changes the order.
  return Draft{keys_of(*instance, request.heuristic),
               {"stopped-at-discovery", "ignored-heuristic", "ignored-cost-so-far", "f-as-d"}};
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<Options>(); },
          .drafter = [](Node options) -> Drafter {
            return [request = read_request(options)](Random& random) {
              return draft(random, request);
            };
          },
          .attempts = 2'000};
}

}  // namespace showwork::astar_trace
