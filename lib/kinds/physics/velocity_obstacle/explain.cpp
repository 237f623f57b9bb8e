#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

constexpr std::size_t most_drawn = 12;

Tint tint_of(std::size_t i) { return std::array{Tint::blue, Tint::green, Tint::grey}[i % 3]; }

Drawing draw_walkers(const Instance& instance) {
  Drawing drawing;
  const auto add = [&](const Walker& walker, const std::string& label, Tint tint) {
    const Spot at = spot(walker.position);
    drawing.disk(at, walker.radius.to_double(), {Line::thin, Fill::light, tint});
    add_mover(drawing, at, at + spot(walker.velocity), label, tint);
  };
  add(instance.agent, "agent", Tint::red);
  for (std::size_t i = 0; const Walker& one : instance.others) add(one, one.name, tint_of(i++));
  return on_paper(std::move(drawing));
}

/// What is left of a convex outline where `dot(place, normal)` is at most `limit`.
Spots cut(const Spots& outline, const Spot& normal, double limit) {
  Spots kept;
  for (std::size_t i = 0; const Spot& from : outline) {
    const Spot& to = outline[++i % outline.size()];
    const double before = dot(from, normal) - limit;
    const double after = dot(to, normal) - limit;
    if (before <= 0) kept.push_back(from);
    if (before * after < 0) kept.push_back(from + before / (before - after) * (to - from));
  }
  return kept;
}

/// From one side of the cone to the other, so far from its apex.
Spots arc_across(const Angles& cone, double radius) {
  const double half = cone.half_angle.to_double();
  return arc(spot(cone.apex), radius, cone.direction.to_double() - half,
             cone.direction.to_double() + half);
}

Spots outline_within(const Extent& window, const Cone& cone, const Angles& angles) {
  const double way = angles.direction.to_double();
  const double half = angles.half_angle.to_double();
  Spots outline = cone.horizon ? arc(spot(cone.cap_center()), cone.cap_radius().to_double(),
                                     way + half + 90, way - half + 270)
                               : Spots{spot(cone.apex)};
  const double far = 2 * (size_of(window.size()) + size_of(outline.front() - spot(cone.apex)));
  append(outline, arc_across(angles, far));
  outline = cut(cut(outline, {1, 0}, window.high.x), {-1, 0}, -window.low.x);
  return cut(cut(outline, {0, 1}, window.high.y), {0, -1}, -window.low.y);
}

Extent window_for(const Instance& instance, const Answers& answers) {
  Extent window = Extent::about({}, {});
  window.add(spot(instance.agent.velocity));
  if (*answers.best) window.add(spot(**answers.best));
  for (const RealPoint& query : instance.queries) window.add(spot(query));
  for (const Cone& cone : cones_of(instance)) {
    window.add(spot(cone.apex));
    if (cone.horizon) window.add(spot(cone.cap_center()));
  }
  const double span = std::max(window.size().x, window.size().y);
  return window.grown(span == 0 ? 1 : 0.3 * span);
}

Drawing draw_velocities(const Instance& instance, const Answers& answers) {
  const Cones cones = cones_of(instance);
  const std::vector<Angles> angles = mapped(*answers.cones, &Named<Angles>::value);
  const Extent window = window_for(instance, answers);
  Drawing drawing;
  drawing.region({{window.low, {window.high.x, window.low.y}, window.high}}, {Line::none});
  std::vector<Spots> outlines;
  for (std::size_t i = 0; i < cones.size(); ++i) {
    outlines.push_back(outline_within(window, cones[i], angles[i]));
    drawing.region({outlines[i]}, {Line::none, Fill::light, tint_of(i)});
  }
  const Extent inner = window.grown(-1e-6 * size_of(window.size()));
  for (std::size_t i = 0; i < cones.size(); ++i) {
    Pen pen{.tint = tint_of(i)};
    for (const Spots& side : sides_around(outlines[i])) {
      if (inner.meets(Extent::about((side[0] + side[1]) / 2, {}))) drawing.line(side, pen);
    }
    if (!instance.horizon) continue;
    const Spots ends = arc_across(angles[i], (cones[i].tangent() / *instance.horizon).to_double());
    pen.line = Line::dotted;
    drawing.line({ends.front(), spot(cones[i].apex), ends.back()}, pen);
  }
  const Spot preferred = spot(instance.agent.velocity);
  add_mover(drawing, preferred, preferred, "v", Tint::red);  // Only a named dot.
  if (*answers.forbidden && *answers.best) {
    drawing.line({preferred, spot(**answers.best)}, {.tint = Tint::red});
    add_point(drawing, spot(**answers.best), "best");
  }
  for (std::size_t i = 0; const RealPoint& query : instance.queries) {
    drawing.dot(spot(query), pens::hollow);
    drawing.label_near(spot(query), std::to_string(++i), {.small = true});
  }
  for (std::size_t i = 0; i < cones.size(); ++i) {
    drawing.label_within({outlines[i]}, instance.others[i].name, {tint_of(i), false, true});
  }
  return on_paper(std::move(drawing), "Velocities");
}

