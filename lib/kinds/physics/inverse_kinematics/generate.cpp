
#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {
namespace {

enum class Reach { bent, limit, out };

constexpr Keywords<Reach, 3> reaches{
    {{{"bent", Reach::bent}, {"limit", Reach::limit}, {"out", Reach::out}}}};

struct Options {
  Reach reach = Reach::bent;
};

bool suits(const Instance& instance, Reach reach) {
  const Rational cosine = abs(elbow_cosine(instance)).rational();
  if (reach == Reach::limit) return cosine == 1;
  if (reach == Reach::out) return cosine > 1 && cosine < Rational(5, 4);
  // The angle at the shoulder must be wide enough to mark, too.
  const auto is_wide = [&](const RealPoint& elbow) { return 3 * abs(elbow.y) > 2 * elbow.x; };
  return cosine <= Rational(4, 5) && cosine.denominator() <= 12 &&
         all_of(*solve(instance).elbows, is_wide);
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Instance instance{random.between(3, 9), random.between(3, 9),
                          to_real(random_point(random, -12, 12))};
  const auto& [upper, lower, target] = instance;
  // Few whole points off the axes are at a whole distance.
  const bool is_too_plain = target.x * target.y == 0 && options.reach != Reach::limit;
  if (upper == lower || is_too_plain || !suits(instance, options.reach)) {
    return std::nullopt;
  }
  return Draft{{{"lengths", List{upper, lower}}, {"target", target}}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("reach", &Options::reach, reaches,
           "Whether the arm is bent, is straight or folded at the limit of its reach, or cannot "
           "reach.")
      .or_default(R"("bent")");
  return generator_of(options, draft);
}

}  // namespace showwork::inverse_kinematics
