#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

enum class Form { angle, flat, solid };
enum class Ending { contact, never };

constexpr auto form_words =
    keywords<Form>({{"angle", Form::angle}, {"2d", Form::flat}, {"3d", Form::solid}});
constexpr auto endings = keywords<Ending>({{"contact", Ending::contact}, {"never", Ending::never}});

struct Options {
  Form form = Form::angle;
  Ending ending = Ending::contact;
  /// Not used if there is no contact.
  std::size_t halvings = 4;
};

Motion random_motion(const Options& options, Random& random) {
  if (options.form == Form::angle) {
    const int gap = random.between(2, 30);
    const int speed = random.between(2, 24);
    const int angle = random.pick(std::array{30, 60});
    return ByAngle{gap, speed, options.ending == Ending::contact ? angle : -angle};
  }
  const std::size_t size = options.form == Form::flat ? 2 : 3;
  return ByVectors{random_vector(random, size, -9, 9), random.between(1, 3),
                   random_vector(random, size, -5, 5), random_vector(random, size, -4, 4),
                   random_direction(random, size)};
}

Draft draft_of(const Motion& motion) {
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    return {{{"gap", given->gap}, {"speed", given->speed}, {"angle", given->angle}},
            {"cosine-for-sine", "whole-speed"}};
  }
  const auto& [center, radius, velocity, point, normal] = std::get<ByVectors>(motion);
  const Record plane{{"point", point}, {"normal", normal}};
  return {{{"center", center}, {"radius", radius}, {"velocity", velocity}, {"plane", plane}},
          {"ignored-radius", "normal-not-normalised", "whole-speed"}};
}

/// The least of 1, 2, 2.5 and 5 times a power of ten that is at least `width`; it is less than
/// twice that.
Rational round_precision(const Rational& width) {
  for (Rational decade(1, 10'000);; decade *= 10) {
    for (const int digits : {10, 20, 25, 50}) {
      if (digits * decade >= width) return digits * decade;
    }
  }
}

/// False if halving would show little: the same half is always kept, or a midpoint is the contact.
bool add_halving(const Number& time, std::size_t count, Draft& draft) {
  Rational end = 1;
  while (end < time) end *= 2;
  const Rational width = end / pow(Rational(2), static_cast<int>(count));
  const bool is_one_sided = count > 1 && (time < width || time > end - width);
  if (is_one_sided || floor(time / width) == time / width) return false;
  draft.problem.push_back({"interval", List{0, end}});
  draft.problem.push_back({"precision", spell(round_precision(width), {.decimals = true})});
  draft.exposes.emplace_back("wrong-half");
  return true;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Motion motion = random_motion(options, random);
  const Approach approach = approach_of(motion);
  const Number gap = approach.gap();
  if (gap < 1 || floor(gap) != gap || approach.rate == 0) return std::nullopt;
  const std::optional<Number> time = approach.contact();
  if (time.has_value() != (options.ending == Ending::contact)) return std::nullopt;
  Draft result = draft_of(motion);
  if (!time) return Draft{result.problem, {"ignored-direction"}};
  if (*time > 8) return std::nullopt;
  if (options.halvings > 0 && !add_halving(*time, options.halvings, result)) return std::nullopt;
  return result;
}

std::size_t read_halvings(Node given, const Options& options) {
  const auto count = read_as<std::size_t>(given);
  if (count == 0 || options.ending != Ending::never) return count;
  given.fail("halving cannot find a contact that never happens; leave this option out");
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("form", &Options::form, form_words,
           "Whether the motion is given by a gap, a speed and an angle, or by vectors.");
  k.option("outcome", &Options::ending, endings,
           "Whether the ball touches the plane, or moves away from it.");
  k.key("halvings", &Options::halvings, type::integer().between(0, most_halvings_drawn),
        read_halvings,
        "How many halvings are needed; 0 asks for none. Default: 4, or 0 if there is no contact.")
      .may_be_left_out();
  return generator_of(k, draft);
}

}  // namespace showwork::impact_time
