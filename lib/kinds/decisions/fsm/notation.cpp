// The machine that a student's statements add up to.

#include "kinds/decisions/fsm/statement.hpp"

namespace showwork::fsm {
namespace {

struct MachineReader {
  void read(Reader in) {
    using S = Statement;
    static constexpr std::array forms{&S::header,          &S::labelled_arrow, &S::arrow_and_events,
                                      &S::event_and_arrow, &S::start_first,    &S::start_last,
                                      &S::assignment,      &S::lone_output,    &S::row,
                                      &S::words,           &S::sentence};
    while (in.skip_any(in.starts_line() ? "\n ; ." : "\n ; . , and"), !in.done()) {
      if (in.at(", | ) ] }") && Statement{in, terms}.at_end() && in.take_next()) continue;
      const auto reads = [&](bool (S::*form)()) { return take(in, form, false); };
      const auto reads_known = [&](bool (S::*form)()) { return take(in, form, true); };
      // Only a state that heads some lines is the subject of those.
      if (in.starts_line() && !is_under_state) earlier.reset();
      if (in.attempt([&](Reader& lines) { return take_matrix(lines); })) continue;
      if (in.at(heading_words, ": =")) {
        heading = in.peek().text;
        in.skip(2);
        in.skip_any("\n");
        if (!is_word_in(heading, "transitions outputs")) reads(&S::list);
      } else if (none_of(forms, reads_known) && none_of(forms, reads)) {
        in.run().misfit = {};
        const Token* first = in.position();
        in.take_up_to("\n ;");
        const std::string_view typed = in.typed_since(first);
        throw Misreading(typed, "{} is not a start state, a single transition or a behaviour",
                         in_quotes(typed));
      }
    }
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
    refuse_misplaced_names();
    const Record shown = mapped(outputs, [](auto& one) { return Member{one.first, one.second}; });
    return Record{{"start", *start}, {"transitions", transitions}, {"outputs", shown}};
  }

  bool take(Reader& in, bool (Statement::*form)(), bool only_known_terms) {
    Statement one{in, terms, heading, earlier ? &*earlier : nullptr};
    // After `start: start`, that word is the name of a state.
    if (!(one.*form)() || start == one.start_label) return false;
    if (only_known_terms && !one.has_known_terms()) return false;
    add(one, in);
    is_under_state =
        one.is_guess && (is_under_state || (one.events.empty() && one.in.follows(":")));
    in = one.in;
    if (!one.states.empty()) earlier.emplace(one);
    return true;
  }

  /// A row for each state and a column for each event.
  bool take_matrix(Reader& in) {
    const auto event_in = [&](Reader cell) {
      const std::string* event = terms.events.take(cell);
      return cell.done() ? event : nullptr;
    };
    const auto is_title = [&](const Reader& cell) {
      return event_in(cell) != nullptr || cell.at(output_verbs);
    };
    const bool may_be_header = in.starts_line() && in.after(in.at("|") ? 1 : 0).at("state current");
    const auto table = may_be_header ? take_table(in) : std::nullopt;
    if (!table || table->front().size() < 2) return false;
    if (!all_of(std::span(table->front()).subspan(1), is_title)) return false;
    for (const TypedRow& row : std::span(*table).subspan(1)) {
      Statement source{row[0], terms};
      const bool is_start = source.in.take_any(arrows);
      if (!source.state() || !source.at_end()) row[0].refuse("this is not one state");
      if (is_start) source.starts.push_back(source.states[0].name);
      add(source, row[0]);
      for (std::size_t i = 1; i < row.size(); ++i) {
        read_cell(row[i], source.states[0], event_in(table->front()[i]));
      }
    }
    return true;
  }

  /// The states that `event` leads to, or with no event, the behaviour of `source`.
  void read_cell(Reader cell, const Mention& source, const std::string* event) {
    while (cell.skip_any("- , ) ]"), !cell.done()) {
      Statement one{.in = cell, .terms = terms, .states = {source}, .is_guess = true};
      if (event != nullptr) one.events = {*event};
      const bool is_read =
          event != nullptr ? one.target() : one.shows(terms.behaviours.take(one.in));
      if (!is_read || !one.at_break()) cell.refuse("it is not clear what this cell says");
      add(one, cell);
      cell = one.in;
    }
  }

