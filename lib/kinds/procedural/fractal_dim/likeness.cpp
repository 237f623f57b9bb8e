#include "kinds/procedural/fractal_dim/likeness.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "kinds/procedural/fractal_dim/turtle.hpp"
#include "marking/judges/judges.hpp"

namespace showwork::fractal_dim {
namespace {

/// A segment of a rule, and the degrees to the left after it: above -180 and up to 180.
struct Leg {
  std::string name;
  Rational turn;
};

using Legs = std::vector<Leg>;

/// The turn before the first segment is counted with the one after the last, which it follows in
/// the next generation.
Legs legs_of(const LSystem& system, Symbol symbol) {
  Legs legs;
  Rational lead;
  for (const Symbol part : system.alphabet[symbol].successor) {
    const Letter& letter = system.alphabet[part];
    if (is_turn(letter.action)) {
      (legs.empty() ? lead : legs.back().turn) += turn_of(letter.action, system.angle).rational();
    } else {
      legs.push_back({letter.name});
    }
  }
  if (!legs.empty()) legs.back().turn += lead;
  for (Leg& leg : legs) leg.turn = 180 - within_circle(180 - leg.turn);
  return legs;
}

bool ever_turns(const Legs& legs) {
  return std::ranges::any_of(legs, [](const Leg& leg) { return leg.turn != 0; });
}

Text turn_text(const Rational& degrees) {
  if (degrees == 0) return "no turn";
  if (degrees == 180) return "a reversal";
  return compose("${}°$ to the {}", as_written(abs(degrees)), degrees > 0 ? "left" : "right");
}

/// `at` is the first leg in which they differ.
Text correction(const Legs& given, const Legs& right, std::size_t at) {
  if (at >= std::min(given.size(), right.size())) {
    return compose("the generator has {}, and this rule has {}", amount(right.size(), "segment"),
                   given.size());
  }
  if (given[at].name != right[at].name) {
    return compose("it should be {}, not {}", code(right[at].name), code(given[at].name));
  }
  if (at + 1 == given.size() && at + 1 == right.size()) {
    return compose(
        "for the turtle to end on the heading that it starts with, the turns before the first "
        "segment and after the last should come to {}; yours come to {}",
        turn_text(right[at].turn), turn_text(given[at].turn));
  }
  if (at + 1 == given.size() || at + 1 == right.size()) return correction(given, right, at + 1);
  return compose("what follows it should be {}, not {}", turn_text(right[at].turn),
                 turn_text(given[at].turn));
}

Likeness compare(const Legs& given, const Legs& right) {
  static const Shape shape = shape::list(shape::text());
  const auto as_value = [](const Leg& leg) { return leg.name + " " + leg.turn.to_string(); };
  const Judgement judgement = judge::sequence()(list_of(given, as_value), list_of(right, as_value),
                                                {shape, Precision(), Rational()});
  if (!judgement.fault) return {1};
  const std::size_t first = *judgement.first_error;
  return {ever_turns(given) || !ever_turns(right) ? judgement.credit : 0,
          Fault{.place = compose("segment {}", first),
                .correction = correction(given, right, first - 1),
                .hint = "from here on the rule does not draw the curve"}};
}

/// The key's legs for one rule, under the student's names.
Legs renamed_legs(const LSystem& key, Symbol symbol, const LSystem& own, const Word& roles) {
  const Word symbols = rewritten_symbols(key);
  Legs legs = legs_of(key, symbol);
  for (Leg& leg : legs) {
    const auto rule = std::ranges::find(symbols, symbol_named(key, leg.name)) - symbols.begin();
    if (roles[rule].valid()) leg.name = own.alphabet[roles[rule]].name;
  }
  return legs;
}

}  // namespace

Likeness likeness(const LSystem& own, const Word& roles, const LSystem& key) {
  const Word symbols = rewritten_symbols(key);
  Likeness whole;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    Likeness rule;
    if (roles[i].valid() && own.alphabet[roles[i]].has_rule) {
      rule = compare(legs_of(own, roles[i]), renamed_legs(key, symbols[i], own, roles));
      if (rule.fault) {
        rule.fault->place =
            compose("the rule for {}, {}", code(own.alphabet[roles[i]].name), rule.fault->place);
      }
    } else {
      rule.fault =
          plain_fault(compose("there is no rule for {}", code(key.alphabet[symbols[i]].name)));
    }
    whole.share += rule.share / symbols.size();
    if (!whole.fault) whole.fault = std::move(rule.fault);
  }
  return whole;
}

Rational widest_angle(const LSystem& key) {
  Rational divisor;
  for (const Leg& leg : legs_of(key, key.axiom.front())) {
    if (leg.turn != 180) divisor = gcd(divisor, leg.turn);
  }
  return divisor;
}

}  // namespace showwork::fractal_dim
