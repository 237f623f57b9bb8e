#include "base/lazy.hpp"
#include "base/strings.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "marking/effort.hpp"
#include "sheet/labelled_items.hpp"
#include "sheet/read_number.hpp"
#include "solution/places.hpp"

namespace showwork::perlin {
namespace {

/// The corner that the digits of a label name: `d10`, `δ₁₀`, `w[1,0]`.
std::size_t corner_labelled(std::string_view label, std::size_t dimensions) {
  std::string digits = replace_all(replace_all(label, "₀", "0"), "₁", "1");
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  if (digits.size() != dimensions || digits.find_first_not_of("01") != nowhere) return nowhere;
  return (digits[0] == '1' ? 1 : 0) + (dimensions == 2 && digits[1] == '1' ? 2 : 0);
}

Part corners_part(std::size_t dimensions, std::string name, int points, const Text& what) {
  return {.name = std::move(name),
          .points = points,
          .prompt = compose("{} of the point's cell, in the order {}.", what,
                            dimensions == 1 ? "left, right"
                                            : "00, 10, 01, 11: lower left, lower right, upper "
                                              "left, upper right"),
          .example = dimensions == 1 ? "2/7, 5/7" : "1/7, 3/7, 0.19, 0.24",
          .read = [dimensions](std::string_view text, const Lexicon&) -> std::optional<Value> {
            const auto items = labelled_items(
                text, corner_count(dimensions),
                [&](std::string_view label) { return corner_labelled(label, dimensions); });
            if (!items) return std::nullopt;
            return list_of(*items, read_number);
          },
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
          .prompt = compose("The sum over {}.", amount(instance.octaves, "octave")),
          .example = "0.4375",
          .aliases = {"perlin", "perlin(q)", "sum", "total"},
          .follows = {from_noise, from_corners(key, later_octaves)}};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Lazy<Octaves> key([&instance] { return octaves_of(instance); });
  Part dots = corners_part(instance.dimensions(), "dots", 4, "The dot products at the corners");
  dots.aliases = {"dot products", "deltas", "delta", "δ"};
  Part weights = corners_part(instance.dimensions(), "weights", 2, "The weights of the corners");
  weights.aliases = {"w", "faded weights"};
  Part noise{.name = "noise",
             .points = 2,
             .prompt = "The noise at the point, without further octaves.",
             .example = "-0.3125",
             .aliases = calls_of("noise", instance.point),
             .follows = {from_corners(key, [] { return Number(); })}};
  noise.aliases.insert(noise.aliases.end(), {"noise(q)", "noise(x,y)", "noise(x, y)", "noise(x)"});
  return {
      .parts = {std::move(dots), std::move(weights), std::move(noise), value_part(instance, key)}};
}

}  // namespace showwork::perlin
