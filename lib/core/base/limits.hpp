#pragma once

#include "core/base/prelude.hpp"

/// The limits that hold for every problem. docs/limits.md states them, with each kind's own.
namespace showwork::limits {

inline constexpr std::size_t file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t output_bytes = std::size_t{256} << 20;

/// For reading one problem, for solving it, and for marking one answer (see work.hpp).
inline constexpr std::size_t work_steps = 300'000'000;

/// Lists and objects within one another, and brackets within a number.
inline constexpr std::size_t nesting = 200;
inline constexpr std::size_t json_values = 30'000'000;
inline constexpr std::size_t name_bytes = 1'000;

/// The length of one number or expression, as typed.
inline constexpr std::size_t number_bytes = 2'500;
/// The digits of a numerator or denominator that is read.
inline constexpr std::size_t number_digits = 1'000;
/// No number that is read exceeds ten to this power.
inline constexpr int number_magnitude = 100;
/// A sum of more square roots than this becomes an approximation.
inline constexpr std::size_t exact_roots = 24;

/// A table of the working says how many rows it leaves out past this. Answers are always whole.
inline constexpr std::size_t table_rows = 20'000;
/// The same for a table that only explains.
inline constexpr std::size_t working_rows = 400;

}  // namespace showwork::limits
