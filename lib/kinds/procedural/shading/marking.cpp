
#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

/// Where there is colour, one number is a grey.
Value as_color(const Value& given) {
  return given.list().size() == 1 ? Value(List(3, given[0])) : given;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::normal].shape = shape_of<std::array<Number, 3>>();
  for (Part& part : std::span(rubric.parts).subspan(1)) {
    if (!instance.has_color()) {
      part.shape = shape::number();
      continue;
    }
    part.tidy = as_color;
    part.notation.axes = {"r g b", "red green blue"};
    part.notation.words = "rgb";
    part.example = "(17, 41.5, 23)";
  }
  const auto from_normal = [&](auto term) {
    follow(
        rubric, term, from(&Answers::normal),
        [&instance, term](const Vector& own) { return *(shade_with(instance, own).*term); },
        // Nothing is earned for a normal that leaves the point dark.
        [&instance, term](const Vector& own) {
          return dot(own, instance.normal) > 0 &&
                 !(shade_with(instance, own).*term)->channels.is_zero();
        });
  };
  from_normal(&Answers::diffuse);
  from_normal(&Answers::specular);
  follow(
      rubric, &Answers::color, from(&Answers::ambient, &Answers::diffuse, &Answers::specular),
      [](const auto&... terms) { return Shade{(terms.channels + ...)}; },
      [size = instance.ambient_light.channels.size()](const auto&... terms) {
        return ((terms.channels.size() == size) && ...) &&
               ((terms.channels.is_zero() ? 0 : 1) + ...) >= 2;
      });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, const Instance& misread,
                       Habits habits = {}) {
    found.add(id, words, [misread, habits]() -> std::vector<Answers> {
      try {
        std::vector forms{shade_with(misread, unit(misread.normal), habits)};
        if (!habits.makes_unit) {
          forms.push_back(shade_with(misread, misread.normal));
          forms.push_back(shade_with(misread, misread.normal, habits));
        }
        return forms;
      } catch (const Error&) {
        return {};  // A wrong method may overflow, or take a root of a negative number.
      }
    });
  };
  add("not-unit", "Each of $n$, $l$ and $v$ is divided by its length before any dot product.",
      instance, {.makes_unit = false});
  add("negative-kept",
      "A negative dot product counts as 0, and a light behind the surface gives nothing.", instance,
      {.clamps = false});
  add("point-not-subtracted",
      "The vectors $l$ and $v$ run from the point $P$, not from the origin.",
      changed(instance, &Instance::point, Vector::zero(3)));
  add("exponent-omitted", "The highlight's dot product is raised to the power of the shininess.",
      changed(instance, &Instance::material, changed(instance.material, &Material::shininess, 1)));
  const bool is_phong = instance.model == Model::phong;
  add("other-model",
      is_phong ? "This highlight uses $n·h$, but the problem uses $r·v$."
               : "This highlight uses $r·v$, but the problem uses $n·h$.",
      changed(instance, &Instance::model, is_phong ? Model::blinn : Model::phong));
  add("attenuation-omitted", "A light with a position is dimmed by its distance.",
      changed(instance, &Instance::attenuation, std::nullopt));
  if (const auto& bump = instance.bump) {
    add("bump-reversed", "The normal tilts away from the direction in which the bump rises.",
        changed(instance, &Instance::normal, Bump{bump->u, bump->v, -bump->slopes}.normal()));
    add("bump-ignored", "The lights use the bumped normal, not $U × V$.",
        changed(instance, &Instance::normal, cross(bump->u, bump->v)));
  }
  found.add("ambient-light-omitted", "The ambient coefficient is multiplied by the ambient light.",
            Answers{.ambient = instance.material.ambient});
}

}  // namespace showwork::shading
