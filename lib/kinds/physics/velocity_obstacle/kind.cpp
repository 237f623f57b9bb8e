#include "kinds/physics/velocity_obstacle/kind.hpp"

#include "kinds/shared/readers/named.hpp"

namespace showwork::velocity_obstacle {
namespace {

Type pair() { return type::vector(2, 2); }

struct WalkerKeys : KeySet {
  Key position = required("position", pair(), "The centre of its disk.");
  Key radius = required("radius", type::number().at_least(0), "The radius of its disk.");
  Key velocity = required("velocity", pair(), "Its velocity.");
};

RealPoint read_pair(Node given) { return {given[0].number(), given[1].number()}; }

Walker read_walker(Node given) {
  const auto& keys = declared<WalkerKeys>();
  return {"", read_pair(given[keys.position]), given[keys.radius].number(),
          read_pair(given[keys.velocity])};
}

std::vector<Walker> read_others(Node given, const Instance& instance) {
  std::vector<Walker> others;
  for (const Node one : in_name_order(given)) {
    Walker& other = others.emplace_back(read_walker(one));
    other.name = one.key().name();
    const Number reach = other.radius + instance.agent.radius;
    if (squared_length(other.position - instance.agent.position) > reach * reach) continue;
    one.fail(
        "this disk already touches or overlaps the agent's, so it has no cone; move them apart, or "
        "make a radius smaller");
  }
  return others;
}

std::vector<RealPoint> read_queries(Node given) {
  std::vector<RealPoint> queries;
  for (const Node query : given) queries.push_back(read_pair(query));
  return queries;
}

void declare_answers(Define<Instance, Answers>& k) {
  k.answer(&Answers::cones, 3,
           "Give the apex, the direction and the half-angle of each cone, in degrees.",
           "P: apex=(17, -5/2), direction=-101, half_angle=12.5",
           {"cone", "velocity obstacles", "velocity obstacle"});
  k.answer(&Answers::forbidden, 1, "Is the preferred velocity forbidden?", {},
           {"collides", "collision"});
  k.answer(&Answers::time, 3,
           "At the preferred velocity, when does the first overlap begin? Answer none if "
           "that velocity is allowed.",
           "41.5", {"t", "time to collision", "collision time"});
  k.answer(&Answers::allowed, 2,
           "Is each of the velocities to test allowed? Answer yes or no "
           "for each, in order.",
           "no, yes, no, no, yes, yes, no, no, yes")
      .only_if("With `queries`", [](const Instance& given) { return !given.queries.empty(); });
  k.answer(&Answers::best, 4,
           "Find an allowed velocity that is nearest to the preferred one. Answer none if "
           "no velocity is allowed.",
           "(17, -5/2)",
           {"best velocity", "new velocity", "nearest", "nearest allowed", "best allowed"})
      .called("Best velocity");
  k.answer(&Answers::change, 1,
           "How far is the nearest allowed velocity from the preferred one? Answer none if "
           "no velocity is allowed.",
           "41.5", {"distance", "deviation"});
}

}  // namespace

Declaration declare() {
  const Type walker = type::object(declared<WalkerKeys>());
  Define<Instance, Answers> k;
  k.key("agent", &Instance::agent, walker, read_walker,
        "The walker that chooses. Its velocity is the one that it prefers.");
  k.key("others", &Instance::others, type::map(walker).with_at_least(1).with_at_most(1'000),
        read_others, "The other walkers, by name. They keep their velocities.");
  k.key("horizon", &Instance::horizon, type::number(), &Node::positive,
        "How far ahead in time the agent looks. By default, for ever.");
  k.key("queries", &Instance::queries, type::list(pair()).with_at_most(10'000), read_queries,
        "More velocities to test.")
      .may_be_left_out();
  declare_answers(k);
  return k.build(generator());
}

}  // namespace showwork::velocity_obstacle
