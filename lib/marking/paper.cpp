#include "marking/paper.hpp"

#include "base/strings.hpp"
#include "solution/notation.hpp"

namespace showwork {

std::string example_of(const Part& part) {
  if (!takes_lines(part.shape)) return part.name + ": " + std::string(part.example);
  return part.name + ":\n  " + replace_all(part.example, "\n", "\n  ");
}

}  // namespace showwork
