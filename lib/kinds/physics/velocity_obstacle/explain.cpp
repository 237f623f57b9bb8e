#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

Vector as_vector(const RealPoint& point) { return {point.x, point.y}; }

/// Roots are hard to compare in a table.
Number plain_value(const Number& value) {
  return value.is_rational() ? value : Number(value.ball());
}
RealPoint plain_value(const RealPoint& point) {
  return {plain_value(point.x), plain_value(point.y)};
}

void state_data(const Instance& instance, Steps& steps) {
  const Walker& agent = instance.agent;
  steps.say(
      "An agent is a disk of radius {} at {}. It prefers the velocity $v = {}$. These other disks "
      "keep their velocities:",
      agent.radius, agent.position, agent.velocity);
  steps.table({"Disk", "Position", "Radius", "Velocity"}, instance.others.size(),
              [&](std::size_t i) {
                const auto& [who, position, radius, velocity] = instance.others[i];
                return Table::Row{name(who), position, radius, velocity};
              });
  steps.say(
      "A velocity is forbidden if it makes the agent overlap another disk {}. Touching is allowed.",
      instance.horizon ? compose("within the time $τ = {}$", *instance.horizon)
                       : Text("at any later time"));
  steps.say(
      "Let $d$ run from the agent to another disk, and let $R$ be the sum of their radii. The "
      "velocities that this disk forbids lie in a cone. Its apex is that disk's velocity, its "
      "direction is that of $d$, counterclockwise from the $x$-axis, and its half-angle $θ$ has "
      "$sin θ = R/‖d‖$.");
  if (instance.queries.empty()) return;
  steps.say("The velocities to test are {}.",
            listed(each(instance.queries, [](const RealPoint& query) { return query; }),
                   limits::working_rows));
}

void explain_cones(const Instance& instance, const std::vector<Cone>& cones, const Answers& answers,
                   Steps& steps) {
  steps.heading("The cones");
  steps.table({"Disk", "$d$", "$R$", "$R/‖d‖$", "Apex", "Direction", "$θ$"}, cones.size(),
              [&](std::size_t i) {
                const auto& [who, cone] = (*answers.cones)[i];
                return Table::Row{name(who),
                                  cones[i].gap,
                                  cones[i].reach,
                                  cones[i].reach / length(cones[i].gap),
                                  cone.apex,
                                  degrees(cone.direction),
                                  degrees(cone.half_angle)};
              });
  if (!instance.horizon) return;
  steps.say(
      "Velocities near an apex are too slow to reach the disk in time. The circle of radius $R/τ$ "
      "about $c = apex + d/τ$ cuts them off. Its near arc is the cone's cap.");
}

Text verdict(const Cone& cone, const RealPoint& velocity) {
  const std::vector<Number> times = cone.overlap(velocity);
  if (times.empty()) return dot(velocity - cone.apex, cone.gap) > 0 ? "passes" : "never nears";
  return compose("{} $t {}$", cone.forbids({velocity}) ? "overlaps from" : "not until",
                 equals(plain_value(times.front())));
}

/// A row for each velocity and each cone.
Table tests_of(const Instance& instance, const std::vector<Cone>& cones,
               const std::vector<RealPoint>& velocities) {
  return tabulate({"Velocity", "Disk", "$u$", "$u·d$", "$(u × d)²$", "$R²‖u‖²$", "Result"},
                  velocities.size() * cones.size(), [&](std::size_t row) {
                    const RealPoint& velocity = velocities[row / cones.size()];
                    const Cone& cone = cones[row % cones.size()];
                    const RealPoint u = velocity - cone.apex;
                    const Text result = verdict(cone, velocity);
                    return Table::Row{
                        velocity,
                        name(instance.others[row % cones.size()].name),
                        u,
                        dot(u, cone.gap),
                        pow(cross(u, cone.gap), 2),
                        cone.reach * cone.reach * squared_length(u),
                        cone.forbids({velocity}) ? highlighted(result) : Cell(result)};
                  });
}

