#pragma once

#include "core/spec/keys.hpp"

namespace showwork {

/// A JSON Schema (draft 2020-12) for an object with these keys. It describes the plain spelling of
/// each value, which is what an editor should offer; the program reads more.
std::string json_schema(const KeySet& keys, std::string_view title, std::string_view description);

}  // namespace showwork
