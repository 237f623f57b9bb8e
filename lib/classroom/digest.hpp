#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/random.hpp"

namespace showwork {

/// A hash of a series of texts: 64-bit FNV-1a over each one's length in decimal, a colon and its
/// bytes, and then one step of SplitMix64. Printed sheets depend on it, so it must never change.
class Digest {
 public:
  Digest& add(std::string_view text) {
    add_bytes(std::to_string(text.size()) + ':');
    add_bytes(text);
    return *this;
  }

  std::uint64_t value() const { return Random(state_).next(); }

 private:
  void add_bytes(std::string_view bytes) {
    for (const char byte : bytes) {
      state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
  }

  std::uint64_t state_ = 0xCBF29CE484222325;
};

}  // namespace showwork
