#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

Type quaternion_type() {
  const Type part = type::number();
  return type::either({type::tuple({part, part, part, part}).shown_as("[s, x, y, z]"),
                       type::text().shown_as(R"(text such as "1+2i")")});
}

struct SlerpKeys : KeySet {
  Key from = required("from", quaternion_type(), "The rotation at t = 0. It is scaled to norm 1.");
  Key to = required(
      "to", quaternion_type(),
      "The rotation at t = 1. It is scaled too, and negated if that makes the arc shorter.");
  Key t = required("t", type::number().between(-1'000, 1'000),
                   "How far along the arc. Outside 0 to 1, the arc is extended.");
};

struct SourceKeys : KeySet {
  Key axis =
      optional("axis", type::vector(3, 3), "With `angle`: the axis of a turn, of any length.");
  Key angle = optional("angle", type::degrees(),
                       "The angle in degrees, counterclockwise as seen from the tip of the axis.");
  Key quaternion =
      optional("quaternion", quaternion_type(), "Instead of `axis`: the quaternion itself.");
  Key multiply =
      optional("multiply", type::list(quaternion_type()).with_at_least(1).with_at_most(24),
               "Instead of `axis`: quaternions to multiply, in the order written.");
  Key slerp =
      optional("slerp", type::object(declared<SlerpKeys>()),
               "Instead of `axis`: an interpolation between two rotations, along the shorter arc.");
};

Quaternion read_quaternion(Node node) {
  if (node.is_list()) return node.vector(4);
  return node.blame([&] { return parse_quaternion(node.text()); });
}

Quaternion read_rotation(Node node) {
  Quaternion q = read_quaternion(node);
  if (q.is_zero()) node.fail("the zero quaternion is not a rotation; for no rotation, write 1");
  return q;
}

Definition read_source(Node problem, const SourceKeys& key) {
  const Key& form = only_one(problem, {key.axis, key.quaternion, key.multiply, key.slerp});
  const Node given = problem[form];
  if (&form == &key.axis) {
    given.require(problem.find(key.angle).has_value(),
                  R"(a turn about this axis needs an "angle", in degrees)");
    return AxisAngle{given.direction(3), problem[key.angle].number()};
  }
  forbid(problem, {key.angle}, "without `axis`");
  if (&form == &key.quaternion) return Product{{read_quaternion(given)}};
  if (&form == &key.multiply) return Product{mapped(given, read_quaternion)};
  const auto& part = declared<SlerpKeys>();
  return Slerp{read_rotation(given[part.from]), read_rotation(given[part.to]),
               given[part.t].number()};
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(&Instance::source, read_source);
  k.key("rotate", &Instance::rotate, type::vector(3, 3), "A vector to rotate by the result.");

  const Shape four = shape_of<std::array<Number, 4>>();
  k.answer(&Answers::quaternion, 4, "Give the four components of $q$.", "(7, -11, 0, 1/9)",
           {"q", "product", "result", "slerp"})
      .written_as(four);
  k.answer(&Answers::norm, 0, "Give the norm of $q$.", "sqrt(171)",
           {"|q|", "length", "magnitude", "modulus"});
  k.answer(&Answers::conjugate, 0, "Give the conjugate of $q$.", "7 + 11i - (1/9)k",
           {"conj", "q*", "q^*"})
      .written_as(four);
  k.answer(&Answers::inverse, 0, "Give the inverse of $q$. Answer none if it has no inverse.",
           "(7, 11, 0, -1)/171", {"q^-1", "q^(-1)", "q⁻¹"})
      .written_as(four.or_else("none"));
  k.answer(&Answers::matrix, 0,
           "Give the $3 × 3$ matrix that takes any column vector $v$ to "
           "$q v q⁻¹$. Answer none if there is no such matrix.",
           "[[5/13, -12/13, 0], [12/13, 5/13, 0], [0, 0, 1]]", {"R", "rotation matrix"})
      .how("Write it row by row.");
  k.answer(&Answers::rotated, 4,
           "Give the rotated vector $q v q⁻¹$. Answer none if it does not exist.",
           "(31, -17/9, 23)", {"v'", "v′", "rotated vector"})
      .only_if("With `rotate`", &Instance::rotate);
  return k.build(generator());
}

}  // namespace showwork::quaternion
