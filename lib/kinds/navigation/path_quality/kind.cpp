#include "kinds/navigation/path_quality/kind.hpp"

#include "kinds/shared/readers/obstacles.hpp"
#include "math/region/region.hpp"

namespace showwork::path_quality {
namespace {

struct PatchKeys : ShapeKeys {
  Key name = optional("name", type::name(), "The default is T1, T2 and so on.");
  Key cost = required("cost", type::number().at_least(0), "What a unit of length costs in it.");
};

ByName<Points> read_paths(Node paths) {
  ByName<Points> all;
  for (const Node path : paths) all.push_back({path.key().name(), read_as<Points>(path)});
  return all;
}

Terrain read_terrain(Node list) {
  const auto& keys = declared<PatchKeys>();
  Terrain terrain;
  std::vector<Box> boxes;
  for (const Node patch : list) {
    const auto name = patch.find(keys.name);
    const Polygon shape = read_shape(patch);
    const Box box = Box::around(shape.outer);
    for (std::size_t i = 0; i < terrain.size(); ++i) {
      if (!box.meets(boxes[i]) || intersection({&shape, 1}, {&terrain[i].shape, 1}).empty()) {
        continue;
      }
      patch.fail("this overlaps terrain[{}], so a place would have two costs; let them only touch",
                 i);
    }
    boxes.push_back(box);
    terrain.push_back({name ? name->name() : fmt::format("T{}", terrain.size() + 1), shape,
                       patch[keys.cost].number()});
  }
  return terrain;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("paths", &Instance::paths,
        type::map(type::list(type::point()).with_at_least(1).with_at_most(10'000))
            .with_at_least(1)
            .with_at_most(100),
        read_paths, "The points of each path, under its name.");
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
      .only_if("With `terrain`", [](const Instance& one) { return one.terrain.has_value(); });
  k.answer(&Answers::clearance, 2, "Give the clearance of each path.", "P = 17.5, Q = sqrt(130)",
           {"clearances"})
      .only_if("With `obstacles`",
               [](const Instance& one) { return !one.obstacles.shapes.empty(); });
  k.answer(&Answers::best, 1, "Which paths are best by each of these measures? Name all that tie.",
           "length = P; turning = P, Q; cost = Q; clearance = Q");

  return k.build(generator());
}

}  // namespace showwork::path_quality
