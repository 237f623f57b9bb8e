#include "core/base/error.hpp"
#include "core/number/functions.hpp"
#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

/// The answers of one who takes that for the time, and goes on rightly.
Record meeting_at(const Chase& chase, const Number& time) {
  const Vector point = chase.runner_at(time);
  try {
    return {{"possible", true},
            {"time", time},
            {"point", point},
            {"angle", angle_of_throw(chase, point)}};
  } catch (const Error&) {
    return {};  // A wrong point may be too far off, or too vague, to compute an angle to.
  }
}

Method giving_angle(const Number& angle) { return giving({Record{{"angle", angle}}}); }

void add_wrong_aims(const Chase& chase, std::vector<Mistake>& found) {
  const Number flight = length(chase.sight()) / chase.ball_speed;
  const Number speed = length(chase.velocity);
  found.push_back({"aimed-at-runner",
                   "This aims at where the runner starts. The runner has moved on by the time the "
                   "ball gets there.",
                   giving({Record{{"angle", 0}, {"point", chase.runner}}})});
  found.push_back({"starting-distance",
                   "The ball's flight was taken to be as long as the line of sight. It is the "
                   "distance to where they meet.",
                   giving({meeting_at(chase, flight)})});
  if (chase.is_general() && speed < chase.ball_speed) {
    found.push_back({"assumed-right-angle",
                     "The ratio of the speeds is the sine only if the runner sets off at right "
                     "angles to the line of sight.",
                     giving_angle(arcsine(speed / chase.ball_speed))});
  }
}

void add_wrong_roots(const Chase& chase, const Analysis& analysis, std::vector<Mistake>& found) {
  std::vector<Record> negative;
  for (const Number& root : analysis.roots) {
    if (root < 0) negative.push_back(meeting_at(chase, root));
  }
  found.push_back({"negative-root",
                   "This comes from a negative root, which is a time before the ball is thrown.",
                   giving(std::move(negative))});
  if (analysis.earliest && analysis.a > 0) {
    found.push_back({"later-meeting", "The ball can meet the runner so, but it can do so earlier.",
                     giving({meeting_at(chase, analysis.roots.back())})});
  }
  if (analysis.a >= 0) {
    found.push_back(
        {"compared-speeds",
         "The speeds alone do not decide it. Where the runner is heading matters too.",
         giving({Record{{"possible", false}, {"angle", {}}, {"time", {}}, {"point", {}}}})});
  }
}

}  // namespace

std::vector<Mistake> mistakes(const Chase& chase) {
  const Analysis analysis = analyse(chase);
  std::vector<Mistake> found;
  if (analysis.c == 0 || chase.ball_speed == 0) return found;
  if (chase.is_general()) add_wrong_roots(chase, analysis, found);
  if (!chase.is_general() && analysis.a == 0) {
    found.push_back({"equal-speeds",
                     "A throw at right angles to the line of sight runs beside the runner, and "
                     "gets no nearer.",
                     giving({Record{{"possible", true}, {"angle", 90}}})});
  }
  if (!analysis.earliest) return found;

  const Catch& made = *analysis.earliest;
  add_wrong_aims(chase, found);
  found.push_back({"radians", "This is in radians. The angle is wanted in degrees.",
                   giving_angle(*made.angle * pi() / 180)});
  found.push_back({"complement",
                   "This is measured from across the line of sight, as when sine and cosine are "
                   "exchanged.",
                   giving_angle(90 - *made.angle)});
  found.push_back({"point-from-thrower",
                   "This is the way from the thrower to the point. Add the thrower's position.",
                   giving({Record{{"point", made.point - chase.thrower}}})});
  return found;
}

}  // namespace showwork::intercept
