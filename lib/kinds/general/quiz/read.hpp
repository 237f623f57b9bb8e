#pragma once

#include "core/spec/keys.hpp"
#include "kinds/general/quiz/instance.hpp"

namespace showwork::quiz {

const KeySet& key_set();

Instance read(Node problem);

}  // namespace showwork::quiz
