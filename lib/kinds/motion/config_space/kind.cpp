#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("space", &Instance::space, "2 for motion in the plane, or 3 for motion in space.")
      .between(2, 3);
  k.option("body", &Instance::body, body_words,
           "The object that moves. A turn that leaves it the same does not count.");
  k.option("motion", &Instance::motion, motion_words, "How the body as a whole may move.");
  const auto read_joints = [](Node list) {
    return mapped(list, [](Node joint) { return joint_words.read(joint); });
  };
  k.key("joints", &Instance::joints, type::list(joint_words.type()).with_at_most(limits::joints),
        read_joints, "Each joint attaches one more rigid part. The joints form no loop.")
      .or_default("[]");

  k.answer(&Answers::dimensions, 2,
           "How many dimensions does the configuration space have? A turn that leaves the "
           "body the same does not count.",
           "40", {"dimension", "dim", "degrees of freedom", "dof", "dofs"});
  // A list of texts is usually printed as code, and these are prose.
  const auto write_meanings = [](const Value& meanings) {
    return each(meanings.list(), [](const Value& meaning, std::size_t i) {
      return compose("{}: {}", i + 1, verbatim(meaning.text()));
    });
  };
  k.answer(&Answers::coordinates, 0, "Say what each coordinate of the configuration space means.",
           "1: how far the drawer is open\n2: the angle of the lid", {"meanings"})
      .how("Write one line for each coordinate. A person marks this answer.")
      .written_as(shape::list(shape::text()).written_by(write_meanings));

  return k.build(generator());
}

}  // namespace showwork::config_space
