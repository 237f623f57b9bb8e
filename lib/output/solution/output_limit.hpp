#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/base/limits.hpp"

namespace showwork {

class Value;

/// Stops long names and the like from making a vast output of a small problem. It is lifted where
/// the problem or its answers are huge: their size is in proportion to work that is already done.
class OutputLimit {
 public:
  OutputLimit() = default;
  explicit OutputLimit(std::size_t values);
  static std::size_t values_in(const Value& value);
  static OutputLimit lifted();

  /// For an output that holds both.
  OutputLimit& operator|=(OutputLimit other) {
    lifted_ = lifted_ || other.lifted_;
    return *this;
  }

  /// For LaTeX, which is slower to write, and which nobody could compile at the full limit.
  OutputLimit for_latex() const;

  /// Throws Error if an output of this size is past the limit.
  void check(std::size_t bytes) const;

 private:
  bool lifted_ = false;
  std::size_t most_bytes_ = limits::output_bytes;
};

/// For a kind whose answers repeat names without bound, before it builds them. Throws Error if the
/// names in its `things` come to too many bytes.
void check_listed_names(std::size_t bytes, std::string_view things);

}  // namespace showwork
