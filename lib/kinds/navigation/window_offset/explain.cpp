
#include "kinds/navigation/window_offset/solve.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"
#include "kinds/shared/meshes/variables.hpp"

namespace showwork::window_offset {
namespace {

void introduce(const Analysis& analysis, Steps& steps) {
  const std::size_t inner = analysis.windows.size();
  steps.say(
      "The agent is a disk of radius $r {}$, so its centre must stay at least $r$ from every "
      "obstacle. The mesh has {}, {} and {}. An inner edge lies between two triangles, and its "
      "window is the part of it where the centre may cross.",
      equals(analysis.radius), amount(analysis.mesh().faces().size(), "triangle"),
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
Table trace_loops(const Dcel& mesh, HalfEdge e, const Spokes& found) {
  std::vector<HalfEdge> values = found.of_origin;
  values.push_back(e);
  values.insert(values.end(), found.of_destination.begin(), found.of_destination.end());
  values.push_back(mesh.next(e));
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const HalfEdge f = values[i];
    Text action = "append it";
    if (f == e) action = "it is `e`: stop";
    if (f == mesh.next(e)) action = "it is `e.next`: stop";
    return {vertex_text(mesh, mesh.org(f)), half_edge_in_full(mesh, f), action};
  };
  return tabulate({"Around", "`f`", "Action"}, values.size(), row_at, Framing::by_row);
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
      steps.is_brief() ? "" : " Here the loops run as follows.");
  const Spokes found = spokes(mesh, e);
  if (!steps.is_brief()) steps.add(trace_loops(mesh, e, found));
  steps.illustrate([&] { return spokes_figure(mesh, e); });
  rename_variables(mesh, {{"f", "spoke"}}, steps, begin);
  if (steps.is_brief()) return;
  const std::vector<HalfEdge> list = found.all();
  if (list.empty()) {
    steps.say("So $L$ is empty: no inner edge meets $e$.");
    return;
  }
  steps.formula("L = ⟨{}⟩",
                joined(abridged(list, [&](HalfEdge f) { return half_edge_text(mesh, f); })));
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
  return compose("{}, ${}{}°$", along > 0 ? "acute" : "obtuse", angle.is_exact() ? "" : "≈",
                 tenths);
}

/// Writes the offsets and the windows, calling the walls at the given edge by the names e, e′ and
/// e″.
class OffsetWorking {
 public:
  OffsetWorking(const Analysis& analysis, std::optional<HalfEdge> e, Steps& steps)
      : mesh_(analysis.mesh()),
        radius_(analysis.radius),
        windows_(analysis.windows),
        e_(e),
        steps_(steps),
        ends_(obstacle_ends(windows_)) {}

  void offsets() const {
    steps_.heading("The offset from each obstacle edge");
    steps_.only_for({&Answers::offsets, &Answers::windows, &Answers::clear, &Answers::reachable,
                     &Answers::route});
    steps_.say(
        "From an obstacle vertex, let $v$ be the vector along an inner edge, $w$ the vector along "
        "an obstacle edge, and $θ$ the angle between them. The offset is how far along $v$ the "
        "centre must go to be $r$ from that obstacle edge.");
    steps_.item(
        "If $v · w > 0$, then $θ$ is acute, and a point that has gone $x$ along $v$ is $x sin θ$ "
        "from the obstacle edge. The offset is ${}$, where $sin θ = {}$.",
        fraction("r", "sin θ"), fraction("|v × w|", "|v| · |w|"));
    steps_.item(
        "Otherwise $θ$ is right or obtuse, and the nearest point of the obstacle edge is the "
        "vertex itself. The offset is $r$.");
    if (steps_.is_brief()) return;
    const bool began = e_ && offsets_from_e();

    std::vector<Pairing> rest;
    for (const End* end : ends_) {
      for (const Offset& offset : end->candidates) {
        if (offset.wall != e_) rest.push_back({end->edge, offset});
      }
    }
    steps_.say("{}, with each inner edge directed away from the obstacle vertex:",
               began ? "Do the same for the other obstacle edges"
                     : "Do this for every such pair of edges");
    steps_.add(offset_table(rest));
  }

