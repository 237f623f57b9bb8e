#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

enum class Fate { any, escapes, stays, cycle };

constexpr Keywords<Fate, 4> fates{{{{"any", Fate::any},
                                    {"escapes", Fate::escapes},
                                    {"stays", Fate::stays},
                                    {"cycle", Fate::cycle}}}};

struct Options {
  Fate fate = Fate::any;
};

/// In quarters or in tenths, and on neither axis.
Complex random_complex(Random& random) {
  const int parts = random.one_in(8) ? 4 : 10;
  return {Rational(random.nonzero(3 * parts / 2), parts), Rational(random.nonzero(parts), parts)};
}

List in_decimal_text(const Complex& z) {
  return {spell(z.x, {.decimals = true}), spell(z.y, {.decimals = true})};
}

/// w is fixed if c = w − w², and comes back after two steps if c = −1 − w − w². The orbit starts at
/// −w, which has the same square.
Instance random_cycle(Random& random) {
  const Complex w = random_complex(random);
  const Complex c = random.one_in(2) ? w - square_of(w) : Complex{-1, 0} - w - square_of(w);
  return {c, -w, 4};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  if (options.fate == Fate::cycle) {
    const Instance instance = random_cycle(random);
    if (!*solve(instance).period) return std::nullopt;
    return Draft{{{"c", in_decimal_text(instance.c)},
                  {"z0", in_decimal_text(instance.start)},
                  {"iterations", instance.iterations}}};
  }
  const Instance instance{random_complex(random), {}, 3 + random.below(3)};
  const Answers answers = solve(instance);
  const std::vector<Complex>& orbit = *answers.orbit;
  const bool escapes = answers.escapes_at->has_value();
  if (orbit.size() < 3 || orbit.size() > 4 ||
      options.fate == (escapes ? Fate::stays : Fate::escapes)) {
    return std::nullopt;
  }
  // Rounding must not decide the escape, and the points must be far enough apart to draw.
  for (std::size_t n = 0; n < orbit.size(); ++n) {
    const Complex before = n == 0 ? instance.start : orbit[n - 1];
    if (abs(squared_length(orbit[n]) - 4) < Rational(1, 5)) return std::nullopt;
    if (squared_length(orbit[n] - before) < Rational(1, 4)) return std::nullopt;
    if (n >= 2 && squared_length(orbit[n] - orbit[n - 2]) < Rational(1, 16)) return std::nullopt;
  }
  return Draft{{{"c", in_decimal_text(instance.c)}, {"iterations", instance.iterations}},
               {"parts-squared", "i-squared-positive"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("outcome", &Options::fate, fates,
           "Whether the orbit escapes, stays for all its steps, or enters a cycle from another z0. "
           "`any` is one of the first two.")
      .or_default(R"("any")");
  return generator_of(options, draft);
}

}  // namespace showwork::mandelbrot
