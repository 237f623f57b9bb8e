#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::initializer_list<AnswerName> built_on_offsets{
    &Answers::offsets, &Answers::windows, &Answers::clear, &Answers::reachable, &Answers::route};

void introduce(const Analysis& analysis, Steps& steps) {
  const std::size_t inner = analysis.windows.size();
  steps.say(
      "The agent is a disk of radius $r {}$, so its centre must stay at least $r$ from every "
      "obstacle. The mesh has {}, {} and {}. An inner edge lies between two triangles, and its "
      "window is the part of it where the centre may cross.",
      equals(analysis.radius()), amount(analysis.mesh().faces().size(), "triangle"),
      amount(analysis.obstacles.walls().size(), "obstacle edge"),
      inner == 0 ? "no inner edge" : amount(inner, "inner edge"));
}

void explain_neighbours(const Dcel& mesh, HalfEdge e, Steps& steps) {
  steps.section("The edges before and after $e$", {&Answers::previous, &Answers::next});
  steps.say(
      "The half-edge $e = {}$ has the obstacle on its left. The fields `prev` and `next` follow "
      "the face on the left, so each answer is one field, read in $O(1)$ time:",
      half_edge_in_full(mesh, e));
  if (steps.is_brief()) return steps.formula("e′ = `e.prev`,  e″ = `e.next`");
  steps.formula("e′ = `e.prev` = {}", half_edge_in_full(mesh, mesh.prev(e)));
  steps.formula("e″ = `e.next` = {}", half_edge_in_full(mesh, mesh.next(e)));
  steps.formula("`e.org` = {}", vertex_text(mesh, mesh.org(e)));
  steps.formula("`e.dest` = `e.twin.org` = {}", vertex_text(mesh, mesh.dest(e)));
}

/// A row for each value that `f` takes in the two loops.
Table trace_loops(const Dcel& mesh, HalfEdge e) {
  HalfEdges values = spokes(mesh, e);
  const auto origin = [&](HalfEdge f) { return mesh.org(f); };
  values.insert(std::ranges::find(values, mesh.dest(e), origin), e);
  values.push_back(mesh.next(e));
  const auto row = [&](HalfEdge f) -> Table::Row {
    Text action = "append it";
    if (f == e) action = "it is `e`: stop";
    if (f == mesh.next(e)) action = "it is `e.next`: stop";
    return {vertex_text(mesh, mesh.org(f)), half_edge_in_full(mesh, f), action};
  };
  return tabulate({"Around", "`f`", "Action"}, values, row, Framing::by_row);
}

void explain_spokes(const Dcel& mesh, HalfEdge e, Steps& steps) {
  steps.section("The list $L$", {&Answers::spokes});
  const std::size_t begin = steps.all().size();
  steps.say(
      "The half-edge `f.prev.twin` is the next one after `f`, counterclockwise around their common "
      "origin. At each end of $e$, turn in this way from one obstacle edge to the other:");
  steps.add(
      Listing{"L = empty list\n"
              "for (f = e.prev.twin.prev.twin; f != e; f = f.prev.twin)     // around e.org\n"
              "    append f to L\n"
              "for (f = e.twin.prev.twin; f != e.next; f = f.prev.twin)     // around e.dest\n"
              "    append f to L\n"
              "return L"});
  steps.say(
      "Each turn takes $O(1)$ time and adds one half-edge, so the time is proportional to the "
      "length of $L$.{}",
      when(!steps.is_brief(), " Here the loops run as follows."));
  if (!steps.is_brief()) steps.add(trace_loops(mesh, e));
  steps.illustrate([&] { return spokes_figure(mesh, e); });
  rename_variable(mesh, "f", "spoke", steps, begin);
  if (steps.is_brief()) return;
  const HalfEdges list = spokes(mesh, e);
  if (list.empty()) return steps.say("So $L$ is empty: no inner edge meets $e$.");
  steps.formula("L = ⟨{}⟩", edges_in_turn(mesh, list));
}

/// Its ends in their exact form.
Cell window_cell(const Window& window) {
  if (!window.open) return highlighted("none: $α > β$");
  const auto& [from, to] = window.stretch;
  if (from.fraction == to.fraction) return compose("the one point {}", from.fraction);
  return compose("{} to {}", from.fraction, to.fraction);
}

/// "acute, ≈36.9°".
Text angle_text(const Point& v, const Point& w) {
  const Rational along = dot(v, w);
  if (along == 0) return "right, $90°$";
  const Rational aside = abs(cross(v, w));
  const Rational size = abs(along) + aside;  // Scaled, so that neither is too small for a double.
  const Number angle = atan2_degrees(aside / size, along / size);
  const Text tenths = decimal(Rational(std::llround(10 * angle.to_double()), 10));
  return compose("{}, ${}{}°$", along > 0 ? "acute" : "obtuse", when(!angle.is_exact(), "≈"),
                 tenths);
}

