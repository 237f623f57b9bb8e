
#include "kinds/navigation/window_offset/solve.hpp"

namespace showwork::window_offset {
namespace {

/// "the obstacle vertex c", "the obstacle edge (a, b)".
Text feature_text(const Dcel& mesh, Feature feature) {
  return feature.corner.valid() ? "the obstacle vertex " + vertex_text(mesh, feature.corner)
                                : "the obstacle edge " + half_edge_text(mesh, feature.wall);
}

void explain_placement(const Dcel& mesh, const Text& which, const Placement& end, Steps& steps) {
  if (end.triangles.empty()) {
    steps.item("The {} {} is outside the mesh.", which, end.center);
    return;
  }
  steps.item("The {} {} is in the {} {}. The nearest obstacle is {}, at distance ${} {} r$.", which,
             end.center, end.triangles.size() == 1 ? "triangle" : "triangles",
             some_faces(mesh, end.triangles), feature_text(mesh, end.obstacle.feature),
             with_decimal(sqrt(end.obstacle.squared_distance)), end.fits ? "≥" : "<");
}

Text where_it_does_not_fit(const Verdicts& verdicts) {
  if (verdicts.start.fits) return "the goal";
  return verdicts.goal.fits ? "the start" : "either end";
}

Table graph_table(const Dcel& mesh, const DualGraph& graph, const Hops& to_goal) {
  const auto link_text = [&](const DualGraph::Link& link) {
    return compose("{} to {}", half_edge_text(mesh, link.edge), face_text(mesh, link.beyond));
  };
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const Face f(i);
    const auto links = graph.links(f);
    return {face_text(mesh, f), links.empty() ? "none" : joined(each(links, link_text), "; "),
            to_goal[f] ? Text(*to_goal[f]) : "$∞$"};
  };
  return tabulate({"Triangle", "Windows", "Crossings"}, mesh.faces().size(), row_at);
}

void explain_route(const Dcel& mesh, const Corridor& route, Steps& steps) {
  if (route.edges.empty()) {
    steps.say(
        "Both ends are in the triangle {}, so the method says that the goal is reachable. The "
        "route crosses no edge.",
        face_text(mesh, route.triangles.front()));
    return;
  }
  steps.add(Paragraph{
      steps.is_brief() ? "It finds this route:"
                       : "From the start, always cross into a triangle whose count is one lower. "
                         "If there is a choice, take the alphabetically first edge:"});
  steps.formula(
      "{}", joined(abridged(route.triangles, [&](Face f) { return face_text(mesh, f); }), " → "));
  steps.say("So the method says that the goal is reachable, across {}: {}.",
            amount(route.edges.size(), "edge"), some_edges(mesh, route.edges));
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
  const auto [at, obstacle] = witness_of(analysis.obstacles, edge, part);
  const RealPoint point = point_along(mesh, edge, at);
  const Text where =
      part.from.fraction == part.to.fraction
          ? "at its one point"
          : compose("between {} and {}", decimal(part.from.fraction), decimal(part.to.fraction));
  return compose("The window on {} is blocked {}: at {}, the point $({}, {})$ is only {} from {}.",
                 half_edge_text(mesh, edge), where, decimal(at), decimal(point.x), decimal(point.y),
                 decimal(sqrt(obstacle.squared_distance)), feature_text(mesh, obstacle.feature));
}

Text why_overcautious(const Analysis& analysis, HalfEdge edge, const End& end) {
  const Dcel& mesh = analysis.mesh();
  const Offset& offset = end.winner();
  const Point v = direction(mesh, end.edge);
  const Point w = direction(mesh, offset.wall);
  const Number foot = analysis.radius * abs(dot(v, w) / cross(v, w));
  return compose(
      "The offset on {} at {} is too large. It keeps the centre $r$ from the line of the obstacle "
      "edge {}, measured to a point ${} {}$ along that line. But the obstacle edge is only {} "
      "long.",
      half_edge_text(mesh, edge), vertex_text(mesh, mesh.org(end.edge)),
      half_edge_text(mesh, offset.wall), fraction("r", "tan θ"), equals(foot), decimal(length(w)));
}

/// A sentence for each way in which one of the wrong windows is wrong.
std::vector<Text> faults_of(const Analysis& analysis, std::size_t position) {
  const Window& window = analysis.windows[position];
  const ClearStretches& clear = analysis.clear[position];
  const std::vector<Stretch> blocked = blocked_parts(window, clear);
  std::vector<Text> faults = each(first_few(blocked, parts_explained), [&](const Stretch& part) {
    return why_blocked(analysis, window.edge(), part);
  });
  if (blocked.size() > parts_explained) {
    faults.back() +=
        compose(" It is blocked in {}.", amount(blocked.size() - parts_explained, "more place"));
  }
  for (const End& end : overcautious_ends(window, clear)) {
    faults.push_back(why_overcautious(analysis, window.edge(), end));
  }
  if (clear.size() > 1) {
    faults.back() += compose(" So this edge has {}, but the method assumes at most one.",
                             amount(clear.size(), "window"));
  }
  return faults;
}

void check_windows(const Analysis& analysis, Steps& steps) {
  const std::vector<std::size_t>& wrong = analysis.wrong;
  const Text caveat =
      "The method looks only at the obstacle edges that meet an inner edge, and treats them as "
      "infinitely long. Measuring to every obstacle instead";
  if (wrong.empty()) {
    steps.say("{} changes nothing here: each window is right.", caveat);
    return;
  }

  steps.say("{} gives different clear stretches on {}:", caveat, amount(wrong.size(), "edge"));
  steps.table({"Edge", "Window", "Clear"}, wrong.size(), [&](std::size_t i) -> Table::Row {
    const Window& window = analysis.windows[wrong[i]];
    const ClearStretches& clear = analysis.clear[wrong[i]];
    return {half_edge_text(analysis.mesh(), window.edge()),
            window.open ? stretch_text(window.stretch) : "none",
            clear.empty() ? "none" : some_of(clear, stretch_text)};
  });
  for (const std::size_t position : first_few(wrong, edges_explained)) {
    for (const Text& fault : faults_of(analysis, position)) steps.item("{}", fault);
  }
  if (wrong.size() > edges_explained) {
    steps.item("The reasons are similar on {}.",
               amount(wrong.size() - edges_explained, "more edge"));
  }
}

/// "between the obstacle vertex c and the obstacle edge (b, a)".
Text gap_place(const Dcel& mesh, const Gap& gap) {
  return compose("between {} and {}", feature_text(mesh, {.corner = gap.corner}),
                 feature_text(mesh, facing_part(mesh, gap.wall, to_real(gap.foot))));
}

Number width(const Gap& gap) { return sqrt(Number(gap.squared_width)); }

/// Why the disk cannot pass. There must be a gap.
Text why_cut_off(const Analysis& analysis, const Barrier& barrier) {
  const Gap& widest = barrier.gaps.front();
  const Text place = gap_place(analysis.mesh(), widest);
  const Text gap = barrier.gaps.size() == 1 ? compose("the gap {}, which", place)
                                            : compose("one of {}. The widest, {},",
                                                      amount(barrier.gaps.size(), "gap"), place);
  return compose("Every way to the goal leads through {} is {} wide: less than $2r {}$.", gap,
                 with_decimal(width(widest)), equals(2 * analysis.radius));
}

void explain_barrier(const Analysis& analysis, const Barrier& barrier, Steps& steps) {
  const std::vector<Gap>& gaps = barrier.gaps;
  if (gaps.empty()) {
    steps.say("The verdict is right: the start and the goal are in separate pieces of the mesh.");
    return;
  }
  steps.say("{} {}",
            analysis.verdicts->differ()
                ? "The verdict is wrong: a chain of windows does not prove that the disk has room "
                  "all the way."
                : "The verdict is right.",
            why_cut_off(analysis, barrier));
  if (gaps.size() > 1) {
    const auto gap_text = [&](const Gap& gap) {
      return compose("{} {}", with_decimal(width(gap)), gap_place(analysis.mesh(), gap));
    };
    const std::vector<Gap> others(gaps.begin() + 1, gaps.end());
    steps.say("The other {} {}.", others.size() == 1 ? "width is" : "widths are",
              some_of(others, gap_text));
  }
  steps.say(
      "So the disk cannot reach the goal. The largest disk that could reach it has radius {}.",
      with_decimal(width(gaps.front()) / 2));
}

/// Names the edges that have a clear stretch but no window, and lead out of the triangles that
/// windows join to the start.
Text why_passable(const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  const Hops hops =
      DualGraph(mesh, open_edges(analysis.windows)).hops_from(analysis.verdicts->start.triangles);
  const auto reached = [&](HalfEdge e) { return hops[mesh.left(e)].has_value(); };
  std::vector<HalfEdge> exits;
  for (const std::size_t i : analysis.wrong) {
    const HalfEdge edge = analysis.windows[i].edge();
    if (reached(edge) != reached(mesh.twin(edge))) exits.push_back(edge);
  }
  return compose("The method closes {}, where the disk really has room to cross.",
                 some_edges(mesh, exits));
}

/// The edges of the course's route that the disk cannot cross anywhere.
std::vector<HalfEdge> blocked_on_route(const Analysis& analysis, const Corridor& route) {
  std::vector<HalfEdge> blocked;
  for (const HalfEdge edge : route.edges) {
    const auto window = std::ranges::lower_bound(analysis.windows, edge, {}, &Window::edge);
    if (analysis.clear[window - analysis.windows.begin()].empty()) blocked.push_back(edge);
  }
  return blocked;
}

void check_verdict(const Analysis& analysis, Steps& steps) {
  const Verdicts& verdicts = *analysis.verdicts;
  if (verdicts.barrier) {
    explain_barrier(analysis, *verdicts.barrier, steps);
    return;
  }
  const Text reason =
      "No chain of obstacles and gaps narrower than $2r$ separates the start from the goal, so the "
      "disk can get there.";
  if (!verdicts.route) {
    steps.say("The verdict is wrong. {} {}", why_passable(analysis), reason);
    return;
  }
  steps.say("The verdict is right. {}", reason);
  if (const auto blocked = blocked_on_route(analysis, *verdicts.route); !blocked.empty()) {
    steps.say("But the disk cannot take the method's route, because no point of {} is clear.",
              some_edges(analysis.mesh(), blocked));
  }
}

}  // namespace

