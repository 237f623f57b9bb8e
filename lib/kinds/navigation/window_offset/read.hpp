#pragma once

#include "core/spec/keys.hpp"
#include "core/spec/node.hpp"
#include "kinds/navigation/window_offset/instance.hpp"

namespace showwork::window_offset {

const KeySet& keys();

Instance read(Node problem);

}  // namespace showwork::window_offset
