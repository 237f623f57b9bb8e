// The ways that students write rules and strings.

#include "kinds/procedural/fractal_dim/marking.hpp"

namespace showwork::fractal_dim {
namespace {

/// `FL` for `F_L` or `F_{L}`, and otherwise the same as `packed`.
std::string without_subscripts(std::string_view typed) {
  return without(packed(typed), [](char c) { return c == '_' || c == '{' || c == '}'; });
}

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), to_upper);
  return text;
}

/// Whether a long dash is one minus sign, or two that a word processor has joined.
constexpr Doubt joined_dashes{.is_convention = true};

/// Whether a word is English, and not symbols such as `fl`.
bool is_prose(const Reader& in) {
  const auto& [sort, spaced, word, typed] = in.peek();
  if (!in.peek().is_word() || word.size() < 2 || typed.substr(1) != word.substr(1)) return false;
  const bool is_long = word.size() > 3 && spaced && word.find_first_of("fg") != 0;
  return in.at_harmless() || casts_doubt(in.peek()) || (is_long && !in.at_name());
}

/// Takes a string of symbols, up to one of `ends` or to a remark.
std::string take_symbols(Reader& in, std::string_view ends) {
  if (in.peek().is_quoted() && in.take_next()) return in.previous().text;
  std::string symbols;
  for (; !in.done() && !in.at(ends) && !is_prose(in); in.skip()) {
    const Token& token = in.peek();
    const Token& next = in.peek(1);
    const bool is_remark = in.at("#") || (in.at("(") && next.is_word() && next.text.size() > 2);
    if ((is_remark && token.spaced) || (in.at(".") && (next.spaced || next.is("\n")))) break;
    if (token.is_number() && in.follows("( + -") && in.lexicon().names.names().empty()) {
      throw Misreading(token.typed, "a rule has no numbers; repeat + or - for a larger turn");
    }
    const bool is_long_dash = token.typed == "–" || token.typed == "—";
    symbols += is_long_dash && in.choose(joined_dashes) == 1 ? "--" : token.typed;
  }
  return symbols;
}

/// Takes `Generation 2:`, `n = 2:` or `axiom:`. `last` is the number of the generation before.
void take_generation(Reader& in, std::optional<std::uint64_t>& last) {
  if (in.take_any("axiom start ω", ": =")) return;
  Reader heading = in;
  while (heading.take_any("n gen generation iteration iter step level stage order g l s _ = (")) {
    if (heading.at_name()) break;
  }
  const auto number = heading.peek().is_whole() ? whole_number(heading.peek().text) : std::nullopt;
  if (!number || !heading.peek(1).is_any(": = ) . ->")) return;
  if (last && *number != *last + 1) {
    heading.refuse(
        "the generations are not numbered in order, so one may be missing or out of place");
  }
  last = number;
  in.move_to(heading.position() + 2);
}

/// Takes a line of a whole grammar that is not a rule: `axiom: F`, `V = {F, +, -}`, `+: turn left`.
bool take_setting(Reader& in) {
  const bool is_legend = in.at("+ -", "means is : = turns") && in.up_to("\n ;").finds("left right");
  if (is_legend || in.at("v alphabet variables constants", "= :")) {
    return none_of(in.take_up_to("\n ;").rest(), is_hedge);
  }
  const bool is_axiom = in.take_any("axiom start initiator ω", "= : ->") || in.take("axiom");
  return is_axiom && !take_symbols(in, "\n ; ,").empty();
}

/// `F -> F+F`, `P = {F -> F+F}` or a setting, as a record of rules.
std::optional<Value> read_rule(Reader& in) {
  if (in.peek(2).is("{") && in.take_any("p", "=")) return read_rules(in);
  if (in.attempt(take_setting)) return Record();
  if (Reader title = in; title.take_own_title() && title.take(":")) in = title;
  // In `p1: F -> F+F`, the label only numbers the rule.
  const bool is_numbered = in.peek().is_word() && in.peek(1).is_whole() && in.peek(2).is_any(": =");
  if (is_numbered && in.up_to("\n").finds("->")) in.skip(3);
  in.skip_any("replace each every");
  const std::string symbol = take_symbols(in, "-> => := : = \n , ;");
  const bool has_sign = in.take_any("-> => := : = becomes with by") || in.take_phrase("goes to");
  if (symbol.empty() || !has_sign) return in.needs("a rule such as F -> F+F");
  const std::string successor = take_symbols(in, "\n , ; ->");
  if (successor.empty() && !in.previous().is_quoted()) return in.needs("the rest of the rule");
  return Record{{symbol, successor}};
}

std::optional<Value> read_rule_list(Reader& in) {
  const Items items = read_items(in, in.shape(), read_rule).value_or(Items());
  Record rules;
  for (const Value& some : items.values) append(rules, some.record());
  return rules.empty() ? std::nullopt : std::optional<Value>(rules);
}

