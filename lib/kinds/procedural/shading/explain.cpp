#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

constexpr std::size_t most_worked = 3;

Number brief(const Number& value) { return shortened(value, 8); }

/// A grey has no brackets.
Text written(const Vector& vector) {
  return vector.size() == 1 ? Text(brief(vector[0])) : Text(shortened(vector, 8));
}
Text written(const Shade& shade) {
  return shade.channels.size() == 1 ? Text(shade.channels[0]) : Text(shade.channels);
}
Text operand(const Shade& shade) {
  return shade.channels.size() == 1 ? factor(shade.channels[0]) : Text(shade.channels);
}

/// "= 2/3 ≈ 0.6667".
Text result(const Vector& channels) {
  if (channels.size() > 1) return compose("$= {}$", written(channels));
  const Number value = brief(channels[0]);
  const bool is_long_fraction = value.is_rational() && !(1'000'000 * value).is_integer();
  return is_long_fraction ? compose("$= {} ≈ {}$", value, rounded(value)) : equals(value);
}

const char* glint_of(const Instance& instance) {
  return instance.model == Model::phong ? "r·v" : "n·h";
}

/// "(r·v)²".
Text raised_to(const Text& base, const Number& exponent) {
  if (!exponent.is_integer() || exponent == 0) return compose("$pow({}, {})$", base, exponent);
  return power(compose("({})", base), *exponent.rational().to_integer());
}

void state_data(const Instance& instance, Steps& steps) {
  if (const auto& bump = instance.bump) {
    steps.say(
        "A surface has the tangents $U = {}$ and $V = {}$ at the point $P = {}$. A bump's height "
        "has the slopes $b₁ = {}$ and $b₂ = {}$ along them. With $N = U × V$, and $m$ for its unit "
        "vector, the bumped normal is along $N + b₁·(m × V) − b₂·(m × U)$. The eye is at {}.",
        bump->u, bump->v, instance.point, bump->slopes[0], bump->slopes[1], instance.eye);
  } else {
    steps.say("A surface has the normal {} at the point $P = {}$. The eye is at {}.",
              instance.normal, instance.point, instance.eye);
  }
  for (std::size_t i = 0; i < instance.lights.size(); ++i) {
    const Light& light = instance.lights[i];
    steps.item("Light {} has the intensity $I = {}$, and is {} {}.", i + 1,
               written(light.intensity), light.has_position ? "at" : "far away in the direction",
               light.place);
  }
  if (const auto& by = instance.attenuation) {
    steps.say(
        "The intensity of a light at the distance $d$ is divided by {}, unless it is far away.",
        combination({{(*by)[0], {}}, {(*by)[1], "d"}, {(*by)[2], "d²"}}));
  }
  const auto& [ambient, diffuse, specular, shininess] = instance.material;
  steps.say(
      "Let $n$, $v$ and $l$ be the unit vectors along the normal, toward the eye and toward a "
      "light, and let {}. The point's colour is the sum of three terms{}:",
      instance.model == Model::phong ? "$r = 2(n·l)n − l$" : "$h$ be the unit vector of $l + v$",
      instance.has_color() ? ", in each of red, green and blue" : "");
  steps.item("Ambient: {} times the ambient light, which is {}.", written(ambient),
             written(instance.ambient_light));
  steps.item("Diffuse: {} times $I·(n·l)$, for each light.", written(diffuse));
  steps.item("Specular: {} times $I·{}$, for each light.", written(specular),
             raised_to(glint_of(instance), shininess));
  steps.say("A negative dot product counts as 0, and a light with $n·l ≤ 0$ gives nothing.");
}

void explain_normal(const Instance& instance, const Vector& n, Steps& steps) {
  steps.heading("The unit vectors");
  if (const auto& bump = instance.bump) {
    const Vector flat = cross(bump->u, bump->v);
    steps.formula("N = {} × {} = {}", bump->u, bump->v, flat);
    steps.formula("m = {}", unit(flat));
    steps.formula("N + {}·{} − {}·{} = {}", factor(bump->slopes[0]), cross(unit(flat), bump->v),
                  factor(bump->slopes[1]), cross(unit(flat), bump->u), instance.normal);
  }
  const Vector view = instance.eye - instance.point;
  steps.formula("n = {} = {}", fraction(instance.normal, length(instance.normal)), written(n));
  steps.formula("v = {} = {}", fraction(view, length(view)), written(unit(view)));
}

