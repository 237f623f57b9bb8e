#include "kinds/decisions/fsm/kind.hpp"

#include "kinds/framework/common_keys.hpp"

namespace showwork::fsm {
namespace {

struct MachineKeys : KeySet {
  Type transition =
      type::tuple({type::name(), type::name(), type::name(), type::rational().between(0, 1)})
          .with_at_least(3)
          .shown_as("[from, event, to] or [from, event, to, probability]");
  Type list = type::list(transition).with_at_most(most_transitions);
  Key start = required("start", type::name(), "The state that the machine starts in.");
  Key transitions =
      required("transitions", list.shown_as("[[from, event, to], ...]"),
               "Each transition may have a probability as a fourth item. An event with no "
               "transition, or the probability that is left over, leaves the state as it is.");
  Key outputs =
      defaulted("outputs", type::map(type::name()).with_at_most(most_transitions), "{}",
                "The behaviour that each state shows. By default, a state shows its own name.");
};

void refuse_excess(const Instance& instance, Node transitions) {
  std::optional<std::size_t> first;
  for (const StateEntry& state : instance.machine) {
    for (const auto& [event, reaction] : state.reactions) {
      if (reaction.excess && (!first || reaction.excess < first)) first = reaction.excess;
    }
  }
  if (!first) return;
  const Transition& one = instance.design.transitions[*first];
  const Node at = transitions[*first];
  const std::string where = fmt::format("from {} on {}", in_quotes(one.from), in_quotes(one.event));
  at.require(at.size() != 3,
             "there is already a transition {}; keep one, or give each a probability", where);
  at.fail("with this transition, the probabilities {} add up to more than 1; lower them", where);
}

void read_design(Node problem, const MachineKeys& key, Instance& instance) {
  Design& design = instance.design;
  design.start = problem[key.start].name();
  const Node transitions = problem[key.transitions];
  design.transitions = mapped(transitions, [](Node one) -> Transition {
    return {one[0].name(), one[1].name(), one[2].name(), one.size() == 4 ? one[3].rational() : 1};
  });
  for (const Node output : problem[key.outputs]) {
    design.outputs[output.key().name()] = output.name();
  }
  instance.machine = transitions.blame([&] { return machine_of(design); });
  refuse_excess(instance, transitions);
  instance.has_statement =
      !trim(source_of_wording(problem[declared<CommonKeys>().statement])).empty();
}

Names read_events(Node given, const Instance& instance) {
  auto events = read_as<Names>(given);
  // An answer must not be longer than a number that can be read.
  for (const auto& end : given.blame([&] { return run(instance.machine, events).back(); })) {
    given.require(
        end.second.digits() <= limits::number_digits,
        "after these events, a probability has more than the limit of {} digits; use fewer events",
        grouped(limits::number_digits));
  }
  return events;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_design);
  k.key("events", &Instance::events, type::list(type::name()).with_at_most(100'000), read_events,
        "The events to run the machine on, in order.");

  k.answer(&Answers::states, 4,
           "List the start state, and then the state after each event, "
           "even if the state does not change.",
           "shut -> ajar -> ajar -> shut", {"state sequence", "sequence", "trace"})
      .written_as(shape::path(shape::name()))
      .only_if("With `events`, if nothing is left to chance", [](const Instance& instance) {
        return instance.events && is_deterministic(instance.machine);
      });
  k.answer(&Answers::distribution, 4, "Give the probability of each state after the last event.",
           "shut=2/9, ajar=7/9", {"probabilities", "final distribution"})
      .how("You may leave out a state whose probability is 0.")
      .only_if("With `events`", &Instance::events);
  k.answer(&Answers::unreachable, 0,
           "List the states that no sequence of events leads to from the start, or answer none.",
           "locked, broken", {"unreachable states"});
  k.answer(&Answers::machine, 6,
           "Design a finite state machine that behaves as described. Give its start state, "
           "its transitions and the behaviour that each state shows.",
           "start: A\nA --push--> B\nB --pull--> A\nA = shut\nB = ajar", {"fsm", "state machine"})
      .how(
          "Write one transition on each line. You may leave out the behaviour of a state "
          "that has the same name as its behaviour.");
  return k.build(generator());
}

}  // namespace showwork::fsm
