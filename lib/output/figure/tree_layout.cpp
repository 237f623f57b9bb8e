#include "output/figure/chart.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

/// How far a subtree reaches to each side of its root, at one level.
struct Reach {
  double low;
  double high;
};

/// The place of each node along its level, given how far it reaches that way.
std::vector<double> places_along(std::span<const TreeNode> nodes, const Spots& halves, double gap) {
  std::vector<double> along(nodes.size());
  std::vector<std::vector<Reach>> outlines(nodes.size());
  for (std::size_t u = nodes.size(); u-- > 0;) {
    std::vector<Reach> below;
    for (const std::size_t child : nodes[u].children) {
      const std::vector<Reach>& next = outlines[child];
      for (std::size_t level = 0; level < std::min(below.size(), next.size()); ++level) {
        along[child] = std::max(along[child], below[level].high + gap - next[level].low);
      }
      for (std::size_t level = 0; level < next.size(); ++level) {
        if (level == below.size()) below.push_back({along[child] + next[level].low, 0});
        below[level].high = along[child] + next[level].high;
      }
    }
    const double middle = below.empty() ? 0 : along[nodes[u].children.back()] / 2;
    for (const std::size_t child : nodes[u].children) along[child] -= middle;
    outlines[u] = {{-halves[u].x, halves[u].x}};
    for (const auto& [low, high] : below) outlines[u].push_back({low - middle, high - middle});
  }
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    for (const std::size_t child : nodes[u].children) along[child] += along[u];
  }
  return along;
}

/// It is worked out with x along the levels and y across them, and then turned.
TreeChart chart_facing(std::span<const TreeNode> nodes, bool sideways) {
  constexpr double between_levels = 28;
  Spots halves;
  std::vector<std::size_t> levels(nodes.size());
  std::vector<double> depths(nodes.size());
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    const Spot half = node_half_size(nodes[u].text);
    halves.push_back(sideways ? Spot{half.y, half.x} : half);
    depths[levels[u]] = std::max(depths[levels[u]], 2 * halves[u].y);
    for (const std::size_t child : nodes[u].children) levels[child] = levels[u] + 1;
  }
  std::vector<double> starts{0};
  for (const double depth : depths) starts.push_back(starts.back() + depth + between_levels);

  const std::vector<double> along = places_along(nodes, halves, sideways ? 7 : 9);
  const auto at = [&](std::size_t u, double into_level) {
    const double across = starts[levels[u]] + into_level;
    return sideways ? Spot{across, -along[u]} : Spot{along[u], -across};
  };
  TreeChart chart{.sideways = sideways, .branches = std::vector<Spots>(nodes.size())};
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    chart.places.push_back(at(u, halves[u].y));
    // It slants only between the levels, and so misses every node. Its ends lie under its own two.
    for (const std::size_t child : nodes[u].children) {
      chart.branches[child] = {at(u, 1.5 * halves[u].y), at(u, depths[levels[u]]), at(child, 0),
                               at(child, 0.5 * halves[child].y)};
    }
  }
  return chart;
}

}  // namespace

std::optional<TreeChart> chart_tree(std::span<const TreeNode> nodes) {
  constexpr std::size_t most_nodes = 200;
  constexpr Spot page{440, 470};
  if (nodes.size() > most_nodes) return std::nullopt;
  for (const bool sideways : {false, true}) {
    TreeChart chart = chart_facing(nodes, sideways);
    Extent whole;
    for (std::size_t u = 0; u < nodes.size(); ++u) {
      whole.add(Extent::about(chart.places[u], node_half_size(nodes[u].text)));
    }
    if (whole.size().x <= page.x && whole.size().y <= page.y) return chart;
  }
  return std::nullopt;
}

void label_branch(Drawing& drawing, const Spots& branch, std::string text) {
  Spot from = branch[1];
  Spot to = branch[2];
  if (dot(left_of(to - from), branch[1] - branch[0]) > 0) std::swap(from, to);
  drawing.label_along(from, to, std::move(text), {.small = true});
}

}  // namespace showwork
