#pragma once

#include <string>
#include <vector>

#include "marking/part.hpp"
#include "marking/precision.hpp"

namespace showwork {

/// What is asked of a student, and how strictly it is marked. It holds no answer.
struct Paper {
  std::string title;
  /// Only those that are asked, with their points.
  std::vector<Part> parts;
  std::vector<Text> conventions;
  SheetForm form;
  Precision precision;
  Rational follow_through = 1;
  /// As in a Solution.
  bool decimals = false;
};

/// A paper with its answers. Made once, it marks any number of sheets.
struct Scheme {
  Paper paper;
  Record key;
  /// Of two that fit, the earlier is named.
  std::vector<Mistake> mistakes;
};

/// The part's example as it stands on a sheet, label and all.
std::string example_of(const Part& part);

}  // namespace showwork
