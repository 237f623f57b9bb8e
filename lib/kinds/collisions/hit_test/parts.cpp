#include <algorithm>
#include <array>

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "marking/answers/phrases.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::hit_test {
namespace {

/// The value of an expression in x, y and z.
Number value_at(std::string_view expression, std::array<int, 3> point) {
  std::string filled;
  for (const char c : expression) {
    const std::size_t axis = std::string_view("xyz").find(to_lower(c));
    // The x of `2/3x` is not under the line, as that would be no plane.
    if (axis != nowhere && !trim(filled).empty() && is_digit(trim(filled).back())) filled += '*';
    filled += axis == nowhere ? std::string{c} : "(" + std::to_string(point.at(axis)) + ")";
  }
  return parse_number(filled);
}

/// `x + 2y - 6 = 0`, `z = 2`, `2(x - 1) + (y - 3) = 0`.
std::optional<Value> read_equation(std::string_view text, const Lexicon& /*lexicon*/) {
  if (text.find_first_of("xyzXYZ") == nowhere) return std::nullopt;
  const std::vector<std::string_view> sides = split(text, '=');
  const auto excess = [&](std::array<int, 3> point) {
    return value_at(sides[0], point) - (sides.size() > 1 ? value_at(sides[1], point) : 0);
  };
  try {
    const Number constant = excess({0, 0, 0});
    Vector plane{excess({1, 0, 0}) - constant, excess({0, 1, 0}) - constant,
                 excess({0, 0, 1}) - constant, constant};
    // Any point will do at which a square or a product would show.
    const bool is_linear = excess({-7, 11, 29}) == evaluate(plane, {-7, 11, 29});
    if (is_linear && sides.size() <= 2) return plane;
  } catch (const Error&) {
    // Its message would quote the numbers that were put in.
    throw Misreading(text,
                     "this equation is not clear; write a plane like 2x - y + (1/2)z + 5 = 0");
  }
  throw Misreading(text, "this is not the equation of a plane; write one like 2x - y + 5 = 0");
}

bool differ_in_at_most_one(const Vector& a, const Vector& b) {
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += Precision().accepts(a[i], b[i]) ? 0 : 1;
  return differences <= 1;
}

bool has_none(const Record& own) {
  return std::ranges::any_of(own, [](const Member& part) { return part.value.is_none(); });
}

/// At 0 and at 1, the crossing takes no work.
bool takes_work(const Value& t) { return !t.is_none() && t.number() != 0 && t.number() != 1; }

OwnReader none_in_words() {
  return reader_of({{"parallel", {}}, {"no intersection", {}}, {"no hit", {}}, {"miss", {}}});
}

Part hit_part(const Probe& probe, std::vector<Follow> follows = {}) {
  return {.name = "hit",
          .points = 1,
          .ask = compose("Does the {} hit the collider? Touching is a hit.",
                         probe.end ? "segment" : "point"),
          .aliases = {"hits", "inside", "collides", "intersects"},
          .read = reader_of({{"hit", true},
                             {"hits", true},
                             {"it hits", true},
                             {"inside", true},
                             {"miss", false},
                             {"misses", false},
                             {"it misses", false},
                             {"no hit", false},
                             {"outside", false}}),
          .follows = std::move(follows)};
}

Follow t_from_plane(const Disk& disk, const Probe& probe) {
  return {{"plane"},
          [&probe](const Record& own) { return Value(meeting(own[0].value.vector(), probe)); },
          [&disk](const Record& own) {
            const Vector plane = own[0].value.vector();
            const Vector normal = plane.resized(3);
            const bool is_through_center = evaluate(plane, disk.center) == 0;
            return !normal.is_zero() &&
                   (are_parallel(normal, disk.normal) ||
                    differ_in_at_most_one(plane, plane_of(disk)) ||
                    (is_through_center && differ_in_at_most_one(normal, disk.normal)));
          }};
}

Follow hit_from_crossing(const Disk& disk, const Probe& probe) {
  return {{"t", "crossing"},
          [&disk](const Record& own) {
            const Number& t = own[0].value.number();
            return Value(t >= 0 && t <= 1 &&
                         is_within(own[1].value.vector() - disk.center, disk.radius));
          },
          [&probe](const Record& own) {
            return !has_none(own) && takes_work(own[0].value) &&
                   differ_in_at_most_one(own[1].value.vector(), probe.at(own[0].value.number()));
          }};
}

std::vector<Part> disk_parts(const Disk& disk, const Probe& probe) {
  const Part plane{.name = "plane",
                   .points = 2,
                   .ask =
                       "The disk's plane, as an equation or as $(α, β, γ, δ)$ for "
                       "$αx + βy + γz + δ = 0$. Any multiple is right.",
                   .example = "7x - 11y + z + 40 = 0",
                   .aliases = {"equation", "plane equation"},
                   .read = read_equation,
                   .judge = judge::whole(same_up_to(Factor::nonzero))};
  if (!probe.end) return {plane, hit_part(probe)};
  const Part t{.name = "t",
               .points = 2,
               .ask =
                   "The $t$ at which the line $(1 − t)a + tb$ meets the plane, whether or "
                   "not it is from 0 to 1; or none.",
               .example = "9/17",
               .aliases = {"parameter"},
               .read = none_in_words(),
               .follows = {t_from_plane(disk, probe)}};
  const Part crossing{
      .name = "crossing",
      .points = 1,
      .ask = "The point where the line meets the plane; or none.",
      .example = "(17, -5/2, 40)",
      .aliases = {"q", "q(t)", "intersection", "crossing point", "point"},
      .read = none_in_words(),
      .follows = {{{"t"},
                   [&probe](const Record& own) { return Value(probe.at(own[0].value.number())); },
                   [](const Record& own) { return takes_work(own[0].value); }}}};
  return {plane, t, crossing, hit_part(probe, {hit_from_crossing(disk, probe)})};
}

std::vector<Part> split_parts(const Cylinder& cylinder, const Probe& probe) {
  const Vector v = probe.start - cylinder.center;
  // Zero and v itself leave nothing to subtract.
  const auto is_projection = [&cylinder, v](const Record& own) {
    const Vector part = own[0].value.vector();
    return !part.is_zero() && part != v &&
           (are_parallel(part, cylinder.axis) ||
            differ_in_at_most_one(part, projection(v, cylinder.axis)));
  };
  const Follow rest{{"parallel"},
                    [v](const Record& own) { return Value(v - own[0].value.vector()); },
                    is_projection};
  const Follow verdict{
      {"parallel", "perpendicular"},
      [&cylinder](const Record& own) {
        return Value(holds(cylinder, {own[0].value.vector(), own[1].value.vector()}));
      },
      [is_projection, v](const Record& own) {
        return is_projection(own) &&
               differ_in_at_most_one(own[1].value.vector(), v - own[0].value.vector());
      }};
  return {{.name = "parallel",
           .points = 2,
           .ask = "The part $v′$ of $v = q − p$ that is parallel to the axis, as a vector.",
           .example = "(17, -5/2, 40)",
           .aliases = {"v'", "v′", "parallel part", "projection"}},
          {.name = "perpendicular",
           .points = 1,
           .ask = "The part $v″$ of $v = q − p$ that is perpendicular to the axis, as a vector.",
           .example = "(-9, 14, 3/8)",
           .aliases = {"v''", "v″", "perpendicular part", "perp"},
           .follows = {rest}},
          hit_part(probe, {verdict})};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const auto& [collider, probe] = instance;
  if (const auto* disk = std::get_if<Disk>(&collider)) return {disk_parts(*disk, probe)};
  if (probe.end) {
    return {{{.name = "t",
              .points = 3,
              .ask = "The first $t$ from 0 to 1 at which $(1 − t)a + tb$ is in the collider or "
                     "on its surface; or none.",
              .example = "9/17",
              .aliases = {"parameter", "first t", "entry"},
              .read = none_in_words()},
             hit_part(probe)}};
  }
  const auto* cylinder = std::get_if<Cylinder>(&collider);
  return {cylinder != nullptr ? split_parts(*cylinder, probe) : std::vector{hit_part(probe)}};
}

}  // namespace showwork::hit_test
