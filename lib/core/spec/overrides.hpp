#pragma once

#include "core/spec/document.hpp"
#include "core/spec/keys.hpp"

namespace showwork {

/// Applies one `--set KEY=VALUE` to an object with these keys.
///
/// Dots in KEY reach into objects: `grid.moves=8`. VALUE is JSON, but needs no quotes, and a list
/// needs no brackets: `start=3,4`. `null` takes a key out.
void apply_override(Document& document, const KeySet& keys, std::string_view assignment);

}  // namespace showwork