/// With no answers, only what is given.
std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  if (std::max(instance.others.size(), instance.queries.size()) > most_drawn) return std::nullopt;
  Figure figure{{draw_walkers(instance)}, "The disks with their velocities."};
  if (answers == nullptr || !is_legible(figure.panels.front())) return if_legible(figure);
  figure.panels.front().title = "Positions";
  figure.panels.push_back(draw_velocities(instance, *answers));
  figure.caption += " Each shaded cone holds the velocities that one disk forbids.";
  if (!instance.queries.empty()) figure.caption += " Hollow dots are the velocities to test.";
  return if_legible(figure);
}

/// Roots are hard to compare in a table.
Number plain_value(const Number& x) { return x.is_rational() ? x : Number(x.ball()); }
RealPoint plain_value(const RealPoint& at) { return {plain_value(at.x), plain_value(at.y)}; }

void state_data(const Instance& instance, Steps& steps) {
  const auto& [agent, others, horizon, queries] = instance;
  steps.say(
      "An agent is a disk of radius {} at {}. It prefers the velocity $v = {}$. These other disks "
      "keep their velocities:",
      agent.radius, agent.position, agent.velocity);
  steps.add(table_of_data({"Disk", "Position", "Radius", "Velocity"}, others, [](auto& one) {
    return Table::Row{name(one.name), one.position, one.radius, one.velocity};
  }));
  steps.say(
      "A velocity is forbidden if it makes the agent overlap another disk {}. Touching is allowed.",
      horizon ? compose("within the time $τ = {}$", *horizon) : "at any later time");
  steps.say(
      "Let $d$ run from the agent to another disk, and let $R$ be the sum of their radii. The "
      "velocities that this disk forbids lie in a cone. Its apex is that disk's velocity, its "
      "direction is that of $d$, counterclockwise from the $x$-axis, and its half-angle $θ$ has "
      "$sin θ = R/‖d‖$.");
  if (queries.empty()) return;
  steps.say("The velocities to test are {}.", listed(each(queries), queries.size()));
}

Cell verdict(const Cone& cone, const RealPoint& velocity) {
  const std::vector<Number> times = cone.overlap(velocity);
  if (times.empty()) return dot(velocity - cone.apex, cone.gap) > 0 ? "passes" : "never nears";
  const Text time = compose(" $t {}$", equals(plain_value(times.front())));
  return cone.forbids({velocity}) ? highlighted("overlaps from" + time) : "not until" + time;
}

/// A row for each velocity and each cone.
Table tests_of(const Instance& instance, const Cones& cones, const std::vector<RealPoint>& all) {
  const Table::Row header{"Velocity", "Disk", "$u$", "$u·d$", "$(u × d)²$", "$R²‖u‖²$", "Result"};
  return tabulate(header, all.size() * cones.size(), [&](std::size_t i) {
    const RealPoint& v = all[i / cones.size()];
    const Cone& cone = cones[i % cones.size()];
    const RealPoint u = v - cone.apex;
    Table::Row row{v, name(instance.others[i % cones.size()].name), u, dot(u, cone.gap)};
    append(row, {pow(cross(u, cone.gap), 2), cone.reach * cone.reach * squared_length(u),
                 verdict(cone, v)});
    return row;
  });
}

void explain_tests(const Instance& instance, const Cones& cones, const std::optional<Number>& time,
                   Steps& steps) {
  const RealPoint& v = instance.agent.velocity;
  steps.section("Testing a velocity", {&Answers::forbidden, &Answers::time, &Answers::allowed});
  steps.say(
      "Subtract the apex, to get the relative velocity $u$. It is in the cone if $u·d > 0$ and "
      "$(u × d)² < R²‖u‖²$. The overlap then begins at the smaller root of $‖d − tu‖² = R²$.{}",
      instance.horizon ? " That must be before $τ$." : "");
  steps.add(tests_of(instance, cones, {v}));
  if (!time) return steps.say("So the preferred velocity is allowed.");
  const auto is_first = [&](auto& one) { return one.forbids({v}) && one.overlap(v)[0] <= *time; };
  const std::size_t first = position_where(cones, is_first).value();
  const auto& [apex, d, reach, horizon] = cones[first];
  steps.say("So the preferred velocity is forbidden. The first overlap is with {}:",
            name(instance.others[first].name));
  const RealPoint u = v - apex;
  const Number rest = squared_length(d) - reach * reach;
  steps.formula("{} = 0", combination({{squared_length(u), "t²"}, {-2 * dot(u, d), "t"}, {rest}}));
  steps.formula("t {}", equals(*time));
}

