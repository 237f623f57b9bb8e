#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "core/number/linear.hpp"

namespace showwork::limits {
inline constexpr std::size_t octaves = 64;
}  // namespace showwork::limits

namespace showwork::perlin {

/// A point of the lattice: one or two whole numbers.
using Site = std::vector<Rational>;

Vector place_of(const Site& site);

struct Lattice {
  /// Each at its `reduced` site.
  std::map<Site, Vector> gradients;
  /// For each axis; empty if the lattice does not repeat.
  Site period;

  Site reduced(Site site) const;
  /// Null if none is given.
  const Vector* gradient_at(const Site& site) const;
  /// Whether every corner has a gradient. A cell goes by its lowest corner.
  bool knows_cell(const Site& cell) const;
};

struct Instance {
  Lattice lattice;
  Vector point;
  std::size_t octaves = 1;
  Number persistence;

  std::size_t dimensions() const { return point.size(); }
};

// Corners are numbered in the order 00, 10, 01, 11.

inline std::size_t corner_count(std::size_t dimensions) { return std::size_t{1} << dimensions; }
inline bool is_far(std::size_t corner, std::size_t axis) { return (corner >> axis) % 2 == 1; }
Site corner_of(Site cell, std::size_t corner);

template <class Scalar>
Scalar fade(const Scalar& t) {
  return t * t * t * (t * (6 * t - 15) + 10);
}

/// The share of a corner at `local`, a place within the unit cell.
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
  Vector dots() const;
  Vector weights() const;
  Number noise() const { return dot(dots(), weights()); }
};

Site floor_of(const Vector& point);
bool is_on_cell_boundary(const Vector& point);

/// That of `floor_of`. A point on a boundary is in other cells too, and takes one of those if only
/// that has all its gradients.
Site cell_of(const Lattice& lattice, const Vector& point);

struct Octaves {
  /// At 2ⁱ times the point. With a persistence of 0, only the first.
  std::vector<Sample> samples;
  /// pⁱ, for each sample.
  Vector amplitudes;

  const Sample& first() const { return samples.front(); }
  Vector noises() const;
  Number value() const { return dot(amplitudes, noises()); }
};

Octaves octaves_of(const Instance& instance);

}  // namespace showwork::perlin
