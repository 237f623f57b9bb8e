
#include "kinds/collisions/hit_test/kind.hpp"
#include "kinds/shared/solids/keys.hpp"

namespace showwork::hit_test {
namespace {

enum class Body { disk, cylinder, sphere, box, cone };
enum class Tested { point, segment };
enum class Ending { any, hit, miss, touch };

constexpr Keywords<Body, 5> bodies{{{{"disk", Body::disk},
                                     {"cylinder", Body::cylinder},
                                     {"sphere", Body::sphere},
                                     {"box", Body::box},
                                     {"cone", Body::cone}}}};
constexpr Keywords<Tested, 2> probes{{{{"point", Tested::point}, {"segment", Tested::segment}}}};
constexpr Keywords<Ending, 4> endings{{{{"any", Ending::any},
                                        {"hit", Ending::hit},
                                        {"miss", Ending::miss},
                                        {"touch", Ending::touch}}}};

struct Options {
  Body body;
  Tested tested;
  Ending ending;
  int size;
};

/// Along no coordinate axis.
Vector random_slant(Random& random) {
  Vector slant = random_vector(random, 3, -2, 2);
  return std::ranges::count(slant, Number()) < 2 ? slant : random_slant(random);
}

Collider random_collider(const Options& options, Random& random) {
  const Vector center = random_vector(random, 3, -options.size, options.size);
  const int radius = random.between(2, 5);
  if (options.body == Body::sphere) return Sphere{center, radius};
  if (options.body == Body::disk) return Disk{center, random_slant(random), radius};
  if (options.body == Body::cone) {
    const Vector toward = center + random_slant(random);
    return Cone{center, toward, 15 * random.between(2, 4), radius + 2};
  }
  if (options.body == Body::box) {
    const Vector half = random_vector(random, 3, 1, 3);
    return Box{center - half, center + half};
  }
  // A segment meets the caps at a rational t only if the axis has a whole length.
  const Vector axis =
      options.tested == Tested::point ? random_slant(random) : random_direction(random, 3);
  return Cylinder{center, axis, radius, 2 * random.between(2, 6)};
}

/// At or through a whole point near the collider, which for a disk is in its plane.
std::optional<Probe> random_probe(const Collider& collider, Tested tested, Random& random) {
  const Vector offset = random_vector(random, 3, -5, 5);
  const auto* disk = std::get_if<Disk>(&collider);
  if (offset.is_zero() || (disk != nullptr && dot(offset, disk->normal) != 0)) return std::nullopt;
  const Vector pivot = center_of(collider) + offset;
  if (tested == Tested::point) return Probe{pivot};
  const Vector step = random_slant(random);
  const int before = random.between(1, 3);
  const int after = random.between(1, 3);
  return Probe{pivot - before * step, pivot + after * step};
}

bool is_small_fraction(const Number& value, int largest_denominator) {
  return value.is_rational() && value.rational().denominator() <= largest_denominator;
}

bool is_plain(const Instance& instance, const Outcome& outcome) {
  if (const Cone* cone = instance.cone()) {
    return !are_parallel(instance.probe.start - cone->apex, cone->axis());
  }
  if (outcome.plane_test) return !instance.probe.end || outcome.plane_test->t;
  if (const auto& parts = outcome.split) {
    const Vector& axis = instance.cylinder()->axis;
    return !parts->perpendicular.is_zero() && !parts->parallel.is_zero() &&
           squared_length(parts->parallel) != squared_length(axis) &&
           all_of(parts->parallel, [](const Number& x) { return is_small_fraction(x, 1); });
  }
  if (!outcome.traversal) return true;
  const auto& radial = outcome.traversal->radial;
  if (radial && !is_small_fraction(radial->a, 1)) return false;
  const Number t = outcome.traversal->on_segment.from.value();
  return !outcome.hit || (t > 0 && t < 1 && is_small_fraction(t, 12));
}

bool hits_when_scaled(Instance instance, const Rational& scale) {
  std::visit(Overloaded{[&](Box& box) {
                          const Vector growth = (scale - 1) / 2 * (box.max - box.min);
                          box = {box.min - growth, box.max + growth};
                        },
                        [&](Cylinder& cylinder) {
                          cylinder.radius *= scale;
                          cylinder.length *= scale;
                        },
                        [&](Cone& cone) {
                          cone.range *= scale;
                          cone.half_angle *= scale;
                        },
                        [&](auto& round) { round.radius *= scale; }},
             instance.collider);
  return test(instance).hit;
}

bool ends_as(Ending ending, const Instance& instance, const Outcome& outcome) {
  if (outcome.hit == (ending == Ending::miss)) return false;
  if (ending == Ending::miss) return hits_when_scaled(instance, Rational(3, 2));
  if (ending == Ending::hit) return hits_when_scaled(instance, Rational(9, 10));
  // Whole numbers as small as these come no closer to the surface without touching it.
  return !hits_when_scaled(instance, Rational(999'999, 1'000'000));
}

Record file_of(const Instance& instance) {
  const Overloaded keys_of{
      [](const Disk& d) -> Member {
        return {"disk", Record{{"center", d.center}, {"normal", d.normal}, {"radius", d.radius}}};
      },
      [](const Cone& c) -> Member {
        return {"cone", Record{{"apex", c.apex},
                               {"toward", c.toward},
                               {"half_angle", c.half_angle},
                               {"range", c.range}}};
      },
      [](const auto& solid) { return solids::file_of(solid).front(); },
  };
  const auto& [start, end] = instance.probe;
  return {{"collider", Record{std::visit(keys_of, instance.collider)}},
          end ? Member{"segment", List{start, *end}} : Member{"point", start}};
}

std::vector<std::string> to_expose(const Options& options, Ending ending, const Outcome& outcome) {
  if (options.body == Body::disk && options.tested == Tested::point) return {"constant-negated"};
  if (options.body == Body::disk) return {"constant-negated", "wrong-end"};
  if (options.body == Body::cone) return {"toward-as-direction", "ignored-apex"};
  if (outcome.split) return {"axis-not-normalised", "ignored-center"};
  if (outcome.traversal && ending == Ending::hit) return {"exit-for-entry", "wrong-end"};
  return {};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  // The ending is drawn first, so that an ending that is easier to find is not more likely.
  constexpr int tries = 5'000;
  Ending ending = options.ending;
  if (ending == Ending::any) ending = random.one_in(2) ? Ending::hit : Ending::miss;
  for (int i = 0; i < tries; ++i) {
    const Collider collider = random_collider(options, random);
    const std::optional<Probe> probe = random_probe(collider, options.tested, random);
    if (!probe) continue;
    const Instance instance{collider, *probe};
    const Outcome outcome = test(instance);
    if (is_plain(instance, outcome) && ends_as(ending, instance, outcome)) {
      return Draft{file_of(instance), to_expose(options, ending, outcome)};
    }
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> keys;
  keys.key("collider", &Options::body, bodies, "The shape that may be hit.")
      .or_default(R"("disk")");
  keys.then([](Node /*given*/, Options& options) {
    options.tested = options.body == Body::cylinder || options.body == Body::cone ? Tested::point
                                                                                  : Tested::segment;
  });
  keys.key("probe", &Options::tested, probes,
           "What is tested. Default: a point for a cylinder or a cone, and otherwise a segment.")
      .may_be_left_out();
  keys.then([](Node given, const Options& options) {
    if (options.body != Body::cone || options.tested == Tested::point) return;
    given.fail("a cone is tested only against a point; leave out the option probe");
  });
  keys.key("outcome", &Options::ending, endings,
           "A clear hit, a near miss, or a hit that only touches. `any` picks `hit` or `miss` at "
           "random.")
      .or_default(R"("any")");
  keys.key("size", &Options::size, "The largest coordinate of the collider's centre.")
      .between(1, 50)
      .or_default("4");
  return generator_of(keys, draft, 60);
}

}  // namespace showwork::hit_test
