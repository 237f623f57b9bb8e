#include "kinds/decisions/decision_rules/kind.hpp"
#include "output/figure/tree_layout.hpp"

namespace showwork::decision_rules {
namespace {

constexpr Pen taken{.line = Line::heavy, .tint = Tint::blue};

struct Diagram {
  TreeChart chart;
  Drawing drawing;
};

/// The leaves are numbered if they are given.
std::optional<Diagram> diagram_of(const Tree& tree, const std::vector<Leaf>& leaves = {}) {
  std::vector<TreeNode> nodes;
  std::vector<Pen> pens;
  for (const Decision& decision : tree) {
    TreeNode& node = nodes.emplace_back(TreeNode{decision.title()});
    pens.push_back({Line::normal, decision.is_leaf() ? Fill::white : Fill::light});
    if (!decision.is_leaf()) node.children = {decision.yes.value(), decision.no.value()};
  }
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    nodes[leaves[i].at.value()].text.insert(0, std::to_string(i + 1) + ": ");
    if (!leaves[i].is_reachable()) pens[leaves[i].at.value()].line = Line::dotted;
  }
  std::optional<TreeChart> chart = chart_tree(nodes);
  if (!chart || nodes.size() == 1) return std::nullopt;

  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    drawing.node(chart->places[i], nodes[i].text, pens[i]);
    for (const std::size_t child : nodes[i].children) {
      drawing.line(chart->branches[child], {Line::thin});
      label_branch(drawing, chart->branches[child], child == nodes[i].children[0] ? "yes" : "no");
    }
  }
  return Diagram{*std::move(chart), std::move(drawing)};
}

constexpr const char* legend = "Tests are shaded, and actions are white.";

}  // namespace

std::optional<Figure> plain_figure(const Tree& tree) {
  std::optional<Diagram> diagram = diagram_of(tree);
  if (!diagram) return std::nullopt;
  return Figure{{std::move(diagram->drawing)}, legend};
}

std::optional<Figure> leaves_figure(const Tree& tree, const std::vector<Leaf>& leaves) {
  std::optional<Diagram> diagram = diagram_of(tree, leaves);
  if (!diagram) return std::nullopt;
  // A still picture shows the last frame, and no one path should stand out in it.
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    diagram->drawing.during({static_cast<int>(i + 1), static_cast<int>(i + 1)});
    for (Branch at = root; at != leaves[i].at;) {
      // All that lies below `yes` is written before `no`.
      at = tree[at].next(leaves[i].at < tree[at].no);
      diagram->drawing.line(diagram->chart.branches[at.value()], taken);
    }
  }
  Text caption = Text(legend) + " The leaves are numbered as in the table.";
  if (rules_of(leaves).size() < leaves.size()) caption += " A dotted one cannot be reached.";
  return Figure{{std::move(diagram->drawing)}, std::move(caption), true};
}

std::optional<Figure> path_figure(const Tree& tree, const std::vector<Branch>& path) {
  std::optional<Diagram> diagram = diagram_of(tree);
  if (!diagram) return std::nullopt;
  for (std::size_t i = 1; i < path.size(); ++i) {
    diagram->drawing.during({static_cast<int>(i)});
    diagram->drawing.line(diagram->chart.branches[path[i].value()], taken);
  }
  return Figure{{std::move(diagram->drawing)},
                Text(legend) + " The heavy line is the path that the facts take.",
                true};
}

}  // namespace showwork::decision_rules
