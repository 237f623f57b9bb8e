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

bool Report::is_all_read() const {
  return none_of(parts, [](const PartReport& part) {
    return part.verdict == Verdict::missing || part.verdict == Verdict::unreadable;
  });
}

Rational reported_score(const Rational& score, const Rational& max_score) {
  if (score.is_integer() && max_score.is_integer()) return score;
  const Rational hundredths = round(score * 100);
  const bool flatters = score < max_score && hundredths == round(max_score * 100) && hundredths > 0;
  return (hundredths - (flatters ? 1 : 0)) / 100;
}

}  // namespace showwork
