#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace showwork::window_offset {

/// A limit that grows with the mesh, and so stops only work that grows much faster: thousands of
/// long edges that each run close by hundreds of walls.
struct Allowance {
  std::string_view what;
  std::size_t base;
  std::size_t per_triangle;
};

inline constexpr Allowance obstacle_tests{"tests against obstacle edges", 1'000'000, 100};
inline constexpr Allowance stretches_found{"clear stretches", 200'000, 3};

/// What is left of an Allowance.
class Budget {
 public:
  Budget(const Allowance& allowance, std::size_t triangles)
      : what_(allowance.what), most_(allowance.base + allowance.per_triangle * triangles) {}

  /// Throws Error if nothing is left.
  void spend() {
    if (++spent_ <= most_) return;
    throw Error("this mesh needs more than " + grouped(most_) + " " + std::string(what_) +
                ", the limit for its size; use a smaller radius, or fewer long thin triangles");
  }

 private:
  std::string_view what_;
  std::size_t most_;
  std::size_t spent_ = 0;
};

}  // namespace showwork::window_offset
