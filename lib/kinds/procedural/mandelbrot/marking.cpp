
#include "kinds/procedural/mandelbrot/kind.hpp"
#include "marking/judges/recurrence.hpp"

namespace showwork::mandelbrot {
namespace {

/// `1 - 2i`, `z2 = (1 + i)/2`.
Reading read_complex_value(Reader& in) {
  return read_chain(in, [](Reader& side) -> Reading {
    const std::optional<Expression> expression = read_expression(side, {.variables = "ij"});
    if (!expression) return std::nullopt;
    if (side.peek().is_any("+ -") && !side.peek().spaced) {
      throw Misreading(side.here(), "this is not a complex number; write it as a + bi");
    }
    return computed(side, [&]() -> Reading {
      const std::optional<Complex> z = complex_of(*expression, side.slack);
      return z ? Reading(*z) : std::nullopt;
    });
  });
}

bool is_past_two(const Complex& z) { return squared_length(z) > 4; }

std::optional<std::size_t> escape_of(const std::vector<Complex>& orbit) {
  const auto last = std::ranges::find_if(orbit, is_past_two);
  return last == orbit.end() ? std::nullopt : std::optional<std::size_t>(last - orbit.begin() + 1);
}

/// A wrong method is followed only as far as anyone would by hand.
Answers orbit_by(const Instance& instance, Complex (*square)(const Complex&),
                 bool (*has_escaped)(const Complex&)) {
  constexpr std::size_t most_steps = 8;
  std::vector<Complex> orbit{square(instance.start) + instance.c};
  while (orbit.size() < instance.iterations && !has_escaped(orbit.back())) {
    if (orbit.size() == most_steps) return {};
    orbit.push_back(square(orbit.back()) + instance.c);
  }
  return {.orbit = orbit};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& orbit = rubric[&Answers::orbit];
  orbit.notation.read_item = read_complex_value;
  orbit.follows_own_rows = true;
  orbit.judge = judge::recurrence("step", [&instance](const List&) {
    return [&instance, n = std::size_t{0}](const Value& row) mutable -> std::optional<Value> {
      const auto z = value_as<Complex>(row);
      if (++n >= instance.iterations || is_past_two(z)) return std::nullopt;
      return square_of(z) + instance.c;
    };
  });
  orbit.conventions = {{.mistake = {"start-listed", "The list begins with $z₀$."},
                        .translate = std::bind_front(after_start, Value(instance.start))}};
  orbit.notation.words = "escapes escaped";
  rubric[&Answers::escapes_at].notation = {
      .phrases = {{"never", {}}, {"does not escape", {}}, {"bounded", {}}}, .words = "after"};
  rubric[&Answers::period].notation = {
      .phrases = {{"not periodic", {}}, {"no period", {}}, {"does not repeat", {}}},
      .words = "after escapes"};
  follow(rubric, &Answers::escapes_at, from(&Answers::orbit), escape_of);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, Complex (*square)(const Complex&),
                       bool (*has_escaped)(const Complex&)) {
    found.add(id, words,
              [=, &instance] { return std::vector{orbit_by(instance, square, has_escaped)}; });
  };
  add(
      "parts-squared",
      "A complex number is not squared part by part: $(a + bi)² = a² − b² + 2abi$.",
      [](const Complex& z) { return Complex{z.x * z.x, z.y * z.y}; }, is_past_two);
  add(
      "i-squared-positive", "Because $i² = −1$, the real part of the square is $a² − b²$.",
      [](const Complex& z) { return Complex{squared_length(z), 2 * z.x * z.y}; }, is_past_two);
  add(
      "cross-term-halved", "The imaginary part of the square is $2ab$, not $ab$.",
      [](const Complex& z) { return Complex{square_of(z).x, z.x * z.y}; }, is_past_two);
  add("square-against-two", "The orbit escapes when $|z| > 2$, which is when $a² + b² > 4$.",
      square_of, [](const Complex& z) { return squared_length(z) > 2; });
  add("limit-escapes", "A value whose size is exactly 2 has not escaped.", square_of,
      [](const Complex& z) { return squared_length(z) >= 4; });
}

}  // namespace showwork::mandelbrot
