#pragma once

#include "core/base/index.hpp"
#include "kinds/framework/toolkit.hpp"
#include "math/geometry/box_tree.hpp"

namespace showwork::ear_clip {

/// Two vertices, the lower index first.
using Chord = std::array<std::size_t, 2>;
using Chords = std::vector<Chord>;
/// Three vertices, in ascending order.
using Triangle = std::array<std::size_t, 3>;

struct Instance {
  /// As it was written. Its rings do not touch.
  Polygon polygon;
  /// The vertices of the outline, and then those of each hole.
  std::vector<Point> vertices;
  /// What each is called in the working.
  std::vector<std::string> labels;
  /// Names that begin with a digit are not used, because a number in an answer is an index.
  bool has_numeric_names = false;

  bool has_holes() const { return !polygon.holes.empty(); }
  /// Each bridge adds two corners, and each cut takes one away until three are left.
  std::size_t cut_count() const { return vertices.size() + 2 * polygon.holes.size() - 3; }
  Text name_of(std::size_t vertex) const { return name(labels[vertex]); }
  Rational square_of(const Chord& chord) const {
    return squared_length(vertices[chord[1]] - vertices[chord[0]]);
  }
};

struct Answers {
  Answer<Chords, "bridges"> bridges;
  Answer<std::vector<std::size_t>, "ears"> ears;
  Answer<Chords, "cuts"> cuts;
  Answer<std::vector<Triangle>, "triangles"> triangles;
  std::vector<Warning> warnings;
};

/// With the vertices called v0, v1, and so on.
Instance instance_of(Polygon polygon);

// A vertex is an index into the input. A corner is one visit of the boundary to a vertex, so each
// bridge adds a corner at both of its ends.

inline Chord chord_between(std::size_t a, std::size_t b) {
  return {std::min(a, b), std::max(a, b)};
}

using Corner = Index<struct CornerTag>;

/// Whether a corner is an ear, and why.
struct EarTest {
  Corner corner;
  std::size_t before = 0;
  std::size_t tip = 0;
  std::size_t after = 0;
  /// Positive if the corner is strictly convex.
  Rational turn;
  /// The squared length of the cutting edge.
  Rational squared;
  /// A vertex that its triangle contains.
  std::optional<std::size_t> blocker;

  bool is_ear() const { return turn > 0 && !blocker; }
  Chord cut() const { return chord_between(before, after); }
  Triangle triangle() const;
};

/// The first value of each enum is the course's method. The others are students' mistakes.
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

  /// Adds the chord as a bridge, if it joins two rings through the inside and meets nothing. Its
  /// ends may be any numbers.
  bool bridge(const Chord& chord);
  bool is_one_ring() const { return rings_ == 1; }

  // These are for one ring.
  std::size_t size() const { return size_; }
  /// In order, from a corner of the lowest index. The pointers are valid until the next cut.
  std::vector<const EarTest*> corners() const;
  /// The next ear to cut is the first; only the first `sorted` are in order.
  std::vector<const EarTest*> ears(std::size_t sorted) const;
  /// The corner that this chord would cut off, an ear if there is one. A triangle has none.
  std::optional<EarTest> cut_off_by(const Chord& chord) const;
  /// Any corner may be cut, ear or not. Gives the two that were beside it.
  std::array<EarTest, 2> cut(Corner corner);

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
  void examine_if_one_ring();

  const Instance& instance_;
  Rules rules_;
  IndexedVector<Corner, Link> links_;
  std::vector<Box> boxes_;            // Of each vertex.
  std::vector<std::size_t> ring_of_;  // Of each vertex. Bridged rings count as one.
  std::size_t rings_ = 0;
  std::size_t size_ = instance_.vertices.size();
};

/// Shortest first, each joining two rings that the ones before it have not.
Chords shortest_bridges(const Instance& instance);

struct Clip {
  /// The ear that is cut, and then the next few candidates.
  std::vector<EarTest> ears;
  std::size_t ear_count = 0;
  /// The two corners beside it, afterwards.
  std::array<EarTest, 2> changed;

  const EarTest& ear() const { return ears.front(); }
};

/// A record of the whole method.
struct Clipping {
  Chords bridges;
  /// Every corner before the first cut, in order.
  std::vector<EarTest> start;
  std::vector<Clip> clips;
  Triangle last{};
};

/// The boundary with these bridges, unless they are not one valid bridge for each hole.
std::optional<Boundary> bridged(const Instance& instance, const Chords& bridges, Rules rules = {});
/// `bridges` must be valid. Wrong rules may run out of ears, and stop early.
Clipping clipped(const Instance& instance, const Chords& bridges, Rules rules = {});
Answers answers_of(const Instance& instance, const Clipping& clipping);

// Phrases that the working and the feedback share.

/// The definitions and the tie rules that decide the answers, a paragraph each.
std::vector<Text> conventions(const Instance& instance);
/// "(v0, v3)".
Text tuple_text(const Instance& instance, std::span<const std::size_t> vertices);
/// "reflex", "its triangle contains v3", "an ear".
Text verdict_text(const Instance& instance, const EarTest& test);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::ear_clip
