#pragma once

#include "kinds/decisions/fsm/kind.hpp"

// The ways that students write a start, a transition or a behaviour.

namespace showwork::fsm {

// No word is a sign, because a state may be called "on" or "start".
inline constexpr std::string_view machine_signs = "-> => > - : = , + | & ( [ { ) ] } ; .";
inline constexpr std::string_view arrows = "-> => >";
/// These only keep two names apart.
inline constexpr std::string_view gaps = ", + | & ( [ { ) ] }";

/// In a sentence, these say nothing that the order of its names does not.
inline constexpr std::string_view fillers =
    "from to on when if then in it state go goes switch switches move moves takes back gets "
    "receives has and both also always the : = -> => , + ( )";
inline constexpr std::string_view output_verbs =
    "shows show outputs output displays display does behaves behaviour behavior";

/// Whether a name ends here, although no sign is next.
using Stop = Callback<bool(Reader)>;

inline bool never(const Reader& /*in*/) { return false; }

inline Stop before(std::string_view links, const Vocabulary& names) {
  return [links, &names](Reader in) {
    return (in.peek().spaced || !in.peek().is_word()) && in.take_any(links) &&
           names.take(in) != nullptr;
  };
}

/// `1/3`, `p = 50%`, `with probability 1`. A whole number alone may be a name.
inline std::optional<Number> read_chance(Reader& in, bool may_be_whole) {
  in.take("with");
  const bool is_apart = in.peek(1).spaced || in.peek(1).is_any("= :");
  const bool is_titled = is_apart && in.take_any("probability prob p");
  if (is_titled) in.take_any("= :");
  if (!in.peek().is_number()) return std::nullopt;
  const bool is_fraction =
      !in.peek().is_whole() || in.peek(1).is("%") || (in.peek(1).is("/") && in.peek(2).is_number());
  if (!is_fraction && !is_titled && !may_be_whole) return std::nullopt;
  Reader digits = in.up_to(", \n");
  const auto chance = read_quantity(digits, true);
  in.move_to(digits.position());
  return chance && chance->is_rational() ? chance : std::nullopt;
}

/// `start`, `the initial state`.
inline bool take_start(Reader& in) {
  in.skip_any("the it we machine");
  if (!at_sign(in, start_words) || (in.follows("( [ {") && in.at_name())) return false;
  return in.take_next(in.peek(1).is("state") ? 2 : 1);
}

struct Mention {
  std::string name;
  bool is_quoted = false;
};

/// One try at reading a statement. Each function takes what it is named for, or else is false.
struct Statement {
  Reader in;
  const Terms& terms;
  /// The word of the last heading.
  std::string_view heading;
  /// The statement that this one may go on from, or null.
  const Statement* earlier = nullptr;

  /// With any events, there is a transition from each of the others to the last.
  std::vector<Mention> states;
  Names events;
  std::optional<Number> chance;
  /// The behaviours of states, and the states that are said to be the start.
  ByName<std::string> outputs;
  Names starts;
  /// The word that says so.
  std::string start_label;
  /// Whether a word that is not known may have been taken for a state.
  bool is_guess = false;

  bool has_known_terms() const {
    return all_of(events, [&](auto& event) { return terms.events.find(event) != nullptr; }) &&
           all_of(outputs, [&](auto& one) { return terms.behaviours.find(one.value) != nullptr; });
  }

  bool at_end() const {
    Reader rest = in;
    rest.skip_any(gaps);
    return rest.done() || rest.at("\n ; .");
  }
  /// Whether another statement may begin here.
  bool at_break() const { return at_end() || in.at(",") || in.at(") ] }", ","); }

  /// A line may end on either side of it.
  bool sign(std::string_view signs) {
    Reader next = in;
    next.skip_any(gaps);
    if (next.peek(1).is_any("-> =>") || next.at("\n", "-", "-")) next.take("\n");
    if (next.at_name() || !next.take_any(signs)) return false;
    while (next.take("\n") || (next.follows("-") && next.take("-"))) continue;
    in = next;
    return true;
  }

  std::optional<std::string> name(const Stop& stops = never) {
    in.skip_any(gaps);
    return take_free_name(in, [&, first = in.position()](Reader at) {
      if (at_sign(at, machine_signs)) return true;
      return at.position() != first &&
             ((at.peek().spaced && at.sees(read_chance, false)) || stops(at));
    });
  }

  bool shows(const std::string* behaviour) {
    if (behaviour != nullptr) outputs.push_back({states.back().name, *behaviour});
    return behaviour != nullptr;
  }

