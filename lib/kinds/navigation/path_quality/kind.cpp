#include "kinds/navigation/path_quality/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::path_quality {
namespace {

struct PatchKeys : ShapeKeys {
  Key name = optional("name", type::name(), "The default is T1, T2 and so on.");
  Key cost = required("cost", type::number().at_least(0), "What a unit of length costs in it.");
};

ByName<Points> read_paths(Node all) {
  return mapped(all, [](Node it) { return Named<Points>{it.key().name(), read_as<Points>(it)}; });
}

Terrain read_terrain(Node list) {
  const auto& keys = declared<PatchKeys>();
  Terrain terrain;
  std::vector<Box> boxes;
  for (const Node patch : list) {
    const Polygon shape = read_shape(patch);
    const Box box = boxes.emplace_back(Box::around(shape.outer));
    for (std::size_t i = 0; i < terrain.size(); ++i) {
      patch.require(
          !box.meets(boxes[i]) || intersection({&shape, 1}, {&terrain[i].shape, 1}).empty(),
          "this overlaps terrain[{}], so a place would have two costs; let them only touch", i);
    }
    const auto given = patch.find(keys.name);
    const std::string name = given ? given->name() : fmt::format("T{}", boxes.size());
    terrain.push_back({name, shape, patch[keys.cost].number()});
  }
  return terrain;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  const Type path = type::list(type::point()).with_at_least(1).with_at_most(10'000);
  k.key("paths", &Instance::paths, type::map(path).with_at_least(1).with_at_most(100), read_paths,
        "The points of each path, under its name.");
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "What the paths should keep away from.")
      .or_default("[]");
  k.key("terrain", &Instance::terrain,
        type::list(type::object(declared<PatchKeys>())).with_at_most(1'000), read_terrain,
        "Shapes that do not overlap, each with a cost. Elsewhere a unit of length costs 1.");

  k.answer(&Answers::length, 2, "Give the length of each path.", "P = 71.5, Q = 40 + sqrt(7)",
           {"lengths"});
  k.answer(&Answers::turning, 2, "Give the total turning of each path, in degrees.",
           "P = 311.25, Q = 17", {"total turning", "turns"});
  k.answer(&Answers::cost, 2, "Give the cost of each path.", "P = 171.5, Q = 240", {"costs"})
      .only_if("With `terrain`", &Instance::terrain);
  k.answer(&Answers::clearance, 2, "Give the clearance of each path.", "P = 17.5, Q = sqrt(130)",
           {"clearances"})
      .only_if("With `obstacles`", &Instance::has_obstacles);
  const Shape best = shape_of<Names>();
  k.answer(&Answers::best, 1, "Which paths are best by each of these measures? Name all that tie.",
           "length = P; turning = P, Q; cost = Q; clearance = Q")
      .written_as(shape::record(
          {{"length", best}, {"turning", best}, {"cost", best}, {"clearance", best}}));
  return k.build(generator());
}

}  // namespace showwork::path_quality
