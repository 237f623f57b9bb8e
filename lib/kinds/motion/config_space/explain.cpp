#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

// These have an item for each value of their enumeration, in order.
constexpr std::array body_phrases{"a point", "a line segment", "a plain ball",
                                  "a rigid object with no symmetry"};
constexpr std::array motion_phrases{"may be translated and rotated",
                                    "may be translated, but not rotated", "is fixed in place"};
constexpr std::array joint_definitions{
    " A hinge turns about its pin.", " A slider moves along a rail, without turning.",
    " A universal joint bends in any direction, but does not twist.",
    " A ball joint turns freely about its centre."};

const char* item_for(auto value, const auto& items) {
  return items.at(static_cast<std::size_t>(value));
}

Text body_phrase(const Instance& instance) {
  const bool is_disk = instance.body == Body::ball && instance.space == 2;
  return is_disk ? "a plain disk" : item_for(instance.body, body_phrases);
}

void state_body(const Instance& instance, Steps& steps) {
  const char* space = instance.space == 2 ? "the plane" : "3-dimensional space";
  steps.say("A body lies in {}. It is {}, and {}.", space, body_phrase(instance),
            item_for(instance.motion, motion_phrases));
}

Text orientation_reason(const Instance& instance) {
  if (instance.motion != Motion::translate_rotate) return "The body may not turn.";
  if (instance.body == Body::point || instance.body == Body::ball) {
    return compose("Every turn about its centre leaves {} the same.", body_phrase(instance));
  }
  if (instance.space == 2) return "In the plane, one angle says which way the body points.";
  if (instance.body == Body::segment) {
    return "Two angles say which way the segment points. A spin about its own line leaves it the "
           "same.";
  }
  return "Two angles say which way the body points, and a third says how far it has spun about "
         "that direction.";
}

Text joints_reason(const Instance& instance, const Freedoms& freedoms) {
  Text reason = "The position of each part follows from the part before it and from its joint.";
  for (const auto& [word, joint] : joint_words.entries) {
    const auto first = position_of(instance.joints, joint);
    if (!first) continue;
    const bool is_flattened = has_flattened_joint({.space = instance.space, .joints = {joint}});
    reason += compose(" A {} adds {}{}.", noun_of(joint), freedoms.joints[*first].size(),
                      when(is_flattened, " in the plane"));
  }
  return reason;
}

// The sketch is in points. The body's reference point is its origin.
constexpr double body_tilt = 30;
constexpr double part_length = 62;
constexpr Pen part_pen{.line = Line::heavy};
constexpr Pen body_pen{.fill = Fill::light};
constexpr Pen datum_pen{.line = Line::dashed, .tint = Tint::grey};
constexpr Pen motion_pen{.line = Line::thin, .tint = Tint::blue, .arrow = true};

constexpr const char* jointed_caption =
    "A sketch, with the body on the left and each other part as a heavy line.";

Spot heading(double angle) { return {std::cos(to_radians(angle)), std::sin(to_radians(angle))}; }

std::string symbols_of(const Coordinates& coordinates) {
  return join(mapped(coordinates, &Coordinate::symbol), ", ");
}

/// Gives the position of the first joint.
Spot add_body(Drawing& drawing, Body body) {
  const Spot along = heading(body_tilt);
  const auto at = [&](double ahead, double left) { return ahead * along + left * left_of(along); };
  switch (body) {
    case Body::point: return {0, 0};
    case Body::ball: drawing.disk({0, 0}, 22, body_pen); return at(22, 0);
    case Body::segment: drawing.line({at(0, 0), at(70, 0)}, part_pen); return at(70, 0);
    default:
      drawing.region({{at(0, 0), at(70, 0), at(62, 16), at(30, 16), at(24, 30), at(4, 30)}},
                     body_pen);
      return at(70, 0);
  }
}

/// The angle at `corner` from one direction, which is dashed, to another.
void add_turn(Drawing& drawing, Spot corner, double from, double to, const std::string& label) {
  constexpr double radius = 27;
  drawing.line({corner, corner + 40 * heading(from)}, datum_pen);
  drawing.line(arc(corner, radius, from, to), motion_pen);
  drawing.label_near(corner + (radius + 6) * heading((from + to) / 2), label, {Tint::blue});
}

void add_joint(Drawing& drawing, Joint joint, Spot place, Spot along) {
  if (joint == Joint::slider) {
    const Spot end = place + 24 * along;
    const Spot aside = 4.5 * left_of(along);
    return drawing.region({{place - aside, end - aside, end + aside, place + aside}}, pens::hollow);
  }
  drawing.disk(place, joint == Joint::hinge ? 3.5 : 6,
               {.fill = joint == Joint::ball ? Fill::dark : Fill::white});
  if (joint != Joint::universal) return;
  for (const Spot arm : {6 * along, 6 * left_of(along)}) drawing.line({place - arm, place + arm});
}

