#include "kinds/decisions/fsm/kind.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/picture.hpp"

namespace showwork::fsm {
namespace {

/// One arrow shows all the transitions from one state to another.
struct Diagram {
  Names names;
  std::vector<NodePair> edges;
  Chart chart;
  Drawing drawing;

  void add_states(const Distribution& shaded) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      drawing.node(chart.places[i], chart.names == Chart::Names::inside ? names[i] : "",
                   {State(i) == start ? Line::heavy : Line::normal,
                    shaded.contains(State(i)) ? Fill::light : Fill::white});
    }
  }

  /// Nothing if its labels have no room, because a label next to the wrong arrow would mislead.
  std::optional<Figure> figure(const Text& caption, bool follows_table = false) const {
    Figure whole{{drawing}, caption, follows_table};
    return lay_out(whole.panels).crowded > 0 ? std::nullopt : std::optional(std::move(whole));
  }
};

/// Without its states.
std::optional<Diagram> diagram_of(const Machine& machine) {
  std::map<NodePair, Names> captions;
  for (const auto& [from, event, to, share] : moves_of(machine)) {
    // A fraction, as in the table, unless that is long.
    const std::string chance = share.digits() <= 4 ? share.to_string() : label_of(share);
    const std::string caption = share == 1 ? event : fmt::format("{} ({})", event, chance);
    captions[{from.value(), to.value()}].push_back(caption);
  }
  if (!has_room_for_labels(machine.size(), captions.size())) return std::nullopt;
  const Names names = mapped(machine, [](const StateEntry& state) {
    return state.behaviour == state.name ? state.name : state.name + " / " + state.behaviour;
  });
  const auto edges = mapped(captions, [](const auto& caption) { return caption.first; });
  const Chart chart = chart_of(names, edges);
  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    drawing.line(chart.courses[i], {.line = Line::thin, .arrow = true});
    label_course(drawing, chart.courses[i], join(captions.at(edges[i]), ", "), {.small = true});
  }
  for (std::size_t i = 0; i < names.size() && chart.names != Chart::Names::inside; ++i) {
    drawing.label_near(chart.places[i], names[i], {.bold = true});
  }
  return Diagram{names, edges, chart, drawing};
}

std::optional<Figure> state_diagram(const Machine& machine) {
  std::optional<Diagram> diagram = diagram_of(machine);
  if (!diagram) return std::nullopt;
  diagram->add_states({});
  const auto has_output = [](const StateEntry& state) { return state.behaviour != state.name; };
  return diagram->figure(
      compose("The start state has a heavy outline. Each arrow is labelled with its events{}.{}",
              when(!is_deterministic(machine), ", with any probability in brackets"),
              when(any_of(machine, has_output),
                   "  The name after a slash is the behaviour that the state shows.")));
}

/// With a frame for each event.
std::optional<Figure> run_diagram(const Instance& instance,
                                  const std::vector<Distribution>& history) {
  constexpr std::size_t most_frames = 40;
  constexpr Pen taken{.line = Line::heavy, .tint = Tint::blue, .arrow = true};
  const Machine& machine = instance.machine;
  const Names& events = instance.events.value();
  auto diagram = events.size() <= most_frames ? diagram_of(machine) : std::nullopt;
  if (!diagram) return std::nullopt;
  const std::vector<Move> moves = moves_of(machine);
  std::set<std::size_t> traced;
  for (std::size_t i = 0; i < history.size(); ++i) {
    const int frame = static_cast<int>(i);
    diagram->drawing.during({frame, i == events.size() ? Frames::last : frame});
    diagram->add_states(history[i]);
    if (i == events.size()) break;
    diagram->drawing.during({frame + 1});
    for (const auto& [from, event, to, share] : moves) {
      if (event != events[i] || !history[i].contains(from)) continue;
      const std::size_t edge = *position_of(diagram->edges, NodePair{from.value(), to.value()});
      if (traced.insert(edge).second) diagram->drawing.line(diagram->chart.courses[edge], taken);
    }
  }
  const char* caption =
      is_deterministic(machine)
          ? "The heavy arrows have been taken, and the machine is in the shaded state."
          : "The heavy arrows may have been taken, and the machine is in a shaded state.";
  return diagram->figure(caption, true);
}

