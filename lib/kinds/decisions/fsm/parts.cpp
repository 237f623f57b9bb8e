#include <algorithm>
#include <set>

#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

/// In a deterministic machine.
State next_state(const Machine& machine, State state, const std::string& event) {
  const auto reaction = machine[state].reactions.find(event);
  return reaction == machine[state].reactions.end() ? state
                                                    : reaction->second.targets.begin()->first;
}

/// Each state is held to the student's own one before it. Only a change of state earns credit, so
/// that a list that never changes earns none.
class RunJudge {
 public:
  explicit RunJudge(const Instance& instance)
      : machine_(instance.machine), events_(instance.events.value()) {
    for (const State state : machine_.indices()) states_[machine_[state].name] = state;
  }

  Judgement operator()(const Value& given, const Value& right, const Standard& standard) const {
    const List& own = given.list();
    const List& key = right.list();
    Judgement result = judge::positions("state")(given, right, standard);
    // A wrong method may give a list of another length.
    if (!result.fault || key.size() != events_.size() + 1) return result;
    if (std::equal(own.begin(), own.end(), key.begin() + 1, key.end())) {
      return {Rational(own.size()) / key.size(),
              Fault{.correction = "the start is missing", .hint = "the start is missing"}, 1};
    }

    score(own, key, standard, result);
    if (const std::size_t at = result.first_error.value() - 1; at > 0 && at < key.size()) {
      result.fault->place = compose("after event {}, {}", at, name(events_[at - 1]));
    }
    return result;
  }

 private:
  void score(const List& own, const List& key, const Standard& standard, Judgement& result) const {
    Rational earned;
    std::size_t changes = 0;
    std::size_t attempts = std::max(own.size(), key.size()) - std::min(own.size(), key.size());
    for (std::size_t i = 1; i < key.size(); ++i) changes += key[i] != key[i - 1] ? 1 : 0;
    for (std::size_t i = 0; i < std::min(own.size(), key.size()); ++i) {
      const bool follows = own[i].text() == machine_[expected(own, i)].name;
      const bool moves = i > 0 && own[i] != own[i - 1];
      const bool is_right = own[i] == key[i];
      if (moves && (is_right || follows)) earned += is_right ? 1 : standard.follow_through;
      if (moves || (!is_right && !follows)) ++attempts;
      if (follows && !is_right) result.followed = true;
    }
    result.credit = earned / std::max({changes, attempts, std::size_t{1}});
  }

  State expected(const List& own, std::size_t i) const {
    return i == 0 ? start : next_state(machine_, states_.at(own[i - 1].text()), events_[i - 1]);
  }

  const Machine& machine_;
  const std::vector<std::string>& events_;
  std::map<std::string, State> states_;
};

/// Over the states that either gives a chance, as most are often 0 and may be left out.
Judgement judge_distribution(const Value& given, const Value& right, const Standard& standard) {
  std::map<std::string, Value> own;
  for (const auto& [state, probability] : given.record()) own[state] = probability;
  Record theirs;
  Record ours;
  for (const auto& [state, probability] : right.record()) {
    const Value& stated = own.try_emplace(state, 0).first->second;
    if (stated == 0 && probability == 0) continue;
    theirs.push_back({state, stated});
    ours.push_back({state, probability});
  }
  return judge::entries()(theirs, ours, standard);
}

std::optional<Value> certainly_last_of(const Machine& machine, const Value& states) {
  if (states.is_none() || states.list().empty()) return std::nullopt;
  Record entries;
  for (const StateEntry& state : machine) {
    entries.push_back({state.name, state.name == states.list().back().text() ? 1 : 0});
  }
  return entries;
}

/// As if an event with no transition led to the start.
Value run_with_resets(const Instance& instance) {
  const Machine& machine = instance.machine;
  List states{machine[start].name};
  State state = start;
  for (const std::string& event : instance.events.value()) {
    state = machine[state].reactions.contains(event) ? next_state(machine, state, event) : start;
    states.emplace_back(machine[state].name);
  }
  return states;
}

