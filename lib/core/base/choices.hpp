#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A question that a text leaves open, such as whether its commas are decimal commas. Each is a
/// constant, and is known by its address.
struct Doubt {
  int options = 2;
  /// Whether the options are conventions that are equally good, so that the best reading counts.
  /// Otherwise the writer meant only one, and we do not know which.
  bool is_convention = false;
};

/// Finds every reading of a text with a parser that gives only one. The parser asks when it meets a
/// Doubt, and is run again for each other answer. An answer holds through the whole text.
///
///     Choices choices;
///     do { parse(text, choices); } while (choices.advance());
class Choices {
 public:
  using Made = std::vector<std::pair<const Doubt*, int>>;

  /// 0 on the first run.
  int choose(const Doubt& doubt) {
    if (!has(made_, &doubt, &Made::value_type::first)) made_.emplace_back(&doubt, 0);
    return chosen(doubt);
  }

  /// The option that this run has, without raising the doubt.
  int chosen(const Doubt& doubt) const {
    const auto position = position_of(made_, &doubt, &Made::value_type::first);
    return position ? made_[*position].second : 0;
  }

  /// False once every combination has been tried.
  bool advance() {
    while (!made_.empty() && ++made_.back().second == made_.back().first->options) made_.pop_back();
    return !made_.empty();
  }

  /// Two runs have the same if they differ only in conventions.
  Made guesses() const {
    return filtered(made_, [](auto one) { return !one.first->is_convention && one.second != 0; });
  }

 private:
  Made made_;
};

}  // namespace showwork
