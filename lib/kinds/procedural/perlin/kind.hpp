#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::perlin {

/// A point of the lattice: one or two whole numbers.
using Site = std::vector<Rational>;

inline Vector place_of(const Site& site) {
  return Vector(std::vector<Number>(site.begin(), site.end()));
}
/// As a key of `gradients`: "1,-2".
std::string key_of(const Site& site);

struct Lattice {
  /// Each is stored at its `reduced` site.
  std::map<Site, Vector> gradients;
  /// For each axis; empty if the lattice does not repeat.
  Site period;

  Site reduced(Site site) const;
  /// Null if none is given.
  const Vector* gradient_at(const Site& site) const { return lookup(gradients, reduced(site)); }
  /// Whether every corner has a gradient. A cell is named by its lowest corner.
  bool knows_cell(const Site& cell) const;
};

struct Instance {
  Lattice lattice;
  Vector point;
  std::size_t octaves = 1;
  Number persistence;

  std::size_t dimensions() const { return point.size(); }
};

struct Answers {
  Answer<Vector, "dots"> dots;
  Answer<Vector, "weights"> weights;
  Answer<Number, "noise"> noise;
  Answer<Number, "value"> value;
};

// Corners are numbered in the order 00, 10, 01, 11.

inline bool is_far(std::size_t corner, std::size_t axis) { return (corner >> axis) % 2 == 1; }
std::vector<Site> corners_of(const Site& cell);

template <class Scalar>
Scalar fade(const Scalar& t) {
  return t * t * t * (t * (6 * t - 15) + 10);
}

/// The weight of a corner for `local`, a point in the unit cell.
Number weight_of(std::size_t corner, const Vector& local, Number (*ease)(const Number&));

struct Corner {
  Site site;
  std::optional<Vector> gradient;
  /// From the corner to the point.
  Vector offset;
  /// 0 if there is no gradient.
  Number dot;
  Number weight;

  /// Whether the noise depends on its gradient.
  bool matters() const { return weight != 0 && !offset.is_zero(); }
};

/// The noise at one point.
struct Sample {
  Vector point;
  std::vector<Corner> corners;

  const Site& cell() const { return corners.front().site; }
  const Vector& local() const { return corners.front().offset; }
  Vector dots() const { return Vector(mapped(corners, &Corner::dot)); }
  Vector weights() const { return Vector(mapped(corners, &Corner::weight)); }
  Number noise() const { return dot(dots(), weights()); }
};

Site floor_of(const Vector& point);
bool is_on_cell_boundary(const Vector& point);

/// The cell at `floor_of(point)`. If that cell lacks a gradient and the point is on its boundary, a
/// neighbouring cell that has all its gradients is used.
Site cell_of(const Lattice& lattice, const Vector& point);

struct Octaves {
  /// Sample i is at 2ⁱ times the point. With a persistence of 0, there is only one.
  std::vector<Sample> samples;
  /// pⁱ, for each sample.
  Vector amplitudes;

  const Sample& first() const { return samples.front(); }
  Vector noises() const { return Vector(mapped(samples, &Sample::noise)); }
  Number value() const { return dot(amplitudes, noises()); }
};

Octaves octaves_of(const Instance& instance);
Answers answers_of(const Octaves& octaves);

/// Heights at evenly spaced places of the unit square, its sides included, as `[x][y]`.
using Heights = std::vector<std::vector<double>>;
/// The closed outlines of the parts of the square that are above `level`, by marching squares.
std::vector<Spots> outlines_above(const Heights& heights, double level);

/// "₁₀".
inline std::string subscript_of(std::size_t corner, std::size_t dimensions) {
  return subscript(corner % 2) + (dimensions == 2 ? subscript(corner / 2) : "");
}
std::optional<Figure> cell_figure(const Sample& sample);
std::optional<Figure> field_figure(const Instance& instance, const Sample& sample);
std::optional<Figure> question_figure(const Instance& instance, const Sample& sample);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::perlin
