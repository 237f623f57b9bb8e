
#include "kinds/procedural/perlin/kind.hpp"
#include "marking/judges/worked_out.hpp"

namespace showwork::perlin {
namespace {

/// The digits and signs of a label: "10" for `d10`, `δ₁₀` and `w[1,0]`.
std::string numerals_of(std::string_view label) {
  std::string numerals(label);
  std::erase_if(numerals, [](char c) { return !is_digit(c) && c != '-'; });
  return numerals;
}

/// The items in the order of the corners, if each is labelled with a corner of `cell`.
std::optional<List> by_corners(const Record& labelled, const Site& cell) {
  return in_order(labelled, [&](std::string_view label) {
    for (std::size_t k = 0; k < corner_count(cell.size()); ++k) {
      if (numerals_of(label) == numerals_of(key_of(corner_of(cell, k)))) return k;
    }
    return nowhere;
  });
}

/// For `left` or `upper right`.
std::size_t corner_in_words(std::string_view label) {
  const auto says = [&](std::string_view word) { return label.find(word) != nowhere; };
  const std::size_t row = says("upper") || says("top") ? 1 : 0;
  return says("left") == says("right") ? nowhere : 2 * row + (says("right") ? 1 : 0);
}

/// A corner is labelled by its position within the cell, or by its lattice point.
Reading read_corners(const Instance& instance, Reader& in) {
  const auto labelled = read_labelled(in, shape::number());
  if (!labelled || labelled->size() != corner_count(instance.dimensions())) return std::nullopt;
  auto items = by_corners(*labelled, Site(instance.dimensions(), 0));
  if (!items) items = by_corners(*labelled, cell_of(instance.lattice, instance.point));
  if (!items) items = in_order(*labelled, corner_in_words);
  return items ? Reading(*items) : std::nullopt;
}

void mark_corners(const Instance& instance, Part& part) {
  const bool on_a_line = instance.dimensions() == 1;
  part.ask +=
      on_a_line
          ? " Use the order left, right."
          : " Use the order 00, 10, 01, 11: lower left, lower right, upper left, upper right.";
  part.example = on_a_line ? "2/7, 5/7" : "1/7, 3/7, 0.19, 0.24";
  part.notation.read = [&instance](Reader& in) {
    return maybe_bracketed(in, std::bind_front(read_corners, std::cref(instance)));
  };
  part.judge = judge::worked_positions("corner");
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

void add_octave_mistakes(const Instance& instance, const Octaves& key, Mistakes<Answers>& found) {
  const auto sum = [](const Vector& terms) {
    return std::accumulate(terms.begin(), terms.end(), Number());
  };
  found.add("same-frequency",
            "Every octave used the same point. Octave $i$ uses $2ⁱ$ times the point.",
            Answers{.value = sum(key.amplitudes) * key.first().noise()});
  found.add("persistence-ignored",
            "The persistence was left out. Octave $i$ is multiplied by $pⁱ$ before it is added.",
            Answers{.value = sum(key.noises())});
  found.add("first-octave-scaled",
            "The powers of $p$ start at $p⁰$, so the first octave is not scaled.",
            Answers{.value = instance.persistence * key.value()});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  mark_corners(instance, rubric[&Answers::dots]);
  mark_corners(instance, rubric[&Answers::weights]);
  std::ranges::copy(calls_of("noise", instance.point),
                    std::back_inserter(rubric[&Answers::noise].aliases));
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
  follow(
      rubric, &Answers::noise, from(&Answers::dots, &Answers::weights),
      [](const Vector& dots, const Vector& weights) { return dot(dots, weights); }, are_worked_out);
  follow(
      rubric, &Answers::value, from(&Answers::noise),
      [later_octaves](const Number& noise) { return noise + later_octaves(); },
      // If the later octaves add nothing, any number that is written twice would follow.
      [later_octaves](const Number&) { return later_octaves() != 0; });
  follow(
      rubric, &Answers::value, from(&Answers::dots, &Answers::weights),
      [later_octaves](const Vector& dots, const Vector& weights) {
        return dot(dots, weights) + later_octaves();
      },
      are_worked_out);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Octaves key = octaves_of(instance);
  found.add("offsets-reversed",
            "An offset goes from the corner to the point, not from the point to the corner.",
            with_corners(key, [](Corner& corner, auto&...) { corner.offset = -corner.offset; }));
  found.add(
      "one-offset", "The first corner's offset was used for every corner. Each has its own offset.",
      with_corners(
          key, [](Corner& corner, std::size_t, const Vector& local) { corner.offset = local; }));
  found.add("gradients-normalized", "The gradients were scaled to length 1. Use them as given.",
            with_corners(key, [](Corner& corner, auto&...) {
              std::optional<Vector>& gradient = corner.gradient;
              if (gradient && !gradient->is_zero()) gradient = unit(*gradient);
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
  if (key.samples.size() > 1) add_octave_mistakes(instance, key, found);
}

}  // namespace showwork::perlin
