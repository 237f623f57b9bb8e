
#include "core/number/rounding.hpp"
#include "kinds/physics/inverse_kinematics/kind.hpp"
#include "marking/answers/list_rules.hpp"
#include "marking/judges/angles.hpp"

namespace showwork::inverse_kinematics {
namespace {

void mark_free_arm(const Instance& instance, Rubric& rubric) {
  const auto is_folded = [](const Value& given, const Value& right, const Standard& standard) {
    return same_direction(given[1], right[1], standard);
  };
  const auto is_on_circle = [&instance](const Value& given, const Value&,
                                        const Standard& standard) {
    const Precision& precision = standard.precision;
    const Rational rounding = Rational(3, 2) * unit_at(precision.decimals.value_or(2));
    return abs(length(given.vector()) - instance.upper) <= precision.tolerance.value_or(rounding);
  };
  rubric[&Answers::solutions].judge = judge::set("solution", is_folded);
  rubric[&Answers::elbows].judge = judge::set("elbow", is_on_circle);
}

std::vector<RealPoint> elbows_in(const Instance& instance, const std::vector<Pose>& poses) {
  std::vector<RealPoint> elbows(poses.size());
  std::ranges::transform(poses, elbows.begin(), std::bind_front(elbow_in, std::cref(instance)));
  return elbows;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::reachable].notation.phrases = {{"unreachable", false}, {"out of reach", false}};
  Notation cases{.phrases = {{"unreachable", List()}, {"no solutions", List()}},
                 .words = "far near",
                 .read = list_joined_by("or")};
  rubric[&Answers::elbows].notation = cases;
  cases.quantity = Quantity::angle;
  cases.axes = {"θ1 θ2", "theta1 theta2", "shoulder elbow"};
  rubric[&Answers::solutions].notation = cases;
  rubric[&Answers::solutions].judge = judge::set("solution", same_direction);
  rubric[&Answers::elbows].judge = judge::set("elbow");
  if (instance.turns_freely()) mark_free_arm(instance, rubric);
  // At a multiple of 90°, the elbow takes no work.
  const auto take_work = [](const std::vector<Pose>& own) {
    const auto is_slanted = [](const Pose& pose) { return !(pose[0] / 90).is_integer(); };
    return own.size() <= 2 && any_of(own, is_slanted);
  };
  follow(
      rubric, &Answers::elbows, from(&Answers::solutions),
      [&instance](const std::vector<Pose>& own) { return elbows_in(instance, own); }, take_work);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const std::vector<Pose> right = *solve(instance).solutions;
  if (elbow_cosine(instance) < -1) {
    found.add("inner-limit", "An arm with unequal links cannot reach points near its shoulder.",
              Answers{.reachable = true});
  }
  if (right.empty() || instance.turns_freely()) return;
  const auto with = [&](const std::function<void(Number&, Number&)>& change) {
    std::vector<Pose> poses = right;
    for (auto& [shoulder, elbow] : poses) change(shoulder, elbow);
    return Answers{.solutions = poses};
  };
  found.add("interior-angle",
            "This is the angle inside the triangle. $θ₂$ is how far the arm bends from straight.",
            with([](Number&, Number& elbow) { elbow = (elbow < 0 ? -180 : 180) - elbow; }));
  found.add("bends-swapped",
            "Each shoulder angle is paired with the wrong bend of the elbow: $θ₁ = α − β$.",
            with([](Number&, Number& elbow) { elbow = -elbow; }));
  found.add("absolute-angle", "$θ₂$ is measured from the first link, not from the $x$-axis.",
            with([](Number& shoulder, Number& elbow) { elbow += shoulder; }));
  if (instance.target.x < 0) {
    found.add("wrong-quadrant", "The arctangent of $y/x$ is off by $180°$ where $x$ is negative.",
              solve({instance.upper, instance.lower, -instance.target}));
  }
  found.add("links-swapped", "The first length is that of the link at the shoulder.",
            solve({instance.lower, instance.upper, instance.target}));
  found.add("radians", "The angles are asked for in degrees, not in radians.",
            with([](Number& shoulder, Number& elbow) {
              shoulder *= pi() / 180;
              elbow *= pi() / 180;
            }));
}

}  // namespace showwork::inverse_kinematics
