// In place of two things that the page leaves out.

#include <ostream>

#include <gmpxx.h>

#include "core/base/encoding.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

/// For ICU and its 30 MB of tables. The browser decodes each file as it is opened.
std::string showwork::decode_text(std::string bytes, const Encoding& /*encoding*/) {
  if (is_utf8(bytes) && bytes.find('\0') == std::string::npos) return bytes;
  throw Error("it is not UTF-8 text; save it as UTF-8");
}

/// For GMP's C++ library. CGAL's warnings need this much of it.
std::ostream& operator<<(std::ostream& out, mpq_srcptr value) {
  return out << mpq_class(value).get_str();
}
