#include "core/number/spelling.hpp"
#include "kinds/shared/lsystems/lsystem.hpp"

namespace showwork::lsystems {
namespace {

Symbol read_symbol(LSystem& system, Node name) {
  return name.blame([&] { return declare_symbol(system, name.name()); });
}

Word read_word(LSystem& system, Node text) {
  return text.blame([&] { return tokenize(system, text.text()); });
}

void read_actions(LSystem& system, Node names, Action action) {
  for (const Node name : names) {
    Letter& letter = system.alphabet[read_symbol(system, name)];
    name.require(letter.action == Action::none || letter.action == action,
                 R"({} is in both "draw" and "move"; keep it in one)", in_quotes(letter.name));
    letter.action = action;
  }
}

/// Fails at a rule that is never used, if its name is in the strings in another letter case.
void check_letter_case(const LSystem& system, Node rules) {
  const PerSymbol<bool> used = reached(system);
  // The symbols of the strings that have no rule; a space stands for each of the others.
  std::string constants;
  const auto add = [&](const Word& word) {
    for (const Symbol symbol : word) {
      constants += system.alphabet[symbol].has_rule ? " " : system.alphabet[symbol].name;
    }
    constants += ' ';
  };
  add(system.axiom);
  for (const Symbol symbol : rewritten_symbols(system)) {
    if (!used[symbol]) continue;
    for (const Choice& choice : outcomes_of(system.alphabet[symbol])) add(choice.successor);
  }
  for (const Node rule : rules) {
    const std::string name = packed(rule.key().name());
    const auto found = std::ranges::search(constants, name, {}, to_lower, to_lower);
    if (found.empty() || used[symbol_named(system, name)]) continue;
    rule.key().fail(
        "this rule is never used, because letter case matters and the strings have {}, not {}; "
        "write each symbol in one case",
        in_quotes({found.begin(), found.end()}), in_quotes(name));
  }
}

void read_choices(LSystem& system, Symbol symbol, Node choices) {
  const auto& keys = declared<ChoiceKeys>();
  set_rule(system, symbol, {});
  Rational total;
  for (const Node given : choices) {
    Choice choice{given[keys.p].rational(), read_word(system, given[keys.to])};
    total += choice.probability;
    system.alphabet[symbol].choices.push_back(std::move(choice));
  }
  if (total == 1) return;
  choices.fail(R"(these probabilities add up to {}, not 1; write a third as "1/3")",
               showwork::spell(total, {.decimals = true}));
}

}  // namespace

LSystem read_system(Node node, const SystemKeys& keys, Commands commands) {
  LSystem system(commands);
  // Every name is declared before any text is read, because the longest name that matches is used.
  for (const Node rule : node[keys.rules]) read_symbol(system, rule.key());
  const auto drawing = node.find(keys.draw);
  const auto moving = node.find(keys.move);
  if (drawing) read_actions(system, *drawing, Action::draw);
  if (moving) read_actions(system, *moving, Action::move);

  system.axiom = read_word(system, node[keys.axiom]);
  if (system.axiom.empty()) node[keys.axiom].fail(R"(the axiom is empty; give one such as "F")");
  for (const Node rule : node[keys.rules]) {
    const Symbol symbol = read_symbol(system, rule.key());
    rule.key().require(!system.alphabet[symbol].has_rule,
                       "this symbol already has a rule; keep one of the two");
    if (rule.is_list()) {
      read_choices(system, symbol, rule);
    } else {
      set_rule(system, symbol, read_word(system, rule));
    }
  }
  check_letter_case(system, node[keys.rules]);
  for (Letter& letter : system.alphabet) {
    const Action usual = usual_action(letter.name);
    const bool is_listed = (usual == Action::draw ? drawing : moving).has_value();
    if (letter.action == Action::none && !is_listed) letter.action = usual;
  }
  if (const auto angle = node.find(keys.angle)) {
    constexpr std::int64_t finest = 1'000'000'000'000'000;
    system.angle = angle->rational();
    if (angle->rational().denominator() <= finest) return system;
    angle->fail("this angle has more digits than the limit allows; round it to 15 decimal places");
  }
  node.require(!uses_angle(system),
               R"(the key "angle" is missing; add the angle by which + and - turn, in degrees)");
  return system;
}

}  // namespace showwork::lsystems
