// A point against a cone, which shares no step with the other colliders.

#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

/// By cos²θ = (1 + cos 2θ)/2, which is exact at more angles than the cosine is.
bool is_within_angle(const Cone& cone, const Vector& v) {
  const Vector u = cone.axis();
  const Number along = dot(v, u);
  const Number squared_cosine = (1 + cos_degrees(2 * cone.half_angle)) / 2;
  return along >= 0 && along * along >= squared_cosine * squared_length(v) * squared_length(u);
}

}  // namespace

bool holds(const Cone& cone, const Vector& point) {
  return is_within(point - cone.apex, cone.range) && is_within_angle(cone, point - cone.apex);
}

Answers solve_cone(const Cone& cone, const Vector& point) {
  const Vector v = point - cone.apex;
  return {.distance = length(v),
          .angle = v.is_zero() ? std::nullopt : std::optional(angle_between(v, cone.axis())),
          .hit = holds(cone, point)};
}

void explain_cone(const Cone& cone, const Vector& point, const Answers& answers, Steps& steps) {
  const Vector v = point - cone.apex;
  const Vector u = cone.axis();
  steps.heading("The distance");
  steps.formula("v = q − p = {}", v);
  steps.formula("‖v‖ = {} {}", square_root(sum_of_squares(v)), equals(*answers.distance));
  if (!*answers.angle) return steps.say("The point is the apex. It has no angle, and it is a hit.");

  steps.section("The angle", {&Answers::angle, &Answers::hit});
  steps.say("The axis runs along $u = c − p = {}$. Let $φ$ be the angle between $u$ and $v$.", u);
  steps.formula("u·v = {} = {}", dot_product(u, v), dot(u, v));
  steps.formula("cos φ = {} = {} {}", fraction("u·v", "‖u‖·‖v‖"),
                fraction(dot(u, v), compose("{}·{}", factor(length(u)), factor(length(v)))),
                equals(dot(u, v) / (length(u) * length(v))));
  steps.formula("φ {}°", equals(**answers.angle));

  steps.section("Is it a hit?", {&Answers::hit});
  steps.say("The distance is {} $r = {}$, and the angle is {} $θ = {}$. So the point {} the cone.",
            is_within(v, cone.range) ? "at most" : "more than", cone.range,
            is_within_angle(cone, v) ? "at most" : "more than", degrees(cone.half_angle),
            *answers.hit ? "hits" : "misses");
}

void mark_cone(const Cone& cone, const Vector& point, Rubric& rubric) {
  rubric[&Answers::distance].notation.quantity = Quantity::size;
  rubric[&Answers::angle].notation.quantity = Quantity::angle;
  rubric[&Answers::hit].notation.words = "cone";
  const auto hits = [&cone](const Number& distance, const std::optional<Number>& angle) {
    return distance <= cone.range && *angle <= cone.half_angle;
  };
  const auto has_one_right = [&](const Number& distance, const std::optional<Number>& angle) {
    const Answers right = solve_cone(cone, point);
    return angle && *right.angle &&
           (Precision().accepts(distance, *right.distance) ||
            Precision().accepts(*angle, **right.angle));
  };
  follow(rubric, &Answers::hit, from(&Answers::distance, &Answers::angle), hits, has_one_right);
}

void add_cone_mistakes(const Cone& cone, const Vector& point, Mistakes<Answers>& found) {
  const Vector v = point - cone.apex;
  if (v.is_zero()) return;
  if (!cone.toward.is_zero()) {
    found.add("toward-as-direction", "The axis runs from the apex to $c$, so it is along $c − p$.",
              Answers{.angle = angle_between(v, cone.toward)});
  }
  found.add("ignored-apex",
            "Both the distance and the angle are measured at the apex: use $q − p$.",
            changed(solve_cone(cone, point + cone.apex), &Answers::hit, Answers().hit));
  found.add("flat-end", "The distance is from the apex to the point, not along the axis.",
            Answers{.distance = length(projection(v, cone.axis()))});
  found.add_slip("radians", "The angle is asked for in degrees, not in radians.",
                 Answers{.angle = angle_between(v, cone.axis()) * pi() / 180});
}

}  // namespace showwork::hit_test
