// Marks a student's own machine by how it behaves.

#include <algorithm>
#include <set>

#include "core/base/names.hpp"
#include "core/base/unicode.hpp"
#include "kinds/decisions/fsm/kind.hpp"
#include "marking/answers/lexemes.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::fsm {
namespace {

/// The author's machine, and what a student's is read against.
struct Model : Terms {
  const Machine& machine;
  /// Those that a student may have rounded.
  std::set<Rational> probabilities;
};

Model model_of(const Instance& instance) {
  std::vector<std::string> behaviours;
  std::set<Rational> probabilities;
  for (const StateEntry& state : instance.machine) {
    behaviours.push_back(state.behaviour);
    for (const auto& [event, reaction] : state.reactions) {
      probabilities.insert({reaction.stay, 1 - reaction.stay});
      for (const auto& [to, share] : reaction.targets) probabilities.insert(share);
    }
  }
  for (const Transition& one : instance.design.transitions) probabilities.insert(one.probability);
  return {{{"event", events_of(instance.design)}, {"behaviour", std::move(behaviours)}},
          instance.machine,
          std::move(probabilities)};
}

std::optional<Fault> faulty_probability(const Value& machine) {
  for (const Value& one : machine["transitions"].list()) {
    if (one.list().size() == 3) continue;
    const Number& chance = one[3].number();
    if (one.list().size() == 4 && chance.is_rational() && chance >= 0 && chance <= 1) continue;
    return plain_fault(compose("from {} on {}, the probability must be one fraction from 0 to 1",
                               name(one[0].text()), name(one[1].text())));
  }
  return std::nullopt;
}

/// With its events and behaviours spelt as the author spells them.
Machine as_meant(Design design, const Model& model) {
  for (Transition& one : design.transitions) one.event = respelt(model.events, one.event);
  Machine machine = machine_of(design);
  for (StateEntry& state : machine) state.behaviour = respelt(model.behaviours, state.behaviour);
  return machine;
}

/// With each state spelt as it first is, whatever its letter case. Two spellings that each have an
/// output are plainly two states.
Design ignoring_case(Design design) {
  std::map<std::string, int> outputs;
  for (const auto& [state, behaviour] : design.outputs) ++outputs[fold_case(state)];
  std::map<std::string, std::string> spellings;
  const auto as_first = [&](const std::string& state) {
    const std::string folded = fold_case(state);
    return outputs[folded] > 1 ? state : spellings.try_emplace(folded, state).first->second;
  };
  design.start = as_first(design.start);
  for (Transition& one : design.transitions) {
    one.from = as_first(one.from);
    one.to = as_first(one.to);
  }
  for (const auto& [state, behaviour] : std::exchange(design.outputs, {})) {
    design.outputs[as_first(state)] = behaviour;
  }
  return design;
}

/// The author's probability that `typed` is a rounding of, or else `typed` itself.
Rational unrounded(const Rational& typed, const Model& model, const Precision& precision) {
  const std::set<Rational>& exact = model.probabilities;
  const auto above = exact.lower_bound(typed);
  std::vector<Rational> near(above == exact.begin() ? above : std::prev(above),
                             above == exact.end() ? above : std::next(above));
  std::erase_if(near, [&](const Rational& p) { return !precision.accepts(typed, p); });
  if (near.empty()) return typed;
  return std::ranges::min(near, {}, [&](const Rational& p) { return abs(p - typed); });
}

/// A state that can be reached, where one event leads too many ways.
std::optional<Fault> ambiguity(const Machine& machine) {
  for (const Arrival& arrival : arrivals(machine)) {
    const StateEntry& state = machine[arrival.state];
    for (const auto& [event, reaction] : state.reactions) {
      if (!reaction.excess) continue;
      const Text where = compose("from {} on {}", name(state.name), name(event));
      const bool certain =
          std::ranges::all_of(reaction.targets, [](const auto& to) { return to.second == 1; });
      return plain_fault(
          certain
              ? compose("{}, your machine goes to {} at once", where,
                        listed(each(reaction.targets,
                                    [&](const auto& to) { return name(machine[to.first].name); })))
              : compose("{}, your probabilities add up to {}", where, 1 - reaction.stay));
    }
  }
  return std::nullopt;
}

/// On a name that may be misspelt: one in the difference that is not the problem's, or else a
/// state that nothing leads to.
Text note_on_names(const Difference& difference, const Machine& machine, const Model& model) {
  const auto note = [](const std::string& typed, const char* what, const Vocabulary& names) {
    return compose("; {} is not {} of this problem{}", name(typed), what,
                   verbatim(did_you_mean(typed, names.names())));
  };
  for (const std::string& event : difference.events) {
    if (name_meant(model.events, event) == nullptr) return note(event, "an event", model.events);
  }
  for (const auto& [behaviour, chance] : difference.second) {
    if (name_meant(model.behaviours, behaviour) != nullptr) continue;
    return note(behaviour, "a behaviour", model.behaviours);
  }
  const std::vector<std::string> lost = unreachable(machine);
  return lost.empty() ? Text() : compose("; no events lead to your {}", some_of(lost, name));
}

Fault fault_of(const Difference& difference, const Machine& machine, const Model& model) {
  Chances right = difference.first;
  Chances given = difference.second;
  const Text when =
      difference.events.empty()
          ? "at the start"
          : compose("after the {} {}", difference.events.size() == 1 ? "event" : "events",
                    joined(abridged(difference.events, name)));
  const Text note = note_on_names(difference, machine, model);
  const Text hint = "on some events, your machine does not behave as described" + note;
  if (right.begin()->second == 1 && given.begin()->second == 1) {
    return {.correction = compose("{}, your machine shows {}, and should show {}{}", when,
                                  name(given.begin()->first), name(right.begin()->first), note),
            .hint = hint};
  }
  // Their sums are equal, so the author's has one that differs.
  const auto last = std::ranges::find_if(
      right, [&](const auto& entry) { return given[entry.first] != entry.second; });
  std::vector<std::string> behaviours = difference.earlier;
  behaviours.push_back(last->first);
  return {.correction = compose("{}, your machine has shown {} with probability {}, which should "
                                "be {}{}",
                                when, joined(abridged(behaviours, name), " → "), given[last->first],
                                last->second, note),
          .hint = hint};
}

Judgement judge_reading(const Design& design, const Model& model) {
  const Machine machine = as_meant(design, model);
  if (auto fault = ambiguity(machine)) return {0, std::move(fault)};
  const std::optional<Difference> difference = first_difference({model.machine}, {machine});
  if (!difference) return {};
  return {share_of_changes(model.machine, machine) / 2, fault_of(*difference, machine, model)};
}

/// It is right if it is on any fair reading, and otherwise is judged on the kindest.
Judgement judge_machine(const Value& given, const Model& model, const Precision& precision) {
  if (auto fault = faulty_probability(given)) return {0, std::move(fault)};
  const Design typed = design_from(given);
  Design exact = typed;
  for (std::size_t i = 0; i < exact.transitions.size(); ++i) {
    // One without a probability is certain, and no rounding of 0.999.
    if (given["transitions"][i].list().size() == 3) continue;
    exact.transitions[i].probability =
        unrounded(typed.transitions[i].probability, model, precision);
  }
  std::vector<Value> tried;
  std::optional<Judgement> best;
  for (const Design& design : {ignoring_case(exact), exact, ignoring_case(typed), typed}) {
    Value reading = design_value(design);
    if (std::ranges::count(tried, reading) > 0) continue;
    tried.push_back(std::move(reading));
    Judgement judgement = judge_reading(design, model);
    if (judgement.is_right()) return judgement;
    if (!best || judgement.credit > best->credit) best = std::move(judgement);
  }
  return best.value();
}

/// Whether it is no machine at all, whatever the problem.
bool is_ambiguous(const Value& given) {
  if (faulty_probability(given)) return false;
  try {
    const Machine machine = machine_of(design_from(given));
    return std::ranges::any_of(arrivals(machine), [&](const Arrival& arrival) {
      // What is over by less than this may only have been rounded.
      return std::ranges::any_of(machine[arrival.state].reactions, [](const auto& reaction) {
        return reaction.second.stay < Rational(-1, 20);
      });
    });
  } catch (const Error&) {
    return false;
  }
}

/// A method that gives the student's own machine, where `applies` holds of it.
Method own_machine_if(bool (*applies)(const Value&)) {
  return giving_own("machine",
                    [applies](const Value& own) { return !own.is_none() && applies(own); });
}

}  // namespace

