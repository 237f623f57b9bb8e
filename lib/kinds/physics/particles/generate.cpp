#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

enum class Forces { any, constant, drag, spring };
using enum Forces;

constexpr auto force_words =
    keywords<Forces>({{"any", any}, {"constant", constant}, {"drag", drag}, {"spring", spring}});

struct Options {
  Forces forces = any;
  int steps = 3;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  Forces forces = options.forces;
  if (forces == any) forces = random.pick(std::array{constant, drag, spring});
  const bool is_plain = random.one_in(2);
  const int mass = 2 * random.between(1, 2);
  const Vector position = random_vector(random, 2, 0, 9);
  const Vector velocity{4 * random.nonzero(3), 4 * random.between(1, 4)};
  Record problem{{"position", position}, {"velocity", velocity}, {"mass", mass}};
  if (forces == spring) {
    const Vector way = 2 * random_vector(random, 2, -3, 3);
    if (are_parallel(way, velocity)) return std::nullopt;
    const int stiffness = mass * random.between(1, 2);
    problem.push_back({"spring", Record{{"anchor", position + way}, {"stiffness", stiffness}}});
  } else {
    const Vector gravity{0, -2 * random.between(3, 5)};
    const Vector wind{2 * random.nonzero(2), 0};
    if (are_parallel(gravity + wind, velocity)) return std::nullopt;
    problem.push_back({"gravity", gravity});
    problem.push_back(forces == drag ? Member{"drag", mass} : Member{"force", mass * wind});
  }
  problem.push_back({"dt", Rational(1, forces == constant ? random.between(1, 2) : 2)});
  append(problem, {{"steps", options.steps}, {"method", is_plain ? "euler" : "symplectic"}});
  return Draft{problem, {is_plain ? "new-velocity" : "old-velocity", "mass-omitted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("forces", &Options::forces, force_words,
           "Gravity with a constant force, gravity with drag, or a spring.");
  k.option("steps", &Options::steps, {2, 8}, "The number of steps.");
  return generator_of(k, draft);
}

}  // namespace showwork::particles
