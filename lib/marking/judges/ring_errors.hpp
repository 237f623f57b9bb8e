#pragma once

#include <optional>
#include <vector>

#include "marking/judges/judgement.hpp"
#include "math/geometry/polygon.hpp"

// Compares a student's rings with the right ones, which must be canonical.

namespace showwork {

/// What is wrong with a ring or a polygon.
struct RingErrors {
  /// In corners.
  Rational count;
  std::optional<Fault> first;

  void add(const Rational& more, std::optional<Fault> fault) {
    count += more;
    if (!first) first = std::move(fault);
  }
};

RingErrors ring_errors(const Ring& written, Ring right, const Standard& standard);

/// For each ring given, the position of the right one that it is meant to be, or `right.size()`.
/// Those with the most corners in common are paired first.
std::vector<std::size_t> pair_up(const std::vector<Ring>& given, const std::vector<Ring>& right,
                                 const Precision& precision);

/// For a sentence of feedback.
Text corners_text(const Ring& ring);

}  // namespace showwork
