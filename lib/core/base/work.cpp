#include "core/base/work.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

thread_local std::size_t steps_left = std::numeric_limits<std::size_t>::max();

}  // namespace

TooMuchWork::TooMuchWork()
    : std::runtime_error(fmt::format("this takes more work than the limit of {} steps; make it "
                                     "smaller, or use shorter numbers",
                                     grouped(limits::work_steps))) {}

void spend(std::size_t steps) {
  if (steps > steps_left) throw TooMuchWork();
  steps_left -= steps;
}

WorkMeter::WorkMeter(std::size_t steps) : outer_steps_(std::exchange(steps_left, steps)) {}

WorkMeter::~WorkMeter() { steps_left = outer_steps_; }

void check_output_size(std::size_t bytes) {
  if (bytes <= limits::output_bytes) return;
  throw Error("the output is above the limit of {} MiB; try --answers-only",
              limits::output_bytes >> 20);
}

}  // namespace showwork
