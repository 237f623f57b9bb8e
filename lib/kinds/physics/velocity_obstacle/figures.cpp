
#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

constexpr std::size_t most_drawn = 12;
constexpr std::array tints{Tint::blue, Tint::green, Tint::grey};

Tint tint_of(std::size_t other) { return tints[other % tints.size()]; }

Drawing walkers(const Instance& instance) {
  Drawing drawing;
  const auto add = [&](const Walker& walker, const std::string& label, Tint tint) {
    const Spot at = spot(walker.position);
    drawing.disk(at, walker.radius.to_double(), {Line::thin, Fill::light, tint});
    if (const Spot to = at + spot(walker.velocity); to != at) {
      drawing.line({at, to}, {.tint = tint, .arrow = true});
    }
    drawing.dot(at, {.fill = Fill::solid, .tint = tint});
    drawing.label_near(at, label, {.tint = tint});
  };
  add(instance.agent, "agent", Tint::red);
  for (std::size_t i = 0; i < instance.others.size(); ++i) {
    add(instance.others[i], instance.others[i].name, tint_of(i));
  }
  return on_paper(std::move(drawing));
}

/// What is left of a convex outline where `dot(place, normal)` is at most `limit`.
Spots cut(const Spots& outline, const Spot& normal, double limit) {
  Spots kept;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Spot& from = outline[i];
    const Spot& to = outline[(i + 1) % outline.size()];
    const double before = dot(from, normal) - limit;
    const double after = dot(to, normal) - limit;
    if (before <= 0) kept.push_back(from);
    if (before * after < 0) kept.push_back(from + before / (before - after) * (to - from));
  }
  return kept;
}

Spots outline_within(const Extent& window, const Cone& cone, const ConeAnswer& angles) {
  const double way = angles.direction.to_double();
  const double half = angles.half_angle.to_double();
  const Spot apex = spot(cone.apex);
  Spots outline = cone.horizon ? arc(spot(cone.cap_center()), cone.cap_radius().to_double(),
                                     way + half + 90, way - half + 270)
                               : Spots{apex};
  const double far = 2 * (size_of(window.size()) + size_of(outline.front() - apex));
  std::ranges::copy(arc(apex, far, way - half, way + half), std::back_inserter(outline));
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

Drawing velocities(const Instance& instance, const Answers& answers) {
  const std::vector<Cone> cones = cones_of(instance);
  const Extent window = window_for(instance, answers);
  Drawing drawing;
  drawing.region({{window.low, {window.high.x, window.low.y}, window.high}}, {Line::none});
  std::vector<Spots> outlines;
  for (std::size_t i = 0; i < cones.size(); ++i) {
    outlines.push_back(outline_within(window, cones[i], (*answers.cones)[i].value));
    drawing.region({outlines[i]}, {Line::none, Fill::light, tint_of(i)});
  }
  const Extent inner = window.grown(-1e-6 * size_of(window.size()));
  for (std::size_t i = 0; i < cones.size(); ++i) {
    for (std::size_t j = 0; j < outlines[i].size(); ++j) {
      const Spots side{outlines[i][j], outlines[i][(j + 1) % outlines[i].size()]};
      if (inner.meets(Extent::about((side[0] + side[1]) / 2, {}))) {
        drawing.line(side, {.tint = tint_of(i)});
      }
    }
    if (!instance.horizon) continue;
    const double half = (*answers.cones)[i].value.half_angle.to_double();
    const double way = (*answers.cones)[i].value.direction.to_double();
    const double side = (cones[i].tangent() / *instance.horizon).to_double();
    const Spots ends = arc(spot(cones[i].apex), side, way - half, way + half);
    drawing.line({ends.front(), spot(cones[i].apex), ends.back()},
                 {.line = Line::dotted, .tint = tint_of(i)});
  }
  const Spot preferred = spot(instance.agent.velocity);
  drawing.dot(preferred, {.fill = Fill::solid, .tint = Tint::red});
  drawing.label_near(preferred, "v", {.tint = Tint::red});
  if (*answers.forbidden && *answers.best) {
    drawing.line({preferred, spot(**answers.best)}, {.tint = Tint::red});
    add_point(drawing, spot(**answers.best), "best");
  }
  for (std::size_t i = 0; i < instance.queries.size(); ++i) {
    drawing.dot(spot(instance.queries[i]), pens::hollow);
    drawing.label_near(spot(instance.queries[i]), std::to_string(i + 1), {.small = true});
  }
  for (std::size_t i = 0; i < cones.size(); ++i) {
    drawing.label_within({outlines[i]}, instance.others[i].name,
                         {.tint = tint_of(i), .bold = true});
  }
  return on_paper(std::move(drawing), "Velocities");
}

}  // namespace

std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  if (std::max(instance.others.size(), instance.queries.size()) > most_drawn) return std::nullopt;
  Figure figure{{walkers(instance)}, "The disks with their velocities."};
  if (answers != nullptr && is_legible(figure.panels.front())) {
    figure.panels.front().title = "Positions";
    figure.panels.push_back(velocities(instance, *answers));
    figure.caption += " Each shaded cone holds the velocities that one disk forbids.";
    if (!instance.queries.empty()) figure.caption += " Hollow dots are the velocities to test.";
  }
  return if_legible(std::move(figure));
}

}  // namespace showwork::velocity_obstacle
