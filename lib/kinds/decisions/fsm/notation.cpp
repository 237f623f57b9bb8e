// A machine as a value and as text, and the many ways that students write one.

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "kinds/decisions/fsm/kind.hpp"
#include "sheet/lexemes.hpp"
#include "sheet/read_number.hpp"
#include "sheet/scan.hpp"

namespace showwork::fsm {
namespace {

// No word is a sign, as a state may well be called "on" or "start".
// clang-format off
constexpr auto machine_signs = std::to_array<SignSpelling>({
    {"->", '>'}, {"=>", '>'}, {"==>", '>'}, {">", '>'}, {"-", '-'}, {"–", '-'}, {"—", '-'},
    {"−", '-'}, {"─", '-'}, {":", '='}, {"=", '='}, {",", ','}, {"+", ','}, {"|", ','},
    {"(", '('}, {"[", '('}, {"{", '('}, {")", ')'}, {"]", ')'}, {"}", ')'}, {";", '\n'},
});
// clang-format on

constexpr std::string_view start_words = "start starting initial";
constexpr std::string_view wildcard_words = "any all";
constexpr std::string_view heading_words = "transitions outputs behaviours behaviors states events";

struct Piece {
  Lexeme lexeme;
  /// The most telling of the signs before it: `>`, `-`, `=` or none.
  char after = 0;
  bool opens_brackets = false;
};

/// The names of one line, or of several if it runs on.
using Clause = std::vector<Piece>;

bool is_one_of(const Piece& piece, std::string_view words) {
  std::string word = fold_case(piece.lexeme.typed);
  for (const std::string_view filler : {" is", " in", " state"}) {
    if (word.ends_with(filler)) word.resize(word.size() - filler.size());
  }
  return std::ranges::count(split_words(words), word) > 0;
}

bool is_among(const Vocabulary& names, const Piece& piece) {
  return name_meant(names, piece.lexeme.name()) != nullptr;
}

std::size_t count_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::count(clause, sign, &Piece::after));
}

/// The size of the clause if there is none.
std::size_t first_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::find(clause, sign, &Piece::after) - clause.begin());
}

/// As `a --x--> b, c --y` does.
bool ends_in_another_arrow(std::span<const Piece> clause) {
  constexpr std::array signs{'-', '>', '\0', '-'};
  return clause.size() > signs.size() &&
         std::ranges::equal(clause.last(signs.size()), signs, {}, &Piece::after);
}

/// A line runs on if it ends in the midst of something, or the next begins so.
std::vector<Clause> clauses_of(const std::vector<Lexeme>& lexemes) {
  constexpr std::string_view most_telling_first = ">-=";
  std::vector<Clause> clauses(1);
  Piece next;
  bool within_arrow = false;
  bool at_break = false;
  for (const Lexeme& lexeme : lexemes) {
    const char sign = lexeme.sign;
    if (sign == '\n') {
      at_break = next.after == 0 && !within_arrow;
      continue;
    }
    const std::size_t rank = most_telling_first.find(sign);
    if (std::exchange(at_break, false) && rank == nowhere) clauses.emplace_back();
    if (rank < most_telling_first.find(next.after)) next.after = sign;
    if (sign == '-' || sign == '>') within_arrow = sign == '-';
    if (sign == '(') next.opens_brackets = true;
    if (!lexeme.is_name() || lexeme.typed == ".") continue;
    next.lexeme = lexeme;
    if (lexeme.typed.ends_with('.')) next.lexeme.typed.remove_suffix(1);
    Clause& clause = clauses.back();
    clause.push_back(std::exchange(next, {}));
    if (ends_in_another_arrow(clause)) {
      Clause another(clause.end() - 2, clause.end());
      clause.resize(clause.size() - 2);
      clauses.push_back(std::move(another));
    }
  }
  if (next.after != 0 || within_arrow) {
    throw Misreading(lexemes.back().typed, "this line stops before its end");
  }
  std::erase_if(clauses, [](const Clause& clause) { return clause.empty(); });
  return clauses;
}

