// A machine as a value and as text: how we write one, and the many ways that students do.

#include "core/base/json_writer.hpp"
#include "kinds/decisions/fsm/clauses.hpp"
#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

constexpr std::string_view start_words = "start starts starting initial begin begins";
constexpr std::string_view wildcard_words = "any all";
constexpr std::string_view heading_words = "transitions outputs behaviours behaviors states events";

bool is_word_for(const std::string& state, std::string_view words) {
  return Piece{{0, state}}.is_any(words);
}

[[noreturn]] void refuse(std::span<const Piece> pieces) {
  const std::string_view typed = spanning(pieces.front().typed, pieces.back().typed);
  throw Misreading(typed, "{} is not a start state, a single transition or a behaviour",
                   in_quotes(typed));
}

struct MachineReader {
  void read(Clause clause) {
    while (clause.size() > 1 && clause[1].after == '=' && clause[0].is_any(heading_words)) {
      const bool may_only_list = !clause[0].is_any("transitions outputs");
      under_outputs = clause[0].is_any("outputs behaviours behaviors");
      clause.erase(clause.begin());
      clause[0].after = 0;
      if (!may_only_list || count_after(clause, 0) < clause.size()) continue;
      for (const Piece& piece : without_notes(clause)) read_state(piece);
      return;
    }
    const bool is_header = clause.size() > 1 && count_after(clause, 0) == clause.size() &&
                           clause[0].is_any("from state current") &&
                           clause[1].is_any("event input on output behaviour behavior");
    if (is_header || read_start(clause)) return;
    if (read_shared_output(clause) || read_lone_output(clause)) return;
    const bool assigns = clause.size() > 1 && clause[1].after == '=';
    if (assigns && count_after(clause, '>') == 0) return read_outputs(clause);
    read_transitions(clause);
  }

  /// Without a start, the machine begins where its first transition does.
  Value finish() && {
    // In a machine with a state that is called "start", `start = sit` may be its output.
    const Use* label = lookup(uses, start_label);
    if (start && !uses.contains(*start) && label != nullptr && label->is_bare_source &&
        terms.behaviours.find(*start) != nullptr) {
      outputs.try_emplace(start_label, *std::exchange(start, std::nullopt));
    }
    if (!start && transitions.empty()) {
      throw Misreading(text, "this machine has no start state and no transitions");
    }
    const auto is_plain = [&](const Value& one) { return !is_wildcard(one[0].text()); };
    const std::size_t first = position_where(transitions, is_plain).value_or(0);
    if (!start) start = transitions[first][0].text();
    spread_wildcards();
    refuse_states_as_events();
    const Record shown = mapped(outputs, [](auto& one) { return Member{one.first, one.second}; });
    return Record{{"start", *start}, {"transitions", transitions}, {"outputs", shown}};
  }

  void add_output(const Piece& state, const Piece& behaviour) {
    const std::string& known = outputs.try_emplace(state.name(), behaviour.name()).first->second;
    if (terms.behaviours.respelt(known) == terms.behaviours.respelt(behaviour.name())) return;
    throw Misreading(state.typed, "{} has two behaviours", in_quotes(state.name()));
  }

  bool is_only_a_behaviour(const Piece& piece) const {
    return piece.is_among(terms.behaviours) && !piece.is_among(terms.events) && !piece.is_numeral();
  }

  /// Returns its name. The piece may also give its output, as in a diagram: `eat / sit`.
  std::string read_state(const Piece& piece) {
    // A state may have any name, so a sentence would otherwise be taken for one.
    constexpr std::size_t most_words = 3;
    const bool is_own = !piece.is_quoted() && !piece.is_among(labels);
    Clause parts{piece};
    const bool is_split = split_at(parts, 0, "/");
    if (is_own && split_words(parts[0].typed).size() > most_words) refuse({&piece, 1});
    const bool has_output = is_split && is_only_a_behaviour(parts[1]);
    if (!has_output || piece.is_among(terms.behaviours)) return piece.name();
    add_output(parts[0], parts[1]);
    return parts[0].name();
  }

  /// Takes the outputs and the start out of `a (start) --see--> b (run)`.
  Clause without_notes(const Clause& clause) {
    Clause rest;
    for (const Piece& piece : clause) {
      const bool is_note =
          !rest.empty() && rest.back().after != '-' && piece.after == 0 && piece.opens_brackets;
      if (is_note && is_only_a_behaviour(piece)) {
        add_output(rest.back(), piece);
      } else if (is_note && piece.is_any(start_words) && !piece.is_among(labels)) {
        set_start(rest.back());
      } else {
        rest.push_back(piece);
      }
    }
    return rest;
  }

  void set_start(const Piece& piece) {
    const std::string state = read_state(piece);
    if (std::exchange(start, state).value_or(state) == state) return;
    throw Misreading(piece.typed, "two different start states are given");
  }

