#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/procedural/fractal_dim/draw.hpp"
#include "kinds/procedural/fractal_dim/growth.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"
#include "kinds/procedural/fractal_dim/narrate.hpp"

namespace showwork::fractal_dim {
namespace {

void report(Findings& findings, const Dimension& dimension) {
  findings.answer("dimension", dimension.value);
  if (dimension.overlaps) findings.warnings.push_back(overlap_warning(dimension));
}

void report(Findings& findings, const Similarity& similarity, Steps* steps) {
  if (steps != nullptr) narrate_dimension(*steps, similarity);
  findings.answer("copies", similarity.copies);
  findings.answer("scale", similarity.scale);
  report(findings, similarity.dimension);
}

/// Adds `draw(subject)`, if figures are wanted and there is one.
template <class Subject>
void illustrate(Steps* steps, std::optional<Figure> draw(const Subject&), const Subject& subject) {
  if (steps != nullptr) steps->illustrate([&] { return draw(subject); });
}

/// Generations that are too long are refused if they were asked for, and otherwise left out.
void report_generations(Findings& findings, const Instance& instance, const LSystem& system,
                        Steps* steps) {
  const std::vector<std::string> strings = spell_generations(system, instance.generations);
  if (strings.size() <= instance.generations && instance.generations_place) {
    instance.generations_place->fail(fmt::format(
        "these generations are longer than the limit of {} characters in all; ask for at most {}",
        grouped(limits::spelled_bytes), strings.size() - 1));
  }
  if (steps != nullptr) narrate_generations(*steps, strings);
  findings.answer("strings", list_of(strings));
}

Findings moran_findings(const std::vector<Ratio>& ratios, Steps* steps) {
  const Dimension dimension = solve_moran(ratios);
  if (steps != nullptr) narrate_moran(*steps, ratios, dimension);
  Findings findings;
  report(findings, dimension);
  return findings;
}

Findings findings_for(const EqualCopies& given, const Instance& /*instance*/, Steps* steps) {
  Findings findings;
  report(findings, similarity(given.copies, given.scale), steps);
  illustrate<EqualCopies>(steps, draw_generations, given);
  return findings;
}

Findings findings_for(const std::vector<Ratio>& ratios, const Instance& /*instance*/,
                      Steps* steps) {
  Findings findings = moran_findings(ratios, steps);
  illustrate<std::vector<Ratio>>(steps, draw_generations, ratios);
  return findings;
}

Findings findings_for(const LSystem& system, const Instance& instance, Steps* steps) {
  Findings findings{.warnings = warnings_about(system)};
  if (steps != nullptr) narrate_rules(*steps, system);
  report_generations(findings, instance, system, steps);
  illustrate<LSystem>(steps, draw_generations, system);
  const Growth growth = find_growth(system);
  if (steps != nullptr) narrate_growth(*steps, system, growth);
  report(findings, growth.similarity, steps);
  return findings;
}

Findings findings_for(const Generator& generator, const Instance& instance, Steps* steps) {
  const std::vector<Ratio> ratios = segment_ratios(generator);
  if (steps != nullptr) narrate_segments(*steps, generator, ratios);
  if (const auto odd_one = first_unequal(ratios)) {
    illustrate<Generator>(steps, draw_generations, generator);
    Findings findings = moran_findings(ratios, steps);
    findings.warnings.push_back(unequal_segments_warning(ratios, *odd_one));
    return findings;
  }
  Findings findings;
  if (const std::optional<Derivation> derivation = derive_rules(generator)) {
    if (steps != nullptr) narrate_derived_rules(*steps, generator, *derivation);
    illustrate(steps, draw_rules, *derivation);
    findings.answer("rules", rules_of(derivation->system));
    findings.answer("angle", derivation->system.angle);
    report_generations(findings, instance, derivation->system, steps);
    if (!derivation->along_chord) findings.warnings.push_back(off_chord_warning());
  } else {
    findings.warnings.push_back(no_common_angle_warning());
  }
  const Similarity found = similarity(ratios.size(), ratios.front());
  if (steps != nullptr) narrate_refinement(*steps, found);
  illustrate<Generator>(steps, draw_generations, generator);
  report(findings, found, steps);
  return findings;
}

}  // namespace

Findings solve(const Instance& instance, Steps* steps) {
  const auto solve_subject = [&](const auto& subject) {
    return findings_for(subject, instance, steps);
  };
  return instance.place.blame([&] { return std::visit(solve_subject, instance.subject); });
}

Record rules_of(const LSystem& system) {
  Record rules;
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) rules.push_back({letter.name, spell(system, letter.successor)});
  }
  return rules;
}

}  // namespace showwork::fractal_dim
