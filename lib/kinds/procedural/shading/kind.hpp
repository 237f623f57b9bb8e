#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::shading {

/// One number for each channel of the problem: a grey has one, and a colour three.
struct Shade : Vector {
  Shade(Vector channels = {}) : Vector(std::move(channels)) {}
};

struct Light {
  /// Its position; or, if it is far away, the direction toward it.
  Vector place;
  bool has_position = false;
  Shade intensity;

  Vector seen_from(const Vector& point) const { return has_position ? place - point : place; }
};

struct Material {
  Shade ambient;
  Shade diffuse;
  Shade specular;
  Number shininess;
};

struct Bump {
  Vector u;
  Vector v;
  Vector slopes;

  /// The tilted normal, of any length.
  Vector normal() const;
};

enum class Model { phong, blinn };

inline constexpr auto models = keywords<Model>({{"phong", Model::phong}, {"blinn", Model::blinn}});

struct Instance {
  Vector point;
  /// Of any length but 0. With a bump, it follows from that.
  Vector normal;
  std::optional<Bump> bump;
  Vector eye;
  std::vector<Light> lights;
  Material material;
  Shade ambient_light;
  Model model = Model::phong;
  /// a, b and c.
  std::optional<Vector> attenuation;

  bool has_color() const { return ambient_light.size() == 3; }
  bool is_phong() const { return model == Model::phong; }
};

struct Answers {
  Answer<Vector, "normal"> normal;
  Answer<Shade, "ambient"> ambient;
  Answer<Shade, "diffuse"> diffuse;
  Answer<Shade, "specular"> specular;
  Answer<Shade, "color"> color;
};

enum class Slip { none, not_unit, not_clamped };

/// What one light does at the point.
struct Lighting {
  /// The unit vector toward the light.
  Vector l;
  /// What its intensity is divided by.
  Number falloff;
  /// r, or l + v before it is made a unit vector.
  Vector mirror;
  /// n·l, and r·v or n·h, before either is clamped.
  Number facing;
  Number glint;
  Vector diffuse;
  Vector specular;
};

/// These take `n` for the unit normal.
Lighting lighting_by(const Instance& instance, const Light& light, const Vector& n, Slip slip = {});
Answers shade_with(const Instance& instance, const Vector& n, Slip slip = {});

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::shading

template <>
struct showwork::AnswerType<showwork::shading::Shade> {
  /// For a grey, `marking` changes it to a number.
  static Shape shape() { return shape::vector(); }
  static Value to_value(const Vector& shade) { return place_value(shade); }
  static shading::Shade from_value(const Value& value) {
    return value.is<Number>() ? Vector{value.number()} : value_as<Vector>(value);
  }
};
