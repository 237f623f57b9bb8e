#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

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

}  // namespace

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

  k.answer(&Answers::costs, 2, "With each bound, what does one pair cost on average?",
           "P = 41.5, Q = 37", {"cost", "cost per pair"})
      .only_if("With `narrow_cost`", has_narrow_cost);
  k.answer(&Answers::best, 1, "Which bound gives the lowest cost? Give all that tie.", "Q",
           {"best bound", "cheapest", "better"})
      .only_if("With `narrow_cost`", has_narrow_cost);
  k.answer(&Answers::break_even, 2,
           "At what narrow-phase cost do the two bounds cost the same? Answer none unless "
           "there is exactly one such cost.",
           "412.5", {"break even point", "break even cost", "crossover", "Cn"})
      .only_if("With two bounds", has_two_bounds)
      .called("Break-even");

  return k.build(generator());
}

}  // namespace showwork::broad_phase
