#pragma once

#include "core/number/number.hpp"

namespace showwork {

/// base + factor·√radicand. It is kept in parts, so that two compare exactly even where the
/// radicand holds roots of its own.
struct NestedRoot {
  Number base;
  Number factor;
  Number radicand;

  Number value() const;
  int sign() const;
};

std::weak_ordering compare(const NestedRoot& a, const NestedRoot& b);

}  // namespace showwork
