#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "output/solution/steps.hpp"

namespace showwork {

enum class Verdict { correct, follow_through, partial, incorrect, missing, unreadable, manual };

/// "follow-through".
std::string_view keyword_of(Verdict verdict);

struct PartReport {
  std::string name;
  Verdict verdict = Verdict::missing;
  Rational score;
  Rational max_score;
  std::optional<std::size_t> first_error;
  std::optional<std::string> mistake;
  /// Paragraphs and listings.
  Steps feedback;
};

struct Report {
  std::string title;
  std::vector<PartReport> parts;
  bool decimals = false;

  Rational score() const;
  Rational max_score() const;
  bool has_full_marks() const { return score() == max_score(); }
};

}  // namespace showwork