void add_trace_mistakes(const Instance& instance, std::vector<Mistake>& all) {
  const List states =
      states_value(instance.machine, run(instance.machine, instance.events.value())).list();
  List changes = states;
  changes.erase(std::ranges::unique(changes).begin(), changes.end());
  all.push_back({.id = "start-left-out",
                 .explanation = "The list begins with the start, before any event.",
                 .method = giving({{{"states", List(states.begin() + 1, states.end())}}}),
                 .is_slip = true});
  all.push_back({"repeats-left-out",
                 "An event that changes nothing still has its state in the list.",
                 giving({{{"states", std::move(changes)}}})});
  all.push_back({"reset-to-start",
                 "An event with no transition leaves the state as it is; it does not lead back to "
                 "the start.",
                 giving({{{"states", run_with_resets(instance)}}})});
}

Method losing_leftovers(const Instance& instance) {
  Machine machine = instance.machine;
  for (StateEntry& state : machine) {
    for (auto& [event, reaction] : state.reactions) reaction.stay = 0;
  }
  try {
    const Distribution last = run(machine, instance.events.value()).back();
    return giving({{{"distribution", distribution_value(machine, last)}}});
  } catch (const Error&) {
    return giving({});  // Fractions that no longer cancel may pass the limit.
  }
}

/// The unreachable states that no transition leads to at all.
Value never_entered(const Machine& machine) {
  std::set<std::string> entered{machine[start].name};
  for (const StateEntry& state : machine) {
    for (const auto& [event, reaction] : state.reactions) {
      for (const auto& [to, share] : reaction.targets) entered.insert(machine[to].name);
    }
  }
  std::vector<std::string> names = unreachable(machine);
  std::erase_if(names, [&](const std::string& state) { return entered.contains(state); });
  return list_of(names);
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Machine& machine = instance.machine;
  const bool traced = instance.events && is_deterministic(machine);
  Questionnaire result{
      .lexicon = std::make_shared<Lexicon>(Lexicon{{"state", states_of(instance.design)}})};
  if (traced) {
    result.parts.push_back(
        {.name = "states",
         .points = 4,
         .ask = "The start, and then the state after each event, even if it has not changed.",
         .example = "shut -> ajar -> ajar -> shut",
         .aliases = {"state sequence", "sequence", "trace"},
         .judge = RunJudge(instance),
         .follows_own_rows = true});
  }
  if (instance.events) {
    Part& part = result.parts.emplace_back(
        Part{.name = "distribution",
             .points = traced ? 0 : 4,
             .ask = "The probability of each state after the last event. A state whose "
                    "probability is 0 may be left out.",
             .example = "shut=2/9, ajar=7/9",
             .aliases = {"probabilities", "final distribution"},
             .judge = judge_distribution});
    if (traced) {
      part.follows = {{{"states"}, [&machine](const Record& own) {
                         return certainly_last_of(machine, own[0].value);
                       }}};
    }
  }
  result.parts.push_back({.name = "unreachable",
                          .ask = "The states that no events lead to from the start, or none.",
                          .example = "locked, broken",
                          .aliases = {"unreachable states"},
                          .judge = judge::set("state")});
  result.parts.push_back(machine_part(instance));
  return result;
}

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> all = design_mistakes();
  all.push_back({"only-without-arrows",
                 "A state that only unreachable states lead to is unreachable too.",
                 giving({{{"unreachable", never_entered(instance.machine)}}})});
  if (!instance.events) return all;
  if (is_deterministic(instance.machine)) {
    add_trace_mistakes(instance, all);
    return all;
  }
  all.push_back({"leftover-lost",
                 "The probability that a state's transitions leave over stays in that state.",
                 losing_leftovers(instance)});
  return all;
}

}  // namespace showwork::fsm
