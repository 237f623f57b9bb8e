#include "core/number/functions.hpp"
#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

/// The time, were the ball to approach so. Those that do not close the gap are left out, as
/// "never" points to no one method.
Method timing(const std::vector<Approach>& forms) {
  std::vector<Record> answers;
  for (const Approach& form : forms) {
    if (form.rate > 0 && !form.touches_at_once()) answers.push_back({{"time", form.contact()}});
  }
  return giving(std::move(answers));
}

Mistake whole_speed(const Number& gap, const Number& speed) {
  return {"whole-speed", "Only the part of the velocity that is across the plane closes the gap.",
          timing({{gap, speed}})};
}

std::vector<Mistake> mistakes_of(const ByAngle& motion, const Approach& right) {
  const auto& [gap, speed, angle, radius] = motion;
  const Number r = radius.value_or(0);
  // This sine is as often negative as not, and a student may keep the sign or drop it.
  const Number rate_in_radians = abs(angle) <= 360 ? speed * sin_degrees(angle * 180 / pi()) : 0;
  std::vector<Record> in_radians;
  if (gap > 0 && rate_in_radians != 0) {
    in_radians = {{{"time", gap / rate_in_radians}}, {{"time", abs(gap / rate_in_radians)}}};
  }
  return {
      {"cosine-for-sine",
       "The angle is to the plane, not to its normal, so the speed across it is $v sin α$.",
       timing({{gap, speed * abs(cos_degrees(angle))}})},
      whole_speed(gap, speed),
      {"radians", "The angle is in degrees, but its sine was taken as if it were in radians.",
       giving(std::move(in_radians))},
      {"used-radius", "The gap is measured from the ball's surface, so the radius plays no part.",
       timing({{gap - r, right.rate}, {gap + r, right.rate}})},
  };
}

std::vector<Mistake> mistakes_of(const ByVectors& motion, const Approach& right) {
  const auto& [height, rate, radius, squared_normal] = right;
  const Number reach = radius * sqrt(squared_normal);
  return {
      {"ignored-radius", "This is when the centre reaches the plane; the surface is there sooner.",
       timing({{height, rate}})},
      {"far-side", "This is when the ball leaves the plane on the far side.",
       timing({{height + reach, rate}})},
      {"normal-not-normalised",
       "A dot product with the normal is a distance only once it is divided by $‖n‖$.",
       timing(
           {{height, rate, radius}, {right.gap(), rate}, {height, right.closing_speed(), radius}})},
      whole_speed(right.gap(), length(motion.velocity)),
  };
}

Mistake moving_away(const Approach& right) {
  std::vector<Record> forms;
  if (!right.ever_touches() && right.rate < 0) {
    const Number time = right.gap() / right.closing_speed();
    forms = {{{"time", time}}, {{"time", -time}}};
  }
  return {"ignored-direction", "Dividing gives a time of contact only if the gap is closing.",
          giving(std::move(forms))};
}

void add_halving_mistakes(const Halving& halving, const Approach& right,
                          std::vector<Mistake>& all) {
  const auto run = [&](std::size_t count, auto is_late) {
    return halving_answers(halving.start, halve(halving.start, count, is_late));
  };
  const auto rightly = [&](const Number& m) { return right.has_touched_by(m); };
  const auto inversely = [&](const Number& m) { return !right.has_touched_by(m); };
  const auto strictly = [&](const Number& m) { return right.has_touched_before(m); };
  const std::size_t count = halving.count;
  if (count == 0) return;
  const Interval last = halve(halving, right).back();
  all.push_back({"wrong-half", "This keeps the half that the contact is not in.",
                 giving({run(count, inversely)})});
  all.push_back({"contact-as-before", "A midpoint just at the contact becomes the upper end.",
                 giving({run(count, strictly)}), true});
  all.push_back({"end-for-midpoint", "The estimate is the last interval's midpoint, not an end.",
                 giving({{{"estimate", last.low}}, {{"estimate", last.high}}})});
  all.push_back({"wrong-stop", "Halving stops at the first interval no wider than the precision.",
                 giving({run(count - 1, rightly), run(count + 1, rightly)}), true});
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Approach right = approach_of(instance.motion);
  std::vector<Mistake> all =
      std::visit([&](const auto& motion) { return mistakes_of(motion, right); }, instance.motion);
  all.insert(all.begin(), moving_away(right));
  if (instance.halving) add_halving_mistakes(*instance.halving, right, all);
  return all;
}

}  // namespace showwork::impact_time