/// Cuts a piece in two at the last `word` within it: `chase on see`.
bool split_at(Clause& clause, std::size_t position, std::string_view word) {
  const Lexeme whole = clause[position].lexeme;
  const std::size_t at = whole.is_quoted() ? nowhere : whole.typed.rfind(word);
  if (at == nowhere) return false;
  clause[position].lexeme.typed = trim(whole.typed.substr(0, at));
  clause.insert(clause.begin() + static_cast<std::ptrdiff_t>(position + 1),
                Piece{{0, trim(whole.typed.substr(at + word.size()))}});
  return true;
}

bool is_numeral(std::string_view word) {
  return word.find_first_not_of("0123456789/.% ") == nowhere && std::ranges::any_of(word, is_digit);
}

/// A whole number may be a name.
bool is_fraction(std::string_view word) {
  return is_numeral(word) && word.find_first_of("/.%") != nowhere;
}

/// Drops the "with probability" or "p" that ends the piece at `position`.
void drop_word_for_probability(Clause& clause, std::size_t position) {
  std::string_view& typed = clause[position].lexeme.typed;
  for (const std::string_view words : {"with probability", "probability", "prob", "with p", "p"}) {
    if (typed == words && clause.size() > 3) {
      clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(position));
      return;
    }
    if (typed.ends_with(" " + std::string(words))) {
      typed = trim(typed.substr(0, typed.size() - words.size()));
      return;
    }
  }
}

/// Takes it out of `see (1/2)`, `b 1/2`, `b with probability 1/2`, `b, p = 1/2` or `a, see, b, 1`.
std::optional<Number> take_probability(Clause& clause, const Vocabulary& terms) {
  for (std::size_t i = 1; i < clause.size(); ++i) {
    const std::string_view typed = clause[i].lexeme.typed;
    const bool is_last_of_row = i == 3 && clause.size() == 4 && count_after(clause, '>') == 0;
    const bool is_set_apart = clause.size() > 3 && (clause[i].opens_brackets || is_last_of_row);
    if (i > 1 && clause[i].after != '>' && clause[i].after != '-' &&
        (is_fraction(typed) || (is_set_apart && is_numeral(typed)))) {
      clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(i));
      drop_word_for_probability(clause, i - 1);
      return read_number(typed);
    }
    if (terms.find(typed) == nullptr && is_fraction(typed.substr(typed.rfind(' ') + 1))) {
      split_at(clause, i, " ");
    }
  }
  return std::nullopt;
}

/// Makes three pieces of `a on see -> b`, `a -> b when see`, `a-see->b` or `a see b`.
void part_words(Clause& clause, const Vocabulary& events) {
  for (const std::string_view word : {" on ", " when ", " if "}) {
    if (clause.size() == 2 && (split_at(clause, 0, word) || split_at(clause, 1, word))) return;
  }
  Clause parted = clause;
  while (parted.size() < 3) {
    if (!split_at(parted, 0, "\t") && !split_at(parted, 0, " ") && !split_at(parted, 0, "-")) {
      return;
    }
  }
  if (is_among(events, parted[1])) clause = std::move(parted);
}

/// A transition from each of the sources on each of the events.
struct Arrow {
  std::span<const Piece> sources;
  std::span<const Piece> events;
  Piece target;
};

std::optional<Arrow> arrow_of(const Clause& clause) {
  if (clause.size() < 3) return std::nullopt;
  const std::span<const Piece> all = clause;
  const std::size_t last = clause.size() - 1;
  const std::size_t tail = first_after(clause, '-');
  const std::size_t heads = count_after(clause, '>');
  if (tail < clause.size()) {
    // `a, b --see, hear--> c`
    const bool is_sound = tail > 0 && count_after(clause, '-') == 1 && heads == 1;
    if (!is_sound || clause[last].after != '>') return std::nullopt;
    return Arrow{all.first(tail), all.subspan(tail, last - tail), clause[last]};
  }
  // `a -> b: see, hear`
  if (heads == 1 && clause[1].after == '>') return Arrow{all.first(1), all.subspan(2), clause[1]};
  if (clause.size() > 3) return std::nullopt;
  return Arrow{all.first(1), all.subspan(1, 1), clause[last]};
}