/// The name of each state, with its behaviour if that has another: "eat (which shows sit)".
std::vector<Text> states_showing(const Machine& machine, const char* opening) {
  return each(machine, [&](const StateEntry& state) {
    if (state.behaviour == state.name) return name(state.name);
    return name(state.name) + opening + name(state.behaviour) + ")";
  });
}

/// Its start, its outputs and a table of at most `most_rows` transitions.
void present_machine(const Instance& instance, std::size_t most_rows, Steps& steps) {
  const Machine& machine = instance.machine;
  const std::vector<Transition>& transitions = instance.design.transitions;
  const bool has_chances =
      any_of(transitions, [](const Transition& one) { return one.probability != 1; });
  steps.say(
      "This finite state machine has the {} {}. It starts in {}. An event with no transition "
      "leaves the state unchanged.{}",
      machine.size() == 1 ? "one state" : "states",
      listed(states_showing(machine, " (which shows "), most_rows), name(machine[start].name),
      has_chances ? " So does any probability that is left over." : "");
  if (transitions.empty()) return steps.say("It has no transitions.");
  Table::Row header{"From", "Event", "To"};
  if (has_chances) header.emplace_back("Probability");
  const auto row_of = [&](const Transition& one) {
    Table::Row row{name(one.from), name(one.event), name(one.to)};
    if (has_chances) row.emplace_back(one.probability);
    return row;
  };
  steps.add(table_of_data(header, transitions, row_of, most_rows));
}

void explain_trace(const Instance& instance, const std::vector<Distribution>& history,
                   Steps& steps) {
  const Machine& machine = instance.machine;
  const Names& events = instance.events.value();
  const bool has_outputs = !instance.design.outputs.empty();
  steps.say(
      "Start in {}. For each event, take the transition that the current state has for that event.",
      name(machine[start].name));
  const auto row = [&](const std::string& event, std::size_t i) {
    const StateEntry& before = machine[history[i].begin()->first];
    const StateEntry& after = machine[history[i + 1].begin()->first];
    const Text note = when(!before.reactions.contains(event), " (no transition)");
    Table::Row cells{i + 1, name(before.name), name(event), name(after.name) + note};
    if (has_outputs) cells.emplace_back(name(after.behaviour));
    return cells;
  };
  Table::Row header{"Step", "State", "Event", "Next state"};
  if (has_outputs) header.emplace_back("Behaviour");
  steps.table(header, events, row, Framing::by_row);
}

void explain_chances(const Instance& instance, const std::vector<Distribution>& history,
                     Steps& steps) {
  const Machine& machine = instance.machine;
  const Names& events = instance.events.value();
  steps.say(
      "Let $P(s)$ be the probability of state $s$ before an event, and $T(s, t)$ the probability "
      "that the event takes $s$ to $t$. Any probability that the transitions of $s$ leave over is "
      "added to $T(s, s)$. Sum over all $s$ to get the probability of $t$ after the event.");
  steps.formula("P′(t) = Σ P(s) · T(s, t)");
  steps.say("At first, {} has probability 1. A state that is not listed has probability 0.",
            name(machine[start].name));
  Table table({"Step", "Event", "State", "Sum", "Probability"});
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (table.rows().size() >= limits::working_rows) {
      table.omit_rows(history[i + 1].size());
      continue;
    }
    table.begin_frame();
    // The products that make up each state's probability after the event.
    std::map<State, std::vector<Text>> products;
    for (const auto& [state, chance] : history[i]) {
      for (const auto& [to, share] : step(machine, {{state, 1}}, events[i])) {
        products[to].push_back(share == 1 ? Text(chance) : compose("{} · {}", chance, share));
      }
    }
    Table::Row lead{i + 1, name(events[i])};
    for (const auto& [state, terms] : products) {
      Table::Row row = std::exchange(lead, Table::Row(2));
      append(row, {name(machine[state].name), in_math(joined(abridged(terms), " + ")),
                   history[i + 1].at(state)});
      table.add_row(std::move(row));
    }
  }
  steps.add(std::move(table));
}

