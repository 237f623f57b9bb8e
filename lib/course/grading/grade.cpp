#include "course/grading/grade.hpp"

#include <algorithm>

#include "core/number/spelling.hpp"
#include "marking/judges/rounding.hpp"

namespace showwork::grading {

std::string_view keyword_of(Status status) {
  switch (status) {
    case Status::graded: return "graded";
    case Status::review: return "review";
    case Status::unreadable: return "unreadable";
    default: return "missing";
  }
}

std::string_view quote_of(const Grade& grade, std::size_t problem, const std::string& part) {
  if (problem >= grade.quotes.size()) return "";
  const auto quote = grade.quotes[problem].find(part);
  return quote == grade.quotes[problem].end() ? std::string_view() : quote->second;
}

Rational reported_points(const Rational& points) { return reported_score(points, points); }

std::optional<Rational> score_so_far(const Report& report) {
  const Rational score = report.score();
  if (score == 0 && std::ranges::any_of(report.parts, is_pending, &PartReport::verdict)) {
    return std::nullopt;
  }
  return reported_score(score, report.max_score());
}

std::string spell_score(const std::optional<Rational>& score) {
  if (!score) return "";
  return score->is_integer() ? score->to_string() : spell(*score, {.decimals = true});
}

}  // namespace showwork::grading
