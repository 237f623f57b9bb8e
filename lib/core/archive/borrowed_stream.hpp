#pragma once

#include <cstdio>

#include <minizip/zip.h>

#include "core/base/prelude.hpp"

namespace showwork {

/// Has minizip work on a stream that is open already, and leave it open.
inline zlib_filefunc64_def borrowed(std::FILE* stream) {
  zlib_filefunc64_def functions{};
  fill_fopen64_filefunc(&functions);
  functions.opaque = stream;
  functions.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
  functions.zclose_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
  return functions;
}

}  // namespace showwork
