
#include "kinds/collisions/separating_axis/kind.hpp"
#include "output/solution/decimals.hpp"

namespace showwork::separating_axis {
namespace {

/// Half a unit in the last place of a number with decimals; 0 for any other, which is not rounded.
Rational rounding_error(const Number& written) {
  constexpr int most_places = 9;
  if (!written.is_rational() || written.is_integer()) return 0;
  for (int places = 2; places <= most_places; ++places) {
    const Rational unit = pow(Rational(10), -places);
    if ((written.rational() / unit).is_integer()) return unit / 2;
  }
  return 0;
}

/// The vector itself, and the farthest ones that it may have been rounded from.
std::vector<Vector> readings_of(const Vector& written, const Precision& precision) {
  std::vector<Vector> readings{written};
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Rational error = rounding_error(written[i]);
    const std::size_t known = readings.size();
    for (const Rational& step : {-error, error}) {
      if (step == 0 || !precision.accepts(written[i], written[i] + step)) continue;
      for (std::size_t j = 0; j < known; ++j) {
        readings.push_back(readings[j] + step * Vector::basis(written.size(), i));
      }
    }
  }
  return readings;
}

Judge axis_judge(const Instance& instance) {
  const Lazy<Separation> separation([&instance] { return separate(instance); });
  return [&instance, separation](const Value& given, const Value& right,
                                 const Standard& standard) -> Judgement {
    const Vector axis = given.vector();
    const std::size_t size = instance.dimensions();
    if (axis.size() != size || axis.is_zero()) {
      return {0, plain_fault(compose(
                     "an axis must have {} coordinates here, and they cannot all be 0", size))};
    }
    const auto is_multiple = [&](const Value& of) {
      return same_up_to(Factor::nonzero)(given, of, standard);
    };
    // Where the shapes touch, only exact directions separate them, and a rounded axis is not exact.
    const auto is_this = [&](const Trial& one) {
      return one.separates() && is_multiple(one.axis());
    };
    const auto works = [&](const Vector& reading) {
      return !reading.is_zero() && push_along(instance, reading) <= 0;
    };
    if (is_multiple(right) || any_of(readings_of(axis, standard.precision), works) ||
        any_of(separation->trials, is_this)) {
      return {};
    }
    const Shadow a = shadow_of(instance.a, axis);
    const Shadow b = shadow_of(instance.b, axis);
    const Text shadows = compose("$[{}, {}]$ and $[{}, {}]$", a.low, a.high, b.low, b.high);
    return {
        0, Fault{.correction = compose(
                     "on this axis the shadows {} overlap; an axis that separates the shapes is {}",
                     in_decimals(shadows), right.vector())}};
  };
}

/// `x`, `y-axis`, `the z axis`.
Notation named_axes(std::size_t size) {
  Notation notation;
  for (std::size_t i = 0; i < size; ++i) {
    const std::string letter{"xyz"[i]};
    for (const std::string& name : {letter + " axis", letter + "-axis", letter}) {
      notation.phrases.emplace_back(name, Vector::basis(size, i));
    }
  }
  return notation;
}

using Trials = std::vector<Trial>;
using Forms = std::vector<Answers>;

/// What the test finds if it tries only some of the axes.
template <class IsTried>
Answers trying_only(const Separation& separation, IsTried is_tried) {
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
  Answers answers = verdict_of(trials);
  answers.axis_count = count;
  return answers;
}

Answers by_bounding_boxes(const Instance& instance) {
  const std::size_t size = instance.dimensions();
  Trials trials(size);
  for (std::size_t i = 0; i < size; ++i) {
    const Vector axis = Vector::basis(size, i);
    const Number push = push_along(instance, axis);
    trials[i] = {.candidate = {.axis = axis}, .push = push, .depth = push};
  }
  return verdict_of(trials);
}

/// The depth, if each trial is measured in this way.
Answers measuring(Trials trials, Number (*measure)(const Trial&)) {
  for (Trial& trial : trials) trial.depth = measure(trial);
  return {.depth = verdict_of(trials).depth};
}

Number common_length(const Trial& trial) {
  return (std::min(trial.a.high, trial.b.high) - std::max(trial.a.low, trial.b.low)) /
         length(trial.axis());
}

Forms along_the_edges(const Instance& instance, const Trials& trials) {
  constexpr std::size_t most = 8;
  Forms forms;
  for (const Trial& trial : trials) {
    if (!instance.is_flat() || !trial.separates() || forms.size() == most) continue;
    forms.push_back({.axis = Vector{-trial.axis()[1], trial.axis()[0]}});
  }
  return forms;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.conventions = {"Shapes or shadows that only touch do not overlap."};
  rubric[&Answers::overlap].notation.phrases = {{"touching", false}, {"touch", false},
                                                {"apart", false},    {"separated", false},
                                                {"intersect", true}, {"colliding", true}};
  rubric[&Answers::axis].notation = named_axes(instance.dimensions());
  rubric[&Answers::axis].judge = axis_judge(instance);
  if (!instance.is_flat()) rubric[&Answers::axis].example = "(17, -40, 9)";
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Separation separation = separate(instance);
  const Trials& trials = separation.trials;
  const Trial& decider = deciding(trials);
  const auto of_a = [](const Candidate& candidate) { return !candidate.of_b; };
  const auto of_b = [](const Candidate& candidate) { return !candidate.of_a; };
  const auto of_faces = [](const Candidate& candidate) { return !candidate.is_cross_product(); };
  Forms unscaled{measuring(trials, [](const Trial& trial) { return trial.push; })};
  if (!decider.separates()) unscaled.push_back({.depth = decider.push});
  // One form may be right by chance where the other is not.
  std::erase_if(unscaled, [&](const Answers& form) { return *form.depth == decider.depth; });
  const bool only_touch = std::ranges::min_element(trials, {}, &Trial::push)->push == 0;

  found.add("touching-as-overlap",
            "Shadows that only touch do not overlap, so their axis separates the shapes.",
            only_touch ? Answers{.overlap = true, .axis = std::nullopt} : Answers());
  found.add("faces-only",
            "Two boxes may be separated only edge to edge, so the cross products of their axes "
            "must be tried too.",
            trying_only(separation, of_faces));
  found.add("dropped-parallel", "Count the axes before any parallel ones are dropped.",
            Answers{.axis_count = trials.size()});
  found.add("edge-as-axis", "This runs along the edge. The axis is the edge's normal.",
            along_the_edges(instance, trials));
  found.add("axis-not-normalised",
            "The slide of the shadows must be divided by $‖n‖$ to give a distance.", unscaled);
  found.add(
      "common-length",
      "If one shadow contains the other, it must slide further than the length that they share.",
      measuring(trials, common_length));
  found.add("one-shape-only", "The axes of both shapes must be tried.",
            Forms{trying_only(separation, of_a), trying_only(separation, of_b)});
  found.add("bounding-boxes", "The coordinate axes alone test only the shapes' bounding boxes.",
            by_bounding_boxes(instance));
}

}  // namespace showwork::separating_axis
