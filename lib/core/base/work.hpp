#pragma once

#include "core/base/limits.hpp"

// The work meter. It counts steps and not seconds, so a problem that is refused on one machine is
// refused on all of them.

namespace showwork {

/// Thrown by `spend`. It is not an Error, so code that tries something and goes on after an Error
/// cannot hide it. `Place::blame` reports it as one.
class TooMuchWork : public std::runtime_error {
 public:
  TooMuchWork();
};

/// Counts work on this thread. A step is about 10 nanoseconds: one operation on small numbers.
/// Arithmetic on long numbers and on roots counts itself; a loop that can run for much longer than
/// its input is long must call this too. Throws TooMuchWork when the innermost WorkMeter runs out.
void spend(std::size_t steps);

/// While it lives, this thread may spend so many steps. A meter inside another is independent of
/// it. Without a meter there is no limit.
class WorkMeter {
 public:
  explicit WorkMeter(std::size_t steps = limits::work_steps);
  WorkMeter(const WorkMeter&) = delete;
  WorkMeter& operator=(const WorkMeter&) = delete;
  ~WorkMeter();

 private:
  std::size_t outer_steps_;
};

/// Throws Error if an output that is being built is past its limit.
void check_output_size(std::size_t bytes);

/// Returns `work()`, which runs under a meter of its own.
template <class Work>
auto metered(Work&& work) {
  const WorkMeter meter;
  return work();
}

}  // namespace showwork
