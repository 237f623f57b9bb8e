
#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

enum class Forces { any, constant, drag, spring };

constexpr Keywords<Forces, 4> force_words{{{{"any", Forces::any},
                                            {"constant", Forces::constant},
                                            {"drag", Forces::drag},
                                            {"spring", Forces::spring}}}};

struct Options {
  Forces forces = Forces::any;
  int steps = 0;
};

std::optional<Draft> draft(Random& random, const Options& options) {
  const Forces forces =
      options.forces != Forces::any
          ? options.forces
          : random.pick(std::array{Forces::constant, Forces::drag, Forces::spring});
  const bool is_plain = random.one_in(2);
  const int mass = 2 * random.between(1, 2);
  const Vector position = random_vector(random, 2, 0, 9);
  const Vector velocity{4 * random.nonzero(3), 4 * random.between(1, 4)};
  Record problem{{"position", position}, {"velocity", velocity}, {"mass", mass}};
  if (forces == Forces::spring) {
    const Vector anchor = position + 2 * random_vector(random, 2, -3, 3);
    if (are_parallel(anchor - position, velocity)) return std::nullopt;
    problem.push_back(
        {"spring", Record{{"anchor", anchor}, {"stiffness", mass * random.between(1, 2)}}});
  } else {
    const Vector gravity{0, -2 * random.between(3, 5)};
    const Vector wind{2 * random.nonzero(2), 0};
    if (are_parallel(gravity + wind, velocity)) return std::nullopt;
    problem.push_back({"gravity", gravity});
    problem.push_back(forces == Forces::drag ? Member{"drag", mass} : Member{"force", mass * wind});
  }
  const int rate = forces == Forces::constant ? random.between(1, 2) : 2;
  problem.push_back({"dt", Rational(1, rate)});
  problem.push_back({"steps", options.steps});
  problem.push_back({"method", is_plain ? "euler" : "symplectic"});
  return Draft{problem, {is_plain ? "new-velocity" : "old-velocity", "mass-omitted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("forces", &Options::forces, force_words,
           "Gravity with a constant force, gravity with drag, or a spring.")
      .or_default(R"("any")");
  options.key("steps", &Options::steps, "The number of steps.").between(2, 8).or_default("3");
  return generator_of(options, draft);
}

}  // namespace showwork::particles
