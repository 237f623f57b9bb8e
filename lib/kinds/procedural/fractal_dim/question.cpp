#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/fractal_dim/draw.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/narrate.hpp"

namespace showwork::fractal_dim {
namespace {

void state_data(Steps& data, const EqualCopies& given) {
  data.say("A fractal is made of {} {} of itself, each scaled by {}.", given.copies,
           given.copies == 1 ? "copy" : "copies", given.scale.value);
}

void state_data(Steps& data, const std::vector<Ratio>& ratios) {
  data.say("A fractal is made of {} of itself, scaled by {}.",
           amount(ratios.size(), "copy", "copies"),
           listed(each(ratios, [](const Ratio& ratio) { return ratio.value; }), ratios.size()));
}

void state_data(Steps& data, const LSystem& system) {
  data.say(
      "A turtle draws the strings of an L-system. The fractal is the limit of its drawings, "
      "scaled to one size.");
  state_rules(data, system);
}

void state_data(Steps& data, const Generator& generator) {
  const std::vector<RealPoint>& points = generator.points;
  data.say(
      "Generation 0 of a curve is the segment from {} to {}. Generation 1 joins these points in "
      "order: {}.",
      points.front(), points.back(),
      joined(each(points, [](const RealPoint& point) { return point; })));
  if (generator.sides.empty()) {
    data.say(
        "Each later generation replaces every segment by a copy of generation 1, turned and scaled "
        "to run from the segment's start to its end. The fractal is their limit.");
    return;
  }
  data.say("Generation 0 is an `FL`, and the segments of generation 1 are, in order: {}.",
           joined(each(generator.sides,
                       [](Side side) { return code(side == Side::left ? "FL" : "FR"); })));
  data.say(
      "Each later generation replaces every `FL` by a copy of generation 1, turned and scaled to "
      "run from the segment's start to its end. An `FR` is an `FL` walked backwards, so its copy "
      "runs from its end to its start. The fractal is the limit.");
}

/// What fixes a generator's rules, for a task that needs them.
Text conventions_of_rules(const Generator& generator, const Asked& asked) {
  return compose(
      "In a rule, `+` turns the turtle left by the angle, and `-` right. It walks generation 1 "
      "from its first point, and starts and ends heading along {}.{}",
      derive_rules(generator).value().along_chord ? "generation 0" : "the first segment",
      // A student's own rules are right at any angle at which they draw the curve.
      is_asked(asked, "rules")
          ? ""
          : " The angle is the largest of which every turn is a multiple, and a reversal "
            "is a left turn.");
}

Text task_for(const Instance& instance, std::string_view part) {
  const auto* generator = std::get_if<Generator>(&instance.subject);
  const bool has_sides = generator != nullptr && !generator->sides.empty();
  if (part == "rules") {
    return has_sides ? "Give the rules for `FL` and `FR` of an L-system that draws the curve."
                     : "Give the rule for `F`, which draws one segment, of an L-system that draws "
                       "the curve.";
  }
  if (part == "angle") return "Give the angle of the L-system, in degrees.";
  if (part == "strings") {
    const Text axiom = compose(", from the axiom {}", code(has_sides ? "FL" : "F"));
    return compose("Write out the L-system's strings up to generation {}{}. Do not cancel turns.",
                   instance.generations, generator != nullptr ? axiom : Text());
  }
  const bool is_system = std::holds_alternative<LSystem>(instance.subject);
  if (part == "copies") {
    return is_system ? "Find $N$, the factor by which the number of segments drawn grows each "
                       "generation, in the limit."
                     : "Give $N$, the number of copies of itself that the fractal is made of.";
  }
  if (part == "scale") {
    return is_system ? "Find $σ$, the diameter of one generation over that of the next, in the "
                       "limit, when all steps have the same length."
                     : "Give $σ$, the size of each copy as a fraction of the whole.";
  }
  return "Find the similarity dimension $D$ of the fractal.";
}

Steps state_task(const Instance& instance, const Asked& asked) {
  Steps task;
  state_demands(each(asked.names, [&](std::string_view part) { return task_for(instance, part); }),
                task);
  const auto* generator = std::get_if<Generator>(&instance.subject);
  if (generator != nullptr && is_any_asked(asked, {"rules", "angle", "strings"})) {
    task.add(Paragraph{conventions_of_rules(*generator, asked)});
  }
  return task;
}

int room_for(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most = 30;
  std::size_t lines = std::holds_alternative<LSystem>(instance.subject) ? 10 : 6;
  if (is_asked(asked, "rules")) lines += 6;
  if (is_asked(asked, "strings")) lines += 2 * instance.generations;
  return static_cast<int>(std::min(lines, most));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question question{.task = state_task(instance, asked), .room = room_for(instance, asked)};
  std::visit(
      [&](const auto& subject) {
        state_data(question.data, subject);
        question.figure = draw_given(subject);
      },
      instance.subject);
  return question;
}

}  // namespace showwork::fractal_dim
