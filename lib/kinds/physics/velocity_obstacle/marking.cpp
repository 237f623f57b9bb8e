
#include "core/number/rounding.hpp"
#include "kinds/physics/velocity_obstacle/kind.hpp"
#include "marking/answers/list_rules.hpp"
#include "marking/judges/angles.hpp"

namespace showwork::velocity_obstacle {
namespace {

/// If the preferred velocity is the centre of a cap, every allowed point of that cap is best.
bool is_on_tying_cap(const std::vector<Cone>& cones, const RealPoint& preferred,
                     const RealPoint& given, const Precision& precision) {
  const Rational rounding = Rational(3, 2) * unit_at(precision.decimals.value_or(2));
  const RealPoint out = given - preferred;
  return out != RealPoint() && any_of(cones, [&](const Cone& cone) {
           if (!cone.horizon || cone.reach == 0 || cone.cap_center() != preferred) return false;
           const Number square = squared_length(out);
           return abs(length(out) - cone.cap_radius()) <= precision.tolerance.value_or(rounding) &&
                  !forbidder(cones, {preferred, cone.cap_radius() / square * out, square});
         });
}

Judge any_nearest(const Instance& instance) {
  const Lazy<Search> search(
      [&instance] { return nearest_allowed(cones_of(instance), instance.agent.velocity); });
  return [&instance, search](const Value& given, const Value& right, const Standard& standard) {
    const auto is_given = [&](const Trial& tie) {
      return same(given, tie.velocity.value(), standard);
    };
    Judgement result = judge::whole()(given, right, standard);
    if (result.is_right() || any_of(search->best, is_given)) return Judgement();
    const std::vector<Cone> cones = cones_of(instance);
    const auto own = value_as<RealPoint>(given);
    if (is_on_tying_cap(cones, instance.agent.velocity, own, standard.precision)) {
      return Judgement();
    }
    if (standard.verdict_only) return result;
    const auto blocker = forbidder(cones, {own});
    result.fault->correction +=
        blocker ? compose("; yours is in the cone of {}", name(instance.others[*blocker].name))
                : Text("; yours is allowed, but is not the nearest");
    return result;
  };
}

Instance with_others(Instance instance, const std::function<void(Walker&)>& change) {
  std::ranges::for_each(instance.others, change);
  return instance;
}

/// A yes or no, or "none", is too little to tell a method by.
Answers telling(const Instance& instance) {
  Answers answers = solve(instance);
  answers.forbidden = {};
  answers.allowed = {};
  if (!*answers.time) return {.cones = answers.cones};
  return answers;
}

void add_angle_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, void (*change)(ConeAnswer&)) {
    found.add_slip(id, words, [&instance, change] {
      ByName<ConeAnswer> cones = angles_of(instance);
      for (Named<ConeAnswer>& cone : cones) change(cone.value);
      return std::vector{Answers{.cones = cones}};
    });
  };
  add("tangent-for-sine", "A side of the cone is a tangent, so $R/‖d‖$ is the sine of $θ$.",
      [](ConeAnswer& cone) { cone.half_angle = atan2_degrees(sin_degrees(cone.half_angle), 1); });
  add("whole-angle", "The half-angle is from the cone's axis to one side, not from side to side.",
      [](ConeAnswer& cone) { cone.half_angle *= 2; });
  add("direction-reversed",
      "The cone opens along $d$, which runs from the agent to the other disk.",
      [](ConeAnswer& cone) { cone.direction += 180; });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Names names;
  for (const Walker& other : instance.others) names.push_back(other.name);
  rubric.allow_names("disk", std::move(names));
  Part& cones = rubric[&Answers::cones];
  cones.notation = {.quantity = Quantity::angle,
                    .keys = {{"half_angle", "half_angle"},
                             {"half-angle", "half_angle"},
                             {"half angle", "half_angle"},
                             {"θ", "half_angle"},
                             {"theta", "half_angle"}}};
  cones.judge = judge::entries(judge::fields({{"direction", judge::whole(same_direction)}}));
  rubric[&Answers::forbidden].notation.phrases = {{"allowed", false}};
  rubric[&Answers::time].notation = {.quantity = Quantity::time, .phrases = {{"never", {}}}};
  rubric[&Answers::allowed].judge = judge::positions("velocity");
  rubric[&Answers::allowed].notation.read =
      verdicts_on(list_of(instance.queries), "allowed safe ok okay", "forbidden");
  rubric[&Answers::best].notation.words = "cone cap";
  rubric[&Answers::best].judge = any_nearest(instance);

  const RealPoint& preferred = instance.agent.velocity;
  follow(
      rubric, &Answers::change, from(&Answers::best),
      [&preferred](const auto& own) { return distance(*own, preferred); },
      [&preferred](const auto& own) { return own && *own != preferred; });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  // A slip spoils one field of a cone, and costs no more than any other error in it.
  const auto add = [&](const char* id, const char* words, std::vector<Instance> misread) {
    found.add_slip(id, words, [misread = std::move(misread)] {
      std::vector<Answers> forms(misread.size());
      std::ranges::transform(misread, forms.begin(), telling);
      return forms;
    });
  };
  add("apex-at-origin", "The other disk moves too, so the cone's apex is its velocity.",
      {with_others(instance, [](Walker& other) { other.velocity = {}; })});
  add("apex-negated", "The relative velocity is the agent's minus the other's, not their sum.",
      {with_others(instance, [](Walker& other) { other.velocity = -other.velocity; })});
  add("one-radius", "The disks touch when their centres are the sum of both radii apart.",
      {changed(instance, &Instance::agent, changed(instance.agent, &Walker::radius, 0)),
       with_others(instance, [](Walker& other) { other.radius = 0; })});
  if (instance.horizon) {
    add("horizon-ignored", "An overlap that begins after the horizon does not forbid a velocity.",
        {changed(instance, &Instance::horizon, std::nullopt)});
  }
  add_angle_mistakes(instance, found);

  std::vector<Answers> later;
  for (const Cone& cone : cones_of(instance)) {
    const std::vector<Number> times = cone.overlap(instance.agent.velocity);
    if (times.empty()) continue;
    later.push_back({.time = times.back()});
    later.push_back({.time = (times.front() + times.back()) / 2});
  }
  found.add("not-first-contact",
            "This is when the disks are nearest, or when they part. The overlap begins earlier.",
            later);
}

}  // namespace showwork::velocity_obstacle
