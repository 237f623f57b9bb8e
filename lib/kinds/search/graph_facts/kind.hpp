#pragma once

#include <optional>
#include <span>
#include <vector>

#include "kinds/framework/legacy.hpp"
#include "kinds/search/graph_facts/facts.hpp"
#include "math/graph/named_graph.hpp"

namespace showwork::graph_facts {

struct Instance : NamedGraph {
  /// Either may be left out, but a goal has a start.
  NodeId start;
  NodeId goal;
  Place goal_place;

  Text name_of(NodeId u) const { return name(names[u]); }
};

Kind kind();

/// The answers but for those about paths, with `graph` in place of the instance's own.
Record answers_from(const Instance& instance, const Graph& graph, const Facts& facts);
Record answers_from(const Instance& instance, const std::vector<Walk>& paths);
List names_of(const Instance& instance, const Nodes& nodes);

/// "a → b", or "a – b" if it has no direction.
Text edge_text(const Instance& instance, const Graph::Edge& edge);
/// The nodes, and a table of the edges.
void state_graph(const Instance& instance, Steps& steps);
void narrate_facts(const Instance& instance, const Facts& facts, Steps& steps);
void narrate_paths(const Instance& instance, const std::vector<Walk>& paths, Steps& steps);

// Sentences that give the reason for an answer.
Text why_connected(const Instance& instance, const Facts& facts);
Text why_strongly_connected(const Instance& instance, const Facts& facts);
Text why_cyclic(const Instance& instance, const Facts& facts);
Text why_tree(const Instance& instance, const Facts& facts);

std::optional<Figure> graph_figure(const Instance& instance);
std::optional<Figure> cycle_figure(const Instance& instance, const Walk& cycle);
/// A frame for each of `shown`, and then one for the first again, which is the shortest.
std::optional<Figure> paths_figure(const Instance& instance, std::span<const Walk> shown);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::graph_facts
