#include <cmath>

#include "kinds/motion/config_space/kind.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/marks.hpp"

namespace showwork::config_space {
namespace {

// The sketch is in points. The body's reference point is its origin.
constexpr double body_tilt = 30;
constexpr double part_length = 62;
constexpr Pen part_pen{.line = Line::heavy};
constexpr Pen body_pen{.fill = Fill::light};
constexpr Pen datum_pen{.line = Line::dashed, .tint = Tint::grey};

constexpr const char* jointed_caption =
    "A sketch, with the body on the left and each further part as a heavy line.";

Spot heading(double degrees) {
  const double radians = to_radians(degrees);
  return {std::cos(radians), std::sin(radians)};
}

/// Gives the place of the first joint.
Spot add_body(Drawing& drawing, Body body) {
  const Spot along = heading(body_tilt);
  const auto at = [&](double ahead, double aside) {
    return ahead * along + aside * left_of(along);
  };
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
void add_turn(Drawing& drawing, Spot corner, double from, double to, std::string label) {
  constexpr double radius = 27;
  drawing.line({corner, corner + 40 * heading(from)}, datum_pen);
  drawing.line(arc(corner, radius, from, to),
               {.line = Line::thin, .tint = Tint::blue, .arrow = true});
  drawing.label_near(corner + (radius + 6) * heading((from + to) / 2), std::move(label),
                     {.tint = Tint::blue});
}

void add_joint(Drawing& drawing, Joint joint, Spot place, Spot along) {
  const Spot ahead = 8 * along;
  const Spot aside = 4.5 * left_of(along);
  if (joint == Joint::slider) {
    drawing.region(
        {{place - aside, place + 3 * ahead - aside, place + 3 * ahead + aside, place + aside}},
        pens::hollow);
    return;
  }
  drawing.disk(place, joint == Joint::hinge ? 3.5 : 6,
               {.fill = joint == Joint::ball ? Fill::dark : Fill::white});
  if (joint != Joint::universal) return;
  for (const Spot arm : {6 * along, 6 * left_of(along)}) drawing.line({place - arm, place + arm});
}

/// With the coordinates if they are given, and otherwise with the names of the joints.
Drawing sketch(const Mechanism& mechanism, const Freedoms* freedoms) {
  Drawing drawing;
  drawing.largest_unit = 1;
  Spot place = add_body(drawing, mechanism.body);
  if (freedoms != nullptr && !freedoms->orientation.empty()) {
    add_turn(drawing, {0, 0}, 0, body_tilt, symbols_of(freedoms->orientation));
  }
  if (freedoms != nullptr && !freedoms->position.empty()) {
    add_point(drawing, {0, 0}, "(" + symbols_of(freedoms->position) + ")");
  } else if (mechanism.body == Body::point) {
    drawing.dot({0, 0});
  }
  double tilt = body_tilt;
  for (std::size_t i = 0; i < mechanism.joints.size(); ++i) {
    const Joint joint = mechanism.joints[i];
    const double before = tilt;
    if (joint != Joint::slider) tilt = -tilt;
    const Spot end = place + part_length * heading(tilt);
    drawing.line({place, end}, part_pen);
    if (freedoms == nullptr) {
      drawing.label_near(place, noun_of(joint));
    } else if (joint == Joint::slider) {
      drawing.line({place, end},
                   {.line = Line::thin, .tint = Tint::blue, .arrow = true, .aside = 9});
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

std::optional<Figure> question_figure(const Mechanism& mechanism) {
  if (mechanism.joints.empty() || mechanism.joints.size() > limits::drawn_joints) {
    return std::nullopt;
  }
  return Figure{{sketch(mechanism, nullptr)}, jointed_caption};
}

std::optional<Figure> solution_figure(const Mechanism& mechanism, const Freedoms& freedoms) {
  const bool is_one_dot = mechanism.body == Body::point && mechanism.joints.empty();
  if (is_one_dot || mechanism.joints.size() > limits::drawn_joints) return std::nullopt;
  Text caption = mechanism.joints.empty() ? "A sketch of the body." : jointed_caption;
  if (!freedoms.position.empty()) caption += " The dot is the reference point.";
  if (!freedoms.orientation.empty() || !freedoms.joints.empty()) {
    caption += " Each arrow stands for the coordinates beside it.";
  }
  return Figure{{sketch(mechanism, &freedoms)}, std::move(caption)};
}

}  // namespace showwork::config_space
