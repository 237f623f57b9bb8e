#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

/// "the obstacle vertex c", "the obstacle edge (a, b)".
Text feature_text(const Dcel& mesh, Feature feature) {
  return feature.corner.valid() ? "the obstacle vertex " + vertex_text(mesh, feature.corner)
                                : "the obstacle edge " + half_edge_text(mesh, feature.wall);
}

void explain_placement(const Dcel& mesh, const Text& which, const Placement& end, Steps& steps) {
  if (end.triangles.empty()) return steps.item("The {} {} is outside the mesh.", which, end.center);
  steps.item("The {} {} is in the {} {}. The nearest obstacle is {}, at distance ${} {} r$.", which,
             end.center, end.triangles.size() == 1 ? "triangle" : "triangles",
             some_faces(mesh, end.triangles), feature_text(mesh, end.obstacle.feature),
             with_decimal(sqrt(end.obstacle.squared_distance)), end.fits ? "≥" : "<");
}

Table graph_table(const Dcel& mesh, const DualGraph& graph, const Hops& to_goal) {
  const auto link_text = [&](const DualGraph::Link& link) {
    return compose("{} to {}", half_edge_text(mesh, link.edge), face_text(mesh, link.beyond));
  };
  return tabulate({"Triangle", "Windows", "Crossings"}, mesh.faces().size(), [&](std::size_t i) {
    const Face f(i);
    const auto links = graph.links(f);
    return Table::Row{face_text(mesh, f),
                      links.empty() ? "none" : joined(each(links, link_text), "; "),
                      to_goal[f] ? Text(*to_goal[f]) : "$∞$"};
  });
}

void explain_route(const Analysis& analysis, Steps& steps) {
  const Dcel& mesh = analysis.mesh();
  const auto& [start, goal, route, barrier] = *analysis.verdicts;
  steps.say(
      "The dual graph has a node for each triangle, and links two triangles when the edge between "
      "them has a window. A breadth-first search from the goal counts the crossings that each "
      "triangle needs.");
  const DualGraph graph(mesh, open_edges(analysis.windows));
  if (!steps.is_brief()) steps.add(graph_table(mesh, graph, graph.hops_from(goal.triangles)));
  if (!route) {
    return steps.say(
        "The search never reaches {}, so the method says that the goal is not reachable.",
        some_faces(mesh, start.triangles));
  }
  const auto triangles = abridged(route->triangles, [&](Face f) { return face_text(mesh, f); });
  if (route->edges.empty()) {
    return steps.say(
        "Both ends are in the triangle {}, so the method says that the goal is reachable. The "
        "route crosses no edge.",
        triangles.front());
  }
  const Text rule =
      "From the start, always cross into a triangle whose count is one lower. If there is a "
      "choice, take the alphabetically first edge:";
  steps.add(Paragraph{steps.is_brief() ? "It finds this route:" : rule});
  steps.formula("{}", joined(triangles, " → "));
  steps.say("So the method says that the goal is reachable, across {}: {}.",
            amount(route->edges.size(), "edge"), some_edges(mesh, route->edges));
}

constexpr std::size_t edges_explained = 20;
constexpr std::size_t parts_explained = 3;  // On one edge.

/// "0.25 to ≈0.8333", "0.5 only".
Text stretch_text(const Stretch& stretch) {
  const auto& [from, to] = stretch;
  if (from.fraction == to.fraction) return decimal(from.fraction) + " only";
  return compose("{} to {}", decimal(from.fraction), decimal(to.fraction));
}

template <class Item>
std::span<const Item> first_few(const std::vector<Item>& items, std::size_t most) {
  return std::span(items).first(std::min(items.size(), most));
}

Text why_blocked(const Analysis& analysis, HalfEdge edge, const Stretch& part) {
  const Dcel& mesh = analysis.mesh();
  const Number at = witness_of(part);
  const RealPoint point = point_along(mesh, edge, at);
  const Proximity obstacle = analysis.obstacles.nearest(point);
  const auto& [from, to] = part;
  const Text between = compose("between {} and {}", decimal(from.fraction), decimal(to.fraction));
  const Text where = from.fraction == to.fraction ? "at its one point" : between;
  return compose("The window on {} is blocked {}: at {}, the point $({}, {})$ is only {} from {}.",
                 half_edge_text(mesh, edge), where, decimal(at), decimal(point.x), decimal(point.y),
                 decimal(sqrt(obstacle.squared_distance)), feature_text(mesh, obstacle.feature));
}

