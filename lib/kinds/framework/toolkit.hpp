#pragma once

// What most kinds are written with. A kind's header includes this.

#include "core/base/lazy.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/functions.hpp"
#include "core/number/spelling.hpp"
#include "kinds/framework/define.hpp"
#include "marking/answers/grammar.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/marks.hpp"
#include "output/figure/view.hpp"
#include "output/solution/formulas.hpp"
