#include <algorithm>

#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

using Trials = std::vector<Trial>;

/// What the test finds if it tries only some of the axes.
template <class IsTried>
Record trying_only(const Separation& separation, IsTried is_tried) {
  // An axis that repeats another is tried under the other's number.
  std::vector<bool> tried(separation.candidates.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < tried.size(); ++i) {
    if (!is_tried(separation.candidates[i])) continue;
    tried[separation.candidates[i].repeats.value_or(i)] = true;
    ++count;
  }
  Trials trials = separation.trials;
  std::erase_if(trials, [&](const Trial& trial) { return !tried[trial.number]; });
  Record answers = verdict_of(trials);
  answers.push_back({"axis_count", count});
  return answers;
}

Record by_bounding_boxes(const Instance& instance) {
  const std::size_t size = instance.dimensions();
  Trials trials(size);
  for (std::size_t i = 0; i < size; ++i) {
    const Vector axis = Vector::basis(size, i);
    const Number push = push_along(instance, axis);
    trials[i] = {.candidate = {.axis = axis}, .push = push, .depth = push};
  }
  return verdict_of(trials);
}

/// The depth, were each trial's measured so.
template <class Measure>
Record measuring(Trials trials, Measure measure) {
  for (Trial& trial : trials) trial.depth = measure(trial);
  return {{"depth", *find(verdict_of(trials), "depth")}};
}

Number common_length(const Trial& trial) {
  return (std::min(trial.a.high, trial.b.high) - std::max(trial.a.low, trial.b.low)) /
         length(trial.axis());
}

std::vector<Record> along_the_edges(const Instance& instance, const Trials& trials) {
  constexpr std::size_t most = 8;
  std::vector<Record> forms;
  for (const Trial& trial : trials) {
    if (!instance.is_flat() || !trial.separates() || forms.size() == most) continue;
    forms.push_back({{"axis", Vector{-trial.axis()[1], trial.axis()[0]}}});
  }
  return forms;
}

std::vector<Record> touching_as_overlap(const Trials& trials) {
  if (std::ranges::min_element(trials, {}, &Trial::push)->push != 0) return {};
  return {{{"overlap", true}, {"axis", Value()}}};
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Separation separation = separate(instance);
  const Trials& trials = separation.trials;
  const Trial& decider = deciding(trials);
  const auto of_a = [](const Candidate& candidate) { return !candidate.of_b; };
  const auto of_b = [](const Candidate& candidate) { return !candidate.of_a; };
  const auto of_faces = [](const Candidate& candidate) { return !candidate.is_cross_product(); };
  std::vector<Record> unscaled{measuring(trials, [](const Trial& trial) { return trial.push; })};
  if (!decider.separates()) unscaled.push_back({{"depth", decider.push}});
  // One form may be right by chance where the other is not.
  std::erase_if(unscaled,
                [&](const Record& form) { return form[0].value == Value(decider.depth); });
  return {
      {"touching-as-overlap", "Shadows that only touch do not overlap, so their axis separates.",
       giving(touching_as_overlap(trials))},
      {"faces-only",
       "Two boxes may be parted edge to edge, so the cross products of their axes are tried too.",
       giving({trying_only(separation, of_faces)})},
      {"dropped-parallel", "The count is taken before any parallel axes are dropped.",
       giving({{{"axis_count", trials.size()}}})},
      {"edge-as-axis", "This runs along the edge; the axis is the edge's normal.",
       giving(along_the_edges(instance, trials))},
      {"axis-not-normalised", "A slide of the shadows is a distance only once divided by $‖n‖$.",
       giving(std::move(unscaled))},
      {"common-length",
       "Where one shadow holds the other, it must slide further than the length that they share.",
       giving({measuring(trials, common_length)})},
      {"one-shape-only", "The axes of both shapes must be tried.",
       giving({trying_only(separation, of_a), trying_only(separation, of_b)})},
      {"bounding-boxes", "The coordinate axes alone test only the shapes' bounding boxes.",
       giving({by_bounding_boxes(instance)})},
  };
}

}  // namespace showwork::separating_axis
