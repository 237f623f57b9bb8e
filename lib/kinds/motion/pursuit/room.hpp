#pragma once

#include <bitset>

#include "kinds/shared/plane/paths.hpp"
#include "math/geometry/polygon.hpp"

// What a pursuer cannot see of a simple polygon, and how that changes as it moves. This is the
// method of Guibas, Latombe, LaValle, Lin and Motwani.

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

Corners anchors_of(const Pockets& pockets);
Corners hidden_by(const Pockets& pockets);

/// A straight move that meets a critical line only at its ends, or runs along one. The pockets keep
/// their anchors on the way. Each end sees at least as much as the points just beside it, so each
/// of its pockets is a part of one of those on the way.
struct Passage {
  struct Part {
    std::size_t at_end;
    std::size_t on_the_way;
  };

  std::vector<Part> from;
  std::vector<Part> to;
  Corners on_the_way;

  /// Which pockets are contaminated at one end, given those at the other.
  Corners carry(const Corners& contaminated, bool backwards = false) const;
};

/// The pockets on the way that have a contaminated part.
Corners spread(const std::vector<Passage::Part>& parts, const Corners& contaminated);

class Room {
 public:
  /// The ring must be canonical.
  explicit Room(Ring ring);

  const Ring& ring() const { return ring_; }
  bool is_reflex(std::size_t corner) const { return reflex_[corner]; }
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
    explicit Site(const Point& point) : exact(point), rough(spot(point)) {}

    Point exact;
    Spot rough;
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
  bool grazes(const Eye& from, std::size_t corner) const;
  bool is_nearer(std::size_t side, std::size_t other) const;
  Pocket pocket_behind(std::size_t anchor, bool follows, const Hands& corners) const;
  Pockets pockets(const Eye& from) const;
  /// Where the line first meets a wall, past its own end.
  Point wall_beyond(const Segment& line, const Hands& corners) const;
  void add_critical_lines();

  Ring ring_;
  Corners reflex_;
  /// More than the rounding error of a cross product of sites.
  double doubt_ = 0;
  std::vector<Site> sites_;
  std::vector<Eye> corner_eyes_;
  std::vector<Segment> lines_;
  std::vector<std::pair<Site, Site>> line_ends_;
};

}  // namespace showwork::pursuit