  /// `(sit)` or `(start)`.
  bool note() {
    const auto take_shown = [&](Reader& inner) {
      Reader event = inner;
      const bool is_other = inner.peek().is_number() || terms.events.take(event) != nullptr;
      return is_other ? nullptr : terms.behaviours.take(inner);
    };
    if (!in.in_brackets(take_start)) return shows(in.in_brackets(take_shown));
    starts.push_back(states.back().name);
    return true;
  }

  /// With what a diagram would say of it: `eat / sit`, `eat (sit)`.
  bool state(const Stop& stops = never) {
    // A state may have any name, so a sentence would otherwise be taken for one.
    constexpr std::size_t most_words = 3;
    const Reader before_name = in;
    const Stop at_output = before("/", terms.behaviours);
    const auto called = name([&](const Reader& at) { return at_output(at) || stops(at); });
    const bool is_quoted = in.previous().is_quoted();
    const bool is_own = called && !is_quoted && in.lexicon().labels.find(*called) == nullptr;
    if (!called || (is_own && split_words(*called).size() > most_words)) {
      in = before_name;
      return false;
    }
    states.push_back({*called, is_quoted});
    if (at_output(in) && in.take_next() && shows(terms.behaviours.take(in)) &&
        in.peek().is_word() && !stops(in)) {
      in.refuse("it is not clear where this behaviour ends");
    }
    while (note()) continue;
    return true;
  }

  bool some_states() {
    while (state()) continue;
    return !states.empty();
  }

  bool event() {
    const auto called = name(before("or /", terms.events));
    if (called) events.push_back(*called);
    return called.has_value();
  }

  /// A whole number is one only in brackets, or with `may_be_whole`.
  bool probability(bool may_be_whole = false) {
    Reader next = in;
    next.skip_any(gaps);
    const auto read = chance ? std::nullopt : read_chance(next, may_be_whole || next.follows("("));
    if (!read) return false;
    chance = read;
    in = next;
    return true;
  }

  /// `see, hear (1/3)`, `see or hear`.
  bool some_events() {
    while (event() && !probability()) {
      if (!in.take_any(",", "\n")) in.take_any("or /");
    }
    return !events.empty();
  }

  bool target() {
    if (!state()) return false;
    probability();
    return true;
  }

  // The forms of a statement.

  /// `A, B --see, hear--> C`, or the rest of a chain of those.
  bool labelled_arrow() {
    const bool is_chained = earlier != nullptr && !in.starts_line() && in.at("-");
    if (is_chained) states.push_back(earlier->states.back());
    return some_states() && sign("-") && some_events() && sign(arrows) && target() &&
           (at_break() || in.at("-", "-"));
  }

  /// `A -> B on see`, `A -> B: see, hear`.
  bool arrow_and_events() {
    if (!state() || !sign(arrows) || !state(before("on when if", terms.events))) return false;
    probability();
    sign("on when if : =");
    return some_events() && at_end();
  }

  /// `A on see -> B`, `A: see -> B`.
  bool event_and_arrow() {
    return state(before("on when if", terms.events)) && sign("on when if : = -> =>") &&
           some_events() && sign(arrows) && target() && at_end();
  }

  /// `start: A`, `the initial state is A`.
  bool start_first() {
    const Token* first = in.position();
    if (!take_start(in)) return false;
    start_label = in.typed_since(first);
    const bool is_linked = in.take_any("is in at");
    const bool has_sign = sign(": = - -> => >");
    if (!state()) return false;
    starts.push_back(states[0].name);
    return has_sign ? at_break() : at_end() && (is_linked || !has(starts[0], ' '));
  }

  /// `A is the start`.
  bool start_last() {
    const auto says_so = [](Reader& at) { return at.take("is") && take_start(at); };
    if (!state([&](Reader at) { return says_so(at); }) || !says_so(in)) return false;
    starts.push_back(states[0].name);
    return at_end();
  }

  /// `A = sit`, `A, B: sit`; but not `A + see = B`.
  bool assignment() {
    const auto shown = some_states() && sign(": =") ? name() : std::nullopt;
    if (!shown || !at_break()) return false;
    const auto is_event = [&](const std::string& one) { return terms.events.find(one) != nullptr; };
    for (const Mention& one : states) outputs.push_back({one.name, *shown});
    return states.size() == 1 || (terms.behaviours.find(*shown) != nullptr && !is_event(*shown) &&
                                  none_of(mapped(states, &Mention::name), is_event));
  }

