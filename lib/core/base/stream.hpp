#pragma once

#include <cstdio>

#include "core/base/prelude.hpp"

// Bytes in and out, beneath files.hpp. Each of these throws std::system_error, so that its caller
// can name the file.

namespace showwork {

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

[[noreturn]] void throw_last_error();

Stream open_stream(const std::string& path, const char* mode);

/// Throws Error if there are more than `most_bytes`, a whole number of MiB.
std::string read_all(std::FILE* stream, std::size_t most_bytes);

/// Flushes it too.
void write_all(std::FILE* stream, std::string_view content);

}  // namespace showwork
