#include "course/assignment/points.hpp"

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"

namespace showwork {
namespace {

void scale(AssignedProblem& assigned, const Rational& factor) {
  for (const Part& part : rubric_of(assigned.problem).parts) {
    assigned.problem.marking.ask[part.name] = part.points * factor;
  }
}

struct Shares {
  /// To the parts that have their own points.
  Rational given;
  std::vector<AssignedProblem*> sharing;
};

void find_shares(const Outline& outline, std::span<AssignedProblem> problems, Shares& shares) {
  if (outline.parts.empty()) shares.sharing.push_back(&problems[outline.begin]);
  for (const Outline& part : outline.parts) {
    if (part.extra_credit != outline.extra_credit) continue;
    if (!part.has_own_points) {
      find_shares(part, problems, shares);
      continue;
    }
    for (const AssignedProblem& own : problems.subspan(part.begin, part.end - part.begin)) {
      if (own.choices.extra_credit == outline.extra_credit) shares.given += own.points();
    }
  }
}

}  // namespace

void share_points(Node total, const Outline& outline, std::span<AssignedProblem> problems) {
  Shares shares;
  find_shares(outline, problems, shares);
  const auto& [given, sharing] = shares;
  const Rational left = total.rational() - given;
  if (sharing.empty() && left != 0) {
    total.fail("the parts' points add up to {}; change them, or remove this key",
               spell(given, {.decimals = true}));
  }
  if (!sharing.empty() && given > 0 && left <= 0) {
    total.fail("this leaves no points for the part {}; give each part its own points",
               in_quotes(sharing.front()->id()));
  }
  Rational weight;
  for (const AssignedProblem* assigned : sharing) weight += assigned->points();
  for (AssignedProblem* assigned : sharing) scale(*assigned, left / weight);
}

bool is_round(const Rational& points) { return (points * 2).is_integer(); }

Text worth_of(const Rational& points, bool is_chosen, bool extra_credit) {
  std::vector<Text> facts;
  if (is_chosen || is_round(points)) facts.push_back(points_text(points));
  if (extra_credit) facts.emplace_back("extra credit");
  return facts.empty() ? Text() : compose("({})", joined(std::move(facts)));
}

}  // namespace showwork
