#include "output/authored/image.hpp"

#include <filesystem>
#include <system_error>

#include "core/base/files.hpp"
#include "core/base/stream.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr std::size_t largest_image = std::size_t{16} << 20;

Bitmap read_bitmap(const std::string& path) {
  std::string bytes;
  try {
    bytes = read_all(open_stream(path, "rb").get(), largest_image);
  } catch (const std::system_error& error) {
    throw Error("cannot read {}: {}", printable(path), error.code().message());
  }
  if (bytes.starts_with("\x89PNG\r\n")) return {std::move(bytes), "png"};
  if (bytes.starts_with("\xFF\xD8\xFF")) return {std::move(bytes), "jpeg"};
  throw Error("{} is not a PNG or JPEG image; only those work in every format, so save it as one",
              printable(path));
}

}  // namespace

Image image_at(std::string_view path, const Place& place) {
  if (path.find("://") != std::string_view::npos || path.starts_with("data:")) {
    place.fail(
        "an image must be a file, because showwork uses no network; save it beside this one");
  }
  const auto read = [file = path_beside(place.source->name, path), place] {
    return place.blame([&] { return read_bitmap(file); });
  };
  return {.bitmap = Lazy<Bitmap>(read), .name = std::filesystem::path(path).stem()};
}

}  // namespace showwork
