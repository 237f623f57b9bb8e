#include "kinds/physics/flock/kind.hpp"

#include "kinds/shared/readers/named.hpp"

namespace showwork::flock {
namespace {

constexpr std::size_t most_things = 100'000;
constexpr Keywords<Center, 2> centers{
    {{{"neighbors", Center::neighbors}, {"flock", Center::flock}}}};

struct BoidKeys : KeySet {
  Key position = required("position", type::vector(2, 3), "Where it is.");
  Key velocity = required("velocity", type::vector(2, 3), "How it moves.");
};

struct FlockKeys : KeySet {
  Key boids = required(
      "boids",
      type::map(type::object(declared<BoidKeys>())).with_at_least(1).with_at_most(most_things),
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

void read_flock(Node problem, Instance& instance) {
  const auto& keys = declared<FlockKeys>();
  const auto& of_boid = declared<BoidKeys>();
  const std::size_t size = problem[keys.boids][0][of_boid.position].size();
  const std::string wanted = problem[keys.boid].name();
  Names names;
  for (const Node given : in_name_order(problem[keys.boids])) {
    Boid boid{names.emplace_back(given.key().name()), given[of_boid.position].vector(size),
              given[of_boid.velocity].vector(size)};
    (boid.name == wanted ? instance.self : instance.others.emplace_back()) = std::move(boid);
  }
  if (instance.self.name.empty()) {
    problem[keys.boid].fail("no boid is named " + in_quotes(wanted) + did_you_mean(wanted, names));
  }
  for (const Node point : problem[keys.obstacles]) instance.obstacles.push_back(point.vector(size));
}

PerRule<Number> read_weights(Node given) {
  PerRule<Number> weights;
  std::ranges::transform(declared<WeightKeys>().all(), weights.begin(),
                         [&](const Key& key) { return given[key].number(); });
  return weights;
}

void declare_answers(Define<Instance, Answers>& k) {
  constexpr std::string_view vector = "(17, -5/2)";
  k.answer(&Answers::neighbors, 1, "Which boids are its neighbours?", "P, Q",
           {"neighbours", "neighbor", "neighbour"})
      .called("Neighbours");
  k.answer(&Answers::separation, 2, "Find its separation force, before it is weighted.", vector,
           {"separation force", "sep"});
  k.answer(&Answers::alignment, 2, "Find its alignment force, before it is weighted.", vector,
           {"alignment force", "align"});
  k.answer(&Answers::avoidance, 1, "Find its avoidance force, before it is weighted.", vector,
           {"avoidance force", "avoid"});
  k.answer(&Answers::cohesion, 2, "Find its cohesion force, before it is weighted.", vector,
           {"cohesion force", "coh"});
  k.answer(&Answers::force, 1, "Find the total force $F$.", vector,
           {"total force", "net force", "F"});
  k.answer(&Answers::velocity, 1, "Find its new velocity.", vector, {"new velocity", "v'"});
  k.answer(&Answers::position, 1, "Find its new position.", vector, {"new position", "p'"});
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<FlockKeys>(), read_flock);
  k.key("radius", &Instance::radius, "How far it sees neighbours and obstacles.").at_least(0);
  k.key("separation_radius", &Instance::separation_radius,
        "How near a boid must be to push it away. The default is `radius`.")
      .at_least(0);
  k.key("weights", &Instance::weights, type::object(declared<WeightKeys>()), read_weights,
        "What each force is multiplied by.")
      .or_default("{}");
  k.key("center", &Instance::center, centers,
        "Whether cohesion pulls toward the centre of its neighbours, or of all the other boids.")
      .or_default(R"("neighbors")");
  k.key("normalize", &Instance::normalize,
        "Whether each force that is not zero is made a unit vector before it is weighted.")
      .or_default("false");
  k.key("dt", &Instance::dt, type::number(), &Node::positive, "The time step.").or_default("1");
  declare_answers(k);
  return k.build(generator());
}

}  // namespace showwork::flock
