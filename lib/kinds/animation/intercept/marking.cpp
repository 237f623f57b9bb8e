#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

bool is_positive(const std::optional<Number>& own) { return own && *own > 0; }

/// The angle between the line of sight and a throw at `target`, if both have a direction.
std::optional<Number> angle_of_throw(const Instance& instance, const Vector& target) {
  if (target.size() != instance.thrower.size()) return std::nullopt;
  const Vector way = target - instance.thrower;
  if (way.is_zero() || instance.sight().is_zero()) return std::nullopt;
  return angle_between(instance.sight(), way);
}

/// The answers of a student who finds this time, and makes no other error.
Answers meeting_at(const Instance& instance, const Number& time) {
  const Vector point = instance.runner_at(time);
  try {
    return {true, angle_of_throw(instance, point), time, point};
  } catch (const Error&) {
    return {};  // A wrong point may be too far away, or too inexact, to compute an angle to.
  }
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::angle].notation.quantity = Quantity::angle;
  rubric[&Answers::angle].tidy = [](const Value& angle) { return abs(angle.number()); };
  rubric[&Answers::time].notation.quantity = Quantity::time;
  if (instance.thrower.size() == 3) rubric[&Answers::point].example = "(31, -4.5, 20)";
  if (instance.is_general()) {
    rubric.put_first({&Answers::possible, &Answers::time, &Answers::point});
    const auto point_at = [&instance](const auto& time) { return instance.runner_at(*time); };
    const auto angle_to = [&instance](const auto& point) {
      return angle_of_throw(instance, *point);
    };
    const auto angle_at = [=](const auto& time) { return angle_to(std::optional(point_at(time))); };
    // An aim along the line of sight makes the angle 0 with no work.
    const auto is_aimed = [=](const auto& point) { return point && is_positive(angle_to(point)); };
    follow(rubric, &Answers::point, from(&Answers::time), point_at, is_positive);
    follow(rubric, &Answers::angle, from(&Answers::point), angle_to, is_aimed);
    follow(rubric, &Answers::angle, from(&Answers::time), angle_at, is_positive);
  } else {
    rubric[&Answers::time].points = 2;
    // Any two sides of the right triangle give the time.
    const auto is_acute = [](const auto& angle) { return is_positive(angle) && *angle < 90; };
    const auto by_flight = [&instance](const auto& angle) {
      return instance.runner[0] / (instance.ball_speed * cos_degrees(*angle));
    };
    const auto by_run = [&instance](const auto& angle) {
      return instance.runner[0] * sin_degrees(*angle) /
             (instance.velocity[1] * cos_degrees(*angle));
    };
    follow(rubric, &Answers::time, from(&Answers::angle), by_flight, is_acute);
    follow(rubric, &Answers::time, from(&Answers::angle), by_run, is_acute);
  }
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Analysis analysis = analyse(instance);
  if (analysis.c == 0 || instance.ball_speed == 0) return;
  if (instance.is_general()) {
    const auto is_negative = [](const Number& root) { return root < 0; };
    found.add("negative-root",
              "This comes from a negative root, which is a time before the ball is thrown.",
              filtered(analysis.roots, is_negative, std::bind_front(meeting_at, instance)));
    if (analysis.earliest && analysis.a > 0) {
      found.add("later-meeting", "This throw meets the runner, but another throw does so earlier.",
                meeting_at(instance, analysis.roots.back()));
    }
    if (analysis.a >= 0) {
      found.add("compared-speeds",
                "The speeds alone do not decide whether they can meet. The runner's direction "
                "matters too.",
                {false, std::nullopt, std::nullopt, std::nullopt});
    }
  } else if (analysis.a == 0) {
    found.add("equal-speeds",
              "A ball that is thrown at a right angle to the line of sight flies parallel to the "
              "runner, and gets no closer.",
              Answers{.possible = true, .angle = 90});
  }
  if (!analysis.earliest) return;

  const Catch& made = *analysis.earliest;
  found.add("aimed-at-runner",
            "This aims at where the runner starts. The runner has moved on by the time the ball "
            "gets there.",
            {.angle = 0, .point = instance.runner});
  found.add("starting-distance",
            "The ball's flight was taken to be as long as the line of sight. The ball must fly to "
            "the point where they meet.",
            meeting_at(instance, length(instance.sight()) / instance.ball_speed));
  if (instance.is_general() && length(instance.velocity) < instance.ball_speed) {
    const Number sine = length(instance.velocity) / instance.ball_speed;
    found.add("assumed-right-angle",
              "The ratio of the speeds is the sine only if the runner moves at a right angle to "
              "the line of sight.",
              {.angle = atan2_degrees(sine, sqrt(1 - sine * sine))});
  }
  found.add("radians", "This is in radians. Give the angle in degrees.",
            Answers{.angle = *made.angle * pi() / 180});
  found.add("complement",
            "This is 90° minus the angle. The sine and the cosine may have been swapped.",
            Answers{.angle = 90 - *made.angle});
  found.add("point-from-thrower",
            "This is the vector from the thrower to the point. Add the thrower's position.",
            Answers{.point = made.point - instance.thrower});
}

}  // namespace showwork::intercept
