#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::normal].shape = shape_of<std::array<Number, 3>>();
  for (Part& part : std::span(rubric.parts).subspan(1)) {
    if (!instance.has_color()) {
      part.shape = shape::number();
      continue;
    }
    // Where there is colour, one number is a grey.
    part.tidy = [](const Value& own) { return own.list().size() == 1 ? List(3, own[0]) : own; };
    part.notation = {.words = "rgb", .axes = {"r g b", "red green blue"}};
    part.example = "(17, 41.5, 23)";
  }
  const auto from_normal = [&](auto term) {
    const auto lit = [&, term](const Vector& n) { return *(shade_with(instance, n).*term); };
    // Nothing is earned for a normal that leaves the point dark.
    follow(rubric, term, from(&Answers::normal), lit, [&instance, lit](const Vector& n) {
      return dot(n, instance.normal) > 0 && !lit(n).is_zero();
    });
  };
  from_normal(&Answers::diffuse);
  from_normal(&Answers::specular);
  const auto sum = [](const auto&... terms) { return (terms + ...); };
  const auto are_attempts = [size = instance.ambient_light.size()](const auto&... terms) {
    return ((terms.size() == size) && ...) && ((terms.is_zero() ? 0 : 1) + ...) >= 2;
  };
  follow(rubric, &Answers::color, from(&Answers::ambient, &Answers::diffuse, &Answers::specular),
         sum, are_attempts);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, const Instance& misread, Slip slip = {}) {
    found.add(id, words, [misread, slip]() -> std::vector<Answers> {
      const Vector& n = misread.normal;
      try {
        const Answers usual = shade_with(misread, unit(n), slip);
        if (slip != Slip::not_unit) return {usual};
        return {usual, shade_with(misread, n), shade_with(misread, n, slip)};
      } catch (const Error&) {
        return {};  // A wrong method may overflow, or take a root of a negative number.
      }
    });
  };
  add("not-unit", "Each of $n$, $l$ and $v$ is divided by its length before any dot product.",
      instance, Slip::not_unit);
  add("negative-kept",
      "A negative dot product counts as 0, and a light behind the surface gives nothing.", instance,
      Slip::not_clamped);
  add("point-not-subtracted",
      "The vectors $l$ and $v$ run from the point $P$, not from the origin.",
      changed(instance, &Instance::point, Vector::zero(3)));
  add("exponent-omitted", "The highlight's dot product is raised to the power of the shininess.",
      changed(instance, &Instance::material, changed(instance.material, &Material::shininess, 1)));
  add("other-model",
      instance.is_phong() ? "This highlight uses $n·h$, but the problem uses $r·v$."
                          : "This highlight uses $r·v$, but the problem uses $n·h$.",
      changed(instance, &Instance::model, instance.is_phong() ? Model::blinn : Model::phong));
  add("attenuation-omitted", "A light with a position is dimmed by its distance.",
      changed(instance, &Instance::attenuation, std::nullopt));
  if (const auto& bump = instance.bump) {
    add("bump-reversed", "The normal tilts away from the direction in which the bump rises.",
        changed(instance, &Instance::normal, Bump{bump->u, bump->v, -bump->slopes}.normal()));
    add("bump-ignored", "The lights use the bumped normal, not $U × V$.",
        changed(instance, &Instance::normal, cross(bump->u, bump->v)));
  }
  found.add("ambient-light-omitted", "The ambient coefficient is multiplied by the ambient light.",
            {.ambient = instance.material.ambient});
}

}  // namespace showwork::shading
