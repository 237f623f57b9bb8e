#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace showwork::window_offset {

/// A limit on the work for any run of edges or walls. It grows with the run, and so stops only
/// thousands of long edges that each pass close by hundreds of walls; and stops them soon, however
/// large the rest of the mesh is.
struct Allowance {
  std::string_view what;
  std::size_t base;
  std::size_t per_edge;
};

inline constexpr Allowance obstacle_tests{"tests against obstacle edges", 250'000, 100};
inline constexpr Allowance stretches_found{"clear stretches", 100'000, 3};

/// What is left of an Allowance.
class Budget {
 public:
  explicit Budget(const Allowance& allowance) : allowance_(allowance), left_(allowance.base) {}

  void begin_edge() { left_ = std::min(left_, allowance_.base) + allowance_.per_edge; }

  /// Throws Error if too little is left.
  void spend(std::size_t cost = 1) {
    if (cost <= left_) {
      left_ -= cost;
      return;
    }
    throw Error(
        "this mesh needs more than the limit of " + grouped(allowance_.base) + " " +
        std::string(allowance_.what) + ", and " + grouped(allowance_.per_edge) +
        " for each edge; use a smaller radius, shorter numbers, or fewer long thin triangles");
  }

 private:
  Allowance allowance_;
  std::size_t left_;
};

}  // namespace showwork::window_offset
