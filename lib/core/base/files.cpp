#include "core/base/files.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <unistd.h>

namespace showwork {
namespace {

namespace fs = std::filesystem;

/// Returns `work()`. If that fails, the Error says what could not be done to which file.
template <class Work>
auto try_to(std::string_view verb, std::string_view name, Work work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw Error("cannot {} {}: {}", verb, printable(name), error.code().message());
  } catch (const Error& error) {
    throw Error("cannot {} {}: {}", verb, printable(name), error.what());
  }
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
                   const Callback<std::string(std::string bytes)>& decode) {
  const bool piped = path == "-";
  const std::string name = piped ? "<stdin>" : path;
  return try_to("read", name, [&] {
    const Stream file = piped ? nullptr : open_stream(path, "rb");
    return Source{name, decode(read_all(piped ? stdin : file.get(), limits::file_bytes)), encoding};
  });
}

Source decode_source(const std::string& name, std::string bytes, const Encoding& encoding) {
  return {name, try_to("read", name, [&] { return decode_text(std::move(bytes), encoding); }),
          encoding};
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
  try_to("write", path, [&] {
    // A device or a pipe cannot be replaced, only written to.
    if (!fs::exists(path) || fs::is_regular_file(path)) {
      return replace_file(fs::weakly_canonical(path), content);
    }
    write_all(open_stream(path, "wb").get(), content);
  });
}

void write_standard_output(std::string_view content) {
  try {
    write_all(stdout, content);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) return;  // The reader has all it wants.
    throw Error("cannot write to standard output: {}", error.code().message());
  }
}

void throw_last_error() { throw std::system_error(errno, std::generic_category()); }

Stream open_stream(const std::string& path, const char* mode) {
  Stream stream(std::fopen(path.c_str(), mode));
  if (!stream) throw_last_error();
  return stream;
}

std::string read_all(std::FILE* stream, std::size_t most_bytes) {
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream)) {
    if (bytes.size() + count > most_bytes) {
      throw Error("it is larger than the limit of {} MiB", most_bytes >> 20);
    }
    bytes.append(buffer.data(), count);
  }
  if (std::ferror(stream) != 0) throw_last_error();
  return bytes;
}

void write_all(std::FILE* stream, std::string_view content) {
  const std::size_t written = std::fwrite(content.data(), 1, content.size(), stream);
  if (written != content.size() || std::fflush(stream) != 0) throw_last_error();
}

}  // namespace showwork
