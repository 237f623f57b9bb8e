#pragma once

#include "kinds/framework/kind.hpp"

namespace showwork {

/// A fresh problem of that kind, as the text of its file. It has been solved, and each mistake that
/// its generator names gives a wrong answer on it.
///
/// `options` is an object that fits the generator's options. Fails there if they cannot be met. The
/// result depends on nothing else, and is the same on every platform and in every later release.
std::string generate(const Kind& kind, Node options, std::uint64_t seed);

}  // namespace showwork
