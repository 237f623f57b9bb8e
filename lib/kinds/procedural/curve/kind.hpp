#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/curve/curve.hpp"

namespace showwork::curve {

inline constexpr Keywords<Form, 4> forms{{{{"linear", Form::linear},
                                           {"hermite", Form::hermite},
                                           {"bezier", Form::bezier},
                                           {"cubic", Form::cubic}}}};

/// Past this degree, the working has no room for the matrices or for de Casteljau's rounds.
inline constexpr std::size_t highest_in_full = 6;

Kind kind();

const KeySet& keys();
Instance read(Node problem);

/// What the curve is, with all its data.
void state_curve(const Curve& curve, Steps& steps);
/// "a·t³ + b·t² + c·t + d".
Text general_polynomial(std::size_t degree);
void narrate(const Instance& instance, Steps& steps);

std::optional<Figure> curve_figure(const Instance& instance);
std::optional<Figure> casteljau_figure(const Curve& curve, const Number& t);
std::optional<Figure> question_figure(const Curve& curve);

/// Reads coefficients that have letters, or that stand in polynomials.
std::optional<Value> read_coefficients(std::string_view text, const Curve& curve,
                                       const Lexicon& lexicon);
/// A list for each coordinate becomes a vector for each power, and zeros at either end are put
/// back.
Value tidy_coefficients(const Value& given, const Curve& curve);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::curve
