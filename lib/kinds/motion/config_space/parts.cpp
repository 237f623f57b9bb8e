#include "core/base/strings.hpp"
#include "kinds/motion/config_space/kind.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_measure.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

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

}  // namespace

Questionnaire questionnaire(const Mechanism& mechanism) {
  const auto why = [&mechanism](const Value&) {
    const Freedoms freedoms = freedoms_of(mechanism);
    return compose("The body's position takes {}, its orientation {}, and the joints {}.",
                   freedoms.position.size(), freedoms.orientation.size(), freedoms.of_joints());
  };
  return {.parts = {{.name = "dimensions",
                     .points = 2,
                     .ask = "The number of dimensions of the configuration space.",
                     .example = "40",
                     .aliases = {"dimension", "dim", "degrees of freedom", "dof", "dofs"},
                     .read = read_count,
                     .why = why},
                    {.name = "coordinates",
                     .ask = "What each coordinate means, a line for each. A person marks this.",
                     .example = "1: how far the drawer is open\n2: the angle of the lid",
                     .aliases = {"meanings"},
                     .read = read_meanings,
                     .judge = judge_meanings}}};
}

}  // namespace showwork::config_space
