#pragma once

#include "core/number/rational.hpp"

namespace showwork {

/// The score as every report and gradebook shows it: to two places, but never rounded up to full
/// marks.
inline Rational reported_score(const Rational& score, const Rational& max_score) {
  if (score.is_integer() && max_score.is_integer()) return score;
  const Rational hundredths = round(score * 100);
  const bool flatters = score < max_score && hundredths == round(max_score * 100) && hundredths > 0;
  return (hundredths - (flatters ? 1 : 0)) / 100;
}

}  // namespace showwork
