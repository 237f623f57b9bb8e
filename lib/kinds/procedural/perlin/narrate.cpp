#include <algorithm>

#include "kinds/procedural/perlin/kind.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"
#include "output/solution/places.hpp"

namespace showwork::perlin {
namespace {

Text at_corner(const char* symbol, std::size_t corner, std::size_t dimensions) {
  return in_math((symbol + subscript_of(corner, dimensions)).c_str());
}

Text noise_at(const Vector& point) { return compose("$noise{}$", point); }

/// As `equals`, and with the size of an awkward fraction too.
Text comes_to(const Number& value) {
  const bool awkward = value.is_rational() && !(10'000 * value.rational()).is_integer();
  return awkward ? compose("$= {} ≈ {}$", value, rounded(value)) : equals(value);
}

void narrate_cell(const Lattice& lattice, const Sample& sample, Steps& steps) {
  const bool in_plane = sample.point.size() == 2;
  steps.heading("The cell");
  steps.say("The point $q = {}$ lies in the cell from {} to {}. Its place within that cell is",
            spelled(sample.point), spelled(place_of(sample.cell())),
            spelled(place_of(sample.corners.back().site)));
  steps.formula("{} = {} − {} = {}", in_plane ? "(x, y)" : "x", spelled(sample.point),
                in_plane ? Text(place_of(sample.cell())) : factor(sample.cell()[0]),
                spelled(sample.local()));
  if (is_on_cell_boundary(sample.point)) {
    steps.say("It is on the cell's boundary, where the cells that meet give the same noise. {}",
              sample.cell() == floor_of(sample.point)
                  ? "Rounding down chooses this one."
                  : "Rounding down would choose one whose gradients are not all given.");
  }
  if (!lattice.period.empty()) {
    steps.say("The lattice repeats, so a gradient is looked up modulo {}.",
              spelled(place_of(lattice.period)));
  }
}

void narrate_dots(const Sample& sample, Steps& steps) {
  steps.heading("Dot products");
  steps.only_for({"dots", "noise", "value"});
  steps.say("At each corner $c$, the offset $v = q − c$ meets the gradient $g$ in $δ = v·g$.");
  steps.add(tabulate({"Corner $c$", "Offset $v$", "Gradient $g$", "$δ = v·g$"},
                     sample.corners.size(), [&](std::size_t k) -> Table::Row {
                       const Corner& corner = sample.corners[k];
                       return {spelled(place_of(corner.site)), spelled(corner.offset),
                               spelled(corner.gradient.value()),
                               compose("${} = {} {}$", at_corner("δ", k, sample.point.size()),
                                       dot_product(corner.offset, corner.gradient.value()),
                                       equals(corner.dot))};
                     }));
  steps.illustrate([&] { return cell_figure(sample); });
}

void narrate_weights(const Sample& sample, Steps& steps) {
  const Vector& local = sample.local();
  const bool in_plane = local.size() == 2;
  steps.heading("Weights");
  steps.only_for({"weights", "noise", "value"});
  steps.say("The fade function is $ψ(t) = 6t⁵ − 15t⁴ + 10t³$, and $ψ(1 − t) = 1 − ψ(t)$.");
  for (std::size_t axis = 0; axis < local.size(); ++axis) {
    const Number& t = local[axis];
    const char* letter = axis == 0 ? "x" : "y";
    steps.formula("ψ({}) = 6({})⁵ − 15({})⁴ + 10({})³ {}", letter, t, t, t, equals(fade(t)));
    steps.formula("ψ(1 − {}) {}", letter, equals(1 - fade(t)));
  }
  steps.say("The nearer a corner is, the more it weighs.{}",
            in_plane ? " The two axes multiply: $Ψ(s, t) = ψ(s)·ψ(t)$." : "");
  for (std::size_t k = 0; k < sample.corners.size(); ++k) {
    const auto faded = [&](std::size_t axis) {
      return factor(fade(is_far(k, axis) ? local[axis] : 1 - local[axis]));
    };
    const char* x = is_far(k, 0) ? "x" : "1 − x";
    const char* y = is_far(k, 1) ? "y" : "1 − y";
    steps.formula(
        "{} = {} {}", at_corner("w", k, local.size()),
        in_plane ? compose("Ψ({}, {}) = {}·{}", x, y, faded(0), faded(1)) : compose("ψ({})", x),
        equals(sample.corners[k].weight));
  }
}

void narrate_noise(const Instance& instance, const Sample& sample, Steps& steps) {
  steps.heading("The noise");
  steps.only_for({"noise", "value"});
  steps.formula("noise(q) = {}", instance.dimensions() == 1
                                     ? "w₀·δ₀ + w₁·δ₁"
                                     : "w₀₀·δ₀₀ + w₁₀·δ₁₀ + w₀₁·δ₀₁ + w₁₁·δ₁₁");
  steps.formula("{} = {} {}", noise_at(sample.point), dot_product(sample.weights(), sample.dots()),
                comes_to(sample.noise()));
  steps.illustrate([&] { return field_figure(instance, sample); });
}

void narrate_later_sample(const Sample& sample, std::size_t octave, Steps& steps) {
  if (std::ranges::none_of(sample.corners, &Corner::matters)) {
    steps.say("Octave {} is at the lattice point {}, where the noise is 0 whatever the gradient.",
              octave, spelled(sample.point));
    return;
  }
  std::vector<Corner> corners = sample.corners;
  const bool fewer = std::erase_if(corners, [](const Corner& c) { return !c.matters(); }) > 0;
  steps.say("Octave {} is at {}.{}", octave, spelled(sample.point),
            fewer ? " That is on a lattice line, and corners off the line weigh 0." : "");
  steps.add(tabulate({"Corner $c$", "Offset $v$", "Gradient $g$", "$δ$", "$w$"}, corners.size(),
                     [&](std::size_t k) -> Table::Row {
                       const Corner& corner = corners[k];
                       return {spelled(place_of(corner.site)), spelled(corner.offset),
                               spelled(corner.gradient.value()), corner.dot, corner.weight};
                     }));
  const Sample rest{sample.point, corners};
  steps.formula("{} = {} {}", noise_at(sample.point), dot_product(rest.weights(), rest.dots()),
                comes_to(sample.noise()));
}

void narrate_octaves(const Instance& instance, const Octaves& octaves, Steps& steps) {
  constexpr std::size_t most_in_full = 5;
  const std::size_t count = octaves.samples.size();
  steps.heading("Octaves");
  steps.only_for({"value"});
  if (count == 1) {
    steps.say("{}, so the value is the noise itself.",
              instance.octaves == 1 ? "There is one octave"
                                    : "The persistence is 0, and later octaves add nothing");
    return;
  }
  steps.say(
      "Each octave doubles the frequency, and multiplies the amplitude by the persistence "
      "$p = {}$. The value is the sum of $pⁱ·noise(2ⁱ·q)$ for $i$ from 0 to {}.",
      instance.persistence, count - 1);
  for (std::size_t i = 1; i < std::min(count, most_in_full); ++i) {
    narrate_later_sample(octaves.samples[i], i, steps);
  }
  if (count > most_in_full) steps.say("The rest are found in the same way.");
  const Vector noises = octaves.noises();
  steps.add(tabulate({"$i$", "$2ⁱ·q$", "Noise", "$pⁱ$", "Product"}, count,
                     [&](std::size_t i) -> Table::Row {
                       return {i, spelled(octaves.samples[i].point), noises[i],
                               octaves.amplitudes[i], octaves.amplitudes[i] * noises[i]};
                     }));
  steps.say("The products add up to");
  steps.formula("value {}", comes_to(octaves.value()));
}

}  // namespace

std::string subscript_of(std::size_t corner, std::size_t dimensions) {
  std::string digits;
  for (std::size_t axis = 0; axis < dimensions; ++axis) digits += is_far(corner, axis) ? "₁" : "₀";
  return digits;
}

void narrate(const Instance& instance, const Octaves& octaves, Steps& steps) {
  narrate_cell(instance.lattice, octaves.first(), steps);
  narrate_dots(octaves.first(), steps);
  narrate_weights(octaves.first(), steps);
  narrate_noise(instance, octaves.first(), steps);
  narrate_octaves(instance, octaves, steps);
}

}  // namespace showwork::perlin
