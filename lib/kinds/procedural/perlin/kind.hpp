#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/perlin/noise.hpp"

namespace showwork::perlin {

Kind kind();

const KeySet& keys();
Instance read(Node problem);
/// As a key of `gradients`: "1,-2".
std::string key_of(const Site& site);

Record answers_of(const Octaves& octaves);

void narrate(const Instance& instance, const Octaves& octaves, Steps& steps);
/// "₁₀".
std::string subscript_of(std::size_t corner, std::size_t dimensions);

std::optional<Figure> cell_figure(const Sample& sample);
std::optional<Figure> field_figure(const Instance& instance, const Sample& sample);
std::optional<Figure> question_figure(const Instance& instance, const Sample& sample);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::perlin
