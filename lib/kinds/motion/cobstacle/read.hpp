#pragma once

#include "core/spec/keys.hpp"
#include "kinds/motion/cobstacle/instance.hpp"

namespace showwork::cobstacle {

const KeySet& keys();

Instance read(Node problem);

}  // namespace showwork::cobstacle
