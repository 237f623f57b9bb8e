#include "kinds/collisions/broad_phase/kind.hpp"

#include <algorithm>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"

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
  Key cost = required("cost", type::number().at_least(0), "The cost of testing a pair of bounds.");
  Key eliminates = required("eliminates", type::number().at_least(0),
                            R"(The share of the pairs that it rules out: 0.85, or "85%".)");
};

std::vector<Bound> read_bounds(Node given) {
  const auto& keys = declared<BoundKeys>();
  std::vector<Bound> bounds;
  for (const Node bound : given) {
    const std::string name = bound.key().name();
    const Node share = bound[keys.eliminates];
    if (share.number() > 1) share.fail(R"(a share is at most 1; write it as 0.85 or "85%")");
    if (std::ranges::count(bounds, name, &Bound::name) > 0) {
      bound.key().fail(in_quotes(name) + " is listed twice; keep one");
    }
    bounds.push_back({name, bound[keys.cost].number(), share.number()});
  }
  std::ranges::sort(bounds, alphabetically_before, &Bound::name);
  return bounds;
}

bool has_narrow_cost(const Instance& instance) { return instance.narrow_cost.has_value(); }
bool has_two_bounds(const Instance& instance) { return instance.bounds.size() == 2; }

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("narrow_cost", &Instance::narrow_cost, type::number().at_least(0),
        "The cost of the exact test of one pair. With two bounds, leave it out to find only where "
        "they break even.");
  k.key("bounds", &Instance::bounds,
        type::map(type::object(declared<BoundKeys>())).with_at_least(1).with_at_most(100),
        read_bounds, "The bounding volumes to choose from, by name.");
  k.then([](Node problem, const Instance& instance) {
    if (has_narrow_cost(instance) || has_two_bounds(instance)) return;
    problem.fail(R"(the key "narrow_cost" is missing; only two bounds can be compared without it)");
  });

  k.answer(&Answers::costs, {.points = 2,
                             .ask = "With each bound, what does one pair cost on average?",
                             .example = "P = 41.5, Q = 37",
                             .aliases = {"cost", "cost per pair"}})
      .only_if("With `narrow_cost`", has_narrow_cost);
  k.answer(&Answers::best, {.points = 1,
                            .ask = "Which bound gives the lowest cost? Give all that tie.",
                            .example = "Q",
                            .aliases = {"best bound", "cheapest", "better"}})
      .only_if("With `narrow_cost`", has_narrow_cost);
  k.answer(&Answers::break_even,
           {.points = 2,
            .ask = "At what narrow-phase cost do the two bounds cost the same? Answer none unless "
                   "there is exactly one such cost.",
            .example = "412.5",
            .aliases = {"break even point", "break even cost", "crossover", "Cn"}})
      .only_if("With two bounds", has_two_bounds)
      .called("Break-even");

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"broad-phase", "Collisions",
          "Choose the bounding volume that makes collision tests cheapest", example, once<declare>};
}

}  // namespace showwork::broad_phase
