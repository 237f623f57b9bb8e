#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

/// Longer values are approximate.
constexpr std::size_t most_digits = 16;

Vector by_channel(const Shade& a, const Shade& b) {
  Vector product = a.channels;
  for (std::size_t i = 0; i < product.size(); ++i) product[i] *= b.channels[i];
  return product;
}

Number raised(const Number& base, const Number& exponent) {
  // Of 0 and 1, every power is short.
  const bool stays_short = is_short(base, 1) && base.is_integer();
  return pow(stays_short || exponent <= 64 ? base : Number(base.ball()), exponent);
}

}  // namespace

Vector Bump::normal() const {
  const Vector flat = cross(u, v);
  return flat + (slopes[0] * cross(flat, v) - slopes[1] * cross(flat, u)) / length(flat);
}

Lighting lighting_by(const Instance& instance, const Light& light, const Vector& n, Habits habits) {
  const auto direction = [&](const Vector& way) { return habits.makes_unit ? unit(way) : way; };
  const auto clamped = [&](const Number& x) { return habits.clamps && x < 0 ? Number() : x; };
  const Vector way = light.has_position ? light.place - instance.point : light.place;
  const Vector v = direction(instance.eye - instance.point);
  const Vector zero = Vector::zero(light.intensity.channels.size());
  Lighting found{.l = direction(way), .falloff = 1, .diffuse = zero, .specular = zero};
  if (light.has_position && instance.attenuation) {
    found.falloff = dot(*instance.attenuation, {1, length(way), squared_length(way)});
  }
  found.facing = dot(n, found.l);
  if (instance.model == Model::phong) {
    found.mirror = 2 * found.facing * n - found.l;
    found.glint = dot(found.mirror, v);
  } else {
    found.mirror = found.l + v;
    if (!found.mirror.is_zero()) found.glint = dot(n, found.mirror) / length(found.mirror);
  }
  if (habits.clamps && found.facing <= 0) return found;
  const Material& material = instance.material;
  found.diffuse = found.facing / found.falloff * by_channel(material.diffuse, light.intensity);
  found.specular = raised(clamped(found.glint), material.shininess) / found.falloff *
                   by_channel(material.specular, light.intensity);
  return found;
}

Answers shade_with(const Instance& instance, const Vector& n, Habits habits) {
  const Vector ambient = by_channel(instance.material.ambient, instance.ambient_light);
  Vector diffuse = Vector::zero(ambient.size());
  Vector specular = diffuse;
  for (const Light& light : instance.lights) {
    const Lighting found = lighting_by(instance, light, n, habits);
    diffuse = shortened(diffuse + found.diffuse, most_digits);
    specular = shortened(specular + found.specular, most_digits);
  }
  return {.normal = n,
          .ambient = Shade{ambient},
          .diffuse = Shade{diffuse},
          .specular = Shade{specular},
          .color = Shade{shortened(ambient + diffuse + specular, most_digits)}};
}

Answers solve(const Instance& instance) { return shade_with(instance, unit(instance.normal)); }

}  // namespace showwork::shading
