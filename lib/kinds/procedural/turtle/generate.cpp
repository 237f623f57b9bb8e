#include "kinds/procedural/turtle/kind.hpp"

namespace showwork::turtle {
namespace {

enum class Sort { plane, chance, space };

constexpr auto sorts =
    keywords<Sort>({{"plane", Sort::plane}, {"chance", Sort::chance}, {"space", Sort::space}});

struct Options {
  Sort sort = Sort::plane;
};

/// So many steps with turns between them, of which one may be a branch.
std::string random_rule(Random& random, int steps, bool is_spatial) {
  const Names turns = is_spatial ? Names{"", "+", "-", "^", "&", "\\+", "/^"} : Names{"", "+", "-"};
  std::string rule;
  const int branch = random.between(1, steps);
  for (int i = 0; i < steps; ++i) {
    const std::string turn = random.pick(turns);
    rule += i == branch && !turn.empty() ? "[" + turn + "F]" : turn + "F";
  }
  return rule + random.pick(turns);
}

/// Whether it turns often enough, draws no segment twice, and does not end facing backward.
bool is_clear(const Answers& answers, bool is_spatial) {
  const auto triple = [](const Vector& v) { return std::array{v[0], v[1], v[2]}; };
  const auto distinct = [&](auto& all) { return sorted_distinct(mapped(all, triple)).size(); };
  const auto sums = mapped(*answers.segments, [](const Stroke& ends) { return ends[0] + ends[1]; });
  const auto ways = mapped(*answers.segments, [](const Stroke& ends) { return ends[1] - ends[0]; });
  return dot(ways.back(), *answers.heading) >= 0 && distinct(sums) == sums.size() &&
         distinct(ways) >= 3 &&
         any_of(ways, [](const Vector& way) { return way[2] != 0; }) == is_spatial;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const bool is_spatial = options.sort == Sort::space;
  Instance instance{LSystem(Commands::space), 2, {}, random.between(1, 3), 3};
  LSystem& system = instance.system;
  const std::string axiom =
      random.pick(is_spatial ? Names{"F", "+F", "^F"} : Names{"F", "F", "+F", "-F"});
  const std::string rule = random_rule(random, is_spatial ? 2 : 3, is_spatial);
  system.angle = 90;
  system.axiom = tokenize(system, axiom);
  const Symbol f = symbol_named(system, "F");
  system.alphabet[f].action = Action::draw;
  set_rule(system, f, tokenize(system, rule));
  Value rules = rule;
  List numbers;
  if (options.sort == Sort::chance) {
    const auto choice = [&](int tenths, const std::string& to) {
      const Word word = tokenize(system, to);
      system.alphabet[f].choices.push_back({Rational(tenths, 10), word});
      return Record{{"p", fmt::format("0.{}", tenths)}, {"to", to}};
    };
    const int tenths = random.pick(std::array{2, 3, 4, 6, 7, 8});
    rules = List{choice(tenths, rule), choice(10 - tenths, random_rule(random, 2, false))};
    for (instance.random.emplace(); numbers.size() < 4;) {
      const int hundredths = random.between(1, 99);
      instance.random->emplace_back(hundredths, 100);
      numbers.emplace_back(fmt::format("0.{:02}", hundredths));
    }
  }
  if (!is_clear(solve(instance), is_spatial)) return std::nullopt;
  const Record keys{{"axiom", axiom}, {"rules", Record{{"F", rules}}}, {"angle", 90}};
  Record problem{{"lsystem", keys}, {"generations", instance.generations}, {"step", instance.step}};
  if (instance.random) problem.push_back({"random", numbers});
  return Draft{problem, {"turns-swapped"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("type", &Options::sort, sorts,
           "A rule in the plane, a rule with two choices, or a rule that pitches and rolls.");
  return generator_of(k, draft);
}

}  // namespace showwork::turtle