  /// `start: a`, `start -> a`, `initial state is a`, `a is the start`.
  bool read_start(Clause clause) {
    if (clause.size() == 1 && split_at(clause, 0, " is the ")) std::swap(clause[0], clause[1]);
    if (clause.size() == 1) split_at(clause, 0, " ");
    if (clause.size() != 2 || !clause[0].is_any(start_words)) return false;
    // These are the output and a transition of a state that is called "start".
    if (start == clause[0].name()) return false;
    set_start(clause[1]);
    start_label = clause[0].name();
    return true;
  }

  /// `a, b = sit`, as opposed to `a + see = b`.
  bool read_shared_output(const Clause& clause) {
    const auto states = std::span(clause).first(clause.size() - 1);
    const auto is_state = [&](auto& one) { return one.after == 0 && !one.is_among(terms.events); };
    const bool has_output = clause.back().after == '=' && is_only_a_behaviour(clause.back());
    if (states.size() < 2 || !has_output || !all_of(states, is_state)) return false;
    for (const Piece& state : states) add_output(state, clause.back());
    return true;
  }

  /// `a / sit`, `a shows sit`, `a is sit`, `a (sit)`; or under a heading that says so, `a -> sit`.
  bool read_lone_output(Clause clause) {
    const auto cuts = [&](std::string_view word) { return split_at(clause, 0, word); };
    const bool was_split = clause.size() == 1 && (cuts("/") || cuts(" shows ") || cuts(" is "));
    if (clause.size() != 2 || !clause[1].is_among(terms.behaviours)) return false;
    if (!was_split && !clause[1].opens_brackets && !under_outputs) return false;
    clause[1].after = '=';
    read_outputs(clause);
    return true;
  }

  void read_outputs(const Clause& clause) {
    for (std::size_t i = 0; i < clause.size(); i += 2) {
      const bool is_pair = i + 1 < clause.size() && clause[i + 1].after == '=';
      if (!is_pair || clause[i].after != 0) refuse(clause);
      if (!read_start({clause[i], clause[i + 1]})) add_output(clause[i], clause[i + 1]);
    }
  }

  /// One piece may name several: `see or hear`, `see/hear`.
  Names events_in(const Piece& piece) const {
    const auto is_event = [&](const auto& name) { return terms.events.find(name) != nullptr; };
    const std::string slashed = replace_all(piece.name(), " or ", "/");
    const auto names = mapped(split(slashed, '/'), [](auto one) { return std::string(trim(one)); });
    return !piece.is_among(terms.events) && all_of(names, is_event) ? names : Names{piece.name()};
  }

  void read_transitions(const Clause& whole) {
    Clause clause = count_after(whole, '-') > 0 ? without_notes(whole) : whole;
    const std::optional<Arrow> arrow = arrow_of(clause, labels, terms.events);
    if (!arrow) refuse(whole);
    Names events;
    for (const Piece& piece : arrow->events) append(events, events_in(piece));
    check_limit(arrow->sources.size() * events.size(), whole[0].typed);
    const std::string to = read_state(arrow->target);
    uses[to].is_entered = true;
    for (const Piece& source : arrow->sources) {
      const std::string from = read_state(source);
      uses[from].is_bare_source = !source.is_quoted();
      for (const std::string& event : events) {
        const auto& chance = arrow->probability;
        transitions.emplace_back(chance ? List{from, event, to, *chance} : List{from, event, to});
      }
    }
  }

  void check_limit(std::size_t more, std::string_view typed) const {
    if (transitions.size() + more <= most_transitions) return;
    throw Misreading(typed, "this machine has more than the limit of {} transitions",
                     grouped(most_transitions));
  }

  bool is_wildcard(const std::string& state) const {
    const Use& use = uses.at(state);
    return use.is_bare_source && !use.is_entered && state != start && !outputs.contains(state) &&
           is_word_for(state, wildcard_words);
  }

  /// Whether `Ajar` and `ajar` are one state decides where a wildcard applies. Only an output for
  /// each settles that they are two.
  void refuse_two_spellings() const {
    std::map<std::string, std::string> spellings;
    for (const auto& [state, use] : uses) {
      const std::string& first = spellings.try_emplace(fold_case(state), state).first->second;
      if (first == state || is_wildcard(state)) continue;
      if (outputs.contains(first) && outputs.contains(state)) continue;
      throw Misreading(text, "{} and {} may be the same state; spell each state in only one way",
                       in_quotes(first), in_quotes(state));
    }
  }

