#pragma once

#include "core/base/error.hpp"
#include "core/number/number.hpp"

// Graphs in files of their own. docs/graphs.md states what is read.

namespace showwork {

/// A graph as a file lists it. Each `offset` is in that file.
struct GraphListing {
  struct Name {
    std::string text;
    std::size_t offset = 0;
  };

  struct Edge {
    Name from;
    Name to;
    std::optional<Number> weight;
  };

  /// Those that are listed by themselves. The edges may have others.
  std::vector<Name> nodes;
  std::vector<Edge> edges;
  std::optional<bool> directed;  // Nothing if the file does not say.

  /// Counts against the work limit.
  void add(Edge edge);
};

// Each of these throws LocatedError.

/// An edge list or a labelled adjacency matrix. `directed` is what the problem says, if anything.
GraphListing read_csv_graph(const Source& file, std::optional<bool> directed);

GraphListing read_dot_graph(const Source& file);

/// A node's name, in Unicode's normal form.
GraphListing::Name read_node_name(const Source& file, std::size_t offset, std::string_view text);
Number read_edge_weight(const Source& file, std::size_t offset, std::string_view text);
bool is_a_number(std::string_view text);

}  // namespace showwork
