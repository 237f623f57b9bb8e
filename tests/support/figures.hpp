#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "kinds/framework/kind.hpp"
#include "output/figure/picture.hpp"

namespace showwork::testing {

/// The file that `showwork generate` prints. `options` is a JSON object.
std::string generated(const Kind& kind, std::uint64_t seed, std::string_view options = "{}");

/// Without white space or quotes, to compare a file with a short literal.
std::string squeezed(std::string file);

/// The question for the answers that are asked.
Question question_of(const Kind& kind, std::string_view json);

/// The paragraphs, formulas and items, end to end.
std::string words_of(const Steps& steps);

/// The question's figure and then the solution's, laid out.
std::vector<Picture> pictures_of(const Kind& kind, std::string_view json);

}  // namespace showwork::testing