  /// Gives `any --hurt--> flee` to each state that has no transition of its own for that event.
  void spread_wildcards() {
    List wildcards;
    std::set<std::pair<std::string, std::string>> taken;
    const auto event_of = [&](const Value& one) { return terms.events.respelt(one[1].text()); };
    for (Value& one : std::exchange(transitions, {})) {
      taken.emplace(one[0].text(), event_of(one));
      (is_wildcard(one[0].text()) ? wildcards : transitions).push_back(std::move(one));
    }
    uses.try_emplace(start.value());
    if (!wildcards.empty()) refuse_two_spellings();
    check_limit(wildcards.size() * uses.size(), text);
    for (const Value& one : wildcards) {
      List transition = one.list();
      for (const auto& [state, use] : uses) {
        if (is_wildcard(state) || taken.contains({state, event_of(one)})) continue;
        transition[0] = state;
        transitions.emplace_back(transition);
      }
    }
  }

  /// A table whose columns are not from, event and to must not be marked as a wrong machine.
  void refuse_states_as_events() const {
    std::set<std::string> states;
    for (const Value& one : transitions) states.insert({one[0].text(), one[2].text()});
    for (const Value& one : transitions) {
      const std::string& event = one[1].text();
      if (!states.contains(event) && !outputs.contains(event)) continue;
      if (terms.events.find(event) != nullptr) continue;
      throw Misreading(text, "the state {} is written where an event should be", in_quotes(event));
    }
  }

  /// How the transitions name a state.
  struct Use {
    bool is_entered = false;
    /// Whether a transition begins at it, without quotes.
    bool is_bare_source = false;
  };

  const Terms& terms;
  const Vocabulary& labels;
  /// The whole answer.
  std::string_view text;
  std::map<std::string, Use> uses;
  /// The word that gave the start.
  std::string start_label;
  std::optional<std::string> start;
  bool under_outputs = false;
  List transitions;
  std::map<std::string, std::string> outputs;
};

/// In quotes if it could be taken for a keyword.
Text state_name(const std::string& state) {
  const bool is_keyword = is_word_for(state, start_words) || is_word_for(state, heading_words) ||
                          is_word_for(state, wildcard_words);
  return is_keyword ? name(json_string(state)) : written_name(state, machine_signs);
}

std::vector<Text> write_machine(const Value& value) {
  std::vector<Text> lines{"start: " + state_name(value["start"].text())};
  std::set<std::string> named{value["start"].text()};
  for (const Value& one : value["transitions"].list()) {
    const Text chance = one.list().size() > 3 ? compose(" ({})", one[3].number()) : Text();
    lines.push_back(compose("{} --{}{}--> {}", state_name(one[0].text()),
                            written_name(one[1].text(), machine_signs), chance,
                            state_name(one[2].text())));
    named.insert({one[0].text(), one[2].text()});
  }
  // A state that no other line names needs one of its own.
  for (const auto& [state, behaviour] : value["outputs"].record()) {
    if (behaviour.text() == state && named.contains(state)) continue;
    lines.push_back(state_name(state) + " = " + written_name(behaviour.text(), machine_signs));
  }
  return lines;
}

}  // namespace

std::optional<Value> read_machine(Reader& in, const Terms& terms) {
  const Token* first = in.position();
  const std::vector<Lexeme> lexemes = take_lexemes(in, machine_signs);
  MachineReader reader{terms, in.lexicon().labels, in.typed_since(first)};
  for (const Clause& clause : clauses_of(lexemes)) reader.read(clause);
  return std::move(reader).finish();
}

}  // namespace showwork::fsm

namespace showwork {

Shape AnswerType<fsm::Design>::shape() {
  const Shape word = shape::text();
  const Shape transition = shape::tuple({word, word, word, shape::number()}).with_at_least(3);
  return shape::record({{"start", word},
                        {"transitions", shape::list(transition)},
                        {"outputs", shape::map(word)}})
      .written_by(fsm::write_machine);
}

Value AnswerType<fsm::Design>::to_value(const fsm::Design& design) {
  const List transitions = list_of(design.transitions, [](const fsm::Transition& one) {
    List items{one.from, one.event, one.to};
    if (one.probability != 1) items.emplace_back(one.probability);
    return items;
  });
  const auto output_of = [&](auto& state) { return Member{state, design.behaviour_of(state)}; };
  const Record outputs = mapped(states_of(design), output_of);
  return Record{{"start", design.start}, {"transitions", transitions}, {"outputs", outputs}};
}

fsm::Design AnswerType<fsm::Design>::from_value(const Value& machine) {
  fsm::Design design{.start = normalized(machine["start"].text())};
  for (const Value& one : machine["transitions"].list()) {
    design.transitions.push_back({normalized(one[0].text()), normalized(one[1].text()),
                                  normalized(one[2].text()),
                                  one.list().size() > 3 ? one[3].number().rational() : 1});
  }
  for (const auto& [state, behaviour] : machine["outputs"].record()) {
    design.outputs[state] = normalized(behaviour.text());
  }
  return design;
}

}  // namespace showwork
