#include "kinds/physics/flock/kind.hpp"

namespace showwork::flock {
namespace {

constexpr std::size_t most_things = 100'000;
constexpr auto centers =
    keywords<Center>({{"neighbors", Center::neighbors}, {"flock", Center::flock}});

struct BoidKeys : KeySet {
  Key position = required("position", type::vector(2, 3), "Where it is.");
  Key velocity = required("velocity", type::vector(2, 3), "How it moves.");
};

struct FlockKeys : KeySet {
  Type by_name = type::map(type::object(declared<BoidKeys>()));
  Key boids = required("boids", by_name.with_at_least(1).with_at_most(most_things),
                       "The flock, by name, in the plane or in space.");
  Key boid = required("boid", type::name(), "The boid whose step is to be found.");
  Key obstacles = defaulted("obstacles", type::list(type::vector(2, 3)).with_at_most(most_things),
                            "[]", "The points to avoid.");
};

struct WeightKeys : KeySet {
  WeightKeys() {
    for (const char* rule : rule_names) defaulted(rule, type::number(), "1", "Its weight.");
  }
};

void read_flock(Node problem, const FlockKeys& keys, Instance& instance) {
  const auto& of_boid = declared<BoidKeys>();
  const std::size_t size = problem[keys.boids][0][of_boid.position].size();
  const std::string wanted = problem[keys.boid].name();
  for (const Node given : in_name_order(problem[keys.boids])) {
    Boid boid{given.key().name(), given[of_boid.position].vector(size),
              given[of_boid.velocity].vector(size)};
    (boid.name == wanted ? instance.self : instance.others.emplace_back()) = std::move(boid);
  }
  if (instance.self.name.empty()) {
    const std::string advice = did_you_mean(wanted, mapped(instance.others, &Boid::name));
    problem[keys.boid].fail("no boid is named " + in_quotes(wanted) + advice);
  }
  instance.obstacles = mapped(problem[keys.obstacles], [&](Node at) { return at.vector(size); });
}

std::vector<Number> read_weights(Node given) {
  return mapped(declared<WeightKeys>().all(), [&](const Key& key) { return given[key].number(); });
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_flock);
  k.key("radius", &Instance::radius, "How far it sees neighbours and obstacles.").at_least(0);
  k.key("separation_radius", &Instance::separation_radius, type::number().at_least(0),
        "How near a boid must be to push it away. The default is `radius`.");
  k.key("weights", &Instance::weights, type::object(declared<WeightKeys>()), read_weights,
        "What each force is multiplied by.")
      .or_default("{}");
  k.option(
      "center", &Instance::center, centers,
      "Whether cohesion pulls toward the centre of its neighbours, or of all the other boids.");
  k.option("normalize", &Instance::normalize,
           "Whether each force that is not zero is made a unit vector before it is weighted.");
  k.key("dt", &Instance::dt, type::number(), &Node::positive, "The time step.").or_default("1");

  constexpr std::string_view vector = "(17, -5/2)";
  const auto rule = [&](auto force, int points, const char* in_short) {
    const std::string called = std::string(name_of(force)) + " force";
    const Text ask = compose("Find its {}, before it is weighted.", called.c_str());
    k.answer(force, points, ask, vector, {called, in_short});
  };
  k.answer(&Answers::neighbors, 1, "Which boids are its neighbours?", "P, Q",
           {"neighbours", "neighbor", "neighbour"})
      .called("Neighbours");
  rule(&Answers::separation, 2, "sep");
  rule(&Answers::alignment, 2, "align");
  rule(&Answers::avoidance, 1, "avoid");
  rule(&Answers::cohesion, 2, "coh");
  k.answer(&Answers::force, 1, "Find the total force $F$.", vector,
           {"total force", "net force", "F"});
  k.answer(&Answers::velocity, 1, "Find its new velocity.", vector,
           {"new velocity", "v'", "v_new", "new v"});
  k.answer(&Answers::position, 1, "Find its new position.", vector,
           {"new position", "p'", "p_new", "new p"});
  return k.build(generator());
}

}  // namespace showwork::flock
