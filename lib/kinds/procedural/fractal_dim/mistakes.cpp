#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/own_dimension.hpp"

namespace showwork::fractal_dim {
namespace {

/// The dimensions that the forms of a wrong formula give.
using WrongFormula = std::vector<Number> (*)(const OwnCopies&);

std::vector<Number> inverted(const OwnCopies& own) {
  const Number dimension = own.dimension();
  return {1 / dimension, -dimension, -1 / dimension};
}

/// With no logarithms, or with one of the whole quotient.
std::vector<Number> divided(const OwnCopies& own) {
  const Number quotient = own.copies * own.scale;
  return {quotient, own.copies / own.scale, 1 / quotient, ln(quotient), log_base(quotient, 10)};
}

/// `formula` on the right N and σ, and on the student's own.
std::vector<Value> dimensions_by(WrongFormula formula, const Record& given,
                                 const Similarity& right) {
  std::vector<Value> dimensions;
  for (const auto& own : {own_copies({}, right), own_copies(given, right)}) {
    if (!own) continue;
    for (const Number& dimension : formula(*own)) {
      if (dimension != own->dimension()) dimensions.emplace_back(dimension);
    }
  }
  return dimensions;
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const std::optional<Similarity> similarity = similarity_of(instance);
  if (!similarity) return {};
  const auto by = [right = *similarity](WrongFormula formula) -> Method {
    return [right, formula](std::string_view part, const Record& given) -> std::vector<Value> {
      if (part == "dimension") return dimensions_by(formula, given, right);
      if (part == "scale" && formula == inverted) return {1 / right.scale};
      return {};
    };
  };
  return {
      {"ratio-inverted",
       "A ratio is upside down. $σ$ is the size of a copy over that of the whole, and the "
       "logarithm of the number of copies goes on top: $D = log N / log(1/σ)$.",
       by(inverted)},
      {"copies-over-scale",
       "The number of copies and the scale were divided as they stand. Take the logarithm of each "
       "first: $D = log N / log(1/σ)$.",
       by(divided)},
  };
}

}  // namespace showwork::fractal_dim
