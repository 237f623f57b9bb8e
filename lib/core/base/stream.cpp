#include "core/base/stream.hpp"

#include <cerrno>
#include <system_error>

#include "core/base/error.hpp"

namespace showwork {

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
