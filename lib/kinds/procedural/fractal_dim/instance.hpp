#pragma once

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "core/base/error.hpp"
#include "kinds/procedural/fractal_dim/generator.hpp"
#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "kinds/procedural/fractal_dim/similarity.hpp"

namespace showwork::fractal_dim {

struct EqualCopies {
  Number copies;
  Ratio scale;
};

struct Instance {
  using Subject = std::variant<EqualCopies, std::vector<Ratio>, LSystem, Generator>;

  Subject subject;
  Place place;  // Of the subject.
  std::size_t generations = 0;
  std::optional<Place> generations_place;  // None if the default stands.
};

}  // namespace showwork::fractal_dim
