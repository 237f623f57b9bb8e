#pragma once

#include "kinds/shared/solids/solids.hpp"
#include "output/figure/view.hpp"
#include "output/solution/text.hpp"

// Solids in words and in figures.

namespace showwork::solids {

/// "a solid sphere with centre p = …".
Text described(const Solid& solid);

/// A name for each of a Passage's conditions.
std::vector<const char*> condition_names(const Solid& solid);

/// "1 ≤ t ≤ 2", "t = 1", "no t".
Text inequality(const Stretch& stretch);
/// With decimals too where its ends are hard to compare.
Text with_decimals(const Stretch& stretch);

/// A box is never filled.
void add_solid(Drawing& drawing, const View& view, const Solid& solid, Pen pen);

}  // namespace showwork::solids
