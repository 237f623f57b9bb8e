#pragma once

#include <cstddef>

#include "core/number/number.hpp"
#include "math/geometry/predicates.hpp"

namespace showwork::window_offset {

/// What the searches among the obstacles cost, in tests on short whole numbers, which take about
/// 5 µs. Each call throws Error once the sample of edges has had its share of `max_tests`.
class Budget {
 public:
  explicit Budget(const Number& radius);

  /// The tests that follow are of this edge. Those of a vertex take no roots, and cost half.
  void begin(const Segment& edge);
  void begin(const Point& vertex);

  void spend_on_test(const Segment& wall);
  /// For a look at a group of walls in floating point.
  void spend_on_glance();

 private:
  void spend(double tests);

  std::size_t radius_digits_;
  std::size_t digits_ = 0;
  double rate_ = 1;
  double spent_ = 0;
};

}  // namespace showwork::window_offset
