

#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

constexpr Keywords<bool, 2> is_blinn{{{{"phong", false}, {"blinn", true}}}};

struct Options {
  bool blinn = false;
  std::size_t lights = 0;
  bool color = false;
  bool bump = false;
};

/// Whole coordinates, with the length 3 or 5.
Vector easy_direction(Random& random) {
  const Vector way = random_direction(random, 3);
  return squared_length(way) <= 25 ? way : easy_direction(random);
}

/// Tenths, as decimals.
Value random_shade(Random& random, bool color, int low, int high) {
  List channels;
  while (channels.size() < (color ? 3U : 1U)) {
    channels.emplace_back(fmt::format("0.{}", random.between(low, high)));
  }
  return color ? Value(channels) : channels.front();
}

std::optional<Bump> random_bump(Random& random) {
  const std::size_t axis = random.below(3);
  const Bump bump{random.between(1, 4) * Vector::basis(3, axis),
                  random.between(1, 4) * Vector::basis(3, (axis + 1) % 3),
                  random_vector(random, 2, -4, 4)};
  const Number size = length(bump.normal());
  return !bump.slopes.is_zero() && size.is_integer() && size <= 10 ? std::optional(bump)
                                                                   : std::nullopt;
}

/// Whether its highlight is easy to work out, and its arrows in the figure are apart from the
/// others.
bool is_telling(const Instance& instance, const Light& light) {
  const Vector n = unit(instance.normal);
  const Vector v = unit(instance.eye - instance.point);
  const Lighting found = lighting_by(instance, light, n);
  const auto is_clear = [](const Number& cosine) {
    return cosine > Rational(1, 4) && cosine < Rational(24, 25);
  };
  if (found.glint.rational().denominator() > 45) return false;
  return is_clear(found.facing) && is_clear(found.glint) && is_clear(dot(n, v)) &&
         dot(found.l, v) < Rational(9, 10);
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Shade one{{1}};
  Instance instance{.point = random_vector(random, 3, -3, 3),
                    .material = {one, one, one, 2},
                    .model = options.blinn ? Model::blinn : Model::phong};
  Record problem{{"point", instance.point}};
  if (options.bump) {
    const std::optional<Bump> bump = random_bump(random);
    if (!bump) return std::nullopt;
    instance.normal = bump->normal();
    problem.push_back({"bump", Record{{"u", bump->u}, {"v", bump->v}, {"slopes", bump->slopes}}});
  } else {
    instance.normal = easy_direction(random);
    problem.push_back({"normal", instance.normal});
  }
  const int distance = random.between(1, 3);
  instance.eye = instance.point + distance * easy_direction(random);
  List lights;
  for (std::set<Number> facings; lights.size() < options.lights;) {
    const bool has_position = lights.size() % 2 == 0;
    const Vector way = easy_direction(random);
    const Light light{has_position ? instance.point + 2 * way : way, has_position, one};
    if (!is_telling(instance, light) || !facings.insert(dot(instance.normal, unit(way))).second) {
      return std::nullopt;
    }
    lights.emplace_back(Record{{has_position ? "position" : "direction", light.place},
                               {"intensity", random.between(1, 3)}});
  }
  problem.insert(problem.end(),
                 {{"eye", instance.eye},
                  {"lights", lights},
                  {"material", Record{{"ambient", random_shade(random, options.color, 1, 4)},
                                      {"diffuse", random_shade(random, options.color, 3, 9)},
                                      {"specular", random_shade(random, false, 2, 8)},
                                      {"shininess", 2}}},
                  {"ambient_light", random_shade(random, false, 2, 9)},
                  {"model", options.blinn ? "blinn" : "phong"}});
  return Draft{problem, {"other-model", "exponent-omitted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("model", &Options::blinn, is_blinn, "The model of the highlight.")
      .or_default(R"("phong")");
  options.key("lights", &Options::lights, "The number of lights.").between(1, 2).or_default("1");
  options.key("color", &Options::color, "Whether the material is coloured.").or_default("false");
  options.key("bump", &Options::bump, "Whether a bump tilts the normal.").or_default("false");
  return generator_of(options, draft, 200'000);
}

}  // namespace showwork::shading