  void winners() const {
    steps_.heading("Which offset counts");
    steps_.only_for({&Answers::offsets, &Answers::windows, &Answers::clear, &Answers::reachable,
                     &Answers::route});
    if (steps_.is_brief()) steps_.only_for({&Answers::offsets});
    steps_.sets_out(&Answers::offsets);
    steps_.say(
        "Two obstacle edges meet at each obstacle vertex. The centre must stay clear of both, so "
        "the larger offset counts.");
    steps_.add(tabulate({"Edge", "At", "The two offsets", "Larger", "Offset"}, ends_.size(),
                        [&](std::size_t i) { return winner_row(*ends_[i]); }));
    inner_vertices();
  }

  void windows() const {
    steps_.heading("The windows");
    steps_.only_for({&Answers::windows, &Answers::clear, &Answers::reachable, &Answers::route});
    steps_.say(
        "Measure each inner edge in fractions of the way from its first vertex. The window runs "
        "from $α$ to $β$, and it exists exactly when $α ≤ β$. Then the two offsets together are no "
        "longer than the edge.");
    steps_.say("If the larger offset at its first vertex is $x$, and at its second $y$, then");
    steps_.formula("α = {},  β = 1 − {}", fraction("x", "length"), fraction("y", "length"));
    steps_.sets_out(&Answers::windows);
    steps_.add(tabulate(
        {"Edge", "Length", "$x$", "$y$", "$α$", "$β$", "Window"}, windows_.size(),
        [&](std::size_t i) { return window_row(windows_[i]); }, Framing::by_row));
  }

 private:
  struct Pairing {
    HalfEdge edge;
    Offset offset;
  };

  Text wall_text(HalfEdge wall) const {
    if (wall == e_) return "$e$";
    if (e_ && wall == mesh_.prev(*e_)) return "$e′$";
    if (e_ && wall == mesh_.next(*e_)) return "$e″$";
    return half_edge_text(mesh_, wall);
  }

  Table::Row offset_row(const Pairing& pairing) const {
    const auto& [edge, offset] = pairing;
    const Point v = direction(mesh_, edge);
    const Point w = mesh_.position(offset.far_end) - mesh_.position(mesh_.org(edge));
    return {half_edge_text(mesh_, edge),
            wall_text(offset.wall),
            v,
            w,
            dot(v, w),
            angle_text(v, w),
            offset.acute ? Text(offset.sine) : Text(),
            offset.distance};
  }

  Table offset_table(const std::vector<Pairing>& pairings) const {
    return tabulate({"Edge", "Obstacle", "$v$", "$w$", "$v · w$", "$θ$", "$sin θ$", "Offset"},
                    pairings.size(), [&](std::size_t i) { return offset_row(pairings[i]); });
  }

  Table::Row point_row(const Pairing& pairing) const {
    const Point v = direction(mesh_, pairing.edge);
    const Number share = pairing.offset.distance / length(v);
    const RealPoint p = point_along(mesh_, pairing.edge, share);
    return {half_edge_text(mesh_, pairing.edge),
            compose("${} + {} · {}$", mesh_.position(mesh_.org(pairing.edge)), factor(share), v),
            compose("$({}, {})${}", decimal(p.x), decimal(p.y), share > 1 ? ", past its end" : "")};
  }

  /// Returns whether there are any.
  bool offsets_from_e() const {
    std::vector<Pairing> pairings;
    for (const HalfEdge spoke : spokes(mesh_, *e_).all()) {
      pairings.push_back({spoke, offset_from(mesh_, spoke, *e_, radius_)});
    }
    if (pairings.empty()) return false;
    steps_.say("First find the offset from $e$ along each half-edge of $L$:");
    steps_.add(offset_table(pairings));
    steps_.say("Going that far along each half-edge gives its point $pᵢ$:");
    steps_.add(tabulate({"Edge", compose("$origin + ({}) · v$", fraction("offset", "|v|")), "$pᵢ$"},
                        pairings.size(), [&](std::size_t i) { return point_row(pairings[i]); }));
    return true;
  }

  Table::Row winner_row(const End& end) const {
    const auto candidate = [&](const Offset& offset) {
      return compose("{} from {}", decimal(offset.distance), wall_text(offset.wall));
    };
    const bool tie = radius_ == 0 || end.candidates.front().sine == end.candidates.back().sine;
    return {half_edge_text(mesh_, end.edge), vertex_text(mesh_, mesh_.org(end.edge)),
            joined(each(end.candidates, candidate)), tie ? "a tie" : wall_text(end.winner().wall),
            end.offset()};
  }

