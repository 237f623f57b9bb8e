#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Seeded random numbers (SplitMix64). Unlike the standard distributions, they are the same on
/// every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count) { return next() % count; }

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  /// From `-largest` to `largest`, but not 0.
  int nonzero(int largest) {
    const int value = between(-largest, largest - 1);
    return value < 0 ? value : value + 1;
  }

  /// One of `items`, which must not be empty.
  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  bool one_in(std::size_t count) { return below(count) == 0; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace showwork
