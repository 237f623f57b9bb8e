#pragma once

#include "marking/marker/rubric.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// Shortens the working of each part of one problem to what a key needs.
class Excerpter {
 public:
  /// Notes what a question has printed, so that a working need not begin by repeating it.
  void note_posed(const Steps& question);

  /// Leaves out the sections that no asked answer needs. If an earlier part has printed a section,
  /// it refers to that part instead. Of brief working it keeps only the last figure.
  Steps excerpt(const Steps& working, const Rubric& rubric, const std::string& part);

 private:
  bool was_posed(const Step& step) const;
  Steps without_repeats(const Steps& section) const;

  std::set<std::string> posed_texts_;
  std::vector<Figure> posed_figures_;
  /// The part under which each section has been printed, by its text.
  std::map<std::string, std::string> printed_;
};

}  // namespace showwork