  void inner_vertices() const {
    std::vector<Vertex> inner;
    for (const Vertex v : mesh_.vertices()) {
      if (!mesh_.on_boundary(v)) inner.push_back(v);
    }
    if (inner.empty()) return;
    steps_.say("No obstacle edge meets the {} {}, so the offset there is $0$.",
               inner.size() == 1 ? "vertex" : "vertices", some_vertices(mesh_, inner));
  }

  Table::Row window_row(const Window& window) const {
    const Number whole = length(direction(mesh_, window.edge()));
    const auto& [from, to] = window.stretch;
    return {half_edge_in_full(mesh_, window.edge()),
            whole,
            window.first.offset(),
            window.last.offset(),
            decimal(from.fraction),
            decimal(to.fraction),
            window_cell(window)};
  }

  const Dcel& mesh_;
  const Number& radius_;
  const std::vector<Window>& windows_;
  std::optional<HalfEdge> e_;
  Steps& steps_;
  std::vector<const End*> ends_;  // The ends that are on an obstacle.
};

void explain_windows(const Analysis& analysis, std::optional<HalfEdge> e, Steps& steps) {
  if (analysis.windows.empty()) {
    steps.heading("The offsets and the windows");
    steps.say("There is no inner edge, so there are no offsets and no windows.");
    return;
  }
  const OffsetWorking working(analysis, e, steps);
  working.offsets();
  working.winners();
  working.windows();
  steps.illustrate([&] { return windows_figure(analysis); });
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A disk of radius $r = {}$ moves on the triangles of this mesh.", instance.radius);
  state_mesh(instance.mesh, steps);
  if (instance.edge) {
    steps.say("The half-edge $e = {}$ has an obstacle on its left.",
              half_edge_in_full(instance.mesh.dcel, *instance.edge));
  }
  if (const auto& trip = instance.trip) {
    steps.say("The disk's centre starts at {}, and its goal is {}.", trip->start, trip->goal);
  }
}

/// Defines the terms, and leaves the formula for an offset to the student.
void state_terms(const Asked& asked, Steps& steps) {
  steps.say(
      "Everything outside the triangles is an obstacle, which the disk may touch but not overlap. "
      "An inner edge lies between two triangles. Every other edge is an obstacle edge.");
  const bool trip = asked.has(&Answers::reachable) || asked.has(&Answers::route);
  const bool windows = trip || asked.has(&Answers::windows);
  if (!windows && !asked.has(&Answers::offsets)) return;
  steps.say(
      "Where an inner edge meets an obstacle edge, the offset is how far along the inner edge the "
      "centre must go to be $r$ from that obstacle edge. Treat the obstacle edge as if it "
      "continued for ever past its other end.");
  if (windows) {
    steps.say(
        "The window of an inner edge is the part that is left after the offsets at both its ends "
        "are applied. Other obstacles are ignored, and a single point counts as a window.");
  }
  if (trip) {
    steps.say(
        "The windows allow a trip if the disk fits at the start and at the goal, and edges with "
        "windows join their triangles. A point on an edge is in every triangle that touches it.");
  }
}

}  // namespace

Answers solve_and_explain_mesh(const Instance& instance, Steps& steps) {
  const Analysis analysis = analyse(instance);
  if (!steps.is_brief()) introduce(analysis, steps);
  if (instance.mesh.has_y_up) {
    steps.say("The floor has $y$ up, so each point is taken as $(x, z)$.");
  }
  if (instance.edge) {
    explain_neighbours(analysis.mesh(), *instance.edge, steps);
    explain_spokes(analysis.mesh(), *instance.edge, steps);
  }
  explain_windows(analysis, instance.edge, steps);
  if (analysis.verdicts) explain_trip(analysis, steps);
  explain_check(analysis, steps);
  if (analysis.method_differs()) steps.illustrate([&] { return truth_figure(analysis); });
  return answers_of(instance, analysis);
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
  state_data(instance, result.data);
  state_terms(asked, result.task);
  if (asked.size() > if_asked(&Answers::reachable, 1) + if_asked(&Answers::truly_reachable, 1)) {
    result.task.add(Paragraph{MeshNames(mesh).convention()});
  }
  return result;
}

}  // namespace showwork::window_offset
