#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

struct WalkerKeys : KeysOf<Walker> {
  WalkerKeys() {
    const Type pair = type::vector(2, 2);
    key("position", &Walker::position, pair, read_real_point, "The centre of its disk.");
    key("radius", &Walker::radius, "The radius of its disk.").at_least(0);
    key("velocity", &Walker::velocity, pair, read_real_point, "Its velocity.");
  }
};

std::vector<Walker> read_others(Node given, const Instance& instance) {
  return mapped(in_name_order(given), [&](Node one) {
    Walker other = changed(WalkerKeys::read_by<WalkerKeys>(one), &Walker::name, one.key().name());
    const Number reach = other.radius + instance.agent.radius;
    if (squared_length(other.position - instance.agent.position) > reach * reach) return other;
    one.fail(
        "this disk already touches or overlaps the agent's, so it has no cone; move them apart, or "
        "make a radius smaller");
  });
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.object<WalkerKeys>("agent", &Instance::agent,
                       "The walker that chooses. Its velocity is the one that it prefers.");
  const Type by_name = type::map(type::object(declared<WalkerKeys>()));
  k.key("others", &Instance::others, by_name.with_at_least(1).with_at_most(1'000), read_others,
        "The other walkers, by name. They keep their velocities.");
  k.key("horizon", &Instance::horizon, type::number(), &Node::positive,
        "How far ahead in time the agent looks. By default, for ever.");
  const Type pairs = type::list(type::vector(2, 2)).with_at_most(10'000);
  const auto read = [](Node list) { return mapped(list, read_real_point); };
  k.key("queries", &Instance::queries, pairs, read, "More velocities to test.").may_be_left_out();

  k.answer(&Answers::cones, 3,
           "Give the apex, the direction and the half-angle of each cone, in degrees.",
           "P: apex=(17, -5/2), direction=-101, half_angle=12.5",
           {"cone", "velocity obstacles", "velocity obstacle"});
  k.answer(&Answers::forbidden, 1, "Is the preferred velocity forbidden?", {},
           {"collides", "collision"});
  k.answer(&Answers::time, 3,
           "At the preferred velocity, when does the first overlap begin? Answer none if that "
           "velocity is allowed.",
           "41.5", {"t", "time to collision", "collision time"});
  k.answer(&Answers::allowed, 2,
           "Is each of the velocities to test allowed? Answer yes or no for each, in order.",
           "no, yes, no, no, yes, yes, no, no, yes")
      .only_if("With `queries`", &Instance::queries);
  const Text or_none = " Answer none if no velocity is allowed.";
  k.answer(&Answers::best, 4,
           "Find an allowed velocity that is nearest to the preferred one." + or_none, "(17, -5/2)",
           {"best velocity", "new velocity", "nearest", "nearest allowed", "best allowed"})
      .called("Best velocity");
  k.answer(&Answers::change, 1,
           "How far is the nearest allowed velocity from the preferred one?" + or_none, "41.5",
           {"distance", "deviation"});
  return k.build(generator());
}

}  // namespace showwork::velocity_obstacle