void explain_run(const Instance& instance, const std::vector<Distribution>& history, Steps& steps) {
  const Machine& machine = instance.machine;
  steps.section("The events", {&Answers::states, &Answers::distribution});
  if (history.size() == 1) {
    return steps.say("There are no events, so the machine is still in {}.",
                     name(machine[start].name));
  }
  (is_deterministic(machine) ? explain_trace : explain_chances)(instance, history, steps);
  steps.illustrate([&] { return run_diagram(instance, history); });
  const auto text = [&](const auto& end) {
    const Text state = name(machine[end.first].name);
    return end.second == 1 ? state : compose("{} with probability {}", state, end.second);
  };
  steps.say("The machine ends in {}.", listed(each(history.back(), text)));
}

void explain_reach(const Instance& instance, Steps& steps) {
  const Machine& machine = instance.machine;
  steps.section("The states that can be reached", {&Answers::unreachable});
  const bool has_zero = has(instance.design.transitions, 0, &Transition::probability);
  steps.say("Follow every transition from the start, and then from each new state that you find.{}",
            has_zero ? "  A transition with probability 0 is never taken." : "");
  const auto row = [&](const Arrival& one) -> Table::Row {
    if (!one.from.valid()) return {name(machine[one.state].name), "(the start)"};
    return {name(machine[one.state].name), name(machine[one.from].name), name(one.event)};
  };
  steps.table({"State", "Found from", "On"}, arrivals(machine), row);
  const Names lost = unreachable(machine);
  if (lost.empty()) return steps.say("Every state can be reached.");
  steps.say("No events lead to {}.", some_of(lost, name));
}

/// Why two states that show one behaviour are, or are not, both needed.
Text reason_for_both(const Machine& machine, State a, State b) {
  const Text both = compose("{} and {} both show {}", name(machine[a].name), name(machine[b].name),
                            name(machine[a].behaviour));
  try {
    // This is only a remark, so it is not worth much work.
    const WorkMeter meter(limits::work_steps / 10);
    const auto difference = first_difference({machine, a}, {machine, b});
    if (!difference) {
      return compose(
          "States {}, and no events tell them apart, so they could be merged into one state.",
          both);
    }
    return compose("States {}, but they behave differently on {}, so each is needed.", both,
                   joined(each(difference->events, name), " then "));
  } catch (const TooMuchWork&) {
    return compose("States {}.", both);
  }
}

void explain_design(const Instance& instance, Steps& steps) {
  constexpr std::size_t most_states = 30;
  constexpr std::size_t most_pairs = 4;
  const Machine& machine = instance.machine;
  const std::vector<State> found = mapped(arrivals(machine), &Arrival::state);
  std::vector<Text> reasons;  // For the first few pairs of states that show one behaviour.
  for (std::size_t j = 0; found.size() <= most_states && j < found.size(); ++j) {
    for (std::size_t i = 0; i < j && reasons.size() < most_pairs; ++i) {
      if (machine[found[i]].behaviour != machine[found[j]].behaviour) continue;
      reasons.push_back(reason_for_both(machine, found[i], found[j]));
    }
  }
  if (instance.events && reasons.empty()) return;
  steps.section("The design", {&Answers::machine});
  steps.say(
      "A state represents a situation: which behaviour is shown, and what each event would do. Any "
      "other machine that shows the same behaviours on every sequence of events{} is also right. "
      "The names of its states do not matter.",
      is_deterministic(instance.machine) ? "" : ", with the same probabilities,");
  for (Text& reason : reasons) steps.add(Item{std::move(reason)});
}

