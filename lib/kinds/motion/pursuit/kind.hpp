#pragma once

#include <bitset>

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::pursuit {

inline constexpr std::size_t most_corners = 200;

/// A set of positions in the room's ring. A set of pockets is the set of their anchors.
using Corners = std::bitset<most_corners>;

/// A hidden region. It lies behind one reflex corner, its anchor, which hides no other.
struct Pocket {
  std::size_t anchor;
  /// Whether the ring enters it at the anchor, and does not leave it there.
  bool follows_anchor;
  /// The side on which the line of sight past the anchor ends.
  std::size_t far_side;
  Corners hidden;
};

using Pockets = std::vector<Pocket>;

std::vector<std::size_t> members_of(const Corners& corners);
Corners anchors_of(const Pockets& pockets);
Corners hidden_by(const Pockets& pockets);

/// A straight move that meets a critical line only at its ends, or runs along one. The pockets keep
/// their anchors on the way. Each end sees at least as much as the points just beside it, so each
/// of its pockets is a part of one of those on the way.
struct Passage {
  /// The anchor of each pocket at an end, with that of the one on the way that it is a part of.
  using Parts = std::vector<std::pair<std::size_t, std::size_t>>;

  Parts from;
  Parts to;
  Corners on_the_way;

  /// Which pockets are contaminated at one end, given those at the other.
  Corners carry(const Corners& contaminated, bool backwards = false) const;
};

/// The pockets on the way that have a contaminated part.
Corners spread(const Passage::Parts& parts, const Corners& contaminated);

/// What a pursuer cannot see of a simple polygon, and how that changes as it moves. This is the
/// method of Guibas, Latombe, LaValle, Lin and Motwani.
class Room {
 public:
  /// The ring must be canonical.
  explicit Room(Ring ring);

  const Ring& ring() const { return ring_; }
  const Corners& reflex() const { return reflex_; }
  /// The sides, and then the critical lines: the extensions, past a reflex corner, of its sides and
  /// of the lines that graze it and another. Each ends where it meets the outline.
  const std::vector<Segment>& lines() const { return lines_; }

  /// Whether all of it is in the room or on a wall.
  bool holds(const Segment& move) const;
  /// Its two ends, and between them each point where it crosses or touches one of `lines()`.
  Points stops_on(const Segment& move) const;
  Pockets pockets(const Point& at) const { return pockets(eye(at, at)); }
  /// The ends of `move` must be stops in a row, and are given with their pockets.
  Passage passage(const Segment& move, const Pockets& from, const Pockets& to) const;
  Ring outline(const Pocket& pocket, const Point& seen_from) const;

 private:
  /// A point in the room, with its rounded value for quick tests.
  struct Site {
    Point exact;
    Spot rough = spot(exact);
  };

  /// Each is 1 for left, -1 for right, or 0.
  using Hands = std::vector<int>;

  /// It is infinitely near to `at`, in the direction of `toward` if that differs.
  struct Eye {
    Site at;
    Site toward;
    bool moves;
    /// Where it is with respect to each side. The room is on the left.
    Hands sides;
  };

  std::size_t next(std::size_t i) const { return i + 1 == ring_.size() ? 0 : i + 1; }
  std::size_t previous(std::size_t i) const { return (i == 0 ? ring_.size() : i) - 1; }
  int hand(const Site& a, const Site& b, const Site& c) const;
  int hand(const Site& a, const Site& b, const Eye& c) const;
  Eye eye(const Point& at, const Point& toward) const;
  /// Where each corner is with respect to the line from the eye to the target.
  Hands across(const Eye& from, const Site& target) const;
  bool sees(const Eye& from, const Eye& target, const Hands& corners) const;
  Pocket pocket_behind(std::size_t anchor, bool follows, const Hands& corners) const;
  Pockets pockets(const Eye& from) const;
  /// Where the critical line through both corners meets a wall past `at`, if there is that line.
  std::optional<Point> critical_end(std::size_t from, std::size_t at) const;

  Ring ring_;
  Corners reflex_;
  /// More than the rounding error of a cross product of sites.
  double doubt_ = 0;
  std::vector<Site> sites_;
  std::vector<Eye> corner_eyes_;
  std::vector<Segment> lines_;
  std::vector<std::pair<Site, Site>> line_ends_;
};

struct Instance {
  Polygon domain;
  /// Of the outer ring.
  Lazy<Room> room;
};

struct Answers {
  Answer<std::string, "winner"> winner;
  Answer<std::optional<Points>, "path"> path;
};

/// A stop on the pursuer's path.
struct Moment {
  Point at;
  Pockets pockets;
  Corners contaminated = anchors_of(pockets);
  /// From the moment before.
  Passage passage;
};

/// The path must be in the room.
std::vector<Moment> walk(const Room& room, const Points& path);

/// How the evader gets away, from one convex corner to another.
struct Escape {
  Point start;
  /// Where it runs to, during which move of the pursuer.
  std::vector<std::pair<Point, Segment>> runs;

  const Point& end() const { return runs.empty() ? start : runs.back().first; }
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
Answers answers_for(const Plan& plan);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::pursuit