void explain_trip(const Analysis& analysis, Steps& steps) {
  const Dcel& mesh = analysis.mesh();
  const Verdicts& verdicts = *analysis.verdicts;
  steps.section("From the start to the goal",
                {&Answers::reachable, &Answers::route, &Answers::truly_reachable});
  steps.say("First, the disk must fit at both ends.");
  explain_placement(mesh, "start", verdicts.start, steps);
  explain_placement(mesh, "goal", verdicts.goal, steps);
  if (!verdicts.ends_fit()) {
    steps.say("It does not fit at {}, so the goal is not reachable.",
              where_it_does_not_fit(verdicts));
    steps.illustrate([&] { return route_figure(analysis); });
    return;
  }

  steps.say(
      "The dual graph has a node for each triangle, and links two triangles when the edge between "
      "them has a "
      "window. A breadth-first search from the goal counts the crossings that each triangle "
      "needs.");
  const DualGraph graph(mesh, open_edges(analysis.windows));
  if (!steps.is_brief()) {
    steps.add(graph_table(mesh, graph, graph.hops_from(verdicts.goal.triangles)));
  }
  if (verdicts.route) {
    explain_route(mesh, *verdicts.route, steps);
  } else {
    steps.say("The search never reaches {}, so the method says that the goal is not reachable.",
              some_faces(mesh, verdicts.start.triangles));
  }
  steps.illustrate([&] { return route_figure(analysis); });
}

void explain_check(const Analysis& analysis, Steps& steps) {
  const bool has_verdict = analysis.verdicts && analysis.verdicts->ends_fit();
  if (analysis.windows.empty() && !has_verdict) return;
  steps.heading("{}",
                analysis.method_differs() ? "Where the method is wrong" : "Checking the method");
  if (analysis.method_differs()) {
    steps.only_for({&Answers::windows, &Answers::clear, &Answers::reachable, &Answers::route,
                    &Answers::truly_reachable});
  } else {
    steps.only_for({&Answers::clear, &Answers::truly_reachable});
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
  if (!analysis.wrong.empty()) {
    sentences.push_back(compose("The course's windows differ from the clear stretches on {}. {}",
                                amount(analysis.wrong.size(), "edge"),
                                faults_of(analysis, analysis.wrong.front()).front()));
  }
  return joined(std::move(sentences), " ");
}

}  // namespace showwork::window_offset
