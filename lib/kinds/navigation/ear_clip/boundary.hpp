#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/base/index.hpp"
#include "kinds/navigation/ear_clip/instance.hpp"
#include "math/geometry/box_tree.hpp"

// Bridging holes and cutting ears. A vertex is an index into the input; a corner is one visit of
// the boundary to a vertex, and each bridge gives both its ends one more.

namespace showwork::ear_clip {

/// Two vertices, the lower index first.
using Chord = std::array<std::size_t, 2>;
/// Three, ascending.
using Triangle = std::array<std::size_t, 3>;

Chord chord_between(std::size_t a, std::size_t b);
Rational squared_length_of(const Instance& instance, const Chord& chord);

using Corner = Index<struct CornerTag>;

/// Whether a corner is an ear, and why.
struct EarTest {
  Corner corner;
  std::size_t before = 0;
  std::size_t tip = 0;
  std::size_t after = 0;
  /// Positive if the corner is strictly convex.
  Rational turn;
  /// Of the cutting edge.
  Rational squared;
  /// A vertex that its triangle holds.
  std::optional<std::size_t> blocker;

  bool is_ear() const { return turn > 0 && !blocker; }
  Chord cut() const { return chord_between(before, after); }
  Triangle triangle() const;
};

/// The course's method is the first of each; the others are students'.
struct Rules {
  enum class Blocking { closed, open, none };
  enum class Choice { shortest, shortest_then_highest, lowest_tip, smallest_area };

  Blocking blocking = Blocking::closed;
  Choice choice = Choice::shortest;
};

/// The rings of what is left of the polygon, each with the inside on its left.
class Boundary {
 public:
  explicit Boundary(const Instance& instance, Rules rules = {});

  /// Adds the chord as a bridge, if it joins two rings through the inside and meets nothing.
  bool bridge(const Chord& chord);
  bool is_one_ring() const { return rings_ == 1; }

  // These are for one ring.
  std::size_t size() const { return size_; }
  /// In order, from a corner of the lowest index. They last until the next cut.
  std::vector<const EarTest*> corners() const;
  const EarTest& test_of(Corner corner) const { return links_[corner].test; }
  /// The next ear to cut is the first; only the first `sorted` are in order.
  std::vector<const EarTest*> ears(std::size_t sorted) const;
  /// The corner that this chord would cut off, an ear if there is one.
  std::optional<EarTest> cut_off_by(const Chord& chord) const;
  /// Any corner may be cut, ear or not. Gives the two that were beside it.
  std::array<Corner, 2> cut(Corner corner);

 private:
  struct Link {
    std::size_t vertex;
    Corner previous;
    Corner next;
    bool is_cut = false;
    EarTest test;
  };

  const Point& place(Corner corner) const { return instance_.vertices[links_[corner].vertex]; }
  void join(Corner from, Corner to);
  std::optional<Corner> corner_facing(std::size_t vertex, std::size_t target) const;
  bool is_clear(const Chord& chord) const;
  std::optional<std::size_t> blocker_of(const EarTest& test) const;
  void examine(Corner corner);
  void examine_all();

  const Instance& instance_;
  Rules rules_;
  IndexedVector<Corner, Link> links_;
  std::vector<Box> boxes_;            // Of each vertex.
  std::vector<std::size_t> ring_of_;  // Each vertex; bridged rings count as one.
  std::size_t rings_ = 0;
  std::size_t size_ = 0;
};

}  // namespace showwork::ear_clip
