// A machine as a value and as text: how we write one, and the many ways that students do.

#include "core/base/json_writer.hpp"
#include "kinds/decisions/fsm/clauses.hpp"
#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

class MachineReader {
 public:
  MachineReader(const Terms& terms, const Vocabulary& labels) : terms_(terms), labels_(labels) {}

  void read(Clause clause) {
    while (clause.size() > 1 && clause[1].after == '=' && is_one_of(clause[0], heading_words)) {
      const bool may_only_list = is_one_of(clause[0], "states events behaviours behaviors");
      under_outputs_ = is_one_of(clause[0], "outputs behaviours behaviors");
      clause.erase(clause.begin());
      clause[0].after = 0;
      if (may_only_list && count_after(clause, 0) == clause.size()) {
        take_bracketed_notes(clause);
        for (const Piece& piece : clause) read_state(piece);
        return;
      }
    }
    if (is_table_header(clause) || read_start(clause) || read_shared_output(clause) ||
        read_lone_output(clause)) {
      return;
    }
    const bool assigns =
        clause.size() > 1 && clause[1].after == '=' && count_after(clause, '>') == 0;
    if (assigns) return read_outputs(clause);
    read_transitions(std::move(clause));
  }

  /// Without a start, the machine begins where its first transition does.
  Value finish(std::string_view text) && {
    // In a machine with a state that is called "start", `start = sit` may be its output.
    if (start_ && !states_.contains(*start_) && start_label_is_a_state() &&
        terms_.behaviours.find(*start_) != nullptr) {
      outputs_.try_emplace(start_label_, *std::exchange(start_, std::nullopt));
    }
    if (!start_ && transitions_.empty()) {
      throw Misreading(text, "this machine has no start state and no transitions");
    }
    if (!start_) {
      const auto first = std::ranges::find_if(
          transitions_, [&](const Value& one) { return !is_wildcard(one[0].text()); });
      start_ = (first != transitions_.end() ? *first : transitions_.front())[0].text();
    }
    spread_wildcards(text);
    Record outputs;
    for (const auto& [state, behaviour] : outputs_) outputs.push_back({state, behaviour});
    return Record{{"start", *start_},
                  {"transitions", std::move(transitions_)},
                  {"outputs", std::move(outputs)}};
  }

 private:
  static std::string_view text_of(const Clause& clause) {
    return spanning(clause.front().lexeme.typed, clause.back().lexeme.typed);
  }

  [[noreturn]] static void refuse(std::string_view typed) {
    throw Misreading(typed,
                     fmt::format("{} is not a start state, a single transition or a behaviour",
                                 in_quotes(typed)));
  }

  void add_output(const Piece& state, const Piece& behaviour) {
    const std::string shown = behaviour.lexeme.name();
    const std::string& known = outputs_.try_emplace(state.lexeme.name(), shown).first->second;
    if (terms_.behaviours.respelt(known) == terms_.behaviours.respelt(shown)) return;
    throw Misreading(state.lexeme.typed,
                     fmt::format("{} has two behaviours", in_quotes(state.lexeme.name())));
  }

  bool is_only_a_behaviour(const Piece& piece) const {
    return is_among(terms_.behaviours, piece) && !is_among(terms_.events, piece) &&
           !is_numeral(piece.lexeme.typed);
  }

  /// Returns its name. The piece may also give its output, as in a diagram: `eat / sit`.
  std::string read_state(const Piece& piece) {
    // A state may have any name, so a sentence would otherwise be taken for one.
    constexpr std::size_t most_words = 3;
    const bool is_own = !piece.lexeme.is_quoted() && !is_among(labels_, piece);
    Clause parts{piece};
    split_at(parts, 0, "/");
    if (is_own && split_words(parts[0].lexeme.typed).size() > most_words) {
      refuse(piece.lexeme.typed);
    }
    parts = {piece};
    if (is_among(terms_.behaviours, piece) || !split_at(parts, 0, "/") ||
        !is_only_a_behaviour(parts[1])) {
      return piece.lexeme.name();
    }
    add_output(parts[0], parts[1]);
    return parts[0].lexeme.name();
  }

  /// Takes the outputs and the start out of `a (start) --see--> b (run)`.
  void take_bracketed_notes(Clause& clause) {
    Clause rest;
    for (const Piece& piece : clause) {
      const bool is_note =
          !rest.empty() && rest.back().after != '-' && piece.after == 0 && piece.opens_brackets;
      if (is_note && is_only_a_behaviour(piece)) {
        add_output(rest.back(), piece);
      } else if (is_note && is_one_of(piece, start_words) && !is_among(labels_, piece)) {
        set_start(rest.back());
      } else {
        rest.push_back(piece);
      }
    }
    clause = std::move(rest);
  }

