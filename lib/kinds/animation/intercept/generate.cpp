#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

/// The sign of the runner's speed minus the ball's.
enum class Pace { slower = -1, equal = 0, faster = 1 };

constexpr auto pace_words =
    keywords<Pace>({{"slower", Pace::slower}, {"equal", Pace::equal}, {"faster", Pace::faster}});

struct Options {
  bool right_angle = false;
  std::size_t space = 2;
  Pace pace = Pace::slower;
};

Vector vector_without_zeros(std::size_t size, int largest, Random& random) {
  return Vector(mapped_up_to(size, [&](std::size_t) { return Number(random.nonzero(largest)); }));
}

/// The speeds and the distance make a right triangle with whole sides.
std::optional<Draft> draft_right_angle(Random& random) {
  const int ball = random.between(5, 30);
  const int runner = random.between(3, ball - 1);
  const int time = random.between(2, 6);
  const std::optional<Rational> along = exact_root(ball * ball - runner * runner, 2);
  if (!along || 3 * runner < ball || 3 * *along < ball) return std::nullopt;
  return Draft{{{"ball_speed", ball}, {"runner_speed", runner}, {"distance", *along * time}},
               {"starting-distance", "complement"}};
}

/// Whether the angle between them is from about 20° to 160°, which draws well.
bool are_well_apart(const Vector& a, const Vector& b) {
  return 8 * dot(a, b) * dot(a, b) <= 7 * squared_length(a) * squared_length(b);
}

/// Works back from a throw and a time that are whole numbers.
std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [right_angle, space, pace] = options;
  if (right_angle) return draft_right_angle(random);
  const Vector ball = vector_without_zeros(space, 8, random);
  const std::optional<Rational> speed = exact_root(squared_length(ball).rational(), 2);
  if (!speed) return std::nullopt;
  const Vector velocity = vector_without_zeros(space, pace == Pace::slower ? 4 : 6, random);
  const int time = random.between(2, 3);
  const Vector thrower = vector_without_zeros(space, 5, random);
  const Vector sight = time * (ball - velocity);
  const Number size = squared_length(sight);
  if (size < 25 || size > 400 || dot(sight, ball) <= 0 || dot(sight, velocity) == 0 ||
      !are_well_apart(sight, ball) || !are_well_apart(sight, velocity)) {
    return std::nullopt;
  }
  const Number excess = squared_length(velocity) - squared_length(ball);
  if (excess.sign() != static_cast<int>(pace)) return std::nullopt;

  Draft result{{{"ball_speed", *speed},
                {"thrower", thrower},
                {"runner", thrower + sight},
                {"velocity", velocity}},
               {"starting-distance", "point-from-thrower"}};
  if (pace == Pace::slower) result.exposes.emplace_back("assumed-right-angle");
  if (pace == Pace::faster) result.exposes.emplace_back("later-meeting");
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("right_angle", &Options::right_angle,
           "Whether the runner moves at a right angle, and no points are given.");
  k.option("space", &Options::space, {2, 3}, "How many coordinates the points have.");
  k.option("pace", &Options::pace, pace_words,
           "The runner's speed compared with the ball's. The ball can always meet the runner.");
  k.then([space = *k.find("space"), pace = *k.find("pace")](Node given, const Options& options) {
    if (options.right_angle) forbid(given, {space, pace}, "with `right_angle`");
  });
  return generator_of(k, draft, 200'000);
}

}  // namespace showwork::intercept
