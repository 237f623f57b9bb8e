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

struct Keys : KeySet {
  Key space = required("space", type::integer().at_least(2).at_most(3),
                       "2 for motion in the plane, or 3 for motion in space.");
  Key body = defaulted("body", body_words.type(), R"("rigid")",
                       "What moves. A turn that leaves it the same does not count.");
  Key motion = defaulted("motion", motion_words.type(), R"("translate-rotate")",
                         "How the body as a whole may move.");
  Key joints = defaulted("joints", type::list(joint_words.type()).with_at_most(limits::joints),
                         "[]", "Each one attaches a further rigid part. They close no loop.");
};

Mechanism read(Node problem) {
  const auto& keys = declared<Keys>();
  Mechanism mechanism{static_cast<std::size_t>(problem[keys.space].integer()),
                      body_words.read(problem[keys.body]), motion_words.read(problem[keys.motion])};
  for (const Node joint : problem[keys.joints]) mechanism.joints.push_back(joint_words.read(joint));
  return mechanism;
}

/// As prose, where a list of texts would be set as code.
std::vector<Text> write_meanings(const Value& meanings) {
  std::size_t number = 0;
  return each(meanings.list(), [&](const Value& meaning) {
    return compose("{}: {}", ++number, verbatim(meaning.text()));
  });
}

std::vector<LegacyAnswer> answers() {
  return {{"dimensions", shape::count(), "The dimension of the configuration space."},
          {"coordinates", shape::list(shape::text()).written_by(write_meanings),
           "What each coordinate means, in words. Only a person can mark a student's."}};
}

Findings solve(const Mechanism& mechanism, Steps* steps) {
  const Freedoms freedoms = freedoms_of(mechanism);
  if (steps != nullptr) narrate(mechanism, freedoms, *steps);
  const Coordinates all = freedoms.all();
  Findings findings;
  findings.answer("dimensions", all.size());
  findings.answer("coordinates", list_of(all, [](const Coordinate& one) { return one.meaning; }));
  if (has_flattened_joint(mechanism)) {
    findings.warn("joint-in-plane",
                  "A universal or ball joint has only one turn that keeps to the plane, so it was "
                  "counted as a hinge.");
  }
  if (!mechanism.joints.empty() && idle_turns(mechanism) > 0) {
    findings.warn("joint-on-symmetric-body",
                  compose("A turn that leaves the body the same was not counted. If it swings the "
                          "jointed parts round, it does count: then set `body` to `rigid`, which "
                          "gives {}.",
                          amount(all.size() + idle_turns(mechanism), "dimension")));
  }
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "config-space",
      .subject = "Motion planning",
      .summary = "Count the dimensions of a configuration space, and say what each means",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::config_space
