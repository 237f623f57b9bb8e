#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

/// The author's machine, and what a student's is read against.
struct Model : Terms {
  const Machine& machine;
  /// The probabilities that a student may have rounded.
  std::set<Rational> probabilities;
};

Model model_of(const Instance& instance) {
  std::set<Rational> probabilities;
  for (const auto& [from, event, to, share] : moves_of(instance.machine)) {
    const Rational& stay = instance.machine[from].reactions.at(event).stay;
    probabilities.insert({stay, 1 - stay, share});
  }
  for (const Transition& one : instance.design.transitions) probabilities.insert(one.probability);
  const Terms terms{{"event", events_of(instance.design)},
                    {"behaviour", mapped(instance.machine, &StateEntry::behaviour)}};
  return {terms, instance.machine, probabilities};
}

std::optional<Fault> faulty_probability(const Value& machine) {
  for (const Value& one : machine["transitions"].list()) {
    if (one.list().size() == 3) continue;
    const Number& chance = one[3].number();
    if (one.list().size() == 4 && chance.is_rational() && chance >= 0 && chance <= 1) continue;
    return plain_fault(
        compose("from {} on {}, the probability must be a single fraction from 0 to 1",
                name(one[0].text()), name(one[1].text())));
  }
  return std::nullopt;
}

/// With each state spelled as it was first written, ignoring letter case. Two spellings that each
/// have an output are clearly two states.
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

/// A state that can be reached, and whose probabilities for one event add up to more than 1.
std::optional<Fault> ambiguity(const Machine& machine) {
  for (const Arrival& arrival : arrivals(machine)) {
    const StateEntry& state = machine[arrival.state];
    for (const auto& [event, reaction] : state.reactions) {
      if (!reaction.excess) continue;
      const auto target = [&](const auto& to) { return name(machine[to.first].name); };
      const bool certain = all_of(reaction.targets, [](const auto& to) { return to.second == 1; });
      const Text what =
          certain ? compose("machine goes to {} at once", listed(each(reaction.targets, target)))
                  : compose("probabilities add up to {}", 1 - reaction.stay);
      return plain_fault(compose("from {} on {}, your {}", name(state.name), name(event), what));
    }
  }
  return std::nullopt;
}

/// A note on a name that may be misspelled: a name in the difference that the problem lacks, or
/// else a state that nothing leads to.
Text note_on_names(const Difference& difference, const Machine& machine, const Model& model) {
  const auto note = [](const std::string& typed, const char* what, const Vocabulary& names) {
    return compose("; {} is not {} of this problem{}", name(typed), what,
                   verbatim(did_you_mean(typed, names.names())));
  };
  for (const std::string& event : difference.events) {
    if (model.events.find(event) == nullptr) return note(event, "an event", model.events);
  }
  for (const auto& [behaviour, chance] : difference.second) {
    if (model.behaviours.find(behaviour) != nullptr) continue;
    return note(behaviour, "a behaviour", model.behaviours);
  }
  const Names lost = unreachable(machine);
  return lost.empty() ? Text() : compose("; no events lead to your {}", some_of(lost, name));
}

Fault fault_of(const Difference& difference, const Machine& machine, const Model& model) {
  auto [events, behaviours, right, given] = difference;
  Text moment =
      compose("after the event{} {}", when(events.size() > 1, "s"), joined(abridged(events, name)));
  if (events.empty()) moment = "at the start";
  const Text note = note_on_names(difference, machine, model);
  const Text hint = "on some events, your machine does not behave as described" + note;
  if (right.begin()->second == 1 && given.begin()->second == 1) {
    const Text shows = compose("{}, your machine shows {}, and should show {}", moment,
                               name(given.begin()->first), name(right.begin()->first));
    return {.correction = shows + note, .hint = hint};
  }
  // The two sums are equal, so one of the author's probabilities differs.
  const auto [last, chance] =
      *first_where(right, [&](auto& one) { return given[one.first] != one.second; });
  behaviours.push_back(last);
  const Text shown =
      compose("{}, your machine has shown {} with probability {}, which should be {}", moment,
              joined(abridged(behaviours, name), " → "), given[last], chance);
  return {.correction = shown + note, .hint = hint};
}

Judgement judge_reading(Design design, const Model& model) {
  for (Transition& one : design.transitions) one.event = model.events.respelt(one.event);
  Machine machine = machine_of(design);
  for (StateEntry& state : machine) state.behaviour = model.behaviours.respelt(state.behaviour);
  if (auto fault = ambiguity(machine)) return {0, std::move(fault)};
  const std::optional<Difference> difference = first_difference({model.machine}, {machine});
  if (!difference) return {};
  return {share_of_changes(model.machine, machine) / 2, fault_of(*difference, machine, model)};
}

