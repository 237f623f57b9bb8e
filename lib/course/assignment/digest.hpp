#pragma once

#include "core/base/random.hpp"

namespace showwork {

inline constexpr std::uint64_t fnv1a_of_nothing = 0xCBF29CE484222325;

/// 64-bit FNV-1a, continuing from the hash of the earlier bytes.
constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = fnv1a_of_nothing) {
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001B3;
  return hash;
}

/// A hash of a series of texts: 64-bit FNV-1a over each one's length in decimal, a colon and its
/// bytes, and then one step of SplitMix64. Printed sheets depend on it, so it must never change.
class Digest {
 public:
  Digest& add(std::string_view text) {
    state_ = fnv1a(text, fnv1a(std::to_string(text.size()) + ':', state_));
    return *this;
  }

  std::uint64_t value() const { return Random(state_).next(); }

 private:
  std::uint64_t state_ = fnv1a_of_nothing;
};

}  // namespace showwork
