#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

constexpr Keywords<Model, 2> models{{{{"phong", Model::phong}, {"blinn", Model::blinn}}}};

Type triple() { return type::vector(3, 3); }

Type three_from_zero(std::string label) {
  return type::tuple(std::vector(3, type::number().at_least(0))).shown_as(std::move(label));
}

Type shade_type() {
  return type::either({type::number().at_least(0), three_from_zero("[r, g, b]")});
}

struct LightKeys : KeySet {
  Key position = optional("position", triple(), "Where it is.");
  Key direction =
      optional("direction", triple(), "Instead of `position`: the way toward a distant light.");
  Key intensity = defaulted("intensity", shade_type(), "1", "How bright it is.");
};

struct MaterialKeys : KeySet {
  Key ambient = defaulted("ambient", shade_type(), "0", "Its share of the ambient light.");
  Key diffuse = defaulted("diffuse", shade_type(), "0", "Its diffuse coefficient.");
  Key specular = defaulted("specular", shade_type(), "0", "Its specular coefficient.");
  Key shininess = optional("shininess", type::number().at_least(0).at_most(10'000),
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
  Key lights =
      required("lights", type::list(type::object(declared<LightKeys>())).with_at_most(1'000),
               "The lights. Nothing casts a shadow.");
};

Shade read_shade(Node given) { return {given.is_list() ? given.vector() : Vector{given.number()}}; }

Bump read_bump(Node given) {
  const auto& keys = declared<BumpKeys>();
  Bump bump{given[keys.u].direction(3), given[keys.v].direction(3), given[keys.slopes].vector()};
  if (are_parallel(bump.u, bump.v)) {
    given[keys.v].fail(R"(this is parallel to "u", so the two give no normal)");
  }
  return bump;
}

Vector read_elsewhere(Node given, const Vector& point) {
  Vector place = given.vector();
  if (place == point) {
    given.fail("this is the point that is shaded, so there is no direction to it; move it");
  }
  return place;
}

void read_scene(Node problem, Instance& instance) {
  const auto& keys = declared<SceneKeys>();
  instance.point = problem[keys.point].vector();
  if (&only_one(problem, {keys.normal, keys.bump}) == &keys.bump) {
    instance.bump = read_bump(problem[keys.bump]);
  }
  instance.normal = instance.bump ? instance.bump->normal() : problem[keys.normal].direction(3);
  instance.eye = read_elsewhere(problem[keys.eye], instance.point);
  const auto& of_light = declared<LightKeys>();
  for (const Node given : problem[keys.lights]) {
    const Key& key = only_one(given, {of_light.position, of_light.direction});
    const bool has_position = &key == &of_light.position;
    instance.lights.push_back(
        {has_position ? read_elsewhere(given[key], instance.point) : given[key].direction(3),
         has_position, read_shade(given[of_light.intensity])});
  }
}

Material read_material(Node given) {
  const auto& keys = declared<MaterialKeys>();
  const Shade specular = read_shade(given[keys.specular]);
  const bool has_exponent = given.find(keys.shininess) || !specular.channels.is_zero();
  return {read_shade(given[keys.ambient]), read_shade(given[keys.diffuse]), specular,
          has_exponent ? given[keys.shininess].number() : 1};
}

Vector read_attenuation(Node given) {
  if (given.vector().is_zero()) {
    given.fail("a light would be divided by 0; [1, 0, 0] leaves it as it is");
  }
  return given.vector();
}

/// If any shade is a colour, makes them all colours.
void match_channels(Node /*problem*/, Instance& instance) {
  auto& [ambient, diffuse, specular, shininess] = instance.material;
  std::vector all{&ambient, &diffuse, &specular, &instance.ambient_light};
  for (Light& light : instance.lights) all.push_back(&light.intensity);
  if (none_of(all, [](const Shade* one) { return one->channels.size() == 3; })) return;
  for (Shade* one : all) {
    if (one->channels.size() == 1) one->channels = one->channels.resized(3, one->channels[0]);
  }
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<SceneKeys>(), read_scene);
  k.key("material", &Instance::material, type::object(declared<MaterialKeys>()), read_material,
        "How the surface reflects. Each coefficient is a number or a colour.");
  k.key("ambient_light", &Instance::ambient_light, shade_type(), read_shade,
        "The light that comes from all around.")
      .or_default("1");
  k.key("model", &Instance::model, models,
        "phong makes the highlight from r·v, and blinn from n·h.")
      .or_default(R"("phong")");
  k.key("attenuation", &Instance::attenuation, three_from_zero("[a, b, c]"), read_attenuation,
        "A light with a position, at the distance d, is divided by a + bd + cd².");
  k.then(match_channels);

  const auto term = [&k](auto member, int points, const char* ask) {
    const std::string name(name_of(member));
    k.answer(member, points, ask, "41.5",
             {name + " term", name + " color", name + " colour", name + " total"});
  };
  k.answer(&Answers::normal, 1, "Find the unit normal $n$.", "(-5/13, 0, 12/13)",
           {"n", "unit normal"});
  term(&Answers::ambient, 1, "Find the ambient term.");
  term(&Answers::diffuse, 3, "Find the diffuse term.");
  term(&Answers::specular, 3, "Find the specular term.");
  k.answer(&Answers::color, 1, "Find the sum of the three terms. Do not clamp it.", "41.5",
           {"colour", "total", "sum"})
      .called("Colour");
  return k.build(generator());
}

}  // namespace showwork::shading
