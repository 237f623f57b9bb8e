#pragma once

#include "core/base/index.hpp"
#include "core/spec/keys.hpp"
#include "output/solution/steps.hpp"

namespace showwork::lsystems {

/// The limit on the axiom and the rules together, in symbols.
inline constexpr std::size_t most_system_length = 20'000;
/// The limit on the generations that are written out, together.
inline constexpr std::size_t most_spelled_bytes = 4'000'000;

using Symbol = Index<struct SymbolTag>;
using Word = std::vector<Symbol>;
template <class T>
using PerSymbol = IndexedVector<Symbol, T>;

/// What the turtle does on reading a symbol.
enum class Action {
  none,
  draw,
  move,
  left,
  right,
  about,
  save,
  restore,
  pitch_up,
  pitch_down,
  roll_left,
  roll_right,
};

/// The commands in the plane are `+ - | [ ]`. In space, `^ & \ /` are commands too.
enum class Commands { plane, space };

inline bool is_step(Action action) { return action == Action::draw || action == Action::move; }
inline bool is_turn(Action action) {
  return action == Action::left || action == Action::right || action == Action::about;
}

/// One outcome of a rule that is left to chance.
struct Choice {
  Rational probability;
  Word successor;
};

struct Letter {
  std::string name;
  Action action = Action::none;
  Word successor;  // The symbol itself, if it has no rule.
  bool has_rule = false;
  /// Of a rule that is left to chance. `successor` is then empty.
  std::vector<Choice> choices;

  bool is_command() const { return action != Action::none && !is_step(action); }
};

struct LSystem {
  /// An L-system that knows only the turtle's commands.
  LSystem(Commands commands = Commands::plane);

  PerSymbol<Letter> alphabet;
  Word axiom;
  Number angle;  // In degrees.
};

/// What a symbol does unless a problem says otherwise: F… and G… draw, and f moves.
Action usual_action(std::string_view name);

/// Removes all white space, and turns every dash into `-`.
std::string packed(std::string_view typed);

/// The symbol with the longest name that `text` begins with; not valid if there is none.
Symbol leading_symbol(const LSystem& system, std::string_view text);

/// The symbol of that name, which is added if it is new. Throws Error if the name contains a
/// command.
Symbol declare_symbol(LSystem& system, std::string_view name);

/// Reads `text` as the longest names that are declared, and declares each other character as a
/// symbol. Spaces are ignored and any dash is `-`. Throws Error if its brackets do not match.
Word tokenize(LSystem& system, std::string_view text);

void set_rule(LSystem& system, Symbol symbol, Word successor);

/// What a letter may become: its choices, or else its successor for certain.
std::vector<Choice> outcomes_of(const Letter& letter);

/// The number of symbols in the axiom and the rules together.
std::size_t total_length(const LSystem& system);

/// Whether each symbol is in some generation.
PerSymbol<bool> reached(const LSystem& system);

Word symbols_where(const LSystem& system, std::predicate<Symbol> auto passes) {
  return filtered(system.alphabet.indices(), passes);
}

/// The symbols that have a rule.
Word rewritten_symbols(const LSystem& system);

/// The result is not valid if no symbol has that name.
Symbol symbol_named(const LSystem& system, std::string_view name);

/// The symbols that are in some generation and have this action.
Word symbols_that(const LSystem& system, Action action);

/// Whether some generation pitches or rolls.
bool leaves_plane(const LSystem& system);

/// Whether some generation does that, or has a `+` or a `-`.
bool uses_angle(const LSystem& system);

std::string spell(const LSystem& system, const Word& word);

// The rest is only for rules that leave nothing to chance.

/// Whether each symbol, or one that it ever becomes, has this action.
PerSymbol<bool> leading_to(const LSystem& system, Action action);

/// The next generation.
Word rewrite(const LSystem& system, const Word& word);

/// Generations 0 to `last`, or as many of them as the limit on their length allows.
std::vector<std::string> spell_generations(const LSystem& system, std::size_t last);

/// How often each symbol occurs in each rule, among the symbols that are reached and ever draw.
using GrowthMatrix = std::map<Symbol, std::map<Symbol, std::size_t>>;
GrowthMatrix growth_matrix(const LSystem& system);

/// The number of segments that each of the generations 0 to `last` draws.
std::vector<Rational> segment_counts(const LSystem& system, std::size_t last);

// An L-system in a problem file.

struct ChoiceKeys : KeySet {
  Key p = required("p", type::rational().between(0, 1), "Its probability.");
  Key to = required("to", type::text(), "What the symbol then becomes.");
};

struct SystemKeys : KeySet {
  /// A rule is text, or a list of objects with the ChoiceKeys.
  SystemKeys(Type rules_type, std::string_view rules_help)
      : rules(required("rules", std::move(rules_type), rules_help)) {}

  Key axiom = required("axiom", type::text(), "The string of generation 0.");
  Key rules;
  Key angle = optional("angle", type::degrees(type::rational()),
                       "The angle by which + and - turn, in degrees.");
  Key draw = optional("draw", type::list(type::name()),
                      "The symbols that draw a step. By default, those that begin with F or G.");
  Key move = optional("move", type::list(type::name()),
                      "The symbols that take a step without drawing. By default, f.");
};

LSystem read_system(Node node, const SystemKeys& keys, Commands commands);

// An L-system in a question or its working.

/// "`F`, `G` and `X`": all of them, because a question must say what each symbol does.
Text names_of(const LSystem& system, const Word& symbols);

/// A line for each outcome of the letter's rule.
void state_rule(const LSystem& system, const Letter& letter, Steps& steps);

/// The axiom, the rules, and what the symbols mean to the turtle.
void state_rules(const LSystem& system, Steps& steps);

}  // namespace showwork::lsystems