/// The walls at the given edge are called e, e′ and e″.
Text wall_text(const Analysis& analysis, HalfEdge wall) {
  const Dcel& mesh = analysis.mesh();
  const std::optional<HalfEdge> e = analysis.instance.edge;
  if (wall == e) return "$e$";
  if (mesh.next(wall) == e) return "$e′$";
  return mesh.prev(wall) == e ? "$e″$" : half_edge_text(mesh, wall);
}

Table offset_table(const Analysis& analysis, const std::vector<Offset>& offsets) {
  const Dcel& mesh = analysis.mesh();
  const auto row = [&](const Offset& offset) {
    const Point v = direction(mesh, offset.edge);
    const Point w = mesh.position(offset.far_end) - mesh.position(mesh.org(offset.edge));
    const Text edge = half_edge_text(mesh, offset.edge);
    const Text wall = wall_text(analysis, offset.wall);
    const Text sine = when(offset.acute, offset.sine);
    return Table::Row{edge, wall, v, w, dot(v, w), angle_text(v, w), sine, offset.distance};
  };
  return tabulate({"Edge", "Obstacle", "$v$", "$w$", "$v · w$", "$θ$", "$sin θ$", "Offset"},
                  offsets, row);
}

/// Returns whether there are any.
bool explain_offsets_from(const Analysis& analysis, HalfEdge e, Steps& steps) {
  const Dcel& mesh = analysis.mesh();
  const auto along = [&](HalfEdge spoke) { return offset_from(mesh, spoke, e, analysis.radius()); };
  const std::vector<Offset> offsets = mapped(spokes(mesh, e), along);
  if (offsets.empty()) return false;
  steps.say("First find the offset from $e$ along each half-edge of $L$:");
  steps.add(offset_table(analysis, offsets));
  steps.say("Going that far along each half-edge gives its point $pᵢ$:");
  const Text formula = compose("$origin + ({}) · v$", fraction("offset", "|v|"));
  steps.table({"Edge", formula, "$pᵢ$"}, offsets, [&](const Offset& offset) -> Table::Row {
    const Point v = direction(mesh, offset.edge);
    const Number share = offset.distance / length(v);
    const RealPoint p = point_along(mesh, offset.edge, share);
    return {half_edge_text(mesh, offset.edge),
            compose("${} + {} · {}$", mesh.position(mesh.org(offset.edge)), factor(share), v),
            compose("$({}, {})${}", decimal(p.x), decimal(p.y), when(share > 1, ", past its end"))};
  });
  return true;
}

void explain_offsets(const Analysis& analysis, Steps& steps) {
  steps.section("The offset from each obstacle edge", built_on_offsets);
  steps.say(
      "From an obstacle vertex, let $v$ be the vector along an inner edge, $w$ the vector along an "
      "obstacle edge, and $θ$ the angle between them. The offset is how far along $v$ the centre "
      "must go to be $r$ from that obstacle edge.");
  steps.item(
      "If $v · w > 0$, then $θ$ is acute, and a point that has gone $x$ along $v$ is $x sin θ$ "
      "from the obstacle edge. The offset is ${}$, where $sin θ = {}$.",
      fraction("r", "sin θ"), fraction("|v × w|", "|v| · |w|"));
  steps.item(
      "Otherwise $θ$ is right or obtuse, and the nearest point of the obstacle edge is the vertex "
      "itself. The offset is $r$.");
  if (steps.is_brief()) return;
  const std::optional<HalfEdge> e = analysis.instance.edge;
  const bool began = e && explain_offsets_from(analysis, *e, steps);
  std::vector<Offset> rest;
  for (const End* end : obstacle_ends(analysis.windows)) append(rest, end->candidates);
  std::erase_if(rest, [&](const Offset& offset) { return offset.wall == e; });
  steps.say("Do {}, with each inner edge directed away from the obstacle vertex:",
            began ? "the same for the other obstacle edges" : "this for every such pair of edges");
  steps.add(offset_table(analysis, rest));
}

void explain_winners(const Analysis& analysis, Steps& steps) {
  const Dcel& mesh = analysis.mesh();
  steps.section("Which offset counts", built_on_offsets);
  if (steps.is_brief()) steps.only_for({&Answers::offsets});
  steps.sets_out(&Answers::offsets);
  steps.say(
      "Two obstacle edges meet at each obstacle vertex. The centre must stay clear of both, so the "
      "larger offset counts.");
  const auto candidate = [&](const Offset& offset) {
    return compose("{} from {}", decimal(offset.distance), wall_text(analysis, offset.wall));
  };
  const auto row = [&](const End* end) -> Table::Row {
    const bool tie = analysis.radius() == 0 || end->candidates[0].sine == end->candidates[1].sine;
    return {half_edge_text(mesh, end->edge), vertex_text(mesh, mesh.org(end->edge)),
            joined(each(end->candidates, candidate)),
            tie ? "a tie" : wall_text(analysis, end->winner().wall), end->offset()};
  };
  const std::vector<const End*> ends = obstacle_ends(analysis.windows);
  steps.table({"Edge", "At", "The two offsets", "Larger", "Offset"}, ends, row);
  const auto inner = filtered(mesh.vertices(), [&](Vertex v) { return !mesh.on_boundary(v); });
  if (inner.empty()) return;
  steps.say("No obstacle edge meets the {} {}, so the offset there is $0$.",
            inner.size() == 1 ? "vertex" : "vertices", some_vertices(mesh, inner));
}

