#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::rrt {

enum class Nearest { vertex, edge };

inline constexpr auto nearest_words =
    keywords<Nearest>({{"vertex", Nearest::vertex}, {"edge", Nearest::edge}});

struct Instance {
  Obstacles obstacles;
  Point start;
  Points samples;
  std::optional<Number> step;
  Nearest nearest = Nearest::vertex;
};

using Added = std::vector<std::optional<RealPoint>>;

struct Answers {
  Answer<std::vector<RealPoint>, "nearest_points"> nearest_points;
  Answer<Added, "added"> added;
  Answer<Number, "length"> length;
  std::vector<Warning> warnings;
};

enum class Slip { none, from_newest, always_full_step, whole_line_tested };

/// What one sample does.
struct Growth {
  RealPoint from;
  /// The vertex that `from` is; or the far end of the edge that it is in, if it `splits` one.
  std::size_t node = 0;
  bool splits = false;
  Number distance;  // To the sample.
  Number stride;
  RealPoint to;
  std::optional<Obstruction> obstruction;
  bool is_added = false;

  std::optional<RealPoint> added() const { return is_added ? std::optional(to) : std::nullopt; }
};

struct Tree {
  struct Node {
    RealPoint at;
    Spot rough;
    std::size_t parent = 0;
  };

  const Instance& instance;
  std::vector<Node> nodes{{to_real(instance.start), spot(instance.start), 0}};
  /// The size of the largest coordinate.
  double scale = size_of(spot(instance.start));

  Growth nearest(const Point& sample) const;
  Growth toward(const Point& sample, Slip slip = Slip::none) const;
  /// Adds its edge, if it has one, and returns it.
  Growth extend(Growth growth);
};

std::vector<Growth> grow(const Instance& instance, Slip slip = Slip::none);
Answers answers_for(const std::vector<Growth>& growths);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::rrt