  void add(const Statement& one, const Reader& in) {
    for (const std::string& state : one.starts) {
      if (std::exchange(start, state).value_or(state) == state) continue;
      in.refuse("two different start states are given");
    }
    if (!one.start_label.empty()) start_label = one.start_label;
    for (const auto& [state, behaviour] : one.outputs) {
      const std::string& known = outputs.try_emplace(state, behaviour).first->second;
      if (terms.behaviours.respelt(known) == terms.behaviours.respelt(behaviour)) continue;
      in.refuse(in_quotes(state) + " has two behaviours");
    }
    if (one.is_guess) append(guessed, mapped(one.states, &Mention::name));
    if (!one.events.empty()) add_transitions(one);
  }

  void add_transitions(const Statement& one) {
    check_limit((one.states.size() - 1) * one.events.size());
    const std::string& to = one.states.back().name;
    uses[to].is_entered = true;
    for (const auto& [from, is_quoted] : std::span(one.states).first(one.states.size() - 1)) {
      uses[from].is_bare_source = !is_quoted;
      for (const std::string& event : one.events) {
        transitions.emplace_back(one.chance ? List{from, event, to, *one.chance}
                                            : List{from, event, to});
      }
    }
  }

  void check_limit(std::size_t more) const {
    if (transitions.size() + more <= most_transitions) return;
    throw Misreading(text, "this machine has more than the limit of {} transitions",
                     grouped(most_transitions));
  }

  bool is_wildcard(const std::string& state) const {
    const Use& use = uses.at(state);
    const std::string word =
        replace_all(replace_all(fold_case(state), " states", ""), " state", "");
    return use.is_bare_source && !use.is_entered && state != start && !outputs.contains(state) &&
           has(split_words(wildcard_words), word);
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
    check_limit(wildcards.size() * uses.size());
    for (const Value& one : wildcards) {
      List transition = one.list();
      for (const auto& [state, use] : uses) {
        if (is_wildcard(state) || taken.contains({state, event_of(one)})) continue;
        transition[0] = state;
        transitions.emplace_back(transition);
      }
    }
  }

  /// A line that was cut up in the wrong places must not be marked as a wrong machine. It leaves a
  /// state where an event should be, or several words that are no event or behaviour.
  void refuse_misplaced_names() const {
    const auto check = [&](const std::string& name, const Vocabulary& known, bool is_doubtful) {
      if (!is_doubtful && name.find_first_of(" /") == nowhere) return;
      if (known.find(name) == nullptr) throw Misreading(text, known.unknown(name));
    };
    for (const Value& one : transitions) {
      const std::string& event = one[1].text();
      check(event, terms.events, uses.contains(event) || outputs.contains(event));
    }
    for (const std::string& state : guessed) {
      const bool is_any = uses.contains(state) && is_wildcard(state);
      if (!is_any && !outputs.contains(state)) check(state, terms.behaviours, true);
      if (!uses.contains(state)) throw Misreading(text, "no transition has {}", in_quotes(state));
    }
    for (const auto& [state, use] : uses) {
      const std::string* shown = lookup(outputs, state);
      if (!is_wildcard(state)) check(shown != nullptr ? *shown : state, terms.behaviours, false);
    }
  }

  /// How the transitions name a state.
  struct Use {
    bool is_entered = false;
    /// Whether a transition begins at it, without quotes.
    bool is_bare_source = false;
  };

  const Terms& terms;
  /// The whole answer.
  std::string_view text;
  std::string_view heading;
  std::optional<Statement> earlier;
  bool is_under_state = false;
  /// The states of statements that are guesses.
  Names guessed;
  std::map<std::string, Use> uses;
  std::string start_label;
  std::optional<std::string> start;
  List transitions;
  std::map<std::string, std::string> outputs;
};

}  // namespace

std::optional<Value> read_machine(Reader& in, const Terms& terms) {
  const Token* first = in.position();
  const std::vector<Token> tokens = take_notation(in, machine_signs);
  MachineReader reader{terms, in.typed_since(first)};
  reader.read({tokens, in.field(), in.run()});
  return std::move(reader).finish();
}

}  // namespace showwork::fsm
