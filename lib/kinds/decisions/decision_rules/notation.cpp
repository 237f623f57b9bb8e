// Rules as text: how we write them, and the many ways that students do.

#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

/// The words and symbols of a rule. A name that contains one must be quoted. A dash may be a "not"
/// or a bullet.
// clang-format off
constexpr auto rule_signs = std::to_array<SignSpelling>({
    {"if", '?'}, {"when", '?'}, {"then", '>'}, {"do", '>'}, {"return", '>'}, {"->", '>'}, {"=>", '>'},
    {"and", '&'}, {"but", '&'}, {"&", '&'}, {"∧", '&'}, {"^", '&'},
    {"or", '|'}, {"|", '|'}, {"∨", '|'},
    {"not", '!'}, {"!", '!'}, {"~", '!'}, {"¬", '!'}, {"-", '-'}, {"neither", 'N'}, {"nor", 'n'},
    {"=", '='}, {"is", '='}, {"!=", '#'}, {"true", 'T'}, {"yes", 'T'}, {"false", 'F'}, {"no", 'F'},
    {"always", '*'}, {"else", 'E'}, {"otherwise", 'E'},
    {"(", '('}, {")", ')'}, {":", ':'}, {",", ','}, {";", ';'}, {".", ';'},
});
// clang-format on

/// A condition as the cases in which it holds.
using Cases = std::vector<Facts>;

/// Multiplying out the `or`s can make far more conditions than the student wrote.
void spend_to_copy(const Facts& facts) {
  constexpr std::size_t steps_per_entry = 150;
  spend(steps_per_entry);
  for (const auto& [fact, value] : facts) spend(steps_per_entry + fact.size());
}

/// Returns false if they contradict each other.
bool add_to(Facts& facts, const Facts& more) {
  spend_to_copy(more);
  return all_of(more, [&](auto& fact) { return facts.insert(fact).first->second == fact.second; });
}

Cases either(Cases first, const Cases& second) {
  std::ranges::for_each(second, spend_to_copy);
  append(first, second);
  return first;
}

Cases both(Cases first, const Cases& second) {
  Cases product;
  for (Facts& facts : first) {
    for (const Facts& more : second) {
      // The last takes the original, so that a long run of "and" copies nothing.
      const bool is_last = &more == &second.back();
      if (!is_last) spend_to_copy(facts);
      Facts merged = is_last ? std::exchange(facts, {}) : facts;
      if (add_to(merged, more)) product.push_back(std::move(merged));
    }
  }
  return product;
}

/// "Rule 2", "R2", "2".
bool is_rule_number(std::string_view typed) {
  const std::string word = fold_case(strip(typed, "0123456789"));
  return is_digit(typed.back()) && (word.empty() || word == "r" || word == "rule");
}

/// Removes a prime from the end of `typed`, unless it closes a pair of quotes.
bool drop_prime(std::string_view& typed) {
  if (typed.starts_with('\'') || typed.starts_with("‘")) return false;
  for (const std::string_view prime : {"'", "’", "′"}) {
    if (typed == prime || !typed.ends_with(prime)) continue;
    typed.remove_suffix(prime.size());
    return true;
  }
  return false;
}

///     rule  = ["if"] any "then" action | "always" action | action "if" any
///     any   = all {"or" all}
///     all   = one {"and" one}
///     one   = "not" one | "(" any ")" | "neither" one {"nor" one} | "true" | "false"
///           | fact ["is" ["not"] value]
struct RuleReader {
  Rules read() && {
    while (next().sign != end) {
      if (!take(";,")) read_rule();
    }
    return std::move(rules);
  }

  static constexpr char end = '$';

  /// A rule may go on over several lines.
  const Lexeme& next() {
    while (lexemes[position].sign == '\n') ++position;
    return lexemes[position];
  }

  bool take(std::string_view signs) {
    if (!has(signs, next().sign)) return false;
    ++position;
    return true;
  }

  [[noreturn]] void refuse(const std::string& why) { throw Misreading(next().typed, why); }

  [[noreturn]] void expect(std::string_view needed) {
    const auto [sign, typed] = next();
    if (sign == end) throw Misreading(typed, "{} is missing at the end", needed);
    if (sign != 'E') throw Misreading(typed, "{} must come before {}", needed, in_quotes(typed));
    throw Misreading(typed,
                     "rules have no order, so {} cannot be used; give each rule its own conditions",
                     in_quotes(typed));
  }

  std::string take_name(std::string_view needed) {
    if (!next().is_name()) expect(needed);
    return lexemes[position++].name();
  }

  /// As in `Eat()` and `Eat (leaf 1)`. `Eat (Sleep)` is two answers.
  void skip_note() {
    if (lexemes[position].sign != '(') return;
    const Lexeme& note = lexemes[position + 1];
    if (note.is_name() && terms.find(note.name()) != nullptr) return;
    const std::size_t close = position + (note.is_name() ? 2 : 1);
    if (lexemes[close].sign == ')') position = close + 1;
  }

  /// As in `R2:`, `Rule 2.`, `(2)` and `b)`.
  void skip_label() {
    const bool opens = next().sign == '(';
    const std::size_t at = position + (opens ? 1 : 0);
    const Lexeme& label = lexemes[at];
    if (!label.is_name() || terms.find(label.name()) != nullptr) return;
    const char after = lexemes[at + 1].sign;
    const bool is_number = is_rule_number(label.typed);
    const bool is_stopped = !opens && is_number && (after == ':' || after == ';');
    if (is_stopped || (after == ')' && (is_number || !opens))) position = at + 2;
  }

