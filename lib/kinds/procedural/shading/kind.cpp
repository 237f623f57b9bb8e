#include "kinds/procedural/shading/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::shading {
namespace {

Type triple() { return type::vector(3, 3); }
Type sizes() { return type::tuple(std::vector(3, type::number().at_least(0))); }
Type shade() { return type::either({type::number().at_least(0), sizes().shown_as("[r, g, b]")}); }

struct LightKeys : KeySet {
  Key position = optional("position", triple(), "Where it is.");
  Key direction =
      optional("direction", triple(), "Instead of `position`: the way toward a distant light.");
  Key intensity = defaulted("intensity", shade(), "1", "How bright it is.");
};

struct MaterialKeys : KeySet {
  Key ambient = defaulted("ambient", shade(), "0", "Its share of the ambient light.");
  Key diffuse = defaulted("diffuse", shade(), "0", "Its diffuse coefficient.");
  Key specular = defaulted("specular", shade(), "0", "Its specular coefficient.");
  Key shininess = optional("shininess", type::number().between(0, 10'000),
                           "The exponent of the highlight. It is needed with `specular`.");
};

struct BumpKeys : KeySet {
  Key u = required("u", triple(), "One tangent of the surface.");
  Key v = required("v", triple(), "The other tangent.");
  Key slopes = required("slopes", type::vector(2, 2).shown_as("[Bu, Bv]"),
                        "The slopes of the bump's height along them.");
};

struct SceneKeys : KeySet {
  Key point = required("point", triple(), "The point to shade.");
  Key normal = optional("normal", triple(), "The surface's normal there, of any length except 0.");
  Key bump = optional("bump", type::object(declared<BumpKeys>()),
                      "Instead of `normal`: the surface's tangents, and a bump that tilts it.");
  Key eye = required("eye", triple(), "Where it is seen from.");
  Type list = type::list(type::object(declared<LightKeys>())).with_at_most(1'000);
  Key lights = required("lights", list, "The lights. Nothing casts a shadow.");
};

Shade read_shade(Node given) { return read_coordinates(given); }

Bump read_bump(Node given, const BumpKeys& keys = declared<BumpKeys>()) {
  Bump bump{given[keys.u].direction(3), given[keys.v].direction(3), given[keys.slopes].vector()};
  if (!are_parallel(bump.u, bump.v)) return bump;
  given[keys.v].fail(R"(this is parallel to "u", so the two give no normal)");
}

void read_scene(Node problem, const SceneKeys& keys, Instance& instance) {
  const auto elsewhere = [&](Node given) {
    if (given.vector() != instance.point) return given.vector();
    given.fail("this is the point that is shaded, so there is no direction to it; move it");
  };
  instance.point = problem[keys.point].vector();
  const Key& surface = only_one(problem, {keys.normal, keys.bump});
  if (&surface == &keys.bump) instance.bump = read_bump(problem[surface]);
  instance.normal = instance.bump ? instance.bump->normal() : problem[surface].direction(3);
  instance.eye = elsewhere(problem[keys.eye]);
  const auto& its = declared<LightKeys>();
  for (const Node light : problem[keys.lights]) {
    const Key& key = only_one(light, {its.position, its.direction});
    const Vector place = &key == &its.position ? elsewhere(light[key]) : light[key].direction(3);
    instance.lights.push_back({place, &key == &its.position, read_shade(light[its.intensity])});
  }
}

Material read_material(Node given) {
  const auto& keys = declared<MaterialKeys>();
  const Shade specular = read_shade(given[keys.specular]);
  const bool has_exponent = given.find(keys.shininess) || !specular.is_zero();
  return {read_shade(given[keys.ambient]), read_shade(given[keys.diffuse]), specular,
          has_exponent ? given[keys.shininess].number() : 1};
}

Vector read_attenuation(Node given) {
  if (!given.vector().is_zero()) return given.vector();
  given.fail("a light would be divided by 0; [1, 0, 0] leaves it as it is");
}

/// If any shade is a colour, makes them all colours.
void match_channels(Node /*problem*/, Instance& instance) {
  auto& [ambient, diffuse, specular, shininess] = instance.material;
  std::vector all{&ambient, &diffuse, &specular, &instance.ambient_light};
  for (Light& light : instance.lights) all.push_back(&light.intensity);
  if (!has(all, 3U, &Shade::size)) return;
  for (Shade* one : all) *one = one->resized(3, (*one)[0]);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_scene);
  k.key("material", &Instance::material, type::object(declared<MaterialKeys>()), read_material,
        "How the surface reflects. Each coefficient is a number or a colour.");
  const char* all_around = "The light that comes from all around.";
  k.key("ambient_light", &Instance::ambient_light, shade(), read_shade, all_around).or_default("1");
  k.option("model", &Instance::model, models,
           "phong makes the highlight from r·v, and blinn from n·h.");
  k.key("attenuation", &Instance::attenuation, sizes().shown_as("[a, b, c]"), read_attenuation,
        "A light with a position, at the distance d, is divided by a + bd + cd².");
  k.then(match_channels);

  const auto term = [&k](auto member, int points) {
    const std::string name(name_of(member));
    k.answer(member, points, compose("Find the {} term.", name.c_str()), "41.5",
             {name + " term", name + " color", name + " colour", name + " total"});
  };
  k.answer(&Answers::normal, 1, "Find the unit normal $n$.", "(-5/13, 0, 12/13)",
           {"n", "unit normal"});
  term(&Answers::ambient, 1);
  term(&Answers::diffuse, 3);
  term(&Answers::specular, 3);
  k.answer(&Answers::color, 1, "Find the sum of the three terms. Do not clamp it.", "41.5",
           {"colour", "total", "sum"})
      .called("Colour");
  return k.build(generator());
}

}  // namespace showwork::shading