Text why_overcautious(const Analysis& analysis, HalfEdge edge, const End& end) {
  const Dcel& mesh = analysis.mesh();
  const Offset& offset = end.winner();
  const Point v = direction(mesh, end.edge);
  const Point w = direction(mesh, offset.wall);
  const Number foot = analysis.radius() * abs(dot(v, w) / cross(v, w));
  return compose(
      "The offset on {} at {} is too large. It keeps the centre $r$ from the line of the obstacle "
      "edge {}, measured to a point ${} {}$ along that line. But the obstacle edge is only {} "
      "long.",
      half_edge_text(mesh, edge), vertex_text(mesh, mesh.org(end.edge)),
      half_edge_text(mesh, offset.wall), fraction("r", "tan θ"), equals(foot), decimal(length(w)));
}

/// A sentence for each way in which one of the wrong windows is wrong.
std::vector<Text> faults_of(const Analysis& analysis, const Window& window) {
  const std::vector<Stretch> blocked = blocked_parts(window);
  std::vector<Text> faults = each(first_few(blocked, parts_explained), [&](const Stretch& part) {
    return why_blocked(analysis, window.edge(), part);
  });
  const std::size_t more = blocked.size() - faults.size();
  if (more > 0) faults.back() += compose(" It is blocked in {}.", amount(more, "more place"));
  for (const End& end : overcautious_ends(window)) {
    faults.push_back(why_overcautious(analysis, window.edge(), end));
  }
  if (window.clear.size() > 1) {
    faults.back() += compose(" So this edge has {}, but the method assumes at most one.",
                             amount(window.clear.size(), "window"));
  }
  return faults;
}

void check_windows(const Analysis& analysis, Steps& steps) {
  const std::vector<const Window*> wrong = analysis.wrong();
  const Text caveat =
      "The method looks only at the obstacle edges that meet an inner edge, and treats them as "
      "infinitely long. Measuring to every obstacle instead";
  if (wrong.empty()) return steps.say("{} changes nothing here: each window is right.", caveat);

  steps.say("{} gives different clear stretches on {}:", caveat, amount(wrong.size(), "edge"));
  steps.table({"Edge", "Window", "Clear"}, wrong, [&](const Window* window) -> Table::Row {
    return {half_edge_text(analysis.mesh(), window->edge()),
            window->open ? stretch_text(window->stretch) : "none",
            window->clear.empty() ? "none" : some_of(window->clear, stretch_text)};
  });
  for (const Window* window : first_few(wrong, edges_explained)) {
    for (const Text& fault : faults_of(analysis, *window)) steps.item("{}", fault);
  }
  if (wrong.size() <= edges_explained) return;
  steps.item("The reasons are similar on {}.", amount(wrong.size() - edges_explained, "more edge"));
}

/// "between the obstacle vertex c and the obstacle edge (b, a)".
Text gap_place(const Dcel& mesh, const Gap& gap) {
  return compose("between {} and {}", feature_text(mesh, {.corner = gap.corner}),
                 feature_text(mesh, facing_part(mesh, gap.wall, to_real(gap.foot))));
}

/// Why the disk cannot pass. There must be a gap.
Text why_cut_off(const Analysis& analysis, const Barrier& gaps) {
  const Text place = gap_place(analysis.mesh(), gaps.front());
  const Text several = compose("one of {}. The widest, {},", amount(gaps.size(), "gap"), place);
  return compose("Every way to the goal leads through {} is {} wide: less than $2r {}$.",
                 gaps.size() == 1 ? compose("the gap {}, which", place) : several,
                 with_decimal(gaps.front().width()), equals(2 * analysis.radius()));
}