/// The machine is right if any fair reading of it is right. Otherwise the best reading counts.
Judgement judge_machine(const Value& given, const Model& model, const Precision& precision) {
  if (auto fault = faulty_probability(given)) return {0, std::move(fault)};
  const auto typed = value_as<Design>(given);
  Design exact = typed;
  for (std::size_t i = 0; i < exact.transitions.size(); ++i) {
    // A transition without a probability is certain. It is not a rounding of 0.999.
    if (given["transitions"][i].list().size() == 3) continue;
    exact.transitions[i].probability =
        unrounded(typed.transitions[i].probability, model, precision);
  }
  std::vector<Value> tried;
  std::optional<Judgement> best;
  for (const Design& design : {ignoring_case(exact), exact, ignoring_case(typed), typed}) {
    Value reading = to_value(design);
    if (has(tried, reading)) continue;
    tried.push_back(std::move(reading));
    Judgement judgement = judge_reading(design, model);
    if (judgement.is_right()) return judgement;
    if (!best || judgement.credit > best->credit) best = std::move(judgement);
  }
  return best.value();
}

/// Whether it is not a valid machine, whatever the problem is.
bool is_ambiguous(const Value& given) {
  if (faulty_probability(given)) return false;
  const Machine machine = machine_of(value_as<Design>(given));
  return any_of(arrivals(machine), [&](const Arrival& arrival) {
    // A smaller excess may be due to rounding.
    return any_of(machine[arrival.state].reactions,
                  [](const auto& reaction) { return reaction.second.stay < Rational(-1, 20); });
  });
}

/// The events and behaviours that a student's machine must use.
Text terms_of_design(const Instance& instance) {
  // Sorted, so that their order gives nothing away.
  const auto shown = [&](const Arrival& one) { return instance.machine[one.state].behaviour; };
  const Names behaviours = sorted_distinct(mapped(arrivals(instance.machine), shown));
  const auto the = [](const char* noun, const Names& names) {
    return compose("the {}{} {}", noun, names.size() == 1 ? "" : "s",
                   listed(each(names, name), names.size()));
  };
  const Names events = events_of(instance.design);
  return compose("Use {}{}.", when(!events.empty(), the("event", events) + ", and "),
                 the("behaviour", behaviours));
}

void mark_machine(const Instance& instance, Part& part) {
  if (instance.events) part.points = 0;
  part.ask += compose(" {} An event with no transition leaves the state unchanged.",
                      terms_of_design(instance));
  if (!is_deterministic(instance.machine)) {
    part.ask +=
        " So does any probability that is left over. Give the probability of each transition.";
    part.how += " Write a probability as in `A --push (1/3)--> B`.";
  }
  const auto model = std::make_shared<const Model>(model_of(instance));
  Names terms = model->events.names();
  append(terms, model->behaviours.names());
  part.lexicon = std::make_shared<Lexicon>(Lexicon{.labels = {"name", std::move(terms)}});
  part.notation.read = [model](Reader& in) { return read_machine(in, *model); };
  // The wrong methods give the student's own machine, so any other `right` is the key.
  part.judge = [model](const Value& given, const Value& right, const Standard& standard) {
    return given == right ? Judgement() : judge_machine(given, *model, standard.precision);
  };
}

/// In a deterministic machine.
State next_state(const Machine& machine, State state, const std::string& event) {
  const Reaction* reaction = lookup(machine[state].reactions, event);
  return reaction == nullptr ? state : reaction->targets.begin()->first;
}

/// Each state is checked against the student's own state before it. Only a change of state earns
/// credit, so that a list that never changes earns none.
void score_run(const Instance& instance, const List& own, const List& key, const Standard& standard,
               Judgement& result) {
  const Machine& machine = instance.machine;
  std::map<std::string_view, State> states;
  for (const State state : machine.indices()) states[machine[state].name] = state;
  Rational earned;
  std::size_t changes = 0;
  std::size_t attempts = std::max(own.size(), key.size()) - std::min(own.size(), key.size());
  for (std::size_t i = 1; i < key.size(); ++i) changes += key[i] != key[i - 1] ? 1 : 0;
  for (std::size_t i = 0; i < std::min(own.size(), key.size()); ++i) {
    const State expected =
        i == 0 ? start
               : next_state(machine, states.at(own[i - 1].text()), instance.events->at(i - 1));
    const bool follows = own[i].text() == machine[expected].name;
    const bool moves = i > 0 && own[i] != own[i - 1];
    const bool is_right = own[i] == key[i];
    if (moves && (is_right || follows)) earned += is_right ? 1 : standard.follow_through;
    if (moves || (!is_right && !follows)) ++attempts;
    if (follows && !is_right) result.followed = true;
  }
  result.credit = earned / std::max({changes, attempts, std::size_t{1}});
}

