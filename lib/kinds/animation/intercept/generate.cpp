#include "core/number/functions.hpp"
#include "kinds/animation/intercept/kind.hpp"

namespace showwork::intercept {
namespace {

enum class Pace { slower, equal, faster };

constexpr Keywords<Pace, 3> pace_words{
    {{{"slower", Pace::slower}, {"equal", Pace::equal}, {"faster", Pace::faster}}}};

struct OptionKeys : KeySet {
  Key right_angle = defaulted("right_angle", type::truth(), "false",
                              "The runner sets off at right angles, and no points are given.");
  Key space = defaulted("space", type::integer().at_least(2).at_most(3), "2",
                        "How many coordinates the points have.");
  Key pace = defaulted("pace", pace_words.type(), R"("slower")",
                       "The runner's speed beside the ball's. The runner can always be met.");
};

Vector vector_without_zeros(std::size_t size, int largest, Random& random) {
  Vector vector = Vector::zero(size);
  for (std::size_t i = 0; i < size; ++i) vector[i] = random.nonzero(largest);
  return vector;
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

Pace pace_of(const Analysis& analysis) {
  if (analysis.a == 0) return Pace::equal;
  return analysis.a < 0 ? Pace::slower : Pace::faster;
}

/// Whether the angle between them is from 20° to 160° or so, which draws well.
bool are_well_apart(const Vector& a, const Vector& b) {
  return 8 * dot(a, b) * dot(a, b) <= 7 * squared_length(a) * squared_length(b);
}

/// It works back from a throw and a time that are whole.
std::optional<Draft> draft_general(std::size_t space, Pace pace, Random& random) {
  const Vector ball = vector_without_zeros(space, 8, random);
  const std::optional<Rational> speed = exact_root(squared_length(ball).rational(), 2);
  if (!speed) return std::nullopt;
  const Vector velocity = vector_without_zeros(space, pace == Pace::slower ? 4 : 6, random);
  const int time = random.between(2, 3);
  const Vector thrower = vector_without_zeros(space, 5, random);
  const Vector sight = time * (ball - velocity);
  const Number size = squared_length(sight);
  if (size < 25 || size > 400 || dot(sight, ball) <= 0 || dot(sight, velocity) == 0) {
    return std::nullopt;
  }
  if (!are_well_apart(sight, ball) || !are_well_apart(sight, velocity)) return std::nullopt;

  const Chase chase{Chase::Form::general, *speed, thrower, thrower + sight, velocity};
  if (pace_of(analyse(chase)) != pace) return std::nullopt;
  Draft result{{{"ball_speed", *speed},
                {"thrower", thrower},
                {"runner", chase.runner},
                {"velocity", velocity}},
               {"starting-distance", "point-from-thrower"}};
  if (pace == Pace::slower) result.exposes.emplace_back("assumed-right-angle");
  if (pace == Pace::faster) result.exposes.emplace_back("later-meeting");
  return result;
}

Drafter drafter(Node options) {
  const auto& keys = declared<OptionKeys>();
  if (options[keys.right_angle].truth()) {
    forbid(options, {keys.space, keys.pace}, "with `right_angle`");
    return draft_right_angle;
  }
  const auto space = static_cast<std::size_t>(options[keys.space].integer());
  const Pace pace = pace_words.read(options[keys.pace]);
  return [=](Random& random) { return draft_general(space, pace, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); },
          .drafter = drafter,
          .attempts = 200'000};
}

}  // namespace showwork::intercept
