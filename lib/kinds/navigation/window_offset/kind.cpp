#include "kinds/navigation/window_offset/kind.hpp"

#include <utility>

#include "kinds/navigation/window_offset/analysis.hpp"
#include "kinds/navigation/window_offset/answers.hpp"
#include "kinds/navigation/window_offset/generate.hpp"
#include "kinds/navigation/window_offset/mistakes.hpp"
#include "kinds/navigation/window_offset/narrate.hpp"
#include "kinds/navigation/window_offset/parts.hpp"
#include "kinds/navigation/window_offset/question.hpp"
#include "kinds/navigation/window_offset/read.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::string_view example = R"({
  "kind": "window-offset",
  "title": "Round an island",
  "mesh": {
    "vertices": {"p": [0, 0], "q": [16, 0], "r": [16, 12], "s": [0, 12],
                 "a": [4, 3], "b": [12, 3], "c": [8, 6]},
    "faces": [["p", "q", "b"], ["p", "b", "a"], ["q", "r", "b"], ["b", "r", "c"],
              ["r", "s", "c"], ["s", "a", "c"], ["s", "p", "a"]]
  },
  "radius": 1,
  "edge": ["a", "b"],
  "start": [2, 5],
  "goal": [14, 5]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape stretches = shape::rows(
      {{"edge", shape::half_edge()}, {"from", shape::number()}, {"to", shape::number()}});
  return {
      {"previous", shape::half_edge(), "The half-edge before e, round its obstacle."},
      {"next", shape::half_edge(), "The half-edge after e."},
      {"spokes", shape::list(shape::half_edge()),
       "The list L: the half-edges out of e's two ends, without the obstacle edges."},
      {"offsets", shape::rows({{"edge", shape::half_edge()}, {"by", shape::map(shape::number())}}),
       "For each half-edge between two triangles, the distance along it that each obstacle edge at "
       "its origin asks for. An obstacle edge is named by its other end."},
      {"windows", stretches,
       "The course's windows, as fractions of the way from the alphabetically earlier vertex."},
      {"clear", stretches, "The stretches that really are at least r from every obstacle."},
      {"reachable", shape::truth(),
       "The course's verdict: both ends have clearance r, and windows join their triangles."},
      {"route", shape::list(shape::half_edge()).or_else("no route"),
       "The fewest edges to cross through windows; of several such lists, the first "
       "alphabetically."},
      {"truly_reachable", shape::truth(), "Whether the disk really can get to the goal."},
  };
}

void answer_for_edge(const Dcel& mesh, HalfEdge e, Findings& findings) {
  findings.answer("previous", half_edge_value(mesh, mesh.prev(e)));
  findings.answer("next", half_edge_value(mesh, mesh.next(e)));
  findings.answer("spokes", half_edge_values(mesh, spokes(mesh, e).all()));
}

void answer_for_windows(const Analysis& analysis, Findings& findings) {
  List windows;
  List clear;
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    const Window& window = analysis.windows[i];
    if (window.open) {
      windows.emplace_back(stretch_row(analysis.mesh(), window.edge(), window.stretch));
    }
    for (const Stretch& stretch : analysis.clear[i]) {
      clear.emplace_back(stretch_row(analysis.mesh(), window.edge(), stretch));
    }
  }
  findings.answer("offsets", offset_rows(analysis.mesh(), analysis.windows));
  findings.answer("windows", std::move(windows));
  findings.answer("clear", std::move(clear));
}

void answer_for_trip(const Dcel& mesh, const Verdicts& verdicts, Findings& findings) {
  findings.answer("reachable", verdicts.reachable());
  findings.answer("route",
                  verdicts.route ? half_edge_values(mesh, verdicts.route->edges) : Value());
  findings.answer("truly_reachable", verdicts.truly_reachable());
}

class WindowProblem : public AnyInstance {
 public:
  explicit WindowProblem(Instance instance) : instance_(std::move(instance)) {}

  Findings solve(Steps* steps) const override {
    const Analysis analysis = analyse(instance_);
    if (steps != nullptr) narrate(instance_, analysis, *steps);

    Findings findings;
    if (instance_.edge) answer_for_edge(analysis.mesh(), *instance_.edge, findings);
    answer_for_windows(analysis, findings);
    if (analysis.verdicts) answer_for_trip(analysis.mesh(), *analysis.verdicts, findings);
    warn_of_turned_faces(instance_.mesh, findings);
    if (analysis.method_differs()) findings.warn("course-method-differs", how_it_differs(analysis));
    return findings;
  }

  Question question(const Asked& asked) const override {
    return window_offset::question(instance_, asked);
  }
  Rubric rubric() const override {
    Questionnaire old = window_offset::questionnaire(reference_);
    return {.parts = old.parts, .lexicon = old.lexicon, .conventions = old.conventions};
  }
  std::vector<Mistake> mistakes() const override { return window_offset::mistakes(reference_); }

 private:
  Instance instance_;
  Reference reference_{instance_};
};

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "window-offset",
      .subject = "Navigation meshes",
      .summary = "Find the windows through which a disk can cross a navigation mesh",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = [](Node problem) -> std::unique_ptr<AnyInstance> {
        return std::make_unique<WindowProblem>(read(problem));
      },
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::window_offset
