#include "kinds/search/astar_trace/random_map.hpp"

#include <algorithm>

namespace showwork::astar_trace {
namespace {

using Site = PlaneMap::Site;
using Road = PlaneMap::Road;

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
    if (std::ranges::none_of(sites, is_near)) sites.push_back(site);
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
  return std::ranges::none_of(map.sites,
                              [&](const Site& site) { return grazes(from, to, site); }) &&
         std::ranges::none_of(map.roads, [&](const Road& other) {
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

}  // namespace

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

}  // namespace showwork::astar_trace
