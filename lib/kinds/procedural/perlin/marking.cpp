#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

/// The digits and signs of a label: "10" for `d10`, `δ₁₀` and `w[1,0]`.
std::string numerals_of(std::string_view label) {
  return without(std::string(label), [](char c) { return !is_digit(c) && c != '-'; });
}

/// The items in the order of the corners, if each is labelled with a corner of `cell`.
std::optional<List> by_corners(const Record& labelled, const Site& cell) {
  const Names keys = mapped(corners_of(cell), key_of);
  return in_order(labelled, [&](std::string_view label) {
    return position_of(keys, numerals_of(label), numerals_of).value_or(nowhere);
  });
}

/// A corner is labelled by its position within the cell, or by its lattice point.
Reading read_corners(const Instance& instance, Reader& in) {
  const auto labelled = read_labelled(in, shape::number());
  const Site origin(instance.dimensions(), 0);
  if (!labelled || labelled->size() != corners_of(origin).size()) return std::nullopt;
  // For `left` or `upper right`.
  const auto corner_in_words = [](std::string_view label) -> std::size_t {
    const auto says = [&](std::string_view word) { return label.find(word) != nowhere; };
    const std::size_t row = says("upper") || says("top") ? 1 : 0;
    return says("left") == says("right") ? nowhere : 2 * row + (says("right") ? 1 : 0);
  };
  auto items = by_corners(*labelled, origin);
  if (!items) items = by_corners(*labelled, cell_of(instance.lattice, instance.point));
  if (!items) items = in_order(*labelled, corner_in_words);
  return items ? Reading(*items) : std::nullopt;
}

/// The answers if `change(corner, k, local)` alters the offset, gradient or weight of each corner
/// k. `local` is the point's position within the cell.
template <class Change>
Answers with_corners(Octaves octaves, Change change) {
  for (Sample& sample : octaves.samples) {
    const Vector local = sample.local();
    for (std::size_t k = 0; k < sample.corners.size(); ++k) {
      Corner& corner = sample.corners[k];
      change(corner, k, local);
      if (corner.gradient) corner.dot = dot(corner.offset, *corner.gradient);
    }
  }
  return answers_of(octaves);
}

Answers with_fade(const Octaves& octaves, Number (*ease)(const Number&)) {
  return with_corners(octaves, [ease](Corner& corner, std::size_t k, const Vector& local) {
    corner.weight = weight_of(k, local, ease);
  });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const bool on_a_line = instance.dimensions() == 1;
  const char* in_plane = "00, 10, 01, 11: lower left, lower right, upper left, upper right";
  for (Part* part : {&rubric[&Answers::dots], &rubric[&Answers::weights]}) {
    part->ask += compose(" Use the order {}.", on_a_line ? "left, right" : in_plane);
    part->example = on_a_line ? "2/7, 5/7" : "1/7, 3/7, 0.19, 0.24";
    part->notation.read = [&instance](Reader& in) {
      return maybe_bracketed(in, std::bind_front(read_corners, std::cref(instance)));
    };
    part->judge = judge::worked_positions("corner");
  }
  append(rubric[&Answers::noise].aliases, calls_of("noise", instance.point));
  Part& value = rubric[&Answers::value];
  value.ask += compose(" Use {} and the persistence $p = {}$.", amount(instance.octaves, "octave"),
                       instance.persistence);
  if (instance.octaves == 1 || instance.persistence == 0) value.points = 0;

  const Lazy<Octaves> key([&instance] { return octaves_of(instance); });
  const auto later_octaves = [key] { return key->value() - key->first().noise(); };
  const auto are_worked_out = [key](const Vector& dots, const Vector& weights) {
    return looks_worked_out(dots, key->first().dots()) &&
           looks_worked_out(weights, key->first().weights());
  };
  const auto corners = from(&Answers::dots, &Answers::weights);
  const auto noise_of = [](const Vector& dots, const Vector& faded) { return dot(dots, faded); };
  const auto value_of = [later_octaves](const Number& noise) { return noise + later_octaves(); };
  const auto value_by_corners = [=](const auto&... own) { return value_of(noise_of(own...)); };
  // If the later octaves add nothing, any number that is written twice would follow.
  const auto takes_work = [later_octaves](const Number&) { return later_octaves() != 0; };
  follow(rubric, &Answers::noise, corners, noise_of, are_worked_out);
  follow(rubric, &Answers::value, from(&Answers::noise), value_of, takes_work);
  follow(rubric, &Answers::value, corners, value_by_corners, are_worked_out);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Octaves key = octaves_of(instance);
  found.add("offsets-reversed",
            "An offset goes from the corner to the point, not from the point to the corner.",
            with_corners(key, [](Corner& corner, auto&...) { corner.offset = -corner.offset; }));
  const auto first_offset = [](Corner& at, std::size_t, const Vector& local) { at.offset = local; };
  found.add("one-offset",
            "The first corner's offset was used for every corner. Each has its own offset.",
            with_corners(key, first_offset));
  found.add("gradients-normalized", "The gradients were scaled to length 1. Use them as given.",
            with_corners(key, [](Corner& at, auto&...) {
              if (at.gradient && !at.gradient->is_zero()) at.gradient = unit(*at.gradient);
            }));
  found.add("no-fade",
            "These weights are linear. Apply the fade function to each coordinate first.",
            with_fade(key, [](const Number& t) { return t; }));
  found.add("cubic-fade",
            "The fade function $3t² − 2t³$ was used. The one in this problem has degree 5.",
            with_fade(key, [](const Number& t) { return t * t * (3 - 2 * t); }));
  found.add("weights-reversed",
            "Each corner was given the weight of the opposite corner. The nearer corner has the "
            "greater weight.",
            with_fade(key, [](const Number& t) { return fade(1 - t); }));
  if (instance.dimensions() == 2) {
    Sample swapped = key.first();
    std::swap(swapped.corners[1], swapped.corners[2]);
    found.add_slip("corners-swapped",
                   "The corners are in the wrong order: 10, at the lower right, comes before 01.",
                   Answers{swapped.dots(), swapped.weights()});
  }
  if (key.samples.size() == 1) return;
  found.add("same-frequency",
            "Every octave used the same point. Octave $i$ uses $2ⁱ$ times the point.",
            {.value = total_of(key.amplitudes) * key.first().noise()});
  found.add("persistence-ignored",
            "The persistence was left out. Octave $i$ is multiplied by $pⁱ$ before it is added.",
            {.value = total_of(key.noises())});
  found.add("first-octave-scaled",
            "The powers of $p$ start at $p⁰$, so the first octave is not scaled.",
            {.value = instance.persistence * key.value()});
}

}  // namespace showwork::perlin
