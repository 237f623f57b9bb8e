#pragma once

#include "output/figure/drawing.hpp"

// Where to draw the nodes and edges of graphs and trees.

namespace showwork {

/// An edge, by the numbers of its two nodes.
using NodePair = std::pair<std::size_t, std::size_t>;

/// Where a graph's nodes and edges are drawn. It is in points, so its Drawing's `largest_unit`
/// is 1.
struct Chart {
  /// Where there is room for the names of the nodes.
  enum class Names { inside, beside, none };

  Names names = Names::inside;
  /// Whether the nodes are at their own coordinates.
  bool to_scale = false;
  Spots places;
  /// One for each edge; see `label_course`.
  std::vector<Spots> courses;
};

/// Whether there is room to write every name and weight.
bool has_room_for_labels(std::size_t nodes, std::size_t edges);

/// The nodes are at their `coordinates`, if they have any that are far enough apart, and otherwise
/// `leftmost` is on the left. A graph without room for labels must have coordinates.
Chart chart_of(std::span<const std::string> names, const std::vector<NodePair>& edges,
               Spots coordinates = {}, std::size_t leftmost = 0);

/// The line of each edge, from the centre of its first node to that of its second. It is straight,
/// unless it must bow to miss a node or an earlier edge with the same ends; a loop goes where there
/// is most room. All lengths are in points; `half_widths` says how far each node reaches sideways.
std::vector<Spots> edge_courses(const Spots& places, std::span<const double> half_widths,
                                std::span<const NodePair> edges);

/// Beside the middle of a course, and outside it if it bows.
void label_course(Drawing& drawing, const Spots& course, std::string text,
                  Lettering lettering = {});

/// A place for each node of a graph of up to a few dozen, chosen so that straight edges are of like
/// length, seldom cross and keep clear of other nodes. It lies wide rather than tall, with node 0
/// to the left. Loops, repeats and directions make no difference, and every run gives the same.
Spots lay_out_graph(std::size_t node_count, std::span<const NodePair> edges);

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
