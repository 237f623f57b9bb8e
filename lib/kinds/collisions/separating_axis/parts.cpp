#include <algorithm>

#include "core/base/lazy.hpp"
#include "kinds/collisions/separating_axis/kind.hpp"
#include "marking/answers/phrases.hpp"
#include "output/solution/decimals.hpp"

namespace showwork::separating_axis {
namespace {

bool separates(const Instance& instance, const Vector& axis) {
  return !axis.is_zero() && push_along(instance, axis) <= 0;
}

/// Half a unit in the last place of a number with decimals; 0 for any other, which is not rounded.
Rational rounding_error(const Number& written) {
  constexpr int most_places = 9;
  if (!written.is_rational() || written.is_integer()) return 0;
  for (int places = 2; places <= most_places; ++places) {
    const Rational unit = pow(Rational(10), -places);
    if ((written.rational() / unit).is_integer()) return unit / 2;
  }
  return 0;
}

/// The vector itself, and the farthest ones that it may have been rounded from.
std::vector<Vector> readings_of(const Vector& written, const Precision& precision) {
  std::vector<Vector> readings{written};
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Rational error = rounding_error(written[i]);
    const std::size_t known = readings.size();
    for (const Rational& step : {-error, error}) {
      if (step == 0 || !precision.accepts(written[i], written[i] + step)) continue;
      for (std::size_t j = 0; j < known; ++j) {
        readings.push_back(readings[j] + step * Vector::basis(written.size(), i));
      }
    }
  }
  return readings;
}

Judge axis_judge(const Instance& instance) {
  const Lazy<Separation> separation([&instance] { return separate(instance); });
  return [&instance, separation](const Value& given, const Value& right,
                                 const Standard& standard) -> Judgement {
    const Vector axis = given.vector();
    const std::size_t size = instance.dimensions();
    if (axis.size() != size || axis.is_zero()) {
      return {0, plain_fault(compose("an axis has {} coordinates here, not all 0", size))};
    }
    const auto is_multiple = [&](const Value& of) {
      return same_up_to(Factor::nonzero)(given, of, standard);
    };
    // Where the shapes touch, only exact directions separate them, and rounding leaves those.
    const auto is_this = [&](const Trial& one) {
      return one.separates() && is_multiple(one.axis());
    };
    const auto works = [&](const Vector& reading) { return separates(instance, reading); };
    if (is_multiple(right) || std::ranges::any_of(readings_of(axis, standard.precision), works) ||
        std::ranges::any_of(separation->trials, is_this)) {
      return {};
    }
    const Shadow a = shadow_of(instance.a, axis);
    const Shadow b = shadow_of(instance.b, axis);
    const Text shadows = compose("$[{}, {}]$ and $[{}, {}]$", a.low, a.high, b.low, b.high);
    return {0, Fault{.correction =
                         compose("on this axis the shadows {} overlap; one that separates is {}",
                                 in_decimals(shadows), right.vector())}};
  };
}

/// `x`, `y-axis`, `the z axis`.
OwnReader coordinate_axis_reader(std::size_t size) {
  Phrases names;
  for (std::size_t i = 0; i < size; ++i) {
    const std::string letter{"xyz"[i]};
    for (const std::string& name : {letter, letter + " axis", "the " + letter + " axis"}) {
      names.emplace_back(name, Vector::basis(size, i));
    }
  }
  return reader_of(std::move(names));
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  return {.parts = {{.name = "axis_count",
                     .points = 1,
                     .ask = "The number of axes to try at worst, before any that are parallel or "
                            "zero are dropped.",
                     .example = "42",
                     .aliases = {"axes", "number of axes", "count"}},
                    {.name = "overlap",
                     .points = 1,
                     .ask = "Do the two overlap?",
                     .aliases = {"overlaps", "overlapping", "collide", "collision"},
                     .read = reader_of({{"overlap", true},
                                        {"they overlap", true},
                                        {"no overlap", false},
                                        {"do not overlap", false},
                                        {"they do not overlap", false},
                                        {"touching", false},
                                        {"they only touch", false},
                                        {"apart", false},
                                        {"separated", false}})},
                    {.name = "axis",
                     .points = 2,
                     .ask = "Any axis that separates them, as a vector of any length; or none.",
                     .example = instance.is_flat() ? "(17, -40)" : "(17, -40, 9)",
                     .aliases = {"separating axis", "n"},
                     .read = coordinate_axis_reader(instance.dimensions()),
                     .judge = axis_judge(instance)},
                    {.name = "depth",
                     .points = 2,
                     .ask = "The length of the shortest move that parts them; 0 if they do not "
                            "overlap.",
                     .example = "40/sqrt(17)",
                     .aliases = {"penetration", "penetration depth"}}},
          .conventions = {"Shapes or shadows that only touch do not overlap."}};
}

}  // namespace showwork::separating_axis
