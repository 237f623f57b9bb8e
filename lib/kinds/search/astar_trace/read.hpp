#pragma once

#include "core/spec/keys.hpp"
#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

const KeySet& key_set();

bool may_be_huge(Node problem);

Instance read(Node problem);

}  // namespace showwork::astar_trace