void explain_windows(const Analysis& analysis, Steps& steps) {
  steps.section("The windows",
                {&Answers::windows, &Answers::clear, &Answers::reachable, &Answers::route});
  steps.say(
      "Measure each inner edge in fractions of the way from its first vertex. The window runs from "
      "$α$ to $β$, and it exists exactly when $α ≤ β$. Then the two offsets together are no longer "
      "than the edge.");
  steps.say("If the larger offset at its first vertex is $x$, and at its second $y$, then");
  steps.formula("α = {},  β = 1 − {}", fraction("x", "length"), fraction("y", "length"));
  steps.sets_out(&Answers::windows);
  const auto row = [&](const Window& window) {
    const Text edge = half_edge_in_full(analysis.mesh(), window.edge());
    const Number whole = edge_length(analysis.mesh(), window.edge());
    const Text alpha = decimal(window.stretch.from.fraction);
    const Text beta = decimal(window.stretch.to.fraction);
    return Table::Row{edge,  whole, window.first.offset(), window.last.offset(),
                      alpha, beta,  window_cell(window)};
  };
  steps.table({"Edge", "Length", "$x$", "$y$", "$α$", "$β$", "Window"}, analysis.windows, row,
              Framing::by_row);
  steps.illustrate([&] { return windows_figure(analysis); });
}

/// Defines the terms, and leaves the formula for an offset to the student.
void state_terms(const Asked& asked, Steps& steps) {
  steps.say(
      "Everything outside the triangles is an obstacle, which the disk may touch but not overlap. "
      "An inner edge lies between two triangles. Every other edge is an obstacle edge.");
  const bool trip = asked.has_any({&Answers::reachable, &Answers::route});
  const bool windows = trip || asked.has(&Answers::windows);
  if (!windows && !asked.has(&Answers::offsets)) return;
  steps.say(
      "Where an inner edge meets an obstacle edge, the offset is how far along the inner edge the "
      "centre must go to be $r$ from that obstacle edge. Treat the obstacle edge as if it "
      "continued for ever past its other end.");
  if (!windows) return;
  steps.say(
      "The window of an inner edge is the part that is left after the offsets at both its ends are "
      "applied. Other obstacles are ignored, and a single point counts as a window.");
  if (!trip) return;
  steps.say(
      "The windows allow a trip if the disk fits at the start and at the goal, and edges with "
      "windows join their triangles. A point on an edge is in every triangle that touches it.");
}

}  // namespace

void explain_mesh(const Analysis& analysis, Steps& steps) {
  if (!steps.is_brief()) introduce(analysis, steps);
  if (analysis.instance.mesh.has_y_up) {
    steps.say("The floor has $y$ up, so each point is taken as $(x, z)$.");
  }
  if (const auto e = analysis.instance.edge) {
    explain_neighbours(analysis.mesh(), *e, steps);
    explain_spokes(analysis.mesh(), *e, steps);
  }
  if (analysis.windows.empty()) {
    steps.heading("The offsets and the windows");
    steps.say("There is no inner edge, so there are no offsets and no windows.");
  } else {
    explain_offsets(analysis, steps);
    explain_winners(analysis, steps);
    explain_windows(analysis, steps);
  }
  if (analysis.verdicts) explain_trip(analysis, steps);
  explain_check(analysis, steps);
  if (analysis.method_differs()) steps.illustrate([&] { return truth_figure(analysis); });
}

Question question_on_mesh(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most_room = 24;
  const Dcel& mesh = instance.mesh.dcel;
  const auto if_asked = [&](AnswerName answer, std::size_t n) { return asked.has(answer) ? n : 0; };
  const std::size_t lines_an_edge = if_asked(&Answers::offsets, 3) +
                                    if_asked(&Answers::windows, 2) + if_asked(&Answers::clear, 2);
  const std::size_t room = 2 + asked.size() + lines_an_edge * inner_edges(mesh).size();

  Question result{.figure = question_figure(instance),
                  .room = static_cast<int>(std::min(room, most_room))};
  Steps& data = result.data;
  data.say("A disk of radius $r = {}$ moves on the triangles of this mesh.", instance.radius);
  state_mesh(instance.mesh, data);
  if (const auto e = instance.edge) {
    data.say("The half-edge $e = {}$ has an obstacle on its left.", half_edge_in_full(mesh, *e));
  }
  if (const auto& trip = instance.trip) {
    data.say("The disk's centre starts at {}, and its goal is {}.", trip->start, trip->goal);
  }
  state_terms(asked, result.task);
  if (asked.size() > if_asked(&Answers::reachable, 1) + if_asked(&Answers::truly_reachable, 1)) {
    result.task.add(Paragraph{MeshNames(mesh).convention()});
  }
  return result;
}

}  // namespace showwork::window_offset