  void read_rule() {
    skip_label();
    if (take("-") && next().sign != '?') {
      refuse(R"(the dash before this could be a bullet or a "not"; begin with "if")");
    }
    std::optional<std::string> action;
    if (next().is_name() && lexemes[position + 1].sign == '?') action = take_name("an action");
    Cases cases(1);
    if (!take("*")) {
      take("?");
      cases = any(false, 0);
      const bool as_in_c = lexemes[position - 1].sign == ')' && next().is_name();
      if (!action && !as_in_c && !take(">:")) expect(R"("then")");
    }
    if (!action) {
      while (take(">:")) continue;
      action = take_name("an action");
      skip_note();
    }
    for (const Facts& facts : cases) {
      Rule& rule = rules.emplace_back(Rule{.action = *action});
      for (const auto& [fact, value] : facts) rule.when.push_back({fact, value});
    }
  }

  // A negation is carried down to the facts, by De Morgan's laws.

  Cases any(bool negated, std::size_t depth) {
    Cases cases = all(negated, depth);
    while (take("|")) cases = (negated ? both : either)(std::move(cases), all(negated, depth));
    return cases;
  }

  Cases all(bool negated, std::size_t depth) {
    Cases cases = one(negated, depth);
    while (take("&,")) {
      // As in "if A, and B, then C".
      take("&");
      if (next().sign == '>' || next().sign == '|' || next().sign == end) break;
      cases = (negated ? either : both)(std::move(cases), one(negated, depth));
    }
    return cases;
  }

  Cases one(bool negated, std::size_t depth) {
    while (take("!-") || take_no()) negated = !negated;
    if (depth > limits::nesting) refuse("the brackets here are nested too deeply");
    if (take("N")) {
      Cases cases = one(!negated, depth + 1);
      const auto combine = negated ? either : both;
      while (take("n")) cases = combine(std::move(cases), one(!negated, depth + 1));
      return cases;
    }
    if (take("T")) return Cases(negated ? 0 : 1);
    if (take("F")) return Cases(negated ? 1 : 0);
    if (take("(")) {
      Cases cases = any(negated, depth + 1);
      if (!take(")")) expect(R"-(")")-");
      return cases;
    }
    const auto [fact, value] = condition_named(take_name("a fact"));
    return {Facts{{fact, (stated_value() == value) != negated}}};
  }

  /// Takes the "no" of "no Prey".
  bool take_no() {
    return fold_case(next().typed) == "no" && lexemes[position + 1].is_name() && take("F");
  }

  /// A name may contain its own "not": `NotHungry`, `not_hungry`, `Hungry'`.
  Condition condition_named(std::string_view typed) const {
    bool value = true;
    while (terms.find(typed) == nullptr && drop_prime(typed)) value = !value;
    const bool has_not = terms.find(typed) == nullptr && fold_case(typed).starts_with("not");
    const std::string rest(has_not ? strip(typed.substr(3), "_-") : "");
    if (has_not && terms.find(rest) != nullptr) return {rest, !value};
    return {std::string(typed), value};
  }

  /// The value in "= false" or "is not true" after a fact; true if none is given.
  bool stated_value() {
    bool equal = take("=");
    if (!equal && !take("#")) return true;
    if (take("!")) equal = !equal;
    const std::string word = fold_case(next().typed);
    const bool yes = next().sign == 'T' || word == "t" || word == "1";
    if (!yes && next().sign != 'F' && word != "f" && word != "0") expect("true or false");
    ++position;
    return yes == equal;
  }

  /// The last is `end`.
  const std::vector<Lexeme>& lexemes;
  const Vocabulary& terms;
  std::size_t position = 0;
  Rules rules;
};

}  // namespace

std::optional<Value> read_rules(Reader& in) {
  const Vocabulary& terms = in.lexicon().labels;
  const Token* start = in.position();
  std::vector<Lexeme> lexemes = take_lexemes(in, rule_signs);
  const std::string_view text = in.typed_since(start);
  const auto marks_a_rule = [](const Lexeme& one) { return is_word_in({&one.sign, 1}, "? > * E"); };
  const auto is_unknown = [&](const Lexeme& one) {
    return one.is_name() && !is_rule_number(one.typed) && terms.find(one.name()) == nullptr;
  };
  // "Hungry: Eat" is a rule, and "Note: unsure" is not.
  const bool is_prose = none_of(lexemes, marks_a_rule) && any_of(lexemes, is_unknown);
  if (lexemes.empty() || is_prose) return std::nullopt;
  lexemes.push_back({RuleReader::end, text.substr(text.size())});
  try {
    const WorkMeter meter;
    return to_value(RuleReader{lexemes, terms}.read());
  } catch (const TooMuchWork&) {
    throw Misreading(text, R"(these rules have too many cases to read; use fewer "or"s)");
  }
}

Text conditions_text(const Conditions& conditions) {
  const auto text = [](const Condition& condition) {
    return Text(condition.value ? "" : "not ") + written_name(condition.name, rule_signs);
  };
  return joined(each(conditions, text), " and ");
}

Text rule_text(const Rule& rule) {
  const Text action = written_name(rule.action, rule_signs);
  if (rule.when.empty()) return "always " + action;
  return compose("if {} then {}", conditions_text(rule.when), action);
}

}  // namespace showwork::decision_rules
