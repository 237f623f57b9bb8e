#include "output/figure/axis.hpp"

#include "core/base/strings.hpp"

namespace showwork {

double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

std::string axis_number(double value) {
  // Adding 0 turns -0 into 0.
  return replace_all(fmt::format("{:.10g}", value + 0.0), "-", "−");
}

}  // namespace showwork
