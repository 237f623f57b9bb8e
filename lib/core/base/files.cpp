#include "core/base/files.hpp"

#include <cstdio>
#include <filesystem>
#include <system_error>

#include <unistd.h>

#include "core/base/encoding.hpp"
#include "core/base/limits.hpp"
#include "core/base/stream.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

namespace fs = std::filesystem;

Error failure(std::string_view verb, std::string_view name, std::string_view cause) {
  return Error{fmt::format("cannot {} {}: {}", verb, printable(name), cause)};
}

void replace_file(const fs::path& target, std::string_view content) {
  const bool exists = fs::exists(target);
  if (exists && access(target.c_str(), W_OK) != 0) throw_last_error();
  const fs::path draft = target.parent_path() / fmt::format(".showwork-{}.tmp", getpid());
  const Stream file = open_stream(draft, "wbx");
  try {
    if (exists) fs::permissions(draft, fs::status(target).permissions());
    write_all(file.get(), content);
    if (fsync(fileno(file.get())) != 0) throw_last_error();
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace

Source read_source(const std::string& path, const Encoding& encoding) {
  return read_source(path, encoding,
                     [&](std::string bytes) { return decode_text(std::move(bytes), encoding); });
}

Source read_source(const std::string& path, const Encoding& encoding,
                   const std::function<std::string(std::string bytes)>& decode) {
  const bool piped = path == "-";
  const std::string name = piped ? "<stdin>" : path;
  try {
    const Stream file = piped ? nullptr : open_stream(path, "rb");
    return {name, decode(read_all(piped ? stdin : file.get(), limits::file_bytes)), encoding};
  } catch (const std::system_error& error) {
    throw failure("read", name, error.code().message());
  } catch (const Error& error) {
    throw failure("read", name, error.what());
  }
}

Source decode_source(const std::string& name, std::string bytes, const Encoding& encoding) {
  try {
    return {name, decode_text(std::move(bytes), encoding), encoding};
  } catch (const Error& error) {
    throw failure("read", name, error.what());
  }
}

std::string path_beside(const std::string& origin, std::string_view path) {
  const fs::path folder = fs::path(origin).parent_path();
  std::error_code unreadable;
  if (fs::exists(folder / path, unreadable)) return folder / path;
  return folder / replace_all(path, "\\", "/");
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

void write_file(const std::string& path, std::string_view content) {
  try {
    // A device or a pipe cannot be replaced, only written to.
    if (fs::exists(path) && !fs::is_regular_file(path)) {
      write_all(open_stream(path, "wb").get(), content);
    } else {
      replace_file(fs::weakly_canonical(path), content);
    }
  } catch (const std::system_error& error) {
    throw failure("write", path, error.code().message());
  }
}

void write_standard_output(std::string_view content) {
  try {
    write_all(stdout, content);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) return;  // The reader has all it wants.
    throw failure("write", "to standard output", error.code().message());
  }
}

}  // namespace showwork
