#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::roadmap {

/// Positions among the samples. The start and the goal come after the last sample.
using Indices = std::vector<std::size_t>;
/// The lower index first.
using Link = std::array<std::size_t, 2>;
using Links = std::vector<Link>;

struct Instance {
  Obstacles obstacles;
  Points samples;
  /// Exactly one of these two is given.
  std::optional<Number> radius;
  std::optional<std::size_t> neighbors;
  std::optional<Ends> ends;

  std::size_t start() const { return samples.size(); }
  std::size_t goal() const { return samples.size() + 1; }
  std::size_t point_count() const { return samples.size() + (ends ? 2 : 0); }
  const Point& point(std::size_t i) const {
    if (i < samples.size()) return samples[i];
    return i == start() ? ends.value().start : ends.value().goal;
  }
  /// Its index, or "start" or "goal".
  std::string label(std::size_t i) const {
    if (i < samples.size()) return std::to_string(i);
    return i == start() ? "start" : "goal";
  }
  Segment line(const Link& link) const { return {point(link[0]), point(link[1])}; }
};

struct Answers {
  Answer<Indices, "kept"> kept;
  Answer<Links, "links"> links;
  Answer<std::optional<Points>, "path"> path;
  Answer<std::optional<Number>, "length"> length;
  std::vector<Warning> warnings;
};

enum class Slip { none, sight_untested, touching_blocks, limit_excluded, mutual, hidden_replaced };

struct Roadmap {
  Indices kept;
  /// For each kept sample and each end, the kept samples that it tries to link to.
  std::vector<std::pair<std::size_t, Indices>> near;
  /// Sorted, with those of the start and the goal.
  Links links;
};

/// On the samples that are `kept`, if those are given.
Roadmap build(const Instance& instance, Slip slip = Slip::none, std::optional<Indices> kept = {});
Graph graph_of(const Instance& instance, const Links& links);
/// The instance must have ends.
std::optional<Points> path_along(const Instance& instance, const Links& links);
Answers answers_for(const Instance& instance, const Roadmap& roadmap);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::roadmap
