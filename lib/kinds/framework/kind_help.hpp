#pragma once

#include "kinds/framework/kind.hpp"

namespace showwork {

/// A kind's keys, its answers and its example, as plain text.
std::string kind_help(const Kind& kind);

/// Each key with its type and its help, under a heading, as plain text.
std::string keys_help(const Text& heading, const KeySet& keys);

/// The JSON Schema of its problem files.
std::string kind_schema(const Kind& kind);

}  // namespace showwork
