#pragma once

#include "core/base/error_list.hpp"
#include "core/spec/node.hpp"
#include "core/spec/type.hpp"

namespace showwork {

/// Fails at every place, in file order, where `node` does not fit `type`. An unknown key and a
/// repeated one are such places; but the names in a map are compared last.
void validate(Node node, const Type& type);

/// The same for an object, but it adds to `errors`, and doubts each key that must not be read.
void validate(Node object, const KeySet& keys, ErrorList& errors);

bool fits(Node node, const Type& type);

/// The alternative of an `either` that `node` is held to. It must have the form of one.
const Type& alternative_for(Node node, const Type& type);

}  // namespace showwork
