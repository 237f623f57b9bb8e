#pragma once

#include "kinds/general/quiz/instance.hpp"
#include "spec/keys.hpp"

namespace showwork::quiz {

const KeySet& key_set();

Instance read(Node problem);

}  // namespace showwork::quiz
