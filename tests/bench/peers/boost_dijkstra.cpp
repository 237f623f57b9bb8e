// Dijkstra's algorithm as one would write it on Boost.Graph. Prints the cost from start to goal.

#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <nlohmann/json.hpp>

namespace {

struct Road {
  std::int64_t weight;
};

std::int64_t cost_in(const nlohmann::json& problem) {
  std::unordered_map<std::string, std::size_t> numbers;
  const auto number = [&](const nlohmann::json& name) {
    return numbers.try_emplace(name.get_ref<const std::string&>(), numbers.size()).first->second;
  };
  std::vector<std::pair<std::size_t, std::size_t>> ends;
  std::vector<Road> roads;
  for (const nlohmann::json& edge : problem["edges"]) {
    const std::size_t from = number(edge[0]);
    const std::size_t to = number(edge[1]);
    ends.insert(ends.end(), {{from, to}, {to, from}});
    roads.insert(roads.end(), 2, {edge[2].get<std::int64_t>()});
  }

  const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road> graph(
      boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), roads.begin(),
      numbers.size());
  std::vector<std::int64_t> distances(numbers.size());
  const auto by_vertex =
      boost::make_iterator_property_map(distances.begin(), get(boost::vertex_index, graph));
  dijkstra_shortest_paths(graph, number(problem["start"]),
                          weight_map(get(&Road::weight, graph)).distance_map(by_vertex));
  return distances[number(problem["goal"])];
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  std::cout << cost_in(nlohmann::json::parse(std::ifstream(argv[1]))) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
