#pragma once

#include <cstddef>

namespace showwork {

/// Called by whatever is slow in exact arithmetic. A step is worth a division of two words;
/// the count depends on the numbers alone, so that a limit on it is the same on every machine.
void count_steps(std::size_t steps);

/// Holds the steps that this thread takes, from now on, to the limit for reading numbers.
class ReadingEffort {
 public:
  ReadingEffort();

  /// Throws Error if they are past it.
  void check() const;

 private:
  std::size_t steps_before_;
};

}  // namespace showwork
