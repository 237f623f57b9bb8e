#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

enum class Body { disk, cylinder, sphere, box, cone };
enum class Tested { point, segment };
enum class Ending { any, hit, miss, touch };

constexpr auto bodies = keywords<Body>({{"disk", Body::disk},
                                        {"cylinder", Body::cylinder},
                                        {"sphere", Body::sphere},
                                        {"box", Body::box},
                                        {"cone", Body::cone}});
constexpr auto probes = keywords<Tested>({{"point", Tested::point}, {"segment", Tested::segment}});
constexpr auto endings = keywords<Ending>(
    {{"any", Ending::any}, {"hit", Ending::hit}, {"miss", Ending::miss}, {"touch", Ending::touch}});

struct Options {
  Body body = Body::disk;
  std::optional<Tested> probe;
  Ending ending = Ending::any;
  int size = 4;

  bool has_point() const {
    return probe ? probe == Tested::point : body == Body::cylinder || body == Body::cone;
  }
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
    return Cone{center, center + random_slant(random), 15 * random.between(2, 4), radius + 2};
  }
  if (options.body == Body::box) {
    const Vector half = random_vector(random, 3, 1, 3);
    return Box{center - half, center + half};
  }
  // A segment meets the caps at a rational t only if the axis has a whole length.
  const Vector axis = options.has_point() ? random_slant(random) : random_direction(random, 3);
  return Cylinder{center, axis, radius, 2 * random.between(2, 6)};
}

/// At or through a whole point near the collider, which for a disk is in its plane.
std::optional<Probe> random_probe(const Collider& collider, bool is_point, Random& random) {
  const Vector offset = random_vector(random, 3, -5, 5);
  const auto* disk = std::get_if<Disk>(&collider);
  if (offset.is_zero() || (disk != nullptr && dot(offset, disk->normal) != 0)) return std::nullopt;
  const Vector pivot = center_of(collider) + offset;
  if (is_point) return Probe{pivot};
  const Vector step = random_slant(random);
  return Probe{pivot - random.between(1, 3) * step, pivot + random.between(1, 3) * step};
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
           all_of(parts->parallel, &Number::is_integer);
  }
  if (!outcome.traversal) return true;
  const auto& radial = outcome.traversal->radial;
  if (radial && !radial->a.is_integer()) return false;
  const Number t = outcome.traversal->on_segment.from.value();
  return !outcome.hit || (t > 0 && t < 1 && t.is_rational() && t.rational().denominator() <= 12);
}

bool hits_when_scaled(Instance instance, const Rational& scale) {
  const auto grow = [&](auto& shape) {
    if constexpr (requires { shape.radius; }) shape.radius *= scale;
    if constexpr (requires { shape.length; }) shape.length *= scale;
    if constexpr (requires { shape.range; }) shape.range *= scale;
    if constexpr (requires { shape.half_angle; }) shape.half_angle *= scale;
  };
  std::visit(grow, instance.collider);
  if (auto* box = std::get_if<Box>(&instance.collider)) {
    const Vector growth = (scale - 1) / 2 * (box->max - box->min);
    *box = {box->min - growth, box->max + growth};
  }
  return test(instance).hit;
}

bool ends_as(Ending ending, const Instance& instance, const Outcome& outcome) {
  if (outcome.hit == (ending == Ending::miss)) return false;
  if (ending == Ending::miss) return hits_when_scaled(instance, Rational(3, 2));
  if (ending == Ending::hit) return hits_when_scaled(instance, Rational(9, 10));
  // Whole numbers as small as these come no closer to the surface without touching it.
  return !hits_when_scaled(instance, Rational(999'999, 1'000'000));
}

Record keys_of(const Collider& collider) {
  if (const auto solid = as_solid(collider)) return solids::file_of(*solid);
  if (const auto* d = std::get_if<Disk>(&collider)) {
    return {{"disk", Record{{"center", d->center}, {"normal", d->normal}, {"radius", d->radius}}}};
  }
  const auto& [apex, toward, angle, range] = std::get<Cone>(collider);
  return {{"cone",
           Record{{"apex", apex}, {"toward", toward}, {"half_angle", angle}, {"range", range}}}};
}

Names to_expose(const Options& options, Ending ending, const Outcome& outcome) {
  if (options.body == Body::disk && options.has_point()) return {"constant-negated"};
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
    const std::optional<Probe> probe = random_probe(collider, options.has_point(), random);
    if (!probe) continue;
    const Instance instance{collider, *probe};
    const Outcome outcome = test(instance);
    if (!is_plain(instance, outcome) || !ends_as(ending, instance, outcome)) continue;
    const auto& [start, end] = *probe;
    const Member tested = end ? Member{"segment", List{start, *end}} : Member{"point", start};
    return Draft{{{"collider", keys_of(collider)}, tested}, to_expose(options, ending, outcome)};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("collider", &Options::body, bodies, "The shape that may be hit.");
  k.key("probe", &Options::probe, probes,
        "What is tested. Default: a point for a cylinder or a cone, and otherwise a segment.");
  k.then([](Node given, const Options& options) {
    if (options.body != Body::cone || options.has_point()) return;
    given.fail("a cone is tested only against a point; leave out the option probe");
  });
  k.option("outcome", &Options::ending, endings,
           "A clear hit, a near miss, or a hit that only touches. `any` picks `hit` or `miss` at "
           "random.");
  k.option("size", &Options::size, {1, 50}, "The largest coordinate of the collider's centre.");
  return generator_of(k, draft, 60);
}

}  // namespace showwork::hit_test
