#pragma once

#include "core/spec/keys.hpp"

// Places on a line, in the plane or in space, and the parameters of curves through them.

namespace showwork {

namespace limits {
/// The length of the exact form of a number that is raised to high powers.
inline constexpr std::size_t parameter_characters = 200;
}  // namespace limits

namespace type {
/// A list of up to `most` numbers. A single number needs no list.
Type coordinates(std::size_t most);
}  // namespace type

Vector read_coordinates(Node node);
/// Fails unless there are `size` coordinates.
Vector read_coordinates(Node node, std::size_t size);

/// The same, for coordinates that polynomials are evaluated at. Fails at any that is too long.
Vector read_parameters(Node node);

}  // namespace showwork
