#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

/// Longer values are approximate.
constexpr std::size_t most_digits = 16;

Vector by_channel(const Vector& a, const Vector& b) {
  return Vector(mapped(a, [&](const Number& channel, std::size_t i) { return channel * b[i]; }));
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

Lighting lighting_by(const Instance& instance, const Light& light, const Vector& n, Slip slip) {
  const auto direction = [&](const Vector& to) { return slip == Slip::not_unit ? to : unit(to); };
  const Vector way = light.seen_from(instance.point);
  const Vector l = direction(way);
  const Vector v = direction(instance.eye - instance.point);
  const bool is_dimmed = light.has_position && instance.attenuation;
  const Number falloff =
      is_dimmed ? dot(*instance.attenuation, {1, length(way), squared_length(way)}) : 1;
  const Number facing = dot(n, l);
  const Vector mirror = instance.is_phong() ? 2 * facing * n - l : l + v;
  Number glint = dot(mirror, instance.is_phong() ? v : n);
  if (!instance.is_phong()) glint = mirror.is_zero() ? 0 : glint / length(mirror);
  const bool clamps = slip != Slip::not_clamped;
  const Vector dark = Vector::zero(light.intensity.size());
  if (clamps && facing <= 0) return {l, falloff, mirror, facing, glint, dark, dark};
  const Material& material = instance.material;
  const Number shine = raised(clamps && glint < 0 ? 0 : glint, material.shininess);
  const Vector diffuse = facing / falloff * by_channel(material.diffuse, light.intensity);
  const Vector specular = shine / falloff * by_channel(material.specular, light.intensity);
  return {l, falloff, mirror, facing, glint, diffuse, specular};
}

Answers shade_with(const Instance& instance, const Vector& n, Slip slip) {
  const Vector ambient = by_channel(instance.material.ambient, instance.ambient_light);
  Vector diffuse = Vector::zero(ambient.size());
  Vector specular = diffuse;
  for (const Light& light : instance.lights) {
    const Lighting found = lighting_by(instance, light, n, slip);
    diffuse = shortened(diffuse + found.diffuse, most_digits);
    specular = shortened(specular + found.specular, most_digits);
  }
  return {n, ambient, diffuse, specular, shortened(ambient + diffuse + specular, most_digits)};
}

Answers solve(const Instance& instance) { return shade_with(instance, unit(instance.normal)); }

}  // namespace showwork::shading
