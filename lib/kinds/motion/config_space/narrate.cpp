// The question and the working.

#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/config_space/kind.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::config_space {
namespace {

Text body_phrase(const Mechanism& mechanism) {
  switch (mechanism.body) {
    case Body::point: return "a point";
    case Body::segment: return "a line segment";
    case Body::ball: return mechanism.space == 2 ? "a plain disk" : "a plain ball";
    default: return "a rigid object with no symmetry";
  }
}

Text motion_phrase(Motion motion) {
  switch (motion) {
    case Motion::fixed: return "is fixed in place";
    case Motion::translate: return "may be translated, but not rotated";
    default: return "may be translated and rotated";
  }
}

Text setting(const Mechanism& mechanism) {
  return compose("A body lies in {}. It is {}, and {}.",
                 mechanism.space == 2 ? "the plane" : "3-dimensional space", body_phrase(mechanism),
                 motion_phrase(mechanism.motion));
}

Text joint_definition(Joint joint) {
  switch (joint) {
    case Joint::hinge: return "A hinge turns about its pin.";
    case Joint::slider: return "A slider moves along a rail, without turning.";
    case Joint::universal: return "A universal joint bends in any direction, but does not twist.";
    default: return "A ball joint turns freely about its centre.";
  }
}

Text position_reason(const Mechanism& mechanism) {
  if (mechanism.motion == Motion::fixed) return "The body stays where it is.";
  return compose("A reference point of the body can be anywhere in {}.",
                 mechanism.space == 2 ? "the plane" : "space");
}

Text orientation_reason(const Mechanism& mechanism) {
  if (mechanism.motion != Motion::translate_rotate) return "The body may not turn.";
  if (mechanism.body == Body::point || mechanism.body == Body::ball) {
    return compose("Every turn about its centre leaves {} the same.", body_phrase(mechanism));
  }
  if (mechanism.space == 2) return "In the plane, one angle says which way the body points.";
  if (mechanism.body == Body::segment) {
    return "Two angles say which way the segment points. A spin about its own line leaves it the "
           "same.";
  }
  return "Two angles say which way the body points, and a third how far it has spun about that "
         "direction.";
}

Text joints_reason(const Mechanism& mechanism, const Freedoms& freedoms) {
  Text reason = "Each part is placed by the one before it, and by its joint.";
  for (const auto& [word, joint] : joint_words.entries) {
    const auto first = std::ranges::find(mechanism.joints, joint);
    if (first == mechanism.joints.end()) continue;
    const std::size_t count = freedoms.joints[first - mechanism.joints.begin()].size();
    const bool is_flattened = has_flattened_joint({.space = mechanism.space, .joints = {joint}});
    reason +=
        compose(" A {} adds {}{}.", noun_of(joint), count, is_flattened ? " in the plane" : "");
  }
  return reason;
}

}  // namespace

Question question(const Mechanism& mechanism, const Asked& asked) {
  Question result{.figure = question_figure(mechanism), .room = 6};
  result.data.add(Paragraph{setting(mechanism)});
  if (!mechanism.joints.empty()) {
    const auto with_article = [](Joint joint) { return compose("a {}", noun_of(joint)); };
    Text joints = compose("It carries {}, each joined to the one before: by {}.",
                          amount(mechanism.joints.size(), "further rigid part"),
                          listed(each(mechanism.joints, with_article), limits::joints));
    if (mechanism.joints.size() == 1) {
      joints =
          compose("A second rigid part is joined to it by {}.", with_article(mechanism.joints[0]));
    }
    for (const auto& [word, joint] : joint_words.entries) {
      if (std::ranges::count(mechanism.joints, joint) > 0) joints += " " + joint_definition(joint);
    }
    if (mechanism.space == 2) joints += " Every part stays in the plane.";
    if (idle_turns(mechanism) > 0) {
      joints += " A turn that leaves the body the same does not move any other part.";
    }
    result.data.add(Paragraph{std::move(joints)});
  }
  result.task = task_of(
      asked, {{"dimensions",
               "How many dimensions does the configuration space have? A turn "
               "that leaves the body the same does not count."},
              {"coordinates", "Say what each coordinate of the configuration space means."}});
  return result;
}

void narrate(const Mechanism& mechanism, const Freedoms& freedoms, Steps& steps) {
  const Coordinates all = freedoms.all();
  const std::size_t position = freedoms.position.size();
  const std::size_t orientation = freedoms.orientation.size();
  const std::size_t joints = freedoms.of_joints();

  steps.add(Paragraph{setting(mechanism)});
  steps.heading("Counting the dimensions");
  steps.say(
      "The configuration space has a dimension for each independent number that it takes "
      "to place {}.",
      mechanism.joints.empty() ? "the body" : "the body and its jointed parts");
  steps.item("Position: {}. {}", position, position_reason(mechanism));
  steps.item("Orientation: {}. {}", orientation, orientation_reason(mechanism));
  if (joints > 0) {
    steps.item("Joints: {}. {}", joints, joints_reason(mechanism, freedoms));
    steps.formula("dimensions = position + orientation + joints = {} = {}",
                  sum_of({position, orientation, joints}), all.size());
  } else {
    steps.formula("dimensions = position + orientation = {} = {}", sum_of({position, orientation}),
                  all.size());
  }
  if (all.empty()) return steps.say("Nothing can move, so there is one configuration.");

  steps.heading("The coordinates");
  steps.add(tabulate({"Coordinate", "Meaning"}, all.size(), [&](std::size_t i) -> Table::Row {
    return {in_math(all[i].symbol.c_str()), verbatim(all[i].meaning)};
  }));
  steps.illustrate([&] { return solution_figure(mechanism, freedoms); });
}

}  // namespace showwork::config_space
