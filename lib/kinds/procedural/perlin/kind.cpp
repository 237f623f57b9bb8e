#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

constexpr std::string_view example = R"({
  "kind": "perlin",
  "title": "Two octaves of noise",
  "gradients": {"0,0": [1, 1], "1,0": [-1, 1], "0,1": [1, 0], "1,1": [-1, -1]},
  "period": 2,
  "point": ["3/4", "1/2"],
  "octaves": 2
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"dots", shape::list(shape::number()),
       "For the corners 00, 10, 01 and 11 of the point's cell (in one dimension, 0 and 1): the "
       "gradient, dotted with the offset from the corner to the point."},
      {"weights", shape::list(shape::number()), "The faded weights of the same corners."},
      {"noise", shape::number(), "The sum of the dots, each times its weight."},
      {"value", shape::number(), "The sum of p^i noise(2^i point) over the octaves, from i = 0."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Octaves octaves = octaves_of(instance);
  if (steps != nullptr) narrate(instance, octaves, *steps);
  return {answers_of(octaves)};
}

}  // namespace

Record answers_of(const Octaves& octaves) {
  const Sample& first = octaves.first();
  return {{"dots", first.dots()},
          {"weights", first.weights()},
          {"noise", first.noise()},
          {"value", octaves.value()}};
}

static LegacyKind old_kind() {
  return {
      .name = "perlin",
      .subject = "Procedural geometry",
      .summary = "Evaluate Perlin noise at a point: dot products, faded weights and octaves",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::perlin
