#include "kinds/navigation/window_offset/question.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "kinds/framework/legacy.hpp"
#include "kinds/navigation/window_offset/draw.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"
#include "kinds/shared/meshes/statement.hpp"

namespace showwork::window_offset {
namespace {

struct SizedDemand {
  std::string_view answer;
  const char* wording;
  int lines_an_edge = 0;  // Of room, for each inner edge.
};

constexpr std::array<SizedDemand, 9> all_demands{{
    {"previous", "Give $e′$, the half-edge just before $e$ round the obstacle on its left."},
    {"next", "Give $e″$, the half-edge just after $e$ round the obstacle on its left."},
    {"spokes",
     "Give the list $L$ of the half-edges that point out of the two ends of $e$, without the "
     "obstacle edges, in any order."},
    {"offsets",
     "At each end of each inner edge, find the offset from each obstacle edge that meets it there.",
     3},
    {"windows",
     "Find the window of each inner edge that has one. Give its two ends as fractions of the way "
     "from the vertex that you name first.",
     2},
    {"clear",
     "Now take every obstacle into account, as it really is. Find the stretches of each inner edge "
     "that are at least $r$ from them all, as fractions of the way from the vertex that you name "
     "first.",
     2},
    {"reachable", "Going by the windows, can the disk get from the start to the goal?"},
    {"route",
     "List the fewest edges to cross, through windows, from the start to the goal, or say that "
     "there is no route. Of several such lists give the alphabetically first, reading each edge "
     "from its alphabetically earlier vertex."},
    {"truly_reachable",
     "Can the disk really get from the start to the goal, by any path that keeps it off the "
     "obstacles?"},
}};

void state_data(const Instance& instance, Steps& steps) {
  steps.say(
      "An agent is a disk of radius $r = {}$. It moves on the triangles of this mesh, and all else "
      "is obstacle, which it may touch but not overlap. An inner edge lies between two triangles; "
      "any other is an obstacle edge.",
      instance.radius);
  state_mesh(instance.mesh, steps);
  std::vector<Text> sentences;
  if (instance.edge) {
    sentences.push_back(compose("The half-edge $e = {}$ has an obstacle on its left.",
                                half_edge_in_full(instance.mesh.dcel, *instance.edge)));
  }
  if (instance.trip) {
    sentences.push_back(compose("The disk's centre starts at {}, and its goal is {}.",
                                instance.trip->start, instance.trip->goal));
  }
  if (!sentences.empty()) steps.add(Paragraph{joined(std::move(sentences), " ")});
}

/// Defines the terms, and leaves the formula for an offset to the student.
void state_terms(const Asked& asked, Steps& steps) {
  const bool trip = is_asked(asked, "reachable") || is_asked(asked, "route");
  const bool windows = trip || is_asked(asked, "windows");
  if (!windows && !is_asked(asked, "offsets")) return;
  Text terms =
      "Where an inner edge meets an obstacle edge, the offset is how far along the inner edge the "
      "centre must go to be $r$ from that obstacle edge, taken to run on for ever past its other "
      "end.";
  if (windows) {
    terms +=
        " An inner edge's window is what is left of it when the offsets at both its ends are "
        "respected; other obstacles are ignored, and a single point counts.";
  }
  if (trip) {
    terms +=
        " The windows allow a trip if the disk fits at both ends, and edges with windows join the "
        "triangles of those ends. A point on an edge is in every triangle that touches it.";
  }
  steps.add(Paragraph{std::move(terms)});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  constexpr int most_room = 45;
  const Dcel& mesh = instance.mesh.dcel;
  Question result{.figure = question_figure(instance), .room = 2};
  state_data(instance, result.data);
  state_terms(asked, result.task);

  const auto inner_edges = static_cast<int>(
      std::ranges::count_if(mesh.edges(), [&](HalfEdge e) { return !mesh.on_boundary(e); }));
  std::vector<Text> demands;
  for (const SizedDemand& demand : all_demands) {
    if (!is_asked(asked, demand.answer)) continue;
    demands.emplace_back(demand.wording);
    result.room = std::min(most_room, result.room + 1 + demand.lines_an_edge * inner_edges);
  }
  state_demands(std::move(demands), result.task);
  const auto is_verdict = [](const std::string& answer) { return answer.ends_with("reachable"); };
  if (!std::ranges::all_of(asked.names, is_verdict)) {
    result.task.add(Paragraph{MeshNames(mesh).convention()});
  }
  return result;
}

}  // namespace showwork::window_offset
