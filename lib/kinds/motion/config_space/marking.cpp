#include "kinds/motion/config_space/kind.hpp"

namespace showwork::config_space {
namespace {

/// Any words, a line at a time.
Reading read_meanings(Reader& in) {
  Reader nothing = in;
  if (read_nothing(nothing, in.field().shape) && nothing.done()) return std::nullopt;
  List lines;
  for (; !in.done(); in.take("\n")) {
    in.attempt(take_marker);
    const Token* start = in.position();
    while (!in.done() && !in.peek().is("\n")) in.skip();
    const std::vector<std::string_view> words = split_words(in.typed_since(start));
    lines.emplace_back(join({words.begin(), words.end()}, " "));
  }
  return lines;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::dimensions].notation.units = {
      "dimensions", "dimension", "dimensional", "degrees of freedom", "dofs", "dof", "d"};
  rubric[&Answers::dimensions].why = [&instance](const Value&) {
    const Freedoms freedoms = freedoms_of(instance);
    return compose(
        "The body's position needs {}, its orientation needs {}, and the joints need {}.",
        amount(freedoms.position.size(), "coordinate"), freedoms.orientation.size(),
        freedoms.of_joints());
  };
  rubric[&Answers::coordinates].notation.read = read_meanings;
  // No program can tell whether other words mean the same as the key's.
  rubric[&Answers::coordinates].judge = [](const Value& given, const Value& key, const Standard&) {
    return given == key ? Judgement() : Judgement{.credit = 0, .manual = true};
  };
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto dimensions_of = [](const Instance& other) { return freedoms_of(other).all().size(); };
  const Freedoms freedoms = freedoms_of(instance);
  const std::size_t right = freedoms.all().size();
  const std::size_t turns = freedoms.orientation.size();
  const std::size_t body = freedoms.position.size() + turns;
  const std::size_t joints = instance.joints.size();
  found.add(
      "counted-idle-turn",
      "A turn that leaves the body the same gives no new configuration, so it has no coordinate.",
      Answers{right + idle_turns(instance)});
  found.add("one-for-each-joint",
            "Each joint was counted once, but some joints can move in more than one way.",
            Answers{body + joints});
  found.add("left-out-turns", "The body can turn, so its orientation needs coordinates too.",
            Answers{right - turns});
  found.add("ignored-restriction",
            "A motion that is not allowed was counted. Check how the body may move.",
            Answers{dimensions_of(changed(instance, &Instance::motion, Motion::translate_rotate))});
  found.add(
      "free-parts",
      "Each part was counted as if it could move freely. It can move only as its joint allows.",
      Answers{body + joints * dimensions_of({.space = instance.space})});
  if (instance.space != 2 || turns == 0) return;
  found.add("turn-for-each-axis",
            "An angle was counted for each axis, but a turn about the x-axis or the y-axis would "
            "leave the plane.",
            Answers{right + 1});
}

}  // namespace showwork::config_space
