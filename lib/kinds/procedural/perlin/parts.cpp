#include "core/base/lazy.hpp"
#include "core/base/unicode.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "marking/answers/labelled_items.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/judges/worked_out.hpp"
#include "output/solution/places.hpp"

namespace showwork::perlin {
namespace {

/// Only its digits and signs: "10" for `d10`, `δ₁₀` and `w[1,0]`.
std::string numerals_of(std::string_view label) {
  std::string numerals;
  while (!label.empty()) {
    const char32_t c = take_character(label);
    if (c >= U'0' && c <= U'9') numerals += static_cast<char>(c);
    if (c >= U'₀' && c <= U'₉') numerals += static_cast<char>('0' + c - U'₀');
    if (c == U'-' || c == U'−' || c == U'₋') numerals += '-';
  }
  return numerals;
}

/// The items in the order of the corners, if each is labelled with a corner of `cell`.
std::optional<Pieces> labelled_corners(std::string_view text, const Site& cell) {
  const std::size_t count = corner_count(cell.size());
  return labelled_items(text, count, [&](std::string_view label) {
    for (std::size_t k = 0; k < count; ++k) {
      if (numerals_of(label) == numerals_of(key_of(corner_of(cell, k)))) return k;
    }
    return nowhere;
  });
}

/// The same, if each is labelled in words: `left`, `upper right`.
std::optional<Pieces> corners_in_words(std::string_view text, std::size_t dimensions) {
  return labelled_items(text, corner_count(dimensions), [](std::string_view label) {
    const std::string words = fold_case(label);
    const auto says = [&](std::string_view word) { return words.find(word) != nowhere; };
    const std::size_t row = says("upper") || says("top") ? 1 : 0;
    return says("left") == says("right") ? nowhere : 2 * row + (says("right") ? 1 : 0);
  });
}

/// A corner is labelled by its place within the cell, or by its lattice point.
std::optional<Value> read_corners(std::string_view text, const Instance& instance) {
  auto items = labelled_corners(text, Site(instance.dimensions(), 0));
  if (!items) items = labelled_corners(text, cell_of(instance.lattice, instance.point));
  if (!items) items = corners_in_words(text, instance.dimensions());
  if (!items) return std::nullopt;
  return list_of(*items, read_number);
}

Part corners_part(const Instance& instance, std::string name, int points, const Text& what) {
  const bool on_a_line = instance.dimensions() == 1;
  return {.name = std::move(name),
          .points = points,
          .ask = compose("{} of the point's cell, in the order {}.", what,
                         on_a_line ? "left, right"
                                   : "00, 10, 01, 11: lower left, lower right, upper "
                                     "left, upper right"),
          .example = on_a_line ? "2/7, 5/7" : "1/7, 3/7, 0.19, 0.24",
          .read = [&instance](std::string_view text,
                              const Lexicon&) { return read_corners(text, instance); },
          .judge = judge::worked_positions("corner")};
}

/// From the student's dots and weights: their noise, plus what `further` gives.
template <class Further>
Follow from_corners(const Lazy<Octaves>& key, const Further& further) {
  return {.from = {"dots", "weights"},
          .derive = [further](const Record& own) -> std::optional<Value> {
            return dot(own[0].value.vector(), own[1].value.vector()) + further();
          },
          .is_attempt =
              [key](const Record& own) {
                return looks_worked_out(own[0].value, key->first().dots()) &&
                       looks_worked_out(own[1].value, key->first().weights());
              }};
}

Part value_part(const Instance& instance, const Lazy<Octaves>& key) {
  const auto later_octaves = [key] { return key->value() - key->first().noise(); };
  const Follow from_noise{.from = {"noise"},
                          .derive = [later_octaves](const Record& own) -> std::optional<Value> {
                            return own[0].value.number() + later_octaves();
                          },
                          // If they add nothing, any number written twice would follow.
                          .is_attempt =
                              [later_octaves](const Record& own) {
                                return !own[0].value.is_none() && later_octaves() != 0;
                              }};
  return {.name = "value",
          .points = instance.octaves > 1 && instance.persistence != 0 ? 3 : 0,
          .ask = compose("The sum over {}.", amount(instance.octaves, "octave")),
          .example = "0.4375",
          .aliases = {"perlin", "perlin(q)", "sum", "total"},
          .follows = {from_noise, from_corners(key, later_octaves)}};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Lazy<Octaves> key([&instance] { return octaves_of(instance); });
  Part dots = corners_part(instance, "dots", 4, "The dot products at the corners");
  dots.aliases = {"dot products", "deltas", "delta", "δ"};
  Part weights = corners_part(instance, "weights", 2, "The weights of the corners");
  weights.aliases = {"w", "faded weights"};
  Part noise{.name = "noise",
             .points = 2,
             .ask = "The noise at the point, without further octaves.",
             .example = "-0.3125",
             .aliases = calls_of("noise", instance.point),
             .follows = {from_corners(key, [] { return Number(); })}};
  noise.aliases.insert(noise.aliases.end(), {"noise(q)", "noise(x,y)", "noise(x, y)", "noise(x)"});
  return {
      .parts = {std::move(dots), std::move(weights), std::move(noise), value_part(instance, key)}};
}

}  // namespace showwork::perlin
