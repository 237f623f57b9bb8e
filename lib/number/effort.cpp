#include "number/effort.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"

namespace showwork {
namespace {

thread_local std::size_t steps_taken = 0;

}  // namespace

void count_steps(std::size_t steps) { steps_taken += steps; }

ReadingEffort::ReadingEffort() : steps_before_(steps_taken) {}

void ReadingEffort::check() const {
  if (steps_taken - steps_before_ <= limits::reading_steps) return;
  throw Error(fmt::format(
      "the expressions up to here take more than the limit of {} steps; write decimals instead",
      grouped(limits::reading_steps)));
}

}  // namespace showwork