Judgement judge_run(const Instance& instance, const Value& given, const Value& right,
                    const Standard& standard) {
  const Names& events = instance.events.value();
  const List& own = given.list();
  const List& key = right.list();
  Judgement result = judge::positions("state")(given, right, standard);
  // A wrong method may give a list of another length.
  if (!result.fault || key.size() != events.size() + 1) return result;
  if (std::equal(own.begin(), own.end(), key.begin() + 1, key.end())) {
    return {Rational(own.size()) / key.size(), plain_fault("the start state is missing"), 1};
  }
  score_run(instance, own, key, standard, result);
  if (const std::size_t at = result.first_error.value() - 1; at > 0 && at < key.size()) {
    result.fault->place = compose("after event {}, {}", at, name(events[at - 1]));
  }
  return result;
}

/// Skips a state that is 0 in both, because a student may leave it out.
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

void add_trace_mistakes(const Machine& machine, const Names& events, Mistakes<Answers>& found) {
  Names states = states_in(machine, run(machine, events));
  found.add_slip("start-left-out", "The list must begin with the start state, before any event.",
                 {.states = Names(states.begin() + 1, states.end())});
  states.erase(std::ranges::unique(states).begin(), states.end());
  found.add("repeats-left-out",
            "List the state after every event, even if the event changes nothing.",
            {.states = states});

  std::vector<Distribution> with_resets{{{start, 1}}};
  for (const std::string& event : events) {
    const State state = with_resets.back().begin()->first;
    const bool reacts = machine[state].reactions.contains(event);
    with_resets.push_back({{reacts ? next_state(machine, state, event) : start, 1}});
  }
  found.add(
      "reset-to-start",
      "An event with no transition leaves the state unchanged. It does not lead back to the start.",
      {.states = states_in(machine, with_resets)});
}

Answers losing_leftovers(Machine machine, const Names& events) {
  for (StateEntry& state : machine) {
    for (auto& [event, reaction] : state.reactions) reaction.stay = 0;
  }
  try {
    const WorkMeter meter;
    return {.distribution = by_name(machine, run(machine, events).back())};
  } catch (const TooMuchWork&) {
    return {};  // Fractions that no longer cancel can grow very long.
  }
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.allow_names("state", states_of(instance.design));
  rubric[&Answers::states].judge = std::bind_front(judge_run, std::cref(instance));
  rubric[&Answers::states].follows_own_rows = true;
  rubric[&Answers::distribution].judge = judge_distribution;
  if (is_deterministic(instance.machine)) {
    rubric[&Answers::distribution].points = 0;
    follow(rubric, &Answers::distribution, from(&Answers::states),
           [&instance](const Names& states) {
             const auto chance = [&](const StateEntry& state) {
               return Named<Number>{state.name, state.name == states.back() ? 1 : 0};
             };
             return states.empty() ? std::nullopt : std::optional(mapped(instance.machine, chance));
           });
  }
  rubric[&Answers::unreachable].judge = judge::set("state");
  for (const char* all : {"all states are reachable", "all are reachable", "all reachable"}) {
    rubric[&Answers::unreachable].notation.phrases.emplace_back(all, List());
  }
  mark_machine(instance, rubric[&Answers::machine]);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto own_machine_if = [](bool (*applies)(const Value&)) {
    return giving_own(&Answers::machine,
                      [applies](const Value& own) { return !own.is_none() && applies(own); });
  };
  found.add("ambiguous-transitions",
            "A state may have only one transition for an event, unless the transitions have "
            "probabilities that add up to at most 1.",
            own_machine_if(is_ambiguous));
  found.add("behaves-differently",
            "Check each event in each state. Two situations with the same behaviour need "
            "separate states if some event has a different effect in each.",
            own_machine_if([](const Value& own) { return !faulty_probability(own); }));
  const Machine& machine = instance.machine;
  std::set<std::string> entered{machine[start].name};
  for (const Move& move : moves_of(machine)) entered.insert(machine[move.to].name);
  const auto is_never_entered = [&](const std::string& one) { return !entered.contains(one); };
  found.add("only-without-arrows",
            "A state is also unreachable if only unreachable states lead to it.",
            {.unreachable = filtered(unreachable(machine), is_never_entered)});
  if (!instance.events) return;
  if (is_deterministic(machine)) return add_trace_mistakes(machine, *instance.events, found);
  found.add("leftover-lost",
            "If the probabilities of a state's transitions add up to less than 1, the rest stays "
            "in that state.",
            losing_leftovers(machine, *instance.events));
}

}  // namespace showwork::fsm
