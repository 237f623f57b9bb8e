
#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::funnel {
namespace {

constexpr std::size_t most_panels = 6;

void state_data(const Instance& instance, Steps& steps) {
  const Dcel& mesh = instance.mesh.dcel;
  state_mesh(instance.mesh, steps);
  steps.say("A walker, which is a point, goes from {} to {}.", instance.ends.start,
            instance.ends.goal);
  if (!instance.route) {
    return steps.say(
        "It takes the route that crosses the fewest edges. If several tie, it takes the "
        "alphabetically first, reading each edge from its alphabetically earlier vertex. The edges "
        "that it crosses are its portals.");
  }
  if (instance.route->empty()) return steps.say("It crosses no edge.");
  // The direction of each would give its left and right away.
  steps.say("Its portals, the edges that it crosses, are in order {}.",
            joined(each(*instance.route, [&](HalfEdge e) {
              return half_edge_text(mesh, std::min(e, mesh.twin(e)));
            })));
}

Drawing draw_mesh(const MeshView& view) {
  const Dcel& mesh = view.mesh();
  Drawing drawing;
  for (const Face f : mesh.faces()) {
    drawing.region({view.outline(f)}, {Line::none, Fill::light, Tint::grey});
  }
  view.draw_edges(drawing);
  for (const HalfEdge e : mesh.edges()) {
    if (mesh.on_boundary(e)) drawing.line({view.stroke(e).from, view.stroke(e).to});
  }
  return drawing;
}

std::optional<Figure> finish(Drawing drawing, const MeshView& view, const Ends& ends,
                             Text caption) {
  view.draw_vertices(drawing);
  add_point(drawing, spot(ends.start), "start", pens::hollow);
  add_point(drawing, spot(ends.goal), "goal", pens::hollow);
  return paper_figure(std::move(drawing), std::move(caption));
}

Drawing draw_funnel(const MeshView& view, const Funnel& funnel, const Segment& portal) {
  Drawing drawing = draw_mesh(view);
  Points outline(funnel.chain(Side::left).rbegin(), funnel.chain(Side::left).rend());
  outline.push_back(funnel.settled().back());
  outline.insert(outline.end(), funnel.chain(Side::right).begin(), funnel.chain(Side::right).end());
  drawing.region({spots(outline)}, {Line::normal, Fill::dark, Tint::blue});
  drawing.line(spots({portal.from, portal.to}), {.line = Line::heavy, .tint = Tint::blue});
  if (funnel.settled().size() > 1) drawing.line(spots(funnel.settled()), path_pen);
  drawing.dot(spot(funnel.settled().back()), pens::hollow);
  return drawing;
}

std::optional<Figure> funnels_figure(const Instance& instance, const Crossings& crossings) {
  const Dcel& mesh = instance.mesh.dcel;
  const std::optional<MeshView> view = MeshView::whole(mesh);
  if (!view) return std::nullopt;
  Figure figure{.caption =
                    "The funnel is shaded, from its apex, a hollow dot, to the portal. The "
                    "path before the apex is settled."};
  Funnel funnel(instance.ends.start);
  const std::size_t count = crossings.size();
  for (std::size_t i = 0; i < count; ++i) {
    funnel.cross(mesh.segment(crossings[i]));
    if ((i + 1) * most_panels / count == i * most_panels / count) continue;
    figure.panels.push_back(draw_funnel(*view, funnel, mesh.segment(crossings[i])));
    figure.panels.back().title = "Portal " + std::to_string(i + 1);
  }
  return if_legible(std::move(figure));
}

std::optional<Figure> paths_figure(const Instance& instance, const Points& midpoints,
                                   const Points& path) {
  const std::optional<MeshView> view = MeshView::whole(instance.mesh.dcel);
  if (!view) return std::nullopt;
  Drawing drawing = draw_mesh(*view);
  drawing.line(spots(midpoints), {.line = Line::dashed, .tint = Tint::blue});
  drawing.line(spots(path), path_pen);
  return finish(std::move(drawing), *view, instance.ends,
                "The path through the midpoints is dashed, and the shortest path is thick.");
}

/// A row for each portal, and one for the goal.
Table funnel_table(const Instance& instance, const Crossings& crossings) {
  const Dcel& mesh = instance.mesh.dcel;
  std::map<Point, Text> labels{{instance.ends.start, "start"}};
  for (const HalfEdge e : crossings) {
    for (const Vertex v : {mesh.org(e), mesh.dest(e)}) {
      labels.try_emplace(mesh.position(v), vertex_text(mesh, v));
    }
  }
  labels.try_emplace(instance.ends.goal, "goal");
  const auto label = [&](const Point& point) { return labels.at(point); };
  const auto all_of = [&](const auto& points) {
    return joined(abridged(Points(points.begin(), points.end()), label));
  };
  Funnel funnel(instance.ends.start);
  const auto row_at = [&](std::size_t i) {
    const std::size_t settled = funnel.settled().size();
    Text portal = "goal";
    if (i < crossings.size()) {
      funnel.cross(mesh.segment(crossings[i]));
      portal = compose("{}: ({}, {})", i + 1, vertex_text(mesh, mesh.dest(crossings[i])),
                       vertex_text(mesh, mesh.org(crossings[i])));
    } else {
      funnel.add(Side::left, instance.ends.goal);
    }
    return Table::Row{portal, label(funnel.settled().back()), all_of(funnel.chain(Side::left)),
                      all_of(funnel.chain(Side::right)),
                      all_of(std::span(funnel.settled()).subspan(settled))};
  };
  return tabulate({"Portal", "Apex", "Left chain", "Right chain", "New corners"},
                  crossings.size() + 1, row_at);
}

void explain_funnel(const Instance& instance, const Crossings& crossings, Steps& steps) {
  steps.say(
      "The funnel has an apex, at first the start, and a chain from there to each end of the "
      "portal. Each portal brings one new end, $v$. Then:");
  steps.item(
      "Drop corners from the end of the chain on its side, until the way to $v$ bends outward "
      "round the last one.");
  steps.item(
      "If that empties the chain and $v$ is beyond the other chain, the apex moves along the other "
      "chain until it sees $v$. Each place that it moves to is a corner of the path.");
  steps.say(
      "The point $v$ is left of the line from $a$ to $b$ if $(b − a) × (v − a) > 0$. At the end, "
      "add the goal to the left chain, which is then the rest of the path.");
  steps.add(funnel_table(instance, crossings));
  steps.illustrate([&] { return funnels_figure(instance, crossings); });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = 2 + 2 * static_cast<int>(asked.size()),
                  .drawn_on = asked.has(&Answers::path)};
  if (const std::optional<MeshView> view = MeshView::whole(instance.mesh.dcel)) {
    result.figure = finish(draw_mesh(*view), *view, instance.ends, "The walker keeps to the mesh.");
  }
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  const std::optional<Crossings> crossings = route_of(instance);
  if (!crossings) {
    return steps.say("No triangles lead from the start to the goal, so there is no route.");
  }
  const Points midpoints = midpoint_path(instance.mesh.dcel, instance.ends, *crossings);
  const Points& path = answers.path->value();
  if (crossings->empty()) {
    steps.say("One triangle holds both ends, so there is no portal, and both paths are straight.");
  } else {
    steps.heading("The portals");
    const auto portal_text = [](const Portal& ends) {
      return compose("({}, {})", name(ends[0]), name(ends[1]));
    };
    steps.say("With the walker's left first, the portals are {}.",
              joined(abridged(answers.portals->value(), portal_text)));
    steps.section("Through the midpoints", {&Answers::midpoint_length});
    steps.say("That path is {}. Its length is:", route_text(midpoints));
    add_length("M", midpoints, steps);
    steps.section("The funnel", {&Answers::path, &Answers::length});
    explain_funnel(instance, *crossings, steps);
  }
  steps.say("The shortest path is {}. Its length is:", route_text(path));
  add_length("L", path, steps);
  steps.illustrate([&] { return paths_figure(instance, midpoints, path); });
}

}  // namespace showwork::funnel
