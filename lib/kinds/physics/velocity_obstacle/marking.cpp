#include "kinds/physics/velocity_obstacle/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::velocity_obstacle {
namespace {

/// If the preferred velocity is the centre of a cap, every allowed point of that cap is best.
bool is_on_tying_cap(const Instance& instance, const RealPoint& given, const Precision& precision) {
  const Cones cones = cones_of(instance);
  const RealPoint& preferred = instance.agent.velocity;
  const RealPoint out = given - preferred;
  const Number square = squared_length(out);
  const auto is_on_cap = [&](const Cone& cone) {
    return cone.horizon && cone.reach != 0 && cone.cap_center() == preferred &&
           abs(length(out) - cone.cap_radius()) <= rounding_distance(precision) &&
           !forbidder(cones, {preferred, cone.cap_radius() / square * out, square});
  };
  return out != RealPoint() && any_of(cones, is_on_cap);
}

Judge any_nearest(const Instance& instance) {
  const Lazy<Search> search([&instance] { return nearest_allowed(instance); });
  return [&instance, search](const Value& given, const Value& right, const Standard& standard) {
    const auto is_given = [&](auto& tie) { return same(given, tie.velocity.value(), standard); };
    Judgement result = judge::whole()(given, right, standard);
    if (result.is_right() || any_of(search->best, is_given)) return Judgement();
    const auto own = value_as<RealPoint>(given);
    if (is_on_tying_cap(instance, own, standard.precision)) return Judgement();
    if (standard.verdict_only()) return result;
    const auto by = forbidder(cones_of(instance), {own});
    result.fault->correction += by ? "; yours is in the cone of " + name(instance.others[*by].name)
                                   : "; yours is allowed, but is not the nearest";
    return result;
  };
}

/// A yes or no, or "none", is too little to tell a method by.
Answers telling(const Instance& instance) {
  const auto [cones, forbidden, time, allowed, best, change] = solve(instance);
  return *time ? Answers{cones, {}, time, {}, best, change} : Answers{cones};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.allow_names("disk", mapped(instance.others, &Walker::name));
  Part& cones = rubric[&Answers::cones];
  cones.notation.quantity = Quantity::angle;
  for (const char* word : {"half_angle", "half-angle", "half angle", "θ", "theta"}) {
    cones.notation.keys.emplace_back(word, "half_angle");
  }
  cones.notation.keys.emplace_back("pointing", "direction");
  cones.judge = judge::entries(judge::fields({{"direction", judge::whole(same_direction)}}));
  rubric[&Answers::forbidden].notation.phrases = {{"allowed", false}};
  rubric[&Answers::time].notation = {.quantity = Quantity::time, .phrases = {{"never", {}}}};
  rubric[&Answers::allowed].judge = judge::positions("velocity");
  Notation& allowed = rubric[&Answers::allowed].notation;
  allowed.phrases = {{"safe", true}, {"ok", true}, {"okay", true}, {"forbidden", false}};
  allowed.read = verdicts_on(list_of(instance.queries));
  rubric[&Answers::best].notation.words = "cone cap";
  rubric[&Answers::best].judge = any_nearest(instance);
  const auto change = [&](const auto& own) { return distance(*own, instance.agent.velocity); };
  const auto is_attempt = [&](const auto& own) { return own && *own != instance.agent.velocity; };
  follow(rubric, &Answers::change, from(&Answers::best), change, is_attempt);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  // A slip spoils one field of a cone, and costs no more than any other error in it.
  const auto add = [&](const char* id, const char* words, const std::vector<Instance>& misread) {
    found.add_slip(id, words, [misread] { return mapped(misread, telling); });
  };
  const auto with_others = [&](void (*change)(Walker&)) {
    Instance misread = instance;
    std::ranges::for_each(misread.others, change);
    return misread;
  };
  add("apex-at-origin", "The other disk moves too, so the cone's apex is its velocity.",
      {with_others([](Walker& other) { other.velocity = {}; })});
  add("apex-negated", "The relative velocity is the agent's minus the other's, not their sum.",
      {with_others([](Walker& other) { other.velocity = -other.velocity; })});
  add("one-radius", "The disks touch when their centres are the sum of both radii apart.",
      {changed(instance, &Instance::agent, changed(instance.agent, &Walker::radius, 0)),
       with_others([](Walker& other) { other.radius = 0; })});
  if (instance.horizon) {
    add("horizon-ignored", "An overlap that begins after the horizon does not forbid a velocity.",
        {changed(instance, &Instance::horizon, std::nullopt)});
  }
  const auto add_angles = [&](const char* id, void (*change)(Angles&), const char* words) {
    found.add_slip(id, words, [&instance, change] {
      ByName<Angles> cones = angles_of(instance);
      for (Named<Angles>& cone : cones) change(cone.value);
      return Answers{cones};
    });
  };
  const auto by_tangent = [](Angles& cone) {
    cone.half_angle = atan2_degrees(sin_degrees(cone.half_angle), 1);
  };
  add_angles("tangent-for-sine", by_tangent,
             "A side of the cone is a tangent, so $R/‖d‖$ is the sine of $θ$.");
  const auto doubled = [](Angles& cone) { cone.half_angle *= 2; };
  add_angles("whole-angle", doubled,
             "The half-angle is from the cone's axis to one side, not from side to side.");
  const auto reversed = [](Angles& cone) { cone.direction += 180; };
  add_angles("direction-reversed", reversed,
             "The cone opens along $d$, which runs from the agent to the other disk.");
  std::vector<Answers> later;
  for (const Cone& cone : cones_of(instance)) {
    const std::vector<Number> times = cone.overlap(instance.agent.velocity);
    if (times.empty()) continue;
    append(later, {{.time = times.back()}, {.time = (times.front() + times.back()) / 2}});
  }
  found.add("not-first-contact",
            "This is when the disks are nearest, or when they part. The overlap begins earlier.",
            later);
}

}  // namespace showwork::velocity_obstacle
