#include "kinds/procedural/fractal_dim/own_dimension.hpp"

#include <cmath>
#include <functional>

#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/growth.hpp"

namespace showwork::fractal_dim {
namespace {

std::optional<Similarity> of_ratios(const std::vector<Ratio>& ratios) {
  if (first_unequal(ratios)) return std::nullopt;
  return similarity(ratios.size(), ratios.front());
}

/// 1/6 for 0.17, and 1/√2 for 0.71.
Number unrounded(const Number& scale) {
  const double stretch = 1 / scale.to_double();
  for (const Number& guess :
       {Number(std::llround(stretch)), sqrt(Number(std::llround(stretch * stretch)))}) {
    if (guess > 1 && Precision().accepts(scale, 1 / guess)) return 1 / guess;
  }
  return scale;
}

Number to_places(const Number& value, int places) {
  const Rational shift = pow(Rational(10), places);
  return std::llround((value * shift).to_double()) / shift;
}

bool seems_whole(double value) { return std::abs(value - std::rint(value)) < 1e-9; }

bool within_factor_of_two(const Number& a, const Number& b) { return a <= 2 * b && b <= 2 * a; }

/// Values that were read off the figure, and that leave some logarithms to take.
bool is_attempt(const OwnCopies& own, const Similarity& right) {
  const double dimension = OwnCopies{own.copies, unrounded(own.scale)}.dimension().to_double();
  if (seems_whole(dimension) || seems_whole(1 / dimension)) return false;
  return own.copies == right.copies || unrounded(own.scale) == right.scale ||
         (within_factor_of_two(own.copies, right.copies) &&
          within_factor_of_two(own.scale, right.scale));
}

}  // namespace

std::optional<Similarity> similarity_of(const Instance& instance) {
  const Instance::Subject& subject = instance.subject;
  return instance.place.blame([&]() -> std::optional<Similarity> {
    if (const auto* given = std::get_if<EqualCopies>(&subject)) {
      return similarity(given->copies, given->scale);
    }
    if (const auto* system = std::get_if<LSystem>(&subject)) return find_growth(*system).similarity;
    if (const auto* generator = std::get_if<Generator>(&subject)) {
      return of_ratios(segment_ratios(*generator));
    }
    return of_ratios(std::get<std::vector<Ratio>>(subject));
  });
}

Number OwnCopies::dimension() const { return log_base(copies, 1 / scale); }

std::optional<OwnCopies> own_copies(const Record& given, const Similarity& right) {
  const auto number = [&](std::string_view part, const Number& otherwise) {
    const Value* value = find(given, part);
    if (value == nullptr) return otherwise;
    return value->is_none() ? Number() : value->number();
  };
  // Past these bounds no figure has such values, and their logarithms may not be told from 0.
  const auto is_growth = [](const Number& factor) {
    return factor.to_double() > 1 + 1e-6 && factor.to_double() < 1e9;
  };
  OwnCopies own{number("copies", right.copies), number("scale", right.scale)};
  if (is_growth(own.scale)) own.scale = 1 / own.scale;
  const bool sound = is_growth(own.copies) && own.scale > 0 && is_growth(1 / own.scale);
  return sound ? std::optional(own) : std::nullopt;
}

std::vector<Value> right_dimensions(const Record& given, const Similarity& right) {
  std::vector<Value> dimensions{right.dimension.value};
  const std::optional<OwnCopies> own = own_copies(given, right);
  if (!own || (own->copies == right.copies && own->scale == right.scale)) return dimensions;
  const Precision usual;
  if (usual.accepts(own->copies, right.copies) && usual.accepts(own->scale, right.scale)) {
    dimensions.emplace_back(own->dimension());
  }
  return dimensions;
}

std::vector<Follow> dimension_follows(const Lazy<Similarity>& right) {
  // The σ in the student's formula may be more or less rounded than the one that they wrote.
  const std::vector<std::function<Number(const Number&)>> forms{
      std::identity(), unrounded, [](const Number& scale) { return to_places(scale, 2); },
      [](const Number& scale) { return to_places(scale, 3); }};
  std::vector<Follow> follows;
  follows.reserve(forms.size());
  for (const auto& form : forms) {
    follows.push_back({.from = {"copies", "scale"},
                       .derive = [right, form](const Record& given) -> std::optional<Value> {
                         const OwnCopies own = *own_copies(given, *right);
                         const Number scale = form(own.scale);
                         if (!Precision().accepts(scale, own.scale) &&
                             !Precision().accepts(own.scale, scale)) {
                           return std::nullopt;
                         }
                         return Value(OwnCopies{own.copies, scale}.dimension());
                       },
                       .is_attempt =
                           [right](const Record& given) {
                             const auto own = own_copies(given, *right);
                             return own && is_attempt(*own, *right);
                           }});
  }
  return follows;
}

}  // namespace showwork::fractal_dim
