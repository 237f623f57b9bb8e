// libFuzzer's way in. It is compiled once for each target.

#include <cstddef>
#include <cstdint>

#include "fuzz/target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    showwork::fuzz::SHOWWORK_TARGET({reinterpret_cast<const char*>(data), size});
  } catch (const showwork::Error&) {
    return 0;
  }
  return 0;
}
