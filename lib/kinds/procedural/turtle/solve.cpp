#include "kinds/procedural/turtle/kind.hpp"
#include "kinds/shared/lsystems/walk.hpp"

namespace showwork::turtle {
namespace {

constexpr std::size_t most_symbols = 1'000'000;
constexpr std::size_t most_segments = 100'000;
/// Longer values are approximate.
constexpr std::size_t most_digits = 24;

/// Two of the turtle's axes. A turn takes the first toward the second.
using Plane = std::pair<Vector Stance::*, Vector Stance::*>;
constexpr Plane yaw{&Stance::heading, &Stance::left};
constexpr Plane pitch{&Stance::heading, &Stance::up};
constexpr Plane roll{&Stance::up, &Stance::left};

/// Turns in one plane are added up before they are made, so that they cancel exactly.
struct Turtle {
  Stance stance;
  /// Its axes before the latest run of turns, the plane of those, and their sum.
  Stance before;
  Plane plane = yaw;
  Rational angle;
  std::size_t runs = 0;
};

struct Steering {
  Rational angle;
  std::map<Rational, RealPoint> directions;

  void obey(Turtle& turtle, Action action) {
    switch (action) {
      case Action::left: return turn(turtle, yaw, angle);
      case Action::right: return turn(turtle, yaw, -angle);
      case Action::about: return turn(turtle, yaw, 180);
      case Action::pitch_up: return turn(turtle, pitch, angle);
      case Action::pitch_down: return turn(turtle, pitch, -angle);
      case Action::roll_left: return turn(turtle, roll, angle);
      case Action::roll_right: return turn(turtle, roll, -angle);
      default: return;
    }
  }

  void turn(Turtle& turtle, Plane plane, const Rational& by) {
    if (plane != turtle.plane) turtle = {turtle.stance, turtle.stance, plane, 0, turtle.runs + 1};
    turtle.angle = within_circle(turtle.angle + by);
    const auto [known, is_new] = directions.try_emplace(turtle.angle);
    if (is_new) known->second = {cos_degrees(turtle.angle), sin_degrees(turtle.angle)};
    // A turn keeps the size of an error, though a bound that is carried through it grows. So the
    // bound is set anew, from the number of turns.
    const auto bounded = [error = 4e-15 * static_cast<double>(turtle.runs + 1)](const Number& x) {
      return is_short(x, most_digits) ? x : Number(Ball::rounded(x.to_double(), error));
    };
    const auto& [cosine, sine] = known->second;
    const Vector& first = turtle.before.*plane.first;
    const Vector& second = turtle.before.*plane.second;
    turtle.stance.*plane.first = Vector(mapped(cosine * first + sine * second, bounded));
    turtle.stance.*plane.second = Vector(mapped(cosine * second - sine * first, bounded));
  }
};

/// Makes the choice of the next random number, and adds it to `picks`.
const Word& choose(const Letter& letter, const std::vector<Rational>& random,
                   std::size_t generation, std::vector<Pick>& picks) {
  if (picks.size() == random.size()) {
    throw Error(R"("random" has {}, and generation {} needs more; add some)",
                counted(random.size(), "number"), generation);
  }
  const Choice* choice = letter.choices.data();
  Rational below;
  const Rational& number = random[picks.size()];
  for (; below + choice->probability <= number; ++choice) below += choice->probability;
  picks.push_back({generation, &letter, choice, below});
  return choice->successor;
}

}  // namespace

bool Instance::has_chance() const {
  return any_of(system.alphabet, [](const Letter& one) { return !one.choices.empty(); });
}

Growth grow(const Instance& instance) {
  Growth growth{{instance.system.axiom}};
  for (std::size_t n = 1; n <= instance.generations; ++n) {
    Word next;
    for (const Symbol symbol : growth.generations.back()) {
      const Letter& letter = instance.system.alphabet[symbol];
      const bool is_sure = letter.choices.empty();
      append(next, is_sure ? letter.successor : choose(letter, *instance.random, n, growth.picks));
      if (next.size() <= most_symbols) continue;
      throw Error(
          R"(generation {} is longer than the limit of {} symbols; use fewer "generations")", n,
          grouped(most_symbols));
    }
    spend(next.size());
    growth.generations.push_back(std::move(next));
  }
  return growth;
}

Rational sum_over(const Word& word, const PerSymbol<Rational>& means) {
  return total_of(word, [&](Symbol symbol) { return means[symbol]; });
}

std::vector<PerSymbol<Rational>> mean_segments(const LSystem& system, std::size_t generations) {
  std::vector<PerSymbol<Rational>> means(1);
  for (const Letter& letter : system.alphabet) means[0].add(letter.action == Action::draw ? 1 : 0);
  const auto share = [&](auto& one) {
    return one.probability * sum_over(one.successor, means.back());
  };
  const auto mean = [&](const Letter& letter) { return total_of(outcomes_of(letter), share); };
  while (means.size() <= generations) means.emplace_back(mapped(system.alphabet, mean));
  return means;
}

Answers draw(const Instance& instance, const Word& word,
             const Callback<void(const Stance&)>& watch) {
  const Stance start{Vector::zero(3), {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  const auto cut = [&](const Vector& vector) { return vector.resized(instance.space); };
  Steering steering{instance.system.angle.rational()};
  std::vector<Stroke> segments;
  const auto advance = [&](Turtle& turtle, Symbol symbol) {
    const Action action = instance.system.alphabet[symbol].action;
    if (!is_step(action)) return steering.obey(turtle, action);
    const Vector from = cut(turtle.stance.position);
    turtle.stance.position += instance.step * turtle.stance.heading;
    if (action == Action::draw) segments.push_back({from, cut(turtle.stance.position)});
    if (segments.size() <= most_segments) return;
    throw Error(R"(the turtle draws more than the limit of {} segments; use fewer "generations")",
                grouped(most_segments));
  };
  const auto look = [&](const Turtle& turtle) { watch(turtle.stance); };
  const Stance end = walk(instance.system, word, Turtle{start, start}, advance, look).stance;
  return {spell(instance.system, word), std::move(segments), cut(end.position), cut(end.heading)};
}

Answers solve(const Instance& instance) {
  Answers answers;
  if (instance.is_decided()) answers = draw(instance, grow(instance).generations.back());
  const PerSymbol<Rational> means = mean_segments(instance.system, instance.generations).back();
  answers.expected_segments = shortened(sum_over(instance.system.axiom, means), most_digits);
  return answers;
}

}  // namespace showwork::turtle
