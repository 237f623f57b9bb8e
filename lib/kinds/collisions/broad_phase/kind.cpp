#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

struct BoundKeys : KeySet {
  Key cost = required("cost", type::number().at_least(0), "The cost of testing a pair of bounds.");
  Key eliminates = required("eliminates", type::number().at_least(0),
                            R"(The share of the pairs that it rules out: 0.85, or "85%".)");
};

std::vector<Bound> read_bounds(Node given) {
  return mapped(in_name_order(given), [&keys = declared<BoundKeys>()](Node bound) {
    const Node share = bound[keys.eliminates];
    share.require(share.number() <= 1, R"(a share is at most 1; write it as 0.85 or "85%")");
    return Bound{bound.key().name(), bound[keys.cost].number(), share.number()};
  });
}

bool has_two_bounds(const Instance& instance) { return instance.bounds.size() == 2; }

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("narrow_cost", &Instance::narrow_cost, type::number().at_least(0),
        "The cost of the exact test of one pair. With two bounds, leave it out to find only where "
        "they break even.");
  const Type bounds = type::map(type::object(declared<BoundKeys>()));
  k.key("bounds", &Instance::bounds, bounds.with_at_least(1).with_at_most(100), read_bounds,
        "The bounding volumes to choose from, by name.");
  k.then([](Node problem, const Instance& instance) {
    if (instance.narrow_cost || has_two_bounds(instance)) return;
    problem.fail(R"(the key "narrow_cost" is missing; only two bounds can be compared without it)");
  });

  k.answers_if("With `narrow_cost`", &Instance::narrow_cost);
  k.answer(&Answers::costs, 2, "With each bound, what does one pair cost on average?",
           "P = 41.5, Q = 37", {"cost", "cost per pair"});
  k.answer(&Answers::best, 1, "Which bound gives the lowest cost? Give all that tie.", "Q",
           {"best bound", "cheapest", "better"});
  k.answers_if("With two bounds", has_two_bounds);
  k.answer(&Answers::break_even, 2,
           "At what narrow-phase cost do the two bounds cost the same? Answer none unless "
           "there is exactly one such cost.",
           "412.5", {"break even point", "break even cost", "crossover", "Cn"})
      .called("Break-even");
  return k.build(generator());
}

}  // namespace showwork::broad_phase
