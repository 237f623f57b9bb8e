#include "output/solution/output_limit.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

std::size_t OutputLimit::values_in(const Value& value) {
  std::size_t count = 1;
  if (const auto* list = std::get_if<List>(&value.content())) {
    for (const Value& item : *list) count += values_in(item);
  } else if (const auto* record = std::get_if<Record>(&value.content())) {
    for (const auto& [name, member] : *record) count += 1 + values_in(member);
  }
  return count;
}

OutputLimit::OutputLimit(std::size_t values) : lifted_(values > limits::values_that_lift_output) {}

OutputLimit OutputLimit::lifted() {
  OutputLimit limit;
  limit.lifted_ = true;
  return limit;
}

OutputLimit OutputLimit::for_latex() const {
  OutputLimit limit = *this;
  limit.most_bytes_ = limits::latex_bytes;
  return limit;
}

void OutputLimit::check(std::size_t bytes) const {
  if (lifted_ || bytes <= most_bytes_) return;
  throw Error(
      fmt::format("the output is past the limit of {} MiB; try --answers-only", most_bytes_ >> 20));
}

void check_listed_names(std::size_t bytes, std::string_view things) {
  if (bytes <= limits::listed_name_bytes) return;
  throw Error(fmt::format("the names in the {} pass the limit of {} bytes; shorten them", things,
                          grouped(limits::listed_name_bytes)));
}

}  // namespace showwork
