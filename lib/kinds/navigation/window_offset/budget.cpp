#include "kinds/navigation/window_offset/budget.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "kinds/navigation/window_offset/limits.hpp"

namespace showwork::window_offset {
namespace {

std::size_t digits_of(const Point& point) { return std::max(point.x.digits(), point.y.digits()); }

/// The length shows how long the numbers grow where the coordinates share no denominator.
std::size_t digits_of(const Segment& segment) {
  return std::max({digits_of(segment.from), digits_of(segment.to),
                   squared_length(segment.to - segment.from).digits() / 2});
}

/// Fitted to timings. The products of the shortest numbers stay within a machine word.
std::size_t cost_of_test(std::size_t digits) {
  constexpr std::size_t shortest = 5;
  return digits <= shortest ? 1 : 1 + digits / 2 + digits * digits / 1000;
}

}  // namespace

Budget::Budget(const Number& radius) : radius_digits_(spell_exactly(radius).size()) {}

void Budget::begin(const Segment& edge) {
  digits_ = std::max(radius_digits_, digits_of(edge));
  rate_ = 1;
}

void Budget::begin(const Point& vertex) {
  digits_ = std::max(radius_digits_, digits_of(vertex));
  rate_ = 0.5;
}

void Budget::spend_on_test(const Segment& wall) {
  spend(rate_ * static_cast<double>(cost_of_test(std::max(digits_, digits_of(wall)))));
}

void Budget::spend_on_glance() { spend(1.0 / 32); }

void Budget::spend(double tests) {
  spent_ += tests;
  if (spent_ * edges_per_sample <= max_tests) return;
  throw Error(
      fmt::format("this mesh would need more than the limit of {} tests against obstacle edges; "
                  "use a smaller radius, shorter numbers, or fewer long thin triangles",
                  grouped(max_tests)));
}

}  // namespace showwork::window_offset
