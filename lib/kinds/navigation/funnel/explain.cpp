#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/shared/meshes/mesh_view.hpp"

namespace showwork::funnel {
namespace {

constexpr std::size_t most_panels = 6;

void state_data(const Instance& instance, Steps& steps) {
  const auto& [mesh, ends, route] = instance;
  state_mesh(mesh, steps);
  steps.say("A walker, which is a point, goes from {} to {}.", ends.start, ends.goal);
  if (!route) {
    return steps.say(
        "It takes the route that crosses the fewest edges. If several tie, it takes the "
        "alphabetically first, reading each edge from its alphabetically earlier vertex. The edges "
        "that it crosses are its portals.");
  }
  if (route->empty()) return steps.say("It crosses no edge.");
  const Dcel& dcel = mesh.dcel;
  // The direction of each would give its left and right away.
  const auto text = [&](HalfEdge e) { return half_edge_text(dcel, std::min(e, dcel.twin(e))); };
  steps.say("Its portals, the edges that it crosses, are in order {}.", joined(each(*route, text)));
}

Drawing draw_mesh(const MeshView& view) {
  constexpr Pen ground{Line::none, Fill::light, Tint::grey};
  Drawing drawing;
  for (const Face f : view.mesh().faces()) drawing.region({view.outline(f)}, ground);
  view.draw_edges(drawing);
  for (const HalfEdge e : view.mesh().edges()) {
    if (view.mesh().on_boundary(e)) drawing.line({view.stroke(e).from, view.stroke(e).to});
  }
  return drawing;
}

/// With the two paths, unless they are empty.
std::optional<Figure> mesh_figure(const Instance& instance, Text caption,
                                  const Points& midpoints = {}, const Points& path = {}) {
  const std::optional<MeshView> view = MeshView::whole(instance.mesh.dcel);
  if (!view) return std::nullopt;
  Drawing drawing = draw_mesh(*view);
  if (!path.empty()) drawing.line(spots(midpoints), {.line = Line::dashed, .tint = Tint::blue});
  if (!path.empty()) drawing.line(spots(path), path_pen);
  view->draw_vertices(drawing);
  add_point(drawing, spot(instance.ends.start), "start", pens::hollow);
  add_point(drawing, spot(instance.ends.goal), "goal", pens::hollow);
  return paper_figure(std::move(drawing), std::move(caption));
}

std::optional<Figure> funnels_figure(const Instance& instance, const Crossings& crossings) {
  const std::optional<MeshView> view = MeshView::whole(instance.mesh.dcel);
  if (!view) return std::nullopt;
  std::vector<Drawing> panels;
  Funnel funnel{{instance.ends.start}};
  const auto& [settled, left, right, portal] = funnel;
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    funnel.cross(instance.mesh.dcel.segment(crossings[i]));
    // At most so many panels, evenly spaced, and the last is of the last portal.
    if ((i + 1) * most_panels / crossings.size() == i * most_panels / crossings.size()) continue;
    Points outline(left.rbegin(), left.rend());
    outline.push_back(settled.back());
    append(outline, right);
    Drawing& drawing = panels.emplace_back(draw_mesh(*view));
    drawing.region({spots(outline)}, {Line::normal, Fill::dark, Tint::blue});
    drawing.line(spots({portal->from, portal->to}), {.line = Line::heavy, .tint = Tint::blue});
    if (settled.size() > 1) drawing.line(spots(settled), path_pen);
    drawing.dot(spot(settled.back()), pens::hollow);
    drawing.title = "Portal " + std::to_string(i + 1);
  }
  return if_legible({std::move(panels),
                     "The funnel is shaded, from its apex, a hollow dot, to the portal. The path "
                     "before the apex is settled."});
}

Text portal_text(const Portal& ends) { return compose("({}, {})", name(ends[0]), name(ends[1])); }

/// A row for each portal, and one for the goal.
Table funnel_table(const Instance& instance, const Crossings& route, const Portals& portals) {
  const Dcel& mesh = instance.mesh.dcel;
  std::map<Point, Text> labels{{instance.ends.start, "start"}};
  const auto add = [&](Vertex v) { labels.try_emplace(mesh.position(v), vertex_text(mesh, v)); };
  for (const HalfEdge e : route) std::ranges::for_each(std::array{mesh.org(e), mesh.dest(e)}, add);
  labels.try_emplace(instance.ends.goal, "goal");
  const auto label = [&](const Point& point) { return labels.at(point); };
  const auto cell = [&](auto&& all) {
    return joined(abridged(Points(all.begin(), all.end()), label));
  };
  Funnel funnel{{instance.ends.start}};
  const Table::Row header{"Portal", "Apex", "Left chain", "Right chain", "New corners"};
  return tabulate(header, route.size() + 1, [&](std::size_t i) {
    const std::size_t old = funnel.settled.size();
    const bool is_goal = i == route.size();
    if (is_goal) funnel.add(Side::left, instance.ends.goal);
    if (!is_goal) funnel.cross(mesh.segment(route[i]));
    return Table::Row{is_goal ? "goal" : compose("{}: {}", i + 1, portal_text(portals[i])),
                      label(funnel.settled.back()), cell(funnel.left), cell(funnel.right),
                      cell(std::span(funnel.settled).subspan(old))};
  });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = mesh_figure(instance, "The walker keeps to the mesh."),
          .room = asked.room(2, 2),
          .drawn_on = asked.has(&Answers::path)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  const auto way = route_of(instance);
  if (!way) return steps.say("No triangles lead from the start to the goal, so there is no route.");
  const Portals& portals = **answers.portals;
  const Points midpoints = midpoint_path(instance.mesh.dcel, instance.ends, *way);
  if (way->empty()) {
    steps.say("One triangle holds both ends, so there is no portal, and both paths are straight.");
  } else {
    steps.heading("The portals");
    steps.say("With the walker's left first, the portals are {}.",
              joined(abridged(portals, portal_text)));
    steps.section("Through the midpoints", {&Answers::midpoint_length});
    steps.say("That path is {}. Its length is:", route_text(midpoints));
    add_length("M", midpoints, steps);
    steps.section("The funnel", {&Answers::path, &Answers::length});
    steps.say(
        "The funnel has an apex, at first the start, and a chain from there to each end of the "
        "portal. Each portal brings one new end, $v$. Then:");
    steps.item(
        "Drop corners from the end of the chain on its side, until the way to $v$ bends outward "
        "round the last one.");
    steps.item(
        "If that empties the chain and $v$ is beyond the other chain, the apex moves along the "
        "other chain until it sees $v$. Each place that it moves to is a corner of the path.");
    steps.say(
        "The point $v$ is left of the line from $a$ to $b$ if $(b − a) × (v − a) > 0$. At the end, "
        "add the goal to the left chain, which is then the rest of the path.");
    steps.add(funnel_table(instance, *way, portals));
    steps.illustrate([&] { return funnels_figure(instance, *way); });
  }
  steps.say("The shortest path is {}. Its length is:", route_text(**answers.path));
  add_length("L", **answers.path, steps);
  const Text caption = "The path through the midpoints is dashed, and the shortest path is thick.";
  steps.illustrate([&] { return mesh_figure(instance, caption, midpoints, **answers.path); });
}

}  // namespace showwork::funnel
