#include "kinds/procedural/csg/kind.hpp"

#include "core/spec/validate.hpp"

namespace showwork::csg {
namespace {

constexpr std::size_t most_things = 10'000;

/// In the order of the operations.
struct TreeKeys : KeySet {
  Type trees = type::list(type::anything()).with_at_least(1).shown_as("[tree, ...]");
  Key union_of = optional("union", trees, "What is in any of these.");
  Key intersection = optional("intersection", trees, "What is in all of these.");
  Key difference = optional("difference", trees, "What is in the first, and in none of the rest.");
};

Type tree_type() { return type::either({type::name(), type::object(declared<TreeKeys>())}); }

Tree read_tree(Node given, const Names& names) {
  validate(given, tree_type());
  if (!given.is_object()) {
    const std::string wanted = given.name();
    const std::size_t i =
        std::ranges::lower_bound(names, wanted, alphabetically_before) - names.begin();
    if (i < names.size() && names[i] == wanted) return {.solid = i};
    given.fail("no solid is named " + in_quotes(wanted) + did_you_mean(wanted, names));
  }
  const auto& keys = declared<TreeKeys>();
  const Key& key = only_one(given, {keys.union_of, keys.intersection, keys.difference});
  return {.operation = static_cast<Operation>(*position_of(keys.all(), key.name, &Key::name)),
          .parts = mapped(given[key], [&](Node part) { return read_tree(part, names); })};
}

struct ModelKeys : KeySet {
  Type by_name = type::map(type::object(declared<solids::SolidKeys>()));
  Key solids = required("solids", by_name.with_at_least(1).with_at_most(most_things),
                        "Spheres, boxes and cylinders, by name.");
  Key tree =
      required("tree", tree_type(), "The name of a solid, or one operation on a list of trees.");
};

void read_model(Node problem, const ModelKeys& keys, Instance& instance) {
  for (const Node solid : in_name_order(problem[keys.solids])) {
    instance.solids.push_back({solid.key().name(), solids::read_solid(solid)});
  }
  instance.tree = read_tree(problem[keys.tree], mapped(instance.solids, &Named<Solid>::name));
}

struct RayKeys : KeysOf<Ray> {
  RayKeys() {
    const auto way = [](Node given) { return given.direction(3); };
    key("origin", &Ray::origin, solids::triple(), "Where it is at t = 0.");
    key("direction", &Ray::direction, solids::triple(), way, "How far it goes as t grows by 1.");
  }
};

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_model);
  k.key("points", &Instance::points, type::list(solids::triple()).with_at_most(most_things),
        "The points to test.");
  k.object<RayKeys>("ray", &Instance::ray, "The ray origin + t·direction, for t ≥ 0.");
  k.then([](Node problem, const Instance& instance) {
    if (!instance.points && !instance.ray) problem.fail(R"(give "points", a "ray", or both)");
  });

  k.answers_if("With `points`", &Instance::points);
  k.answer(&Answers::inside, 2, "Is each point in the model? Answer yes or no for each, in order.",
           "no, yes, no, no, yes, yes, no, no, yes");
  k.answers_if("With `ray`", &Instance::ray);
  k.answer(&Answers::intervals, 4,
           "For each solid, give the interval of $t ≥ 0$ for which the ray is in it. Answer "
           "none for a solid that it misses or only touches.",
           "P = (17, 41.5), Q = none", {"interval"})
      .written_as(shape::map(shape::interval().or_else("none")));
  k.answer(&Answers::spans, 3,
           "Give the intervals of $t ≥ 0$ for which the ray is in the whole model. Join any "
           "that meet, and leave out single points.",
           "(17, 23), (40, 41.5)", {"span"})
      .written_as(shape::list(shape::interval()));
  k.answer(
      &Answers::first_hit, 1,
      "At what $t$ does the ray's first stretch in the model begin? Answer none if it has none.",
      "41.5", {"t", "hit", "first t"});
  return k.build(generator());
}

}  // namespace showwork::csg
