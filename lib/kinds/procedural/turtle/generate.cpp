

#include "kinds/procedural/turtle/kind.hpp"

namespace showwork::turtle {
namespace {

enum class Sort { plane, chance, space };

constexpr Keywords<Sort, 3> sorts{
    {{{"plane", Sort::plane}, {"chance", Sort::chance}, {"space", Sort::space}}}};

struct Options {
  Sort sort = Sort::plane;
};

/// So many steps with turns between them, of which one may be a branch.
std::string random_rule(Random& random, int steps, Sort sort) {
  const std::vector<std::string> turns =
      sort == Sort::space ? std::vector<std::string>{"", "+", "-", "^", "&", "\\+", "/^"}
                          : std::vector<std::string>{"", "+", "-"};
  const int branch = random.between(1, steps);
  std::string rule;
  for (int i = 0; i < steps; ++i) {
    const std::string turn = random.pick(turns);
    rule += i == branch && !turn.empty() ? "[" + turn + "F]" : turn + "F";
  }
  return rule + random.pick(turns);
}

/// Whether it turns often enough, draws no segment twice, and does not end facing backward.
bool is_clear(const Answers& answers, bool is_spatial) {
  const std::vector<Stroke>& segments = *answers.segments;
  if (dot(segments.back()[1] - segments.back()[0], *answers.heading) < 0) return false;
  std::set<std::vector<Number>> middles;
  std::set<std::vector<Number>> ways;
  bool rises = false;
  for (const auto& [from, to] : segments) {
    const Vector sum = from + to;
    const Vector way = to - from;
    middles.emplace(sum.begin(), sum.end());
    ways.emplace(way.begin(), way.end());
    rises = rises || way[2] != 0;
  }
  return middles.size() == segments.size() && ways.size() >= 3 && rises == is_spatial;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const bool is_spatial = options.sort == Sort::space;
  Instance instance{.system = LSystem(Commands::space),
                    .generations = 2,
                    .step = random.between(1, 3),
                    .space = 3};
  LSystem& system = instance.system;
  const std::string axiom = is_spatial ? random.pick(std::array{"F", "+F", "^F"})
                                       : random.pick(std::array{"F", "F", "+F", "-F"});
  const std::string rule = random_rule(random, is_spatial ? 2 : 3, options.sort);
  system.angle = 90;
  system.axiom = tokenize(system, axiom);
  const Symbol f = symbol_named(system, "F");
  system.alphabet[f].action = Action::draw;
  set_rule(system, f, tokenize(system, rule));
  Value rules = rule;
  List numbers;
  if (options.sort == Sort::chance) {
    const int tenths = random.pick(std::array{2, 3, 4, 6, 7, 8});
    const std::string other = random_rule(random, 2, options.sort);
    system.alphabet[f].choices = {{Rational(tenths, 10), tokenize(system, rule)},
                                  {Rational(10 - tenths, 10), tokenize(system, other)}};
    rules = List{Record{{"p", fmt::format("0.{}", tenths)}, {"to", rule}},
                 Record{{"p", fmt::format("0.{}", 10 - tenths)}, {"to", other}}};
    for (instance.random.emplace(); numbers.size() < 4;) {
      const int hundredths = random.between(1, 99);
      instance.random->emplace_back(hundredths, 100);
      numbers.emplace_back(fmt::format("0.{:02}", hundredths));
    }
  }
  if (!is_clear(solve(instance), is_spatial)) return std::nullopt;
  Record problem{
      {"lsystem", Record{{"axiom", axiom}, {"rules", Record{{"F", rules}}}, {"angle", 90}}},
      {"generations", instance.generations},
      {"step", instance.step}};
  if (instance.random) problem.push_back({"random", numbers});
  return Draft{problem, {"turns-swapped"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("type", &Options::sort, sorts,
           "A rule in the plane, a rule with two choices, or a rule that pitches and rolls.")
      .or_default(R"("plane")");
  return generator_of(options, draft);
}

}  // namespace showwork::turtle
