#pragma once

#include "math/mesh/dcel.hpp"

namespace showwork {

struct EulerCounts {
  std::size_t vertices;
  std::size_t edges;
  std::size_t faces;       // Without the outer face or any hole.
  std::size_t boundaries;  // Closed loops of boundary edges.
  std::size_t components;

  /// V - E + F.
  std::int64_t characteristic() const;
  /// The handles of all components together.
  std::size_t genus() const;
};

EulerCounts euler_counts(const Dcel& mesh);

}  // namespace showwork