void explain_tests(const Instance& instance, const std::vector<Cone>& cones, const Answers& answers,
                   Steps& steps) {
  const RealPoint& v = instance.agent.velocity;
  steps.section("Testing a velocity", {&Answers::forbidden, &Answers::time, &Answers::allowed});
  steps.say(
      "Subtract the apex, to get the relative velocity $u$. It is in the cone if $u·d > 0$ and "
      "$(u × d)² < R²‖u‖²$. The overlap then begins at the smaller root of $‖d − tu‖² = R²$.{}",
      instance.horizon ? " That must be before $τ$." : "");
  steps.add(tests_of(instance, cones, {v}));
  if (!*answers.time) steps.say("So the preferred velocity is allowed.");
  for (std::size_t i = 0; i < cones.size(); ++i) {
    const auto& [apex, d, reach, horizon] = cones[i];
    if (!cones[i].forbids({v}) || cones[i].overlap(v).front() > **answers.time) continue;
    steps.say("So the preferred velocity is forbidden. The first overlap is with {}:",
              name(instance.others[i].name));
    steps.formula("{} = 0", combination({{squared_length(v - apex), "t²"},
                                         {-2 * dot(v - apex, d), "t"},
                                         {squared_length(d) - reach * reach, {}}}));
    steps.formula("t {}", equals(**answers.time));
    break;
  }
  if (instance.queries.empty()) return;
  steps.section("The other velocities", {&Answers::allowed});
  steps.say("Each is allowed unless one of its rows has an overlap.");
  steps.add(tests_of(instance, cones, instance.queries));
}

Text place_of(const Instance& instance, const std::vector<Edge>& edges) {
  if (edges.empty()) return "preferred";
  const auto owner = [&](const Edge& edge) { return name(instance.others[edge.cone].name); };
  if (edges.size() == 2 && edges[0].cone == edges[1].cone) return "apex of " + owner(edges[0]);
  return listed(each(edges, [&](const Edge& edge) {
    const char* side = edge.side > 0 ? "left side" : "right side";
    return compose("{} of {}", edge.side == 0 ? "cap" : side, owner(edge));
  }));
}

void explain_foot(const Cone& cone, int side, const RealPoint& v, Steps& steps) {
  if (side == 0) {
    const RealPoint c = cone.cap_center();
    return steps.formula("c + {}·{} = {} + {}·{} = {}", fraction("R", "τ"),
                         fraction("v − c", "‖v − c‖"), c, factor(cone.cap_radius()),
                         fraction(v - c, length(v - c)),
                         plain_value(c + cone.cap_radius() / length(v - c) * (v - c)));
  }
  const RealPoint s = plain_value(cone.side(side) / squared_length(cone.gap));
  steps.say("That side runs along the unit vector $s = {}$, which is $d$ turned by $θ$.", s);
  steps.formula("u·s = {} = {}", dot_product(as_vector(v - cone.apex), as_vector(s)),
                dot(v - cone.apex, s));
  steps.formula("{} + {}·{} = {}", cone.apex, factor(dot(v - cone.apex, s)), s,
                cone.apex + dot(v - cone.apex, s) * s);
}

void explain_best(const Instance& instance, const std::vector<Cone>& cones, const Answers& answers,
                  Steps& steps) {
  steps.section("The best velocity", {&Answers::best, &Answers::change});
  if (!*answers.forbidden) return steps.say("The agent keeps its preferred velocity.");
  const Search search = nearest_allowed(cones, instance.agent.velocity);
  steps.say(
      "It is on the edge of the forbidden set: at the point of a side{} that is nearest to $v$, or "
      "where two edges meet. Try these, nearest first, for each cone that gets in the way.",
      instance.horizon ? " or of a cap" : "");
  steps.table(
      {"Place", "Velocity", "Change", "Allowed?"}, search.trials.size(), [&](std::size_t i) {
        const auto& [velocity, edges, square, blocker] = search.trials[i];
        return Table::Row{
            place_of(instance, edges), plain_value(velocity.value()),
            plain_value(sqrt(square.value())),
            blocker ? Cell("no: " + name(instance.others[*blocker].name)) : highlighted("yes")};
      });
  if (search.best.empty()) return steps.say("The cones cover every velocity, so none is allowed.");
  const Trial& found = search.trials.back();
  if (found.edges.size() == 1) {
    explain_foot(cones[found.edges[0].cone], found.edges[0].side, instance.agent.velocity, steps);
  }
  const bool has_tie = any_of(search.best, [&](const Trial& trial) {
    return size_of(spot(trial.velocity.value()) - spot(**answers.best)) > 1e-9;
  });
  steps.say("So {} is best, with a change of {}.{}", plain_value(**answers.best),
            with_decimal(**answers.change),
            has_tie ? " Another is just as near, and any that ties is right." : "");
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = figure_of(instance, nullptr),
                  .room = 4 + 3 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const std::vector<Cone> cones = cones_of(instance);
  state_data(instance, steps);
  explain_cones(instance, cones, answers, steps);
  steps.illustrate([&] { return figure_of(instance, &answers); });
  explain_tests(instance, cones, answers, steps);
  explain_best(instance, cones, answers, steps);
}

}  // namespace showwork::velocity_obstacle
