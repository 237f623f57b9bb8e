#include <string>
#include <utility>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"

namespace showwork::fractal_dim {
namespace {

struct SystemKeys : KeySet {
  Key axiom = required("axiom", type::text(), "Generation 0.");
  Key rules = required("rules", type::map(type::text()).with_at_least(1),
                       "What each symbol becomes. + turns left, - right and | about; [ and ] save "
                       "and restore the turtle. Spaces are ignored, and the longest name wins.");
  Key angle = optional("angle", type::rational(), "The degrees that + and - turn.");
  Key draw = optional("draw", type::list(type::name()),
                      "The symbols that draw a step. By default, those that begin with F or G.");
  Key move = optional("move", type::list(type::name()),
                      "The symbols that take a step without drawing. By default, f.");
};

struct Keys : KeySet {
  Key copies = optional("copies", type::number().at_least(1),
                        "N: how many smaller copies of itself the figure is made of.");
  Key scale = optional("scale", type::number(), "The size of each copy, above 0 and below 1.");
  Key ratios =
      optional("ratios", type::list(type::number()).with_at_least(1).with_at_most(limits::ratios),
               "Instead: the scale of each copy, where they differ.");
  Key lsystem = optional("lsystem", type::object(declared<SystemKeys>()),
                         "Instead: rules, from which the copies and the scale are derived.");
  Key generator =
      optional("generator",
               type::list(type::tuple({type::number(), type::number()}).shown_as("[x, y]"))
                   .with_at_least(3)
                   .with_at_most(limits::generator_points),
               "Instead: the points of a curve's first generation, from which rules are derived.");
  Key sides = optional("sides", type::either({type::text(), type::list(type::text())}),
                       "An L or R for each segment of the generator, for a curve with an FL and an "
                       "FR, which is FL walked backwards.");
  Key generations =
      defaulted("generations", type::integer().at_least(0).at_most(limits::generations), "2",
                "The last generation to spell out.");
};

Ratio read_ratio(Node node) {
  const Number value = node.number();
  if (value > 1) {
    node.fail(
        fmt::format("a scale must be below 1, as a copy is smaller than the whole; did you "
                    "mean {}?",
                    spell(1 / value, {.ascii = true})));
  }
  if (value <= 0 || value == 1) node.fail("a scale must be above 0 and below 1");
  return ratio_of(value);
}

Symbol read_symbol(LSystem& system, Node name) {
  return name.blame([&] { return declare(system, name.name()); });
}

Word read_word(LSystem& system, Node text) {
  return text.blame([&] { return tokenize(system, text.text()); });
}

void read_actions(LSystem& system, const std::optional<Node>& names, Action action) {
  if (!names) return;
  for (const Node name : *names) {
    const Symbol symbol = read_symbol(system, name);
    Letter& letter = system.alphabet[symbol];
    if (letter.action != Action::none && letter.action != action) {
      name.fail(fmt::format(R"({} is in both "draw" and "move"; keep it in one)",
                            in_quotes(letter.name)));
    }
    letter.action = action;
  }
}

/// Gives it to each symbol that usually has it, and has no other yet.
void apply_usual(LSystem& system, Action action) {
  for (Letter& letter : system.alphabet) {
    if (letter.action == Action::none && usual_action(letter.name) == action) {
      letter.action = action;
    }
  }
}

Rational read_angle(Node node, const LSystem& system) {
  const Key& key = declared<SystemKeys>().angle;
  if (const auto given = node.find(key)) {
    Rational angle = given->rational();
    if (angle.denominator() <= limits::angle_denominator) return angle;
    given->fail("this angle is finer than the limit; round it to 15 decimal places");
  }
  if (uses_angle(system)) {
    node.fail(R"(the key "angle" is missing; add the degrees that + and - turn)");
  }
  return 0;
}

LSystem read_system(Node node) {
  const auto& keys = declared<SystemKeys>();
  LSystem system;
  // Every name is declared before any text is read, as the longest name wins.
  for (const Node rule : node[keys.rules]) read_symbol(system, rule.key());
  read_actions(system, node.find(keys.draw), Action::draw);
  read_actions(system, node.find(keys.move), Action::move);

  system.axiom = read_word(system, node[keys.axiom]);
  if (system.axiom.empty()) node[keys.axiom].fail(R"(the axiom is empty; give one such as "F")");
  for (const Node rule : node[keys.rules]) {
    const Symbol symbol = read_symbol(system, rule.key());
    if (system.alphabet[symbol].has_rule) {
      rule.key().fail("this symbol already has a rule; keep one of the two");
    }
    set_rule(system, symbol, read_word(system, rule));
  }
  if (!node.find(keys.draw)) apply_usual(system, Action::draw);
  if (!node.find(keys.move)) apply_usual(system, Action::move);
  system.angle = read_angle(node, system);
  return system;
}

void add_sides(std::vector<Side>& sides, Node text) {
  for (const char c : text.text()) {
    if (is_space(c) || c == ',') continue;
    if (to_lower(c) != 'l' && to_lower(c) != 'r') text.fail_as_not("only the letters L and R");
    sides.push_back(to_lower(c) == 'l' ? Side::left : Side::right);
  }
}

std::vector<Side> read_sides(Node node, std::size_t segments) {
  std::vector<Side> sides;
  if (node.is_scalar()) add_sides(sides, node);
  for (const Node item : node) add_sides(sides, item);
  if (sides.size() != segments) {
    node.fail(fmt::format("this has {} for the generator's {}; give an L or R for each",
                          counted(sides.size(), "letter"), counted(segments, "segment")));
  }
  return sides;
}

Generator read_generator(Node points, const std::optional<Node>& sides) {
  Generator generator;
  for (const Node point : points) {
    generator.points.push_back({point[0].number(), point[1].number()});
  }
  const Number chord = squared_length(generator.chord());
  if (chord == 0) {
    points.fail(
        "the generator ends where it starts; give only the curve that replaces one segment");
  }
  for (std::size_t i = 1; i < generator.points.size(); ++i) {
    const Number segment = squared_length(generator.points[i] - generator.points[i - 1]);
    if (segment == 0) points[i].fail("this point repeats the one before it; remove it");
    if (segment < chord) continue;
    points[i].fail(
        "the segment that ends here is no shorter than the chord from the first point to the "
        "last, so its copies would not shrink; check the points");
  }
  if (sides) generator.sides = read_sides(*sides, generator.points.size() - 1);
  return generator;
}

/// The one key that says what the fractal is. Fails at any other that would then go unread.
const Key& chosen_key(Node problem) {
  const auto& keys = declared<Keys>();
  const Key* chosen = nullptr;
  for (const Key* key : {&keys.lsystem, &keys.generator, &keys.ratios, &keys.copies, &keys.scale}) {
    // `scale`, the only key after `copies`, goes with it.
    if (!problem.find(*key) || chosen == &keys.copies) continue;
    if (chosen != nullptr) {
      problem.fail_at(*key,
                      fmt::format(R"("{}" already says what the fractal is; remove one of them)",
                                  chosen->name));
    }
    chosen = key;
  }
  if (chosen == nullptr) {
    problem.fail(R"(give "copies" and "scale", or "ratios", or "lsystem", or "generator")");
  }
  if (problem.find(keys.sides) && chosen != &keys.generator) {
    problem.fail_at(keys.sides, R"(only a "generator" has sides; remove this key)");
  }
  if (problem.find(keys.generations) && chosen != &keys.lsystem && chosen != &keys.generator) {
    problem.fail_at(keys.generations,
                    R"(only an "lsystem" or a "generator" has generations; remove this key)");
  }
  return *chosen;
}

Instance::Subject read_subject(Node problem, const Key& chosen) {
  const auto& keys = declared<Keys>();
  const Node node = problem[chosen];
  if (&chosen == &keys.lsystem) return read_system(node);
  if (&chosen == &keys.generator) return read_generator(node, problem.find(keys.sides));
  if (&chosen == &keys.ratios) {
    std::vector<Ratio> ratios;
    for (const Node ratio : node) ratios.push_back(read_ratio(ratio));
    return ratios;
  }
  const Number copies = problem[keys.copies].number();
  return EqualCopies{copies, read_ratio(problem[keys.scale])};
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const Key& chosen = chosen_key(problem);
  const Key& generations = declared<Keys>().generations;
  Instance instance{read_subject(problem, chosen), problem[chosen].place(),
                    static_cast<std::size_t>(problem[generations].integer())};
  if (const auto given = problem.find(generations)) instance.generations_place = given->place();
  return instance;
}

}  // namespace showwork::fractal_dim
