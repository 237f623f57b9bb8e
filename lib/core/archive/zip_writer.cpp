#include "core/archive/zip_writer.hpp"

#include <cstdio>
#include <system_error>

#include <minizip/zip.h>

#include "core/archive/borrowed_stream.hpp"
#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/stream.hpp"

namespace showwork {
namespace {

bool add_file(zipFile archive, const ZippedFile& file) {
  constexpr uLong made_on_unix = 3 << 8 | 20;  // Or the file's mode would be ignored.
  constexpr uLong name_is_utf8 = 1 << 11;
  zip_fileinfo info{};
  info.tmz_date.tm_year = 1980;
  info.tmz_date.tm_mday = 1;
  info.external_fa = (file.executable ? 0100755UL : 0100644UL) << 16;
  return zipOpenNewFileInZip4(archive, file.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                              Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                              Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                              name_is_utf8) == ZIP_OK &&
         zipWriteInFileInZip(archive, file.content.data(),
                             static_cast<unsigned>(file.content.size())) == ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

std::string zip_of(const std::vector<ZippedFile>& files) {
  try {
    const Stream scratch(std::tmpfile());
    if (!scratch) throw_last_error();
    zlib_filefunc64_def functions = borrowed(scratch.get());
    zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool whole = archive != nullptr;
    for (const ZippedFile& file : files) whole = whole && add_file(archive, file);
    if (zipClose(archive, nullptr) != ZIP_OK || !whole || fseeko(scratch.get(), 0, SEEK_SET) != 0) {
      throw_last_error();
    }
    return read_all(scratch.get(), limits::output_bytes);
  } catch (const std::system_error& error) {
    throw Error("cannot make the zip archive: {}", error.code().message());
  }
}

}  // namespace showwork
