// In place of what the page leaves out, or what differs in its C library.

#include <ostream>

#include <gmpxx.h>
#include <mpfr.h>

#include "core/base/error.hpp"

/// For ICU and its 30 MB of tables. The browser decodes each file as it is opened.
std::string showwork::decode_text(std::string bytes, const Encoding& /*encoding*/) {
  if (is_utf8(bytes) && bytes.find('\0') == std::string::npos) return bytes;
  throw Error("it is not UTF-8 text; save it as UTF-8");
}

/// For GMP's C++ library. CGAL's warnings need this much of it.
std::ostream& operator<<(std::ostream& out, mpq_srcptr value) {
  return out << mpq_class(value).get_str();
}

#ifdef __wasm__
/// JSON shows every digit of an angle. glibc's is nearly always the nearest double; musl's is not.
extern "C" double atan2(double y, double x) {
  mpfr_t up, across;
  mpfr_inits2(std::numeric_limits<double>::digits, up, across, nullptr);
  mpfr_set_d(up, y, MPFR_RNDN);
  mpfr_set_d(across, x, MPFR_RNDN);
  mpfr_atan2(up, up, across, MPFR_RNDN);
  const double angle = mpfr_get_d(up, MPFR_RNDN);
  mpfr_clears(up, across, nullptr);
  return angle;
}
#endif
