#pragma once

#include <cstdio>

#include "core/base/error.hpp"

// Each of these throws Error, naming the file and the cause.

namespace showwork {

/// The decoded text of a file, or of standard input if `path` is "-".
Source read_source(const std::string& path, const Encoding& encoding = {});

/// The same, with the caller's own way to make text of the bytes.
Source read_source(const std::string& path, const Encoding& encoding,
                   const Callback<std::string(std::string bytes)>& decode);

/// The same for a file whose bytes are at hand.
Source decode_source(const std::string& name, std::string bytes, const Encoding& encoding = {});

/// Where `path` leads when it is written in the file `origin`. Windows separators are understood.
std::string path_beside(const std::string& origin, std::string_view path);

bool is_same_file(const std::string& a, const std::string& b);

/// Replaces the file with `content` in one step, or leaves it as it was.
void write_file(const std::string& path, std::string_view content);

void write_standard_output(std::string_view content);

// Bytes in and out, beneath those above. These throw std::system_error instead, so that the caller
// can name the file.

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

/// A new temporary folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  /// Throws Error if it cannot be made.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path(std::string_view name = "") const;
  /// Writes these very bytes, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  /// Empty if there is no such file.
  std::string read(std::string_view name) const;

 private:
  std::string path_;
};

}  // namespace showwork
