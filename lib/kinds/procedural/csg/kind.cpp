#include "kinds/procedural/csg/kind.hpp"

#include "core/spec/validate.hpp"
#include "kinds/shared/readers/named.hpp"
#include "kinds/shared/solids/keys.hpp"

namespace showwork::csg {
namespace {

constexpr std::size_t most_things = 10'000;

Type trees() { return type::list(type::anything()).with_at_least(1).shown_as("[tree, ...]"); }

struct TreeKeys : KeySet {
  Key union_of = optional("union", trees(), "What is in any of these.");
  Key intersection = optional("intersection", trees(), "What is in all of these.");
  Key difference =
      optional("difference", trees(), "What is in the first, and in none of the rest.");
};

Type tree_type() { return type::either({type::name(), type::object(declared<TreeKeys>())}); }

struct RayKeys : KeySet {
  Key origin = required("origin", solids::triple(), "Where it is at t = 0.");
  Key direction = required("direction", solids::triple(), "How far it goes as t grows by 1.");
};

Tree read_tree(Node given, const ByName<Solid>& all) {
  validate(given, tree_type());
  if (!given.is_object()) {
    const std::string wanted = given.name();
    const auto found =
        std::ranges::lower_bound(all, wanted, alphabetically_before, &Named<Solid>::name);
    if (found != all.end() && found->name == wanted) {
      return {.solid = static_cast<std::size_t>(found - all.begin())};
    }
    Names names;
    for (const Named<Solid>& solid : all) names.push_back(solid.name);
    given.fail("no solid is named " + in_quotes(wanted) + did_you_mean(wanted, names));
  }
  const auto& keys = declared<TreeKeys>();
  const Key& key = only_one(given, {keys.union_of, keys.intersection, keys.difference});
  Tree tree{&key == &keys.union_of ? Operation::union_of : Operation::intersection};
  if (&key == &keys.difference) tree.operation = Operation::difference;
  for (const Node part : given[key]) tree.parts.push_back(read_tree(part, all));
  return tree;
}

struct ModelKeys : KeySet {
  Key solids = required("solids",
                        type::map(type::object(declared<solids::SolidKeys>()))
                            .with_at_least(1)
                            .with_at_most(most_things),
                        "Spheres, boxes and cylinders, by name.");
  Key tree =
      required("tree", tree_type(), "The name of a solid, or one operation on a list of trees.");
};

void read_model(Node problem, Instance& instance) {
  const auto& keys = declared<ModelKeys>();
  for (const Node solid : in_name_order(problem[keys.solids])) {
    instance.solids.push_back({solid.key().name(), solids::read_solid(solid)});
  }
  instance.tree = read_tree(problem[keys.tree], instance.solids);
}

Ray read_ray(Node given) {
  const auto& keys = declared<RayKeys>();
  return {given[keys.origin].vector(), given[keys.direction].direction(3)};
}

bool has_ray(const Instance& instance) { return instance.ray.has_value(); }

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<ModelKeys>(), read_model);
  k.key("points", &Instance::points, type::list(solids::triple()).with_at_most(most_things),
        read_as<std::vector<Vector>>, "The points to test.");
  k.key("ray", &Instance::ray, type::object(declared<RayKeys>()), read_ray,
        "The ray origin + t·direction, for t ≥ 0.");
  k.then([](Node problem, const Instance&) {
    const auto is_given = [&](const char* key) {
      return problem.member(key) && !problem.member(key)->is_null();
    };
    if (!is_given("points") && !is_given("ray")) problem.fail(R"(give "points", a "ray", or both)");
  });

  k.answer(&Answers::inside, 2, "Is each point in the model? Answer yes or no for each, in order.",
           "no, yes, no, no, yes, yes, no, no, yes")
      .only_if("With `points`", [](const Instance& given) { return given.points.has_value(); });
  k.answer(&Answers::intervals, 4,
           "For each solid, give the interval of $t ≥ 0$ for which the ray is in it. Answer "
           "none for a solid that it misses or only touches.",
           "P = (17, 41.5), Q = none", {"interval"})
      .written_as(shape::map(shape::interval().or_else("none")))
      .only_if("With `ray`", has_ray);
  k.answer(&Answers::spans, 3,
           "Give the intervals of $t ≥ 0$ for which the ray is in the whole model. Join any "
           "that meet, and leave out single points.",
           "(17, 23), (40, 41.5)", {"span"})
      .written_as(shape::list(shape::interval()))
      .only_if("With `ray`", has_ray);
  k.answer(&Answers::first_hit, 1,
           "At what $t$ does the ray's first stretch in the model begin? Answer none if it "
           "has none.",
           "41.5", {"t", "hit", "first t"})
      .only_if("With `ray`", has_ray);
  return k.build(generator());
}

}  // namespace showwork::csg
