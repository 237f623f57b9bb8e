#pragma once

#include "output/figure/drawing.hpp"

namespace showwork {

/// A node of an ordered tree. The root is the first, and each comes before its children.
struct TreeNode {
  /// The widest that it will show.
  std::string text;
  std::vector<std::size_t> children;
};

/// Where a tree is drawn. It is in points, so its Drawing's `largest_unit` is 1.
struct TreeChart {
  /// Whether the root is on the left and first children on top, as the tree is too wide to hang.
  bool sideways = false;
  Spots places;
  /// The line to each node from its parent; empty for the root.
  std::vector<Spots> branches;
};

/// A tidy layout: each parent is midway between its first and last child, and subtrees are as close
/// as their outlines allow. Nothing if the tree does not fit on a page.
std::optional<TreeChart> chart_tree(std::span<const TreeNode> nodes);

/// On the outer side of a branch.
void label_branch(Drawing& drawing, const Spots& branch, std::string text);

}  // namespace showwork
