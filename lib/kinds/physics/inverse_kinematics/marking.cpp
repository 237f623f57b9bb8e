#include "kinds/physics/inverse_kinematics/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::inverse_kinematics {
namespace {

/// Any angle of the shoulder is right. The elbow must be where the student's own angle puts it, and
/// if they give none, anywhere on its circle.
void mark_free_arm(const Instance& instance, Part& solutions, Part& elbows) {
  solutions.judge = judge::set("solution", [](auto& given, auto& right, const Standard& standard) {
    return same_direction(given[1], right[1], standard);
  });
  elbows.judge = judge::set("elbow", [](auto& given, auto& right, const Standard& standard) {
    const Number gap = length(given.vector() - right.vector());
    return same(given, right, standard) || gap <= rounding_distance(standard.precision);
  });
  elbows.right_answers = [&](const Value& key, const Record& given) {
    const auto items = [&](auto answer) {
      const Value* own = find(given, answer);
      return own == nullptr || own->is_none() ? List() : own->list();
    };
    const auto at_angle = [&](auto& own) { return List{elbow_in(instance, value_as<Pose>(own))}; };
    if (const List own = items(&Answers::solutions); !own.empty()) return list_of(own, at_angle);
    List right{key};
    for (const Vector& own : mapped(items(&Answers::elbows), &Value::vector)) {
      if (!own.is_zero()) right.emplace_back(List{instance.upper * unit(own)});
    }
    return right;
  };
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::reachable].notation.phrases = {
      {"unreachable", false}, {"out of reach", false}, {"within reach", true}};
  Part& solutions = rubric[&Answers::solutions];
  Part& elbows = rubric[&Answers::elbows];
  elbows.notation = {.words = "far near", .read = list_joined_by("or")};
  elbows.notation.phrases = {{"unreachable", List()}, {"no solutions", List()}};
  solutions.notation = changed(elbows.notation, &Notation::quantity, Quantity::angle);
  solutions.notation.axes = {"θ1 θ2", "theta1 theta2", "shoulder elbow"};
  solutions.judge = judge::set("solution", same_direction);
  elbows.judge = judge::set("elbow");
  if (instance.turns_freely()) mark_free_arm(instance, solutions, elbows);
  // At a multiple of 90°, the elbow takes no work.
  const auto is_slanted = [](const Pose& pose) { return !(pose[0] / 90).is_integer(); };
  const auto take_work = [=](const Poses& own) {
    return own.size() <= 2 && any_of(own, is_slanted);
  };
  const auto places = [&](const Poses& own) {
    return mapped(own, std::bind_front(elbow_in, instance));
  };
  follow(rubric, &Answers::elbows, from(&Answers::solutions), places, take_work);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto& [upper, lower, target] = instance;
  const Poses right = *solve(instance).solutions;
  if (instance.elbow_cosine() < -1) {
    found.add("inner-limit", "An arm with unequal links cannot reach points near its shoulder.",
              {true});
  }
  if (right.empty() || instance.turns_freely()) return;
  const auto with = [&](Pose (*change)(const Pose&)) { return Answers{{}, mapped(right, change)}; };
  found.add("interior-angle",
            "This is the angle inside the triangle. $θ₂$ is how far the arm bends from straight.",
            with([](auto& pose) { return Pose{pose[0], (pose[1] < 0 ? -180 : 180) - pose[1]}; }));
  found.add("bends-swapped",
            "Each shoulder angle is paired with the wrong bend of the elbow: $θ₁ = α − β$.",
            with([](auto& pose) { return Pose{pose[0], -pose[1]}; }));
  found.add("absolute-angle", "$θ₂$ is measured from the first link, not from the $x$-axis.",
            with([](auto& pose) { return Pose{pose[0], pose[1] + pose[0]}; }));
  if (target.x < 0) {
    found.add("wrong-quadrant", "The arctangent of $y/x$ is off by $180°$ where $x$ is negative.",
              solve({upper, lower, -target}));
  }
  found.add("links-swapped", "The first length is that of the link at the shoulder.",
            solve({lower, upper, target}));
  found.add("radians", "The angles are asked for in degrees, not in radians.",
            with([](auto& pose) { return Pose{pose[0] * (pi() / 180), pose[1] * (pi() / 180)}; }));
}

}  // namespace showwork::inverse_kinematics
