#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sheet/vocabulary.hpp"
#include "solution/shape.hpp"

namespace showwork {

/// The words that an answer is read with. The parts of a problem share one.
struct Lexicon {
  Vocabulary names;
  /// The names that may stand for a whole value (see Shape::or_named).
  Vocabulary labels;
};

/// An answer that a sheet may hold.
struct Field {
  std::string name;
  Shape shape;
  /// What else students call it: "D" for "dimension".
  std::vector<std::string> aliases;
  std::shared_ptr<const Lexicon> lexicon;
  bool asked = false;
};

}  // namespace showwork
