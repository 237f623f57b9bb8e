#include "kinds/procedural/turtle/kind.hpp"

#include "kinds/shared/lsystems/keys.hpp"

namespace showwork::turtle {
namespace {

struct TurtleKeys : SystemKeys {
  TurtleKeys()
      : SystemKeys(
            type::map(type::either(
                {type::text(), type::list(type::object(declared<ChoiceKeys>())).with_at_least(1)})),
            "What each symbol becomes: a string, or a list of choices. + and - turn, ^ and & "
            "pitch, \\ and / roll, and | turns around. [ and ] save and restore the turtle.") {}
};

std::vector<Rational> read_random(Node given) {
  for (const Node number : given) {
    if (number.rational() >= 1) number.fail("a random number is at least 0 and less than 1");
  }
  return read_as<std::vector<Rational>>(given);
}

std::size_t read_space(Node given, const Instance& instance) {
  if (given.integer() == 2 && leaves_plane(instance.system)) {
    given.fail(R"(the turtle pitches or rolls (^ & \ /), so it needs 3; remove this key)");
  }
  return read_as<std::size_t>(given);
}

void declare_answers(Define<Instance, Answers>& k) {
  constexpr const char* decided = "With `random`, or with no chance";
  k.answer(&Answers::string, 3, "Write the string of the last generation. Do not cancel turns.",
           "P+Q[-P]Q", {"word", "final string"})
      .written_as(shape::text())
      .only_if(decided, &Instance::is_decided);
  k.answer(&Answers::segments, 4,
           "List the segments that the turtle draws for that string, in order.",
           "(17, 40) -> (18, 40), (18, 40) -> (18, 41)", {"lines", "drawing"})
      .only_if(decided, &Instance::is_decided);
  k.answer(&Answers::position, 1, "Where is the turtle at the end of that string?", "(17, -5/2)",
           {"final position", "end"})
      .only_if(decided, &Instance::is_decided);
  k.answer(&Answers::heading, 1, "Give its heading at the end, as a unit vector.", "(-5/13, 12/13)",
           {"final heading", "direction"})
      .only_if(decided, &Instance::is_decided);
  k.answer(
      &Answers::expected_segments, 2,
      "How many segments does the last generation draw on average, over all the choices "
      "that its rules could make?",
      "412.5",
      {"expected", "mean", "average", "number of segments", "mean segments", "average segments"});
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key(
      "lsystem", &Instance::system, type::object(declared<TurtleKeys>()),
      [](Node given) { return read_system(given, declared<TurtleKeys>(), Commands::space); },
      "The axiom, the rules and the angle.");
  k.key("generations", &Instance::generations, "How often the axiom is rewritten.").between(0, 100);
  k.key("random", &Instance::random, type::list(type::rational().at_least(0)), read_random,
        "Numbers from 0 up to 1. One is used for each symbol that has choices, from left to right "
        "and generation by generation.");
  k.key("step", &Instance::step, type::number(), &Node::positive, "The length of a step.")
      .or_default("1");
  k.then([](Node, Instance& instance) { instance.space = leaves_plane(instance.system) ? 3 : 2; });
  k.key("space", &Instance::space, type::integer().at_least(2).at_most(3), read_space,
        "The number of coordinates. The default is 3 if the turtle pitches or rolls, and otherwise "
        "2.")
      .may_be_left_out();
  declare_answers(k);
  return k.build(generator());
}

}  // namespace showwork::turtle
