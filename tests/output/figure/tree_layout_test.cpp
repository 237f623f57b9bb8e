#include <algorithm>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/drawing.hpp"
#include "output/figure/picture.hpp"

namespace showwork {
namespace {

std::vector<TreeNode> random_tree(Random& random) {
  std::vector<TreeNode> nodes(2 + random.below(24));
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    nodes[u].text = std::string(1 + random.below(9), 'n');
    if (u > 0) nodes[random.below(u)].children.push_back(u);
  }
  return nodes;
}

/// Those of the nodes, as they come out on a page.
std::vector<Extent> boxes_of(const std::vector<TreeNode>& nodes, const TreeChart& chart) {
  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t u = 0; u < nodes.size(); ++u) drawing.node(chart.places[u], nodes[u].text);
  std::vector<Extent> boxes;
  for (const Picture::Shape& shape : lay_out({&drawing, 1}).shapes) {
    Extent& box = boxes.emplace_back();
    for (const Spot& place : shape.outlines.front()) box.add(place);
  }
  return boxes;
}

TEST(TreeLayout, KeepsChildrenInOrderAboutTheirParentAndNodesApart) {
  Random random(1);
  int sideways = 0;
  for (int round = 0; round < 100; ++round) {
    const std::vector<TreeNode> nodes = random_tree(random);
    const std::optional<TreeChart> chart = chart_tree(nodes);
    if (!chart) continue;
    sideways += chart->sideways ? 1 : 0;
    const Spot along = chart->sideways ? Spot{0, -1} : Spot{1, 0};
    const auto place = [&](std::size_t u) { return dot(chart->places[u], along); };
    const std::vector<Extent> boxes = boxes_of(nodes, *chart);
    for (std::size_t u = 0; u < nodes.size(); ++u) {
      for (std::size_t v = 0; v < u; ++v) EXPECT_FALSE(boxes[u].grown(3).meets(boxes[v])) << round;
      const std::vector<std::size_t>& children = nodes[u].children;
      if (children.empty()) continue;
      EXPECT_TRUE(std::ranges::is_sorted(children, {}, place)) << round;
      EXPECT_NEAR(2 * place(u), place(children.front()) + place(children.back()), 1e-9) << round;
    }
  }
  EXPECT_GT(sideways, 0);
  EXPECT_LT(sideways, 50);
}

TEST(TreeLayout, GivesNothingForATreeThatFitsNoPage) {
  std::vector<TreeNode> nodes(40, {"leaf", {}});
  for (std::size_t u = 1; u < nodes.size(); ++u) nodes[0].children.push_back(u);
  EXPECT_FALSE(chart_tree(nodes));
}

}  // namespace
}  // namespace showwork
