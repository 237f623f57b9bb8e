#pragma once

#include <optional>
#include <vector>

#include "core/base/lazy.hpp"
#include "kinds/procedural/fractal_dim/instance.hpp"
#include "marking/marker/part.hpp"

// The dimension that a student's own N and σ give.

namespace showwork::fractal_dim {

/// The problem's N, σ and D; none if its copies differ in size.
std::optional<Similarity> similarity_of(const Instance& instance);

/// N above 1 and σ between 0 and 1.
struct OwnCopies {
  Number copies;
  Number scale;

  Number dimension() const;
};

/// The student's N and σ, or the right one where they give none. A scale above 1 stands for its
/// reciprocal. None if they make no dimension.
std::optional<OwnCopies> own_copies(const Record& given, const Similarity& right);

/// The key's dimension, and the one that the student gets by carrying on a rounded N or σ.
std::vector<Value> right_dimensions(const Record& given, const Similarity& right);

/// The ways that a dimension follows from `copies` and `scale`.
std::vector<Follow> dimension_follows(const Lazy<Similarity>& right);

}  // namespace showwork::fractal_dim
