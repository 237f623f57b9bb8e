#include "kinds/procedural/turtle/kind.hpp"

namespace showwork::turtle {
namespace {

std::vector<Rational> read_random(Node given) {
  return mapped(given, [](Node number) {
    if (number.rational() < 1) return number.rational();
    number.fail("a random number is at least 0 and less than 1");
  });
}

std::size_t read_space(Node given, const Instance& instance) {
  if (given.integer() == 3 || !leaves_plane(instance.system)) return read_as<std::size_t>(given);
  given.fail(R"(the turtle pitches or rolls (^ & \ /), so it needs 3; remove this key)");
}

}  // namespace

Declaration declare() {
  const Type choices = type::list(type::object(declared<ChoiceKeys>())).with_at_least(1);
  static const SystemKeys keys(
      type::map(type::either({type::text(), choices})),
      "What each symbol becomes: a string, or a list of choices. + and - turn, ^ and & "
      "pitch, \\ and / roll, and | turns around. [ and ] save and restore the turtle.");
  const auto read = [](Node given) { return read_system(given, keys, Commands::space); };
  Define<Instance, Answers> k;
  k.key("lsystem", &Instance::system, type::object(keys), read,
        "The axiom, the rules and the angle.");
  k.key("generations", &Instance::generations, "How often the axiom is rewritten.").between(0, 100);
  k.key("random", &Instance::random, type::list(type::rational().at_least(0)), read_random,
        "Numbers from 0 up to 1. One is used for each symbol that has choices, from left to right "
        "and generation by generation.");
  k.key("step", &Instance::step, type::number(), &Node::positive, "The length of a step.")
      .or_default("1");
  k.then([](Node, Instance& instance) { instance.space = leaves_plane(instance.system) ? 3 : 2; });
  k.key("space", &Instance::space, type::integer().between(2, 3), read_space,
        "The number of coordinates. The default is 3 if the turtle pitches or rolls, and otherwise "
        "2.")
      .may_be_left_out();

  k.answers_if("With `random`, or with no chance", &Instance::is_decided);
  k.answer(&Answers::string, 3, "Write the string of the last generation. Do not cancel turns.",
           "P+Q[-P]Q", {"word", "final string"})
      .written_as(shape::text());
  k.answer(&Answers::segments, 4,
           "List the segments that the turtle draws for that string, in order.",
           "(17, 40) -> (18, 40), (18, 40) -> (18, 41)", {"lines", "drawing"});
  k.answer(&Answers::position, 1, "Where is the turtle at the end of that string?", "(17, -5/2)",
           {"final position", "end"});
  k.answer(&Answers::heading, 1, "Give its heading at the end, as a unit vector.", "(-5/13, 12/13)",
           {"final heading", "direction"});
  k.answers_always();
  k.answer(
      &Answers::expected_segments, 2,
      "How many segments does the last generation draw on average, over all the choices that its "
      "rules could make?",
      "412.5",
      {"expected", "mean", "average", "number of segments", "mean segments", "average segments"});
  return k.build(generator());
}

}  // namespace showwork::turtle