bool is_table_header(const Clause& clause) {
  return clause.size() > 1 && count_after(clause, 0) == clause.size() &&
         is_one_of(clause[0], "from state current") &&
         is_one_of(clause[1], "event input on output behaviour behavior");
}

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
        take_bracketed_outputs(clause);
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
    assigns ? read_outputs(clause) : read_transitions(std::move(clause));
  }

  /// Without a start, it begins where its first transition does.
  Value finish(std::string_view text) && {
    // In a machine with a state that is called "start", `start = sit` may be its output.
    if (start_ && !states_.contains(*start_) && start_label_is_a_state() &&
        name_meant(terms_.behaviours, *start_) != nullptr) {
      outputs_.try_emplace(start_label_, *std::exchange(start_, std::nullopt));
    }
    if (!start_ && transitions_.empty()) {
      throw Misreading(text, "this machine has no start and no transitions");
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
    throw Misreading(
        typed, fmt::format("{} is not a start, one transition or an output", in_quotes(typed)));
  }

  void add_output(const Piece& state, const Piece& behaviour) {
    const std::string shown = behaviour.lexeme.name();
    const std::string& known = outputs_.try_emplace(state.lexeme.name(), shown).first->second;
    if (respelt(terms_.behaviours, known) == respelt(terms_.behaviours, shown)) return;
    throw Misreading(state.lexeme.typed,
                     fmt::format("{} has two outputs", in_quotes(state.lexeme.name())));
  }

  bool is_only_a_behaviour(const Piece& piece) const {
    return is_among(terms_.behaviours, piece) && !is_among(terms_.events, piece) &&
           !is_numeral(piece.lexeme.typed);
  }

  /// Its name. It may carry its output, as in a diagram: `eat / sit`.
  std::string read_state(const Piece& piece) {
    Clause parts{piece};
    if (is_among(terms_.behaviours, piece) || !split_at(parts, 0, "/") ||
        !is_only_a_behaviour(parts[1])) {
      return piece.lexeme.name();
    }
    add_output(parts[0], parts[1]);
    return parts[0].lexeme.name();
  }

  /// Takes them out of `a (sit) --see--> b (run)`.
  void take_bracketed_outputs(Clause& clause) {
    Clause rest;
    for (const Piece& piece : clause) {
      if (!rest.empty() && rest.back().after != '-' && piece.after == 0 && piece.opens_brackets &&
          is_only_a_behaviour(piece)) {
        add_output(rest.back(), piece);
      } else {
        rest.push_back(piece);
      }
    }
    clause = std::move(rest);
  }

  /// `start: a`, `start -> a`, `initial state is a`, `a is the start`.
  bool read_start(Clause clause) {
    if (clause.size() == 1 && split_at(clause, 0, " is the ")) std::swap(clause[0], clause[1]);
    if (clause.size() == 1) split_at(clause, 0, " ");
    if (clause.size() != 2 || !is_one_of(clause[0], start_words)) return false;
    // These are the output and a transition of a state that is called "start".
    if (start_ == clause[0].lexeme.name()) return false;
    const std::string state = read_state(clause[1]);
    if (start_ && start_ != state) {
      throw Misreading(clause[1].lexeme.typed, "a start is given twice");
    }
    start_ = state;
    start_label_ = clause[0].lexeme.name();
    return true;
  }

  /// `a, b = sit`, which is no `a + see = b`.
  bool read_shared_output(const Clause& clause) {
    const auto states = std::span(clause).first(clause.size() - 1);
    const auto is_state = [&](const Piece& piece) {
      return piece.after == 0 && !is_among(terms_.events, piece);
    };
    if (states.size() < 2 || clause.back().after != '=' || !is_only_a_behaviour(clause.back()) ||
        !std::ranges::all_of(states, is_state)) {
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

  void read_transitions(Clause clause) {
    const std::string_view typed = text_of(clause);
    if (count_after(clause, '-') > 0) take_bracketed_outputs(clause);
    const std::optional<Number> probability = take_probability(clause, labels_);
    part_words(clause, terms_.events);
    const std::optional<Arrow> arrow = arrow_of(clause);
    if (!arrow) refuse(typed);
    make_room(arrow->sources.size() * arrow->events.size(), typed);
    const std::string to = read_state(arrow->target);
    states_[to].is_entered = true;
    for (const Piece& source : arrow->sources) {
      const std::string from = read_state(source);
      states_[from].is_bare_source = !source.lexeme.is_quoted();
      for (const Piece& event : arrow->events) {
        List transition{from, event.lexeme.name(), to};
        if (probability) transition.emplace_back(*probability);
        transitions_.emplace_back(std::move(transition));
      }
    }
  }

  void make_room(std::size_t transitions, std::string_view typed) const {
    if (transitions_.size() + transitions <= limits::transitions) return;
    throw Misreading(typed, fmt::format("this passes the limit of {} transitions",
                                        grouped(limits::transitions)));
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

  /// Gives `any --hurt--> flee` to each state that has no transition of its own for that event.
  void spread_wildcards(std::string_view text) {
    List wildcards;
    std::set<std::pair<std::string, std::string>> taken;
    const auto event_of = [&](const Value& one) { return respelt(terms_.events, one[1].text()); };
    for (Value& one : std::exchange(transitions_, {})) {
      taken.emplace(one[0].text(), event_of(one));
      (is_wildcard(one[0].text()) ? wildcards : transitions_).push_back(std::move(one));
    }
    states_.try_emplace(start_.value());
    make_room(wildcards.size() * states_.size(), text);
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
    /// Whether one begins at it, without quotes.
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

/// A table with other columns than from, event and to must not pass for a wrong machine.
void refuse_states_as_events(const Value& machine, const Terms& terms, std::string_view text) {
  std::set<std::string> states;
  for (const auto& [state, behaviour] : machine["outputs"].record()) states.insert(state);
  for (const Value& one : machine["transitions"].list()) {
    states.insert({one[0].text(), one[2].text()});
  }
  for (const Value& one : machine["transitions"].list()) {
    const std::string& event = one[1].text();
    if (!states.contains(event) || name_meant(terms.events, event) != nullptr) continue;
    throw Misreading(text,
                     fmt::format("the state {} stands where an event must", in_quotes(event)));
  }
}

Text state_name(const std::string& state) {
  const Piece piece{{0, state}};
  if (is_one_of(piece, start_words) || is_one_of(piece, heading_words) ||
      is_one_of(piece, wildcard_words)) {
    return name(json_string(state));
  }
  return written_name(state, machine_signs);
}

}  // namespace

Value design_value(const Design& design) {
  const List transitions = list_of(design.transitions, [](const Transition& one) {
    List items{one.from, one.event, one.to};
    if (one.probability != 1) items.emplace_back(one.probability);
    return items;
  });
  Record outputs;
  for (const std::string& state : states_of(design)) {
    const auto output = design.outputs.find(state);
    outputs.push_back({state, output == design.outputs.end() ? state : output->second});
  }
  return Record{
      {"start", design.start}, {"transitions", transitions}, {"outputs", std::move(outputs)}};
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

std::optional<Value> read_machine(std::string_view text, const Lexicon& lexicon,
                                  const Terms& terms) {
  const std::vector<Lexeme> lexemes = lexemes_of(text, machine_signs, lexicon);
  const auto read_all = [&] {
    MachineReader reader(terms, lexicon.labels);
    for (Clause& clause : clauses_of(lexemes)) reader.read(std::move(clause));
    return std::move(reader).finish(text);
  };
  const bool has_own_sign = std::ranges::any_of(
      lexemes, [](const Lexeme& lexeme) { return lexeme.sign == '>' || lexeme.sign == '='; });
  std::optional<Value> machine = has_own_sign ? std::optional(read_all()) : attempt(read_all);
  if (machine) refuse_states_as_events(*machine, terms, text);
  return machine;
}

}  // namespace showwork::fsm
