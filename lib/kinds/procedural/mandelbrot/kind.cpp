#include "kinds/procedural/mandelbrot/kind.hpp"

#include "kinds/shared/plane/scene.hpp"

namespace showwork::mandelbrot {
namespace {

/// The value of the one way to read all of the text.
Complex read_in_i(Node given) {
  if (given.text().size() > limits::number_bytes) given.fail("this is too long for a number");
  const std::vector<Token> tokens = tokens_of(given.text());
  std::optional<Complex> value;
  Choices choices;
  do {
    Cursor in(tokens);
    const auto expression = take_expression(in, choices, {.variables = "i"});
    const auto reading = expression && in.done() ? complex_of(*expression) : std::nullopt;
    if (reading && value && *reading != *value) {
      given.fail(in_quotes(given.text()) + " can be read in two ways; write it as [re, im]");
    }
    if (reading) value = reading;
  } while (choices.advance());
  if (!value) given.fail_as_not(R"(a complex number, such as [-1, 0.5] or "-1 + i/2")");
  return *value;
}

Complex read_complex(Node given) {
  Complex z = given.blame(std::bind_front(given.is_list() ? read_real_point : read_in_i, given));
  if (z.x.is_exact() && z.y.is_exact()) return z;
  given.fail("this has no exact value, and an orbit magnifies any error; write it in decimals");
}

Complex read_start(Node given) {
  Complex start = read_complex(given);
  if (is_past_two(start)) given.fail("this has escaped already; its size may be at most 2");
  return start;
}

}  // namespace

std::optional<Complex> complex_of(const Expression& expression, double slack) {
  const std::vector<Polynomial> parts = expand(expression, slack);
  const auto z = parts.size() == 1 ? coefficients_in(parts.front(), {"", "i", "j"}) : std::nullopt;
  return z ? std::optional(Complex{(*z)[0], (*z)[1] + (*z)[2]}) : std::nullopt;
}

Declaration declare() {
  Define<Instance, Answers> k;
  const Type complex = type::either({type::vector(2, 2).shown_as("[re, im]"), type::text()});
  k.key("c", &Instance::c, complex, read_complex,
        R"(The constant in z² + c: [re, im], or text such as "-1 + i/2".)");
  k.key("z0", &Instance::start, complex, read_start,
        "Where the orbit starts. Its size is at most 2.")
      .or_default("[0, 0]");
  k.option("iterations", &Instance::iterations, {1, 10'000}, "The most steps to take.");

  k.answer(&Answers::orbit, 6, "Give the orbit, from $z₁$ until it stops.", "17 - 2.5i, 41 + 23i",
           {"z", "iterates", "sequence"})
      .how("Write each value as `a + bi`, or as `(a, b)`.");
  k.answer(&Answers::escapes_at, 2,
           "At which $n$ does it escape? Answer none if it does not, in these steps.", "41",
           {"escape", "escapes", "escape time", "n"});
  k.answer(&Answers::period, 1,
           "If a value comes again exactly, $z₀$ included, after how many steps does it? "
           "Answer none if no value does.",
           "41", {"cycle", "cycle length"});
  return k.build(generator());
}

}  // namespace showwork::mandelbrot
