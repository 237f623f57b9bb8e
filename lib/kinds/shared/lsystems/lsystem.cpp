#include "kinds/shared/lsystems/lsystem.hpp"

namespace showwork::lsystems {
namespace {

constexpr std::size_t most_symbols = 100;  // Not counting the commands.
constexpr std::string_view command_names = "+-|[]^&\\/";
constexpr std::size_t plane_commands = 5;
constexpr std::array command_actions{Action::left,       Action::right,     Action::about,
                                     Action::save,       Action::restore,   Action::pitch_up,
                                     Action::pitch_down, Action::roll_left, Action::roll_right};

std::string_view commands_of(const LSystem& system) {
  return command_names.substr(0, count_if(system.alphabet, &Letter::is_command));
}

bool ever_does(const LSystem& system, std::initializer_list<Action> actions) {
  return any_of(actions, [&](Action one) { return !symbols_that(system, one).empty(); });
}

Symbol add_letter(LSystem& system, std::string_view name, Action action) {
  if (system.alphabet.size() == most_symbols + commands_of(system).size()) {
    throw Error("an L-system may have at most {} different symbols", most_symbols);
  }
  return system.alphabet.add({std::string(name), action, {Symbol(system.alphabet.size())}});
}

void check_brackets(const LSystem& system, const Word& word) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const Action action = system.alphabet[word[at]].action;
    if (action == Action::save) open.push_back(at + 1);
    if (action != Action::restore) continue;
    if (open.empty()) throw Error("the bracket ] at symbol {} closes nothing; add its [", at + 1);
    open.pop_back();
  }
  if (open.empty()) return;
  throw Error("the bracket [ at symbol {} is not closed; add its ]", open.back());
}

}  // namespace

LSystem::LSystem(Commands commands) {
  const std::size_t count = commands == Commands::plane ? plane_commands : command_names.size();
  for (std::size_t i = 0; i < count; ++i) {
    add_letter(*this, command_names.substr(i, 1), command_actions.at(i));
  }
}

Action usual_action(std::string_view name) {
  if (name.starts_with('F') || name.starts_with('G')) return Action::draw;
  return name == "f" ? Action::move : Action::none;
}

std::string packed(std::string_view typed) {
  constexpr std::u32string_view spaces =
      U" \t\n\v\f\r\u00A0\u2002\u2003\u2009\u200A\u200B\u202F\u3000\uFEFF";
  constexpr std::u32string_view dashes = U"\u2010\u2011\u2012\u2013\u2014\u2212";
  const std::string composed = normalized(typed);
  std::string text;
  for (std::string_view rest = composed; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (!has(spaces, character)) append_character(text, has(dashes, character) ? U'-' : character);
  }
  return text;
}

Symbol leading_symbol(const LSystem& system, std::string_view text) {
  Symbol longest;
  std::size_t length = 0;
  for (const Symbol symbol : system.alphabet.indices()) {
    const std::string& name = system.alphabet[symbol].name;
    if (name.size() <= length || !text.starts_with(name)) continue;
    longest = symbol;
    length = name.size();
  }
  return longest;
}

Symbol declare_symbol(LSystem& system, std::string_view name) {
  const std::string tidy = packed(name);
  const std::string_view commands = commands_of(system);
  if (tidy.empty() || tidy.find_first_of(commands) != std::string::npos) {
    std::string spaced;
    for (const char command : commands) spaced += {command, ' '};
    throw Error(
        "{} cannot name a symbol, because spaces are ignored and {}are commands; use letters",
        in_quotes(name), spaced);
  }
  const Symbol known = symbol_named(system, tidy);
  return known.valid() ? known : add_letter(system, tidy, Action::none);
}

Word tokenize(LSystem& system, std::string_view text) {
  const std::string tidy = packed(text);
  const std::size_t used = total_length(system);
  Word word;
  for (std::string_view rest = tidy; !rest.empty();) {
    if (used + word.size() >= most_system_length) {
      throw Error("the axiom and rules together are longer than the limit of {} symbols",
                  grouped(most_system_length));
    }
    if (const Symbol known = leading_symbol(system, rest); known.valid()) {
      rest.remove_prefix(system.alphabet[known].name.size());
      word.push_back(known);
      continue;
    }
    std::string character;
    append_character(character, take_character(rest));
    word.push_back(add_letter(system, character, Action::none));
  }
  check_brackets(system, word);
  return word;
}

void set_rule(LSystem& system, Symbol symbol, Word successor) {
  system.alphabet[symbol].successor = std::move(successor);
  system.alphabet[symbol].has_rule = true;
}

