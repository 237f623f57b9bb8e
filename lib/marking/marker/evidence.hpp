#pragma once

#include "marking/marker/part.hpp"

namespace showwork {

/// What a judge found by testing an answer. The judge's credit is then final. The functions are
/// put off until a report needs them, and may outlive the problem.
struct Evidence {
  /// It lives for ever. Its method is not used.
  const Mistake* mistake = nullptr;
  /// Follows the sentence on the fault. `shows_key` is false for `--hint`.
  std::function<Steps(bool shows_key)> words;
  /// It may be empty.
  std::function<std::optional<Figure>(bool shows_key)> figure;
};

}  // namespace showwork
