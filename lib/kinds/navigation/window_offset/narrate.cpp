#include "kinds/navigation/window_offset/narrate.hpp"

#include "kinds/navigation/window_offset/draw.hpp"
#include "kinds/navigation/window_offset/phrases.hpp"

namespace showwork::window_offset {
namespace {

void introduce(const Analysis& analysis, Steps& steps) {
  const std::size_t inner = analysis.windows.size();
  steps.say(
      "The agent is a disk of radius $r {}$, so its centre must keep at least $r$ from every "
      "obstacle. The mesh has {}, {} and {}. An inner edge lies between two triangles, and its "
      "window is the part of it where the centre may cross.",
      equals(analysis.radius), amount(analysis.mesh().faces().size(), "triangle"),
      amount(analysis.obstacles.walls().size(), "obstacle edge"),
      inner == 0 ? "no inner edge" : amount(inner, "inner edge"));
}

void narrate_neighbours(const Dcel& mesh, HalfEdge e, Steps& steps) {
  steps.heading("(a) The edges before and after $e$");
  steps.say(
      "The half-edge $e = {}$ has the obstacle on its left. The fields `prev` and `next` follow "
      "the face on the left, so each answer is one field, read in $O(1)$ time:",
      half_edge_in_full(mesh, e));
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
  return tabulate({"About", "`f`", "Action"}, values.size(), row_at, Framing::by_row);
}

void narrate_spokes(const Dcel& mesh, HalfEdge e, Steps& steps) {
  steps.heading("(b) The list $L$");
  steps.say(
      "The half-edge `f.prev.twin` is the next after `f`, counterclockwise about their common "
      "origin. At each end of $e$, turn in this way from one obstacle edge to the other:");
  steps.add(
      Listing{"L = empty list\n"
              "for (f = e.prev.twin.prev.twin; f != e; f = f.prev.twin)     // about e.org\n"
              "    append f to L\n"
              "for (f = e.twin.prev.twin; f != e.next; f = f.prev.twin)     // about e.dest\n"
              "    append f to L\n"
              "return L"});
  steps.say(
      "Each turn takes $O(1)$ time and adds one half-edge, so the time is proportional to the "
      "length of $L$. Here the loops run as follows.");
  const Spokes found = spokes(mesh, e);
  steps.add(trace_loops(mesh, e, found));
  steps.illustrate([&] { return spokes_figure(mesh, e); });
  const std::vector<HalfEdge> list = found.all();
  if (list.empty()) {
    steps.say("So $L$ is empty: no inner edge meets $e$.");
    return;
  }
  steps.formula("L = ⟨{}⟩",
                joined(abridged(list, [&](HalfEdge f) { return half_edge_text(mesh, f); })));
}

}  // namespace

void narrate(const Instance& instance, const Analysis& analysis, Steps& steps) {
  introduce(analysis, steps);
  if (instance.edge) {
    narrate_neighbours(analysis.mesh(), *instance.edge, steps);
    narrate_spokes(analysis.mesh(), *instance.edge, steps);
  }
  narrate_windows(analysis, instance.edge, steps);
  if (analysis.verdicts) narrate_trip(analysis, steps);
  narrate_check(analysis, steps);
  if (analysis.method_differs()) steps.illustrate([&] { return truth_figure(analysis); });
}

}  // namespace showwork::window_offset
