#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "kinds/procedural/fractal_dim/generator.hpp"
#include "kinds/procedural/fractal_dim/growth.hpp"
#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "kinds/procedural/fractal_dim/similarity.hpp"
#include "output/solution/solution.hpp"

namespace showwork::fractal_dim {

/// "`F`, `G` and `X`".
Text names_of(const LSystem& system, const Word& symbols);

/// The axiom, the rules, and what the symbols mean to the turtle.
void state_rules(Steps& steps, const LSystem& system);

// The working, a section at a time.
void narrate_rules(Steps& steps, const LSystem& system);
void narrate_generations(Steps& steps, const std::vector<std::string>& strings);
void narrate_growth(Steps& steps, const LSystem& system, const Growth& growth);
void narrate_segments(Steps& steps, const Generator& generator, const std::vector<Ratio>& ratios);
void narrate_derived_rules(Steps& steps, const Generator& generator, const Derivation& derivation);
void narrate_refinement(Steps& steps, const Similarity& similarity);
void narrate_dimension(Steps& steps, const Similarity& similarity);
void narrate_moran(Steps& steps, const std::vector<Ratio>& ratios, const Dimension& dimension);

/// Of the slips of the pen that would change the answer unseen.
std::vector<Warning> warnings_about(const LSystem& system);
Warning overlap_warning(const Dimension& dimension);
Warning unequal_segments_warning(const std::vector<Ratio>& ratios, std::size_t odd_one);
Warning off_chord_warning();
Warning no_common_angle_warning();

}  // namespace showwork::fractal_dim
