#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "kinds/decisions/fsm/kind.hpp"
#include "kinds/framework/common_keys.hpp"
#include "output/solution/output_limit.hpp"

namespace showwork::fsm {
namespace {

Type transition_type() {
  return type::tuple(
             {type::name(), type::name(), type::name(), type::rational().at_least(0).at_most(1)})
      .with_at_least(3)
      .shown_as("[from, event, to] or [from, event, to, probability]");
}

struct Keys : KeySet {
  Key start = required("start", type::name(), "The state that it begins in.");
  Key transitions =
      required("transitions",
               type::list(transition_type())
                   .with_at_most(limits::transitions)
                   .shown_as("[[from, event, to], ...]"),
               "Each may have a probability as a fourth item. An event with no transition, or the "
               "probability that is left over, leaves the state as it is.");
  Key outputs =
      defaulted("outputs", type::map(type::name()).with_at_most(limits::transitions), "{}",
                "The behaviour that each state shows. It is the state's name by default.");
  Key events = optional("events", type::list(type::name()).with_at_most(limits::events),
                        "The events to run it on, in order.");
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
  if (at.size() == 3) {
    at.fail(fmt::format("there is already a transition {}; keep one, or give each a probability",
                        where));
  }
  at.fail(
      fmt::format("with this, the probabilities {} pass 1; make them add up to 1 at most", where));
}

std::size_t longest_name(const Design& design) {
  std::size_t bytes = design.start.size();
  for (const Transition& one : design.transitions) bytes = std::max(bytes, one.to.size());
  for (const auto& [state, output] : design.outputs) bytes = std::max(bytes, output.size());
  return bytes;
}

/// So that an answer is never longer than a number that can be read.
void refuse_long_fractions(const Distribution& last) {
  for (const auto& [state, probability] : last) {
    if (probability.digits() <= showwork::limits::number_digits) continue;
    throw Error(
        fmt::format("after these, a probability has more than the limit of {} digits; use "
                    "fewer events",
                    grouped(showwork::limits::number_digits)));
  }
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance{
      .design = {.start = problem[key.start].name()},
      .has_statement = !trim(problem[declared<CommonKeys>().statement].text()).empty()};
  Design& design = instance.design;
  const Node transitions = problem[key.transitions];
  for (const Node one : transitions) {
    design.transitions.push_back(
        {one[0].name(), one[1].name(), one[2].name(), one.size() == 4 ? one[3].rational() : 1});
  }
  for (const Node output : problem[key.outputs]) {
    design.outputs[output.key().name()] = output.name();
  }
  instance.machine = transitions.blame([&] { return machine_of(design); });
  refuse_excess(instance, transitions);

  if (const auto given = problem.find(key.events)) {
    std::vector<std::string>& events = instance.events.emplace();
    for (const Node event : *given) events.push_back(event.name());
    given->blame([&] {
      check_listed_names(events.size() * longest_name(design), "run");
      refuse_long_fractions(run(instance.machine, events).back());
    });
  }
  return instance;
}

}  // namespace showwork::fsm