/// With the coordinates if they are given, and otherwise with the names of the joints.
Drawing sketch(const Instance& instance, const Freedoms* freedoms) {
  Drawing drawing;
  drawing.largest_unit = 1;
  Spot place = add_body(drawing, instance.body);
  if (freedoms != nullptr && !freedoms->orientation.empty()) {
    add_turn(drawing, {0, 0}, 0, body_tilt, symbols_of(freedoms->orientation));
  }
  if (freedoms != nullptr && !freedoms->position.empty()) {
    add_point(drawing, {0, 0}, "(" + symbols_of(freedoms->position) + ")");
  } else if (instance.body == Body::point) {
    drawing.dot({0, 0});
  }
  double tilt = body_tilt;
  for (std::size_t i = 0; i < instance.joints.size(); ++i) {
    const Joint joint = instance.joints[i];
    const double before = tilt;
    if (joint != Joint::slider) tilt = -tilt;
    const Spot end = place + part_length * heading(tilt);
    drawing.line({place, end}, part_pen);
    if (freedoms == nullptr) {
      drawing.label_near(place, noun_of(joint));
    } else if (joint == Joint::slider) {
      drawing.line({place, end}, changed(motion_pen, &Pen::aside, 9));
      drawing.label_along(place, end, symbols_of(freedoms->joints[i]), {.tint = Tint::blue});
    } else {
      add_turn(drawing, place, before, tilt, symbols_of(freedoms->joints[i]));
    }
    add_joint(drawing, joint, place, heading(tilt));
    place = end;
  }
  return drawing;
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  const std::vector<Joint>& joints = instance.joints;
  Question result{.room = 6};
  state_body(instance, result.data);
  if (joints.empty()) return result;
  if (joints.size() <= limits::drawn_joints) {
    result.figure = Figure{{sketch(instance, nullptr)}, jointed_caption};
  }
  const auto with_article = [](Joint joint) { return compose("a {}", noun_of(joint)); };
  const Text all = listed(each(joints, with_article), limits::joints);
  Text text = compose(
      "It carries {}. Each part is joined to the one before it. In order, the joints are {}.",
      amount(joints.size(), "more rigid part"), all);
  if (joints.size() == 1) text = compose("A second rigid part is joined to it by {}.", all);
  for (const Joint joint : sorted_distinct(joints)) text += item_for(joint, joint_definitions);
  if (instance.space == 2) text += " Every part stays in the plane.";
  if (idle_turns(instance) > 0) {
    text += " A turn that leaves the body the same does not move any other part.";
  }
  result.data.add(Paragraph{text});
  return result;
}

void explain(const Instance& instance, const Answers& /*answers*/, Steps& steps) {
  const Freedoms freedoms = freedoms_of(instance);
  const Coordinates all = freedoms.all();
  const std::size_t position = freedoms.position.size();
  const std::size_t orientation = freedoms.orientation.size();
  const std::size_t joints = freedoms.of_joints();

  state_body(instance, steps);
  steps.heading("Counting the dimensions");
  steps.say(
      "The configuration space has one dimension for each independent number that is needed to "
      "place {}.",
      instance.joints.empty() ? "the body" : "the body and its jointed parts");
  const Text anywhere = compose("A reference point of the body can be anywhere in {}.",
                                instance.space == 2 ? "the plane" : "space");
  steps.item("Position: {}. {}", position, position > 0 ? anywhere : "The body stays where it is.");
  steps.item("Orientation: {}. {}", orientation, orientation_reason(instance));
  if (joints > 0) steps.item("Joints: {}. {}", joints, joints_reason(instance, freedoms));
  const Text sum =
      joints > 0 ? sum_of({position, orientation, joints}) : sum_of({position, orientation});
  steps.formula("dimensions = position + orientation{} = {} = {}", when(joints > 0, " + joints"),
                sum, all.size());
  if (all.empty()) return steps.say("Nothing can move, so there is one configuration.");

  steps.heading("The coordinates");
  steps.table({"Coordinate", "Meaning"}, all, [](const Coordinate& one) -> Table::Row {
    return {in_math(one.symbol.c_str()), verbatim(one.meaning)};
  });
  const bool is_one_dot = instance.body == Body::point && instance.joints.empty();
  if (is_one_dot || instance.joints.size() > limits::drawn_joints) return;
  Text caption = instance.joints.empty() ? "A sketch of the body." : jointed_caption;
  if (position > 0) caption += " The dot is the reference point.";
  const char* arrows = " Each arrow shows the motion that the coordinates beside it measure.";
  if (orientation + joints > 0) caption += arrows;
  steps.illustrate([&] { return Figure{{sketch(instance, &freedoms)}, caption}; });
}

}  // namespace showwork::config_space