void explain_barrier(const Analysis& analysis, const Barrier& gaps, Steps& steps) {
  if (gaps.empty()) {
    return steps.say(
        "The verdict is right: the start and the goal are in separate pieces of the mesh.");
  }
  const Text wrong = "wrong: a chain of windows does not prove that the disk has room all the way.";
  steps.say("The verdict is {} {}", analysis.verdicts->differ() ? wrong : "right.",
            why_cut_off(analysis, gaps));
  const auto gap_text = [&](const Gap& gap) {
    return compose("{} {}", with_decimal(gap.width()), gap_place(analysis.mesh(), gap));
  };
  if (const std::vector others(gaps.begin() + 1, gaps.end()); !others.empty()) {
    steps.say("The other {} {}.", others.size() == 1 ? "width is" : "widths are",
              some_of(others, gap_text));
  }
  steps.say(
      "So the disk cannot reach the goal. The largest disk that could reach it has radius {}.",
      with_decimal(gaps.front().width() / 2));
}

/// Names the edges that have a clear stretch but no window, and lead out of the triangles that
/// windows join to the start.
Text why_passable(const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  const Hops hops =
      DualGraph(mesh, open_edges(analysis.windows)).hops_from(analysis.verdicts->start.triangles);
  const auto reached = [&](HalfEdge e) { return hops[mesh.left(e)].has_value(); };
  const auto leads_out = [&](const Window& window) {
    return window.is_wrong && reached(window.edge()) != reached(mesh.twin(window.edge()));
  };
  return compose("The method closes {}, where the disk really has room to cross.",
                 some_edges(mesh, filtered(analysis.windows, leads_out, &Window::edge)));
}

void check_verdict(const Analysis& analysis, Steps& steps) {
  const auto& [start, goal, route, barrier] = *analysis.verdicts;
  if (barrier) return explain_barrier(analysis, *barrier, steps);
  const Text reason =
      "No chain of obstacles and gaps narrower than $2r$ separates the start from the goal, so the "
      "disk can get there.";
  if (!route) return steps.say("The verdict is wrong. {} {}", why_passable(analysis), reason);
  steps.say("The verdict is right. {}", reason);
  const auto is_blocked = [&](HalfEdge edge) { return analysis.window(edge).clear.empty(); };
  if (none_of(route->edges, is_blocked)) return;
  steps.say("But the disk cannot take the method's route, because no point of {} is clear.",
            some_edges(analysis.mesh(), filtered(route->edges, is_blocked)));
}

}  // namespace

void explain_trip(const Analysis& analysis, Steps& steps) {
  const Verdicts& verdicts = *analysis.verdicts;
  steps.section("From the start to the goal",
                {&Answers::reachable, &Answers::route, &Answers::truly_reachable});
  steps.say("First, the disk must fit at both ends.");
  explain_placement(analysis.mesh(), "start", verdicts.start, steps);
  explain_placement(analysis.mesh(), "goal", verdicts.goal, steps);
  if (verdicts.ends_fit()) {
    explain_route(analysis, steps);
  } else {
    const Text end = verdicts.start.fits ? "the goal" : "the start";
    steps.say("It does not fit at {}, so the goal is not reachable.",
              verdicts.start.fits || verdicts.goal.fits ? end : "either end");
  }
  steps.illustrate([&] { return route_figure(analysis); });
}

void explain_check(const Analysis& analysis, Steps& steps) {
  const bool has_verdict = analysis.verdicts && analysis.verdicts->ends_fit();
  if (analysis.windows.empty() && !has_verdict) return;
  if (analysis.method_differs()) {
    steps.section("Where the method is wrong", doubted_answers);
  } else {
    steps.section("Checking the method", {&Answers::clear, &Answers::truly_reachable});
  }
  if (!analysis.windows.empty()) check_windows(analysis, steps);
  if (has_verdict) check_verdict(analysis, steps);
}

Text how_it_differs(const Analysis& analysis) {
  std::vector<Text> sentences;
  if (analysis.verdicts && analysis.verdicts->differ()) {
    const std::optional<Barrier>& barrier = analysis.verdicts->barrier;
    sentences.push_back(
        barrier ? "The course's method finds a route, but the disk cannot reach the goal. " +
                      why_cut_off(analysis, *barrier)
                : "The course's method finds no route, but the disk can reach the goal. " +
                      why_passable(analysis));
  }
  if (const auto wrong = analysis.wrong(); !wrong.empty()) {
    sentences.push_back(compose("The course's windows differ from the clear stretches on {}. {}",
                                amount(wrong.size(), "edge"), faults_of(analysis, *wrong[0])[0]));
  }
  return joined(std::move(sentences), " ");
}

}  // namespace showwork::window_offset
