

#include "kinds/procedural/turtle/kind.hpp"
#include "kinds/shared/lsystems/walk.hpp"

namespace showwork::turtle {
namespace {

/// Longer values are approximate.
constexpr std::size_t most_digits = 24;

enum class Axis { up, left, heading };

/// Turns about one axis are added up before they are made, so that they cancel exactly.
struct Turtle {
  Stance stance;
  /// Its axes before the latest run of turns, the axis of those, and their sum.
  Stance before;
  Axis axis = Axis::up;
  Rational angle;
  std::size_t runs = 0;
};

/// A turn keeps the size of an error, though a bound that is carried through it grows. So the bound
/// is set anew, from the number of turns.
Vector after_turns(const Vector& axis, std::size_t runs) {
  const auto bounded = [error = 4e-15 * static_cast<double>(runs + 1)](const Number& x) {
    return is_short(x, most_digits) ? x : Number(Ball::rounded(x.to_double(), error));
  };
  return {bounded(axis[0]), bounded(axis[1]), bounded(axis[2])};
}

class Steering {
 public:
  explicit Steering(Rational angle) : angle_(std::move(angle)) {}

  void obey(Turtle& turtle, Action action) {
    switch (action) {
      case Action::left: return turn(turtle, Axis::up, angle_);
      case Action::right: return turn(turtle, Axis::up, -angle_);
      case Action::about: return turn(turtle, Axis::up, 180);
      case Action::pitch_up: return turn(turtle, Axis::left, angle_);
      case Action::pitch_down: return turn(turtle, Axis::left, -angle_);
      case Action::roll_left: return turn(turtle, Axis::heading, angle_);
      case Action::roll_right: return turn(turtle, Axis::heading, -angle_);
      default: return;
    }
  }

 private:
  void turn(Turtle& turtle, Axis axis, const Rational& by) {
    if (axis != turtle.axis) turtle = {turtle.stance, turtle.stance, axis, 0, turtle.runs + 1};
    turtle.angle = within_circle(turtle.angle + by);
    const auto [known, is_new] = directions_.try_emplace(turtle.angle);
    if (is_new) known->second = {cos_degrees(turtle.angle), sin_degrees(turtle.angle)};
    const auto& [cosine, sine] = known->second;
    // The first of these turns toward the second.
    const auto first = axis == Axis::heading ? &Stance::up : &Stance::heading;
    const auto second = axis == Axis::left ? &Stance::up : &Stance::left;
    const Stance& old = turtle.before;
    turtle.stance.*first = after_turns(cosine * old.*first + sine * old.*second, turtle.runs);
    turtle.stance.*second = after_turns(cosine * old.*second - sine * old.*first, turtle.runs);
  }

  Rational angle_;
  std::map<Rational, RealPoint> directions_;
};

std::size_t choice_for(const Rational& random, const std::vector<Choice>& choices) {
  std::size_t choice = 0;
  for (Rational total = choices[0].probability; total <= random;) {
    total += choices[++choice].probability;
  }
  return choice;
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
      const Word* successor = &letter.successor;
      if (!letter.choices.empty()) {
        if (growth.picks.size() == instance.random->size()) {
          throw Error(R"("random" has {}, and generation {} needs more; add some)",
                      counted(growth.picks.size(), "number"), n);
        }
        const std::size_t choice =
            choice_for((*instance.random)[growth.picks.size()], letter.choices);
        growth.picks.push_back({n, symbol, choice});
        successor = &letter.choices[choice].successor;
      }
      next.insert(next.end(), successor->begin(), successor->end());
      if (next.size() <= most_symbols_walked) continue;
      throw Error(
          R"(generation {} is longer than the limit of {} symbols; use fewer "generations")", n,
          grouped(most_symbols_walked));
    }
    spend(next.size());
    growth.generations.push_back(std::move(next));
  }
  return growth;
}

std::vector<PerSymbol<Rational>> mean_segments(const LSystem& system, std::size_t generations) {
  std::vector<PerSymbol<Rational>> means(1);
  for (const Letter& letter : system.alphabet) means[0].add(letter.action == Action::draw ? 1 : 0);
  while (means.size() <= generations) {
    PerSymbol<Rational> next;
    for (const Letter& letter : system.alphabet) {
      Rational mean;
      for (const auto& [probability, successor] : outcomes_of(letter)) {
        Rational sum;
        for (const Symbol part : successor) sum += means.back()[part];
        mean += probability * sum;
      }
      next.add(mean);
    }
    means.push_back(std::move(next));
  }
  return means;
}

Answers draw(const Instance& instance, const Word& word,
             const std::function<void(const Stance&)>& watch) {
  const Stance start{Vector::zero(3), {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  Steering steering(instance.system.angle.rational());
  std::vector<Stroke> segments;
  const auto advance = [&](Turtle& turtle, Symbol symbol) {
    const Action action = instance.system.alphabet[symbol].action;
    steering.obey(turtle, action);
    if (!is_step(action)) return;
    Vector& position = turtle.stance.position;
    const Vector from = position.resized(instance.space);
    position += instance.step * turtle.stance.heading;
    if (action == Action::draw) segments.push_back({from, position.resized(instance.space)});
    if (segments.size() <= most_segments) return;
    throw Error(R"(the turtle draws more than the limit of {} segments; use fewer "generations")",
                grouped(most_segments));
  };
  const Stance end =
      walk(instance.system, word, Turtle{start, start}, advance, [&](const Turtle& turtle) {
        if (watch) watch(turtle.stance);
      }).stance;
  return {.string = spell(instance.system, word),
          .segments = std::move(segments),
          .position = end.position.resized(instance.space),
          .heading = end.heading.resized(instance.space)};
}

Answers solve(const Instance& instance) {
  Answers answers;
  if (instance.is_decided()) answers = draw(instance, grow(instance).generations.back());
  const PerSymbol<Rational> means = mean_segments(instance.system, instance.generations).back();
  Number mean;
  for (const Symbol symbol : instance.system.axiom) mean += means[symbol];
  answers.expected_segments = shortened(mean, most_digits);
  return answers;
}

}  // namespace showwork::turtle
