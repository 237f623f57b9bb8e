#include "kinds/navigation/window_offset/mistakes.hpp"

#include <algorithm>
#include <utility>

#include "kinds/navigation/window_offset/answers.hpp"

namespace showwork::window_offset {
namespace {

/// Adds the verdict and the route to `answers`, which has `windows`. A bare yes or no says little
/// of its method, so they are not blamed on it where the student's windows can tell.
Method with_trip(const Reference& reference, Record answers) {
  const Method work = giving({answers});
  if (reference.instance().trip) {
    Value route =
        route_across(reference.analysis(), reference.edges_of(find(answers, "windows")->list()));
    answers.push_back({"reachable", !route.is_none()});
    answers.push_back({"route", std::move(route)});
  }
  return [work, all = giving({std::move(answers)})](std::string_view part, const Record& given) {
    return (find(given, "windows") != nullptr ? work : all)(part, given);
  };
}

Record ignoring_angles(const Analysis& analysis) {
  std::vector<Window> windows = analysis.windows;
  for (Window& window : windows) {
    for (End* end : {&window.first, &window.last}) {
      for (Offset& offset : end->candidates) offset.distance = analysis.radius;
    }
  }
  return {{"offsets", offset_rows(analysis.mesh(), windows)},
          {"windows", windows_by(analysis, [&](const End&) { return analysis.radius; })}};
}

Number smaller_offset(const End& end) {
  return std::ranges::max_element(end.candidates, {}, &Offset::sine)->distance;
}

}  // namespace

std::vector<Mistake> mistakes(const Reference& reference) {
  const Analysis& analysis = reference.analysis();
  return {
      {"ignored-angle",
       "Each offset was taken to be $r$, whatever the angle. Where the angle $θ$ to the obstacle "
       "edge is acute, it takes $r / sin θ$ along the edge to get $r$ away from it.",
       with_trip(reference, ignoring_angles(analysis))},
      {"smaller-offset",
       "The smaller of the two offsets at each end was used. The disk must clear both obstacle "
       "edges, so the larger counts.",
       with_trip(reference, {{"windows", windows_by(analysis, smaller_offset)}})},
  };
}

}  // namespace showwork::window_offset
