#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/motion/pursuit/room.hpp"

namespace showwork::pursuit {

struct Instance {
  Polygon domain;
  /// Of the outer ring.
  Lazy<Room> room{nullptr};
};

struct Answers {
  Answer<std::string, "winner"> winner;
  Answer<std::optional<Points>, "path"> path;
};

/// A stop on the pursuer's path.
struct Moment {
  Point at;
  Pockets pockets;
  Corners contaminated;
  /// From the moment before.
  Passage passage;
};

/// The path must be in the room.
std::vector<Moment> walk(const Room& room, const Points& path);

/// How the evader gets away, from one convex corner to another.
struct Escape {
  struct Run {
    Segment pursuer;
    Point to;
  };

  Point start;
  std::vector<Run> runs;

  const Point& end() const { return runs.empty() ? start : runs.back().to; }
};

/// The one with the fewest runs; nothing if the evader is caught.
std::optional<Escape> find_escape(const Room& room, const std::vector<Moment>& moments);
/// "the evader ends at (0, 8). It starts at …".
Text escape_text(const Escape& escape);

/// A short path that clears the room. If none does, a short one that sees every corner.
struct Plan {
  bool wins;
  Points path;
};

Plan plan_pursuit(const Room& room);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Answers answers_for(const Plan& plan);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::pursuit
