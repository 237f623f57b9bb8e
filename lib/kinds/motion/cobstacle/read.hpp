#pragma once

#include "kinds/motion/cobstacle/instance.hpp"
#include "spec/keys.hpp"

namespace showwork::cobstacle {

const KeySet& keys();

Instance read(Node problem);

}  // namespace showwork::cobstacle