/// What a description calls each state. States that it has no name for are left out.
using Situations = std::map<State, Text>;

/// By their behaviours, and numbered where several share one.
Situations unnamed_situations(const Machine& machine, Steps& steps) {
  std::map<std::string, std::vector<State>> sharing;
  for (const Arrival& arrival : arrivals(machine)) {
    sharing[machine[arrival.state].behaviour].push_back(arrival.state);
  }
  Situations situations;
  for (const auto& [behaviour, states] : sharing) {
    for (std::size_t i = 0; i < states.size(); ++i) {
      situations[states[i]] = name(behaviour) + (states.size() > 1 ? compose(" ({})", i + 1) : "");
    }
  }
  const char* note = "  Different situations with the same behaviour are numbered.";
  steps.say("A character shows one behaviour at a time, and at first the behaviour is {}.{}",
            situations[start], when(situations.size() > sharing.size(), note));
  return situations;
}

/// For a question whose other answers name the states.
Situations named_situations(const Machine& machine, Steps& steps) {
  Situations situations;
  for (const State state : machine.indices()) situations[state] = name(machine[state].name);
  steps.say(
      "A character is in one situation at a time, and at first the situation is {}. The situations "
      "are {}.",
      situations[start], listed(states_showing(machine, " (where it shows "), machine.size()));
  return situations;
}

void describe(const Machine& machine, const Situations& situations, Steps& steps) {
  // For each event, the situations that it takes to one state, with one probability.
  std::map<std::string, std::map<std::pair<State, Rational>, std::vector<Text>>> effects_of;
  for (const auto& [from, event, to, share] : moves_of(machine)) {
    if (to == from || !situations.contains(from)) continue;
    effects_of[event][{to, share}].push_back(situations.at(from));
  }
  const auto text = [&](const auto& effect) {
    const auto& [to, probability] = effect.first;
    const bool from_all = effect.second.size() > 1 && effect.second.size() + 1 == situations.size();
    const Text from = from_all ? "anything else" : joined(effect.second, " or ");
    return compose("from {} to {}{}", from, situations.at(to),
                   when(probability != 1, compose(" with probability {}", probability)));
  };
  for (const auto& [event, effects] : effects_of) {
    steps.item("On the event {}, the character changes {}.", name(event),
               joined(each(effects, text), "; "));
  }
  steps.add(Paragraph{effects_of.empty() ? "No event changes anything."
                                         : "In every other case, nothing changes."});
}

}  // namespace

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const auto history = run(instance.machine, instance.events.value_or(Names()));
  // A question for any other answer has shown the machine already.
  steps.section("The machine", {&Answers::machine});
  present_machine(instance, limits::working_rows, steps);
  steps.illustrate([&] { return state_diagram(instance.machine); });
  if (instance.events) explain_run(instance, history, steps);
  explain_reach(instance, steps);
  explain_design(instance, steps);
  return answers_from(instance, history);
}

Question question(const Instance& instance, const Asked& asked) {
  const Machine& machine = instance.machine;
  const bool designs = asked.has(&Answers::machine);
  Question result{.room = designs ? 16 : 8};
  if (!designs) {
    present_machine(instance, std::max(machine.size(), most_transitions), result.data);
    result.figure = state_diagram(instance.machine);
  } else if (asked.size() > 1) {
    describe(machine, named_situations(machine, result.data), result.data);
  } else if (!instance.has_statement) {
    describe(machine, unnamed_situations(machine, result.data), result.data);
  } else {
    result.data.say(
        "Each state of the machine shows one behaviour, and several states may show the same one.");
  }
  if (!asked.has_any({&Answers::states, &Answers::distribution})) return result;
  const Text events = joined(each(*instance.events, name));
  const Text happening = compose("These events happen, in order: {}.", events);
  result.data.add(Paragraph{events.empty() ? "No events happen." : happening});
  return result;
}

}  // namespace showwork::fsm