  void set_start(const Piece& piece) {
    const std::string state = read_state(piece);
    if (start_ && start_ != state) {
      throw Misreading(piece.lexeme.typed, "two different start states are given");
    }
    start_ = state;
  }

  /// `start: a`, `start -> a`, `initial state is a`, `a is the start`.
  bool read_start(Clause clause) {
    if (clause.size() == 1 && split_at(clause, 0, " is the ")) std::swap(clause[0], clause[1]);
    if (clause.size() == 1) split_at(clause, 0, " ");
    if (clause.size() != 2 || !is_one_of(clause[0], start_words)) return false;
    // These are the output and a transition of a state that is called "start".
    if (start_ == clause[0].lexeme.name()) return false;
    set_start(clause[1]);
    start_label_ = clause[0].lexeme.name();
    return true;
  }

  /// `a, b = sit`, as opposed to `a + see = b`.
  bool read_shared_output(const Clause& clause) {
    const auto states = std::span(clause).first(clause.size() - 1);
    const auto is_state = [&](const Piece& piece) {
      return piece.after == 0 && !is_among(terms_.events, piece);
    };
    if (states.size() < 2 || clause.back().after != '=' || !is_only_a_behaviour(clause.back()) ||
        !all_of(states, is_state)) {
      return false;
    }
    for (const Piece& state : states) add_output(state, clause.back());
    return true;
  }

  /// `a / sit`, `a shows sit`, `a is sit`, `a (sit)`; or under a heading that says so, `a -> sit`.
  bool read_lone_output(Clause clause) {
    const bool was_split =
        clause.size() == 1 &&
        (split_at(clause, 0, "/") || split_at(clause, 0, " shows ") || split_at(clause, 0, " is "));
    if (clause.size() != 2 || !(was_split || clause[1].opens_brackets || under_outputs_) ||
        !is_among(terms_.behaviours, clause[1])) {
      return false;
    }
    clause[1].after = '=';
    read_outputs(clause);
    return true;
  }

  void read_outputs(const Clause& clause) {
    for (std::size_t i = 0; i < clause.size(); i += 2) {
      if (i + 1 == clause.size() || clause[i].after != 0 || clause[i + 1].after != '=') {
        refuse(text_of(clause));
      }
      if (!read_start({clause[i], clause[i + 1]})) add_output(clause[i], clause[i + 1]);
    }
  }

  /// One piece may name several: `see or hear`, `see/hear`.
  Names read_events(std::span<const Piece> pieces) const {
    const auto is_event = [&](std::string_view typed) {
      return terms_.events.find(std::string(trim(typed))) != nullptr;
    };
    Names events;
    for (const Piece& piece : pieces) {
      const std::string whole = piece.lexeme.name();
      const std::string slashed = replace_all(whole, " or ", "/");
      const auto several = split(slashed, '/');
      if (is_event(whole) || !all_of(several, is_event)) {
        events.push_back(whole);
      } else {
        for (const std::string_view event : several) events.emplace_back(trim(event));
      }
    }
    return events;
  }

  void read_transitions(Clause clause) {
    const std::string_view typed = text_of(clause);
    if (count_after(clause, '-') > 0) take_bracketed_notes(clause);
    const std::optional<Number> probability = take_probability(clause, labels_);
    split_into_three(clause, terms_.events);
    const std::optional<Arrow> arrow = arrow_of(clause);
    if (!arrow) refuse(typed);
    const Names events = read_events(arrow->events);
    check_limit(arrow->sources.size() * events.size(), typed);
    const std::string to = read_state(arrow->target);
    states_[to].is_entered = true;
    for (const Piece& source : arrow->sources) {
      const std::string from = read_state(source);
      states_[from].is_bare_source = !source.lexeme.is_quoted();
      for (const std::string& event : events) {
        List transition{from, event, to};
        if (probability) transition.emplace_back(*probability);
        transitions_.emplace_back(std::move(transition));
      }
    }
  }

  void check_limit(std::size_t transitions, std::string_view typed) const {
    if (transitions_.size() + transitions <= most_transitions) return;
    throw Misreading(typed, fmt::format("this machine has more than the limit of {} transitions",
                                        grouped(most_transitions)));
  }

  bool start_label_is_a_state() const {
    const auto found = states_.find(start_label_);
    return found != states_.end() && found->second.is_bare_source;
  }