std::vector<Choice> outcomes_of(const Letter& letter) {
  return letter.choices.empty() ? std::vector<Choice>{{1, letter.successor}} : letter.choices;
}

std::size_t total_length(const LSystem& system) {
  std::size_t length = system.axiom.size();
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) length += letter.successor.size();
    for (const Choice& choice : letter.choices) length += choice.successor.size();
  }
  return length;
}

PerSymbol<bool> reached(const LSystem& system) {
  PerSymbol<bool> seen(system.alphabet.size());
  for (Word waiting = system.axiom; !waiting.empty();) {
    const Symbol symbol = waiting.back();
    waiting.pop_back();
    if (seen[symbol]) continue;
    seen[symbol] = true;
    for (const Choice& one : outcomes_of(system.alphabet[symbol])) append(waiting, one.successor);
  }
  return seen;
}

Word rewritten_symbols(const LSystem& system) {
  return symbols_where(system, [&](Symbol symbol) { return system.alphabet[symbol].has_rule; });
}

Symbol symbol_named(const LSystem& system, std::string_view name) {
  const auto position = position_of(system.alphabet, name, &Letter::name);
  return position ? Symbol(*position) : Symbol();
}

Word symbols_that(const LSystem& system, Action action) {
  const PerSymbol<bool> occurs = reached(system);
  return symbols_where(
      system, [&](Symbol one) { return occurs[one] && system.alphabet[one].action == action; });
}

bool leaves_plane(const LSystem& system) {
  return ever_does(system,
                   {Action::pitch_up, Action::pitch_down, Action::roll_left, Action::roll_right});
}

bool uses_angle(const LSystem& system) {
  return ever_does(system, {Action::left, Action::right}) || leaves_plane(system);
}

PerSymbol<bool> leading_to(const LSystem& system, Action action) {
  PerSymbol<bool> leads(system.alphabet.size());
  const auto is_known = [&](Symbol symbol) -> bool { return leads[symbol]; };
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Symbol symbol : system.alphabet.indices()) {
      const Letter& letter = system.alphabet[symbol];
      if (is_known(symbol)) continue;
      if (letter.action != action && none_of(letter.successor, is_known)) continue;
      leads[symbol] = true;
      changed = true;
    }
  }
  return leads;
}

std::string spell(const LSystem& system, const Word& word) {
  return total_of(word,
                  [&](Symbol one) -> const std::string& { return system.alphabet[one].name; });
}

Word rewrite(const LSystem& system, const Word& word) {
  Word next;
  for (const Symbol symbol : word) append(next, system.alphabet[symbol].successor);
  return next;
}

std::vector<std::string> spell_generations(const LSystem& system, std::size_t last) {
  const PerSymbol<std::size_t> successor_bytes(mapped(
      system.alphabet, [&](const Letter& one) { return spell(system, one.successor).size(); }));
  Word word = system.axiom;
  std::vector<std::string> strings{spell(system, word)};
  for (std::size_t bytes = strings.front().size(); strings.size() <= last;) {
    for (const Symbol symbol : word) bytes += successor_bytes[symbol];
    if (bytes > most_spelled_bytes) break;
    word = rewrite(system, word);
    strings.push_back(spell(system, word));
  }
  return strings;
}

GrowthMatrix growth_matrix(const LSystem& system) {
  const PerSymbol<bool> occurs = reached(system);
  const PerSymbol<bool> drawing = leading_to(system, Action::draw);
  GrowthMatrix matrix;
  for (const Symbol symbol : system.alphabet.indices()) {
    if (!occurs[symbol] || !drawing[symbol]) continue;
    auto& row = matrix[symbol];
    for (const Symbol part : system.alphabet[symbol].successor) {
      if (drawing[part]) ++row[part];
    }
  }
  return matrix;
}

std::vector<Rational> segment_counts(const LSystem& system, std::size_t last) {
  const GrowthMatrix matrix = growth_matrix(system);
  PerSymbol<Rational> present(system.alphabet.size());
  for (const Symbol symbol : system.axiom) present[symbol] += 1;
  std::vector<Rational> counts(last + 1);
  for (Rational& count : counts) {
    PerSymbol<Rational> next(present.size());
    for (const auto& [symbol, row] : matrix) {
      spend(4 * row.size());
      if (system.alphabet[symbol].action == Action::draw) count += present[symbol];
      for (const auto& [part, times] : row) next[part] += times * present[symbol];
    }
    present = std::move(next);
  }
  return counts;
}

}  // namespace showwork::lsystems
