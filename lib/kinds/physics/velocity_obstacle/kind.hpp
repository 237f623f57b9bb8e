#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::velocity_obstacle {

struct Walker {
  /// The agent has none.
  std::string name;
  RealPoint position;
  Number radius;
  RealPoint velocity;
};

struct Instance {
  /// Its velocity is the one that it prefers.
  Walker agent;
  /// In alphabetical order. None touches the agent.
  std::vector<Walker> others;
  std::optional<Number> horizon;
  std::vector<RealPoint> queries;
};

struct Angles {
  RealPoint apex;
  Number direction;
  Number half_angle;

  static constexpr std::tuple fields{field("apex", &Angles::apex),
                                     field("direction", &Angles::direction),
                                     field("half_angle", &Angles::half_angle)};
};

struct Answers {
  Answer<ByName<Angles>, "cones"> cones;
  Answer<bool, "forbidden"> forbidden;
  Answer<std::optional<Number>, "time"> time;
  Answer<std::vector<bool>, "allowed"> allowed;
  Answer<std::optional<RealPoint>, "best"> best;
  Answer<std::optional<Number>, "change"> change;
};

/// The point base + √radicand·offset. Where a line meets a circle, this keeps it exact.
struct Candidate {
  RealPoint base;
  RealPoint offset;
  Number radicand;

  /// `polynomial` of the point, whose degree is at most 2.
  NestedRoot apply(const Callback<Number(const RealPoint&)>& polynomial) const;
  RealPoint value() const;
};

/// The velocities that one other walker forbids: an open cone, whose tip a horizon cuts off.
struct Cone {
  RealPoint apex;
  /// From the agent to the other.
  RealPoint gap;
  /// The sum of their radii.
  Number reach;
  std::optional<Number> horizon;

  /// The length of a tangent from the agent to the disk of radius `reach` about the other.
  Number tangent() const { return sqrt(squared_length(gap) - reach * reach); }
  /// The direction of its left side for 1, and of its right side for -1.
  RealPoint side(int hand) const {
    return tangent() * gap + hand * reach * RealPoint{-gap.y, gap.x};
  }
  /// The circle that cuts off its tip. These need a horizon.
  RealPoint cap_center() const { return apex + gap / *horizon; }
  Number cap_radius() const { return reach / *horizon; }
  bool forbids(const Candidate& velocity) const;
  /// When the disks overlap at this velocity, whatever the horizon: none, or from and until.
  std::vector<Number> overlap(const RealPoint& velocity) const;
};

using Cones = std::vector<Cone>;

/// One for each of the others.
Cones cones_of(const Instance& instance);
ByName<Angles> angles_of(const Instance& instance);
/// The position of the first cone that forbids the velocity.
std::optional<std::size_t> forbidder(const Cones& cones, const Candidate& velocity);

/// A side or the cap of a cone, as a whole line or circle.
struct Edge {
  std::size_t cone = 0;
  /// As for Cone::side, or 0 for the cap.
  int side = 0;
};

/// A velocity that may be the best: the nearest point of one edge, or where two edges meet.
struct Trial {
  Candidate velocity;
  /// None for the preferred velocity itself.
  std::vector<Edge> edges;
  NestedRoot squared_change;
  std::optional<std::size_t> forbidden_by;
};

struct Search {
  /// In the order that they were tried, up to the first that is allowed.
  std::vector<Trial> trials;
  /// All the nearest that are allowed, from that one on. A whole arc may tie between them.
  std::vector<Trial> best;
};

Search nearest_allowed(const Instance& instance);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::velocity_obstacle
