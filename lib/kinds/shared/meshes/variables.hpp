#pragma once

#include "math/mesh/dcel.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// A variable of our pseudocode, and what to call it if the mesh has taken its letter.
struct Variable {
  std::string_view letter;
  std::string_view word;
};

/// Renames those whose letter is also a vertex or a half-edge, in all the code from step `begin`
/// on.
void rename_variables(const Dcel& mesh, std::initializer_list<Variable> variables, Steps& steps,
                      std::size_t begin);

}  // namespace showwork
