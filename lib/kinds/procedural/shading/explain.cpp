#include "kinds/procedural/shading/kind.hpp"

namespace showwork::shading {
namespace {

constexpr std::size_t most_worked = 3;

Number brief(const Number& value) { return shortened(value, 8); }
/// A grey has no brackets.
Text written(const Vector& vector) { return spelled(shortened(vector, 8)); }
Text operand(const Vector& shade) { return shade.size() == 1 ? factor(shade[0]) : Text(shade); }
const char* glint_of(const Instance& instance) { return instance.is_phong() ? "r·v" : "n·h"; }

/// "= 2/3 ≈ 0.6667".
Text result(const Vector& channels) {
  if (channels.size() > 1) return compose("$= {}$", written(channels));
  const Number value = brief(channels[0]);
  const bool is_long_fraction = value.is_rational() && !(1'000'000 * value).is_integer();
  return is_long_fraction ? compose("$= {} ≈ {}$", value, rounded(value)) : equals(value);
}

/// "(r·v)²".
Text raised_to(const Text& base, const Number& exponent) {
  if (!exponent.is_integer() || exponent == 0) return compose("$pow({}, {})$", base, exponent);
  return power(compose("({})", base), *exponent.rational().to_integer());
}

/// "(3, 0, 4)/5 = (3/5, 0, 4/5)".
Text made_unit(const Vector& way) {
  return fraction(way, length(way)) + " = " + written(unit(way));
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [p, normal, bump, eye, lights, material, ambient_light, model, by] = instance;
  if (bump) {
    steps.say(
        "A surface has the tangents $U = {}$ and $V = {}$ at the point $P = {}$. A bump's height "
        "has the slopes $b₁ = {}$ and $b₂ = {}$ along them. With $N = U × V$, and $m$ for its unit "
        "vector, the bumped normal is along $N + b₁·(m × V) − b₂·(m × U)$. The eye is at {}.",
        bump->u, bump->v, p, bump->slopes[0], bump->slopes[1], eye);
  } else {
    steps.say("A surface has the normal {} at the point $P = {}$. The eye is at {}.", normal, p,
              eye);
  }
  for (std::size_t i = 0; const auto& [place, has_position, intensity] : lights) {
    steps.item("Light {} has the intensity $I = {}$, and is {} {}.", ++i, spelled(intensity),
               has_position ? "at" : "far away in the direction", place);
  }
  if (by) {
    steps.say(
        "The intensity of a light at the distance $d$ is divided by {}, unless it is far away.",
        combination({{(*by)[0]}, {(*by)[1], "d"}, {(*by)[2], "d²"}}));
  }
  steps.say(
      "Let $n$, $v$ and $l$ be the unit vectors along the normal, toward the eye and toward a "
      "light, and let {}. The point's colour is the sum of three terms{}:",
      instance.is_phong() ? "$r = 2(n·l)n − l$" : "$h$ be the unit vector of $l + v$",
      when(instance.has_color(), ", in each of red, green and blue"));
  steps.item("Ambient: {} times the ambient light, which is {}.", spelled(material.ambient),
             spelled(ambient_light));
  steps.item("Diffuse: {} times $I·(n·l)$, for each light.", spelled(material.diffuse));
  steps.item("Specular: {} times $I·{}$, for each light.", spelled(material.specular),
             raised_to(glint_of(instance), material.shininess));
  steps.say("A negative dot product counts as 0, and a light with $n·l ≤ 0$ gives nothing.");
}

void explain_light(const Instance& instance, std::size_t i, const Vector& n, Steps& steps) {
  const Light& light = instance.lights[i];
  const auto [l, falloff, mirror, facing, glint, diffuse, specular] =
      lighting_by(instance, light, n);
  const Vector way = light.seen_from(instance.point);
  steps.section(compose("Light {}", i + 1),
                {&Answers::diffuse, &Answers::specular, &Answers::color});
  steps.formula("l = {}", made_unit(way));
  steps.formula("n·l {}", equals(brief(facing)));
  if (facing <= 0) return steps.say("The light is not above the surface, so it gives nothing.");
  Text intensity = operand(light.intensity);
  if (light.has_position && instance.attenuation) {
    steps.say("At $d = {}$, its intensity is divided by {}.", length(way), falloff);
    intensity = compose("({})", fraction(spelled(light.intensity), falloff));
  }
  if (instance.is_phong()) {
    steps.formula("r = 2·{}·n − l = {}", factor(brief(facing)), written(mirror));
  } else if (mirror.is_zero()) {
    steps.say("Because $l + v$ is zero, so is $h$.");
  } else {
    steps.formula("h = {}", fraction(written(mirror), brief(length(mirror))));
  }
  steps.formula("{} {}", glint_of(instance), equals(brief(glint)));
  const auto term = [&](const char* called, const Vector& share, const Text& by,
                        const Vector& value) {
    steps.item("{}: ${}·{}·{} {}$", called, operand(share), intensity, by, result(value));
  };
  const Text highlight = raised_to(glint < 0 ? 0 : brief(glint), instance.material.shininess);
  term("Diffuse", instance.material.diffuse, factor(brief(facing)), diffuse);
  term("Specular", instance.material.specular, highlight, specular);
}

void explain_lights(const Instance& instance, const Vector& n, Steps& steps) {
  const std::size_t count = instance.lights.size();
  const bool works_all = count <= (steps.is_brief() ? 1 : most_worked);
  for (std::size_t i = 0; i < (works_all ? count : 1); ++i) explain_light(instance, i, n, steps);
  if (works_all) return;
  steps.section("Every light", {&Answers::diffuse, &Answers::specular, &Answers::color});
  const Table::Row header{"Light", "$n·l$", in_math(glint_of(instance)), "Diffuse", "Specular"};
  steps.table(header, instance.lights, [&](const Light& light, std::size_t i) {
    const auto [l, falloff, r, facing, glint, diffuse, specular] = lighting_by(instance, light, n);
    return Table::Row{i + 1, brief(facing), brief(glint), written(diffuse), written(specular)};
  });
}

/// Turned so that the normal is upright.
std::optional<Figure> vectors_figure(const Instance& instance, const Vector& normal) {
  if (instance.lights.size() > most_worked) return std::nullopt;
  const Spot3 n = spot3(normal);
  const Spot3 east = direction_of(cross(n, std::abs(n.x) < 0.5 ? Spot3{1, 0, 0} : Spot3{0, 1, 0}));
  std::vector<std::tuple<std::string, Spot3, Pen>> arrows;
  const auto add = [&](const std::string& label, const Vector& vector, Pen pen) {
    const Spot3 way = spot3(vector);
    const Spot3 turned{dot(way, east), dot(way, cross(n, east)), dot(way, n)};
    if (size_of(way) >= 1e-9) arrows.emplace_back(label, direction_of(turned), pen);
  };
  add("n", normal, {});
  add("v", instance.eye - instance.point, {.tint = Tint::blue});
  for (std::size_t i = 0; const Light& light : instance.lights) {
    const Lighting found = lighting_by(instance, light, normal);
    const std::string number = instance.lights.size() > 1 ? subscript(++i) : "";
    add("l" + number, found.l, {.tint = Tint::red});
    if (found.facing <= 0) continue;
    add((instance.is_phong() ? "r" : "h") + number, found.mirror, {Line::dashed, {}, Tint::red});
  }
  // Seen from where no arrow is end on, or hides another.
  std::vector<Spot3> lines;
  std::vector<Spot3> planes;
  for (const auto& [label, way, pen] : arrows) {
    if (std::hypot(way.x, way.y) > 1e-9) planes.push_back({-way.y, way.x, 0});
    for (const auto& [other, to, its] : arrows) lines.push_back(other == label ? way : way - to);
  }
  const View view(lines, planes);
  Drawing drawing;
  drawing.region({view.circle({}, {0, 0, 1}, 1)}, {Line::thin, Fill::light, Tint::grey});
  for (const auto& [label, way, pen] : arrows) {
    drawing.line({view(way), view(Spot3{way.x, way.y, 0})}, {Line::dotted, Fill::none, Tint::grey});
    add_arrow(drawing, {}, view(way), label, pen);
  }
  add_point(drawing, {}, "P");
  return if_legible(
      {{drawing},
       "The unit vectors, turned so that $n$ is upright. Dotted lines run to the tangent plane."});
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  return {.data = steps_of(state_data, instance),
          .room = 8 + 6 * static_cast<int>(std::min(instance.lights.size(), most_worked))};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [n, ambient, diffuse, specular, color] = answers;
  state_data(instance, steps);
  steps.heading("The unit vectors");
  if (instance.bump) {
    const auto& [u, v, slopes] = *instance.bump;
    const Vector m = unit(cross(u, v));
    steps.formula("N = {} × {} = {}", u, v, cross(u, v));
    steps.formula("m = {}", m);
    steps.formula("N + {}·{} − {}·{} = {}", factor(slopes[0]), cross(m, v), factor(slopes[1]),
                  cross(m, u), instance.normal);
  }
  steps.formula("n = {}", made_unit(instance.normal));
  steps.formula("v = {}", made_unit(instance.eye - instance.point));
  steps.illustrate([&] { return vectors_figure(instance, *n); });
  explain_lights(instance, *n, steps);
  steps.section("The sum", {&Answers::ambient, &Answers::color});
  steps.item("Ambient: ${}·{} {}$", operand(instance.material.ambient),
             operand(instance.ambient_light), result(*ambient));
  steps.item("Colour: ${} + {} + {} {}$", written(*ambient), written(*diffuse), written(*specular),
             result(*color));
}

}  // namespace showwork::shading
