#include "kinds/navigation/window_offset/parts.hpp"

#include <algorithm>

#include "kinds/navigation/window_offset/answers.hpp"
#include "kinds/navigation/window_offset/follows.hpp"
#include "kinds/navigation/window_offset/judges.hpp"
#include "kinds/navigation/window_offset/phrases.hpp"

namespace showwork::window_offset {
namespace {

auto saying(const char* sentence) {
  return [sentence](const Value& /*subject*/) { return Text(sentence); };
}

Text why_offset(const Dcel& mesh, HalfEdge e, const Offset& offset) {
  const Text angle = compose("the angle at {} between {} and the obstacle edge to {}",
                             vertex_text(mesh, mesh.org(e)), half_edge_text(mesh, e),
                             vertex_text(mesh, offset.far_end));
  if (!offset.acute) return angle + " is not acute, so the offset is $r$";
  return compose("{} is acute with $sin θ = {}$, so the offset is $r / sin θ {}$", angle,
                 offset.sine, equals(offset.distance));
}

Text why_candidate(const Reference& reference, const Value& subject) {
  if (subject.is_none()) return {};
  const HalfEdge e = reference.inner(subject[0]).value();
  const Vertex far_end = reference.mesh().find_vertex(subject[1].text()).value();
  const auto offset = std::ranges::find(reference.end(e).candidates, far_end, &Offset::far_end);
  return capitalized(why_offset(reference.mesh(), e, *offset)) + ".";
}

Text why_window(const Reference& reference, const Value& subject) {
  const auto e = reference.inner(subject);
  if (!e) return {};
  const Dcel& mesh = reference.mesh();
  const Window& window = reference.window(*e);
  const Text whole = with_decimal(length(direction(mesh, *e)));
  if (!window.open) {
    return compose("Its offsets, {} and {}, add up to more than its length, {}.",
                   with_decimal(window.first.offset()), with_decimal(window.last.offset()), whole);
  }
  const End& end = reference.end(*e);
  if (end.candidates.empty()) {
    return compose("Vertex {} is on no obstacle, so it has no offset.",
                   vertex_text(mesh, mesh.org(*e)));
  }
  return compose("The edge has length {}, and {}.", whole, why_offset(mesh, *e, end.winner()));
}

Text why_reachable(const Reference& reference) {
  const Verdicts& trip = reference.analysis().verdicts.value();
  if (!trip.ends_fit()) {
    return compose("The disk does not fit at the {}.", trip.start.fits ? "goal" : "start");
  }
  if (!trip.route) return "No chain of windows joins the start's triangle to the goal's.";
  if (trip.route->edges.empty()) return "The start and the goal are in one triangle.";
  return compose("The way leads across {}.", some_edges(reference.mesh(), trip.route->edges));
}

Text why_truly_reachable(const Reference& reference) {
  const Verdicts& trip = reference.analysis().verdicts.value();
  if (!trip.ends_fit()) return why_reachable(reference);
  return trip.barrier
             ? "Obstacles, and gaps narrower than $2r$, cut the start off from the goal."
             : "The disk fits at both ends, and no gap narrower than $2r$ cuts them apart.";
}

/// The route by the clear stretches, where the disk can really get through.
Value true_route(const Analysis& analysis) {
  if (!analysis.verdicts.value().truly_reachable()) return {};
  std::vector<HalfEdge> edges;
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    if (!analysis.clear[i].empty()) edges.push_back(analysis.windows[i].edge());
  }
  return route_across(analysis, edges);
}

std::vector<Part> edge_parts(const MeshNames& names, HalfEdge e) {
  const Text wall = half_edge_text(names.mesh(), e);
  const auto tidy = [&names](const Value& edge) { return names.tidy(edge); };
  return {
      {.name = "previous",
       .points = 1,
       .ask = compose("The half-edge just before {} round the obstacle on its left.", wall),
       .example = "(P, Q)",
       .aliases = {"prev", "e.prev", "e'", "e′", "e’"},
       .tidy = tidy,
       .why =
           saying("It is `e.prev`: it ends at the origin of $e$, with the obstacle on its left.")},
      {.name = "next",
       .points = 1,
       .ask = compose("The half-edge just after {} round that obstacle.", wall),
       .example = "(R, S)",
       .aliases = {"e.next", "e''", "e″", "e′′", "e’’"},
       .tidy = tidy,
       .why = saying(
           "It is `e.next`: it leaves the destination of $e$, with the obstacle on its left.")},
      {.name = "spokes",
       .points = 2,
       .ask = compose("The half-edges that point out of the two ends of {}, without the obstacle "
                      "edges, in any order; or none.",
                      wall),
       .example = "(Q, T), (Q, U), (R, U)",
       .aliases = {"L", "list L"},
       .tidy = [&names](const Value& edges) { return names.tidy_each(edges); },
       .judge = judge::set("half-edge"),
       .why = saying("Each lies between two triangles, and points away from an end of $e$.")},
  };
}

std::vector<Part> window_parts(const Reference& reference) {
  return {
      {.name = "offsets",
       .points = 4,
       .ask = "A line for each half-edge between two triangles whose origin is on an obstacle: "
              "the distance along it that each of the two obstacle edges there asks for. Name "
              "an obstacle edge by its other end.",
       .example = "(P, R): Q=17/7, S=11\n(R, P): Q=11, S=12.35",
       .aliases = {"offset", "offset distances"},
       .judge = offsets_judge(reference),
       .why = [&reference](const Value& subject) { return why_candidate(reference, subject); }},
      {.name = "windows",
       .points = 4,
       .ask = "A line for each edge that has a window, with its ends as fractions of the way "
              "from the vertex that you name first; or none. A single point is a window, with "
              "both ends the same.",
       .example = "(P, R): from=3/17, to=0.71\n(Q, S): from=0.23, to=12/19",
       .aliases = {"window"},
       .judge = stretches_judge(reference, Truth::counts),
       .follows = windows_from_offsets(reference),
       .why = [&reference](const Value& subject) { return why_window(reference, subject); }},
      {.name = "clear",
       .ask = "A line for each stretch of an edge between two triangles that is at least $r$ "
              "from every obstacle, in fractions of the way from the vertex that you name "
              "first; or none.",
       .example = "(P, R): from=3/17, to=0.31\n(P, R): from=0.59, to=12/19",
       .aliases = {"clear stretches", "true windows"},
       .judge = stretches_judge(reference, Truth::does_not_count),
       .why = saying("Every obstacle counts here, not only those at the ends of the edge.")},
  };
}

std::vector<Part> trip_parts(const Reference& reference, const Trip& trip) {
  const auto why = [&reference](const Value&) { return why_reachable(reference); };
  return {
      {.name = "reachable",
       .points = 1,
       .ask =
           compose("Going by the windows, can the disk get from {} to {}?", trip.start, trip.goal),
       .aliases = {"verdict", "is reachable", "path exists"},
       .right_answers =
           [&reference](const Value& key, const Record&) {
             return std::vector<Value>{key,
                                       reference.analysis().verdicts.value().truly_reachable()};
           },
       .follows = reachable_from_windows(reference),
       .why = why},
      {.name = "route",
       .ask = "The fewest edges to cross through windows, in order, each either way round; of "
              "several such routes, the alphabetically first. Write none if no edge need be "
              "crossed, and no route if there is no way.",
       .example = "(P, R), (Q, R), (Q, S)",
       .aliases = {"path", "edges crossed"},
       .tidy = [&reference](const Value& edges) { return reference.names().tidy_each(edges); },
       .judge = route_judge(reference),
       .right_answers =
           [&reference](const Value& key, const Record&) {
             const Analysis& analysis = reference.analysis();
             return analysis.method_differs() ? std::vector<Value>{key, true_route(analysis)}
                                              : std::vector<Value>(1, key);
           },
       .follows = route_from_windows(reference),
       .why = why},
      {.name = "truly_reachable",
       .ask = "Whatever the windows say, can the disk really get from the start to the goal?",
       .aliases = {"really reachable"},
       .why = [&reference](const Value&) { return why_truly_reachable(reference); }},
  };
}

}  // namespace

Questionnaire questionnaire(const Reference& reference) {
  const Instance& instance = reference.instance();
  Questionnaire result{.lexicon = reference.names().lexicon(),
                       .conventions = {reference.names().convention()}};
  const auto add = [&](std::vector<Part> parts) {
    std::ranges::move(parts, std::back_inserter(result.parts));
  };
  if (instance.edge) add(edge_parts(reference.names(), *instance.edge));
  add(window_parts(reference));
  if (instance.trip) add(trip_parts(reference, *instance.trip));
  return result;
}

}  // namespace showwork::window_offset
