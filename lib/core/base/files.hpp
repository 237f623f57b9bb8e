#pragma once

#include "core/base/error.hpp"

// Each of these throws Error, naming the file and the cause.

namespace showwork {

/// The decoded text of a file, or of standard input if `path` is "-".
Source read_source(const std::string& path, const Encoding& encoding = {});

/// The same, with the caller's own way to make text of the bytes.
Source read_source(const std::string& path, const Encoding& encoding,
                   const std::function<std::string(std::string bytes)>& decode);

/// The same for a file whose bytes are at hand.
Source decode_source(const std::string& name, std::string bytes, const Encoding& encoding = {});

/// Where `path` leads when it is written in the file `origin`. Windows separators are understood.
std::string path_beside(const std::string& origin, std::string_view path);

bool is_same_file(const std::string& a, const std::string& b);

/// Replaces the file with `content` in one step, or leaves it as it was.
void write_file(const std::string& path, std::string_view content);

void write_standard_output(std::string_view content);

}  // namespace showwork
