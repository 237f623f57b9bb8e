#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::mandelbrot {

/// A complex number.
using Complex = RealPoint;
using Orbit = std::vector<Complex>;

inline Complex square_of(const Complex& z) { return {z.x * z.x - z.y * z.y, 2 * z.x * z.y}; }
inline bool is_past_two(const Complex& z) { return squared_length(z) > 4; }

struct Instance {
  /// Both are exact, and the start is at most 2 in size.
  Complex c;
  Complex start;
  std::size_t iterations = 10;
};

struct Answers {
  Answer<Orbit, "orbit"> orbit;
  Answer<std::optional<std::size_t>, "escapes_at"> escapes_at;
  Answer<std::optional<std::size_t>, "period"> period;
};

/// The value of an expression in i, or in j as Python has it, if it is one complex number. Throws
/// Error as `expand` does.
std::optional<Complex> complex_of(const Expression& expression, double slack = 0);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::mandelbrot