  /// `A / sit`, `A shows sit`, `A (sit)`; or under a heading that says so, `A -> sit`.
  bool lone_output() {
    if (!state(before("shows is", terms.behaviours))) return false;
    const bool is_headed = is_word_in(heading, "outputs behaviours behaviors");
    if (outputs.empty()) {
      if (is_headed && !sign("- -> => >")) in.skip_any(gaps);
      if (in.take_any("shows is (") || is_headed) shows(terms.behaviours.take(in));
    }
    if (outputs.empty()) return false;
    Reader next = in.after();  // `A (sit), see, B` is a row.
    return at_end() || (at_break() && terms.events.take(next) == nullptr);
  }

  /// `A, see, B`, `A + see => B`, `A | see | B | 1`.
  bool row() {
    if (!state() || !event()) return false;
    probability();
    sign("-> => > : =");
    return state() && (probability(true) ? at_end() : at_break());
  }

  /// `A see B`, `A-see->B`.
  bool words() {
    const auto take_event = [&](Reader& at) {
      return at.take("-") || at.peek().spaced ? terms.events.take(at) : nullptr;
    };
    is_guess = true;
    if (earlier != nullptr && at_sign(in, fillers)) return false;
    const bool has_source = state([&](Reader at) { return take_event(at) != nullptr; });
    const std::string* known = has_source ? take_event(in) : nullptr;
    if (known == nullptr || in.sees(take_event)) return false;
    events.push_back(*known);
    sign("- -> => >");
    return target() && at_end();
  }

  /// Takes `shows sit`, for all the states so far.
  bool shared_output() {
    Reader next = in;
    if (in.at_name() || !next.take_any(output_verbs)) return false;
    next.skip_any("like the : =");
    const std::string* shown = terms.behaviours.take(next);
    if (shown == nullptr || states.empty()) return false;
    for (const Mention& one : states) outputs.push_back({one.name, *shown});
    next.take_any("behaviour behavior");
    in = next;
    return true;
  }

  /// Takes `see or hear`, once.
  bool known_events() {
    const std::string* known = events.empty() ? terms.events.take(in) : nullptr;
    if (known == nullptr) return false;
    for (; known != nullptr; known = in.take_any("or | /") ? terms.events.take(in) : nullptr) {
      events.push_back(*known);
    }
    return true;
  }

  bool filler() {
    return in.take_any("δ delta t", "(") ||
           (at_sign(in, fillers) && !in.at_name() && in.take_next());
  }

  /// `has_target` says whether the last state is where the transition leads.
  bool state_in_sentence(bool& has_target) {
    const Stop at_known = [&](Reader at) {
      return at_sign(at, fillers) || at_sign(at, output_verbs) ||
             (at.peek().spaced && terms.events.take(at) != nullptr);
    };
    const bool is_target = in.follows("to -> =>") || (!events.empty() && !in.follows("from in"));
    if (casts_doubt(in.peek()) || (has_target && !is_target) || !state(at_known)) return false;
    has_target = is_target && (states.size() > 1 || !in.at("go goes -> => to gets"));
    return true;
  }

  /// Any other wording, as `from A, on see go to B` or `A and B both show sit`. What it leaves out
  /// is as in the statement before it: `A: see -> B 1/3, C 2/3, hear -> C`.
  bool sentence() {
    is_guess = true;
    const bool has_same_source = earlier != nullptr && !in.at("then");
    bool has_target = false;
    const auto is_whole = [&] { return chance || (has_target && !events.empty()); };
    while (!at_end() && !(is_whole() && in.at(", and"))) {
      if (shared_output()) return events.empty() && (in.take(":") || at_break() || in.at("and"));
      if (known_events() || probability() || filler()) continue;
      if (!state_in_sentence(has_target)) return false;
    }
    if (events.empty() && !chance) return states.size() == 1 && in.follows(":");
    if (has_same_source && states.size() == 1 && (has_target || events.empty())) {
      states.insert(states.begin(), earlier->states.front());
      if (events.empty()) events = earlier->events;
      has_target = true;
    }
    return states.size() == 2 && has_target && !events.empty();
  }

  /// `From | Event | To`.
  bool header() {
    in.skip_any(gaps);
    if (!in.take_any("from state current")) return false;
    in.take("state");
    if (!in.take_any(gaps, "event input on output behaviour behavior")) return false;
    return !in.take_up_to("\n").finds("- -> => > : =");
  }

  /// `A, B (sit), C`, after a heading.
  bool list() { return !in.up_to("\n").finds("shows is") && some_states() && at_end(); }
};

}  // namespace showwork::fsm