Text place_of(const Instance& instance, const std::vector<Edge>& edges) {
  if (edges.empty()) return "preferred";
  const auto of = [&](const Edge& edge) { return " of " + name(instance.others[edge.cone].name); };
  if (edges.size() == 2 && edges[0].cone == edges[1].cone) return "apex" + of(edges[0]);
  static constexpr std::array sides{"right side", "cap", "left side"};
  return listed(each(edges, [&](const Edge& edge) { return sides.at(edge.side + 1) + of(edge); }));
}

void explain_foot(const Instance& instance, const Edge& edge, Steps& steps) {
  const Cone cone = cones_of(instance)[edge.cone];
  const RealPoint& v = instance.agent.velocity;
  if (edge.side == 0) {
    const RealPoint c = cone.cap_center();
    const RealPoint foot = c + cone.cap_radius() / length(v - c) * (v - c);
    return steps.formula("c + {}·{} = {} + {}·{} = {}", fraction("R", "τ"),
                         fraction("v − c", "‖v − c‖"), c, factor(cone.cap_radius()),
                         fraction(v - c, length(v - c)), plain_value(foot));
  }
  const RealPoint s = plain_value(cone.side(edge.side) / squared_length(cone.gap));
  const RealPoint u = v - cone.apex;
  steps.say("That side runs along the unit vector $s = {}$, which is $d$ turned by $θ$.", s);
  steps.formula("u·s = {} = {}", dot_product({u.x, u.y}, {s.x, s.y}), dot(u, s));
  steps.formula("{} + {}·{} = {}", cone.apex, factor(dot(u, s)), s, cone.apex + dot(u, s) * s);
}

void explain_best(const Instance& instance, const Answers& answers, Steps& steps) {
  steps.section("The best velocity", {&Answers::best, &Answers::change});
  if (!*answers.forbidden) return steps.say("The agent keeps its preferred velocity.");
  const auto [trials, best] = nearest_allowed(instance);
  steps.say(
      "It is on the edge of the forbidden set: at the point of a side{} that is nearest to $v$, or "
      "where two edges meet. Try these, nearest first, for each cone that gets in the way.",
      instance.horizon ? " or of a cap" : "");
  steps.table({"Place", "Velocity", "Change", "Allowed?"}, trials, [&](const Trial& trial) {
    const auto& [velocity, edges, square, by] = trial;
    const Cell allowed = by ? "no: " + name(instance.others[*by].name) : highlighted("yes");
    return Table::Row{place_of(instance, edges), plain_value(velocity.value()),
                      plain_value(sqrt(square.value())), allowed};
  });
  if (best.empty()) return steps.say("The cones cover every velocity, so none is allowed.");
  const std::vector<Edge>& on = best.front().edges;
  if (on.size() == 1) explain_foot(instance, on.front(), steps);
  const RealPoint& v = **answers.best;
  const auto differs = [&](auto& tie) {
    return size_of(spot(tie.velocity.value()) - spot(v)) > 1e-9;
  };
  steps.say("So {} is best, with a change of {}.{}", plain_value(v), with_decimal(**answers.change),
            when(any_of(best, differs), " Another is just as near, and any that ties is right."));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = figure_of(instance, nullptr),
          .room = asked.room(4, 3)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const Cones cones = cones_of(instance);
  state_data(instance, steps);
  steps.heading("The cones");
  const Table::Row header{"Disk", "$d$", "$R$", "$R/‖d‖$", "Apex", "Direction", "$θ$"};
  steps.table(header, *answers.cones, [&](const Named<Angles>& cone, std::size_t i) {
    const auto& [apex, d, r, horizon] = cones[i];
    const auto& [at, way, half] = cone.value;
    return Table::Row{name(cone.name), d, r, r / length(d), apex, degrees(way), degrees(half)};
  });
  if (instance.horizon) {
    steps.say(
        "Velocities near an apex are too slow to reach the disk in time. The circle of radius "
        "$R/τ$ about $c = apex + d/τ$ cuts them off. Its near arc is the cone's cap.");
  }
  steps.illustrate([&] { return figure_of(instance, &answers); });
  explain_tests(instance, cones, *answers.time, steps);
  if (!instance.queries.empty()) {
    steps.section("The other velocities", {&Answers::allowed});
    steps.say("Each is allowed unless one of its rows has an overlap.");
    steps.add(tests_of(instance, cones, instance.queries));
  }
  explain_best(instance, answers, steps);
}

}  // namespace showwork::velocity_obstacle
