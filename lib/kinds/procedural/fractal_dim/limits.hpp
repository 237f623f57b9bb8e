#pragma once

#include <cstddef>
#include <cstdint>

namespace showwork::fractal_dim::limits {

inline constexpr std::size_t ratios = 10'000;
inline constexpr std::size_t generator_points = 2'000;

/// The different symbols of an L-system, besides the turtle's commands.
inline constexpr std::size_t symbols = 100;
/// The axiom and the rules together, in symbols.
inline constexpr std::size_t system_length = 20'000;
inline constexpr std::int64_t angle_denominator = 1'000'000'000'000'000;

/// The generations that are spelled out, and their total length.
inline constexpr std::size_t generations = 100;
inline constexpr std::size_t spelled_bytes = 4'000'000;

/// The generations until the symbols' net turns repeat, and those times the system's length.
inline constexpr std::size_t phases = 4'000;
inline constexpr std::size_t phase_symbols = 2'000'000;
/// The period of symbols that draw in some generations and not in others.
inline constexpr std::size_t drawing_period = 6;
/// The arithmetic that finding N and σ may take, in operations on 512 bits.
inline constexpr double operations = 6e6;

/// A dimension is found exactly if it is a fraction whose terms are no larger.
inline constexpr int exact_term = 64;

/// The rules in a student's answer.
inline constexpr std::size_t own_rules = 8;

// Past these, a generation is not drawn.
inline constexpr std::size_t generations_drawn = 6;
inline constexpr std::size_t segments_drawn = 1'000;
inline constexpr std::size_t symbols_traced = 50'000;
inline constexpr std::size_t copies_drawn = 100;
// Past these, a figure leaves something out.
inline constexpr std::size_t segments_ticked = 64;
inline constexpr std::size_t segments_dotted = 40;
inline constexpr std::size_t copies_labelled = 12;

}  // namespace showwork::fractal_dim::limits
