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

std::size_t count_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::count(clause, sign, &Piece::after));
}

/// The size of the clause if there is none.
std::size_t first_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::find(clause, sign, &Piece::after) - clause.begin());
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
    clauses.back().push_back(std::exchange(next, {}));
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

/// Makes three pieces of `a on see -> b`, `a -> b on see`, `a-see->b` or `a see b`.
void part_words(Clause& clause, const Vocabulary& terms) {
  if (clause.size() == 2 && (split_at(clause, 0, " on ") || split_at(clause, 1, " on "))) return;
  Clause parted = clause;
  while (parted.size() < 3) {
    if (!split_at(parted, 0, " ") && !split_at(parted, 0, "-")) return;
  }
  if (name_meant(terms, parted[1].lexeme.name()) != nullptr) clause = std::move(parted);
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
  explicit MachineReader(const Vocabulary& terms) : terms_(terms) {}

  void read(Clause clause) {
    while (clause.size() > 1 && clause[1].after == '=' && is_one_of(clause[0], heading_words)) {
      const bool may_only_list = is_one_of(clause[0], "states events behaviours behaviors");
      under_outputs_ = is_one_of(clause[0], "outputs behaviours behaviors");
      clause.erase(clause.begin());
      clause[0].after = 0;
      if (may_only_list && count_after(clause, 0) == clause.size()) return;
    }
    if (is_table_header(clause) || read_start(clause) || read_lone_output(clause)) return;
    const bool assigns =
        clause.size() > 1 && clause[1].after == '=' && count_after(clause, '>') == 0;
    assigns ? read_outputs(clause) : read_transitions(std::move(clause));
  }

  /// Without a start, it begins where its first transition does.
  Value finish(std::string_view text) && {
    if (!start_ && transitions_.empty()) {
      throw Misreading(text, "this machine has no start and no transitions");
    }
    if (!start_) start_ = transitions_.front()[0].text();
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

  /// `start: a`, `start -> a`, `initial state is a`.
  bool read_start(Clause clause) {
    if (clause.size() == 1) split_at(clause, 0, " ");
    if (clause.size() != 2 || !is_one_of(clause[0], start_words)) return false;
    // These are the output and a transition of a state that is called "start".
    if (start_ == clause[0].lexeme.name()) return false;
    const std::string state = clause[1].lexeme.name();
    if (start_ && start_ != state) throw Misreading(text_of(clause), "a start is given twice");
    start_ = state;
    return true;
  }

  /// `a / sit`, `a shows sit`, `a (sit)`; or under a heading that says so, `a -> sit`.
  bool read_lone_output(Clause clause) {
    const bool was_split =
        clause.size() == 1 && (split_at(clause, 0, "/") || split_at(clause, 0, " shows "));
    if (clause.size() != 2 || !(was_split || clause[1].opens_brackets || under_outputs_) ||
        name_meant(terms_, clause[1].lexeme.name()) == nullptr) {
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
      if (read_start({clause[i], clause[i + 1]})) continue;
      const std::string state = clause[i].lexeme.name();
      const std::string behaviour = clause[i + 1].lexeme.name();
      if (outputs_.try_emplace(state, behaviour).first->second != behaviour) {
        throw Misreading(clause[i].lexeme.typed,
                         fmt::format("{} has two outputs", in_quotes(state)));
      }
    }
  }

  void read_transitions(Clause clause) {
    const std::string_view typed = text_of(clause);
    const std::optional<Number> probability = take_probability(clause, terms_);
    part_words(clause, terms_);
    const std::optional<Arrow> arrow = arrow_of(clause);
    if (!arrow) refuse(typed);
    if (transitions_.size() + arrow->sources.size() * arrow->events.size() > limits::transitions) {
      throw Misreading(typed, fmt::format("this passes the limit of {} transitions",
                                          grouped(limits::transitions)));
    }
    for (const Piece& source : arrow->sources) {
      for (const Piece& event : arrow->events) {
        List transition{source.lexeme.name(), event.lexeme.name(), arrow->target.lexeme.name()};
        if (probability) transition.emplace_back(*probability);
        transitions_.emplace_back(std::move(transition));
      }
    }
  }

  const Vocabulary& terms_;
  std::optional<std::string> start_;
  bool under_outputs_ = false;
  List transitions_;
  std::map<std::string, std::string> outputs_;
};

Text state_name(const std::string& state) {
  const Piece piece{{0, state}};
  if (is_one_of(piece, start_words) || is_one_of(piece, heading_words)) {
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

std::optional<Value> read_machine(std::string_view text, const Lexicon& lexicon) {
  const std::vector<Lexeme> lexemes = lexemes_of(text, machine_signs, lexicon);
  const auto read_all = [&] {
    MachineReader reader(lexicon.labels);
    for (Clause& clause : clauses_of(lexemes)) reader.read(std::move(clause));
    return std::move(reader).finish(text);
  };
  const bool has_own_sign = std::ranges::any_of(
      lexemes, [](const Lexeme& lexeme) { return lexeme.sign == '>' || lexeme.sign == '='; });
  return has_own_sign ? std::optional(read_all()) : attempt(read_all);
}

}  // namespace showwork::fsm
