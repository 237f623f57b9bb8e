#include "kinds/animation/quaternion/kind.hpp"

#include "core/base/overloaded.hpp"
#include "core/number/functions.hpp"

namespace showwork::quaternion {
namespace {

constexpr std::string_view example = R"({
  "kind": "quaternion",
  "title": "A quarter turn about a slanted axis",
  "axis": [2, -1, 2],
  "angle": 90,
  "rotate": [3, 0, 0]
}
)";

Type quaternion_type() {
  const Type part = type::number();
  return type::either({type::tuple({part, part, part, part}).shown_as("[s, x, y, z]"),
                       type::text().shown_as(R"(text such as "1+2i")")});
}

struct SlerpKeys : KeySet {
  Key from = required("from", quaternion_type(), "The rotation at t = 0. It is scaled to norm 1.");
  Key to = required("to", quaternion_type(),
                    "The rotation at t = 1. It is scaled too, and negated if that is shorter.");
  Key t = required("t", type::number().at_least(-limits::largest_t).at_most(limits::largest_t),
                   "How far along. Outside 0 to 1, the arc is carried on.");
};

struct Keys : KeySet {
  Key axis =
      optional("axis", type::vector(3, 3), "With `angle`: the axis of a turn, of any length.");
  Key angle = optional("angle", type::number(),
                       "In degrees, counterclockwise as seen from the tip of the axis.");
  Key quaternion = optional("quaternion", quaternion_type(), "Instead: a quaternion as it is.");
  Key multiply = optional(
      "multiply", type::list(quaternion_type()).with_at_least(1).with_at_most(limits::factors),
      "Instead: quaternions to multiply, in the order written.");
  Key slerp = optional("slerp", type::object(declared<SlerpKeys>()),
                       "Instead: an interpolation between two rotations, the short way.");
  Key rotate = optional("rotate", type::vector(3, 3), "A vector to rotate by the result.");
};

Quaternion read_quaternion(Node node) {
  if (node.is_list()) return node.vector(4);
  return node.blame([&] { return parse_quaternion(node.text()); });
}

Quaternion read_rotation(Node node) {
  Quaternion q = read_quaternion(node);
  if (q.is_zero()) node.fail("the zero quaternion is no rotation; the one that turns nothing is 1");
  return q;
}

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance;
  const Key& form = only_one(problem, {key.axis, key.quaternion, key.multiply, key.slerp});
  const Node given = problem[form];
  if (&form != &key.axis) forbid(problem, {key.angle}, "without `axis`");
  if (&form == &key.axis) {
    if (!problem.find(key.angle)) given.fail(R"(a turn about this needs an "angle", in degrees)");
    instance.source = AxisAngle{given.direction(3), problem[key.angle].number()};
  } else if (&form == &key.slerp) {
    const auto& part = declared<SlerpKeys>();
    instance.source = Slerp{read_rotation(given[part.from]), read_rotation(given[part.to]),
                            given[part.t].number()};
  } else if (&form == &key.quaternion) {
    instance.source = Product{{read_quaternion(given)}};
  } else {
    Product& all = instance.source.emplace<Product>();
    for (const Node one : given) all.factors.push_back(read_quaternion(one));
  }
  if (const auto vector = problem.find(key.rotate)) instance.rotate = vector->vector(3);
  return instance;
}

std::vector<LegacyAnswer> answers() {
  const Shape four = shape::tuple(std::vector(4, shape::number()));
  return {
      {"quaternion", four, "The result q, as (s, x, y, z)."},
      {"norm", shape::number(), "Its length."},
      {"conjugate", four, "The same with x, y and z negated."},
      {"inverse", four.or_else("none"), "The conjugate over the square of the norm; none for 0."},
      {"matrix", shape::matrix().or_else("none"),
       "The 3 by 3 matrix that takes v to q v q^-1; none for 0."},
      {"rotated", shape::vector().or_else("none"),
       "q v q^-1, for the vector `rotate`; none for 0."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Bearing q = result_of(instance);
  if (steps != nullptr) narrate(instance, q, *steps);
  return {answers_of(instance, q)};
}

}  // namespace

Bearing result_of(const Instance& instance) {
  return std::visit(Overloaded{[](const Slerp& slerp) { return bearing_of(slerp.shortened()); },
                               [](const auto& source) { return bearing_of(source); }},
                    instance.source);
}

Record answers_of(const Instance& instance, const Bearing& q) {
  Record found{{"quaternion", q.value()},
               {"norm", sqrt(q.squared_norm())},
               {"conjugate", conjugate(q.value())},
               {"inverse", q.inverse()},
               {"matrix", q.matrix()}};
  if (instance.rotate) found.push_back({"rotated", q.rotate(*instance.rotate)});
  return found;
}

static LegacyKind old_kind() {
  return {
      .name = "quaternion",
      .subject = "Animation",
      .summary = "Quaternions: from an axis and angle, products, slerp, rotating a vector",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::quaternion
