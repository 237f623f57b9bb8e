#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

/// `1 - 2i`, `(1 + i)/2`.
Reading read_complex_value(Reader& in) {
  const std::optional<Expression> expression = read_expression(in, {.variables = "ij"});
  if (!expression) return std::nullopt;
  // In `1 (2, 3)`, the 1 may only number the row.
  if ((in.at("+ -") && !in.peek().spaced) ||
      (in.at("( [") && expression->op == Expression::Op::literal && in.after().finds(","))) {
    throw Misreading(in.here(), "this is not a complex number; write it as a + bi");
  }
  return computed(in, [&] {
    const std::optional<Complex> z = complex_of(*expression, in.slack);
    return z ? Reading(*z) : std::nullopt;
  });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& orbit = rubric[&Answers::orbit];
  orbit.notation.words = "escapes escaped";
  orbit.notation.read_item = [](Reader& in) { return read_chain(in, read_complex_value); };
  orbit.follows_own_rows = true;
  orbit.judge = judge::recurrence("step", [&instance](const List&) {
    return [&instance, n = std::size_t{0}](const Value& row) mutable {
      const auto z = value_as<Complex>(row);
      const bool stops = ++n >= instance.iterations || is_past_two(z);
      return stops ? std::nullopt : std::optional<Value>(square_of(z) + instance.c);
    };
  });
  orbit.conventions = {{.mistake = {"start-listed", "The list begins with $z₀$."},
                        .translate = std::bind_front(after_start, Value(instance.start))}};
  Notation& escape = rubric[&Answers::escapes_at].notation = {.words = "after"};
  escape.phrases = {
      {"never", {}}, {"does not escape", {}}, {"doesn't escape", {}}, {"bounded", {}}};
  Notation& period = rubric[&Answers::period].notation = {.words = "after escapes"};
  period.phrases = {
      {"not periodic", {}}, {"no period", {}}, {"does not repeat", {}}, {"never repeats", {}}};
  follow(rubric, &Answers::escapes_at, from(&Answers::orbit), [](const Orbit& own) {
    const std::optional<std::size_t> last = position_where(own, is_past_two);
    return last ? std::optional(*last + 1) : std::nullopt;
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  // A wrong method is followed only as far as anyone would by hand.
  constexpr std::size_t most_steps = 8;
  const auto by = [&](Complex (*square)(const Complex&),
                      bool (*ends)(const Complex&) = is_past_two) {
    return [=, &instance] {
      Orbit orbit{square(instance.start) + instance.c};
      while (orbit.size() < instance.iterations && !ends(orbit.back())) {
        if (orbit.size() == most_steps) return Answers();
        orbit.push_back(square(orbit.back()) + instance.c);
      }
      return Answers{orbit};
    };
  };
  found.add("parts-squared",
            "A complex number is not squared part by part: $(a + bi)² = a² − b² + 2abi$.",
            by([](const Complex& z) { return Complex{z.x * z.x, z.y * z.y}; }));
  found.add("i-squared-positive", "Because $i² = −1$, the real part of the square is $a² − b²$.",
            by([](const Complex& z) { return Complex{squared_length(z), 2 * z.x * z.y}; }));
  found.add("cross-term-halved", "The imaginary part of the square is $2ab$, not $ab$.",
            by([](const Complex& z) { return Complex{square_of(z).x, z.x * z.y}; }));
  found.add("square-against-two", "The orbit escapes when $|z| > 2$, which is when $a² + b² > 4$.",
            by(square_of, [](const Complex& z) { return squared_length(z) > 2; }));
  found.add("limit-escapes", "A value whose size is exactly 2 has not escaped.",
            by(square_of, [](const Complex& z) { return squared_length(z) >= 4; }));
}

}  // namespace showwork::mandelbrot
