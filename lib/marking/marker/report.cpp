#include "marking/marker/report.hpp"

namespace showwork {

std::string_view keyword_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::correct: return "correct";
    case Verdict::follow_through: return "follow-through";
    case Verdict::partial: return "partial";
    case Verdict::incorrect: return "incorrect";
    case Verdict::missing: return "missing";
    case Verdict::manual: return "manual";
    default: return "unreadable";
  }
}

Rational Report::score() const {
  Rational total;
  for (const PartReport& part : parts) total += part.score;
  return total;
}

Rational Report::max_score() const {
  Rational total;
  for (const PartReport& part : parts) total += part.max_score;
  return total;
}

}  // namespace showwork
