#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {
namespace {

enum class Reach { bent, limit, out };

constexpr auto reaches =
    keywords<Reach>({{"bent", Reach::bent}, {"limit", Reach::limit}, {"out", Reach::out}});

struct Options {
  Reach reach = Reach::bent;
};

bool suits(const Instance& instance, Reach reach) {
  const Rational cosine = abs(instance.elbow_cosine()).rational();
  if (reach == Reach::limit) return cosine == 1;
  // Few whole points off the axes are at a whole distance, so only that arm may reach along one.
  if (instance.target.x * instance.target.y == 0) return false;
  if (reach == Reach::out) return cosine > 1 && cosine < Rational(5, 4);
  // The angle at the shoulder must be wide enough to mark, too.
  const auto is_wide = [](const RealPoint& elbow) { return 3 * abs(elbow.y) > 2 * elbow.x; };
  return 5 * cosine <= 4 && cosine.denominator() <= 12 && all_of(*solve(instance).elbows, is_wide);
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Instance arm{random.between(3, 9), random.between(3, 9),
                     to_real(random_point(random, -12, 12))};
  if (arm.upper == arm.lower || !suits(arm, options.reach)) return std::nullopt;
  return Draft{{{"lengths", List{arm.upper, arm.lower}}, {"target", arm.target}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option(
      "reach", &Options::reach, reaches,
      "Whether the arm is bent, is straight or folded at the limit of its reach, or cannot reach.");
  return generator_of(k, draft);
}

}  // namespace showwork::inverse_kinematics
