#pragma once

#include "core/spec/keys.hpp"
#include "kinds/shared/solids/solids.hpp"
#include "output/solution/value.hpp"

// Solids in a problem file.

namespace showwork::solids {

inline Type triple() { return type::vector(3, 3); }

struct RoundKeys : KeySet {
  Key center = required("center", triple(), "Its centre.");
  Key radius = required("radius", type::number().at_least(0), "Its radius.");
};

/// An object has one of these. Derive from it to allow more shapes.
struct SolidKeys : KeySet {
  SolidKeys();

  Key cylinder;
  Key sphere;
  Key box;
};

/// Fails unless `object` has exactly one of the SolidKeys.
Solid read_solid(Node object);

/// What `read_solid` reads, for a generator.
Record file_of(const Solid& solid);

}  // namespace showwork::solids