  bool is_wildcard(const std::string& state) const {
    const Use& use = states_.at(state);
    return use.is_bare_source && !use.is_entered && state != start_ && !outputs_.contains(state) &&
           is_one_of({{0, state}}, wildcard_words);
  }

  /// Whether `Ajar` and `ajar` are one state decides where a wildcard applies. Only an output for
  /// each settles that they are two.
  void refuse_two_spellings(std::string_view text) const {
    std::map<std::string, std::string> spellings;
    for (const auto& [state, use] : states_) {
      const std::string& first = spellings.try_emplace(fold_case(state), state).first->second;
      if (first == state || is_wildcard(state)) continue;
      if (outputs_.contains(first) && outputs_.contains(state)) continue;
      throw Misreading(
          text, fmt::format("{} and {} may be the same state; spell each state in only one way",
                            in_quotes(first), in_quotes(state)));
    }
  }

  /// Gives `any --hurt--> flee` to each state that has no transition of its own for that event.
  void spread_wildcards(std::string_view text) {
    List wildcards;
    std::set<std::pair<std::string, std::string>> taken;
    const auto event_of = [&](const Value& one) { return terms_.events.respelt(one[1].text()); };
    for (Value& one : std::exchange(transitions_, {})) {
      taken.emplace(one[0].text(), event_of(one));
      (is_wildcard(one[0].text()) ? wildcards : transitions_).push_back(std::move(one));
    }
    states_.try_emplace(start_.value());
    if (!wildcards.empty()) refuse_two_spellings(text);
    check_limit(wildcards.size() * states_.size(), text);
    for (const Value& one : wildcards) {
      for (const auto& [state, use] : states_) {
        if (is_wildcard(state) || taken.contains({state, event_of(one)})) continue;
        List transition = one.list();
        transition[0] = state;
        transitions_.emplace_back(std::move(transition));
      }
    }
  }

  /// How the transitions name a state.
  struct Use {
    bool is_entered = false;
    /// Whether a transition begins at it, without quotes.
    bool is_bare_source = false;
  };

  const Terms& terms_;
  const Vocabulary& labels_;
  std::map<std::string, Use> states_;
  /// The word that gave the start.
  std::string start_label_;
  std::optional<std::string> start_;
  bool under_outputs_ = false;
  List transitions_;
  std::map<std::string, std::string> outputs_;
};

/// A table whose columns are not from, event and to must not be marked as a wrong machine.
void refuse_states_as_events(const Value& machine, const Terms& terms, std::string_view text) {
  std::set<std::string> states;
  for (const auto& [state, behaviour] : machine["outputs"].record()) states.insert(state);
  for (const Value& one : machine["transitions"].list()) {
    states.insert({one[0].text(), one[2].text()});
  }
  for (const Value& one : machine["transitions"].list()) {
    const std::string& event = one[1].text();
    if (!states.contains(event) || terms.events.find(event) != nullptr) continue;
    throw Misreading(
        text, fmt::format("the state {} is written where an event should be", in_quotes(event)));
  }
}

/// In quotes if it could be taken for a keyword.
Text state_name(const std::string& state) {
  const Piece piece{{0, state}};
  if (is_one_of(piece, start_words) || is_one_of(piece, heading_words) ||
      is_one_of(piece, wildcard_words)) {
    return name(json_string(state));
  }
  return written_name(state, machine_signs);
}

std::vector<Text> write_machine(const Value& value) {
  std::vector<Text> lines{"start: " + state_name(value["start"].text())};
  for (const Value& one : value["transitions"].list()) {
    const Text chance = one.list().size() > 3 ? compose(" ({})", one[3].number()) : Text();
    lines.push_back(compose("{} --{}{}--> {}", state_name(one[0].text()),
                            written_name(one[1].text(), machine_signs), chance,
                            state_name(one[2].text())));
  }
  // A state that no other line names needs one of its own.
  std::set<std::string> named{value["start"].text()};
  for (const Value& one : value["transitions"].list()) named.insert({one[0].text(), one[2].text()});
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
  const std::string_view text = in.typed_since(first);
  MachineReader reader(terms, in.lexicon().labels);
  for (Clause& clause : clauses_of(lexemes)) reader.read(std::move(clause));
  Value machine = std::move(reader).finish(text);
  refuse_states_as_events(machine, terms, text);
  return machine;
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
  Record outputs;
  for (const std::string& state : states_of(design)) {
    outputs.push_back({state, design.behaviour_of(state)});
  }
  return Record{
      {"start", design.start}, {"transitions", transitions}, {"outputs", std::move(outputs)}};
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
