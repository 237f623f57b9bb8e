
#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

void state_data(Steps& data, const EqualCopies& given) {
  data.say("A fractal is made of {} {} of itself, each scaled by {}.", given.copies,
           given.copies == 1 ? "copy" : "copies", given.scale.value);
}

void state_data(Steps& data, const Ratios& ratios) {
  data.say("A fractal is made of {} of itself, scaled by {}.",
           amount(ratios.size(), "copy", "copies"),
           listed(each(ratios, [](const Ratio& ratio) { return ratio.value; }), ratios.size()));
}

void state_data(Steps& data, const LSystem& system) {
  data.say(
      "A turtle draws the strings of an L-system. The fractal is the limit of its drawings, "
      "all scaled to the same size.");
  state_rules(system, data);
}

void state_data(Steps& data, const Motif& motif) {
  const std::vector<RealPoint>& points = motif.points;
  data.say(
      "Generation 0 of a curve is the segment from {} to {}. Generation 1 joins these points in "
      "order: {}.",
      points.front(), points.back(),
      joined(each(points, [](const RealPoint& point) { return point; })));
  if (motif.sides.empty()) {
    data.say(
        "Each later generation replaces every segment with a copy of generation 1, rotated and "
        "scaled "
        "to run from the segment's start to its end. The fractal is the limit of these "
        "generations.");
    return;
  }
  data.say(
      "Generation 0 is an `FL`, and the segments of generation 1 are, in order: {}.",
      joined(each(motif.sides, [](Side side) { return code(side == Side::left ? "FL" : "FR"); })));
  data.say(
      "Each later generation replaces every `FL` with a copy of generation 1, rotated and scaled "
      "to "
      "run from the segment's start to its end. An `FR` is an `FL` walked backwards, so its copy "
      "runs from its end to its start. The fractal is the limit of these generations.");
}

/// The conventions that decide the rules of a motif.
void state_conventions(const Derivation& derivation, const Asked& asked, Steps& task) {
  const LSystem& system = derivation.system;
  task.say(
      "The axiom is {}, which draws one segment. In a rule, `+` turns the turtle left by the "
      "angle, and `-` turns it right. The turtle walks generation 1 from its first point. It "
      "starts and ends heading along {}.{}",
      code(spell(system, system.axiom)),
      derivation.along_chord ? "generation 0" : "the first segment",
      // A student's own rules are right at any angle at which they draw the curve.
      asked.has(&Answers::rules)
          ? ""
          : " Use the largest angle of which every turn is a multiple. A reversal is a left turn.");
}

int room_for(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most = 30;
  std::size_t lines = instance.as<LSystem>() != nullptr ? 10 : 4;
  if (asked.has(&Answers::rules)) lines += 4;
  if (asked.has(&Answers::strings)) lines += 2 * instance.generations;
  return static_cast<int>(std::min(lines, most));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = given_figure(instance), .room = room_for(instance, asked)};
  std::visit([&](const auto& subject) { state_data(result.data, subject); }, instance.subject);
  if (instance.derivation && asked.has_any({&Answers::rules, &Answers::angle, &Answers::strings})) {
    state_conventions(*instance.derivation, asked, result.task);
  }
  return result;
}

}  // namespace showwork::fractal_dim
