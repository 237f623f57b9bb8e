#pragma once

#include "kinds/navigation/window_offset/instance.hpp"
#include "spec/keys.hpp"
#include "spec/node.hpp"

namespace showwork::window_offset {

const KeySet& keys();

Instance read(Node problem);

}  // namespace showwork::window_offset
