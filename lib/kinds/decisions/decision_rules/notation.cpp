// The many ways that students write rules.

#include "kinds/decisions/decision_rules/kind.hpp"

namespace showwork::decision_rules {
namespace {

constexpr std::string_view then_signs = "then do return -> =>";
constexpr std::string_view and_signs = "and but & ∧ ^";
constexpr std::string_view not_signs = "not ! ~ ¬";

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

std::optional<std::string> take_term(Reader& in) {
  return take_free_name(in, [](const Reader& at) { return at_sign(at, rule_signs); });
}

/// "Rule 2", "R2", "2".
bool is_rule_number(std::string_view typed) {
  const std::string word = fold_case(strip(typed, "0123456789"));
  return !typed.empty() && is_digit(typed.back()) &&
         (word.empty() || word == "r" || word == "rule");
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
    while (!at_end()) {
      if (!take("; . ,")) read_rule();
    }
    return std::move(rules);
  }

  /// A rule may go on over several lines.
  bool at_end() {
    in.skip_any("\n");
    return in.done();
  }
  bool at(std::string_view signs) { return !at_end() && at_sign(in, signs); }
  bool is_known(std::string_view name) const { return terms.find(name) != nullptr; }
  bool take(std::string_view signs) { return at(signs) && in.take_next(); }

  /// As in "If Hungry, eat."
  bool at_last_term() const {
    Reader rest = in;
    return in.follows(",") && take_term(rest) &&
           (rest.done() || rest.at(".") || rest.at("\n", "if when"));
  }

  [[noreturn]] void expect(std::string_view needed) {
    if (at_end()) in.refuse(fmt::format("{} is missing at the end", needed));
    const std::string next = in_quotes(in.here());
    if (!at("else otherwise")) in.refuse(fmt::format("{} must come before {}", needed, next));
    in.refuse("rules have no order, so " + next +
              " cannot be used; give each rule its own conditions");
  }

  std::string take_name(std::string_view needed) {
    const auto name = at_end() ? std::nullopt : take_term(in);
    if (!name) expect(needed);
    return *name;
  }

  /// As in `R2:`, `Rule 2.`, `(2)` and `b)`.
  bool take_label(Reader& line) const {
    const bool opens = line.take("(");
    const auto label = take_term(line);
    if (!label || is_known(*label)) return false;
    if (!is_rule_number(*label)) return !opens && line.take(")");
    return line.take_any(opens ? ")" : ") : . ;");
  }

  void read_rule() {
    in.attempt([&](Reader& line) { return take_label(line); });
    if (take("-") && !at("if when")) {
      in.refuse(R"(the dash before this could be a bullet or a "not"; begin with "if")");
    }
    std::optional<std::string> action = in.attempt([](Reader& line) {
      const auto name = take_term(line);
      return at_sign(line, "if when") ? name : std::nullopt;
    });
    Cases cases(1);
    if (!take("always")) {
      take("if when");
      cases = any(false, 0);
      const bool as_in_c =
          in.position()[in.starts_line() ? -2 : -1].is(")") && !at_end() && !at(rule_signs);
      if (!action && !as_in_c && !at_last_term() && !take(then_signs) && !take(":")) {
        expect(R"("then")");
      }
    }
    if (!action) {
      while (take(then_signs) || take(":")) continue;
      action = take_name("an action");
      // As in `Eat()` and `Eat (leaf 1)`. `Eat (Sleep)` is two answers.
      in.in_brackets([&](Reader& note) { return !is_known(take_term(note).value_or("")); });
    }
    for (const Facts& facts : cases) {
      Rule& rule = rules.emplace_back(Rule{.action = *action});
      for (const auto& [fact, value] : facts) rule.when.push_back({fact, value});
    }
  }

  // A negation is carried down to the facts, by De Morgan's laws.

  Cases any(bool negated, std::size_t depth) {
    Cases cases = all(negated, depth);
    while (take("or | ∨")) cases = (negated ? both : either)(std::move(cases), all(negated, depth));
    return cases;
  }

  Cases all(bool negated, std::size_t depth) {
    Cases cases = one(negated, depth);
    while (take(and_signs) || take(",")) {
      // As in "if A, and B, then C".
      take(and_signs);
      if (at(then_signs) || at("or | ∨") || at_end() || at_last_term()) break;
      cases = (negated ? either : both)(std::move(cases), one(negated, depth));
    }
    return cases;
  }

  Cases one(bool negated, std::size_t depth) {
    while (take(not_signs) || take("-") || take_no()) negated = !negated;
    if (depth > limits::nesting) in.refuse("the brackets here are nested too deeply");
    if (take("neither")) {
      Cases cases = one(!negated, depth + 1);
      const auto combine = negated ? either : both;
      while (take("nor")) cases = combine(std::move(cases), one(!negated, depth + 1));
      return cases;
    }
    if (take("true yes")) return Cases(negated ? 0 : 1);
    if (take("false no")) return Cases(negated ? 1 : 0);
    if (take("(")) {
      Cases cases = any(negated, depth + 1);
      if (!take(")")) expect(R"-(")")-");
      return cases;
    }
    const auto [fact, value] = condition_named(take_name("a fact"));
    // Several words that name nothing are more likely a remark than a wrong fact.
    if (has(fact, ' ') && !is_known(fact)) in.refuse(terms.unknown(fact));
    return {Facts{{fact, (stated_value() == value) != negated}}};
  }

  /// Takes the "no" of "no Prey".
  bool take_no() { return at("no") && in.after().sees(take_term) && in.take_next(); }

  /// A name may contain its own "not": `NotHungry`, `not_hungry`, `Hungry'`.
  Condition condition_named(std::string_view typed) const {
    bool value = true;
    while (!is_known(typed) && drop_prime(typed)) value = !value;
    const bool has_not = !is_known(typed) && fold_case(typed).starts_with("not");
    const std::string rest(has_not ? strip(typed.substr(3), "_-") : "");
    if (has_not && is_known(rest)) return {rest, !value};
    return {std::string(typed), value};
  }

  /// The value in "= false" or "is not true" after a fact; true if none is given.
  bool stated_value() {
    bool equal = take("= is");
    if (!equal && !take("!=")) return true;
    if (take(not_signs)) equal = !equal;
    const bool yes = take("true yes t 1");
    if (!yes && !take("false no f 0")) expect("true or false");
    return yes == equal;
  }

  Reader in;
  const Vocabulary& terms;
  Rules rules;
};

}  // namespace

std::optional<Value> read_rules(Reader& in) {
  const Vocabulary& terms = in.lexicon().labels;
  const std::vector<Token> tokens = take_notation(in, rule_signs);
  const Reader rules(tokens, in.field(), in.run());
  // "Hungry: Eat" is a rule, and "Note: unsure" is not.
  bool has_unknown = false;
  bool has_keyword = false;
  for (Reader all = rules; !all.done(); all.skip()) {
    const auto name = take_term(all);
    has_unknown |= name && !is_rule_number(*name) && terms.find(*name) == nullptr;
    has_keyword |= at_sign(all, then_signs) || at_sign(all, "if when always else otherwise");
  }
  if (rules.done() || (has_unknown && !has_keyword)) return std::nullopt;
  try {
    const WorkMeter meter;
    return to_value(RuleReader{rules, terms}.read());
  } catch (const TooMuchWork&) {
    rules.refuse(R"(these rules have too many cases to read; use fewer "or"s)");
  }
}

}  // namespace showwork::decision_rules