/// Every symbol with a rule draws, whatever its name. But if an F has no rule or an empty one, then
/// the other symbols only position it.
void choose_actions(LSystem& system) {
  const bool others_steer = any_of(system.alphabet, [](const Letter& letter) {
    return usual_action(letter.name) == Action::draw &&
           (!letter.has_rule || letter.successor.empty());
  });
  for (Letter& letter : system.alphabet) {
    if (letter.is_command()) continue;
    letter.action = letter.has_rule && !others_steer ? Action::draw : usual_action(letter.name);
  }
}

/// Whether a string seems to have been rewritten already. It is not compared with a later
/// generation, as a reading must give no answer away.
bool is_past_axiom(const LSystem& system, const std::string& typed) {
  const std::string axiom = spell(system, system.axiom);
  const auto is_turn = [](char c) { return c == '+' || c == '-'; };
  const bool has_copies = typed.find(axiom) != typed.rfind(axiom);
  return has_copies || count_if(typed, is_turn) > count_if(axiom, is_turn);
}

}  // namespace

std::optional<Value> read_rules(Reader& in) {
  if (in.at("{")) return in.in_brackets(read_rule_list);
  if (auto rules = in.attempt(read_rule_list)) return rules;
  // With only one symbol, its rule needs no left side.
  if (has(in.field().example, '\n') || !in.at("f")) return std::nullopt;
  const std::string alone = take_symbols(in, "\n , ; -> = :");
  if (alone.size() <= 2 || in.starts_line()) return std::nullopt;
  return Record{{"F", alone}};
}

std::optional<Value> read_strings(const LSystem& system, Reader& in) {
  const auto is_symbol = [&](const char* sign) { return in.lexicon().names.find(sign) != nullptr; };
  List strings;
  std::optional<std::uint64_t> last;
  for (; !in.done(); in.take_any("\n , ; -> =>")) {
    if (in.take("•") || take_prose(in)) continue;
    take_generation(in, last);
    const Token* start = in.position();
    std::string symbols = take_symbols(in, is_symbol("=") ? "\n , ;" : "\n , ; -> => =");
    if (in.position() == start) break;
    // Brackets may show which symbol each part came from.
    if (!is_symbol("(")) std::erase_if(symbols, [](char c) { return c == '(' || c == ')'; });
    if (strings.empty() && last == 0U && is_past_axiom(system, packed(symbols))) {
      throw Misreading(start->typed, "generation 0 is the axiom, so these numbers may be too low");
    }
    strings.emplace_back(std::move(symbols));
    while (in.attempt(take_note, strings.back())) continue;
    if (!in.at("\n , ; -> =>")) break;
  }
  return strings.empty() ? std::nullopt : std::optional<Value>(strings);
}

Value tidy_rules(const Value& rules) {
  constexpr std::size_t most_lines = 100;
  if (rules.record().size() > most_lines) return rules;
  Record tidy;
  for (const Member& written : rules.record()) {
    Member rule{without_subscripts(written.key), without_subscripts(written.value.text())};
    const bool keeps_a_turn = (rule.key == "+" || rule.key == "-") && rule.value.text() == rule.key;
    if (!keeps_a_turn) tidy.push_back(std::move(rule));
  }
  const auto successors =
      total_of(tidy, [](const Member& rule) { return rule.value.text() + '\n'; });
  const auto recurs = [&](const Member& rule) { return successors.find(rule.key) != nowhere; };
  if (any_of(tidy, recurs)) return tidy;
  // As in `f -> F+F`, where both letter cases mean the same symbol.
  for (Member& rule : tidy) rule = {in_capitals(rule.key), in_capitals(rule.value.text())};
  return tidy;
}

LSystem own_system(const Rules& rules, const LSystem& key) {
  constexpr std::size_t most_rules = 8;
  if (rules.empty()) throw Error("there is no rule");
  if (rules.size() > most_rules) throw Error("there may be at most {} rules", most_rules);
  LSystem system;
  for (const auto& rule : rules) declare_symbol(system, rule.name);
  // With a rule for FL, an FR that lacks its own is still one symbol, and not F and R.
  if (has(rules, spell(key, key.axiom), &Named<std::string>::name)) {
    for (const Symbol symbol : rewritten_symbols(key)) {
      const std::string& name = key.alphabet[symbol].name;
      const auto uses_it = [&](const auto& rule) { return rule.value.find(name) != nowhere; };
      if (any_of(rules, uses_it)) declare_symbol(system, name);
    }
  }
  for (const auto& [name, rule] : rules) {
    const Symbol symbol = declare_symbol(system, name);
    if (system.alphabet[symbol].has_rule) throw Error(in_quotes(name) + " has two rules");
    set_rule(system, symbol, tokenize(system, rule));
  }
  choose_actions(system);
  return system;
}

Value tidy_strings(const LSystem& system, const Value& strings) {
  const auto has_subscript = [](auto& one) { return one.name.find_first_of("_{}") != nowhere; };
  const auto tidy = any_of(system.alphabet, has_subscript) ? packed : without_subscripts;
  return list_of(strings.list(), [&](const Value& item) { return tidy(item.text()); });
}

}  // namespace showwork::fractal_dim
