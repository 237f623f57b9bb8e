// What can be asked, and the mistakes that are made.

#include "base/changed.hpp"
#include "base/strings.hpp"
#include "kinds/motion/config_space/kind.hpp"
#include "sheet/read_list.hpp"
#include "sheet/read_measure.hpp"
#include "sheet/read_value.hpp"
#include "sheet/scan.hpp"

namespace showwork::config_space {
namespace {

/// `7 DOF`.
std::optional<Value> read_count(std::string_view text, const Lexicon& /*lexicon*/) {
  return read_measure(
      text, {"dimensions", "dimension", "dimensional", "degrees of freedom", "dofs", "dof", "d"});
}

/// Any words, a line at a time.
std::optional<Value> read_meanings(std::string_view text, const Lexicon& /*lexicon*/) {
  if (says_nothing(text)) return Value(List());
  return Value(list_of(split(text, '\n'), [](std::string_view line) {
    const Pieces words = split_words(without_line_number(trim(line)));
    return join({words.begin(), words.end()}, " ");
  }));
}

/// No program can tell whether other words mean the same as the key's.
Judgement judge_meanings(const Value& given, const Value& right, const Standard& /*standard*/) {
  return given == right ? Judgement() : Judgement{.credit = 0, .manual = true};
}

Mistake miscount(std::string id, Text explanation, std::size_t dimensions) {
  return {std::move(id), std::move(explanation), giving({Record{{"dimensions", dimensions}}})};
}

}  // namespace

Questionnaire questionnaire(const Mechanism& mechanism) {
  const auto why = [&mechanism](const Value&) {
    const Freedoms freedoms = freedoms_of(mechanism);
    const std::size_t position = freedoms.position.size();
    const std::size_t orientation = freedoms.orientation.size();
    return compose("The body's position takes {}, its orientation {}, and the joints {}.", position,
                   orientation, freedoms.all().size() - position - orientation);
  };
  return {.parts = {{.name = "dimensions",
                     .points = 2,
                     .prompt = "The number of dimensions of the configuration space.",
                     .example = "40",
                     .aliases = {"dimension", "dim", "degrees of freedom", "dof", "dofs"},
                     .read = read_count,
                     .why = why},
                    {.name = "coordinates",
                     .prompt = "What each coordinate means, a line for each. A person marks this.",
                     .example = "1: how far the drawer is open\n2: the angle of the lid",
                     .aliases = {"meanings"},
                     .read = read_meanings,
                     .judge = judge_meanings}}};
}

std::vector<Mistake> mistakes(const Mechanism& mechanism) {
  const Freedoms freedoms = freedoms_of(mechanism);
  const std::size_t right = freedoms.all().size();
  const std::size_t turns = freedoms.orientation.size();
  const std::size_t body = freedoms.position.size() + turns;
  const std::size_t joints = mechanism.joints.size();
  const std::size_t free_part = dimensions_of({.space = mechanism.space});
  std::vector<Mistake> found{
      miscount("counted-idle-turn",
               "A turn that leaves the body the same gives no new configuration, so it has no "
               "coordinate.",
               right + idle_turns(mechanism)),
      miscount("one-for-each-joint",
               "Each joint was counted once, but some joints can move in more than one way.",
               body + joints),
      miscount("left-out-turns", "The body can turn, so its orientation has to be given too.",
               right - turns),
      miscount("ignored-restriction",
               "A motion that the body may not make was counted. Read how it may move.",
               dimensions_of(changed(mechanism, &Mechanism::motion, Motion::translate_rotate))),
      miscount("free-parts",
               "Each part was counted as if it were loose. A joint leaves it only the joint's own "
               "motions.",
               body + joints * free_part)};
  if (mechanism.space == 2 && turns > 0) {
    found.push_back(miscount("turn-for-each-axis",
                             "An angle was counted for each axis, but a turn about the x-axis or "
                             "the y-axis would leave the plane.",
                             right + 1));
  }
  return found;
}

}  // namespace showwork::config_space
