#include <complex>

#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

/// "1 − 2i".
Text exactly(const Complex& z) { return combination({{z.x}, {z.y, "i"}}); }

/// The same, rounded if it is long. It never compares an approximation with 0.
Text written(const Complex& z) {
  if (is_short(Vector{z.x, z.y}, 9)) return exactly(z);
  return compose("$≈ {} {} {}i$", rounded(z.x), z.y.to_double() < 0 ? "−" : "+", rounded(abs(z.y)));
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say(
      "Let $c = {}$ and $z₀ = {}$, and let $zₙ₊₁ = zₙ² + c$. The orbit escapes at the first $n$ "
      "with $|zₙ| > 2$. It stops there, or else at {}.",
      exactly(instance.c), exactly(instance.start), subscripted("z", instance.iterations));
}

/// It follows the border between the cells of a fine grid that escape soon and those that do not.
Spots outline_of_set() {
  using Cell = std::complex<double>;
  static constexpr double size = 1.0 / 80;
  const auto stays = [](const Cell& cell) {
    Cell z;
    for (int n = 0; n < 30 && std::norm(z) <= 4; ++n) z = z * z + size * cell;
    return std::norm(z) <= 4;
  };
  const Cell left(0, 1);
  Cell first(-1 / size, 0);
  while (stays(first + left)) first += left;
  Spots outline;
  Cell inside = first;
  Cell out = left;
  for (int count = 0; count == 0 || inside != first || out != left; ++count) {
    const Cell border = size * (inside + out / 2.0);
    if (count % 2 == 0) outline.push_back({border.real(), border.imag()});
    const Cell ahead = out * left;
    if (stays(inside + ahead + out)) {
      inside += ahead + out;
      out = -ahead;
    } else if (stays(inside + ahead)) {
      inside += ahead;
    } else {
      out = ahead;
    }
  }
  return outline;
}

std::optional<Figure> orbit_figure(const Complex& start, const Orbit& orbit) {
  constexpr std::size_t most_drawn = 200;
  constexpr std::size_t most_labelled = 8;
  static const Spots set = outline_of_set();
  Drawing drawing;
  if (start == Complex()) drawing.region({set}, {Line::none, Fill::dark, Tint::blue});
  drawing.disk({}, 2, {Line::dashed});
  Spots places{spot(start)};
  for (const Complex& z : orbit) places.push_back(spot(z));
  places.resize(std::min(orbit.size(), most_drawn) + 1);
  for (std::size_t n = 0; n < places.size(); ++n) {
    const Pen step{.line = Line::thin, .tint = Tint::red, .arrow = n <= most_labelled};
    if (n > 0 && places[n] != places[n - 1]) drawing.line({places[n - 1], places[n]}, step);
    drawing.dot(places[n], {.fill = Fill::solid, .tint = Tint::red});
    const auto is_near = [&](const Spot& earlier) { return size_of(earlier - places[n]) < 0.15; };
    if (n > most_labelled || any_of(std::span(places).first(n), is_near)) continue;
    drawing.label_near(places[n], "z" + subscript(n));
  }
  for (const auto& [end, label] : {std::pair(Spot{2.2, 0}, "Re"), {Spot{0, 2.2}, "Im"}}) {
    drawing.underlay({-end, end}, {.line = Line::thin, .tint = Tint::grey});
    drawing.label_near(end, label, {.tint = Tint::grey, .small = true});
  }
  const Text what = "The orbit" + when(start == Complex(), ", over the Mandelbrot set");
  const Text caption = what + ". It escapes when it leaves the dashed circle, of radius 2.";
  return if_legible({.panels = {drawing}, .caption = caption, .zoom = 1.3});
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  return {.data = steps_of(state_data, instance),
          .room = 2 + 2 * static_cast<int>(std::min<std::size_t>(instance.iterations, 10))};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const Orbit& orbit = *answers.orbit;
  state_data(instance, steps);
  steps.say("To square a value, and to test it without a square root, use:");
  steps.formula("(a + bi)² = (a² − b²) + 2ab·i");
  steps.formula("|a + bi|² = a² + b² > 4");
  if (orbit.size() > 1) {
    const auto [a, b] = std::pair(shortened(orbit[0].x, 9), shortened(orbit[0].y, 9));
    steps.say("For example, the second step is:");
    steps.formula("z₂ = ({} − {}) + 2·{}·{}·i + ({})", squared(a), squared(b), factor(a), factor(b),
                  written(instance.c));
  }
  steps.table({"$n$", "$zₙ₋₁²$", "$zₙ$", "$|zₙ|²$"}, orbit, [&](const Complex& z, std::size_t i) {
    const Text size = shortened(squared_length(z), 6);
    return Table::Row{i + 1, written(square_of(i == 0 ? instance.start : orbit[i - 1])), written(z),
                      *answers.escapes_at == i + 1 ? highlighted(compose("${} > 4$", size)) : size};
  });
  const bool tests_c = instance.start == Complex();
  if (const auto n = *answers.escapes_at) {
    steps.say("The orbit escapes at $n = {}$.{}", *n,
              when(tests_c, " So $c$ is not in the Mandelbrot set."));
  } else if (const auto period = *answers.period) {
    steps.say("A value comes again after {}, so the orbit repeats for ever, and never escapes.{}",
              amount(*period, "step"), when(tests_c, " So $c$ is in the Mandelbrot set."));
  } else {
    steps.say("The orbit has not escaped, and no value has come again.{}",
              when(tests_c, " These steps do not show whether $c$ is in the Mandelbrot set."));
  }
  steps.illustrate([&] { return orbit_figure(instance.start, orbit); });
}

}  // namespace showwork::mandelbrot
