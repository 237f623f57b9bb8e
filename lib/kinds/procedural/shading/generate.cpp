#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

struct Options {
  Model model = Model::phong;
  std::size_t lights = 1;
  bool color = false;
  bool bump = false;
};

/// Whole coordinates, with the length 3 or 5.
Vector easy_direction(Random& random) {
  const Vector way = random_direction(random, 3);
  return squared_length(way) <= 25 ? way : easy_direction(random);
}

/// Whether its highlight is easy to work out, and its arrows in the figure are clear of the others.
bool is_telling(const Instance& instance, const Light& light) {
  const Vector n = unit(instance.normal);
  const Vector v = unit(instance.eye - instance.point);
  const Lighting found = lighting_by(instance, light, n);
  const auto is_clear = [](const Number& cosine) { return 4 * cosine > 1 && 25 * cosine < 24; };
  return found.glint.rational().denominator() <= 45 && is_clear(found.facing) &&
         is_clear(found.glint) && is_clear(dot(n, v)) && dot(found.l, v) < Rational(9, 10);
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Shade one = Vector{1};
  const Vector p = random_vector(random, 3, -3, 3);
  Instance instance{.point = p, .material = {one, one, one, 2}, .model = options.model};
  Record problem{{"point", p}};
  if (options.bump) {
    const std::size_t axis = random.below(3);
    const auto tangent = [&](auto i) { return random.between(1, 4) * Vector::basis(3, i % 3); };
    const Bump bump{tangent(axis), tangent(axis + 1), random_vector(random, 2, -4, 4)};
    instance.normal = bump.normal();
    const Number size = length(instance.normal);
    if (bump.slopes.is_zero() || !size.is_integer() || size > 10) return std::nullopt;
    problem.push_back({"bump", Record{{"u", bump.u}, {"v", bump.v}, {"slopes", bump.slopes}}});
  } else {
    instance.normal = easy_direction(random);
    problem.push_back({"normal", instance.normal});
  }
  const int distance = random.between(1, 3);
  instance.eye = p + distance * easy_direction(random);
  List lights;
  for (std::set<Number> facings; lights.size() < options.lights;) {
    const bool has_position = lights.size() % 2 == 0;
    const Vector way = easy_direction(random);
    const Light light{has_position ? p + 2 * way : way, has_position, one};
    const bool is_new = facings.insert(dot(instance.normal, unit(way))).second;
    if (!is_new || !is_telling(instance, light)) return std::nullopt;
    lights.emplace_back(Record{{has_position ? "position" : "direction", light.place},
                               {"intensity", random.between(1, 3)}});
  }
  const auto tenths = [&](int low, int high) {
    return fmt::format("0.{}", random.between(low, high));
  };
  const auto shade = [&](int low, int high) -> Value {
    if (!options.color) return tenths(low, high);
    return List{tenths(low, high), tenths(low, high), tenths(low, high)};
  };
  Record material{{"ambient", shade(1, 4)}, {"diffuse", shade(3, 9)}, {"specular", tenths(2, 8)}};
  material.push_back({"shininess", 2});
  append(problem, {{"eye", instance.eye}, {"lights", lights}, {"material", material}});
  append(problem, {{"ambient_light", tenths(2, 9)}, {"model", std::string(models[options.model])}});
  return Draft{problem, {"other-model", "exponent-omitted"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("model", &Options::model, models, "The model of the highlight.");
  k.option("lights", &Options::lights, {1, 2}, "The number of lights.");
  k.option("color", &Options::color, "Whether the material is coloured.");
  k.option("bump", &Options::bump, "Whether a bump tilts the normal.");
  return generator_of(k, draft, 200'000);
}

}  // namespace showwork::shading
