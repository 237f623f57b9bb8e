#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

enum class Fate { any, escapes, stays, cycle };
using enum Fate;

constexpr auto fates =
    keywords<Fate>({{"any", any}, {"escapes", escapes}, {"stays", stays}, {"cycle", cycle}});

struct Options {
  Fate fate = any;
};

List in_decimal_text(const Complex& z) {
  return {spell(z.x, {.decimals = true}), spell(z.y, {.decimals = true})};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  // In quarters or in tenths, and on neither axis.
  const int parts = random.one_in(8) ? 4 : 10;
  const Complex w = Complex{random.nonzero(3 * parts / 2), random.nonzero(parts)} / parts;
  if (options.fate == cycle) {
    // w is fixed if c = w − w², and comes back after two steps if c = −1 − w − w². The orbit starts
    // at −w, which has the same square.
    const Complex c = (random.one_in(2) ? w : Complex{-1, 0} - w) - square_of(w);
    if (!*solve({c, -w, 4}).period) return std::nullopt;
    return Draft{{{"c", in_decimal_text(c)}, {"z0", in_decimal_text(-w)}, {"iterations", 4}}};
  }
  const std::size_t iterations = 3 + random.below(3);
  const Orbit z = *solve({w, {}, iterations}).orbit;
  const Fate unwanted = is_past_two(z.back()) ? stays : escapes;
  if (z.size() < 3 || z.size() > 4 || options.fate == unwanted) return std::nullopt;
  // Rounding must not decide the escape, and the points must be far enough apart to draw.
  for (std::size_t n = 0; n < z.size(); ++n) {
    if (abs(squared_length(z[n]) - 4) < Rational(1, 5)) return std::nullopt;
    if (squared_length(n == 0 ? z[n] : z[n] - z[n - 1]) < Rational(1, 4)) return std::nullopt;
    if (n >= 2 && squared_length(z[n] - z[n - 2]) < Rational(1, 16)) return std::nullopt;
  }
  return Draft{{{"c", in_decimal_text(w)}, {"iterations", iterations}},
               {"parts-squared", "i-squared-positive"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("outcome", &Options::fate, fates,
           "Whether the orbit escapes, stays for all its steps, or enters a cycle from another z0. "
           "`any` is one of the first two.");
  return generator_of(k, draft);
}

}  // namespace showwork::mandelbrot