void explain_light(const Instance& instance, std::size_t number, const Vector& n, Steps& steps) {
  const Light& light = instance.lights[number - 1];
  const Lighting found = lighting_by(instance, light, n);
  const Vector way = light.has_position ? light.place - instance.point : light.place;
  steps.section(compose("Light {}", number),
                {&Answers::diffuse, &Answers::specular, &Answers::color});
  steps.formula("l = {} = {}", fraction(way, length(way)), written(found.l));
  steps.formula("n·l {}", equals(brief(found.facing)));
  if (found.facing <= 0) {
    return steps.say("The light is not above the surface, so it gives nothing.");
  }
  Text intensity = operand(light.intensity);
  if (light.has_position && instance.attenuation) {
    steps.say("At $d = {}$, its intensity is divided by {}.", length(way), found.falloff);
    intensity = compose("({})", fraction(written(light.intensity), found.falloff));
  }
  if (instance.model == Model::phong) {
    steps.formula("r = 2·{}·n − l = {}", factor(brief(found.facing)), written(found.mirror));
  } else if (found.mirror.is_zero()) {
    steps.say("Because $l + v$ is zero, so is $h$.");
  } else {
    steps.formula("h = {}", fraction(written(found.mirror), brief(length(found.mirror))));
  }
  steps.formula("{} {}", glint_of(instance), equals(brief(found.glint)));
  const Material& material = instance.material;
  const Number glint = found.glint < 0 ? Number() : brief(found.glint);

  steps.item("Diffuse: ${}·{}·{} {}$", operand(material.diffuse), intensity,
             factor(brief(found.facing)), result(found.diffuse));
  steps.item("Specular: ${}·{}·{} {}$", operand(material.specular), intensity,
             raised_to(glint, material.shininess), result(found.specular));
}

void explain_lights(const Instance& instance, const Vector& n, Steps& steps) {
  const std::size_t count = instance.lights.size();
  const std::size_t worked =
      count <= most_worked && !steps.is_brief() ? count : std::min<std::size_t>(count, 1);
  for (std::size_t number = 1; number <= worked; ++number) {
    explain_light(instance, number, n, steps);
  }
  if (worked == count) return;
  steps.section("Every light", {&Answers::diffuse, &Answers::specular, &Answers::color});
  steps.table({"Light", "$n·l$", in_math(glint_of(instance)), "Diffuse", "Specular"}, count,
              [&](std::size_t i) {
                const Lighting found = lighting_by(instance, instance.lights[i], n);
                return Table::Row{i + 1, brief(found.facing), brief(found.glint),
                                  written(found.diffuse), written(found.specular)};
              });
}

/// Turned so that the normal is upright.
std::optional<Figure> vectors_figure(const Instance& instance, const Vector& normal) {
  if (instance.lights.size() > most_worked) return std::nullopt;
  const Spot3 n = spot3(normal);
  const Spot3 across =
      direction_of(cross(n, std::abs(n.x) < 0.5 ? Spot3{1, 0, 0} : Spot3{0, 1, 0}));
  struct Arrow {
    std::string label;
    Spot3 way;
    Pen pen;
  };
  std::vector<Arrow> arrows;
  const auto add = [&](std::string label, const Vector& vector, Line line, Tint tint) {
    const Spot3 way = spot3(vector);
    if (size_of(way) < 1e-9) return;
    arrows.push_back({std::move(label),
                      direction_of({dot(way, across), dot(way, cross(n, across)), dot(way, n)}),
                      {.line = line, .tint = tint, .arrow = true}});
  };
  add("n", normal, Line::normal, Tint::black);
  add("v", instance.eye - instance.point, Line::normal, Tint::blue);
  for (std::size_t i = 0; i < instance.lights.size(); ++i) {
    const Lighting found = lighting_by(instance, instance.lights[i], normal);
    const std::string number = instance.lights.size() > 1 ? subscript(i + 1) : "";
    add("l" + number, found.l, Line::normal, Tint::red);
    if (found.facing > 0) {
      add((instance.model == Model::phong ? "r" : "h") + number, found.mirror, Line::dashed,
          Tint::red);
    }
  }
  // Seen from where no arrow is end on, or hides another.
  std::vector<Spot3> lines;
  std::vector<Spot3> planes;
  for (const Arrow& one : arrows) {
    if (std::hypot(one.way.x, one.way.y) > 1e-9) planes.push_back({-one.way.y, one.way.x, 0});
    for (const Arrow& other : arrows) {
      lines.push_back(&one == &other ? one.way : one.way - other.way);
    }
  }
  const View view(lines, planes);
  Drawing drawing;
  drawing.region({view.circle({}, {0, 0, 1}, 1)},
                 {.line = Line::thin, .fill = Fill::light, .tint = Tint::grey});
  for (const auto& [label, way, pen] : arrows) {
    drawing.line({view(way), view(Spot3{way.x, way.y, 0})},
                 {.line = Line::dotted, .tint = Tint::grey});
    drawing.line({{}, view(way)}, pen);
    drawing.label_near(view(way), label, {.tint = pen.tint});
  }
  add_point(drawing, {}, "P");
  return if_legible(
      {{std::move(drawing)},
       "The unit vectors, turned so that $n$ is upright. Dotted lines run to the tangent plane."});
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.room = 8 + 6 * static_cast<int>(std::min(instance.lights.size(), most_worked))};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  explain_normal(instance, *answers.normal, steps);
  steps.illustrate([&] { return vectors_figure(instance, *answers.normal); });
  explain_lights(instance, *answers.normal, steps);
  steps.section("The sum", {&Answers::ambient, &Answers::color});
  steps.item("Ambient: ${}·{} {}$", operand(instance.material.ambient),
             operand(instance.ambient_light), result(answers.ambient->channels));
  steps.item("Colour: ${} + {} + {} {}$", written(answers.ambient->channels),
             written(answers.diffuse->channels), written(answers.specular->channels),
             result(answers.color->channels));
}

}  // namespace showwork::shading
