#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

constexpr std::string_view example = R"({
  "kind": "config-space",
  "title": "A crane on a floor plan",
  "space": 2,
  "body": "rigid",
  "motion": "translate-rotate",
  "joints": ["hinge", "slider"]
}
)";

std::vector<Joint> read_joints(Node list) {
  std::vector<Joint> joints;
  for (const Node joint : list) joints.push_back(joint_words.read(joint));
  return joints;
}

/// Writes them as prose. A list of texts is usually printed as code.
std::vector<Text> write_meanings(const Value& meanings) {
  std::size_t number = 0;
  return each(meanings.list(), [&](const Value& meaning) {
    return compose("{}: {}", ++number, verbatim(meaning.text()));
  });
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("space", &Instance::space, "2 for motion in the plane, or 3 for motion in space.")
      .at_least(2)
      .at_most(3);
  k.key("body", &Instance::body, body_words,
        "The object that moves. A turn that leaves it the same does not count.")
      .or_default(R"("rigid")");
  k.key("motion", &Instance::motion, motion_words, "How the body as a whole may move.")
      .or_default(R"("translate-rotate")");
  k.key("joints", &Instance::joints, type::list(joint_words.type()).with_at_most(limits::joints),
        read_joints, "Each joint attaches one more rigid part. The joints form no loop.")
      .or_default("[]");

  k.answer(&Answers::dimensions,
           {.points = 2,
            .ask = "How many dimensions does the configuration space have? A turn that leaves the "
                   "body the same does not count.",
            .example = "40",
            .aliases = {"dimension", "dim", "degrees of freedom", "dof", "dofs"}});
  k.answer(&Answers::coordinates,
           {.ask = "Say what each coordinate of the configuration space means.",
            .how = "Write one line for each coordinate. A person marks this answer.",
            .example = "1: how far the drawer is open\n2: the angle of the lid",
            .aliases = {"meanings"}})
      .written_as(shape::list(shape::text()).written_by(write_meanings));

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"config-space", "Motion planning",
          "Count the dimensions of a configuration space, and say what each means", example,
          once<declare>};
}

}  // namespace showwork::config_space
