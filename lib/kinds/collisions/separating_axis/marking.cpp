#include "kinds/collisions/separating_axis/kind.hpp"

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
    const std::vector<Vector> known = readings;
    for (const Rational& step : {-error, error}) {
      if (step == 0 || !precision.accepts(written[i], written[i] + step)) continue;
      for (const Vector& one : known) readings.push_back(one + step * Vector::basis(one.size(), i));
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
    const Same parallel = same_up_to(Factor::nonzero);
    // Where the shapes touch, only exact directions separate them, and a rounded axis is not exact.
    const auto is_this = [&](const Trial& one) {
      return one.separates() && parallel(given, one.axis(), standard);
    };
    const auto works = [&](const Vector& reading) {
      return !reading.is_zero() && push_along(instance, reading) <= 0;
    };
    if (parallel(given, right, standard) || any_of(readings_of(axis, standard.precision), works) ||
        any_of(separation->trials, is_this)) {
      return {};
    }
    const Shadow a = shadow_of(instance.a, axis);
    const Shadow b = shadow_of(instance.b, axis);
    const Text shadows = compose("$[{}, {}]$ and $[{}, {}]$", a.low, a.high, b.low, b.high);
    const Text correction =
        compose("on this axis the shadows {} overlap; an axis that separates the shapes is {}",
                in_decimals(shadows), right.vector());
    return {0, Fault{.correction = correction}};
  };
}

using Trials = std::vector<Trial>;
using Forms = std::vector<Answers>;

/// What the test finds if it tries only some of the axes.
Answers trying_only(const Separation& separation, bool (*is_tried)(const Candidate&)) {
  const auto& [candidates, trials] = separation;
  const std::vector<std::size_t> chosen = positions_where(candidates, is_tried);
  // An axis that repeats another is tried under the other's number.
  std::vector<bool> tried(candidates.size());
  for (const std::size_t i : chosen) tried[candidates[i].repeats.value_or(i)] = true;
  return verdict_of(filtered(trials, [&](const Trial& one) -> bool { return tried[one.number]; }),
                    chosen.size());
}

Answers by_bounding_boxes(const Instance& instance) {
  const auto trial_of = [&](const Vector& axis) {
    const Number push = push_along(instance, axis);
    return Trial{.candidate = {.axis = axis}, .push = push, .depth = push};
  };
  Answers answers = verdict_of(mapped(Matrix::identity(instance.dimensions()).rows, trial_of), 0);
  answers.axis_count = {};
  return answers;
}

/// The depth, if each trial is measured in this way.
Answers measuring(Trials trials, const Callback<Number(const Trial&)>& measure) {
  for (Trial& trial : trials) trial.depth = measure(trial);
  return {.depth = verdict_of(trials, 0).depth};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.conventions = {"Shapes or shadows that only touch do not overlap."};
  rubric[&Answers::overlap].notation.phrases = {{"touching", false}, {"touch", false},
                                                {"apart", false},    {"separated", false},
                                                {"intersect", true}, {"colliding", true}};
  Notation& notation = rubric[&Answers::axis].notation = {};
  for (std::size_t i = 0; i < instance.dimensions(); ++i) {
    for (const char* ending : {" axis", "-axis", ""}) {
      notation.phrases.emplace_back("xyz"[i] + std::string(ending),
                                    Vector::basis(instance.dimensions(), i));
    }
  }
  rubric[&Answers::axis].judge = axis_judge(instance);
  if (!instance.is_flat()) rubric[&Answers::axis].example = "(17, -40, 9)";
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  constexpr std::size_t most_forms = 8;
  const Separation separation = separate(instance);
  const Trials& trials = separation.trials;
  const Trial& decider = deciding(trials);
  const auto of_a = [](const Candidate& candidate) { return !candidate.of_b; };
  const auto of_b = [](const Candidate& candidate) { return !candidate.of_a; };
  const auto of_faces = [](const Candidate& candidate) { return !candidate.is_cross_product(); };
  Forms unscaled{measuring(trials, std::mem_fn(&Trial::push))};
  if (!decider.separates()) unscaled.push_back({.depth = decider.push});
  // One form may be right by chance where the other is not.
  std::erase_if(unscaled, [&](const Answers& form) { return *form.depth == decider.depth; });
  const bool only_touch = std::ranges::min_element(trials, {}, &Trial::push)->push == 0;
  Forms along_edges;
  for (const Trial& trial : trials) {
    if (!instance.is_flat() || !trial.separates() || along_edges.size() == most_forms) continue;
    along_edges.push_back({.axis = Vector{-trial.axis()[1], trial.axis()[0]}});
  }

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
            along_edges);
  found.add("axis-not-normalised",
            "The slide of the shadows must be divided by $‖n‖$ to give a distance.", unscaled);
  const auto common_length = [](const Trial& one) {
    return (std::min(one.a.high, one.b.high) - std::max(one.a.low, one.b.low)) / length(one.axis());
  };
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