Part machine_part(const Instance& instance) {
  const auto model = std::make_shared<const Model>(model_of(instance));
  std::vector<std::string> terms = model->events.names();
  terms.insert(terms.end(), model->behaviours.names().begin(), model->behaviours.names().end());
  return {.name = "machine",
          .points = instance.events ? 0 : 6,
          .ask = compose(
              "A machine that behaves as described: its start, a line for each transition, and the "
              "behaviour of each state that is not named after it. {} An event with no transition "
              "leaves the state as it is.{}",
              terms_of_design(instance),
              is_deterministic(instance.machine) ? ""
                                                 : " So does the probability that is left over. "
                                                   "Write one as in `A --push (1/3)--> B`."),
          .example = "start: A\nA --push--> B\nB --pull--> A\nA = shut\nB = ajar",
          .aliases = {"fsm", "state machine"},
          .read = [model](std::string_view text,
                          const Lexicon& lexicon) { return read_machine(text, lexicon, *model); },
          // The wrong methods give the student's own machine, so any other `right` is the key.
          .judge = [model](const Value& given, const Value& right,
                           const Standard& standard) -> Judgement {
            if (given == right) return {};
            try {
              return judge_machine(given, *model, standard.precision);
            } catch (const Error&) {
              return {.credit = 0, .manual = true};
            }
          },
          .lexicon = std::make_shared<Lexicon>(Lexicon{.labels = {"name", std::move(terms)}})};
}

std::vector<Mistake> design_mistakes() {
  return {
      {"ambiguous-transitions",
       "A state may have only one transition for an event, unless they have probabilities that add "
       "up to 1 at most.",
       own_machine_if(is_ambiguous)},
      {"behaves-differently",
       "Check each event in each state. Two situations that look alike need a state each if some "
       "event tells them apart.",
       own_machine_if([](const Value& own) { return !faulty_probability(own); })},
  };
}

}  // namespace showwork::fsm
