#pragma once

#include <cstddef>
#include <span>

namespace showwork {

struct Answer;

/// Stops long names and the like from making a vast output of a small problem. It is lifted where
/// the problem or its answers are huge: their size is in proportion to work that is already done.
class OutputLimit {
 public:
  OutputLimit() = default;
  explicit OutputLimit(std::span<const Answer> answers);
  static OutputLimit lifted();

  /// For an output that holds both.
  OutputLimit& operator|=(OutputLimit other) {
    lifted_ = lifted_ || other.lifted_;
    return *this;
  }

  /// Throws Error if an output of this size is past the limit.
  void check(std::size_t bytes) const;

 private:
  bool lifted_ = false;
};

}  // namespace showwork
