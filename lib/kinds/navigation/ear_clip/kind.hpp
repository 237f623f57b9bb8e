#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/navigation/ear_clip/clipping.hpp"

namespace showwork::ear_clip {

namespace limits {
/// The vertices, times the digits of the longest coordinate.
inline constexpr std::size_t digits = 25'000;
}  // namespace limits

Kind kind();

const KeySet& keys();
Instance read(Node problem);
/// With the vertices called v0, v1, and so on.
Instance instance_of(Polygon polygon);

Record answers_of(const Clipping& clipping);

void narrate(const Instance& instance, const Clipping& clipping, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
/// The definitions and the tie rules that decide the answers, a paragraph each.
std::vector<Text> conventions(const Instance& instance);
Text vertex_text(const Instance& instance, std::size_t vertex);
/// "(v0, v3)".
Text tuple_text(const Instance& instance, std::span<const std::size_t> vertices);
/// "reflex", "its triangle holds v3", "an ear".
Text verdict_text(const Instance& instance, const EarTest& test);

std::optional<Figure> polygon_figure(const Instance& instance);
std::optional<Figure> cuts_figure(const Instance& instance, const Clipping& clipping);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);

LegacyGenerator generator();

}  // namespace showwork::ear_clip
