#include "kinds/decisions/fsm/kind.hpp"

#include <set>
#include <tuple>

#include "core/base/names.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::fsm {
namespace {

constexpr std::string_view example = R"({
  "kind": "fsm",
  "title": "A guard",
  "start": "patrol",
  "transitions": [
    ["patrol", "see", "chase"], ["chase", "lose", "search"], ["chase", "hurt", "flee"],
    ["search", "see", "chase"], ["search", "timer", "patrol"], ["flee", "timer", "patrol"]
  ],
  "events": ["see", "lose", "hurt", "see", "hurt", "timer"]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape word = shape::text();
  const Shape transition = shape::tuple({word, word, word, shape::number()}).with_at_least(3);
  const Shape machine = shape::record(
      {{"start", word}, {"transitions", shape::list(transition)}, {"outputs", shape::map(word)}});
  return {
      {"states", shape::path(shape::name()),
       "The start, and then the state after each of the `events`. Not given if chance has a part."},
      {"distribution", shape::map(shape::number()),
       "The probability of each state after the last of the `events`."},
      {"unreachable", shape::list(shape::name()),
       "The states that no events lead to, alphabetically."},
      {"machine", machine.written_by(write_machine),
       "The machine itself. A student's is right if it behaves alike on all events."},
  };
}

void warn_of_unknown_events(const Instance& instance, Findings& findings) {
  const std::vector<std::string> known = events_of(instance.design);
  std::set<std::string> seen(known.begin(), known.end());
  std::vector<std::string> unknown;
  for (const std::string& event : instance.events.value()) {
    if (seen.insert(event).second) unknown.push_back(event);
  }
  if (unknown.empty()) return;
  const auto with_hint = [&](const std::string& event) {
    return name(event) + verbatim(did_you_mean(event, known));
  };
  findings.warn("unknown-event",
                compose("No transition is for {}, so {} nothing.", some_of(unknown, with_hint),
                        unknown.size() == 1 ? "it changes" : "they change"));
}

void warn_of_isolated_states(const Design& design, Findings& findings) {
  if (design.transitions.empty()) return;
  std::set<std::string> touched;
  for (const Transition& one : design.transitions) touched.insert({one.from, one.to});
  std::vector<std::string> isolated = states_of(design);
  std::erase_if(isolated, [&](const std::string& state) { return touched.contains(state); });
  if (isolated.empty()) return;
  findings.warn("isolated-state", compose("No transition begins or ends at {}. Check the spelling.",
                                          some_of(isolated, name)));
}

void warn_of_repeats(const Design& design, Findings& findings) {
  std::map<std::tuple<std::string, std::string, std::string>, int> counts;
  std::vector<Transition> repeated;
  for (const Transition& one : design.transitions) {
    if (++counts[{one.from, one.event, one.to}] == 2) repeated.push_back(one);
  }
  if (repeated.empty()) return;
  const auto text = [](const Transition& one) {
    return compose("from {} on {} to {}", name(one.from), name(one.event), name(one.to));
  };
  findings.warn("repeated-transition",
                compose("A transition is given more than once: {}. A certain one counts once; "
                        "otherwise the probabilities are added.",
                        some_of(repeated, text)));
}

Findings solve(const Instance& instance, Steps* steps) {
  const Machine& machine = instance.machine;
  Findings findings;
  std::vector<Distribution> history;
  if (instance.events) {
    history = run(machine, *instance.events);
    if (is_deterministic(machine)) findings.answer("states", states_value(machine, history));
    findings.answer("distribution", distribution_value(machine, history.back()));
    warn_of_unknown_events(instance, findings);
  }
  findings.answer("unreachable", list_of(unreachable(machine)));
  findings.answer("machine", design_value(instance.design));
  warn_of_isolated_states(instance.design, findings);
  warn_of_repeats(instance.design, findings);
  if (steps != nullptr) narrate(instance, history, *steps);
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "fsm",
      .subject = "Decisions",
      .summary = "Run a finite state machine, or mark a student's design of one",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::fsm
