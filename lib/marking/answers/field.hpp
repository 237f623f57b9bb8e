#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/answers/vocabulary.hpp"
#include "output/solution/shape.hpp"
#include "output/solution/value.hpp"

namespace showwork {

/// The words that an answer is read with. The parts of a problem share one.
struct Lexicon {
  Vocabulary names;
  /// The names that may stand for a whole value (see Shape::or_named).
  Vocabulary labels;

  bool knows(std::string_view typed) const {
    return names.find(typed) != nullptr || labels.find(typed) != nullptr;
  }
};

/// Reads a whole answer in its subject's own notation: `1 + 2i`, `if Hungry then Eat`. It gives
/// nothing if the text is not in that notation, and throws Misreading if it is but is faulty.
using OwnReader = std::function<std::optional<Value>(std::string_view text, const Lexicon&)>;

/// An answer that a sheet may hold.
struct Field {
  std::string name;
  Shape shape;
  /// What else students call it: "D" for "dimension".
  std::vector<std::string> aliases;
  std::shared_ptr<const Lexicon> lexicon;
  bool asked = false;
  OwnReader read;
};

}  // namespace showwork
