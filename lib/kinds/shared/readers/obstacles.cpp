#include "kinds/shared/readers/obstacles.hpp"

#include "core/base/strings.hpp"

namespace showwork {

std::vector<std::string> read_obstacle_names(Node obstacles) {
  const Key& key = declared<ObstacleKeys>().name;
  std::vector<std::string> names;
  std::map<std::string, std::size_t> positions;
  for (const Node obstacle : obstacles) {
    const auto given = obstacle.find(key);
    names.push_back(given ? given->name() : fmt::format("P{}", names.size() + 1));
    const auto [first, fresh] = positions.try_emplace(names.back(), names.size() - 1);
    if (fresh) continue;
    obstacle.fail_at(key,
                     "{} {} is already used by obstacles[{}]; give each obstacle a different name",
                     given ? "the name" : "this obstacle's default name", in_quotes(names.back()),
                     first->second);
  }
  return names;
}

}  // namespace showwork
