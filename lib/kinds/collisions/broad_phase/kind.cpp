#include "kinds/collisions/broad_phase/kind.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/strings.hpp"

namespace showwork::broad_phase {
namespace {

constexpr std::string_view example = R"({
  "kind": "broad-phase",
  "title": "Spheres or capsules",
  "narrow_cost": 60,
  "bounds": {
    "sphere": {"cost": 1, "eliminates": "70%"},
    "capsule": {"cost": 5, "eliminates": "90%"}
  }
}
)";

struct BoundKeys : KeySet {
  Key cost = required("cost", type::number().at_least(0), "That of testing one pair of bounds.");
  Key eliminates = required("eliminates", type::number().at_least(0),
                            R"(The share of the pairs that it rules out: 0.85, or "85%".)");
};

struct Keys : KeySet {
  Key narrow_cost = optional("narrow_cost", type::number().at_least(0),
                             "That of the exact test of one pair. With two bounds, leave it out "
                             "to find only where they break even.");
  Key bounds = required(
      "bounds",
      type::map(type::object(declared<BoundKeys>())).with_at_least(1).with_at_most(limits::bounds),
      "The bounding volumes to choose from, by name.");
};

std::vector<AnswerKey> answer_keys() {
  return {
      {"costs", shape::map(shape::number()), "What one pair costs on average, with each bound."},
      {"best", shape::list(shape::name()), "The bounds that cost least, alphabetically."},
      {"break_even", shape::number().or_else("none"),
       "For two bounds, the narrow-phase cost at which they tie; none unless there is exactly one, "
       "at least 0."},
  };
}

Bound read_bound(Node bound) {
  const auto& keys = declared<BoundKeys>();
  const Node share = bound[keys.eliminates];
  if (share.number() > 1) {
    share.fail(
        R"(this is more than all of the pairs; give a share of at most 1, as 0.85 or "85%")");
  }
  return {bound.key().name(), bound[keys.cost].number(), share.number()};
}

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance;
  for (const Node given : problem[keys.bounds]) {
    Bound bound = read_bound(given);
    if (std::ranges::count(instance.bounds, bound.name, &Bound::name) > 0) {
      given.key().fail(fmt::format("{} is listed twice; keep one", in_quotes(bound.name)));
    }
    instance.bounds.push_back(std::move(bound));
  }
  std::ranges::sort(instance.bounds, alphabetically_before, &Bound::name);
  if (const auto cost = problem.find(keys.narrow_cost)) instance.narrow_cost = cost->number();
  if (!instance.narrow_cost && instance.bounds.size() != 2) {
    problem.fail(R"(the key "narrow_cost" is missing; only two bounds can be compared without it)");
  }
  return instance;
}

Findings solve(const Instance& instance, Steps* steps) {
  if (steps != nullptr) narrate(instance, *steps);
  return {.answers = answers_by(instance, line_of)};
}

}  // namespace

CostLine line_of(const Bound& bound) { return {bound.cost, 1 - bound.eliminates}; }

std::optional<Number> crossing(const CostLine& a, const CostLine& b) {
  if (a.slope == b.slope) return std::nullopt;
  return (b.fixed - a.fixed) / (a.slope - b.slope);
}

std::optional<Number> break_even(const CostLine& a, const CostLine& b) {
  std::optional<Number> at = crossing(a, b);
  return at && *at >= 0 ? at : std::nullopt;
}

List least_of(const Record& costs) {
  const auto cost_of = [](const Member& member) { return member.value.number(); };
  const Number least = cost_of(std::ranges::min(costs, {}, cost_of));
  List names;
  for (const Member& member : costs) {
    if (cost_of(member) == least) names.emplace_back(member.key);
  }
  return names;
}

Record answers_by(const Instance& instance, Model model) {
  const std::vector<Bound>& bounds = instance.bounds;
  Record answers;
  if (instance.narrow_cost) {
    Record costs;
    for (const Bound& bound : bounds) {
      costs.push_back({bound.name, model(bound).at(*instance.narrow_cost)});
    }
    answers = {{"costs", costs}, {"best", least_of(costs)}};
  }
  if (bounds.size() == 2) {
    answers.push_back({"break_even", break_even(model(bounds[0]), model(bounds[1]))});
  }
  return answers;
}

Kind kind() {
  return {
      .name = "broad-phase",
      .subject = "Collisions",
      .summary = "Choose the bounding volume that makes collision tests cheapest",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answer_keys,
      .read = problem_of<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

}  // namespace showwork::broad_phase
