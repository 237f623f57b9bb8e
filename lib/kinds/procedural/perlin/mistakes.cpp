#include <functional>

#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

/// Changes the offset, gradient or weight of corner k, given the point's place within the cell.
using Slip = std::function<void(Corner& corner, std::size_t k, const Vector& local)>;

Method slipping(Octaves octaves, const Slip& slip) {
  for (Sample& sample : octaves.samples) {
    const Vector local = sample.local();
    for (std::size_t k = 0; k < sample.corners.size(); ++k) {
      Corner& corner = sample.corners[k];
      slip(corner, k, local);
      if (corner.gradient) corner.dot = dot(corner.offset, *corner.gradient);
    }
  }
  return giving({answers_of(octaves)});
}

Slip easing_by(Number (*ease)(const Number&)) {
  return [ease](Corner& corner, std::size_t k, const Vector& local) {
    corner.weight = weight_of(k, local, ease);
  };
}

Method valuing(const Number& value) { return giving({{{"value", value}}}); }

Mistake corners_swapped(Sample sample) {
  std::swap(sample.corners[1], sample.corners[2]);
  return {.id = "corners-swapped",
          .explanation = "The corners are out of order: 10, at the lower right, comes before 01.",
          .method = giving({{{"dots", sample.dots()}, {"weights", sample.weights()}}}),
          .is_slip = true};
}

void add_octave_mistakes(const Instance& instance, const Octaves& key, std::vector<Mistake>& all) {
  Number amplitudes;
  Number noises;
  for (const Number& amplitude : key.amplitudes) amplitudes += amplitude;
  for (const Number& noise : key.noises()) noises += noise;
  all.push_back({"same-frequency", "Each octave samples the noise at twice the last one's point.",
                 valuing(amplitudes * key.first().noise())});
  all.push_back({"persistence-ignored", "Octave $i$ is multiplied by $pⁱ$ before it is added.",
                 valuing(noises)});
  all.push_back({"first-octave-scaled",
                 "The powers of $p$ start at $p⁰$, so the first octave counts in full.",
                 valuing(instance.persistence * key.value())});
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Octaves key = octaves_of(instance);
  std::vector<Mistake> all{
      {"offsets-reversed", "An offset runs from the corner to the point, not the other way.",
       slipping(key, [](Corner& corner, std::size_t,
                        const Vector&) { corner.offset = -corner.offset; })},
      {"one-offset", "Each corner has its own offset; that of the first was used for all.",
       slipping(key,
                [](Corner& corner, std::size_t, const Vector& local) { corner.offset = local; })},
      {"gradients-normalized", "The gradients are used as given, not scaled to length 1.",
       slipping(key,
                [](Corner& corner, std::size_t, const Vector&) {
                  if (corner.gradient && !corner.gradient->is_zero()) {
                    corner.gradient = unit(*corner.gradient);
                  }
                })},
      {"no-fade", "The weights are linear; each coordinate goes through the fade function first.",
       slipping(key, easing_by([](const Number& t) { return t; }))},
      {"cubic-fade", "That fades by $3t² − 2t³$; the fade function here is of degree 5.",
       slipping(key, easing_by([](const Number& t) { return t * t * (3 - 2 * t); }))},
      {"weights-reversed",
       "Each corner was given the opposite one's weight; the nearer weighs more.",
       slipping(key, easing_by([](const Number& t) { return fade(1 - t); }))},
  };
  if (instance.dimensions() == 2) all.push_back(corners_swapped(key.first()));
  if (key.samples.size() > 1) add_octave_mistakes(instance, key, all);
  return all;
}

}  // namespace showwork::perlin
