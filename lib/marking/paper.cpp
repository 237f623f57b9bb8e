#include "marking/paper.hpp"

#include "base/strings.hpp"
#include "solution/notation.hpp"

namespace showwork {

std::string example_of(const Part& part) {
  if (part.shape.form == Shape::Form::truth) return part.name + ": yes (or no)";
  if (!takes_lines(part.shape)) return part.name + ": " + std::string(part.example);
  return part.name + ":\n  " + replace_all(part.example, "\n", "\n  ");
}

}  // namespace showwork
